"""A tournament as it is saved: how it began, and every decision since. The dice and the AI follow from those."""

from dataclasses import dataclass
from enum import StrEnum

from dojo_fights.data.conditions import Conditions
from dojo_fights.data.saved_monks import StoredCharacter
from dojo_rules import Limb
from dojo_rules.plain import require
from dojo_rules.tournaments.tournament import MOST_ENTRANTS


class System(StrEnum):
    BRACKET = "bracket"
    ROUND_ROBIN = "round robin"


@dataclass(frozen=True)
class StoredEntrant:
    character: StoredCharacter
    player: int | None

    def __post_init__(self) -> None:
        require(self.player is None or 1 <= self.player <= MOST_ENTRANTS, f"players are 1 to {MOST_ENTRANTS}")


@dataclass(frozen=True)
class Score:
    """`place` is the tie's, in the stage that was under way."""

    place: int
    a: int
    b: int


@dataclass(frozen=True)
class Move:
    limb: Limb
    guard: Limb | None


Rounds = tuple[tuple[Move, ...], ...]


@dataclass(frozen=True)
class LiveMatch:
    place: int
    rounds: Rounds


@dataclass(frozen=True)
class TournamentProgress:
    system: System
    conditions: Conditions
    entrants: tuple[StoredEntrant, ...]  # In the order of the draw.
    scores: tuple[Score, ...] = ()
    live: LiveMatch | None = None
