"""What is fixed when an event begins. Everything random in it follows from the seed."""

from collections.abc import Collection
from dataclasses import dataclass

from dojo_rules import HouseRule, SeededDice, Side
from dojo_rules.plain import require
from dojo_rules.seats import PersonSeat, Seats
from dojo_rules.unarmed.ai import EDITION, AiSeat, Difficulty, ai_seat, require_edition
from dojo_rules.unarmed.prompts import BoutPrompt

LARGEST_SEED = 999_999
LENGTHS = (1, 3, 5)


@dataclass(frozen=True)
class Conditions:
    seed: int
    rules: tuple[HouseRule, ...]
    difficulty: Difficulty
    best_of: int
    edition: int = EDITION
    real_dice: bool = False  # People roll at the table and type the faces. It counts for no record.

    def __post_init__(self) -> None:
        require_edition(self.edition)
        require(0 <= self.seed <= LARGEST_SEED, f"the seed must be from 0 to {LARGEST_SEED}")
        require(self.best_of in LENGTHS, "a match must be the best of 1, 3 or 5")

    def stream(self, purpose: str) -> SeededDice:
        """Each purpose has dice of its own, so that nothing done for one shifts the rolls of another."""
        return SeededDice(self.seed, purpose)

    def dice_for(self, humans: Collection[Side], own: SeededDice) -> SeededDice | None:
        """A match's dice: the game's `own`, or None for real ones. A fight between AIs never needs those."""
        return None if self.real_dice and humans else own

    def ai(self, whose: str) -> AiSeat:
        return ai_seat(self.difficulty, self.stream(f"mind {whose}"))

    def seats(self, humans: Collection[Side], match: str = "match") -> Seats[BoutPrompt]:
        return {side: PersonSeat() if side in humans else self.ai(f"{side} in {match}") for side in Side}
