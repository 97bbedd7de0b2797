from unittest import mock

import pygame
import pytest

from dojo_fights.data.players import LONGEST_PLAYER_NAME
from dojo_fights.data.settings import SETTINGS
from dojo_fights.fights.unarmed.offers import draw_turn_tab
from dojo_fights.system.window import SCREEN
from tests.player import FRAME, Player
from tests.staged import DODGE, MISS, stage_fight


def tips_shown(player, dice, presses, rules=()):
    fight, shown = stage_fight(player, dice, rules=rules, tips=True), []
    for keys in presses:
        for key in keys:
            shown.append(fight.coach.tip)
            for _ in range(10):
                player.app.update(0.1)
            player.tap(key)
        while not fight.asked:
            shown.append(fight.coach.tip)
            player.app.update(0.05)
    return list(dict.fromkeys(filter(None, [*shown, fight.coach.tip])))


def test_each_tip_comes_at_its_moment_and_only_once(player):
    assert tips_shown(player, DODGE, "g") == ["strike", "hit", "wound", "evade", "detail"]
    player.wait(1)
    assert tips_shown(Player(), DODGE, "g") == []


def test_arcade_explains_chi_at_the_parry_and_the_dice_as_they_land(player):
    shown = tips_shown(player, [6] * 3 + [1] * 3, ["gl", "fl"], ["chi"])
    assert shown == ["guess", "guard", "rival art", "chi", "dice", "breath"]


def test_the_last_chance_is_announced_before_its_die_lands(player):
    fight = stage_fight(player, DODGE, humans="a", tips=True)
    player.tap("g")
    player.until(lambda: fight.coach.tip == "evade", 0.05)
    assert len(fight.director.hud.dice_panels.landed) == 2


def test_a_tip_that_was_gone_before_it_could_be_read_comes_again(player):
    fight = stage_fight(player, [], rules=["guard"], tips=True)
    player.tap("f", "k")
    player.await_turn()
    assert fight.coach.tip == "guard"


def test_a_quick_player_is_not_shown_the_same_tip_at_every_turn(player):
    player.app.change_settings(tips_seen=("hit",))
    fight, tips = stage_fight(player, [1] * 9, tips=True), []
    for _ in range(3):
        player.step()
        player.step()
        tips.append(fight.coach.tip)
        player.tap(player.keys_of(fight.director.hud.attacker)[0])
        player.until(lambda: fight.asked, FRAME)
    assert tips == ["strike", "strike", "detail"]


def test_a_tip_holds_its_die_until_a_press_that_was_meant_for_it(player):
    fight = stage_fight(player, DODGE, tips=True)
    player.tap("g")
    player.until(lambda: fight.coach.holds, FRAME)
    player.tap("f")
    player.wait(2)
    assert (fight.coach.tip, len(fight.director.hud.dice_panels.landed)) == ("hit", 1)
    player.tap("return")
    assert fight.coach.tip is None


def test_tips_can_be_skipped_and_turned_back_on(player):
    fight = stage_fight(player, MISS * 9, tips=True)
    player.tap("down")
    assert fight.coach.tip is None and not player.app.store[SETTINGS].reload().tips
    player.tap("escape")
    player.choose("Options")
    player.scene.menu.items[player.labels().index("Fight tips")].step(1)
    player.tap("escape", "escape")
    assert fight.coach.tip == "strike"


def test_a_tip_leaves_the_whole_turn_tab_in_view(player):
    fight = stage_fight(player, [], tips=True)
    player.step()
    assert fight.coach.tip
    tab, tip = pygame.Surface(SCREEN.size, pygame.SRCALPHA), pygame.Surface(SCREEN.size, pygame.SRCALPHA)
    fight.coach.draw(tip)
    with mock.patch("dojo_fights.fights.unarmed.choosing.draw_turn_tab") as drawn:
        player.step()
    _, side, _, *rest = drawn.call_args.args
    draw_turn_tab(tab, side, "W" * LONGEST_PLAYER_NAME, *rest)
    assert not tab.get_bounding_rect().colliderect(tip.get_bounding_rect())


@pytest.mark.parametrize(("hide_odds", "limb"), [(False, "kick"), (True, "fist")])
def test_only_confirming_strikes_with_the_better_limb_unless_the_odds_are_hidden(player, hide_odds, limb):
    player.app.change_settings(hide_odds=hide_odds)
    fight = stage_fight(player, [], humans="a")
    player.tap("return")
    assert fight.match.bouts[0].choices[0] == limb
