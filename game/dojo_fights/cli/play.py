"""`dojo play`: open the game."""

import argparse
import os

from dojo_fights.cli import options


def register(commands: options.Commands) -> None:
    options.add_seed(options.add_command(commands, "play", "open the game", run))


def run(args: argparse.Namespace) -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from dojo_fights.launch import launch  # Only this command needs pygame.

    launch(options.seed(args))
