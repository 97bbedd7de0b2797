from copy import deepcopy
from fractions import Fraction
from itertools import product
from math import sqrt

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dojo_rules import ForcedDice, Limb, Monk, RulesError, SeededDice, Side, meet_chance
from dojo_rules.unarmed.draft import Draft, deal
from dojo_rules.unarmed.meet import Meet
from dojo_rules.unarmed.secret_choice import solve_secret_choice
from tests.strategies import RULE_SETS, monks

A, B = Side
CIRCLE = [Monk(3, 6, 3, 1, 1, 5), Monk(4, 1, 1, 7, 3, 3), Monk(4, 1, 1, 3, 7, 3)]  # Each beats the next.
OTHERS = [Monk(4, 2, 1, 5, 4, 3), Monk(3, 4, 4, 3, 2, 3), Monk(0, 7, 2, 5, 0, 5)]


@given(st.integers(1, 5), st.integers(1, 5), st.data())
def test_neither_side_of_a_secret_choice_can_do_better(height, width, data):
    chances = [[Fraction(data.draw(st.integers(1, 5)), 6) for _ in range(width)] for _ in range(height)]
    value, rows, columns = solve_secret_choice(chances)
    assert sum(rows) == sum(columns) == 1 and min(*rows, *columns) >= 0
    assert max(sum(c * share for c, share in zip(row, columns, strict=True)) for row in chances) == value
    assert min(sum(row[j] * share for row, share in zip(chances, rows, strict=True)) for j in range(width)) == value
    assert solve_secret_choice([[float(c) for c in row] for row in chances])[0] == pytest.approx(value)


def test_a_lead_stays_secret_until_both_are_in():
    def seen(lead):
        meet = Meet(CIRCLE, OTHERS, ForcedDice([]))
        meet.send(A, lead)
        picks = [meet.pick(B, difficulty, SeededDice(0)) for difficulty in ("easy", "normal", "hard")]
        return meet.to_send, meet.in_ring(A), meet.bench(A), meet.chance(B), meet.options(B), picks

    assert seen(0) == seen(1) == seen(2)
    assert seen(0)[:3] == ([B], None, (0, 1, 2))


def test_the_winner_stays_and_the_loser_answers():
    meet = Meet(CIRCLE, CIRCLE, ForcedDice([6, 6, 1] * 3))
    meet.send(B, 0)
    meet.send(A, 1)
    meet.next_bout().bout.strike(Limb.KICK)
    assert (meet.to_send, meet.in_ring(A), meet.fallen(B), meet.bench(B)) == ([B], 1, [0], (1, 2))
    for answer in (2, 1):
        foreseen = meet.answering(B, answer)
        meet.send(B, answer)
        assert meet.matchup == foreseen and (foreseen.survivor, foreseen.first) == (A, A)
        meet.next_bout().bout.strike(Limb.KICK)
    assert (meet.winner, meet.to_send, meet.chance(A), meet.fallen(B)) == (A, [], 1, [0, 2, 1])
    with pytest.raises(RulesError, match="meet is over"):
        meet.next_bout()


def test_a_meet_refuses_moves_out_of_turn():
    meet = Meet(CIRCLE, OTHERS, SeededDice(0))
    with pytest.raises(RulesError, match="no monk 3"):
        meet.send(A, 3)
    meet.send(A, 0)
    with pytest.raises(RulesError, match="nobody to send"):
        meet.send(A, 1)
    with pytest.raises(RulesError, match="side b has yet"):
        meet.next_bout()
    with pytest.raises(RulesError, match="secret"):
        meet.answering(B, 0)
    meet.send(B, 0)
    meet.next_bout()
    with pytest.raises(RulesError, match="not over"):
        meet.next_bout()
    with pytest.raises(RulesError, match="not 0"):
        Meet([], OTHERS, SeededDice(0))


@settings(max_examples=40)
@given(st.lists(monks(), min_size=5, max_size=5), st.sampled_from(RULE_SETS))
def test_the_chance_is_that_of_the_best_order(five, rules):
    a, b = five[:3], five[3:]
    for i, j in product(range(3), range(2)):
        meet = Meet(a, b, SeededDice(0), rules)
        meet.send(A, i)
        meet.send(B, j)
        rest = a[:i] + a[i + 1 :]
        # With a choice of two, side a may look at who is in the ring: never worse than a fixed order.
        assert meet.chance(A) >= max(meet_chance([a[i], *o], [b[j], b[1 - j]], rules) for o in (rest, rest[::-1]))
    orders = [meet_chance(order, b[:1], rules) for order in (a[:2], a[1::-1])]
    assert Meet(a[:2], b[:1], SeededDice(0), rules).chance(A) == max(orders)
    assert Meet(a, b, SeededDice(0), rules).chance(A) == Meet(b, a, SeededDice(0), rules).chance(B)


@pytest.mark.parametrize("seed", range(6))
def test_the_hardest_ai_sends_the_monk_that_keeps_its_chance(seed):
    meet, choices = Meet(CIRCLE, OTHERS, SeededDice(seed)), SeededDice(seed, "choices")
    while meet.winner is None:
        for side in meet.to_send:
            pick, options = meet.pick(side, "hard", choices), meet.options(side)
            assert options[pick] == max(options.values()) == meet.chance(side)
            meet.send(side, pick)
            assert not meet.bouts or meet.chance(side) == options[pick]
        meet.next_bout().play_out()


def test_played_meets_agree_with_the_exact_chance():
    dice, choices, runs = SeededDice(1), SeededDice(1, "choices"), 400
    exact = Meet(CIRCLE, OTHERS, dice).chance(A)
    won = sum(Meet(CIRCLE, OTHERS, dice).play_out(choices) is A for _ in range(runs))
    assert abs(won - runs * exact) < 4 * sqrt(runs * exact * (1 - exact))


def test_a_seed_deals_the_same_eight_everywhere():
    pool = deal(SeededDice(7, "deal"))
    assert pool == deal(SeededDice(7, "deal")) != deal(SeededDice(8, "deal"))
    assert len(set(pool)) == 8 and str(pool[0]) == "2/10/5/1/0/1/1"


def test_the_draft_snakes():
    draft = Draft(deal(SeededDice(0)), first=B)
    with pytest.raises(RulesError, match="not over"):
        draft.meet(SeededDice(0))
    for monk in (7, 6, 5, 4, 3):
        draft.take(monk)
    with pytest.raises(RulesError, match="not on offer"):
        draft.take(7)
    draft.take(0)
    assert (draft.taken, draft.available, draft.to_take) == ({B: [7, 4, 3], A: [6, 5, 0]}, [1, 2], None)
    with pytest.raises(RulesError, match="draft is over"):
        draft.take(1)


def drafted(draft, a, b):
    draft, choices = deepcopy(draft), SeededDice(0)
    while draft.to_take:
        draft.take(draft.pick(a if draft.to_take is A else b, choices))
    return draft.meet(SeededDice(0)).chance(A)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_hardest_drafter_gets_at_least_what_it_foresaw(rules):
    draft = Draft(deal(SeededDice(3), rules), rules)
    foreseen = max(draft.options().values())
    assert drafted(draft, "hard", "hard") == pytest.approx(foreseen)
    assert drafted(draft, "easy", "hard") < foreseen < drafted(draft, "hard", "easy")
    assert drafted(draft, "normal", "hard") - 1e-9 < foreseen < drafted(draft, "hard", "normal") + 1e-9


def test_thinking_ahead_changes_no_choice():
    pool = deal(SeededDice(5))
    prepared = Draft(pool)
    assert len(list(prepared.think())) == 560  # Three of eight, then three of five.
    assert prepared.options() == Draft(pool).options()


def test_only_the_monk_who_holds_the_ring_is_paired_as_the_survivor():
    meet = Meet(CIRCLE, OTHERS, SeededDice(1))
    assert meet.pairing(1, 1).survivor is None
    meet.send(A, 1), meet.send(B, 1)
    winner = meet.next_bout().play_out()
    with_holder, without = ((1, 0), (0, 1)) if winner is A else ((0, 1), (1, 0))
    assert (meet.pairing(*with_holder).survivor, meet.pairing(*without).survivor) == (winner, None)


def test_a_meet_follows_a_bout_in_which_a_typed_roll_was_taken_back():
    meet = Meet([OTHERS[0]], [OTHERS[1]], None)
    for side in Side:
        meet.send(side, 0)
    match = meet.next_bout()
    for key in ("kick", "1"):
        match.answer(A, key)
    match.take_back_roll()
    for key in "661":
        match.answer(next(iter(match.prompts)), key)
    assert (match.winner, meet.winner) == (A, A)
