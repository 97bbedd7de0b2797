"""Exact chances for pools of d10. A River counts as unleashed whenever that raises the score."""

from dataclasses import dataclass
from fractions import Fraction
from math import comb

from dojo_rules.solutions import remembered
from dojo_rules.wuxia.sets import MARGIN_PER_DIE, SIDES, Faces


@dataclass(frozen=True, eq=False)
class Spread:
    """How the scores of a roll fall, counted in equally likely outcomes."""

    outcomes: int
    scores: tuple[tuple[int, int], ...]  # Each possible score, rising, with its outcomes.
    _at_most: tuple[int, ...]

    def at_most(self, score: int) -> int:
        if score < 0:
            return 0
        return self._at_most[score] if score < len(self._at_most) else self.outcomes

    def reaches(self, score: int) -> Fraction:
        return Fraction(self.outcomes - self.at_most(score - 1), self.outcomes)

    def mean_up_to(self, limit: int) -> float:
        """The mean score, when anything over `limit` counts as `limit`."""
        return sum(min(score, limit) * ways for score, ways in self.scores) / self.outcomes


@remembered(4096)
def certain(score: int) -> Spread:
    """A roll that has been made."""
    return Spread(1, ((score, 1),), (0,) * score)


@remembered(4096)
def spread(pool: int, river: Faces) -> Spread:
    outcomes, banked = SIDES**pool, [river.count(face) for face in range(SIDES)]
    at_most, scores = [0] * SIDES, []
    while at_most[-1] < outcomes:
        # To score no more than this, faces up to `top` may show `count` times, and higher faces once less.
        count, top = divmod(len(at_most), SIDES)
        limits = sorted([count - (face > top) - banked[face] for face in range(SIDES)])
        ways = 0 if limits[0] < 0 else _ways(pool, tuple(limits), pool)
        if ways > at_most[-1]:
            scores.append((len(at_most), ways - at_most[-1]))
        at_most.append(ways)
    return Spread(outcomes, tuple(scores), tuple(at_most))


def beats(attack: Spread, defence: Spread, modifier: int, floor: int = 0) -> Fraction:
    """The chance that attack + modifier meets the defence, with an attack score of at least `floor`."""
    return Fraction(_beating(attack, defence, modifier, floor), attack.outcomes * defence.outcomes)


def hit_chance(attack_dice: int, defence_dice: int, modifier: int = 0) -> Fraction:
    """With empty Rivers."""
    return beats(spread(attack_dice, ()), spread(defence_dice, ()), modifier)


@remembered(4096)
def mean_damage(attack: Spread, defence: Spread, modifier: int, bonus: int) -> float:
    """Damage per attack, misses included, before Aura. `bonus` is weapon + kung fu + armour."""
    outcomes = attack.outcomes * defence.outcomes
    mean, dice = 0.0, 0
    # A die adds its share whenever the margin earns it. Margins rarer than one in a thousand are left out.
    while (chance := _beating(attack, defence, modifier - dice * MARGIN_PER_DIE, 0) / outcomes) > 0.001:
        mean += chance * (_mean_blow(dice + 1, bonus) - _mean_blow(dice, bonus))
        dice += 1
    return mean


@remembered(4096)
def _mean_blow(dice: int, bonus: int) -> float:
    if dice == 0:
        return 0.0
    roll = spread(dice, ())
    return sum(max(0, score + bonus) * ways for score, ways in roll.scores) / roll.outcomes


@remembered(4096)
def _beating(attack: Spread, defence: Spread, modifier: int, floor: int) -> int:
    return sum([ways * defence.at_most(score + modifier) for score, ways in attack.scores if score >= floor])


@remembered(16384)
def _ways(dice: int, limits: tuple[int, ...], pool: int) -> int:
    """The rolls of `dice` of the pool, with one face for each of the rising `limits`, that show no face too often."""
    alike = limits.count(limits[0])
    first, rest = _capped(alike, limits[0], pool), limits[alike:]
    if not rest:
        return first[dice]
    shares = range(max(0, dice - sum(rest)), min(dice, alike * limits[0]) + 1)
    return sum(_choose(dice)[share] * first[share] * _ways(dice - share, rest, pool) for share in shares)


@remembered(512)
def _capped(faces: int, limit: int, pool: int) -> tuple[int, ...]:
    """For 0 to `pool` dice with this many faces, the rolls that show no face more than `limit` times."""
    if faces == 0:
        return (1,) + (0,) * pool
    fewer, ways = _capped(faces - 1, limit, pool), [1]
    for dice in range(pool):
        # The next die may show any face, unless the dice so far have that face at its limit.
        full = _choose(dice)[limit] * fewer[dice - limit] if dice >= limit else 0
        ways.append(faces * (ways[dice] - full))
    return tuple(ways)


@remembered(4096)
def _choose(dice: int) -> tuple[int, ...]:
    return tuple(comb(dice, count) for count in range(dice + 1))
