import pytest

from dojo_fights.launch import game
from dojo_rules.wuxia import events
from tests.modes.academy.test_tour import WORDS_A_MINUTE
from tests.modes.court.academy.steps import hidden_fighters, settle


@pytest.fixture
def tour(player):
    player.choose("Show the rules", "The Weapons Court")
    return player.scene


def test_it_takes_three_to_five_minutes_to_say(tour):
    assert 3 <= sum(len(step.words().split()) for step in tour.steps) / WORDS_A_MINUTE <= 5


def test_the_command_opens_it_on_one_whole_blow(player, dojo, monkeypatch):
    monkeypatch.setattr(game, "launch", lambda seed, first: first(player.app))
    assert dojo("demo", "--tour", "wuxia").code == 0
    court = player.scene.slide
    assert court.director.hud.now.fighters[1].damage == 0
    settle(player)
    assert court.director.hud.now.fighters[1].damage == 13


def test_every_step_can_be_read_and_opens_as_it_stands_in_the_lab(player, tour):
    for _ in tour.steps:
        player.app.update(30)
        court = tour.slide
        assert tour.teacher.fits and not hidden_fighters(court), tour.teacher.words
        tour.step.open_lab()
        assert player.scene.director.hud.lines == court.director.hud.lines, tour.teacher.words
        player.app.pop()
        player.tap("pagedown")
    assert isinstance(court.moment.shown[-1], events.StatusChanged)


def test_a_step_is_the_same_from_either_side_and_after_the_lab(player, tour):
    def shown():
        settle(player)
        return tour.place, tour.slide.director.hud.lines[:], tour.slide.boards

    player.tap("right", "right")
    forwards = shown()
    player.tap("pagedown", "pageup")
    assert shown() == forwards
    player.tap("g", "pageup", "pagedown", "pagedown", "escape")
    assert player.scene is tour and shown() == forwards
    player.tap("tab", "up", "return")
    assert tour.step.chapter == "Wounds"
