"""How well chi was spent. Unlike a wrong guess, each of these could have been known to be wrong beforehand."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from fractions import Fraction
from itertools import pairwise

from dojo_rules.unarmed.best_play import breath_values
from dojo_rules.unarmed.chi import BREATHE, PASS, art_keys
from dojo_rules.unarmed.chi_odds import as_fraction
from dojo_rules.unarmed.events import (
    ChiChanged,
    ChiReason,
    Event,
    HitRolled,
    Rolled,
    StrikeBegan,
    StrikeEnded,
    WoundRolled,
)
from dojo_rules.unarmed.matchup import Matchup
from dojo_rules.unarmed.prompts import BoutPrompt, Question

_NEGLIGIBLE = 0.002  # Of the chance to win the bout.


class Waste(Enum):
    EARLY_ART = auto()  # A plain strike was worth more.
    WRONG_ART = auto()  # The art with the other limb was worth more.
    MISSED_ART = auto()
    POOR_BREATH = auto()  # The chi was worth more kept.
    MISSED_BREATH = auto()


def whole_strikes(events: Sequence[Event]) -> Iterator[Sequence[Event]]:
    """Each strike that has ended, from its `StrikeBegan` to its `StrikeEnded`."""
    start = 0
    for place, event in enumerate(events):
        if isinstance(event, StrikeBegan):
            start = place
        elif isinstance(event, StrikeEnded):
            yield events[start : place + 1]


def breaths_offered(strike: Sequence[Event]) -> Iterator[tuple[Rolled, bool]]:
    """Each failed roll that the attacker could have repeated, and whether he did."""
    for roll, following in pairwise(strike):
        if not isinstance(roll, HitRolled | WoundRolled) or roll.passed or roll.again:
            continue
        if roll.state and roll.state.chi(roll.by):
            yield roll, isinstance(following, ChiChanged) and following.why is ChiReason.BREATH


def wasted_chi(matchup: Matchup, strike: Sequence[Event]) -> list[tuple[Waste, Fraction]]:
    """The attacker's mistakes with chi in one strike, each with what it took from his chance of the bout."""
    began = strike[0]
    if not isinstance(began, StrikeBegan) or began.state is None or not matchup.has_chi:
        return []
    matchup = matchup.during(began)
    options = matchup.chi_odds.options(began.by, began.state)
    best_art = max(options.arts.values(), default=0)
    if began.art:
        key = next(key for key, limb in art_keys(matchup.art(began.by)).items() if limb is began.limb)
        kind = Waste.WRONG_ART if best_art > options.plain else Waste.EARLY_ART
        costs = [(kind, max(best_art, options.plain) - options.arts[key])]
    else:
        costs = [(Waste.MISSED_ART, best_art - options.plain)]
    for roll, taken in breaths_offered(strike):
        values = breath_values(BoutPrompt(Question.BREATH, roll.by, matchup, state=roll.state, failed=roll))
        gain = values[BREATHE] - values[PASS]
        costs.append((Waste.POOR_BREATH, -gain) if taken else (Waste.MISSED_BREATH, gain))
    return [(kind, as_fraction(cost)) for kind, cost in costs if cost > _NEGLIGIBLE]
