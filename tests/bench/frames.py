"""Update plus draw for every scene, at 60 frames a second: `python -m tests.bench.frames [TOUR ...]`.

The tours are walked frame by frame, with 60 more frames at each stop. A frame on which a screen opens or closes
counts as loading, and is listed apart. So is the wait for the disk, during which the window shows its last picture.
"""

import resource
import sys
import time
import weakref
from array import array
from collections import defaultdict
from unittest import mock

from dojo_fights.app.disk_wait import wait_for_disk
from tests import tours
from tests.player import FRAME, Player

P99_BUDGET, WORST_BUDGET = 4, 16


class TimedPlayer(Player):
    def __init__(self, frames, loads, saves):
        self._frames, self._loads, self._saves = frames, loads, saves
        self._drawn = lambda: None  # A weak reference, so that a closed screen is not kept in memory.
        self._waited = 0
        with mock.patch("dojo_fights.app.app.wait_for_disk", self._wait_for_disk):
            super().__init__()

    def _wait_for_disk(self, window, write):
        started = time.perf_counter()
        try:
            return wait_for_disk(window, write)
        finally:
            self._waited += 1000 * (time.perf_counter() - started)

    def step(self, seconds=FRAME):
        for _ in range(max(1, round(seconds / FRAME))):
            started, self._waited = time.perf_counter(), 0
            super().step(min(seconds, FRAME))
            spent = 1000 * (time.perf_counter() - started) - self._waited
            scene = type(self.scene)
            name = f"{scene.__module__.removeprefix('dojo_fights.')}.{scene.__name__}"
            (self._frames if self.scene is self._drawn() else self._loads)[name].append(spent)
            self._saves[name] = max(self._saves[name], self._waited)
            self._drawn = weakref.ref(self.scene)


def peak():
    return f"{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB"


def main(names):
    frames, loads, saves = defaultdict(lambda: array("f")), defaultdict(list), defaultdict(float)
    for name in names:
        with tours.headless_home():
            player = TimedPlayer(frames, loads, saves)
            for _ in tours.stops(name, player):
                for _ in range(60):  # With no time passing, so that the tour finds things as it left them.
                    player.step(0)
            player.app.home()  # As a player does on the way to another mode.
            player.step(0)
        print(f"peak memory after {name}: {peak()}", flush=True)
    print(f"{'scene':<50}{'frames':>8}{'median':>8}{'p99':>8}{'worst':>8}{'loading':>9}{'disk':>6}   (ms)")
    for name, times in sorted(frames.items()):
        spent = sorted(times)
        median, p99, worst = spent[len(spent) // 2], spent[len(spent) * 99 // 100], spent[-1]
        verdict = "  over" if p99 > P99_BUDGET or worst > WORST_BUDGET else ""
        apart = f"{max(loads[name]):>9.0f}{saves[name]:>6.0f}"
        print(f"{name:<50}{len(spent):>8}{median:>8.2f}{p99:>8.2f}{worst:>8.1f}{apart}{verdict}")
    print(f"peak memory: {peak()}")


if __name__ == "__main__":
    main(sys.argv[1:] or tours.NAMES)
