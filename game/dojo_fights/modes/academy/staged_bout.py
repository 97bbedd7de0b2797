"""A real bout whose dice a lesson or the tour may stage."""

from collections import deque
from collections.abc import Iterable, Mapping

from dojo_fights.modes.academy.content import StagedStrike
from dojo_rules import Bout, Dice, Event, Matchup, Side, StrikeEnded
from dojo_rules.seats import PersonSeat, restore
from dojo_rules.unarmed.ai import Difficulty, ai_seat
from dojo_rules.unarmed.checks import SIDES
from dojo_rules.unarmed.chi import BREATHE, PASS, BoutState
from dojo_rules.unarmed.outlook import better_art_key
from dojo_rules.unarmed.prompts import BoutPrompt, Question


class StagedBout:
    """The pupil is side a. `keys` takes it up where an earlier one's `keys` stood."""

    def __init__(
        self, matchup: Matchup, state: BoutState | None, fair: Dice, choices: Dice, keys: Iterable[str] = ()
    ) -> None:
        self._bout, self._fair = Bout(matchup, None, state=state), fair
        restore(self._bout, dict.fromkeys(Side, PersonSeat()), keys)
        self._rival = ai_seat(Difficulty.NORMAL, choices)
        self._staged: StagedStrike | None = None
        self._faces: deque[int] = deque()

    @property
    def keys(self) -> tuple[str, ...]:
        return tuple(self._bout.choices)

    @property
    def events(self) -> list[Event]:
        return self._bout.events

    @property
    def attacker(self) -> Side:
        return self._bout.attacker

    @property
    def winner(self) -> Side | None:
        return self._bout.winner

    @property
    def prompt(self) -> BoutPrompt | None:
        """What the pupil is being asked."""
        return self._bout.prompts.get(Side.A)

    @property
    def offers_breath(self) -> bool:
        return self.prompt is not None and self.prompt.question is Question.BREATH

    def open(self, die: int | None = None) -> Event:
        """The `die` counts only where one decides who strikes first."""
        if not self.events:
            self._bout.answer(Side.A, str(die or self._fair.roll(SIDES)))
        return self.events[0]

    def stage(self, staged: StagedStrike | None) -> None:
        """Set the choices and dice of the coming strike. With None the dice are fair, and the rival is the AI."""
        self._staged, self._faces = staged, deque(staged.dice if staged else ())

    def wanted(self, prompt: BoutPrompt) -> str:
        """The answer that the staged strike needs."""
        staged = self._staged
        assert staged
        if prompt.question is Question.BREATH:
            return BREATHE if staged.breathe else PASS
        if prompt.question is Question.GUARD:
            return staged.guard or ""
        if staged.art and prompt.state:
            return better_art_key(prompt.matchup, prompt.side, prompt.state)
        return staged.limb or prompt.matchup.best_limb(prompt.side)

    def play(self, key: str | None = None) -> list[Event]:
        """Give the pupil's answer, and go on until the strike ends or he is asked again."""
        events = self._bout.answer(Side.A, key) if key else []
        while not any(isinstance(event, StrikeEnded) for event in events) and not self.offers_breath:
            events += self._answer_for_others(self._bout.prompts)
        self._rival.watch(events)
        return events

    def play_alone(self) -> list[Event]:
        """The whole staged strike, with the pupil's part played for him."""
        events: list[Event] = []
        while not events or self.offers_breath:
            events += self.play(self.wanted(self.prompt) if self.prompt else None)
        return events

    def _answer_for_others(self, prompts: Mapping[Side, BoutPrompt]) -> list[Event]:
        ((side, prompt),) = prompts.items()
        if prompt.dice:
            return self._bout.answer(side, " ".join(map(str, self._throw(prompt.dice))))
        return self._bout.answer(side, self.wanted(prompt) if self._staged else self._rival.answer(prompt) or "")

    def _throw(self, dice: int) -> list[int]:
        """A staged face is the one that is kept, so the others of its roll are lower."""
        if not self._faces:
            return [self._fair.roll(SIDES) for _ in range(dice)]
        kept = self._faces.popleft()
        return [kept if place == dice // 2 else max(1, kept - 3 + place) for place in range(dice)]
