"""Arguments that several commands share, and what they mean."""

import argparse
import difflib
import re
import secrets
from collections.abc import Callable
from typing import TypeAlias

from dojo_fights.cli import streams
from dojo_fights.data import characters
from dojo_fights.data.names import name_key
from dojo_fights.system.errors import UserError
from dojo_rules import HouseRule, Matchup, Monk, RulesError, Side, parse_monk

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"

MONK_HELP = 'a stat line such as 4/2/1/5/4/3/1, or the name of a built-in or saved monk, such as "Li Shan"'


def add_command(
    commands: Commands, name: str, summary: str, run: Callable[[argparse.Namespace], None]
) -> argparse.ArgumentParser:
    parser = commands.add_parser(name, help=summary, description=summary)
    parser.set_defaults(run=run)
    return parser


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON value and nothing else")


def add_rules(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--rule", action="append", default=[], choices=[rule.value for rule in HouseRule], help="use a house rule"
    )


def add_seed(parser: "argparse._ActionsContainer") -> None:
    parser.add_argument("--seed", type=int, metavar="N", help="the same number always gives the same dice")


def add_matchup(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("a", metavar="A", help=MONK_HELP)
    parser.add_argument("b", metavar="B", help="the opponent")
    parser.add_argument("--survivor", choices=[side.value for side in Side], help="who stayed in the ring (U6)")
    add_rules(parser)
    add_json(parser)


def positive(text: str) -> int:
    if not text.strip().isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text.strip()!r} is not a whole number from 1")
    return int(text)


def between(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not re.fullmatch(r"[-+]?\d{1,12}", text.strip()) or not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"{text.strip()!r:.30} is not a whole number from {least:,} to {most:,}")
        return int(text)

    return read


def seed(args: argparse.Namespace) -> int:
    """The seed that was asked for, or a fresh one short enough to pass on."""
    return secrets.randbelow(10**9) if args.seed is None else int(args.seed)


def matchup(args: argparse.Namespace) -> Matchup:
    return Matchup(monk(args.a, "monk A"), monk(args.b, "monk B"), args.rule, args.survivor)


def monk(text: str, role: str) -> Monk:
    """The monk that `text` spells out, or the built-in or saved one that it names.

    `role` says which argument a message is about.
    """
    try:
        found = parse_monk(text)
    except RulesError as error:
        found = _named(text, role, error)
    if found.unspent:
        warn(f"{role} ({found}) leaves {found.unspent} of his points unspent (U2)")
    return found


def warn(text: str) -> None:
    streams.complain(f"warning: {text}")


def _named(text: str, role: str, as_stat_line: RulesError) -> Monk:
    known = _known(text)
    if name_key(text) in known:
        return known[name_key(text)].monk
    if not text.strip() or sum(char.isdigit() for char in text) > 2 or re.match(r"\W*\d", text) or ":" in text:
        raise UserError(f"{role}: {as_stat_line}") from as_stat_line
    close = [known[key].name for key in difflib.get_close_matches(name_key(text), known, n=1)]
    hint = f"did you mean {close[0]}?" if close else f"give {MONK_HELP}"
    raise UserError(f"{role}: no monk is called {text!r}; {hint}")


def _known(name: str) -> dict[str, characters.Character]:
    """By key. The player's folder is left alone if `name` is a built-in monk's."""
    from dojo_fights.data.monk_import.merging import taken_names

    if name_key(name) in (built_in := taken_names(())):
        return built_in
    from dojo_fights.data.saved_monks import MONKS
    from dojo_fights.system.storage.store import Store

    return taken_names(Store(warn)[MONKS].value)
