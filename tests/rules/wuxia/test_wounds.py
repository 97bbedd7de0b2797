"""Damage and health (W34-W42), with forced dice."""

import pytest

from dojo_rules.wuxia import Ask, events
from dojo_rules.wuxia.fighter import Role
from dojo_rules.wuxia.setup import Entrant
from dojo_rules.wuxia.snapshot import Status
from dojo_rules.wuxia.traits import Colour, Level
from tests.rules.wuxia.staging import CUT, FELLED, B, actions, keys, last, man, modifiers, play


def fell_a_child(then, limit=20):
    child = Entrant(man("", role=Role.CITIZEN), B, 12)
    script = f"end end attack:2:great-sword 0 dodge 5 0 {then}"
    return play(script, man("great-sword", medicine=5), more=[child], first=(9, 0, 0), limit=limit, ends_at=Level.DYING)


@pytest.mark.parametrize(("defence", "dice"), [(9, 1), (5, 1), (4, 2), (0, 2)])
def test_w34_a_die_for_each_full_five(defence, dice):
    fight = play(f"{CUT} 9 block:long-sword {defence} {'1 2'[: 2 * dice]}")
    assert last(fight, events.DiceRolled).check.pool == dice


def test_w35_damage_is_never_negative():
    fight = play("attack:1:hands 5 block:long-sword 5 0", man(""), man(armour="heavy"))
    assert (last(fight, events.DamageTaken).amount, fight.now.fighters[1].aura) == (0, 2)
    assert last(play(f"{CUT} 5 block:long-sword 5 0 aura:1 9"), events.DamageTaken).amount == 0


def test_w36_aura_is_offered_against_the_damage_seen_and_read_as_a_set():
    blow = f"{CUT} 5 block:long-sword 5 9"
    assert (play(blow).prompt.against, keys(play(blow))) == (24, ["aura:0", "aura:1", "aura:2"])
    assert last(play(f"{blow} aura:2 1 1"), events.DamageTaken).amount == 24 - 21


def test_w37_the_example():
    hu, bao = man("great-sword", "charging-ox", melee=3), man(armour="medium", melee=3)
    blow = "attack:1:great-sword+charging-ox 5 5 5 keep block:long-sword 4 4 7 keep 3 3 8 aura:1 5"
    fight = play(f"wait:0 {blow}", hu, bao)
    result, taken = last(fight, events.AttackResolved), last(fight, events.DamageTaken)
    assert (result.total, result.against) == (45, 34)
    assert (taken.amount, [term.value for term in taken.terms]) == (13, [23, 15, -10, -15])


def test_w39_w40_one_blow_crosses_two_levels():
    victim = play(f"{CUT} 5 block:long-sword 5 9 aura:0 gold white").now.fighters[1]
    assert (victim.damage, victim.level, victim.stopped) == (24, Level.WOUNDED, (Colour.GOLD, Colour.WHITE))


@pytest.mark.parametrize(
    ("hurt", "level", "stopped", "action", "sprint"),
    [
        (0, "Healthy", 0, 0, 0),
        (9, "Battered", 0, 0, 0),
        (10, "Injured", 1, 0, -5),
        (20, "Wounded", 2, -5, -10),
        (30, "Staggering", 3, -10, -10),
        (49, "Last Legs", 4, -10, -20),
    ],
)
def test_w39_w40_the_wound_table(hurt, level, stopped, action, sprint):
    colours = " ".join(list(Colour)[:stopped])
    fight = play(f"{colours} end", hurt=hurt, ends_at=Level.DYING)
    me, found = fight.now.fighters[1], modifiers(fight)
    assert (me.level.label, len(me.stopped), me.initiative) == (level, stopped, 10 + 5)
    assert (found["attack:0:long-sword"] - 10, found["cow:0"], found["sprint:right"]) == (action, action, sprint)


def test_w40_penalties_spare_damage_and_aura():
    script = f"jade gold {CUT} 0 block:long-sword 5 0 aura:1 5 end attack:0:long-sword 5 block:long-sword 0 0"
    fight = play(script, hurt=20)
    totals = [(event.check.purpose, event.total) for event in fight.events if isinstance(event, events.RollSettled)]
    assert totals[3:] == [("block", 20), ("damage", 15), ("aura", 15), ("attack", 20), ("block", 20), ("damage", 15)]


@pytest.mark.parametrize(("ending", "status"), [("treat:1 1 1 2 keep", Status.SAVED), ("pass", Status.DEAD)])
def test_w41_w42_the_dying(ending, status):
    script = f"{FELLED} speak 9 {ending}"
    fight = play(script, man(medicine=3), hurt=45, ends_at=Level.DYING)
    assert last(fight, events.SpeechGiven).success is False
    assert (fight.now.fighters[1].status, fight.prompt) == (status, None)


def test_w41_no_chi_is_a_coma():
    fight = fell_a_child("end 9 0")
    assert (fight.now.fighters[2].in_coma, fight.now.round, 2 in fight.now.order) == (True, 2, False)


def test_w41_a_coma_allows_no_last_words_and_ends_in_death():
    fight = fell_a_child("end pass pass", limit=1)
    assert not any(isinstance(event, events.SpeechGiven) for event in fight.events)
    assert (fight.now.fighters[2].status, fight.prompt) == (Status.DEAD, None)


def test_w41_w42_the_speech_has_ten_and_ignores_wounds():
    fight = play(f"{FELLED} speak 4 4 7 1 keep", b=man(learning=4), hurt=45, ends_at=Level.DYING)
    speech = last(fight, events.RollSettled)
    assert (speech.check.skill, speech.total, last(fight, events.SpeechGiven).success) == ("learning", 34, True)


def test_w42_first_aid():
    patient = play("jade end treat:1 1 1 2 keep", b=man(medicine=3), hurt=12).now.fighters[1]
    assert (patient.damage, patient.stopped, patient.treated) == (2, (), True)


def test_w42_last_words_refill_an_ally():
    ally = Entrant(man(kung_fu="darting-swallow"), B, 12)
    opening = "jade gold white silver attack:0:long-sword+darting-swallow 0 block:long-sword 9 end"
    script = f"{opening} {CUT} 5 dodge 9 0 1 2 3 aura:0 end speak:2 0 0 2 keep 9 0"
    fight = play(script, b=man(inspire=3), hurt=45, more=[ally], first=(5, 0, 9), ends_at=Level.DYING)
    speech = last(fight, events.SpeechGiven)
    assert (speech.success, speech.after.fighters[2].chi[Colour.CRIMSON]) == (True, 2)


def test_w42_the_dying_only_speak_and_can_be_saved_in_the_fight():
    healer = [Entrant(man(medicine=1), B, 14)]
    fight = play(f"{FELLED} end", hurt=45, more=healer, first=(9, 5, 0), ends_at=Level.DYING)
    assert keys(fight) == ["speak:2", "pass"]
    fight = play(f"{FELLED} end pass treat:1 0 0 keep", hurt=45, more=healer, first=(9, 5, 0), ends_at=Level.DYING)
    assert (fight.now.fighters[1].status, fight.winner) == (Status.SAVED, None)


@pytest.mark.parametrize(("faces", "damage", "again"), [("9 8", 25, True), ("9 9 keep", 15, False)])
def test_w42_first_aid_works_once_for_each_patient(faces, damage, again):
    fight = play(f"jade gold end treat:1 {faces} end 0 9", b=man(medicine=1), hurt=25)
    assert (fight.now.fighters[1].damage, fight.prompt.who, "treat:1" in actions(fight)) == (damage, 1, again)


def test_w42_his_own_side_may_tend_him_before_the_enemy():
    asked = [fell_a_child(script, limit=1).prompt for script in ("end", "end pass")]
    assert [(prompt.kind, prompt.who) for prompt in asked] == [(Ask.MERCY, 1), (Ask.MERCY, 0)]
