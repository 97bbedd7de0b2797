"""The wuxia rules through the real engine, with forced dice."""

from dataclasses import replace

import pytest

from dojo_fights.court import content
from dojo_rules import Side
from dojo_rules.wuxia import Colour, Entrant, Fight, Fighter, Level, Role, Setup, Skill, Status, Term, events, score

A, B = Side


class Staged:
    """The faces given so far; a coin shows 1."""

    def __init__(self, faces):
        self.faces = list(faces)

    def roll(self, sides):
        return self.faces.pop(0) or 10 if sides == 10 else 1


def man(weapons="long-sword", kung_fu="", armour=None, role=Role.HERO, **skills):
    """Health 10, River and Aura 2, and one die in every skill not given."""
    arms = tuple(content.weapons()[name] for name in weapons.split())
    known = tuple(content.techniques()[name] for name in kung_fu.split())
    ratings = {Skill(name): rating for name, rating in skills.items()}
    return Fighter("man", "Man", role, 4, dict.fromkeys(Colour, 2), ratings, arms, content.armour().get(armour), known)


def play(script, a=None, b=None, gap=3, hurt=0, more=(), first=(9, 0), ends_at=Level.STAGGERING, limit=20):
    """The script holds choices and, anywhere among them, the dice that follow the first initiative."""
    entrants = (Entrant(a or man(), A, 10), Entrant(b or man(), B, 10 + gap, damage=hurt), *more)
    words = script.split()
    dice = Staged([*first, *(int(word) for word in words if word.isdigit())])
    fight = Fight(Setup(entrants, replace(content.numbers(), round_limit=limit), ends_at), dice)
    for key in (word for word in words if not word.isdigit()):
        while key not in keys(fight):
            menus = [one for one in fight.prompt.options if key in [leaf.key for leaf in getattr(one, "actions", ())]]
            fight.choose_key(menus[0].key)
        fight.choose_key(key)
    assert not dice.faces
    return fight


def keys(fight):
    return [option.key for option in fight.prompt.options]


def actions(fight):
    return {leaf.key: leaf for one in fight.prompt.options for leaf in getattr(one, "actions", [one])}


def last(fight, kind):
    return [event for event in fight.events if isinstance(event, kind)][-1]


def turns(fight):
    return [event.who for event in fight.events if isinstance(event, events.TurnBegan)]


CUT = "attack:1:long-sword"


def test_w1_sets():
    assert (score((9, 9, 9)), score((3, 3, 6, 8, 0)), score((0,))) == (39, 23, 10)


def test_w2_w7_pools():
    assert [man(melee=skill).pool(Skill.MELEE) for skill in range(4)] == [1, 2, 3, 3]
    expert = replace(man(melee=2), specialties={"long-sword": 2})
    assert expert.pool(Skill.MELEE, expert.weapons[0]) == 4


@pytest.mark.parametrize(("die", "hit", "dice"), [(4, False, ""), (5, True, "0")])
def test_w3_w13_w27_a_tie_hits(die, hit, dice):
    result = last(play(f"{CUT} {die} block:long-sword 5 {dice}"), events.AttackResolved)
    assert (result.total, result.against, result.hit, result.critical) == (20 + die, 25, hit, False)


def test_w5_w40_best_bonus_and_worst_penalty():
    third = Entrant(man(), B, 12, advantages=(Term("roof", 5), Term("sun", 3)))
    fight = play("", more=[third], first=(1, 0, 9))
    assert actions(fight)["attack:0:long-sword"].check.terms == (Term("Strike", 10), Term("roof", 5))
    fight = play("jade gold white insult:1 9 confidence 0 end", hurt=30, ends_at=Level.DYING)
    assert actions(fight)["attack:0:long-sword"].check.terms == (Term("Strike", 10), Term("wounds", -10))


def test_w6_bank_then_unleash():
    fight = play("insult:1 7 7 1 bank confidence 9 end attack:0:long-sword 0 dodge 7 unleash", a=man(persuade=3))
    assert [event.play.river for event in fight.events if isinstance(event, events.RollSettled)][2] == (7, 7)
    assert (last(fight, events.AttackResolved).against, fight.now.fighters[0].river) == (27, (7,))


def test_w6_w34_w35_w36_damage_cannot_bank_and_aura_stops_it():
    fight = play(f"{CUT} 5 dodge 5 4 4 1 aura:1 9", b=man(armour=None))
    assert (last(fight, events.DamageTaken).amount, fight.now.fighters[1].aura) == (24 + 5 - 19, 1)


def test_w7_w17_chi_is_spent_and_returns_unless_stopped():
    script = "white attack:1:long-sword+darting-swallow 0 block:long-sword+willow-screen 9 end end 9 0"
    a, b = play(script, man(kung_fu="darting-swallow"), man(kung_fu="willow-screen"), hurt=10).now.fighters
    assert (a.chi[Colour.CRIMSON], b.chi[Colour.WHITE]) == (1, 0)


def test_w8_w38_ranks():
    figures = [(one.health, one.aura, one.chi[Colour.JADE]) for one in (man(role=role) for role in Role)]
    assert figures == [(10, 2, 2), (15, 2, 3), (15, 2, 3), (5, 0, 0)]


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


def test_w14_w16_w28_defences():
    def modifiers(weapon):
        fight = play(f"attack:1:{weapon} 5", man(weapon), man("long-sword iron-balls", armour="heavy"))
        return [option.check.modifier for option in fight.prompt.options]

    assert (modifiers("bow"), modifiers("staff")) == ([-10, -10, -15], [-10, 10, -15])


def test_w15_gear():
    damage = [content.weapons()[name].damage for name in ("hands", "long-sword", "great-sword", "god-weapon")]
    assert (damage, [one.protection for one in content.armour().values()]) == ([-5, 5, 15, 20], [5, 10, 15])


def test_w16_reach_and_putting_away():
    assert [CUT in actions(play("", gap=gap)) for gap in (15, 16)] == [True, False]
    assert "attack:1:hands" not in actions(play("hold:nothing"))
    assert "hold:nothing" not in actions(play(f"{CUT} 0 block:long-sword 9"))


def test_w18_w19_initiative():
    fight = play("end end 0 9", man("long-sword sabre"), man(""), first=(5, 4))
    orders = [event.after for event in fight.events if isinstance(event, events.OrderSet)]
    assert [(now.order, now.fighters[0].initiative) for now in orders] == [((0, 1), 25), ((1, 0), 20)]
    quick = replace(man(), attributes={**man().attributes, Colour.CRIMSON: 3})
    assert play("", b=quick, first=(5, 5)).now.order == (1, 0)


def test_w20_waiting_and_loops():
    assert turns(play("wait:1 end")) == [0, 1, 0]
    fight = play("wait:1 wait:0 9 0")
    assert [event.who for event in fight.events if isinstance(event, events.Stalled)] == [0, 1]


def test_w21_w22_actions():
    assert not {"jeer", "walk:+5", "hold:nothing"} & set(actions(play("jeer jeer")))
    fast = replace(man(kung_fu="second-wind"), attributes=dict.fromkeys(Colour, 3))
    fight = play("hasten+second-wind end end", fast)
    assert (turns(fight), last(fight, events.TurnBegan).extra, CUT in actions(fight)) == ([0, 1, 0], True, True)


@pytest.mark.parametrize(("dice", "yards"), [("9 1 2 3", 10), ("0 0 1 2", 20), ("0 0 0 1", 30), ("0 0 0 0", 40)])
def test_w4_w23_w24_sprints(dice, yards):
    fight = play(f"sprint:right {dice} {'' if yards == 10 else 'keep'}", man(athletics=4))
    assert fight.now.fighters[0].place == 10 + yards
    assert not any(key.startswith(("walk", "attack")) for key in actions(fight))


def test_w24_time_limit():
    assert play("end end", hurt=1, limit=1).winner is A
    assert play("end end 9 0", limit=1).winner is None
    assert play(f"end end 9 0 {CUT} 5 block:long-sword 5 0 aura:0 jade", limit=1).winner is A


def test_w25_w26_w31_the_poem():
    fight = play("poem:1 0 1 dodge 0", man(melee=4, learning=1))
    result, victim = last(fight, events.AttackResolved), fight.now.fighters[1]
    assert (result.against, result.hit, victim.damage, victim.aura, victim.shaken_until) == (20, True, 0, 1, 2)


def test_w29_bare_handed_blocks():
    assert play(f"{CUT} 0 block:hands 9", b=man("", armour="heavy"), first=(9, 0)).now.fighters[1].damage == 2
    assert play(f"{CUT} 0 block:hands+iron-sleeve 9", b=man(kung_fu="iron-sleeve")).now.fighters[1].damage == 0


def test_w30_w31_insults():
    assert keys(play("insult:1 5")) == ["confidence", "persuade"]
    assert play("jade insult:1 5 persuade 5", b=man(role=Role.BANDIT), hurt=15).now.fighters[1].status is Status.FLED


@pytest.mark.parametrize(("place", "against"), [(18, 25), (23, 20)])
def test_w32_w33_a_guardian_takes_the_blow(place, against):
    guardian = Entrant(man(), B, place)
    script = f"guard:1 end {CUT} {against - 20} block:long-sword 5 0 aura:0"
    fight = play(script, more=[guardian], first=(5, 0, 9))
    assert last(fight, events.AttackResolved).against == against
    assert [one.damage for one in fight.now.fighters] == [0, 0, 15]


def test_w37_the_lesson():
    scene = content.scenes()["lesson"]
    fight = Fight(scene.setup, scene.staged_dice())
    for step in scene.steps[1:]:
        rolled = len(fight.rolls)
        fight.choose_key(step.choice)
        assert tuple(face % 10 for face in fight.rolls[rolled:]) == step.dice
    blow = next(event for event in fight.events if isinstance(event, events.DamageTaken))
    assert (blow.amount, [term.value for term in blow.terms]) == (13, [23, 15, -10, -15])
    assert (fight.prompt, fight.winner) == (None, B)


def test_w39_w40_one_blow_crosses_two_levels():
    victim = play(f"{CUT} 5 block:long-sword 5 9 aura:0 gold white").now.fighters[1]
    assert (victim.damage, victim.level, victim.stopped) == (24, Level.WOUNDED, (Colour.GOLD, Colour.WHITE))


@pytest.mark.parametrize(("ending", "status"), [("treat:1 1 1 2 keep", Status.SAVED), ("pass", Status.DEAD)])
def test_w41_w42_the_dying(ending, status):
    script = f"jade gold white silver {CUT} 5 dodge 9 0 1 2 3 aura:0 speak 9 {ending}"
    fight = play(script, man(medicine=3), hurt=45, ends_at=Level.DYING)
    assert last(fight, events.SpeechGiven).success is False
    assert (fight.now.fighters[1].status, fight.prompt) == (status, None)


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


def test_w31_a_critical_empties_the_river():
    script = "insult:1 9 9 9 keep confidence 7 7 1 bank"
    assert last(play(script, man(persuade=3), man(confidence=3)), events.Shaken).river_lost == (7, 7)
