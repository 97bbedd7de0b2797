"""Bake the game's art and sound: `python assets/source/bake.py [PART ...]`. Needs the `bake` extra."""

import argparse
import importlib
import os
import time
from pathlib import Path

PARTS = ("fighters", "armed", "portraits", "interface", "scrolls", "arenas", "story", "sounds")
ROOT = Path(__file__).resolve().parents[2]


def main() -> None:
    parser = argparse.ArgumentParser(description="Bake the game's art and sound.")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; all by default")
    parser.add_argument("--body", action="append", help="of the fighters, bake only this body; may be repeated")
    options = parser.parse_args()
    parts = options.parts or (["fighters"] if options.body else PARTS)
    if unknown := [part for part in parts if part not in PARTS]:
        parser.error(f"no such part: {', '.join(unknown)}. The parts are {', '.join(PARTS)}.")
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # The products are small, so more threads only wait.
    for part in parts:
        started = time.perf_counter()
        only = [options.body] if part == "fighters" and options.body else []
        importlib.import_module(f"bakery.{part}").bake(ROOT, *only)
        print(f"{part}: {time.perf_counter() - started:.1f} s")


if __name__ == "__main__":
    main()
