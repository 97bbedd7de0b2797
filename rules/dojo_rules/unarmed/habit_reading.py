"""What a habit would choose next, and which habit explains the choices that have been seen."""

from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from dojo_rules.side import Side
from dojo_rules.unarmed.best_play import fist_share
from dojo_rules.unarmed.events import StrikeBegan
from dojo_rules.unarmed.habits import LimbHabit
from dojo_rules.unarmed.matchup import Matchup
from dojo_rules.unarmed.monk import Limb
from dojo_rules.unarmed.prompts import BoutPrompt, Question

_STRENGTHS = (0.5, 0.85)  # How often a habit may be followed.


@dataclass
class LastChoices:
    """One monk's view of the latest strikes, which is all that a habit depends on."""

    struck: Limb | None = None
    rival_guarded: Limb | None = None
    guarded: Limb | None = None
    rival_struck: Limb | None = None

    def note(self, began: StrikeBegan, own: bool) -> None:
        limb = None if began.art else began.limb
        if own:
            self.struck, self.rival_guarded = limb or self.struck, began.guard
        else:
            self.rival_struck, self.guarded = limb or self.rival_struck, began.guard

    def expected(self, prompt: BoutPrompt) -> dict[LimbHabit, Limb | None]:
        """What each habit would answer; None where it has nothing to go on yet."""
        if prompt.question is Question.STRIKE:
            by, cues = prompt.side, (self.struck, self.rival_guarded, self.rival_struck)
        else:
            by, cues = prompt.side.other, (self.guarded, self.rival_struck, self.struck)
        pairs = ((limb, limb and limb.other) for limb in (prompt.matchup.best_limb(by), Limb.FIST, *cues))
        return dict(zip(LimbHabit, (limb for pair in pairs for limb in pair), strict=True))


class HabitForecast(NamedTuple):
    fist: float  # The chance that the next choice is the fist.
    habit: LimbHabit  # The likeliest.
    belief: float  # The probability that he has any habit at all.


class HabitReader:
    """Watches one opponent, and weighs every habit by Bayes' rule against the exact mix.

    `doubt` is the belief beforehand that he has no habit. After each choice, the share `forgetting` of what has been
    learned is let go, so that a habit that is dropped is not held against him for ever.
    """

    def __init__(self, doubt: float, forgetting: float = 0.0) -> None:
        self._last = LastChoices()
        self._forgetting = forgetting
        self._guesses = [*product(LimbHabit, _STRENGTHS), (LimbHabit.FIST, 0.0)]
        self._prior = [(1 - doubt) / (len(self._guesses) - 1)] * (len(self._guesses) - 1) + [doubt]
        self._weights = dict.fromkeys((Question.STRIKE, Question.GUARD), self._prior)

    def forecast(self, prompt: BoutPrompt) -> HabitForecast:
        """`prompt` is the opponent's."""
        weights = self._weights[prompt.question]
        fist = sum(weight * chance for weight, chance in zip(weights, self._fist_chances(prompt), strict=True))
        likeliest = max(range(len(weights) - 1), key=weights.__getitem__)
        return HabitForecast(fist, self._guesses[likeliest][0], 1 - weights[-1])

    def watch(self, matchup: Matchup, rival: Side, began: StrikeBegan) -> None:
        prompt = prompt_for(matchup, rival, began)
        if chosen := limb_chosen(rival, began):
            chances = (chance if chosen is Limb.FIST else 1 - chance for chance in self._fist_chances(prompt))
            weights = [weight * chance for weight, chance in zip(self._weights[prompt.question], chances, strict=True)]
            if total := sum(weights):
                pairs = zip(weights, self._prior, strict=True)
                kept = (1 - self._forgetting) / total
                self._weights[prompt.question] = [kept * weight + self._forgetting * prior for weight, prior in pairs]
        self._last.note(began, began.by is rival)

    def _fist_chances(self, prompt: BoutPrompt) -> list[float]:
        mix, expected = fist_share(prompt), self._last.expected(prompt)
        return [
            mix + strength * ((expected[habit] is Limb.FIST) - mix) if expected[habit] else mix
            for habit, strength in self._guesses
        ]


def prompt_for(matchup: Matchup, side: Side, began: StrikeBegan) -> BoutPrompt:
    """What `side` was asked before this strike."""
    question = Question.STRIKE if began.by is side else Question.GUARD
    return BoutPrompt(question, side, matchup.during(began), state=began.state)


def limb_chosen(side: Side, began: StrikeBegan) -> Limb | None:
    """What `side` struck with or guarded against; None for his art."""
    return began.guard if began.by is not side else None if began.art else began.limb
