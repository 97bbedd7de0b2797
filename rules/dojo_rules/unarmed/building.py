"""Monks built by the AI, from careless to unexploitable."""

from collections.abc import Collection, Sequence
from itertools import pairwise

from dojo_rules.dice import Dice, weighted
from dojo_rules.unarmed.advice import chances_against
from dojo_rules.unarmed.ai import Difficulty
from dojo_rules.unarmed.checks import HouseRule
from dojo_rules.unarmed.matchup import without_chi
from dojo_rules.unarmed.monk import Monk
from dojo_rules.unarmed.search import FREE_POINTS

Mix = Sequence[tuple[Monk, float]]  # Builds, and how often to field each.

# Sound builds of different kinds, even between fist and kick, against which a candidate is measured.
_SPARRING_PARTNERS = (
    Monk(3, 6, 3, 1, 1, 5),
    Monk(3, 1, 1, 6, 3, 5),
    Monk(4, 3, 7, 1, 1, 3),
    Monk(4, 1, 1, 3, 7, 3),
    Monk(6, 5, 0, 5, 0, 3),
    Monk(2, 4, 3, 4, 3, 3),
)
_CANDIDATES = {Difficulty.EASY: 1, Difficulty.NORMAL: 16}


def build_monk(difficulty: Difficulty, choices: Dice, mix: Mix, rules: Collection[HouseRule] = ()) -> Monk:
    """A nameless monk for a rival that is not known. The hardest AI draws from `mix`, the one solved for `rules`."""
    if Difficulty(difficulty) is Difficulty.HARD:
        return weighted(mix, choices)
    return sound_build(_CANDIDATES[difficulty], choices, rules)


def random_build(dice: Dice) -> Monk:
    """Any of the 42,504 builds, each as likely as the next."""
    # Five dividers among the points part them into six stats.
    places = list(range(FREE_POINTS + 5))
    dividers = sorted(places.pop(dice.roll(len(places)) - 1) for _ in range(5))
    return Monk(*(right - left - 1 for left, right in pairwise([-1, *dividers, FREE_POINTS + 5])))


def sound_build(candidates: int, dice: Dice, rules: Collection[HouseRule] = ()) -> Monk:
    """The best all-rounder among so many random builds. Plain `guard` stands in for `chi`, which is slow to solve."""
    builds = [random_build(dice) for _ in range(candidates)]
    return max(builds, key=lambda monk: sum(chances_against(monk, _SPARRING_PARTNERS, without_chi(rules))))
