import pytest

from dojo_fights.launch.title_menu import ENTRIES
from dojo_fights.system.window import SCREEN
from dojo_fights.ui.prompts import PromptBar
from tests import tours
from tests.monkey import Monkey

MODES = [entry.label for entry in ENTRIES]


@pytest.mark.parametrize("name", tours.NAMES)
def test_every_prompt_fits_and_the_mouse_has_something_to_click(player, name):
    for stop in tours.stops(name, player):
        controls = player.scene.controls()
        prompts = PromptBar(player.app.input).hotspots(controls)
        assert all(SCREEN.contains(prompt.rect) for prompt in prompts), stop
        assert prompts or player.scene.hotspots() or not controls, stop


@pytest.mark.parametrize("mode", MODES)
def test_a_monkey_breaks_nothing_and_can_always_leave(player, mode):
    monkey = Monkey(player, seed=MODES.index(mode))
    for _ in range(3):
        player.app.change_settings(keys={})
        player.choose(mode)
        monkey.play(300)
        monkey.find_the_way_out()
    assert len(monkey.seen) > 1
