"""Whole fights with seeded random choices, and what the four encounters offer."""

import json
from dataclasses import replace
from random import Random

import pytest

from dojo_fights.data import wuxia_content
from dojo_fights.fights.armed import wording
from dojo_rules import SeededDice, Side
from dojo_rules.wuxia import Ask, Fight, Setup, best_choice, events, play_out, prompts
from dojo_rules.wuxia.ai import random_player
from dojo_rules.wuxia.checks import Purpose
from dojo_rules.wuxia.data import from_data, to_data
from dojo_rules.wuxia.fighter import Role
from dojo_rules.wuxia.gear import TechniqueEffect
from dojo_rules.wuxia.river import RiverMove
from dojo_rules.wuxia.setup import Entrant
from dojo_rules.wuxia.snapshot import Status
from dojo_rules.wuxia.traits import Level

MOST_PROMPTS = 20_000
# These are rolled and never chosen, or are of edition 1.
UNCHOSEN = {Purpose.INITIATIVE, Purpose.DAMAGE, Purpose.AURA, Purpose.PASS, Purpose.TIE, Purpose.INSULT}


def brawl(seed):
    """One to three a side, with any gear, anywhere on the lane, to any level."""
    pick = Random(seed)
    fighters = [one.fighter for one in wuxia_content.characters().values() if one.fighter.role is not Role.CITIZEN]
    arms = [weapon for weapon in wuxia_content.weapons().values() if not weapon.bare]

    def entrant(side):
        fighter = replace(
            pick.choice(fighters),
            weapons=tuple(pick.sample(arms, pick.randint(0, 3))),
            armour=pick.choice([None, *wuxia_content.armour().values()]),
            techniques=tuple(pick.sample(list(wuxia_content.techniques().values()), 6)),
        )
        return Entrant(fighter, side, pick.randint(0, 70), pick.random() < 0.3, pick.randrange(fighter.health))

    entrants = tuple(entrant(side) for side in Side for _ in range(pick.randint(1, 3)))
    return Setup(entrants, replace(wuxia_content.numbers(), round_limit=6), Level(pick.randint(1, 5)))


def played(setup, seed, whim):
    """A fight in which a share `whim` of the choices is random, and every prompt that it put."""
    fight, asked, pick = Fight(setup, SeededDice(seed)), [], Random(seed)
    anything = random_player(SeededDice(seed, "player"))
    while prompt := fight.prompt:
        asked.append((prompt, fight.now))
        assert len(asked) < MOST_PROMPTS
        fight.choose((anything if pick.random() < whim else best_choice)(setup, fight.now, prompt))
    return fight, asked


def check_standing(one, lane):
    fighter = one.fighter
    assert 0 <= one.place <= lane
    assert all(0 <= one.chi[colour] <= full for colour, full in fighter.chi.items())
    assert 0 <= one.aura <= fighter.aura
    assert len(one.river) <= fighter.river_size
    assert one.damage >= 0
    assert sum(weapon.hands for weapon in one.drawn) <= 2


def check_event(event, before, moved):
    if isinstance(event, events.RoundBegan):
        moved.clear()
        for one in event.after.fighters:
            if one.fighting and one.fighter.role is not Role.CITIZEN:
                assert len(set(one.stopped)) == max(0, one.level)
    elif isinstance(event, events.Moved):
        assert event.who not in moved
        assert 0 < abs(event.end - event.start) <= (40 if event.sprinted else 10)
        moved.add(event.who)
    elif isinstance(event, events.AttackBegan):
        attacker, target = event.after.fighters[event.who], event.after.fighters[event.target]
        assert attacker.fighting and target.fighting and attacker.side is not target.side
        assert event.weapon is None or attacker.gap(target) <= event.weapon.reach
    elif isinstance(event, events.RollSettled):
        play, river = event.play, before.fighters[event.who].river
        assert event.after.fighters[event.who].river == play.river
        if play.move is RiverMove.BANK:
            assert play.faces and event.check.purpose not in (Purpose.DAMAGE, Purpose.AURA)
            assert sorted(river + play.moved) == sorted(play.river + play.discarded)
        else:
            assert sorted(river) == sorted(play.river + play.moved)


def check_fight(setup, seed, whim):
    fight, asked = played(setup, seed, whim)
    for prompt, now in asked:
        assert 2 <= len({option.key for option in prompt.options}) == len(prompt.options) <= 9
        assert all(wording.option(option, prompt, now)[0] for option in prompt.options)
    before, moved = fight.opening, set()
    for event in fight.events:
        for one in event.after.fighters:
            check_standing(one, setup.numbers.lane)
        check_event(event, before, moved)
        before = event.after
    assert fight.winner is not None and isinstance(fight.events[-1], events.SceneEnded)
    assert all(one.status is not Status.DYING for one in fight.now.fighters)
    data, choices, rolls = json.loads(json.dumps([to_data(setup), fight.choices, fight.rolls]))
    assert Fight.replay(from_data(Setup, data), choices, rolls).events == fight.events


@pytest.mark.parametrize("name", ["duel", "child", "god-weapon"])
@pytest.mark.parametrize(("seed", "whim"), [(0, 0), (1, 0.3), (2, 1)])
def test_an_encounter_ends_stays_legal_and_replays(name, seed, whim):
    check_fight(wuxia_content.encounters()[name].setup, seed, whim)


@pytest.mark.parametrize("seed", range(24))
def test_any_brawl_ends_stays_legal_and_replays(seed):
    check_fight(brawl(seed), seed, 1 if seed % 2 else 0.4)


def test_a_replay_goes_on_from_where_its_record_stops():
    fight = Fight(wuxia_content.encounters()["duel"].setup, SeededDice(1))
    for _ in range(20):
        fight.choose(best_choice(fight.setup, fight.now, fight.prompt))
    resumed = play_out(Fight.replay(fight.setup, fight.choices, fight.rolls, then=SeededDice(2)))
    assert resumed.events[: len(fight.events)] == fight.events
    assert resumed.winner is not None


def offers(prompt):
    yield prompt.kind
    for option in (leaf for one in prompt.options for leaf in getattr(one, "actions", [one])):
        yield type(option)
        if check := getattr(option, "check", None):
            yield check.purpose
            yield from (term.label for term in check.terms)
        for technique in (*getattr(option, "techniques", ()), getattr(option, "technique", None)):
            if technique and prompt.kind is not Ask.COLOUR:
                yield technique.effect
        match option:
            case prompts.Attack(check=check) if check.weapon:
                yield check.weapon.styles
            case prompts.RiverOption(play=play):
                yield "bank and unleash" if play.first else "discard" if play.discarded else play.move
            case prompts.Guard(wards=wards, penalty=penalty):
                yield len(wards), penalty
            case prompts.Defend(harm=2):
                yield "bare-handed block"
            case prompts.Treat(heals=heals):
                yield "first aid" if heals else "saving a life"


def test_the_encounters_offer_the_player_every_rule():
    kinds = [kind for kind in prompts.Option.__subclasses__() if kind not in (prompts.SubMenu, prompts.TypedFaces)]
    missing = {
        *(set(Ask) - {Ask.DICE}),
        *kinds,
        *TechniqueEffect,
        *RiverMove,
        *(set(Purpose) - UNCHOSEN),
        *(weapon.styles for weapon in wuxia_content.weapons().values()),
        *((1, 0), (1, -5), (2, -10)),
        *("discard", "bank and unleash", "bare-handed block", "first aid", "saving a life"),
        *("Strike", "blocking a missile", "blocking with a ranged weapon", "medium armour"),
        *("wounds", "shaken", "guarding", "last words"),
    }
    heroes = [one.fighter for one in wuxia_content.heroes()]
    setups = [encounter.setup for encounter in wuxia_content.encounters().values()]
    setups += [wuxia_content.duel(hero, rival) for hero, rival in zip(heroes, heroes[::-1], strict=True)]
    for seed in range(20 * len(setups)):
        for prompt, now in played(setups[seed % len(setups)], seed, 0.25)[1]:
            if now.fighters[prompt.who].side is Side.A:
                missing -= set(offers(prompt))
        if not missing:
            break
    assert not missing
