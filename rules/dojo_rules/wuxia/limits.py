"""The bounds of a setup, which may come from anyone's file. Within them every fight and its odds can be worked out."""

import re
from collections import Counter
from collections.abc import Iterable

from dojo_rules.errors import RulesError

MODIFIER = 30  # Any one bonus or penalty to a roll.
DAMAGE = 100
YARDS = 1000
ROUNDS = 1000
PRICE = 100
RATING = 10
POOL = 200  # Dice, where odds are asked for outside a fight.
ENTRANTS = 64
WEAPONS = 8
TECHNIQUES = 32
ADVANTAGES = 16
_LONGEST_NAME = 60
# Options' keys are made of ids, and give these two words a meaning of their own.
_ID = re.compile(r"(?!(none|nothing)$)[a-z0-9-]{1,40}")


def within(least: int, most: int, **numbers: int) -> None:
    for what, number in numbers.items():
        if not least <= number <= most:
            raise RulesError(f"{what} is {number!r:.20}, but must be from {least} to {most}")


def at_most(most: int, what: str, count: int) -> None:
    if count > most:
        raise RulesError(f"there are {count} {what}, but the limit is {most}")


def check_id(text: str) -> None:
    if not _ID.fullmatch(text):
        raise RulesError(f"the id {text!r:.50} must be 1 to 40 of a-z, 0-9 and -, and not 'none' or 'nothing'")


def check_name(text: str, what: str = "name") -> None:
    if not (text.strip() and text.isprintable() and len(text) <= _LONGEST_NAME):
        raise RulesError(f"the {what} {text!r:.50} must be 1 to {_LONGEST_NAME} printable characters")


def distinct(what: str, items: Iterable[object]) -> None:
    for item, count in Counter(items).items():
        if count > 1:
            raise RulesError(f"the {what} {item} is listed twice")
