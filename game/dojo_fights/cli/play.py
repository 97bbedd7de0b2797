"""`dojo play`: open the game."""

import argparse
import os
from functools import partial
from pathlib import Path

from dojo_fights.cli import options


def register(commands: options.Commands) -> None:
    parser = options.add_command(commands, "play", "open the game", run)
    options.add_seed(parser)
    opening = parser.add_mutually_exclusive_group()
    opening.add_argument("--encounter", type=Path, metavar="FILE", help="open an armed encounter of your own")
    opening.add_argument("--arena", type=Path, metavar="MAP", help="fight in a Tiled map of your own")


def run(args: argparse.Namespace) -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from dojo_fights.launch.game import launch  # Late, so that other commands start without pygame.

    first = None
    if args.arena:
        from dojo_fights.arena import catalogue
        from dojo_fights.modes.arena_preview.screen import start_with

        # A map that cannot be used is refused before a window opens.
        for warning in catalogue.open_arena(catalogue.name_of(args.arena)).warnings:
            options.warn(f"{args.arena.name}: {warning}")
        first = partial(start_with, path=args.arena)
    elif args.encounter:
        from dojo_fights.data.encounter_files import load_for_stage
        from dojo_fights.modes.court.mode import open_skirmish
        from dojo_fights.system.storage.store import Store

        encounter = load_for_stage(args.encounter, Store(options.warn))
        first = partial(open_skirmish, encounter=encounter, path=args.encounter)
    launch(options.seed(args), first)
