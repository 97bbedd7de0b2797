import re

import pytest

from dojo_fights.launch import game
from dojo_fights.modes.academy.content import LabTab, tour_entries
from dojo_rules import KnockedOut, Rolled, Side

WORDS_A_MINUTE = 130  # Read aloud, unhurried.


@pytest.fixture
def tour(player):
    player.app.start_mode("unarmed_tour")
    return player.scene


def dice(director):
    return [event.die for event in director.hud.events if isinstance(event, Rolled)]


def test_it_takes_three_to_five_minutes_to_say_and_no_figure_is_typed_in(tour):
    assert 3 <= sum(len(step.words().split()) for step in tour.steps) / WORDS_A_MINUTE <= 5
    assert not [entry.say for entry in tour_entries() if re.search(r"\d", entry.say)]


def test_it_opens_with_one_whole_strike(player, tour):
    player.wait(8, frame=1)
    assert len(dice(tour.slide.director)) == 3 and tour.slide.director.hud.events[-1] == KnockedOut(Side.B)


def test_arrows_a_clicker_the_pad_and_the_mouse_turn_the_pages(player, tour):
    player.tap("left", "right", "pagedown", "pagedown", "pageup")
    assert tour.place == 2
    player.button("a", "dpad_right", "dpad_left")
    player.click((320, 200))
    assert tour.place == 4
    tour.go_to(len(tour.steps) - 1)
    player.tap("pagedown")
    assert player.scene is tour


def test_the_list_of_chapters_goes_to_any(player, tour):
    player.tap("tab", "up", "up", "return")
    assert player.scene is tour and tour.step.chapter == "Arcade" and tour.steps[tour.place - 1].chapter != "Arcade"


def test_every_step_shows_its_dice_and_opens_as_it_stands_in_the_lab(player, tour):
    for entry in tour_entries():
        player.wait(20, frame=10)
        shown = tour.slide.director
        assert tour.teacher.fits, entry.say
        assert dice(shown) == list(entry.strike.dice[: entry.until] if entry.strike else ()), entry.say
        player.tap("g")
        lab = player.scene
        assert (lab.state.matchup, lab.state.chi) == (entry.ring.matchup, entry.ring.state)
        assert lab.page is lab.pages[list(LabTab).index(entry.lab)]
        assert lab.ring_page.director.hud.events == shown.hud.events, entry.say
        player.tap("escape", "right")


@pytest.mark.parametrize("named", [(), ("unarmed",)])
def test_the_command_opens_it(player, dojo, monkeypatch, named):
    monkeypatch.setattr(game, "launch", lambda seed, first: first(player.app))
    assert dojo("demo", "--tour", *named).code == 0
    assert player.scene.step.chapter == "One strike"


def test_the_command_refuses_monks_with_a_tour(dojo):
    result = dojo("demo", "Da Fu", "Li Shan", "--tour")
    assert result.code == 2 and "not both" in result.err
