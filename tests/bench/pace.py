"""How long an unarmed fight takes to watch, in game time: `python -m tests.bench.pace [RULE ...]`."""

import os
import sys
from collections import defaultdict
from itertools import permutations
from random import Random
from statistics import mean, median

from dojo_fights.data import characters
from dojo_fights.data.settings import Settings
from dojo_fights.fights.unarmed.director import UnarmedDirector
from dojo_fights.fights.unarmed.fight_setup import FightSetup
from dojo_fights.launch.game import start
from dojo_rules import Bout, Matchup, SeededDice, StrikeBegan, StrikeEnded

_TICK = 0.01


def watch(director):
    ticks = 0
    while director.busy:
        director.update(_TICK)
        ticks += 1
    return ticks * _TICK


def main(rules):
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    audio, times = start(1).audio, defaultdict(list)
    audio.muted = True
    for seed, (a, b) in enumerate(Random(1).sample(list(permutations(characters.built_in(), 2)), 40)):
        matchup, dice = Matchup(a.monk, b.monk, rules), SeededDice(seed)
        director = UnarmedDirector(audio, FightSetup(a, b, (), ""), matchup, 2, Settings())
        director.enter()
        for opening in ("entrance and first call", "later call"):
            bout = Bout(matchup, dice)
            bout.play_out(SeededDice(seed + 1000))
            starts = [place for place, event in enumerate(bout.events) if isinstance(event, StrikeBegan)]
            total = 0
            for first, stop in zip([0, *starts], [*starts, None], strict=True):
                events = bout.events[first:stop]
                director.perform(events)
                ended = next((event for event in events if isinstance(event, StrikeEnded)), None)
                kind = opening if ended is None else "art" if getattr(ended, "art", None) else ended.result
                times[kind].append(seconds := watch(director))
                total += seconds
            times["round"].append(total)
    for kind, seconds in sorted(times.items()):
        print(f"{kind:24} {len(seconds):4}  mean {mean(seconds):5.2f} s  median {median(seconds):5.2f} s")


if __name__ == "__main__":
    main(sys.argv[1:])
