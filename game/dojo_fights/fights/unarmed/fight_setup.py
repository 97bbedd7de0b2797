"""What the fight screen is handed: who fights where, and the bouts that they fight."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from dojo_fights.data.characters import Character
from dojo_rules import Bout, Event, Limb, Matchup, Side
from dojo_rules.unarmed.ai import Mind
from dojo_rules.unarmed.match import Match


@dataclass(frozen=True)
class FightSetup:
    """Sides that are not `humans` are played by their `minds`, or else by the hardest AI."""

    a: Character
    b: Character
    humans: Collection[Side]
    title: str
    arena: str = "dojo"
    music: str = "fight"
    minds: Mapping[Side, Mind] = field(default_factory=dict)

    def character(self, side: Side) -> Character:
        return self.a if side is Side.A else self.b.facing(self.a)

    @property
    def names(self) -> dict[Side, str]:
        if self.a.name == self.b.name:
            return {Side.A: self.a.name, Side.B: f"{self.b.name} II"}
        return {Side.A: self.a.name, Side.B: self.b.name}

    def keys_of(self, side: Side) -> Side | None:
        """Whose keys play a side: its own between two people, and any at all for a lone player."""
        return side if len(self.humans) > 1 else None

    def tag(self, side: Side) -> str:
        if side not in self.humans:
            return "CPU"
        return "YOU" if len(self.humans) == 1 else "1P" if side is Side.A else "2P"


class Series:
    """The bouts of one visit to the fight screen. It may be under way already."""

    def __init__(self, match: Match) -> None:
        self._match = match

    @property
    def matchup(self) -> Matchup:
        return self._match.matchup

    @property
    def bouts(self) -> list[Bout]:
        return self._match.bouts

    @property
    def wins_needed(self) -> int:
        return self._match.wins_needed

    @property
    def winner(self) -> Side | None:
        return self._match.winner

    @property
    def at_decider(self) -> bool:
        return self.wins_needed > 1 and self._match.at_decider

    @property
    def score(self) -> dict[Side, int]:
        return {side: sum(bout.winner is side for bout in self.bouts) for side in Side}

    def next_bout(self) -> Bout:
        return self._match.next_bout()

    def strike(self, limb: Limb, guard: Limb | None) -> list[Event]:
        return self.bouts[-1].strike(limb, guard)
