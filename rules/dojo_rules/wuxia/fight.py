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
from dojo_rules.wuxia.prompts import DICE_KEY, Ask, Option, Prompt, TypedFaces, dice_key
from dojo_rules.wuxia.sets import SIDES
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
    """Starts at once, and runs to the first prompt. `prompt` is None once the last event has happened.

    Without `dice` it asks for the faces of every roll, and those are among its `choices`.
    """

    def __init__(self, setup: Setup, dice: Dice | None = None) -> None:
        self.setup = setup
        self._dice = None if dice is None else _Recorder(dice)
        self._start()

    def _start(self) -> None:
        self._state = FightState(self.setup, self._dice)
        self._flow = rounds.play(self._state)
        self.opening: Snapshot = self._state.now  # Before the first event.
        self.events: list[WuxiaEvent] = self._state.events
        self.choices: list[str] = []
        self.rolls: list[int] = self._dice.rolls if self._dice else []  # As `Dice` give them: a d10's 0 is 10.
        self.prompt: Prompt | None = next(self._flow, None)

    @classmethod
    def replay(cls, setup: Setup, choices: Iterable[str], rolls: Iterable[int], then: Dice | None = None) -> "Fight":
        """A fight rebuilt from its record. It goes on with the dice `then`, unless its dice were typed."""
        choices = list(choices)
        fight = cls(setup, None if any(key.startswith(DICE_KEY) for key in choices) else ForcedDice(rolls))
        fight._feed(choices)
        if fight._dice and then is not None:
            fight._dice.source = then
        return fight

    def undone(self, answers: int = 1) -> "Fight":
        """A new fight that stands where this one stood that many answers ago. Dice of its own are rolled afresh."""
        if not 0 <= answers <= len(self.choices):
            raise RulesError(f"{answers} answers cannot be undone; {len(self.choices)} have been given")
        kept = self.choices[: len(self.choices) - answers]
        if self._dice:
            return self.replay(self.setup, kept, self.rolls, self._dice.source)
        fight = Fight(self.setup)
        fight._feed(kept)
        return fight

    @property
    def can_take_back_roll(self) -> bool:
        """Faces have been typed, and the fight is not over."""
        return self.typed and bool(self.rolls) and self.prompt is not None

    def take_back_roll(self) -> None:
        """Ask again for the faces that were last typed, forgetting all that was chosen since."""
        if not self.can_take_back_roll:
            raise RulesError("there is no typed roll to take back")
        kept = self.choices[: max(at for at, key in enumerate(self.choices) if key.startswith(DICE_KEY))]
        self._start()
        self._feed(kept)

    @property
    def typed(self) -> bool:
        """Whether it asks for its dice."""
        return self._dice is None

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
        prompt = self._pending()
        if index not in range(len(prompt.options)):
            raise RulesError(f"there is no option {index}; the prompt has {len(prompt.options)}")
        return self._take(prompt.options[index])

    def choose_key(self, key: str) -> list[WuxiaEvent]:
        return self._take(self._pending().option(key))

    def enter(self, faces: Iterable[int]) -> list[WuxiaEvent]:
        """Answer a DICE prompt with faces from 0 to 9."""
        if self._pending().kind is not Ask.DICE:
            raise RulesError("the fight is waiting for a choice, not for dice")
        return self.choose_key(dice_key(faces))

    def _take(self, option: Option) -> list[WuxiaEvent]:
        self.choices.append(option.key)
        if isinstance(option, TypedFaces):
            self.rolls += [face or SIDES for face in option.faces]
        seen, self.prompt = len(self.events), None
        with suppress(StopIteration):
            self.prompt = self._flow.send(option)
        return self.events[seen:]

    def _feed(self, choices: Iterable[str]) -> None:
        restore(self, dict.fromkeys(Side, PersonSeat()), choices)

    def _pending(self) -> Prompt:
        if self.prompt is None:
            raise RulesError("the fight is over")
        return self.prompt
