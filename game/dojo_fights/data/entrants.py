"""Who plays which monk."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from dojo_fights.data.characters import Character
from dojo_fights.data.looks import renamed
from dojo_fights.data.player_book import PlayerBook
from dojo_fights.data.players import NamedPlayer
from dojo_rules import Side


@dataclass(frozen=True)
class MonkEntrant:
    character: Character
    player: int | None = None  # People are numbered from 1; the AI has no number.
    who: NamedPlayer | None = None

    @property
    def billed(self) -> Character:
        """The monk under his player's name, if that player has one."""
        return renamed(self.character, self.who.name) if self.who else self.character


def renewed(entrants: Sequence[MonkEntrant], book: PlayerBook) -> list[MonkEntrant]:
    """With their players as they are now, who may have been renamed or removed since the contest was saved."""
    alone = _one_person(entrants)
    return [replace(e, who=book.returning(e.who, e.player, alone)) if e.who and e.player else e for e in entrants]


def renewed_sides(players: Mapping[Side, NamedPlayer], book: PlayerBook) -> dict[Side, NamedPlayer]:
    now = {side: book.returning(who, list(Side).index(side) + 1, len(players) == 1) for side, who in players.items()}
    return {side: who for side, who in now.items() if who}


def _one_person(entrants: Sequence[MonkEntrant]) -> bool:
    return sum(entrant.player is not None for entrant in entrants) == 1


def entrant_tags(entrants: Sequence[MonkEntrant]) -> list[str]:
    alone = _one_person(entrants)
    return [
        e.who.name if e.who else "CPU" if e.player is None else "You" if alone else f"Player {e.player}"
        for e in entrants
    ]


def named_sides(corners: Mapping[Side, MonkEntrant]) -> dict[Side, NamedPlayer]:
    return {side: entrant.who for side, entrant in corners.items() if entrant.who}


def human_sides(corners: Mapping[Side, MonkEntrant]) -> list[Side]:
    return [side for side in Side if corners[side].player is not None]


def side_tags(humans: Collection[Side], players: Mapping[Side, NamedPlayer] | None = None) -> dict[Side, str]:
    """For two people, or for one on the left."""
    unnamed = dict(zip(Side, ("1P", "2P") if len(humans) > 1 else ("YOU", "CPU"), strict=True))
    return unnamed | {side: player.name for side, player in (players or {}).items()}


def call_up(names: Mapping[Side, str]) -> str:
    """As in "Sam, you're up, on the left; Ana, on the right"."""
    places, verbs = {Side.A: "on the left", Side.B: "on the right"}, ("you're up, ", "")
    return "; ".join(f"{name}, {verb}{places[side]}" for verb, (side, name) in zip(verbs, names.items(), strict=False))
