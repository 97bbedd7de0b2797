"""Setups and records from anyone's file, and loadouts."""

from copy import deepcopy
from functools import reduce
from operator import getitem
from random import Random

import pytest

from dojo_fights.data import wuxia_content
from dojo_rules import RulesError, SeededDice
from dojo_rules.wuxia import Fight, Setup, best_choice
from dojo_rules.wuxia.data import from_data, to_data
from dojo_rules.wuxia.loadout import Loadout

GONE = object()
HERO = "entrants.0.fighter"


def child():
    return to_data(wuxia_content.encounters()["child"].setup)


def changed(path, value):
    data = child()
    *way, end = (int(step) if step.isdigit() else step for step in path.split("."))
    holder = reduce(getitem, way, data)
    if value is GONE:
        del holder[end]
    else:
        holder[end] = value(holder[end]) if callable(value) else deepcopy(value)
    return data


def paths(data, prefix=""):
    for key, item in data.items() if isinstance(data, dict) else enumerate(data):
        yield f"{prefix}{key}"
        if isinstance(item, dict | list):
            yield from paths(item, f"{prefix}{key}.")


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("numbers", GONE, "setup.numbers is missing"),
        ("ending", "dying", "setup has an unknown entry, 'ending'"),
        ("ends_at", "tired", "setup.ends_at is 'tired', but must be one of healthy, battered"),
        ("ends_at", "battered", "cannot end before Injured"),
        ("escort.ward", 6, "a ward who is in the fight"),
        ("escort.goal", 2, "starts at the goal"),
        ("numbers.lane", 0, "setup.numbers: lane is 0, but must be from 1 to 1000"),
        ("numbers.shaken_penalty", 5, "shaken_penalty is 5, but must be from -30 to 0"),
        ("numbers.hands.hands", 1, "takes 0 hands to hold"),
        ("entrants", lambda six: six * 11, "there are 66 fighters, but the limit is 64"),
        ("entrants", lambda six: six[2:3] + six[3:], "side a needs a fighter who is not a citizen"),
        ("entrants.0.place", True, "setup.entrants[0].place is True, but must be a whole number"),
        ("entrants.0.place", 71, "entrant 1 (Abbot Lu): place is 71, off a lane of 70 yards"),
        ("entrants.0.damage", -1, "cannot start with -1 damage"),
        ("entrants.0.wards", [3], "can guard only his allies"),
        ("entrants.0.wards", [2, 2], "the ward 2 is listed twice"),
        ("entrants.5.advantages.0.value", 10**9, "advantage is 1000000000"),
        (f"{HERO}.name", "Lu\x1b[2J", "printable characters"),
        (f"{HERO}.rank", 0, "setup.entrants[0].fighter: rank is 0"),
        (f"{HERO}.attributes.gold", GONE, "has no gold attribute"),
        (f"{HERO}.skills.fight", 11, "fight is 11, but must be from 0 to 10"),
        (f"{HERO}.specialties.staff", -1, "the staff specialty is -1"),
        (f"{HERO}.weapons", lambda one: one * 2, "the weapon staff is listed twice"),
        (f"{HERO}.weapons.0.id", "a+b", "the id 'a+b' must be"),
        (f"{HERO}.weapons.0.id", "hands", "everyone has bare hands and feet already"),
        (f"{HERO}.weapons.0.styles", ["lightfoot"], "fighter.weapons[0]: a weapon's styles must be"),
        (f"{HERO}.weapons.0.strike", 10**9, "strike is 1000000000, but must be from -30 to 30"),
        (f"{HERO}.armour.protection", -1, "protection is -1"),
        (f"{HERO}.techniques.0.cost", -2, "cost is -2"),
    ],
)
def test_a_fault_is_named(path, value, cause):
    with pytest.raises(RulesError) as refusal:
        from_data(Setup, changed(path, value))
    assert cause in str(refusal.value)


def test_a_damaged_setup_is_refused_in_one_line_or_can_be_played():
    pick, places, accepted = Random(1), list(paths(child())), 0
    junk = [GONE, None, True, -1, 0, 1, 3, 10, 30, 10**40, 1.5, "", "none", "ranged", "x\n" * 999, [], [0], {}]
    for seed in range(500):
        try:
            setup = from_data(Setup, changed(pick.choice(places), pick.choice(junk)))
        except RulesError as refusal:
            assert str(refusal).isprintable() and len(str(refusal)) < 300
            continue
        accepted += 1
        fight = Fight(setup, SeededDice(seed))
        while fight.prompt and len(fight.choices) < 40:
            fight.choose(best_choice(setup, fight.now, fight.prompt))
    assert 20 < accepted < 200


@pytest.mark.parametrize(
    ("choices", "rolls", "cause"),
    [
        (["end", "fly"], [1, 2, 3, 4, 5, 6, 7, 8], "at choice 2, 'fly' is not on offer"),
        ([], [1, 2], "too few dice"),
        ([], [11], "die 1 is 11"),
    ],
)
def test_a_damaged_record_is_refused(choices, rolls, cause):
    with pytest.raises(RulesError, match=cause):
        Fight.replay(wuxia_content.encounters()["duel"].setup, choices, rolls)


def test_loadouts():
    assert all(not Loadout.of(one.fighter).problems(wuxia_content.budget()) for one in wuxia_content.heroes())
    greedy = Loadout((wuxia_content.weapons()["god-weapon"],), None, tuple(wuxia_content.techniques().values()))
    with pytest.raises(RulesError, match=r"cannot be chosen.*at most 5 techniques.*budget is 24"):
        greedy.equip(wuxia_content.heroes()[0].fighter, wuxia_content.budget())
