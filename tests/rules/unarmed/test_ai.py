from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dojo_rules import Bout, Limb, Matchup, Monk, Result, SeededDice, Side, StrikeEnded
from dojo_rules.seats import steps
from dojo_rules.unarmed.ai import Difficulty, ai_seat
from dojo_rules.unarmed.bout import draw_limb
from tests.strategies import matchups

A, B = Side
FIST, KICK = Limb
PAIR = Matchup(Monk(4, 2, 1, 5, 4, 3), Monk(3, 4, 4, 3, 2, 3), ["guard"])
MIRROR = Matchup(Monk(3, 3, 3, 3, 3, 4), Monk(3, 3, 3, 3, 3, 4), ["guard"])


def exchanges(mind, matchup, by, player, count):
    """The mind is side b. `player` chooses from the list of (his limb, the mind's choice) so far."""
    history = []
    for _ in range(count):
        choice = (mind.choose_limb if by is B else mind.choose_guard)(matchup, B)
        his = player(history)
        limb, guard = (choice.limb, his) if by is B else (his, choice.limb)
        mind.observe(matchup, B, StrikeEnded(by, limb, (), Result.PARRIED if limb is guard else Result.MISSED, guard))
        history.append((his, choice))
    return history


def master():
    return ai_seat("hard", SeededDice(0, "mind"))


@given(matchups, st.sampled_from(Difficulty), st.sampled_from(Side))
def test_without_guard_every_mind_takes_the_best_limb(matchup, difficulty, side):
    assert ai_seat(difficulty, SeededDice(0)).choose_limb(matchup, side).limb is matchup.best_limb(side)


@pytest.mark.parametrize("by", Side)
def test_the_master_keeps_to_the_mix_against_a_player_who_does(by):
    dice = SeededDice(1)
    his, mine = (PAIR.strike_share, PAIR.guard_share) if by is A else (PAIR.guard_share, PAIR.strike_share)
    history = exchanges(master(), PAIR, by, lambda _: draw_limb(his(A, FIST), dice), 3000)
    mixed = [choice.limb for _, choice in history if choice.reason.startswith("mixes")]
    assert len(mixed) > 2850
    assert mixed.count(FIST) / len(mixed) == pytest.approx(mine(B, FIST), abs=0.03)


@pytest.mark.parametrize("by", Side)
@pytest.mark.parametrize(
    ("player", "tell"),
    [
        (lambda past: KICK, "favourite"),
        (lambda past: KICK if len(past) % 2 else FIST, "rhythm"),
        (lambda past: past[-1][1].limb if past else FIST, ""),
    ],
)
def test_the_master_punishes_a_habit(by, player, tell):
    for his, choice in exchanges(master(), MIRROR, by, player, 30)[14:]:
        assert (choice.limb is his) == (by is A)
        assert choice.reason.startswith("reads") and tell in choice.reason


def test_the_master_goes_back_to_the_mix_when_the_habit_ends():
    mind = master()
    assert exchanges(mind, MIRROR, A, lambda _: KICK, 40)[-1][1].reason.startswith("reads")
    exchanges(mind, MIRROR, A, lambda past: FIST if len(past) % 3 < 2 else KICK, 4)
    assert mind.choose_guard(MIRROR, B).reason.startswith("mixes")


@pytest.mark.parametrize(("difficulty", "share"), [("easy", 0.9), ("normal", 0.5)])
def test_an_easier_mind_has_one_habit_of_three(difficulty, share):
    habits = set()
    for seed in range(12):
        history = exchanges(ai_seat(difficulty, SeededDice(seed)), MIRROR, B, lambda _: KICK, 300)
        habit, count = Counter(c.reason for _, c in history if not c.reason.startswith("mixes")).most_common(1)[0]
        assert count / 300 == pytest.approx(share, abs=0.1)
        habits.add(habit)
    assert len(habits) == 3


def test_habits_can_be_learned():
    def wins_of_the_master(difficulty):
        wins = 0
        for seed in range(60):
            dice = SeededDice(seed)
            minds = {A: ai_seat("hard", SeededDice(seed, "a")), B: ai_seat(difficulty, SeededDice(seed, "b"))}
            for _ in range(5):
                bout = Bout(MIRROR, dice)
                list(steps(bout, minds))
                wins += bout.winner is A
        return wins

    assert wins_of_the_master("easy") > 185 and 120 < wins_of_the_master("hard") < 180
