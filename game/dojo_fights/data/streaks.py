"""The longest runs of wins that people have had in the ring."""

from dataclasses import dataclass, replace
from typing import Literal

from dojo_fights.data.characters import Character
from dojo_fights.data.conditions import Conditions
from dojo_fights.data.names import text_fault
from dojo_fights.data.players import LONGEST_PLAYER_NAME
from dojo_fights.data.saved_monks import StoredCharacter
from dojo_fights.system.storage.document import Format, dataclass_format
from dojo_rules.plain import require

KEPT = 5
_LONGEST = 9999

Table = Literal["king", "survival"]


@dataclass(frozen=True)
class Streak:
    wins: int
    character: StoredCharacter
    conditions: Conditions
    player: str = ""  # His name at the time.

    def __post_init__(self) -> None:
        require(1 <= self.wins <= _LONGEST, f"a streak is from 1 to {_LONGEST} wins")
        fault = text_fault(self.player, "player", LONGEST_PLAYER_NAME)
        require(fault is None, fault or "")

    @property
    def holder(self) -> str:
        return f"{self.player} ({self.character.name})" if self.player else self.character.name


@dataclass(frozen=True)
class Streaks:
    """Each table is longest first, and of equals the earliest."""

    king: tuple[Streak, ...] = ()
    survival: tuple[Streak, ...] = ()

    def table(self, name: Table) -> tuple[Streak, ...]:
        return self.king if name == "king" else self.survival

    def best(self, name: Table, but_for: Conditions | None = None) -> Streak | None:
        """A resumed run leaves its own streaks out, to know the record that it has to beat."""
        others = (streak for streak in self.table(name) if streak.conditions != but_for)
        return max(others, key=lambda streak: streak.wins, default=None)

    def noting(
        self, name: Table, wins: int, character: Character, conditions: Conditions, player: str = ""
    ) -> "Streaks":
        """A streak is noted as it grows, so one monk under one seed keeps only his longest."""
        if conditions.real_dice:
            return self
        new = Streak(min(wins, _LONGEST), StoredCharacter.of(character), conditions, player)
        ranked = sorted((*self.table(name), new), key=lambda streak: -streak.wins)
        repeats = [streak for streak in ranked if replace(streak, wins=new.wins) == new][1:]
        kept = tuple(streak for streak in ranked if not any(streak is repeat for repeat in repeats))
        return replace(self, **{name: kept[:KEPT]})


# From version 2 on, a monk may have an art and a body, and a streak a player.
STREAKS: Format[Streaks] = dataclass_format("streaks.json", Streaks, Streaks(), dict)
