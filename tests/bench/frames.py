"""Update plus draw for every scene, at 60 frames a second: `python -m tests.bench.frames [TOUR ...]`.

The tours are walked frame by frame, with 60 more frames at each stop. A frame on which a screen opens or closes
counts as loading, and is listed apart.
"""

import resource
import sys
import time
from collections import defaultdict

from tests import tours
from tests.player import FRAME, Player

P99_BUDGET, WORST_BUDGET = 4, 16


class TimedPlayer(Player):
    def __init__(self, frames, loads):
        super().__init__()
        self._frames, self._loads = frames, loads
        self._drawn = None

    def step(self, seconds=FRAME):
        for _ in range(max(1, round(seconds / FRAME))):
            started = time.perf_counter()
            super().step(min(seconds, FRAME))
            spent = 1000 * (time.perf_counter() - started)
            scene = type(self.scene)
            name = f"{scene.__module__.removeprefix('dojo_fights.')}.{scene.__name__}"
            (self._frames if self.scene is self._drawn else self._loads)[name].append(spent)
            self._drawn = self.scene


def main(names):
    frames, loads = defaultdict(list), defaultdict(list)
    for name in names:
        with tours.headless_home():
            player = TimedPlayer(frames, loads)
            for _ in tours.stops(name, player):
                for _ in range(60):  # With no time passing, so that the tour finds things as it left them.
                    player.step(0)
    print(f"{'scene':<50}{'frames':>8}{'median':>8}{'p99':>8}{'worst':>8}{'loading':>9}   (ms)")
    for name, spent in sorted(frames.items()):
        spent.sort()
        median, p99, worst = spent[len(spent) // 2], spent[len(spent) * 99 // 100], spent[-1]
        verdict = "  over" if p99 > P99_BUDGET or worst > WORST_BUDGET else ""
        print(f"{name:<50}{len(spent):>8}{median:>8.2f}{p99:>8.2f}{worst:>8.1f}{max(loads[name]):>9.0f}{verdict}")
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    main(sys.argv[1:] or tours.NAMES)
