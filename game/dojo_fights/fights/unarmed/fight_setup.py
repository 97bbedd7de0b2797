"""What the fight screen is handed: who fights, where, and which sides are people."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace

from dojo_fights.data.characters import Character
from dojo_fights.data.players import NamedPlayer, colours_for, keys_for
from dojo_fights.ui.player_colours import PLAYER_COLOURS
from dojo_rules import Matchup, Side

# In place of the usual fight music: galloping drums for the couriers, and the festival march for the drinkers.
_LOCAL_MUSIC = {"post": "final", "orchard": "ceremony"}


@dataclass(frozen=True)
class FightSetup:
    a: Character
    b: Character
    humans: Collection[Side]
    title: str
    arena: str = "dojo"
    music: str = "fight"
    players: Mapping[Side, NamedPlayer] = field(default_factory=dict)  # Those of the `humans` who have names.
    in_a_run: bool = False  # One of the many bouts of a campaign, meet or ring, whose replays are kept apart.

    def __post_init__(self) -> None:
        if self.music == "fight":
            object.__setattr__(self, "music", _LOCAL_MUSIC.get(self.arena, "fight"))

    def character(self, side: Side) -> Character:
        return self.a if side is Side.A else self.b.facing(self.a)

    @property
    def names(self) -> dict[Side, str]:
        if self.a.name == self.b.name:
            return {Side.A: self.a.name, Side.B: f"{self.b.name} II"}
        return {Side.A: self.a.name, Side.B: self.b.name}

    def fielding(self, matchup: Matchup) -> "FightSetup":
        """The same fighters, with the stat lines that they have in `matchup`."""
        a, b = (replace(c, monk=replace(m, name=c.name)) for c, m in ((self.a, matchup.a), (self.b, matchup.b)))
        return replace(self, a=a, b=b)

    def keys_of(self, side: Side) -> Side | None:
        """Whose keys play a side: between two people each has his own, and a lone player has any at all."""
        return keys_for(self.players)[side] if len(self.humans) > 1 else None

    def colours(self, side: Side) -> tuple[str, str]:
        return PLAYER_COLOURS[colours_for(self.players)[side]]

    def tag(self, side: Side) -> str:
        if side not in self.humans:
            return "CPU"
        if side in self.players:
            return self.players[side].name
        return "YOU" if len(self.humans) == 1 else "1P" if side is Side.A else "2P"
