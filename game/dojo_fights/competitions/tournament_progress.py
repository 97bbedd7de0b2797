"""A tournament as it is saved: how it began, and every decision since. The dice and the AI follow from those."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from dojo_fights.data.conditions import Conditions
from dojo_fights.data.entrants import MonkEntrant
from dojo_fights.data.players import NamedPlayer
from dojo_fights.data.saved_monks import StoredCharacter
from dojo_rules.plain import require
from dojo_rules.tournaments.tournament import MOST_ENTRANTS


class System(StrEnum):
    BRACKET = "bracket"
    DOUBLE_ELIMINATION = "double elimination"
    ROUND_ROBIN = "round robin"


@dataclass(frozen=True)
class StoredEntrant:
    character: StoredCharacter
    player: int | None
    who: NamedPlayer | None = None

    def __post_init__(self) -> None:
        require(self.player is None or 1 <= self.player <= MOST_ENTRANTS, f"players are 1 to {MOST_ENTRANTS}")
        require(self.player or not self.who, "a player is named for one of the AI's monks")

    @staticmethod
    def of(entrant: MonkEntrant) -> "StoredEntrant":
        return StoredEntrant(StoredCharacter.of(entrant.character), entrant.player, entrant.who)

    def entrant(self) -> MonkEntrant:
        return MonkEntrant(self.character.character(), self.player, self.who)


@dataclass(frozen=True)
class Score:
    """`place` is the tie's, in the stage that was under way."""

    place: int
    a: int
    b: int
    at_table: bool = False  # Entered by hand. It can be taken back, and counts for no record.


@dataclass(frozen=True)
class LiveMatch:
    place: int
    choices: tuple[str, ...]  # Both sides' answers to the match's prompts.


@dataclass(frozen=True)
class TournamentProgress:
    system: System
    conditions: Conditions
    entrants: tuple[StoredEntrant, ...]  # In the order of the draw.
    scores: tuple[Score, ...] = ()
    live: LiveMatch | None = None


def store_choices_as_keys(saved: dict[str, Any]) -> dict[str, Any]:
    """Version 1 held a limb and a guard for each strike of each round."""
    if live := saved.get("live"):
        moves = [move for moves in live.pop("rounds") for move in moves]
        live["choices"] = [key for move in moves for key in (move["limb"], move["guard"]) if key]
    return {**saved, "conditions": {**saved["conditions"], "edition": 1}}
