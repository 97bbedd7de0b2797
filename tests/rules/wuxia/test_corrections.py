"""What edition 2 corrects, and the rules as written, with forced dice."""

from dataclasses import replace
from fractions import Fraction

import pytest

from dojo_fights.data import wuxia_content
from dojo_rules import SeededDice
from dojo_rules.wuxia import Ask, Fight, events, play_out
from dojo_rules.wuxia.fighter import Role
from dojo_rules.wuxia.setup import SAFETY_STOP, Entrant, Escort
from dojo_rules.wuxia.snapshot import Status
from dojo_rules.wuxia.traits import Colour, Level
from tests.rules.wuxia.staging import CUT, FELLED, A, B, actions, keys, last, man, play

STOPPED = "jade gold white silver"


def places(fight):
    return [one.place for one in fight.now.fighters]


def test_w10_full_hands_leave_a_kick_and_a_foot_block():
    kick = actions(play("", man("staff", "charging-ox", fight=4)))["attack:1:feet+charging-ox"]
    assert (kick.check.skill, kick.check.pool) == ("fight", 4)
    fight = play(f"{CUT} 0 block:feet 9 9 keep", b=man("great-sword", fight=1))
    assert (last(fight, events.AttackResolved).hit, fight.now.fighters[1].damage) == (False, 2)


@pytest.mark.parametrize(
    "fighter", [one for one in wuxia_content.fighters().values() if one.weapons], ids=lambda f: f.id
)
def test_w16_nobody_who_holds_a_weapon_is_better_off_blocking_bare(fighter):
    fight = Fight(
        replace(wuxia_content.duel(man(), fighter), entrants=(Entrant(man(), A, 10), Entrant(fighter, B, 13)))
    )
    while fight.prompt.kind is not Ask.DEFENCE:
        if fight.prompt.kind is Ask.DICE:
            fight.enter(range(fight.prompt.check.pool))
        else:
            fight.choose_key(next(key for key in (CUT, "attack:1", "end") if key in keys(fight)))
    free = [option for option in fight.prompt.options if not option.techniques]
    assert min(free, key=lambda option: option.damage + option.harm).key != "block:feet"


def test_w17_every_colour_of_every_hero_feeds_kung_fu_that_he_can_pay_for():
    for hero in (one.fighter for one in wuxia_content.heroes()):
        assert {one.colour for one in hero.techniques if one.cost <= hero.chi[one.colour]} == set(Colour), hero.name


def test_w22_insults_are_free_before_and_after_the_full_action():
    fight = play(f"insult {CUT} 0 block:long-sword 9 insult")
    assert (sum(isinstance(event, events.Jeered) for event in fight.events), fight.prompt.who) == (2, 1)
    assert (fight.now.fighters[1].aura, fight.now.fighters[1].shaken_until) == (2, 0)


@pytest.mark.parametrize(("face", "success"), [(4, False), (5, True)])
def test_w22_a_trivial_task_is_free_and_still_rolled(face, success):
    fight = play(f"task {face}", man(armour="medium"))
    assert (last(fight, events.TaskTried).success, CUT in actions(fight)) == (success, True)
    assert actions(fight)["task"].chance == Fraction(1, 2)


def test_w22_a_trivial_task_cannot_fill_the_river():
    assert play("task 7 7", man(athletics=1)).prompt.kind is Ask.ACTION


def test_w31_cowing_takes_the_full_action():
    fight = play("cow:1 5 confidence 5")
    assert (last(fight, events.AttackResolved).kind, fight.now.fighters[1].aura) == ("cow", 1)
    assert CUT not in actions(fight)


def test_w31_a_river_card_knows_that_a_critical_will_empty_it():
    options = play("cow:1 9 9 9 keep confidence 6 6 1", man(persuade=3), man(confidence=3)).prompt.options
    assert [(option.key, option.empties_river) for option in options] == [("keep", True), ("bank", True)]
    options = play("cow:1 9 9 keep confidence 6 6 1", man(persuade=1), man(confidence=3)).prompt.options
    assert [(option.key, option.empties_river) for option in options] == [("keep", False), ("bank", True)]


@pytest.mark.parametrize(("push", "place"), [(4, 13), (5, 6)])
def test_w32_a_barred_way_takes_athletics_to_pass(push, place):
    fight = play(f"bar end walk:-10 {push} 5", gap=6)
    assert (places(fight), last(fight, events.PassageTried).success) == ([10, place], place == 6)
    assert not any(key.startswith(("walk", "sprint")) for key in actions(fight))


def test_w32_a_sprint_is_barred_too_and_a_move_that_stops_short_is_not():
    assert places(play("bar end sprint:left 0 0 keep 1 2 9", b=man(athletics=1), gap=6, place=30)) == [30, 33]
    assert places(play("bar end walk:-5", gap=6)) == [10, 11]


def test_w32_an_attack_that_is_barred_is_not_spent():
    behind = Entrant(man(), A, 4)
    fight = play("bar end attack:2:long-sword 0 5", more=[behind], first=(9, 5, 0))
    assert (places(fight)[1], "attack:0:long-sword" in actions(fight), "attack:2:long-sword" in actions(fight)) == (
        13,
        True,
        False,
    )


def test_w32_a_bar_ends_with_his_next_chance_to_act():
    assert places(play("bar end end 9 0 end walk:-10", gap=6)) == [10, 6]


def test_w23_w32_walking_on_guards_the_ward_and_is_the_move_of_both():
    child = Entrant(man("", role=Role.CITIZEN), A, 7)
    fight = play("walk-on end", gap=50, more=[child], first=(9, 0, 0), escort=Escort(2, 70))
    assert (places(fight), fight.now.fighters[0].wards, fight.prompt.who) == ([20, 60, 17], (2,), 2)
    assert keys(fight) == ["wait:1", "end"]


def test_w42_the_dying_can_be_saved_whatever_came_before():
    script = f"{STOPPED} end treat:1 9 9 9 keep end 9 0 {CUT} 9 dodge 0 0 1 2 3 4 5 aura:0 pass treat:1 1 1 keep"
    fight = play(script, man(medicine=1), man(medicine=3), hurt=45, ends_at=Level.DYING)
    assert [event.success for event in fight.events if isinstance(event, events.Treated)] == [True, True]
    assert fight.now.fighters[1].status is Status.SAVED


@pytest.mark.parametrize(("second", "status"), [("1 1 keep", Status.SAVED), ("1 2", Status.DEAD)])
def test_w42_each_helper_may_try_once(second, status):
    other = Entrant(man(medicine=1), A, 12)
    script = f"{FELLED} pass treat:1 1 2 treat:1 {second}"
    fight = play(script, man(medicine=1), hurt=45, more=[other], first=(9, 0, 5), ends_at=Level.DYING)
    assert [event.who for event in fight.events if isinstance(event, events.Treated)] == [0, 2]
    assert (fight.now.fighters[1].status, fight.prompt) == (status, None)


def test_w42_nobody_dies_of_a_duel_fought_to_a_yield():
    fight = play(f"jade gold {CUT} 9 dodge 0 9 9 1 2 3 aura:0 pass", hurt=25)
    assert (last(fight, events.LevelChanged).new, last(fight, events.PhysicianCame).who) == (Level.DYING, 1)
    assert (fight.now.fighters[1].status, fight.prompt) == (Status.SAVED, None)


def test_as_written_has_no_river_no_first_aid_and_words_take_no_aura():
    fight = play("cow:1 9 9 9 confidence 7 7 1 end", man(persuade=3), man(confidence=3), hurt=5, as_written=True)
    victim = fight.now.fighters[1]
    assert (victim.aura, victim.river_size, victim.shaken_until, "treat:1" in actions(fight)) == (2, 0, 2, False)


def test_as_written_is_fought_to_dying_with_only_a_safety_stop():
    setup = wuxia_content.encounters()["duel"].setup.with_rules_as_written()
    assert Level.DYING in [one.level for one in play_out(Fight(setup, SeededDice(1))).now.fighters]
    idle = Fight(setup, SeededDice(1))
    while idle.prompt:
        idle.choose_key("end")
    assert (idle.now.round, last(idle, events.FightDecided).why) == (SAFETY_STOP, events.Ending.JUDGED)
