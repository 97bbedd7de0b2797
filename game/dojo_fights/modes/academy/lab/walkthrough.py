"""A real bout taken one roll at a time, forwards and back, with any die set by hand."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain

from dojo_rules import Bout, Dice, Event, Limb, Matchup, Rolled, Side, StrikeBegan, StrikeEnded
from dojo_rules.seats import PersonSeat, restore
from dojo_rules.unarmed.best_play import best_answer
from dojo_rules.unarmed.bout import draw_limb
from dojo_rules.unarmed.checks import SIDES
from dojo_rules.unarmed.chi import ART_COST, BoutState
from dojo_rules.unarmed.outlook import better_art_key
from dojo_rules.unarmed.prompts import BoutPrompt, Question

ART = "art"  # Among the `preferred` answers: his art, whenever he can pay for it.


@dataclass(frozen=True)
class Beat:
    """One step: the opening, a roll, a parry, or a second breath let pass. It carries the choices that lead to it."""

    faces: tuple[int, ...]
    staged: bool = False
    choices: tuple[str, ...] = ()

    @property
    def keys(self) -> tuple[str, ...]:
        return (*self.choices, " ".join(map(str, self.faces))) if self.faces else self.choices


@dataclass(frozen=True)
class Position:
    """`strike` is the latest, as far as it has gone."""

    before: list[Event]
    strike: list[Event]
    attacker: Side  # Of the next step.
    winner: Side | None

    @property
    def rolls(self) -> list[Rolled]:
        return [event for event in self.strike if isinstance(event, Rolled)]

    @property
    def mid_strike(self) -> bool:
        return bool(self.strike) and not any(isinstance(event, StrikeEnded) for event in self.strike)


@dataclass(frozen=True)
class Coming:
    """The next step. Of its `roll`, if it is one of a strike's, only the kind and the target mean anything."""

    choices: tuple[str, ...] = ()
    dice: int = 0
    roll: Rolled | None = None
    question: Question | None = None  # What the first of the `choices` answers.


class Walkthrough:
    def __init__(self, matchup: Matchup, dice: Dice, choices: Dice, state: BoutState | None = None) -> None:
        self.matchup = matchup
        self.preferred: dict[Question, str | None] = {}  # What has no answer here is left to the AI.
        self.beats: list[Beat] = []
        self.position: Position | None = None  # None before the opening.
        self._dice, self._choices, self._state = dice, choices, state
        self._drawn: dict[tuple[int, Question], str] = {}
        self._coming: tuple[object, Coming] | None = None

    @property
    def over(self) -> bool:
        return self.position is not None and self.position.winner is not None

    @property
    def coming(self) -> Coming:
        """Screens ask on every frame, and the answer takes the whole bout over again."""
        asked = (*self.beats,), {**self.preferred}
        if self._coming is None or self._coming[0] != asked:
            self._coming = asked, self._look_ahead()
        return self._coming[1]

    def step(self, face: int | None = None) -> None:
        """With no `face`, the dice are fair. With one, every die of the roll shows it."""
        coming = self.coming
        faces = tuple(face or self._dice.roll(SIDES) for _ in range(coming.dice))
        self.beats.append(Beat(faces, bool(face and faces), coming.choices))
        self._replay()

    def step_back(self) -> None:
        self.beats.pop()
        self._drawn = {asked: key for asked, key in self._drawn.items() if asked[0] <= len(self.beats)}
        self._replay()

    def follow(self, keys: Iterable[str], rolls: int | None = None) -> None:
        """Take the steps of a bout that had these answers, and stop early once its first strike has so many `rolls`."""
        waiting = deque(keys)
        while not self.position or (waiting and len(self.position.rolls) != rolls):
            asked = self._bout().prompts.values() if self.beats else ()
            choices = tuple(waiting.popleft() for prompt in asked if not prompt.dice)
            faces = tuple(map(int, waiting.popleft().split())) if _dice_due(self._bout(choices)) else ()
            self.beats.append(Beat(faces, bool(faces), choices))
            self._replay()

    def _look_ahead(self) -> Coming:
        asked = [prompt for prompt in self._bout().prompts.values() if self.beats and not prompt.dice]
        choices = tuple(map(self._answer, asked))
        bout = self._bout(choices)
        dice, seen = _dice_due(bout), len(bout.events)
        if dice:
            bout.answer(next(iter(bout.prompts)), " ".join("1" * dice))
        roll = next((event for event in bout.events[seen:] if isinstance(event, Rolled)), None)
        return Coming(choices, dice, roll, asked[0].question if asked else None)

    def _answer(self, prompt: BoutPrompt) -> str:
        """The AI's are drawn once, so that what the lab announces is what then happens."""
        wish, matchup, by = self.preferred.get(prompt.question), self.matchup, prompt.side
        if wish == ART and prompt.state and prompt.state.chi(by) >= ART_COST:
            return better_art_key(matchup, by, prompt.state)
        if wish in prompt.keys:
            return str(wish)
        asked = len(self.beats), prompt.question
        if asked not in self._drawn and matchup.has_chi:
            self._drawn[asked] = best_answer(prompt, self._choices)
        elif asked not in self._drawn:
            share = matchup.strike_share if prompt.question is Question.STRIKE else matchup.guard_share
            self._drawn[asked] = draw_limb(share(by, Limb.FIST), self._choices)
        return self._drawn[asked]

    def _bout(self, more: tuple[str, ...] = ()) -> Bout:
        """With no dice of its own, it stops before every roll."""
        bout = Bout(self.matchup, None, state=self._state)
        restore(bout, dict.fromkeys(Side, PersonSeat()), chain(*(beat.keys for beat in self.beats), more))
        return bout

    def _replay(self) -> None:
        bout = self._bout()
        starts = [at for at, event in enumerate(bout.events) if isinstance(event, StrikeBegan)] or [len(bout.events)]
        before, strike = bout.events[: starts[-1]], bout.events[starts[-1] :]
        self.position = Position(before, strike, bout.attacker, bout.winner) if self.beats else None


def _dice_due(bout: Bout) -> int:
    return sum(prompt.dice for prompt in bout.prompts.values())
