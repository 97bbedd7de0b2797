import json

import pygame
import pytest

from dojo_fights.screens.text_entry import TextEntry
from dojo_fights.system import sdl
from dojo_fights.system.input.actions import Action, Control
from dojo_fights.system.input.bindings import Bindings
from dojo_fights.system.window import SCREEN
from dojo_fights.ui.prompts import PromptBar
from dojo_rules import Side
from tests.drawn import drawn_texts
from tests.player import Player
from tests.staged import MISS, stage_fight


def focus(player):
    return player.labels()[player.scene.menu.focus]


def tilt(player, value):
    player.post(pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_LEFTY, value=value, instance_id=0)
    player.step()


def remap(player, slot_name):
    player.choose("Options", "Controls")
    place = [slot.name for slot in player.scene.slots].index(slot_name)
    player.click(player.scene.menu.rects[place].center)


def test_a_first_fight_is_two_presses_of_enter_away(player):
    player.tap("return", "return")
    assert player.await_turn()


def test_keys_pad_stick_wheel_and_pointer_move_one_focus(player):
    player.tap("down")
    assert focus(player) == "Tournament"
    player.button("dpad_down")
    assert focus(player) == "Versus"
    for value in (25_000, 19_000, 25_000):  # A wobble is one push.
        tilt(player, value)
    tilt(player, 0)
    assert focus(player) == "Learn the rules"
    player.post(pygame.MOUSEWHEEL, x=0, y=1)
    player.step()
    assert focus(player) == "Versus"
    player.post(pygame.MOUSEMOTION, pos=player.scene.menu.rects[1].center)
    player.step()
    assert focus(player) == "Tournament"


def test_a_held_direction_repeats_but_a_held_choice_does_not(player):
    player.key("down")
    player.wait(0.6)
    player.key("down", down=False)
    assert player.scene.menu.focus > 2
    player.app.scene.menu.focus = 0
    player.key("return")
    player.wait(2)
    assert len(player.app.scenes) == 2


def test_a_prompt_can_be_clicked(player):
    player.choose("Options")
    player.click((395, 354))  # "Esc Back", the last on the bar.
    assert player.screen_name == "TitleScene"


def test_prompts_follow_the_device(player):
    names = player.app.input
    assert [names.name_of(Action.FIST, side) for side in (None, *Side)] == ["F", "F", "K"]
    assert (names.name_of(Action.CONFIRM), names.name_of(Action.UP)) == ("Enter", "↑")
    player.button("dpad_down")
    assert [names.name_of(Action.FIST, side) for side in (None, *Side)] == ["X", "X", "K"]


def test_prompts_name_keys_by_the_layout(player, monkeypatch):
    azerty = {pygame.KSCAN_W: ord("z"), pygame.KSCAN_A: ord("q")}
    monkeypatch.setattr(sdl, "key_of", lambda scancode: azerty.get(scancode, 0))
    assert [player.app.input.name_of(action, Side.A) for action in (Action.UP, Action.LEFT, Action.DOWN)] == list("ZQS")


def test_a_remapped_key_works_is_prompted_and_is_remembered(player):
    remap(player, "key.a.kick")
    player.tap("j")
    player = Player()
    fight = stage_fight(player, MISS)
    player.tap("g")
    assert fight.asked and player.app.input.name_of(Action.KICK, Side.A) == "J"
    player.tap("j")
    assert fight.match.bouts[0].events[1].limb == "kick"


def test_taking_a_used_key_swaps_the_two(player):
    remap(player, "key.a.kick")
    player.tap("k")
    names = player.app.input
    assert (names.name_of(Action.KICK, Side.A), names.name_of(Action.FIST, Side.B)) == ("K", "G")
    player.choose("Reset all")
    assert names.name_of(Action.KICK, Side.A) == "G"


def test_each_pad_is_remapped_on_its_own(player):
    remap(player, "pad.b.fist")
    player.button("leftstick")
    assert player.app.settings.keys == {"pad.b.fist": pygame.CONTROLLER_BUTTON_LEFTSTICK}
    buttons = player.app.input.bindings.buttons
    assert [pygame.CONTROLLER_BUTTON_X in buttons[side] for side in Side] == [True, False]


@pytest.mark.parametrize("give_up", [lambda p: p.tap("escape"), lambda p: p.button("a"), lambda p: p.wait(5)])
def test_waiting_for_a_key_can_be_given_up(player, give_up):
    remap(player, "key.a.kick")
    give_up(player)
    assert (player.screen_name, player.app.settings.keys) == ("RemapScene", {})
    player.tap("escape")
    assert player.screen_name == "Dialog"


def test_no_stored_binding_can_take_away_the_way_out(home):
    home.mkdir()
    keys = {"key.a.kick": pygame.KSCAN_ESCAPE, "key.a.fist": 10**30, "key.a.up": -1, "no such slot": 4}
    (home / "settings.json").write_text(json.dumps({"version": 1, "keys": keys}))
    player = Player()
    player.choose("Options", "Controls")
    player.tap("escape", "escape")
    assert (player.screen_name, player.app.input.name_of(Action.FIST)) == ("TitleScene", "F")


def test_text_can_be_typed_or_picked_with_a_pad(player):
    got = []
    player.app.push(TextEntry(player.app, "Name", "Old", got.append, objection=lambda text: None if text else "Empty"))
    player.tap("backspace", "return")
    assert player.scene.complaint == "Empty"
    player.button("a", "dpad_right", "a", "a", "x")
    player.tap("m")  # Types, and does not mute.
    player.type("m\x00\t李")
    player.button("start")
    assert (got, player.app.settings.muted) == (["Abm 李"], False)


def test_the_art_gives_way_to_an_action_that_was_put_on_its_key_before_it_existed():
    bindings = Bindings({"key.a.kick": pygame.KSCAN_T})
    assert bindings.keys[pygame.KSCAN_T].meanings == (Action.KICK,)
    assert bindings.keys[pygame.KSCAN_G].meanings == (Action.ART,)


def test_a_new_pad_action_gives_way_to_a_button_that_was_moved_before_it_existed():
    buttons = Bindings({"pad.a.kick": pygame.CONTROLLER_BUTTON_RIGHTSTICK}).buttons[Side.A]
    assert buttons[pygame.CONTROLLER_BUTTON_RIGHTSTICK].meanings == (Action.KICK,)
    assert buttons[pygame.CONTROLLER_BUTTON_Y].meanings == (Action.SHEET,)


def chord(player, name, mod, key=0):
    player.post(pygame.KEYDOWN, scancode=getattr(pygame, f"KSCAN_{name.upper()}"), key=key, mod=mod)
    player.post(pygame.TEXTINPUT, text=name)  # As X11 does.
    player.key(name, down=False)
    player.step()


def test_the_systems_shortcuts_do_nothing_in_the_game(player):
    fight = stage_fight(player, MISS)
    for mod in (pygame.KMOD_LGUI, pygame.KMOD_RGUI | pygame.KMOD_LCTRL, pygame.KMOD_LALT, pygame.KMOD_RCTRL):
        for name in ("f", "m", "tab", "h", "escape"):
            chord(player, name, mod)
        assert player.scene is fight and fight.asked
        assert not player.app.settings.muted and not player.app.settings.detail
    chord(player, "m", pygame.KMOD_LSHIFT | pygame.KMOD_CAPS | pygame.KMOD_NUM)
    assert player.app.settings.muted


def test_ctrl_can_be_bound_and_then_blocks_nobodys_keys(player):
    remap(player, "key.a.kick")
    chord(player, "lgui", pygame.KMOD_LGUI)
    chord(player, "lctrl", pygame.KMOD_LCTRL)
    assert player.app.settings.keys == {"key.a.kick": pygame.KSCAN_LCTRL}
    chord(player, "m", pygame.KMOD_LCTRL)
    assert player.app.settings.muted


def test_cmd_pastes_but_types_nothing(player, fake_clipboard):
    player.app.push(TextEntry(player.app, "Name", "", print))
    fake_clipboard[0] = "Bo"
    chord(player, "m", pygame.KMOD_LGUI)
    chord(player, "v", pygame.KMOD_LGUI, pygame.K_v)
    chord(player, "q", pygame.KMOD_RALT | pygame.KMOD_LCTRL)  # AltGr, on Windows.
    assert player.scene.text == "Boq"


def test_an_input_method_shows_its_work_and_keeps_its_keys(player):
    got = []
    player.app.push(TextEntry(player.app, "Name", "Old", got.append))

    def compose(text):
        player.post(pygame.TEXTEDITING, text=text, start=len(text), length=0)
        with drawn_texts() as texts:
            player.step()
        return {"Old", "li shan"} & {*texts}

    assert compose("li shan") == {"li shan"}
    player.tap("backspace", "escape", "return")
    assert compose("") == {"Old"}
    compose("li shan")
    player.type("李山")
    assert player.scene.composing == ""
    player.tap("return")
    assert got == ["李山"]


def test_prompts_close_up_rather_than_leave_the_screen(player):
    controls = [Control(Action.CONFIRM, f"Choose {letter * 2}", print) for letter in "abcdeghn"]
    rects = [hotspot.rect for hotspot in PromptBar(player.app.input).hotspots(controls)]
    assert all(map(SCREEN.contains, rects)) and 3 <= rects[1].left - rects[0].right < 11
