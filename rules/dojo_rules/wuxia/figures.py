"""The figures that the library offers without a fight. Unlike the engine's own, they check what they are given."""

from collections.abc import Iterable
from fractions import Fraction

from dojo_rules.wuxia import limits, odds, sets


def score(faces: Iterable[int]) -> int:
    """Of the best set among faces from 0 to 9."""
    return sets.score(sets.checked(faces))


def hit_chance(attack_dice: int, defence_dice: int, modifier: int = 0) -> Fraction:
    """With empty Rivers. The modifier is added to the attack."""
    limits.within(1, limits.POOL, attack_dice=attack_dice, defence_dice=defence_dice)
    return odds.hit_chance(attack_dice, defence_dice, modifier)
