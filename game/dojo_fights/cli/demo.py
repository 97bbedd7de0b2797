"""`dojo demo`: open the rules lab."""

import argparse
import os

from dojo_fights.cli import options
from dojo_fights.system.errors import UserError


def register(commands: options.Commands) -> None:
    parser = options.add_command(commands, "demo", "open the rules lab, with two monks if they are given", run)
    parser.add_argument("a", metavar="A", nargs="?", help=options.MONK_HELP)
    parser.add_argument("b", metavar="B", nargs="?", help="the opponent")
    options.add_seed(parser)


def run(args: argparse.Namespace) -> None:
    if args.a is not None and args.b is None:
        raise UserError("monk B is missing: give two monks, or none")
    monks = [] if args.a is None else [options.monk(args.a, "monk A"), options.monk(args.b, "monk B")]
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # Only now, so that bad input is refused without pygame.
    from dojo_fights.launch.game import launch
    from dojo_fights.modes.academy.lab.screen import open_lab

    launch(options.seed(args), first=lambda app: open_lab(app, *monks))
