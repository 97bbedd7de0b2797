import re

import pytest

from dojo_fights.launch.title_menu import ENTRIES
from dojo_fights.screens.paged_screen import PagedScene
from dojo_fights.system.window import SCREEN
from dojo_fights.ui.prompts import PromptBar
from tests import tours
from tests.drawn import drawn_texts
from tests.monkey import Monkey

MODES = [entry.label for entry in ENTRIES]
RULE_NUMBER = re.compile(r"\b[UGCW]\d\d?\b")


def note_rule_numbers(player, monkeypatch):
    """A set that gains each text with a rule number that is drawn outside a reference page, with its screen."""
    numbered, draw = set(), player.app.draw

    def draw_and_note():
        with drawn_texts() as texts:
            draw()
        if not isinstance(player.scene, PagedScene):
            numbered.update((player.screen_name, text) for text in texts if RULE_NUMBER.search(text))

    monkeypatch.setattr(player.app, "draw", draw_and_note)
    return numbered


@pytest.mark.parametrize("name", tours.NAMES)
def test_every_prompt_fits_the_mouse_has_something_to_click_and_no_rule_number_shows(player, monkeypatch, name):
    numbered = note_rule_numbers(player, monkeypatch)
    for stop in tours.stops(name, player):
        controls = player.scene.controls()
        prompts = PromptBar(player.app.input).hotspots(controls)
        assert all(SCREEN.contains(prompt.rect) for prompt in prompts), stop
        assert prompts or player.scene.hotspots() or not controls, stop
    assert not numbered


def test_a_rule_number_is_noticed_but_not_in_the_reference(player, monkeypatch):
    numbered = note_rule_numbers(player, monkeypatch)
    player.app.start_mode("academy")
    player.choose("The rules")
    assert not numbered
    player.app.notices.add("Too many points (U2)")
    player.tap("escape")
    assert numbered == {("AcademyScene", "Too many points (U2)")}


@pytest.mark.parametrize("mode", MODES)
def test_a_monkey_breaks_nothing_and_can_always_leave(player, mode):
    monkey = Monkey(player, seed=MODES.index(mode))
    for _ in range(2):  # The soak goes on for longer.
        player.app.change_settings(keys={})
        player.choose(mode)
        monkey.play(200)
        monkey.find_the_way_out()
    assert len(monkey.seen) > 1
