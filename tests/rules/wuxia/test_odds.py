"""Exact odds, against icepool and against known figures."""

from fractions import Fraction
from math import comb

import pytest
from icepool import Die

from dojo_rules.wuxia import hit_chance
from dojo_rules.wuxia.odds import beats, spread
from tests.rules.wuxia.staging import CUT, actions, man, play


def oracle(pool, river):
    def best(faces):
        return max(10 * (faces + river).count(face) + face for face in faces + river)

    return Die(range(10)).pool(pool).expand().map(best, star=False)


@pytest.mark.parametrize(("attack", "defence"), [((5, ()), (5, ())), ((1, (7, 7)), (4, (0,))), ((6, (2, 9)), (2, ()))])
def test_odds_match_icepool(attack, defence):
    margin = oracle(*attack) - oracle(*defence)
    for modifier in (-15, 0, 5, 10):
        assert beats(spread(*attack), spread(*defence), modifier) == (margin + modifier >= 0).probability(True)


def test_known_figures():
    assert [float(spread(5, ()).reaches(score)) for score in (20, 30, 40)] == [0.6976, 0.0856, 0.0046]
    assert [round(float(hit_chance(5, 5, bonus)), 4) for bonus in (0, 5, 10)] == [0.5353, 0.776, 0.9326]
    assert [spread(dice, ()).mean_up_to(99) for dice in (1, 2)] == [14.5, 17.15]


def test_a_large_pool():
    # More than half of the dice can match on only one face at a time, which makes the count a plain sum.
    ways = 10 * sum(comb(60, count) * 9 ** (60 - count) for count in range(31, 61))
    assert spread(60, ()).reaches(310) == Fraction(ways, 10**60)


def test_prompts_show_the_true_odds():
    assert actions(play(""))[CUT].chance == Fraction(55, 100)
    offered = actions(play(f"{CUT} 5", b=man(dodge=1)))
    assert (offered["block:long-sword"].chance, offered["dodge"].chance) == (Fraction(4, 10), Fraction(4, 100))
