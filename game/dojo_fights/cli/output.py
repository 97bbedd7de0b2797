"""Printing for people and for programs. `rich` is imported late, so that the game starts without it."""

import errno
import json
import sys
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from decimal import Decimal
from fractions import Fraction
from typing import TYPE_CHECKING

from dojo_fights.cli.streams import complain, harmless, writing
from dojo_rules import HouseRule, Matchup, Monk, Side
from dojo_rules.unarmed.matchup import without_chi

if TYPE_CHECKING:
    from rich.console import Console

STAT_LINE = "Sp/Fsk/Fstr/Ksk/Kstr/T/W"


def print_json(value: object) -> None:
    with writing():
        print(json.dumps(value))


def exact(chance: Fraction) -> str:
    """Always p/q, in lowest terms."""
    # Python refuses to print an int of over 4,300 digits, which a long meet gives, but prints any Decimal.
    return f"{Decimal(chance.numerator)}/{Decimal(chance.denominator)}"


def win_chance(chance: Fraction, rules: Collection[HouseRule]) -> str:
    """Under `chi` it is irrational in general, and is given to ten places."""
    return f"{float(chance):.10f}" if HouseRule.CHI in rules else exact(chance)


def search_rules(rules: Collection[HouseRule]) -> Collection[HouseRule]:
    """The rules for a search over all builds, with a warning if they are not those that were asked for."""
    if HouseRule.CHI in rules:
        complain("warning: a search over all builds uses plain `guard` in place of `chi`")
    return without_chi(rules)


def say(text: str = "", style: str | None = None) -> None:
    with writing():
        _console().print(harmless(text), style=style, soft_wrap=True)


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    from rich import box
    from rich.table import Column, Table

    columns = (Column(harmless(heading), overflow="fold") for heading in headings)
    table = Table(*columns, box=box.ROUNDED, header_style="yellow")
    for row in rows:
        table.add_row(*map(harmless, row))
    with writing():
        _console().print(table)


def with_progress(total: int, description: str) -> Iterable[int]:
    """`range(total)`, with a progress bar if a person is watching."""
    if not sys.stderr.isatty():
        return range(total)
    from rich.progress import track

    return track(range(total), description, console=_console(stderr=True), transient=True)


@contextmanager
def status(text: str) -> Iterator[Callable[[str], None]]:
    """A spinner for work of unknown length, if a person is watching. Gives a function that changes its text."""
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    with _console(stderr=True).status(text) as spinner:
        yield spinner.update


def names(matchup: Matchup) -> dict[Side, str]:
    """What to call each monk, so that the two can be told apart."""
    given = {side: matchup.monk(side).name for side in Side}
    if given[Side.A] == given[Side.B]:
        return {side: f"{name} ({side})" if name else side.upper() for side, name in given.items()}
    return {side: name or side.upper() for side, name in given.items()}


def print_matchup(matchup: Matchup) -> None:
    say("  v  ".join(f"{name} {matchup.monk(side)}" for side, name in names(matchup).items()), "bold")
    print_house_rules(matchup.rules)


def print_house_rules(rules: Collection[HouseRule]) -> None:
    if rules:
        say(f"House rules: {', '.join(sorted(set(rules)))}")


def title(monk: Monk) -> str:
    return f"{monk.name} {monk}".strip()


def _console(stderr: bool = False) -> "Console":
    from rich.console import Console

    class PipeAwareConsole(Console):
        def on_broken_pipe(self) -> None:
            raise BrokenPipeError(errno.EPIPE, "")  # rich would exit with the status of a crash.

    # A name is only ever text, never markup.
    return PipeAwareConsole(stderr=stderr, markup=False, emoji=False, highlight=False)
