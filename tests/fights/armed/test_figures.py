from itertools import combinations_with_replacement, pairwise

import pygame
import pytest

from dojo_fights.data import wuxia_content
from dojo_fights.fights.armed.figures import ArmedActor
from dojo_fights.stage.blows import Blow
from dojo_fights.stage.clock import ScriptClock
from dojo_fights.stage.stage import Stage, arena
from dojo_fights.ui.palette import ramp

MOVES = [
    *("idle", "walk", "sprint", "advance", "retreat", "draw", "guard", "kneel", "dying", "rise", "taunt", "flourish"),
    *("treat", "bow", "ready", "stand", "victory", "victory_loop"),
    *(f"{answer}_{zone}" for answer in ("block", "dodge", "shrug", "ko") for zone in ("high", "mid")),
]
WEAPONS = [name for name in wuxia_content.weapons() if name != "feet"]  # Nobody carries those.
BUILDS = ["wen-bao", "iron-hu", "abbot-lu"]
ORIGIN = (180, 220)


def figure(who="wen-bao", weapons=(), armour=None, drawn=None, facing=1):
    actor = ArmedActor(wuxia_content.characters()[who].look, ORIGIN, facing, weapons, armour)
    actor.wield(weapons if drawn is None else drawn)
    return actor


def picture(actor):
    surface = pygame.Surface((360, 240), pygame.SRCALPHA)
    actor.draw(surface)
    return surface


def pixels(actor):
    return pygame.image.tobytes(picture(actor), "RGBA")


def outline(actor):
    return pygame.mask.from_surface(picture(actor))


@pytest.mark.parametrize("who", BUILDS)
@pytest.mark.parametrize("weapon", WEAPONS)
def test_every_frame_of_every_move_can_be_drawn(who, weapon):
    actor = figure(who, [weapon, "sabre"], "heavy")
    surface = pygame.Surface((360, 240), pygame.SRCALPHA)
    for name in (*MOVES, *actor.attacks()):
        for number in range(len(actor.body.animations[name].frames)):
            actor.play(name, start=number)
            actor.x = ORIGIN[0]
            head = actor.at(actor.frame.head)
            surface.set_at(head, (0, 0, 0, 0))
            actor.draw(surface)
            assert surface.get_at(head).a == 255, (name, number)


def test_everyone_in_the_court_looks_different():
    assert len({pixels(figure(who)) for who in wuxia_content.characters()}) == len(wuxia_content.characters())


def test_he_wears_his_own_colours():
    surface = picture(figure("abbot-lu"))
    assert pygame.mask.from_threshold(surface, ramp("saffron")[3], (1, 1, 1)).count() > 200
    assert pygame.mask.from_threshold(surface, ramp("indigo")[3], (1, 1, 1)).count() == 0


@pytest.mark.parametrize("who", BUILDS)
def test_heavier_armour_has_a_larger_silhouette(who):
    sizes = [outline(figure(who, armour=armour)).count() for armour in (None, *wuxia_content.armour())]
    assert all(larger - smaller > 15 for smaller, larger in pairwise(sizes)), sizes


@pytest.mark.parametrize("who", BUILDS)
def test_every_loadout_shows_what_is_stowed(who):
    arms = [weapon for weapon in WEAPONS if weapon != "hands"]
    alone = {weapon: pixels(figure(who, [weapon], drawn=[])) for weapon in arms}
    assert len({pixels(figure(who)), *alone.values()}) == len(arms) + 1
    for pair in combinations_with_replacement(arms, 2):
        assert pixels(figure(who, pair, drawn=[])) not in alone.values(), pair


def test_a_second_blade_is_in_the_off_hand_only_when_drawn():
    blades = ["long-sword", "sabre"]
    both, one = (picture(figure(weapons=blades, drawn=blades[:count])).get_bounding_rect() for count in (2, 1))
    assert both.right > one.right + 15


@pytest.mark.parametrize("who", BUILDS)
@pytest.mark.parametrize("weapon", WEAPONS)
def test_each_wound_has_its_own_stance_and_the_worst_is_lowest(who, weapon):
    actor, seen, heights = figure(who, [weapon]), set(), []
    for wound in range(5):
        actor.wound = wound
        seen.add(pixels(actor))
        heights.append(-actor.frame.head[1])
    assert len(seen) == 5
    assert heights[2] > heights[3] > heights[4] < heights[0] - 15


@pytest.mark.parametrize("weapon", WEAPONS)
@pytest.mark.parametrize("wound", [0, 3])
def test_moves_end_in_the_stance_of_the_wound(weapon, wound):
    actor = figure("abbot-lu", [weapon])
    actor.wound = wound
    stance = actor.frame.head
    answers = [name for name in MOVES if name.startswith(("block", "dodge", "shrug"))]
    for name in (*actor.attacks(), *answers, "draw", "taunt", "flourish", "treat", "advance", "retreat", "ready"):
        seconds = actor.play(name)
        assert actor.animation.frames[-1].head == stance, name
        actor.update(seconds + 0.001)
        assert actor.playing == "idle"


@pytest.mark.parametrize("who", BUILDS)
@pytest.mark.parametrize("weapon", WEAPONS)
def test_the_weapon_is_at_its_reach_on_the_contact_frame(who, weapon):
    actor = figure(who, [weapon])
    for name in actor.attacks():
        attack = actor.body.animations[name]
        actor.play(name, start=attack.contact)
        x, y = actor.at(attack.reach)
        assert outline(actor).overlap(pygame.Mask((9, 9), fill=True), (x - 4, y - 4)), name
        assert attack.reach[0] > 45
        if weapon != "hands":
            assert 0.45 <= attack.seconds() <= 0.6
        if name in ("cut", "thrust"):
            assert abs(attack.reach[1] - actor.body.targets[attack.zone][1]) <= 4


@pytest.mark.parametrize("weapon", ["hands", "long-sword", "great-sword", "staff"])
@pytest.mark.parametrize("answer", ["block", "shrug", "ko"])
def test_a_blow_on_a_stage_touches_the_defender(player, weapon, answer):
    for move in figure(weapons=[weapon]).attacks():
        attacker, defender = figure("iron-hu", [weapon], "light"), figure("wen-bao", ["sabre"], "medium", facing=-1)
        attacker.x, defender.x, attacker.wound, defender.wound = 60, 260, 2, 3
        stage = Stage(player.app.audio, arena("courtyard"))
        stage.actors = [attacker, defender]
        director, blow = ScriptClock(stage), Blow(stage, attacker, defender, move)
        director.run(blow.wind_up())
        director.run(blow.release(answer))
        while director.busy:
            director.update(0.005)
        assert attacker.frame_number == attacker.animation.contact
        x, y = blow.point
        for actor in stage.actors:
            assert outline(actor).overlap(pygame.Mask((13, 13), fill=True), (x - 6, y - 6)), move


def test_attacks_follow_the_leading_weapon():
    actor = figure("red-fox", ["sabre", "iron-balls"])
    assert actor.attacks() == ("cut", "thrust")
    actor.wield(["iron-balls", "sabre"])
    assert actor.attacks() == ("throw",)
    actor.wield([])
    assert actor.attacks() == ("punch_high", "punch_mid", "kick_high", "kick_mid")


def test_a_move_under_way_survives_a_new_weapon_and_wound():
    actor = figure(weapons=["long-sword", "bow"], drawn=["long-sword"])
    seconds = actor.play("cut", start=4)
    before = pixels(actor)
    actor.wield(["bow"])
    actor.wound = 4
    assert pixels(actor) == before
    actor.update(seconds + 0.001)
    archer = figure(weapons=["long-sword", "bow"], drawn=["bow"])
    archer.wound = 4
    assert pixels(actor) == pixels(archer)


def test_kneeling_is_held_and_sprinting_stays_in_place():
    actor = figure(weapons=["staff"])
    actor.play("sprint")
    actor.update(5)
    assert (actor.playing, actor.x) == ("sprint", ORIGIN[0])
    actor.play("kneel")
    actor.update(5)
    actor.wound = 3
    actor.update(5)
    assert (actor.playing, actor.seconds_left) == ("kneel", 0)
    assert actor.frame.head[1] > -85


def test_facing_left_is_the_mirror_image():
    right, left = (picture(figure(weapons=["sabre"], facing=facing)) for facing in (1, -1))
    assert pygame.image.tobytes(pygame.transform.flip(right, True, False), "RGBA") == pygame.image.tobytes(left, "RGBA")


def test_a_flash_leaves_no_trace():
    actor = figure()
    before = pixels(actor)
    actor.flashing = True
    assert pixels(actor) != before
    actor.flashing = False
    assert pixels(actor) == before


def test_the_god_weapon_shimmers_in_a_held_pose():
    actor = figure("lord-yan", ["god-weapon"])
    actor.play("cut", start=2, hold=2)
    before = pixels(actor)
    actor.update(0.1)
    assert pixels(actor) != before


def test_the_child_is_small_and_answers_to_every_name():
    child = figure("little-dou")
    assert 70 <= picture(child).get_bounding_rect().h <= 80
    child.wound = 2
    for name in (*MOVES, *child.attacks(), "frightened", "run", "cheer", "fall"):
        child.x = ORIGIN[0]
        child.update(child.play(name) - 0.001)
        assert outline(child).count() > 700, name
    child.update(5)
    assert picture(child).get_bounding_rect().h < 40


def test_unknown_weapons_and_wounds_are_refused():
    with pytest.raises(ValueError, match="'spoon'"):
        figure(weapons=["spoon"])
    with pytest.raises(ValueError, match="not 6"):
        figure().wound = 6
