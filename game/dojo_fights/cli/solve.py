"""`dojo solve`: a mix of builds that no build beats."""

import argparse
from collections.abc import Collection
from fractions import Fraction

from dojo_fights.cli import options, output
from dojo_fights.data import mixes, wording
from dojo_rules import HouseRule
from dojo_rules.unarmed.building import Mix


def register(commands: options.Commands) -> None:
    parser = options.add_command(commands, "solve", "a mix of builds that no build beats", run)
    parser.add_argument("--shipped", action="store_true", help="print the mix that the game uses, without solving")
    options.add_rules(parser)
    options.add_json(parser)


def run(args: argparse.Namespace) -> None:
    rules = output.search_rules(args.rule)
    mix = mixes.shipped(rules) if args.shipped else _solve(rules)
    if args.json:
        output.print_json({"mix": [{"monk": str(monk), "weight": weight} for monk, weight in mix]})
        return
    output.print_house_rules(rules)
    rows = ((str(monk), wording.percent(Fraction(weight), 2)) for monk, weight in mix)
    output.print_table((output.STAT_LINE, "Share"), rows)
    output.say(f"Draw from these {len(mix)} builds by their shares, and no build wins more than half the time.", "bold")


def _solve(rules: Collection[HouseRule]) -> Mix:
    try:
        from dojo_rules.unarmed.solver import solve
    except ImportError:
        options.warn("solving needs the `solver` extra (scipy); this is the shipped mix")
        return mixes.shipped(rules)
    with output.status("Solving") as show:
        return solve(rules, lambda best: show(f"Solving: the best build still wins {best:.4%}"))
