"""The monkey at length: `python -m tests.bench.soak [EVENTS [SEED]]`. Linux only.

Most events go to one game that stays open, to show that its memory is flat. The rest go to a forked copy of the game
at every stop of every tour, to reach the screens that random play seldom would.
"""

import gc
import importlib
import os
import pkgutil
import shutil
import sys
import tempfile
import traceback
from pathlib import Path

import dojo_fights
from dojo_fights.app.scene import Scene
from dojo_fights.launch.title_menu import ENTRIES
from tests import tours
from tests.monkey import Monkey
from tests.player import Player

VISIT = 2000  # Events between two searches for the way out.
AT_EACH_STOP = 250


def resident_megabytes():
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def one_long_game(events, seed):
    with tours.headless_home():
        player = Player(seed)
        monkey, memory = Monkey(player, seed), []
        while monkey.events < events:
            player.app.change_settings(keys={})
            player.choose(monkey.random.choice(ENTRIES).label)
            monkey.play(VISIT)
            monkey.find_the_way_out()
            memory.append((resident_megabytes(), sys.getallocatedblocks() / 1000))
    tenths = [memory[len(memory) * tenth // 10 - 1] for tenth in range(1, 11)]
    print(f"{monkey.events:,} events in one game. After each tenth:")
    for label, figures in zip(("resident MB", "thousands of live objects"), zip(*tenths, strict=True), strict=True):
        print(f"  {label}: {' '.join(f'{figure:.0f}' for figure in figures)}")
    return monkey.seen


def survives_a_visit(player, seed):
    home = player.app.store.folder
    with tempfile.TemporaryDirectory() as kept:
        shutil.copytree(home, kept, dirs_exist_ok=True)
        sys.stdout.flush()
        if (child := os.fork()) == 0:
            try:
                monkey = Monkey(player, seed)
                monkey.play(AT_EACH_STOP)
                monkey.find_the_way_out()
            except Exception:
                traceback.print_exc()
                os._exit(1)
            os._exit(0)
        status = os.waitpid(child, 0)[1]
        shutil.rmtree(home)
        shutil.copytree(kept, home)
    return status == 0


def every_stop(seed):
    seen, visits, failed = set(), 0, []
    for name in tours.NAMES:
        with tours.headless_home():
            player = Player()
            for stop in tours.stops(name, player):
                seen.add(type(player.scene))
                visits += 1
                if not survives_a_visit(player, f"{seed} {stop}"):
                    failed.append(f"{name}/{stop}")
    print(f"{visits * AT_EACH_STOP:,} events from {visits} stops of the tours; failed: {failed or 'none'}")
    return seen, failed


def leaves(kind):
    return {leaf for child in kind.__subclasses__() for leaf in leaves(child)} or {kind}


def main(events=1_000_000, seed=1):
    for module in pkgutil.walk_packages(dojo_fights.__path__, "dojo_fights."):
        if not module.name.endswith("__main__"):
            importlib.import_module(module.name)
    seen = one_long_game(events, seed) if events else set()
    toured, failed = every_stop(seed)
    missed = sorted(kind.__name__ for kind in leaves(Scene) - seen - toured)
    print(f"{len(seen | toured)} kinds of screen reached; never reached: {missed or 'none'}")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
