"""The Arcade style's figures: `python -m tests.bench.arcade_balance [PART ...] [--matches N]`."""

import argparse
import statistics
import time
from collections import Counter
from dataclasses import replace
from itertools import permutations

from dojo_fights.data.characters import built_in
from dojo_rules import Bout, Matchup, SeededDice, Side, StrikeEnded
from dojo_rules.dice import one_of
from dojo_rules.seats import steps
from dojo_rules.unarmed.ai import Difficulty, ai_seat
from dojo_rules.unarmed.arts import ARTS, PLAIN_ART
from dojo_rules.unarmed.building import random_build, sound_build
from dojo_rules.unarmed.match import Match, match_chance
from tests.rules.unarmed.bots import Coin, ExactMix, Learner, StrongerLimb

CHI = ["chi"]
MONKS = [character.monk for character in built_in()]
PLAIN = [replace(monk, art=PLAIN_ART) for monk in MONKS]
PAIRS = list(permutations(MONKS, 2))


def against_plain(monk, art, rivals=PLAIN):
    mine = replace(monk, art=art)
    return statistics.fmean(Matchup(mine, rival, CHI).win_chance(Side.A) for rival in rivals)


def speed(_):
    dice, times = SeededDice(1), []
    for _ in range(1000):
        a, b = (replace(random_build(dice), art=one_of(list(ARTS), dice)) for _ in Side)
        start = time.process_time()
        Matchup(a, b, CHI).win_chance(Side.A)
        times.append(1000 * (time.process_time() - start))
    times.sort()
    print(f"A new pairing: median {times[500]:.1f} ms, 99th percentile {times[990]:.1f}, worst {times[-1]:.1f}")


def arts(_):
    """Each monk with the art against each with the plain one. With the plain art itself it is exactly a half."""
    plain = [against_plain(monk, PLAIN_ART) for monk in MONKS]
    for place, monk in enumerate(MONKS):
        rates = [against_plain(each, monk.art) for each in MONKS]
        print(f"{monk.art:18} {statistics.fmean(rates):.1%}; gives {monk.name} {rates[place] - plain[place]:+.1%}")


def builds(_):
    """For which of the built-in builds and 60 sound ones each art is the best, against the built-in monks."""
    dice = SeededDice(1)
    field = [*MONKS, *(sound_build(4, dice, ["guard"]) for _ in range(60))]
    best = {build: max(ARTS, key=lambda art: against_plain(build, art, MONKS)) for build in field}
    for art in ARTS:
        suited = [build for build in field if best[build] == art]
        print(f"{art:18} best for {len(suited):2}  {', '.join(build.name or str(build) for build in suited[:3])}")


def habits(matches):
    """Best of 3, each pairing of built-in monks equally often. A learner is new, or has met the rival once or twice."""
    for difficulty in Difficulty:
        wins = Counter()
        for seed in range(matches):
            matchup, choices = Matchup(*PAIRS[seed % len(PAIRS)], CHI), SeededDice(seed, "player")
            learner = Learner()
            players = {f"learner, match {number}": learner for number in (1, 2, 3)}
            players |= {"exact mix": ExactMix(choices), "coin": Coin(choices), "stronger limb": StrongerLimb(choices)}
            for name, seat in players.items():
                match = Match(matchup, SeededDice(seed, name))
                list(steps(match, {Side.A: seat, Side.B: ai_seat(difficulty, SeededDice(seed, f"rival {name}"))}))
                wins[name] += match.winner is Side.A
        print(f"{difficulty}: " + "; ".join(f"{name} {won / matches:.1%}" for name, won in wins.items()))


def length(_):
    dice, choices, strikes, arts_used = SeededDice(1), SeededDice(1, "choices"), [], 0
    for a, b in PAIRS * 20:
        bout = Bout(Matchup(a, b, CHI), dice)
        bout.play_out(choices)
        ends = [event for event in bout.events if isinstance(event, StrikeEnded)]
        strikes.append(len(ends))
        arts_used += sum(bool(end.art) for end in ends)
    print(f"A bout: {statistics.fmean(strikes):.1f} strikes, {arts_used / len(strikes):.1f} arts")
    for rules in ([], CHI):
        lopsided = sum(not 0.25 <= match_chance(Matchup(a, b, rules), Side.A) <= 0.75 for a, b in PAIRS)
        print(f"{'Arcade' if rules else 'Classic'}: {lopsided / len(PAIRS):.0%} of best-of-3 pairings outside 25-75%")


PARTS = {part.__name__: part for part in (speed, arts, builds, habits, length)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(PARTS))
    parser.add_argument("--matches", type=int, default=10 * len(PAIRS))
    args = parser.parse_args()
    for name in args.parts:
        PARTS[name](args.matches)
