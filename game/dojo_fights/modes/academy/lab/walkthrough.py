"""A real bout taken one roll at a time, forwards and back, with any die set by hand."""

from dataclasses import dataclass
from itertools import chain

from dojo_rules import Bout, Check, Dice, Event, Limb, Matchup, Rolled, Side, StrikeBegan
from dojo_rules.seats import PersonSeat, restore
from dojo_rules.unarmed.bout import draw_limb
from dojo_rules.unarmed.checks import SIDES
from dojo_rules.unarmed.prompts import BoutPrompt


@dataclass(frozen=True)
class Beat:
    """One step: the opening, a roll, or a parry. The first of a strike also carries its choices."""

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
    def rolls_made(self) -> int:
        return len(self.rolls)

    @property
    def mid_strike(self) -> bool:
        return bool(self.strike) and isinstance(self.strike[-1], Rolled)


class Walkthrough:
    def __init__(self, matchup: Matchup, dice: Dice, choices: Dice) -> None:
        self.matchup = matchup
        self.limb: Limb | None = None  # For the next strike; None leaves it to the AI.
        self.guard: Limb | None = None
        self.beats: list[Beat] = []
        self._dice, self._choices = dice, choices
        self._drawn: dict[int, tuple[Limb, Limb]] = {}
        self.position: Position | None = None  # None before the opening.

    @property
    def over(self) -> bool:
        return self.position is not None and self.position.winner is not None

    @property
    def coming_choices(self) -> tuple[Limb, Limb | None]:
        """The AI's are drawn once, so that what the lab announces is what then happens."""
        assert self.position
        by, matchup = self.position.attacker, self.matchup
        if len(self.beats) not in self._drawn:
            shares = matchup.strike_share(by, Limb.FIST), matchup.guard_share(by.other, Limb.FIST)
            self._drawn[len(self.beats)] = draw_limb(shares[0], self._choices), draw_limb(shares[1], self._choices)
        limb, guard = self._drawn[len(self.beats)]
        return self.limb or limb, (self.guard or guard) if matchup.guarded else None

    @property
    def coming_roll(self) -> tuple[int, Check] | None:
        """Which of a strike's three rolls is next, and what it needs; None if the next step is not one."""
        prompt = self._coming_prompt()
        if self.position is None or prompt is None or prompt.check is None:
            return None
        return self.position.rolls_made if self.position.mid_strike else 0, prompt.check

    @property
    def coming_dice(self) -> int:
        return prompt.dice if (prompt := self._coming_prompt()) else 0

    def step(self, face: int | None = None) -> None:
        """With no `face`, the dice are fair. With one, every die of the roll shows it."""
        faces = tuple(face or self._dice.roll(SIDES) for _ in range(self.coming_dice))
        self.beats.append(Beat(faces, bool(face and faces), self._coming_keys()))
        self._replay()

    def step_back(self) -> None:
        self._drawn.pop(len(self.beats), None)
        self.beats.pop()
        self._replay()

    def _coming_keys(self) -> tuple[str, ...]:
        if self.position is None or self.position.mid_strike or self.over:
            return ()
        return tuple(choice for choice in self.coming_choices if choice)

    def _coming_prompt(self) -> BoutPrompt | None:
        return next(iter(self._bout(self._coming_keys()).prompts.values()), None)

    def _bout(self, more: tuple[str, ...] = ()) -> Bout:
        """With no dice of its own, it stops before every roll."""
        bout = Bout(self.matchup, None)
        restore(bout, dict.fromkeys(Side, PersonSeat()), chain(*(beat.keys for beat in self.beats), more))
        return bout

    def _replay(self) -> None:
        bout = self._bout()
        starts = [at for at, event in enumerate(bout.events) if isinstance(event, StrikeBegan)] or [len(bout.events)]
        before, strike = bout.events[: starts[-1]], bout.events[starts[-1] :]
        self.position = Position(before, strike, bout.attacker, bout.winner) if self.beats else None
