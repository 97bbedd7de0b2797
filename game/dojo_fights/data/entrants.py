"""Who plays which monk."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from dojo_fights.data.characters import Character
from dojo_fights.data.players import NamedPlayer
from dojo_rules import Side


@dataclass(frozen=True)
class MonkEntrant:
    character: Character
    player: int | None = None  # People are numbered from 1; the AI has no number.
    who: NamedPlayer | None = None


def entrant_tags(entrants: Sequence[MonkEntrant]) -> list[str]:
    alone = sum(entrant.player is not None for entrant in entrants) == 1
    return [
        e.who.name if e.who else "CPU" if e.player is None else "You" if alone else f"Player {e.player}"
        for e in entrants
    ]


def named_sides(corners: Mapping[Side, MonkEntrant]) -> dict[Side, NamedPlayer]:
    return {side: entrant.who for side, entrant in corners.items() if entrant.who}


def human_sides(corners: Mapping[Side, MonkEntrant]) -> list[Side]:
    return [side for side in Side if corners[side].player is not None]


def side_tags(humans: Collection[Side]) -> dict[Side, str]:
    """For two people, or for one on the left."""
    return dict(zip(Side, ("1P", "2P") if len(humans) > 1 else ("YOU", "CPU"), strict=True))
