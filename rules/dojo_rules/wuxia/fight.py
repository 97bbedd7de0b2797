"""One fight, run from prompt to prompt."""

from collections.abc import Iterable
from contextlib import suppress

from dojo_rules.dice import Dice, ForcedDice
from dojo_rules.errors import RulesError
from dojo_rules.seats import PersonSeat, restore
from dojo_rules.side import Side
from dojo_rules.wuxia import rounds
from dojo_rules.wuxia.events import FightDecided, WuxiaEvent
from dojo_rules.wuxia.fight_state import FightState
from dojo_rules.wuxia.prompts import Prompt
from dojo_rules.wuxia.setup import Setup
from dojo_rules.wuxia.snapshot import Snapshot


class _Recorder:
    def __init__(self, dice: Dice) -> None:
        self.source = dice
        self.rolls: list[int] = []

    def roll(self, sides: int) -> int:
        self.rolls.append(self.source.roll(sides))
        return self.rolls[-1]


class Fight:
    """Starts at once, and runs to the first prompt. `prompt` is None once the last event has happened."""

    def __init__(self, setup: Setup, dice: Dice) -> None:
        self.setup = setup
        self._dice = _Recorder(dice)
        self._state = FightState(setup, self._dice)
        self._flow = rounds.play(self._state)
        self.opening: Snapshot = self._state.now  # Before the first event.
        self.events: list[WuxiaEvent] = self._state.events
        self.choices: list[str] = []
        self.rolls: list[int] = self._dice.rolls  # As the dice gave them: a d10's 0 is 10.
        self.prompt: Prompt | None = next(self._flow, None)

    @classmethod
    def replay(cls, setup: Setup, choices: Iterable[str], rolls: Iterable[int], then: Dice | None = None) -> "Fight":
        """A fight rebuilt from its record. It goes on with the dice `then`."""
        fight = cls(setup, ForcedDice(rolls))
        restore(fight, dict.fromkeys(Side, PersonSeat()), choices)
        if then is not None:
            fight._dice.source = then
        return fight

    @property
    def now(self) -> Snapshot:
        return self._state.now

    @property
    def winner(self) -> Side | None:
        """Known as soon as the fight is decided, which may be a few prompts before it is over."""
        return next((event.winner for event in reversed(self.events) if isinstance(event, FightDecided)), None)

    @property
    def prompts(self) -> dict[Side, Prompt]:
        """The prompt, under the side that must answer it."""
        return {self.now.fighters[self.prompt.who].side: self.prompt} if self.prompt else {}

    def answer(self, side: Side, key: str) -> list[WuxiaEvent]:
        if self.prompt and side not in self.prompts:
            raise RulesError(f"side {side} is not being asked")
        return self.choose_key(key)

    def choose(self, index: int) -> list[WuxiaEvent]:
        """Answer the prompt, and return all that happens before the next one. Opening a menu returns nothing."""
        options = self._pending().options
        if index not in range(len(options)):
            raise RulesError(f"there is no option {index}; the prompt has {len(options)}")
        self.choices.append(options[index].key)
        seen, self.prompt = len(self.events), None
        with suppress(StopIteration):
            self.prompt = self._flow.send(index)
        return self.events[seen:]

    def choose_key(self, key: str) -> list[WuxiaEvent]:
        return self.choose(self._pending().index(key))

    def _pending(self) -> Prompt:
        if self.prompt is None:
            raise RulesError("the fight is over")
        return self.prompt
