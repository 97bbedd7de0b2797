"""One test for each rule, with forced dice on both sides of every target."""

from itertools import product

import pytest

from dojo_rules import (
    Bout,
    FirstStrikerDecided,
    ForcedDice,
    IllegalMonk,
    KnockedOut,
    Matchup,
    Monk,
    Opening,
    RulesError,
    Side,
    StrikeEnded,
    meet_chance,
)
from dojo_rules.unarmed.admission import admit
from dojo_rules.unarmed.match import Match

A, B = Side


def monk(sp=0, fsk=0, fstr=0, ksk=0, kstr=0, t=0, ev=5):
    return Monk(sp, fsk, fstr, ksk, kstr, t, ev=ev)


def result(attacker, defender, dice, limb="fist", rules=()):
    """How the attacker's first strike ends. A faster defender first gets a miss of his own."""
    lead_in = [1] if defender.sp > attacker.sp else []
    bout = Bout(Matchup(attacker, defender, rules, survivor=A), ForcedDice([*lead_in, *dice]))
    if lead_in:
        bout.strike("fist")
    (ended,) = (event for event in bout.strike(limb) if isinstance(event, StrikeEnded))
    assert (ended.by, ended.rolls) == (A, tuple(dice))
    return ended.result


def hits_on(target, attacker, defender, **options):
    below, at = result(attacker, defender, [target - 1], **options), result(attacker, defender, [target, 1], **options)
    return (below, at) == ("missed", "shrugged")


def wounds_on(target, attacker, defender, **options):
    below = result(attacker, defender, [6, target - 1], **options)
    return (below, result(attacker, defender, [6, target, 1], **options)) == ("shrugged", "ko")


def evades_on(target, attacker, defender):
    below, at = result(attacker, defender, [6, 6, target - 1]), result(attacker, defender, [6, 6, target])
    return (below, at) == ("ko", "evaded")


def test_u1_stat_line():
    stats = Monk(0, 2, 3, 4, 6, 4).stats
    assert list(stats.items()) == list(
        zip(["Sp", "Fsk", "Fstr", "Ksk", "Kstr", "T", "W", "Ev"], [0, 2, 3, 4, 6, 4, 1, 5], strict=True)
    )


def test_u2_twenty_points():
    assert monk(t=19).unspent == 0
    assert monk(t=12).unspent == 7
    with pytest.raises(IllegalMonk, match=r"T 19 \+ W 1 is 21 points.*U2"):
        monk(sp=1, t=19)


@pytest.mark.parametrize("value", [-1, 2.5, True, "3", None])
def test_u2_stats_are_whole_numbers_from_zero(value):
    with pytest.raises(IllegalMonk, match=r"Kstr is .*U2"):
        monk(kstr=value)


def test_u2_there_are_42504_full_builds():
    builds = {Monk(*five, 19 - sum(five)) for five in product(range(20), repeat=5) if sum(five) <= 19}
    assert len(builds) == 42_504
    assert {build.unspent for build in builds} == {0}


@pytest.mark.parametrize("wounds", [0, 2])
def test_u3_exactly_one_wound(wounds):
    with pytest.raises(IllegalMonk, match=rf"W is {wounds}.*U3"):
        Monk(1, 1, 1, 1, 1, 1, wounds)


def test_u4_another_evade_is_free_but_special():
    nimble = monk(t=19, ev=3)
    assert evades_on(3, monk(), nimble)
    assert nimble.special and not monk().special
    with pytest.raises(IllegalMonk, match=r"Ev 3\+ and cannot enter a tournament \(U4\)"):
        admit([monk(), nimble])
    for ev in (1, 7):
        with pytest.raises(IllegalMonk, match=rf"Ev is {ev}\+.*U4"):
            monk(ev=ev)


@pytest.mark.parametrize("speed", [0, 3])
@pytest.mark.parametrize(("die", "first"), list(enumerate([A, A, A, B, B, B], 1)))
def test_u5_equal_speed_rolls(speed, die, first):
    bout = Bout(Matchup(monk(sp=speed), monk(sp=speed)), ForcedDice([die]))
    assert (bout.attacker, bout.events) == (first, [FirstStrikerDecided(first, Opening.ROLL, die)])


@pytest.mark.parametrize("survivor", Side)
def test_u6_survivor_needs_no_roll(survivor):
    bout = Bout(Matchup(monk(sp=3), monk(sp=3), survivor=survivor), ForcedDice([]))
    assert bout.events == [FirstStrikerDecided(survivor, Opening.SURVIVOR, None)]


def test_u7_faster_strikes_first_even_against_a_survivor():
    bout = Bout(Matchup(monk(sp=3), monk(sp=4), survivor=A), ForcedDice([]))
    assert bout.events == [FirstStrikerDecided(B, Opening.FASTER, None)]


def test_u8_twice_the_speed_adds_skill_only_when_striking():
    assert hits_on(4, monk(sp=5), monk(sp=3))
    assert hits_on(3, monk(sp=6), monk(sp=3))
    assert hits_on(4, monk(sp=3), monk(sp=6))


def test_u9_three_times_the_speed_takes_skill_even_below_zero():
    assert hits_on(4, monk(sp=2), monk(sp=5))
    assert hits_on(5, monk(sp=2), monk(sp=6))
    assert hits_on(3, monk(sp=6), monk(sp=2))


def test_u10_more_than_three_times_helps_the_evade():
    assert evades_on(5, monk(sp=2), monk(sp=6))
    assert evades_on(4, monk(sp=2), monk(sp=7))
    assert evades_on(5, monk(sp=7), monk(sp=2))


def test_one_against_zero_earns_every_tier_and_zero_against_zero_none():
    assert hits_on(3, monk(sp=1), monk()) and hits_on(5, monk(), monk(sp=1)) and evades_on(4, monk(), monk(sp=1))
    assert hits_on(4, monk(), monk()) and evades_on(5, monk(), monk())


def test_u11_the_pairs_never_mix():
    boxer = monk(fsk=2, fstr=1)
    assert hits_on(2, boxer, monk(ksk=9)) and wounds_on(3, boxer, monk())
    assert hits_on(4, boxer, monk(fsk=9), limb="kick") and wounds_on(4, boxer, monk(), limb="kick")


@pytest.mark.parametrize(("skill", "target"), [(1, 6), (2, 5), (3, 4), (4, 3), (5, 2)])
def test_u12_hit(skill, target):
    assert hits_on(target, monk(fsk=skill), monk(fsk=3))
    assert hits_on(target, monk(ksk=skill), monk(ksk=3), limb="kick")


@pytest.mark.parametrize(("strength", "target"), [(1, 6), (2, 5), (3, 4), (4, 3), (5, 2)])
def test_u13_wound(strength, target):
    assert wounds_on(target, monk(fstr=strength), monk(t=3))
    assert wounds_on(target, monk(kstr=strength), monk(t=3), limb="kick")


def test_u14_ones_fail_and_sixes_succeed():
    giant = monk(fsk=9, fstr=5, t=5)
    assert hits_on(2, giant, monk()) and wounds_on(2, giant, monk())
    assert hits_on(6, monk(), giant) and wounds_on(6, monk(), giant)
    assert evades_on(2, monk(), monk(sp=1, ev=2))


def test_u15_a_failed_evade_knocks_out():
    assert evades_on(5, monk(), monk())
    bout = Bout(Matchup(monk(), monk(), survivor=B), ForcedDice([4, 4, 4]))
    assert bout.strike("kick")[-1] == KnockedOut(A)
    assert bout.winner is B
    with pytest.raises(RulesError, match="over"):
        bout.strike("kick")


def test_u16_a_failed_roll_ends_the_strike_and_turns_alternate():
    bout = Bout(Matchup(monk(), monk(), survivor=A), ForcedDice([3, 4, 3, 4, 4, 5, 6, 6, 1]))
    assert bout.play_out() is B
    strikes = [(event.by, event.rolls) for event in bout.events if isinstance(event, StrikeEnded)]
    assert strikes == [(A, (3,)), (B, (4, 3)), (A, (4, 4, 5)), (B, (6, 6, 1))]


def test_u17_the_winner_of_a_meet_bout_stays_as_survivor():
    # Each strike knocks out 1 time in 6, so striking first wins 6/11.
    assert meet_chance([monk()], [monk(), monk()]) * 22 == 6


def test_u17_each_bout_of_a_match_starts_fresh():
    match = Match(Matchup(monk(), monk(), survivor=B), ForcedDice([1, 6, 6, 1, 6, 6, 6, 1, 1, 6, 6, 1]))
    assert match.play_out() is A
    assert [(bout.events[0].why, bout.winner) for bout in match.bouts] == [(Opening.ROLL, side) for side in (A, B, A)]


def test_speed_defends_applies_speed_in_both_roles():
    rules = ["speed-defends"]
    assert hits_on(3, monk(sp=4), monk(sp=2), rules=rules) and hits_on(5, monk(sp=2), monk(sp=4), rules=rules)
    assert hits_on(2, monk(sp=6), monk(sp=2), rules=rules) and hits_on(6, monk(sp=2), monk(sp=6), rules=rules)


def test_a_misspelt_house_rule_is_refused():
    with pytest.raises(RulesError, match="'speed_defends' is not a house rule"):
        Matchup(monk(), monk(), ["speed_defends"])
