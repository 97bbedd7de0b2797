"""Update plus draw for every scene, at 60 frames a second: `python -m tests.bench.frames [TOUR ...]`.

The tours are walked frame by frame, with 60 more frames at each stop. A frame on which a screen opens or closes
counts as loading, and is listed apart. So is the wait for the disk, during which the window shows its last picture.

The code is compiled first, as an install does. The run begins as the game does, on the title while another thread
imports the modes; a player who chooses before that is over waits for the rest of it.
"""

import argparse
import compileall
import gc
import heapq
import resource
import time
import weakref
from array import array
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from unittest import mock

import dojo_fights
import dojo_rules
from dojo_fights.app.disk_wait import wait_for_disk
from dojo_fights.launch.preload import preload_modes
from tests import tours
from tests.player import FRAME, Player

P99_BUDGET, WORST_BUDGET, OPENING_BUDGET = 4, 16, 100


@dataclass
class ScreenTimes:
    frames: array = field(default_factory=lambda: array("f"))
    slowest: list = field(default_factory=list)  # A heap of (ms, place).
    opening: tuple = (0, "")
    disk: float = 0

    def percentile(self, percent):
        spent = sorted(self.frames) or [0]
        return spent[min(len(spent) * percent // 100, len(spent) - 1)]

    @property
    def over(self):
        return self.percentile(99) > P99_BUDGET or self.percentile(100) > WORST_BUDGET


class TimedPlayer(Player):
    def __init__(self, screens, clock, slowest):
        self._screens, self._clock, self._slowest = screens, clock, slowest
        self._drawn = lambda: None  # A weak reference, so that a closed screen is not kept in memory.
        self._waited = 0
        self.place = ""
        with mock.patch("dojo_fights.app.app.wait_for_disk", self._wait_for_disk):
            super().__init__()

    def _wait_for_disk(self, window, write):
        started = self._clock()
        try:
            return wait_for_disk(window, write)
        finally:
            self._waited += 1000 * (self._clock() - started)

    def step(self, seconds=FRAME):
        for _ in range(max(1, round(seconds / FRAME))):
            started, self._waited = self._clock(), 0
            super().step(min(seconds, FRAME))
            self.note(1000 * (self._clock() - started) - self._waited, opened=self.scene is not self._drawn())
            self._drawn = weakref.ref(self.scene)

    def note(self, spent, opened):
        scene = type(self.scene)
        times = self._screens[f"{scene.__module__.removeprefix('dojo_fights.')}.{scene.__name__}"]
        times.disk = max(times.disk, self._waited)
        if opened:
            times.opening = max(times.opening, (spent, self.place))
        else:
            times.frames.append(spent)
            keep = heapq.heappush if len(times.slowest) < self._slowest else heapq.heappushpop
            keep(times.slowest, (spent, self.place))


def peak():
    return f"{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB"


def sit_on_the_title(screens, clock, slowest):
    with tours.headless_home():
        player = TimedPlayer(screens, clock, slowest)
        player.place = "the title, while the modes are imported"
        player.step()
        started, loading = time.perf_counter(), preload_modes()
        while not loading.done():
            player.step(0)
            time.sleep(FRAME)
        loading.result()
    print(f"modes imported behind the title in {time.perf_counter() - started:.2f} s by the wall clock", flush=True)
    del player  # Each tour has a game of its own, and this one must not stay in memory for good.
    gc.unfreeze()
    gc.collect()
    gc.freeze()


def walk(name, player):
    player.place = f"{name}, before its first stop"
    for stop in tours.stops(name, player):
        player.place = f"{name}, at {stop}"
        for _ in range(60):  # With no time passing, so that the tour finds things as it left them.
            player.step(0)
        player.place = f"{name}, after {stop}"
    player.app.home()  # As a player does on the way to another mode.
    player.step(0)


def report(screens, clock_name):
    print(f"{'scene':<62}{'frames':>8}{'median':>8}{'p99':>8}{'worst':>8}{'loading':>9}{'disk':>6}   (ms)")
    for name, times in sorted(screens.items()):
        figures = f"{times.percentile(50):>8.2f}{times.percentile(99):>8.2f}{times.percentile(100):>8.1f}"
        verdict = "  over" * times.over + "  slow to open" * (times.opening[0] > OPENING_BUDGET)
        print(f"{name:<62}{len(times.frames):>8}{figures}{times.opening[0]:>9.0f}{times.disk:>6.0f}{verdict}")
        for spent, place in sorted(times.slowest, reverse=True):
            print(f"{spent:>12.1f}  {place}")
    over = sum(times.over for times in screens.values())
    slow = sum(times.opening[0] > OPENING_BUDGET for times in screens.values())
    (spent, place), name = max((times.opening, name) for name, times in screens.items())
    print(f"\ntimed by {clock_name}; peak memory: {peak()}")
    print(f"{len(screens)} screens, {over} over budget ({P99_BUDGET} ms for 99% of frames, {WORST_BUDGET} ms at worst)")
    print(f"{slow} over {OPENING_BUDGET} ms to open; longest opening: {spent:.0f} ms, {name} ({place})")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tours", nargs="*", metavar="TOUR", default=tours.NAMES)
    parser.add_argument("--cpu", action="store_true", help="time by the thread's processor time, on a busy machine")
    parser.add_argument("--slowest", type=int, default=0, metavar="N", help="list each screen's N slowest frames")
    options = parser.parse_args()
    clock, clock_name = (time.thread_time, "thread CPU time") if options.cpu else (time.perf_counter, "the wall clock")
    for package in (dojo_fights, dojo_rules):
        compileall.compile_dir(Path(package.__file__).parent, quiet=1)
    screens = defaultdict(ScreenTimes)
    sit_on_the_title(screens, clock, options.slowest)
    for name in options.tours:
        with tours.headless_home():
            walk(name, TimedPlayer(screens, clock, options.slowest))
        print(f"peak memory after {name}: {peak()}", flush=True)
    report(screens, clock_name)


if __name__ == "__main__":
    main()
