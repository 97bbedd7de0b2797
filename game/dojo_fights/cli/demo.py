"""`dojo demo`: open the rules lab, or a presenter's tour."""

import argparse
import os

from dojo_fights.cli import options
from dojo_fights.system.errors import UserError

_TOURS = ("unarmed", "wuxia")


def register(commands: options.Commands) -> None:
    parser = options.add_command(commands, "demo", "open the rules lab, with two monks if they are given", run)
    parser.add_argument("a", metavar="A", nargs="?", help=options.MONK_HELP)
    parser.add_argument("b", metavar="B", nargs="?", help="the opponent")
    parser.add_argument(
        "--tour", nargs="?", const=_TOURS[0], choices=_TOURS, help="open the presenter's tour (unarmed, if not named)"
    )
    options.add_seed(parser)


def run(args: argparse.Namespace) -> None:
    if args.tour and args.a is not None:
        raise UserError("a tour has its own monks: give --tour or two monks, not both")
    if args.a is not None and args.b is None:
        raise UserError("monk B is missing: give two monks, or none")
    monks = [] if args.a is None else [options.monk(args.a, "monk A"), options.monk(args.b, "monk B")]
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # Only now, so that bad input is refused without pygame.
    from dojo_fights.launch.game import launch
    from dojo_fights.modes.academy.lab.screen import open_lab

    launch(
        options.seed(args),
        first=lambda app: app.start_mode(f"{args.tour}_tour") if args.tour else open_lab(app, *monks),
    )
