"""The two monks for whom the rules reference works its examples out."""

from collections.abc import Collection
from dataclasses import dataclass

from dojo_fights.data import characters
from dojo_fights.fights.unarmed.fight_setup import FightSetup
from dojo_fights.ui import theme
from dojo_fights.ui.text import shorten
from dojo_rules import HouseRule, Matchup, Side
from dojo_rules.look import Look

_USUAL = ("Li Shan", "Hei Xiong")  # One is twice as fast, so that the speed ladder has something to show.
_LONGEST_NAME = 58  # Pixels.


@dataclass(frozen=True)
class Example:
    matchup: Matchup
    setup: FightSetup
    in_a_fight: bool = False

    @property
    def reader(self) -> Side:
        """Whose strikes the pictures show: a lone player's own."""
        return min(self.setup.humans, default=Side.A)

    def name(self, side: Side) -> str:
        return shorten(self.setup.names[side], _LONGEST_NAME, theme.BODY)

    def look(self, side: Side) -> Look:
        return self.setup.character(side).look


def usual(rules: Collection[HouseRule] = ()) -> Example:
    a, b = map(characters.named, _USUAL)
    return Example(Matchup(a.monk, b.monk, rules), FightSetup(a, b, (), ""))
