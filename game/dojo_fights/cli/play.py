"""`dojo play`: open the game."""

import argparse
import os
from functools import partial
from pathlib import Path

from dojo_fights.cli import options


def register(commands: options.Commands) -> None:
    parser = options.add_command(commands, "play", "open the game", run)
    options.add_seed(parser)
    parser.add_argument("--arena", type=Path, metavar="FILE.tmx", help="fight in a Tiled map of your own")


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
    launch(options.seed(args), first)
