from collections import Counter

import pytest

from dojo_rules import DiceError, ForcedDice, SeededDice
from dojo_rules.dice import shuffled


def faces(dice, count):
    return [dice.roll(6) for _ in range(count)]


def chi_square(counts):
    expected = counts.total() / len(counts)
    return sum((count - expected) ** 2 / expected for count in counts.values())


def test_a_seed_keeps_its_dice():
    assert faces(SeededDice(7), 12) == [4, 6, 1, 2, 3, 4, 3, 1, 4, 4, 1, 2]


def test_seeds_and_streams_differ():
    sources = [SeededDice(1), SeededDice(-1), SeededDice(2), SeededDice(1, "draw")]
    assert len({tuple(faces(dice, 20)) for dice in sources}) == 4


def test_successive_pairs_are_uniform():
    dice = SeededDice(3)
    pairs = Counter(tuple(faces(dice, 2)) for _ in range(36_000))
    assert {face for pair in pairs for face in pair} == set(range(1, 7)) and len(pairs) == 36
    assert chi_square(pairs) < 66.6  # Fair dice exceed this one time in a thousand.


def test_a_draw_makes_every_order_equally_likely():
    dice = SeededDice(3)
    orders = Counter("".join(shuffled("abc", dice)) for _ in range(6000))
    assert len(orders) == 6 and chi_square(orders) < 20.5


@pytest.mark.parametrize(("given", "message"), [([3], "too few dice: 1 given"), ([3, 7], "die 2 is 7"), ([0], "is 0")])
def test_forced_dice_refuse_what_no_die_can_do(given, message):
    with pytest.raises(DiceError, match=message):
        faces(ForcedDice(given), 2)
