"""How often bots win each cup, with really rolled dice: `python -m tests.bench.cup_balance --runs 1008`."""

import argparse
import time

from dojo_fights.data import cup_content
from dojo_rules import HouseRule
from dojo_rules.cups.cup import draw_cup
from dojo_rules.cups.shelf import RunRecord
from tests.rules.cups.bots import Careless, Expert, play

STYLES = {"classic": (), "arcade": (HouseRule.CHI,)}
BOTS = {"careless": Careless(), "expert": Expert()}


def measure(cup, rules, bot, runs):
    """The built-in monks take turns, and run N has seed N."""
    roster = cup_content.roster()
    return [
        RunRecord.of(play(draw_cup(cup, roster[seed % len(roster)], roster, seed, rules), bot)) for seed in range(runs)
    ]


def summary(records):
    def mean(values):
        return sum(values) / max(len(values), 1)

    names = {record.monk.name for record in records}
    rates = sorted((mean([run.won for run in records if run.monk.name == name]), name) for name in names)
    wins = [record for record in records if record.won]
    return (
        f"won {len(wins) / len(records):6.1%}, by monk {rates[0][0]:.0%} ({rates[0][1]}) to {rates[-1][0]:.0%} "
        f"({rates[-1][1]}); three stars {mean([run.stars == 3 for run in records]):.0%}; "
        f"matches {mean([len(run.matches) for run in records]):.1f}, "
        f"{mean([len(run.matches) for run in wins]):.1f} in a win"
    )


def main():
    cups = {named.cup.id: named.cup for named in cup_content.shipped()}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=1008)
    for name, known in (("cups", cups), ("styles", STYLES), ("bots", BOTS)):
        parser.add_argument(f"--{name}", nargs="+", choices=list(known), default=list(known))
    asked = parser.parse_args()
    for style in asked.styles:
        for cup in asked.cups:
            for bot in asked.bots:
                started = time.process_time()
                records = measure(cups[cup], STYLES[style], BOTS[bot], asked.runs)
                print(f"{style} {cup} {bot}: {summary(records)} [{time.process_time() - started:.0f} s]", flush=True)


if __name__ == "__main__":
    main()
