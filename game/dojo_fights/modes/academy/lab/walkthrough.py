"""A real bout taken one roll at a time, forwards and back, with any die set by hand."""

from dataclasses import dataclass
from itertools import chain

from dojo_rules import Bout, Check, Dice, Event, ForcedDice, Limb, Matchup, Rolled, Side
from dojo_rules.unarmed.bout import draw_limb
from dojo_rules.unarmed.checks import SIDES, UNGUARDED_DICE

# The engine resolves a strike whole. Rolls that have not been stepped to get these faces, and are never shown.
_PLACEHOLDERS = (1,) * (2 * UNGUARDED_DICE + 1)


@dataclass(frozen=True)
class Beat:
    """One step: the opening, a roll, or a parry. The first of a strike also carries its choices."""

    faces: tuple[int, ...]
    staged: bool = False
    choices: tuple[Limb, Limb | None] | None = None


@dataclass(frozen=True)
class Position:
    """`strike` is the latest, of which `rolls_made` have been stepped through."""

    before: list[Event]
    strike: list[Event]
    rolls_made: int
    attacker: Side  # Of the next step.
    winner: Side | None

    @property
    def rolls(self) -> list[Rolled]:
        return [event for event in self.strike if isinstance(event, Rolled)]

    @property
    def mid_strike(self) -> bool:
        return self.rolls_made < len(self.rolls)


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
        if self.position is None or self.over:
            return None
        if self.position.mid_strike:
            return self.position.rolls_made, self.position.rolls[self.position.rolls_made].check
        limb, guard = self.coming_choices
        return None if limb is guard else (0, self.matchup.strike(self.position.attacker, limb).hit)

    @property
    def coming_dice(self) -> int:
        if self.position is None:
            return int(self.matchup.first is None)
        return roll[1].dice if (roll := self.coming_roll) else 0

    def step(self, face: int | None = None) -> None:
        """With no `face`, the dice are fair. With one, every die of the roll shows it."""
        faces = tuple(face or self._dice.roll(SIDES) for _ in range(self.coming_dice))
        begins = self.position is not None and not self.position.mid_strike
        self.beats.append(Beat(faces, bool(face and faces), self.coming_choices if begins else None))
        self._replay()

    def step_back(self) -> None:
        self._drawn.pop(len(self.beats), None)
        self.beats.pop()
        self._replay()

    def _replay(self) -> None:
        if not self.beats:
            self.position = None
            return
        bout = Bout(self.matchup, ForcedDice(chain(*(beat.faces for beat in self.beats), _PLACEHOLDERS)))
        strike: list[Event] = []
        by, made = bout.attacker, 0
        for beat in self.beats[1:]:
            if beat.choices:
                by, made = bout.attacker, 0
                strike = bout.strike(*beat.choices)
            made += bool(beat.faces)
        before = bout.events[: len(bout.events) - len(strike)]
        whole = Position(before, strike, made, bout.attacker, bout.winner)
        self.position = Position(before, strike, made, by, None) if whole.mid_strike else whole
