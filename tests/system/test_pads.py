import json
import math

import pygame
import pytest

from dojo_fights.system.input.actions import Action
from dojo_rules import Side
from tests.player import Player
from tests.staged import MISS, stage_fight
from tests.system.test_input import focus, remap
from tests.virtual_pad import PS4, PS5, SWITCH, UNKNOWN, XBOX, VirtualPad

RIGHT_TRIGGER = pygame.CONTROLLER_AXIS_TRIGGERRIGHT


@pytest.fixture
def plug(player):
    pads = []
    yield lambda *args: pads.append(VirtualPad(player, *args)) or pads[-1]
    for pad in pads:
        pad.unplug()


def limbs(fight):
    return [event.limb for event in fight.match.bouts[0].events[1::3]]


def notices(player):
    return " ".join(player.app.notices.waiting)


def test_a_pad_can_be_plugged_and_unplugged_in_mid_fight(player, plug):
    fight = stage_fight(player, MISS * 4, humans="a")
    for strikes in (1, 3):
        pad = plug()
        pad.press("y")
        assert limbs(fight)[strikes - 1 :] == ["kick"]
        pad.unplug()
        assert player.screen_name == "PauseScene"
        player.tap("escape")
        player.await_turn()


def test_a_slanting_push_is_one_direction(player, plug):
    pad = plug()
    player.choose("Options", "Music")
    for degrees, label, effects in ((40, "Effects", 10), (50, "Effects", 9), (135, "Music", 9)):
        pad.push(-math.sin(math.radians(degrees)), math.cos(math.radians(degrees)))
        assert (focus(player), player.app.settings.music, player.app.settings.effects) == (label, 10, effects)
    pad.hold("dpad_down")
    pad.press("dpad_left")
    assert (focus(player), player.app.settings.effects) == ("Effects", 9)


def test_a_stick_that_wobbles_about_the_diagonal_keeps_its_direction(player, plug):
    pad = plug()
    player.choose("Options", "Music")
    for x, y in ((-0.6, 0.8), (-0.8, 0.6), (-0.6, 0.8)):
        pad.move({0: x, 1: y})
    assert (focus(player), player.app.settings.effects) == ("Effects", 10)
    pad.move({0: -1, 1: 0})
    assert player.app.settings.effects == 9


def test_pads_keep_their_sides_whichever_returns_first(player, plug):
    first, second = plug(XBOX), plug(PS4)
    first.unplug()
    second.unplug()
    second.plug()
    assert (second.side, player.screen_name) == (Side.B, "TitleScene")
    first.plug()
    assert first.side is Side.A and "Swap pads" in notices(player)


@pytest.mark.parametrize(("answer", "side"), [("1P", Side.A), ("2P", Side.B)])
def test_when_two_pads_are_alike_the_game_asks_whose_came_back(player, plug, answer, side):
    first, second = plug(), plug()
    stage_fight(player, MISS)
    first.unplug()
    second.unplug()
    second.plug()
    player.choose(answer)
    first.plug()
    assert (second.side, first.side, player.screen_name) == (side, side.other, "PauseScene")


def test_pads_can_be_swapped(player, plug):
    first, _ = plug(XBOX), plug(PS4)
    first.press("dpad_down")
    player.choose("Options", "Controls", "Swap pads")
    assert [player.app.input.name_of(Action.FIST, side) for side in Side] == ["F", "X"]
    player.tap("escape", "escape")
    fight = stage_fight(player, MISS)
    first.press("y")
    assert first.side is Side.B and not limbs(fight)


def test_a_trigger_can_be_bound_and_fires_once_a_pull(player, plug):
    pad = plug()
    remap(player, "pad.a.more")
    for value in (1, 0.9, -1):
        pad.move({RIGHT_TRIGGER: value})
    assert player.app.settings.keys == {"pad.a.more": 101}
    player.tap("escape", "escape")
    stage_fight(player, MISS)
    for value in (0.2, -0.2, 1, 0.9, -1):
        pad.move({RIGHT_TRIGGER: value})
        assert player.app.settings.detail
    assert player.app.input.name_of(Action.MORE) == "RT"


@pytest.mark.parametrize(
    ("make", "names"),
    [
        (XBOX, ["A", "X", "RB", "Select", "Start"]),
        (PS4, ["Cross", "Square", "R1", "Share", "Options"]),
        (PS5, ["Cross", "Square", "R1", "Create", "Options"]),
        (SWITCH, ["A Button", "X Button", "R", "-", "+"]),
    ],
)
def test_prompts_name_buttons_as_the_pad_does(player, plug, make, names):
    plug(make).press("dpad_down")
    actions = (Action.CONFIRM, Action.FIST, Action.HURRY, Action.HELP, Action.PAUSE)
    assert [player.app.input.name_of(action) for action in actions] == names


def test_the_pointer_hides_until_the_mouse_moves(player, plug):
    plug().press("dpad_down")
    assert not pygame.mouse.get_visible()
    player.post(pygame.MOUSEMOTION, pos=(1, 1))
    player.step()
    assert pygame.mouse.get_visible()


def test_an_unknown_stick_is_announced_set_up_and_remembered(player, plug):
    stick = plug(UNKNOWN, "Hat stick")
    assert "does not know the buttons of Hat stick" in notices(player)
    stick.press(0)
    stick.hat(1, 1, 3, 4, 8, 2)  # A repeat and a diagonal are not taken.
    stick.press(3, 2, 1, 0, 9, 9, 9, 9, 9)
    assert player.screen_name == "TitleScene"
    directions = {"dpup": "h0.1", "dpdown": "h0.4", "dpleft": "h0.8", "dpright": "h0.2"}
    buttons = {"a": "b3", "b": "b2", "x": "b1", "y": "b0", "start": "b9"}
    assert [*player.app.settings.pad_layouts.values()] == [directions | buttons]
    stick.hat(4)
    assert focus(player) == "Tournament"
    stick.player = player = Player()
    fight = stage_fight(player, MISS)
    stick.press(0)
    assert limbs(fight) == ["kick"] and not notices(player)
    assert [player.app.input.name_of(action) for action in (Action.KICK, Action.HELP)] == ["1", ""]


def test_axes_can_be_set_up_and_set_up_again_with_the_pad_alone(player, plug):
    pad = plug(UNKNOWN, "Axis pad")

    def set_up(*buttons):
        for x, y in ((0.7, -0.9), (0, 1), (-1, 0), (1, 0)):
            pad.move({1: y})
            pad.push(x, y)
        pad.press(*buttons)

    pad.press(0)
    set_up(*range(9))
    player.choose("Options", "Controls")
    player.scene.menu.focus = player.labels().index("Set up a pad")
    pad.press(0)
    set_up(*reversed(range(9)))
    assert (player.screen_name, focus(player)) == ("RemapScene", "Set up a pad")
    pad.push(0.8, 0.6)
    assert focus(player) == "Done"
    pad.press(8)
    assert player.screen_name == "Dialog"


def test_setting_up_ends_by_itself_and_changes_nothing(player, plug):
    plug(UNKNOWN, "Left alone").press(0, 1)
    assert player.screen_name == "PadLayoutScene"
    player.wait(21, frame=7)
    assert (player.screen_name, player.app.settings.pad_layouts) == ("TitleScene", {})


def test_a_layout_is_read_from_the_settings_without_its_nonsense(player, plug, home):
    stick = plug(UNKNOWN, "Edited")
    (pad,) = player.app.input.pads.plugged.values()
    layout = {"dpdown": "b4", "a": "b0,x:b1", "platform": "b2", "b": "\0", "y": "b" + "9" * 5000}
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_text(json.dumps({"version": 2, "pad_layouts": {pad.guid: layout, "?": {}}}))
    stick.player = player = Player()
    stick.press(4, 0)
    assert focus(player) == "Tournament"
