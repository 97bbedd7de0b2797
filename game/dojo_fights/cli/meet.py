"""`dojo meet`: the exact chance of one team against another."""

import argparse
from itertools import zip_longest

from dojo_fights.cli import options, output
from dojo_fights.data import wording
from dojo_rules import Side, meet_chance


def register(commands: options.Commands) -> None:
    parser = options.add_command(commands, "meet", "exact chance of one team against another", run)
    for side in Side:
        parser.add_argument(
            f"-{side}", action="append", required=True, metavar="M", help=f"the next monk of side {side}; repeat it"
        )
    options.add_rules(parser)
    options.add_json(parser)


def run(args: argparse.Namespace) -> None:
    a, b = (
        [options.monk(text, f"monk {place} of side {side}") for place, text in enumerate(getattr(args, side), 1)]
        for side in Side
    )
    chance = meet_chance(a, b, args.rule)
    if args.json:
        output.print_json({"win": output.win_chance(chance, args.rule)})
        return
    output.print_table(("Side a", "Side b"), zip_longest(map(output.title, a), map(output.title, b), fillvalue=""))
    a_share, b_share = wording.shares(chance)
    output.say(f"Side a wins {a_share} ({output.win_chance(chance, args.rule)}), side b {b_share}.", "bold")
