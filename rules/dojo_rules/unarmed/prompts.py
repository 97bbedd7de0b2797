"""The questions that a bout asks."""

from dataclasses import dataclass
from enum import StrEnum

from dojo_rules.errors import DiceError, RulesError
from dojo_rules.side import Side
from dojo_rules.unarmed.checks import SIDES, Check
from dojo_rules.unarmed.chi import BoutState
from dojo_rules.unarmed.events import Rolled
from dojo_rules.unarmed.matchup import Matchup

_FACES = [str(face) for face in range(1, SIDES + 1)]


class Question(StrEnum):
    STRIKE = "strike"  # Which limb to strike with, or with enough chi one of his `art_keys`.
    GUARD = "guard"  # Which limb to guard against. It is asked together with STRIKE, and both answer in secret (G1).
    BREATH = "breath"  # Whether to spend chi on repeating a failed roll (C3): `BREATHE` or `PASS`.
    DICE = "dice"  # The faces of a roll, as in "5 2 6". Only a bout that has no dice of its own asks.


@dataclass(frozen=True, slots=True)
class BoutPrompt:
    """All that `side` may know as he answers. Its keys stay the same from release to release."""

    question: Question
    side: Side
    matchup: Matchup
    keys: tuple[str, ...] = ()
    check: Check | None = None  # The roll in question, unless it is the one for the first strike.
    state: BoutState | None = None  # Under `chi`.
    failed: Rolled | None = None  # The roll that a second breath would repeat.

    @property
    def dice(self) -> int:
        """How many faces the answer holds."""
        if self.question is not Question.DICE:
            return 0
        return self.check.dice if self.check else 1

    def require_offered(self, key: str) -> None:
        if not self.dice:
            if key not in self.keys:
                raise RulesError(f"{key!r:.40} is not on offer; the choices are {', '.join(self.keys)}")
        elif len(key.split()) != self.dice or not set(key.split()).issubset(_FACES):
            raise DiceError(f"{key!r:.40} is not a roll of {self.dice}d{SIDES}")
