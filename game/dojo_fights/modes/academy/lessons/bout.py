"""A real bout whose dice a lesson may stage."""

from collections import deque

from dojo_fights.fights.unarmed import captions
from dojo_fights.modes.academy.content import StagedStrike
from dojo_rules import Bout, Dice, Event, FirstStrikerDecided, Limb, Matchup, Side
from dojo_rules.seats import ScriptSeat, Seats, steps
from dojo_rules.unarmed.ai import Difficulty, ai_seat
from dojo_rules.unarmed.prompts import BoutPrompt


class _StagedDice:
    """The faces that are waiting, and fair dice once they run out."""

    def __init__(self, fair: Dice) -> None:
        self.waiting: deque[int] = deque()
        self._fair = fair

    def roll(self, sides: int) -> int:
        return self.waiting.popleft() if self.waiting else self._fair.roll(sides)


class LessonBout:
    """The pupil is side a. Nothing is rolled until it is opened."""

    def __init__(self, matchup: Matchup, fair: Dice, choices: Dice) -> None:
        self.opened = False
        self._matchup, self._dice = matchup, _StagedDice(fair)
        self._rival = ai_seat(Difficulty.HARD, choices)
        self._names = {side: matchup.monk(side).name for side in Side}

    @property
    def attacker(self) -> Side:
        return self._bout.attacker

    @property
    def winner(self) -> Side | None:
        return self._bout.winner

    @property
    def pupil_chooses(self) -> bool:
        return Side.A in self._bout.prompts

    def open(self, die: int | None = None) -> FirstStrikerDecided:
        self._dice.waiting.extend([die] if die else [])
        self._bout: Bout = Bout(self._matchup, self._dice)
        self.opened = True
        opening = self._bout.events[0]
        assert isinstance(opening, FirstStrikerDecided)
        return opening

    def wanted(self, staged: StagedStrike) -> Limb | None:
        """What the pupil has to choose for a staged strike to go ahead."""
        return staged.limb if self.attacker is Side.A else staged.guard

    def stage(self, staged: StagedStrike) -> tuple[list[Event], str]:
        """The strike's events, and a remark on the choices."""
        by = self.attacker
        self._dice.waiting.extend(staged.dice)
        limb, guard = staged.limb or self._matchup.best_limb(by), staged.guard
        return self._strike({by: ScriptSeat([limb]), by.other: ScriptSeat([guard] if guard else [])})

    def spar(self, choice: Limb | None) -> tuple[list[Event], str]:
        """The same with fair dice, against the AI."""
        return self._strike({Side.A: ScriptSeat([choice] if choice else []), Side.B: self._rival})

    def _strike(self, seats: Seats[BoutPrompt]) -> tuple[list[Event], str]:
        events = next(steps(self._bout, seats))
        return events, captions.remark(self._matchup, events, seats, self._names, hide_odds=False)
