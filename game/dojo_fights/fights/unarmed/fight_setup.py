"""What the fight screen is handed: who fights, where, and which sides are people."""

from collections.abc import Collection
from dataclasses import dataclass

from dojo_fights.data.characters import Character
from dojo_rules import Side


@dataclass(frozen=True)
class FightSetup:
    a: Character
    b: Character
    humans: Collection[Side]
    title: str
    arena: str = "dojo"
    music: str = "fight"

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
