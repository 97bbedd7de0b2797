"""Seconds from starting the process to the title screen's first frame."""

import os
import statistics
import subprocess
import sys
import tempfile
import time

RUNS = 15

# The real entry point, stopped as soon as it has shown a frame.
FIRST_FRAME = """
import os, sys
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
from dojo_fights.cli import main
from dojo_fights.system.window import GameWindow
show = GameWindow.present
GameWindow.present = lambda window: (show(window), os._exit(0))
sys.exit(main([]) or "the game never showed a frame")
"""


def main():
    seconds = []
    with tempfile.TemporaryDirectory() as home:
        drivers = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        environment = {**drivers, **os.environ, "DOJO_HOME": home, "PYTHONDONTWRITEBYTECODE": ""}
        for _ in range(RUNS + 1):
            started = time.perf_counter()
            subprocess.run([sys.executable, "-W", "ignore", "-c", FIRST_FRAME], env=environment, check=True)
            seconds.append(time.perf_counter() - started)
    first, *rest = seconds  # The first run may have to compile the game.
    print(f"title screen: median {statistics.median(rest):.2f} s, worst {max(rest):.2f} s; first run {first:.2f} s")


if __name__ == "__main__":
    main()
