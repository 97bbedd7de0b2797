"""The shipped cups, with their names, places and words, and the cup of the day."""

import json
from dataclasses import dataclass, replace
from datetime import date
from functools import cache

from dojo_fights.data import characters
from dojo_fights.data.characters import Character
from dojo_fights.system.paths import ASSETS
from dojo_rules import HouseRule, Monk, SeededDice
from dojo_rules.cups.cup import Contender, Cup, CupProgress, draw_cup
from dojo_rules.dice import one_of
from dojo_rules.plain import DataError, from_plain
from dojo_rules.tournaments.double_elimination import DoubleElimination, Half
from dojo_rules.tournaments.tournament import Tie


@dataclass(frozen=True)
class ChampionWords:
    welcome: str
    challenge: str
    rematch: str
    beaten: str
    holds: str  # He has beaten you.
    close: str  # You lost the grand final.
    missed: str  # You went out before it.


@dataclass(frozen=True)
class NamedCup:
    name: str
    trophy: str  # This and `shelf_trophy` name pictures.
    shelf_trophy: str
    about: str
    arenas: dict[Half, tuple[str, ...]]  # Round by round. A decider is fought where the grand final was.
    home: str  # The champion's arena.
    words: ChampionWords
    cup: Cup

    def arena(self, bracket: DoubleElimination, tie: Tie | None) -> str:
        if tie is None:
            return self.home
        half = bracket.rounds[tie.stage].half
        return self.arenas[half][: sum(each.half is half for each in bracket.rounds[: tie.stage + 1])][-1]


@cache
def shipped() -> tuple[NamedCup, ...]:
    return from_plain(tuple[NamedCup, ...], json.loads((ASSETS / "cups.json").read_bytes()), "cups", strict=True)


def named(cup_id: str) -> NamedCup:
    for each in shipped():
        if each.cup.id == cup_id:
            return each
    raise DataError(f"there is no cup {cup_id!r:.40}")


def as_contender(character: Character) -> Contender:
    return Contender(character.name, character.epithet, character.monk, character.look)


def as_character(contender: Contender, build: Monk | None = None) -> Character:
    return Character(build or contender.monk, contender.epithet, contender.look)


def roster() -> list[Contender]:
    return [as_contender(character) for character in characters.built_in()]


def cup_of_the_day(day: date, arcade: bool) -> CupProgress:
    """The same monk, draw and dice for everybody: the middle cup, with no other house rule."""
    seed = int(f"{day:%y%m%d}")
    you = one_of(roster(), SeededDice(seed, "monk of the day"))
    drawn = draw_cup(shipped()[1].cup, you, roster(), seed, [HouseRule.CHI] if arcade else [])
    return replace(drawn, day=day.isoformat())
