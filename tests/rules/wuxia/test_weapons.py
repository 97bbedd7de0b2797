"""Weapons and kung fu (W9-W17), with forced dice."""

import pytest

from dojo_fights.data import wuxia_content
from dojo_rules.wuxia import events
from dojo_rules.wuxia.traits import Colour
from tests.rules.wuxia.staging import CUT, actions, adept, last, man, modifiers, play


@pytest.mark.parametrize(
    ("weapon", "skill", "kung_fu"),
    [
        ("long-sword", "melee", {"darting-swallow"}),
        ("staff", "fight", {"charging-ox"}),
        ("bow", "ranged", {"heron-eye", "darting-swallow"}),
        ("iron-balls", "ranged", {"heron-eye", "charging-ox"}),
        ("great-sword", "melee", {"darting-swallow", "charging-ox"}),
        ("great-sword", "fight", {"darting-swallow", "charging-ox"}),
    ],
)
def test_w9_to_w12_styles(weapon, skill, kung_fu):
    offered = actions(
        play("", man(weapon, "darting-swallow charging-ox heron-eye", **{skill: 4}), first=(9, 0), b=man("staff"))
    )
    assert offered[f"attack:1:{weapon}"].check.pool == 4
    assert {key.split("+")[1] for key in offered if key.startswith(f"attack:1:{weapon}+")} == kung_fu


@pytest.mark.parametrize(
    ("weapon", "skill", "kung_fu"),
    [
        ("long-sword", "melee", {"willow-screen"}),
        ("staff", "fight", {"mountain-gate"}),
        ("hands", "fight", {"mountain-gate"}),
        ("bow", "ranged", {"reed-fence"}),
        ("iron-balls", "ranged", {"reed-fence"}),
        ("great-sword", "melee", {"willow-screen", "mountain-gate"}),
        ("great-sword", "fight", {"willow-screen", "mountain-gate"}),
    ],
)
def test_w9_to_w12_styles_on_a_block(weapon, skill, kung_fu):
    blocker = man(weapon.replace("hands", ""), "willow-screen mountain-gate reed-fence", **{skill: 4})
    offered = actions(play(f"{CUT} 5", b=blocker))
    assert offered[f"block:{weapon}"].check.pool == 4
    assert {key.split("+")[1] for key in offered if key.startswith(f"block:{weapon}+")} == kung_fu


def test_w12_w17_w35_one_blow_mixes_both_kinds_of_kung_fu():
    script = "end attack:1:great-sword+charging-ox 0 block:long-sword 0 falling-petal 0 aura:0"
    fight = play(script, man("great-sword", "charging-ox falling-petal"), man(armour="light"))
    assert [term.value for term in last(fight, events.DamageTaken).terms] == [10, 15, -5, 5]
    assert [fight.now.fighters[0].chi[colour] for colour in (Colour.JADE, Colour.GOLD)] == [0, 0]


def test_w14_w16_w28_defences():
    def against(weapon):
        fight = play(f"attack:1:{weapon} 5", man(weapon), man("long-sword iron-balls", armour="heavy"))
        return [option.check.modifier for option in fight.prompt.options]

    assert (against("bow"), against("staff")) == ([-10, -10, -15, -10], [-10, 10, -15, 0])


def test_w14_bare_hands_against_a_missile():
    block = actions(play("end attack:1:bow 5", man("bow"), man("")))["block:hands"]
    assert (block.check.modifier, block.harm) == (-10, 2)


def test_w15_gear():
    damage = [wuxia_content.weapons()[name].damage for name in ("hands", "long-sword", "great-sword", "god-weapon")]
    assert (damage, [one.protection for one in wuxia_content.armour().values()]) == ([-5, 5, 15, 20], [5, 10, 15])


def test_w16_reach_and_putting_away():
    assert [CUT in actions(play("", gap=gap)) for gap in (15, 16)] == [True, False]
    assert "attack:1:hands" not in actions(play("hold:nothing"))
    assert "hold:nothing" not in actions(play(f"{CUT} 0 block:long-sword 9"))


@pytest.mark.parametrize(("weapon", "reach"), [("long-sword", 5), ("iron-balls", 20), ("bow", 60)])
def test_w16_reach(weapon, reach):
    def step(gap):
        return actions(play("", man(weapon), gap=gap, place=0))[f"attack:1:{weapon}"].step_to

    assert (step(reach), step(reach + 1) is None) == (None, False)


def test_w16_two_hands():
    offered = actions(play("", man("staff long-sword sabre")))
    holds = {key.removeprefix("hold:") for key in offered if key.startswith("hold:")}
    assert holds == {"nothing", "long-sword", "sabre", "long-sword+sabre"}


def test_w16_w21_a_weapon_put_away_rules_out_the_extra_attack():
    fight = play("hasten+second-wind hold:nothing end end", adept("second-wind"))
    assert last(fight, events.TurnBegan).extra
    assert not any(key.startswith("attack") for key in actions(fight))


@pytest.mark.parametrize(("armour", "hindrance"), [("light", 0), ("medium", -5), ("heavy", -10)])
def test_w16_armour_hinders_dodge_and_athletics(armour, hindrance):
    assert modifiers(play(f"{CUT} 5", b=man(armour=armour)))["dodge"] == hindrance
    assert actions(play("", man(armour=armour)))["sprint:right"].check.modifier == hindrance


def test_w17_the_free_sprint():
    fight = play("sprint:1+cloud-step 0 0 keep", adept("cloud-step", athletics=1), gap=23)
    me = fight.now.fighters[0]
    assert (me.place, me.chi[Colour.SILVER], actions(fight)[CUT].step_to) == (30, 0, None)
    assert not any(key.startswith(("walk", "sprint")) for key in actions(fight))
    assert "sprint:1+cloud-step" not in actions(play("insult insult", adept("cloud-step"), gap=23))


def test_w17_kung_fu_needs_its_chi():
    assert "hasten+second-wind" not in actions(play("", man(kung_fu="second-wind")))


def test_w17_costs_and_colours():
    known = wuxia_content.techniques().values()
    assert {(one.effect.value, one.cost, one.bonus) for one in known} == {
        ("attack", 2, 5),
        ("defence", 2, 5),
        ("damage", 2, 5),
        ("iron-skin", 1, 0),
        ("free-sprint", 3, 0),
        ("extra-action", 3, 0),
    }
    assert {one.colour for one in known} == set(Colour)
