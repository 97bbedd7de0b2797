"""How fast the exact odds are. Run from the project's root: `python -m tests.bench.rules_speed`."""

import subprocess
import sys
from itertools import pairwise
from statistics import median
from time import process_time

from dojo_rules import HouseRule, Matchup, SeededDice, Side
from dojo_rules.unarmed.building import random_build
from tests import oracle
from tests.strategies import RULE_SETS

PAIRS, ROUNDS, RIVALS = 200, 5, 8

# A new interpreter for each search, so that it pays for its own import and finds no cache warm.
# The whole is timed by the clock. Slices are timed by the processor, or other programs would set the longest.
COLD_SEARCH = """
import sys
from time import perf_counter, process_time
from dojo_rules import parse_monk
began = perf_counter()
from dojo_rules.unarmed.search import search_counters
marks = [process_time()]
for _ in search_counters(parse_monk(sys.argv[1]), sys.argv[2:]):
    marks.append(process_time())
print(perf_counter() - began, max(end - start for start, end in zip(marks, marks[1:])))
"""


def timed(solve, pairs):
    began = process_time()
    answers = [solve(a, b) for a, b in pairs]
    return (process_time() - began) / len(pairs), answers


def against_icepool(rules, dice):
    """Both solve the same new pairs in each round, and must agree. Icepool keeps its strike dice between pairs."""
    defends, guard = HouseRule.SPEED_DEFENDS in rules, HouseRule.GUARD in rules
    ours, theirs = [], []
    for _ in range(ROUNDS):
        pairs = list(pairwise(random_build(dice) for _ in range(PAIRS + 1)))
        our_time, our_answers = timed(lambda a, b: Matchup(a, b, rules).win_chance(Side.A), pairs)
        their_time, their_answers = timed(lambda a, b: oracle.a_wins(a, b, defends, guard=guard), pairs)
        if our_answers != their_answers:
            sys.exit(f"The answers differ under {name(rules)}.")
        ours.append(our_time)
        theirs.append(their_time)
    return median(ours), median(theirs)


def cold_search(rival, rules):
    command = [sys.executable, "-c", COLD_SEARCH, str(rival), *rules]
    whole, longest_slice = subprocess.run(command, capture_output=True, check=True).stdout.split()
    return float(whole), float(longest_slice)


def name(rules):
    return " + ".join(rules) or "plain"


def main():
    dice = SeededDice(1)
    print(f"Win chance of a new pair, median of {ROUNDS} rounds of {PAIRS} (target: 50 times as fast as icepool)")
    for rules in RULE_SETS:
        ours, theirs = against_icepool(rules, dice)
        print(f"  {name(rules):<22}{ours * 1e6:6.1f} µs, icepool {theirs * 1e6:5.0f} µs: {theirs / ours:4.0f} times")
    print(f"Ten best counters from cold, median and worst of {RIVALS} rivals (targets: 100 ms, slices of 1.5 ms)")
    for rules in RULE_SETS:
        wholes, slices = zip(*(cold_search(random_build(dice), rules) for _ in range(RIVALS)), strict=True)
        whole = f"{median(wholes) * 1e3:6.1f} and {max(wholes) * 1e3:.1f} ms"
        print(f"  {name(rules):<22}{whole}, longest slice {median(slices) * 1e3:.2f} and {max(slices) * 1e3:.2f} ms")


if __name__ == "__main__":
    main()
