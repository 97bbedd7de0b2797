"""The AI of the Arcade style: a habit that can be read, expected value otherwise, and on hard a reader of its own."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from dojo_rules.dice import Dice, happens
from dojo_rules.seats import Seat
from dojo_rules.unarmed.best_play import best_answer, breath_values, fist_share, options_of
from dojo_rules.unarmed.chi import ART_COST, BREATHE, MOST_CHI, PASS
from dojo_rules.unarmed.events import Event, StrikeBegan
from dojo_rules.unarmed.habit_reading import HabitReader, LastChoices
from dojo_rules.unarmed.habits import ChiHabit, habit_of
from dojo_rules.unarmed.monk import Limb
from dojo_rules.unarmed.prompts import BoutPrompt, Question

_CONVINCED = 0.6  # The belief in a habit at which it leaves the mix to punish it.
# The least chi at which each habit takes a second breath, and uses the art.
_SPENDS_AT = {
    ChiHabit.EAGER: (1, ART_COST),
    ChiHabit.SAVES_FOR_ART: (MOST_CHI + 1, ART_COST),
    ChiHabit.HOARDS: (MOST_CHI, MOST_CHI),
    ChiHabit.KEEPS_ONE: (2, ART_COST + 1),
}
_RUINOUS = 0.04  # No habit makes him throw away more of the bout than this with his chi.


class ArcadeSeat(Seat[BoutPrompt]):
    """Follows the habit of whichever monk it plays with chance `strength`. With a `reader`, it punishes habits."""

    def __init__(self, choices: Dice, strength: Fraction, reader: HabitReader | None = None) -> None:
        self._choices, self._strength, self._reader = choices, strength, reader
        self._last = LastChoices()
        self._asked: BoutPrompt | None = None

    def answer(self, prompt: BoutPrompt) -> str:
        self._asked = prompt
        by_habit = happens(self._strength, self._choices)
        key, self.reason = self._punish(prompt) or (by_habit and self._follow_habit(prompt)) or self._best(prompt)
        return key

    def watch(self, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, StrikeBegan) and (asked := self._asked):
                self._last.note(event, event.by is asked.side)
                if self._reader:
                    self._reader.watch(asked.matchup, asked.side.other, event)

    def _punish(self, prompt: BoutPrompt) -> tuple[str, str] | None:
        if self._reader is None or prompt.question is Question.BREATH:
            return None
        forecast = self._reader.forecast(rival_prompt(prompt))
        if forecast.belief < _CONVINCED:
            return None
        limb = Limb.FIST if forecast.fist > 0.5 else Limb.KICK
        expected = f"the {limb} guard" if prompt.question is Question.STRIKE else f"the {limb}"
        return best_reply(prompt, forecast.fist), f"has read a pattern, and expects {expected}"

    def _follow_habit(self, prompt: BoutPrompt) -> tuple[str, str] | None:
        assert prompt.state
        monk, chi = prompt.matchup.monk(prompt.side), prompt.state.chi(prompt.side)
        habit = habit_of(monk)
        breathes_at, art_at = _SPENDS_AT[habit.chi]
        if prompt.question is Question.BREATH:
            key, values = BREATHE if chi >= breathes_at else PASS, breath_values(prompt)
            reason = "takes a second breath out of habit" if key == BREATHE else "saves the chi out of habit"
            return (key, reason) if max(values.values()) - values[key] < _RUINOUS else None
        if prompt.question is Question.STRIKE and (options := options_of(prompt)).arts:
            art = max(options.arts, key=options.arts.__getitem__)
            gain = options.arts[art] - options.plain
            if chi >= art_at and gain > -_RUINOUS:
                return art, "uses the art out of habit"
            if gain > _RUINOUS:
                return None
        limb = self._last.expected(prompt)[habit.strike if prompt.question is Question.STRIKE else habit.guard]
        return (limb.value, f"{prompt.question}s by habit") if limb else None

    def _best(self, prompt: BoutPrompt) -> tuple[str, str]:
        key = best_answer(prompt, self._choices)
        if prompt.question is Question.BREATH:
            values = breath_values(prompt)
            deed = "takes a second breath" if key == BREATHE else "saves the chi"
            return key, f"{deed}: {_compared(*sorted(values.values())[::-1])}"
        options = options_of(prompt)
        if key in options.arts:
            return key, f"prefers the art: {_compared(options.arts[key], options.plain)}"
        share = fist_share(prompt) if key == Limb.FIST else 1 - fist_share(prompt)
        return key, f"mixes it up: {key} {min(max(round(100 * share), 1), 99)}% of the time"


def rival_prompt(prompt: BoutPrompt) -> BoutPrompt:
    """What the other side is asked at the same moment."""
    question = Question.GUARD if prompt.question is Question.STRIKE else Question.STRIKE
    return replace(prompt, question=question, side=prompt.side.other, keys=())


def best_reply(prompt: BoutPrompt, fist: float) -> str:
    """The strike or guard of highest expected value, if the opponent chooses the fist with chance `fist`."""
    options, chances = options_of(prompt), {Limb.FIST: fist, Limb.KICK: 1 - fist}
    gains = {limb: options.unguarded[limb] - options.parried for limb in Limb}
    if prompt.question is Question.GUARD:
        return max(Limb, key=lambda limb: chances[limb] * gains[limb]).value
    values = {limb.value: options.parried + (1 - chances[limb]) * gains[limb] for limb in Limb} | options.arts
    return max(values, key=values.__getitem__)


def _compared(better: float, worse: float) -> str:
    decimals = int(round(100 * better) == round(100 * worse))
    return f"{better:.{decimals}%} to win, against {worse:.{decimals}%}"
