"""`dojo sim`: really roll many bouts."""

import argparse
from collections import Counter
from fractions import Fraction

from dojo_fights.cli import options, output
from dojo_fights.data import wording
from dojo_rules import Bout, SeededDice, Side

_MOST_BOUTS = 10**9  # Hours of rolling.


def register(commands: options.Commands) -> None:
    parser = options.add_command(commands, "sim", "roll many bouts and count the wins", run)
    options.add_matchup(parser)
    parser.add_argument("-n", type=options.between(1, _MOST_BOUTS), required=True, metavar="N", help="how many bouts")
    options.add_seed(parser)


def run(args: argparse.Namespace) -> None:
    matchup, seed = options.matchup(args), options.seed(args)
    dice, choices = SeededDice(seed), SeededDice(seed, "choices")
    wins = Counter(Bout(matchup, dice).play_out(choices) for _ in output.with_progress(args.n, "Fighting"))
    if args.json:
        output.print_json({"bouts": args.n, "wins": {side: wins[side] for side in Side}})
        return
    output.print_matchup(matchup)
    rolled, exact = wording.shares(Fraction(wins[Side.A], args.n), 2), wording.shares(matchup.win_chance(Side.A), 2)
    rows = zip(output.names(matchup).values(), (f"{wins[side]:,}" for side in Side), rolled, exact, strict=True)
    output.print_table(("Monk", f"Wins of {args.n:,}", "Rolled", "Exact"), rows)
    output.say(f"Repeat it with --seed {seed}.", "dim")
