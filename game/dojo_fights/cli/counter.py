"""`dojo counter`: the builds most likely to beat a monk."""

import argparse

from dojo_fights.cli import options, output
from dojo_fights.data import wording
from dojo_rules.unarmed.search import BUILDS, best_counters


def register(commands: options.Commands) -> None:
    parser = options.add_command(commands, "counter", "the builds most likely to beat a monk", run)
    parser.add_argument("a", metavar="A", help=options.MONK_HELP)
    parser.add_argument("--top", type=options.positive, default=10, metavar="N", help="how many to list (10)")
    options.add_rules(parser)
    options.add_json(parser)


def run(args: argparse.Namespace) -> None:
    rival = options.monk(args.a, "monk A")
    rules = output.search_rules(args.rule)
    counters = best_counters(rival, rules, args.top)
    if args.json:
        output.print_json(
            {"counters": [{"monk": str(monk), "win": output.win_chance(win, args.rule)} for monk, win in counters]}
        )
        return
    output.say(f"Who beats {output.title(rival)}? The best of all {BUILDS:,} builds:", "bold")
    output.print_house_rules(rules)
    rows = ((str(monk), wording.percent(win), output.exact(win)) for monk, win in counters)
    output.print_table((output.STAT_LINE, "Wins", "Exactly"), rows)
