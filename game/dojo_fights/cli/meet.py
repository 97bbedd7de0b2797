"""`dojo meet`: the exact chance of one team against another."""

import argparse
from itertools import zip_longest

from dojo_fights.cli import options, output
from dojo_fights.data import wording
from dojo_fights.system.errors import UserError
from dojo_rules import Side, meet_chance

_MOST_PAIRINGS = 150 * 150  # The exact fraction grows with every pairing, and the time with it.
_LONGEST_SHOWN = 60  # Characters of that fraction; `--json` always has all of it.


def register(commands: options.Commands) -> None:
    parser = options.add_command(commands, "meet", "exact chance of one team against another", run)
    for side in Side:
        parser.add_argument(
            f"-{side}", action="append", required=True, metavar="M", help=f"the next monk of side {side}; repeat it"
        )
    options.add_rules(parser)
    options.add_json(parser)


def run(args: argparse.Namespace) -> None:
    if len(args.a) * len(args.b) > _MOST_PAIRINGS:
        raise UserError(
            f"{len(args.a):,} monks against {len(args.b):,} make {len(args.a) * len(args.b):,} pairings; "
            f"the limit is {_MOST_PAIRINGS:,}, which is 150 a side"
        )
    a, b = (
        [options.monk(text, f"monk {place} of side {side}") for place, text in enumerate(getattr(args, side), 1)]
        for side in Side
    )
    with output.status("Working out every pairing"):
        chance = meet_chance(a, b, args.rule)
    exactly = output.win_chance(chance, args.rule)
    if args.json:
        output.print_json({"win": exactly})
        return
    output.print_table(("Side a", "Side b"), zip_longest(map(output.title, a), map(output.title, b), fillvalue=""))
    a_share, b_share = wording.shares(chance)
    in_full = f" ({exactly})" if len(exactly) <= _LONGEST_SHOWN else ""
    output.say(f"Side a wins {a_share}{in_full}, side b {b_share}.", "bold")
