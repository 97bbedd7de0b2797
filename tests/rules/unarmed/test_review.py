"""Choices against luck, held against separately worked values and against really fighting again."""

from fractions import Fraction as F
from itertools import cycle

import pytest

from dojo_rules import Bout, ForcedDice, Limb, Matchup, Monk, RulesError, SeededDice, Side, StrikeBegan
from dojo_rules.dice import one_of
from dojo_rules.unarmed.match import Match
from dojo_rules.unarmed.review import Luck, Review

A, B, FIST, KICK = Side.A, Side.B, Limb.FIST, Limb.KICK
MISS, KO = [1], [6, 6, 1]

# Side a is faster. His kick knocks out 10/27 and his fist 1/54; side b's fist 10/27 and his kick 1/27.
# With best play a wins 27/44 when he is to strike, and 17/44 when b is.
KICKER, PUNCHER = Monk(4, 2, 1, 5, 4, 3), Monk(3, 4, 4, 3, 2, 3)
EQUALLY_FAST = Monk(4, 4, 4, 3, 1, 3)  # Against the kicker, the same fist as the puncher's.


def fought(dice, *choices, b=PUNCHER, rules=(), survivor=None):
    bout = Bout(Matchup(KICKER, b, rules, survivor), ForcedDice(dice))
    for choice in choices:
        bout.strike(*choice if isinstance(choice, tuple) else (choice,))
    return bout


def test_best_choices_give_the_odds_of_the_match_whatever_the_dice_did():
    review = Review([fought(MISS * 3 + KO, KICK, FIST, KICK, FIST)])
    assert review.choices(A) == review.best_play(A) == F(27, 44)
    assert [moment.after for moment in review.moments] == [F(27, 44), F(17, 44), F(27, 44), F(17, 44), 0]
    assert (review.winner, review.luck, review.slips(A), review.slips(B)) == (B, Luck.UPSET, [], [])


def test_a_worse_limb_costs_what_it_gave_up():
    review = Review([fought(MISS + KO, FIST, FIST)])
    assert review.choices(A) == F(1, 54) + F(53, 54) * F(17, 44) == F(35, 88)
    (moment,) = review.slips(A)
    assert (moment.bout, moment.strike, moment.chosen, moment.slip.cost) == (1, 1, F(35, 88), F(19, 88))
    assert review.luck is Luck.NARROW


def test_a_worse_limb_that_wins_is_still_costly():
    review = Review([fought(KO, FIST)])
    assert (review.choices(A), len(review.slips(A)), review.luck) == (F(35, 88), 1, Luck.UPSET)


def test_a_late_slip_counts_as_often_as_the_bout_would_get_there():
    review = Review([fought(MISS * 3 + KO, KICK, FIST, FIST, FIST)])
    assert review.choices(A) == F(27, 44) - F(17, 27) ** 2 * F(19, 88)
    assert review.slips(A)[0].slip.cost == F(19, 88)


def test_between_two_players_both_sides_choices_count():
    review = Review([fought(MISS + KO, FIST, KICK)])
    assert review.choices(A) == F(1, 54) + F(53, 54) * F(26, 27) * F(27, 44)
    assert review.choices(B) == 1 - review.choices(A)
    assert review.slips(B)[0].slip.cost == F(26, 27) * F(27, 44) - F(17, 44)


def test_the_die_for_the_first_strike_is_luck():
    won_the_toss = Review([fought([1, *KO], FIST, b=EQUALLY_FAST)])
    assert won_the_toss.choices(A) == (F(35, 88) + F(17, 27) * F(35, 88)) / 2
    assert (won_the_toss.moments[0].chosen, won_the_toss.moments[0].after) == (F(1, 2), F(27, 44))
    assert Review([fought(KO, FIST, b=EQUALLY_FAST, survivor=B)]).choices(A) == F(17, 44)


def test_a_match_weighs_each_bout_and_gives_best_play_to_one_not_fought():
    review = Review([fought(KO, FIST), fought(KO, KICK)], wins_needed=2)
    first, p = F(35, 88), F(27, 44)
    assert review.best_play(A) == p * p * (3 - 2 * p)
    assert review.choices(A) == first * (1 - (1 - p) ** 2) + (1 - first) * p * p
    assert review.slips(A)[0].slip.cost == F(19, 88) * 2 * p * (1 - p)  # The bout matters if the others are shared.
    assert [moment.after for moment in review.moments] == [review.best_play(A), *[1 - (1 - p) ** 2] * 2, 1]


def test_under_guard_the_guesses_count_and_the_wrong_one_is_costly():
    # The best of three dice reaches 2 in 215 of 216 ways, 3 in 208, 5 in 152 and 6 in 91.
    strong, a_fist, b_kick = (F(hit * wound, 216**2) * F(2, 3) for hit, wound in ((215, 208), (91, 91), (91, 152)))
    p, q = strong * a_fist / (strong + a_fist), strong * b_kick / (strong + b_kick)
    a_to_strike = p / (p + q - p * q)
    review = Review([fought([6] * 6 + [1], (KICK, KICK), (FIST, KICK), rules=["guard"])])
    assert review.best_play(A) == a_to_strike
    assert review.choices(A) == (1 - strong) * a_to_strike
    parried, struck = (moment.slip.cost for moment in review.slips(A))
    assert parried == a_fist * (1 - (1 - q) * a_to_strike)
    assert struck == strong * a_to_strike
    assert (review.slips(B), review.luck) == ([], Luck.EXPECTED)


def fight_again(match, dice, choices):
    """With the same choices for as long as they last, and then the AI's."""
    winners = []
    while max(map(winners.count, Side)) < 2:
        old = match.bouts[len(winners)].events if len(winners) < len(match.bouts) else []
        plans = {side: [began for began in old if isinstance(began, StrikeBegan) and began.by is side] for side in Side}
        bout = Bout(match.matchup, dice)
        while bout.winner is None and (plans[A] or plans[B]):
            by = bout.attacker
            began = plans[by].pop(0) if plans[by] else best_strike(match.matchup, by, choices)
            bout.strike(began.limb, began.guard)
        winners.append(bout.play_out(choices))
    return winners[-1]


def best_strike(matchup, by, choices):
    def draw(fist_share):
        return FIST if choices.roll(fist_share.denominator) <= fist_share.numerator else KICK

    guard = draw(matchup.guard_share(by.other, FIST)) if matchup.guarded else None
    return StrikeBegan(by, draw(matchup.strike_share(by, FIST)), guard)


@pytest.mark.parametrize("rules", [(), ("guard",)])
def test_the_figure_is_how_often_the_same_choices_win_with_fresh_dice(rules):
    dice, choices, habit = SeededDice(4), SeededDice(4, "choices"), cycle([FIST, FIST, KICK])
    match = Match(Matchup(KICKER, EQUALLY_FAST, rules), dice, 3)
    while match.winner is None:
        by = match.bout.attacker
        match.answer(by, next(habit) if by is A else FIST)
        if rules:
            match.answer(by.other, one_of(list(Limb), choices))
    review = Review(match.bouts, 2)
    share = sum(fight_again(match, dice, choices) is A for _ in range(1500)) / 1500
    assert abs(share - review.choices(A)) < 0.04 < abs(review.best_play(A) - review.choices(A)) / 2


def test_an_unfinished_match_has_no_review():
    for bouts, needed in (([], 1), ([fought(MISS, KICK)], 1), ([fought(KO, KICK)], 2)):
        with pytest.raises(RulesError, match="finished"):
            Review(bouts, needed)
