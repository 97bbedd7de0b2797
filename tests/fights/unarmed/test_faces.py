"""Nothing that waits for a player lies over a fighter's face."""

import pytest

from dojo_rules import Side
from tests.drawn import drawn_texts
from tests.faces import hidden_faces
from tests.staged import DODGE, stage_fight

TALL = {"a": "Shen Long", "b": "Hei Xiong"}


def assert_faces_clear(player, fight):
    player.wait(0.8, frame=0.4)  # For the cards to land and the camera to settle.
    assert hidden_faces(player, fight.director) == []


def test_a_hint_a_tip_and_the_second_breath(player):
    fight = stage_fight(player, [1] * 30, humans="a", rules=["chi"], tips=True, **TALL)
    assert fight.coach.tip
    assert_faces_clear(player, fight)
    player.app.change_settings(tips=False)
    while fight.asked[Side.A].question != "breath":
        player.tap("f")
        player.await_turn()
    assert_faces_clear(player, fight)


@pytest.mark.parametrize("a", ["Shen Long", "Xiao Yu"])
def test_the_real_dice_picker_at_each_roll(player, a):
    fight = stage_fight(player, None, a=a, b="Hei Xiong")
    player.tap("g")
    for _ in range(2):
        player.await_turn()
        assert_faces_clear(player, fight)
        player.tap("6", "return")
    player.await_turn()
    assert_faces_clear(player, fight)


def test_a_tip_in_a_close_up(player):
    fight = stage_fight(player, DODGE, a="Hei Xiong", b="Master Pei", humans="a", tips=True)
    player.tap("g")
    player.until(lambda: fight.coach.tip == "evade")
    assert fight.director.stage.camera.zoom > 1
    assert_faces_clear(player, fight)


def test_the_close_up_of_an_art_clears_the_ring_and_the_plates(player):
    def on_screen():
        with drawn_texts() as texts:
            player.step()
        return {"wins the round"} & texts

    fight = stage_fight(player, [1, 6, 2, 1, 1], b="Gao Feng", rules=["chi"])
    player.tap("g", "l")
    player.await_turn()
    assert on_screen()
    player.tap("o", "f")
    player.until(lambda: fight.director.stage.camera.zoom > 1, frame=0.1)
    assert not on_screen()
    assert hidden_faces(player, fight.director) == []
