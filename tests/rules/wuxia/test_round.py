"""The round (W18-W26), with forced dice."""

from dataclasses import replace

import pytest

from dojo_fights.data import wuxia_content
from dojo_rules import ForcedDice
from dojo_rules.wuxia import Fight, Setup, events
from dojo_rules.wuxia.fighter import Role
from dojo_rules.wuxia.setup import Entrant
from dojo_rules.wuxia.traits import Colour
from tests.rules.wuxia.staging import CUT, A, B, actions, adept, last, man, play, turns


def test_w18_w19_initiative():
    fight = play("end end 0 9", man("long-sword sabre"), man(""), first=(5, 4))
    orders = [event.after for event in fight.events if isinstance(event, events.OrderSet)]
    assert [(now.order, now.fighters[0].initiative) for now in orders] == [((0, 1), 25), ((1, 0), 20)]
    quick = replace(man(), attributes={**man().attributes, Colour.CRIMSON: 3})
    assert play("", b=quick, first=(5, 5)).now.order == (1, 0)


def test_w19_hands_count_only_when_nothing_is_drawn():
    fight = play("", man("long-sword"), man(""), first=(0, 0))
    assert [one.initiative for one in fight.now.fighters] == [15, 20]


@pytest.mark.parametrize(("coin", "order"), [(1, (0, 1)), (2, (1, 0))])
def test_w19_a_coin_settles_a_dead_heat(coin, order):
    setup = Setup((Entrant(man(), A, 10), Entrant(man(), B, 13)), wuxia_content.numbers())
    assert Fight(setup, ForcedDice([5, 5, coin, 1])).now.order == order


def test_w20_waiting_and_loops():
    assert turns(play("wait:1 end")) == [0, 1, 0]
    fight = play("wait:1 wait:0 9 0")
    assert [event.who for event in fight.events if isinstance(event, events.Stalled)] == [0, 1]


def test_w20_waiting_on_a_loop_loses_the_turn_but_not_the_defence():
    others = [Entrant(man(), A, 12), Entrant(man(), A, 14)]
    fight = play(f"wait:1 wait:0 wait:0 {CUT} 0 block:long-sword 9 end 9 5 3 1", more=others, first=(9, 5, 3, 1))
    assert [event.who for event in fight.events if isinstance(event, events.Stalled)] == [0, 1, 2]
    assert last(fight, events.AttackResolved).against == 29


def test_w21_w22_actions():
    assert not {"insult", "walk:+5", "hold:nothing"} & set(actions(play("insult insult")))
    fast = adept("second-wind")
    fight = play("hasten+second-wind end end", fast)
    assert (turns(fight), last(fight, events.TurnBegan).extra, CUT in actions(fight)) == ([0, 1, 0], True, True)


def test_w21_one_full_action():
    left = actions(play("cow:1 0 confidence 9", man(medicine=1)))
    assert {key.split(":")[0] for key in left} == {"end", "walk", "hold", "insult", "task"}


def test_w22_each_weapon_drawn_is_a_free_action():
    armed = man("staff long-sword sabre")
    assert "walk:+5" in actions(play("hold:sabre", armed))
    assert "walk:+5" not in actions(play("hold:long-sword+sabre", armed))
    assert "hold:long-sword+sabre" not in actions(play("insult", armed))


def test_w22_drawing_leaves_the_attack():
    third = Entrant(man(), A, 12, sheathed=True)
    assert CUT in actions(play("hold:long-sword", more=[third], first=(1, 0, 9)))


def test_w23_one_move_a_round():
    fight = play("walk:+10 hasten+second-wind", adept("second-wind"), gap=40)
    assert fight.now.fighters[0].place == 20
    fight = play("walk:+10 hasten+second-wind end end", adept("second-wind"), gap=40)
    assert (turns(fight), [key for key in actions(fight) if key.startswith(("walk", "sprint"))]) == ([0, 1, 0], [])


def test_w24_time_limit():
    assert play("end end", hurt=1, limit=1).winner is A
    assert play("end end 9 0", limit=1).winner is None
    assert play(f"end end 9 0 {CUT} 5 block:long-sword 5 0 aura:0 jade", limit=1).winner is A


def test_w24_the_lane_is_walled():
    assert play("walk:-4", place=4).now.fighters[0].place == 0
    assert play("sprint:right 0 0 0 keep", man(athletics=3), place=55).now.fighters[0].place == 70


def test_w24_time_is_judged_by_damage_per_health():
    entrants = (Entrant(man(), A, 10, damage=7), Entrant(man(role=Role.FOE), B, 13, damage=9))
    fight = Fight.replay(Setup(entrants, replace(wuxia_content.numbers(), round_limit=1)), ["end", "end"], [9, 1])
    assert (fight.winner, last(fight, events.FightDecided).why) == (B, events.Ending.JUDGED)


def test_w25_w26_w31_the_poem():
    fight = play("poem:1 0 1 dodge 0", man(melee=4, learning=1))
    result, victim = last(fight, events.AttackResolved), fight.now.fighters[1]
    assert (result.against, result.hit, victim.damage, victim.aura, victim.shaken_until) == (20, True, 0, 1, 2)


@pytest.mark.parametrize(("melee", "learning", "skill"), [(5, 4, "learning"), (4, 5, "melee")])
def test_w25_the_smaller_pool(melee, learning, skill):
    check = actions(play("", man(melee=melee, learning=learning)))["poem:1"].check
    assert (check.pool, check.skill) == (4, skill)


@pytest.mark.parametrize(("script", "total", "against"), [("9", 19, 20), ("0 0 keep block:long-sword 1", 20, 21)])
def test_w25_the_higher_of_20_and_the_defence(script, total, against):
    skill = int(total == 20)
    fight = play(f"poem:1 {script}", man("sabre", melee=skill, learning=skill))
    result = last(fight, events.AttackResolved)
    assert (result.total, result.against, type(result.against), result.hit) == (total, against, int, False)


def test_w26_a_narrow_poem_is_still_a_critical():
    fight = play("poem:1 5 block:long-sword 5 5 bank", b=man(melee=1))
    assert (last(fight, events.AttackResolved).margin, last(fight, events.Shaken).river_lost) == (0, (5,))
