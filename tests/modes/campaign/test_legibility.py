"""What must be read from the sofa is large, and no card covers a monk."""

from dataclasses import replace

import pygame
import pytest

from dojo_fights.data import characters
from dojo_fights.data.campaign_content import shipped
from dojo_fights.modes.campaign import learn_screen, line_up, map_screen, reward_screen, teams_screen
from dojo_fights.modes.campaign.training_screen import TrainingScene
from dojo_fights.stage.actor import Actor
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import text
from dojo_fights.widgets.meet_layout import TILES
from dojo_fights.widgets.scroll_icons import what_it_does
from dojo_rules import HouseRule
from dojo_rules.campaign import PLAYER, Phase
from dojo_rules.unarmed.scrolls import SCROLLS
from tests.modes.campaign import steps
from tests.rules.campaign.runs import at, meeting


@pytest.fixture
def large(player, monkeypatch):
    """Paints something, and gives all that it wrote at twice the size, as one text."""
    written, render = [], text._render
    monkeypatch.setattr(text, "_render", lambda words, style: written.append((words, style)) or render(words, style))

    def of(paint):
        written.clear()
        paint(player.app.screen)
        return " ".join(words for words, style in written if style.size == 2)

    return of


def test_the_reward_in_focus_is_described_in_large_type(player, large):
    steps.resume(player, at(Phase.REWARD))
    for place, id in enumerate(steps.current(player).view().offers):
        player.scene.menu.focus = place
        assert what_it_does(id, ()) in large(player.scene._paint_cards)


def test_even_the_longest_scroll_is_large_while_its_learner_is_chosen(player, large, monkeypatch):
    longest = max((what_it_does(id, rules) for id in SCROLLS for rules in ((), [HouseRule.CHI])), key=len)
    monkeypatch.setattr("dojo_fights.widgets.scroll_icons.what_it_does", lambda *_: longest)
    steps.resume(player, at(Phase.REWARD))
    steps.press(player, "return")
    assert isinstance(player.scene, learn_screen.LearnScene)
    assert longest in large(player.scene._paint_foot)


def test_every_rival_and_rule_at_a_fork_is_large(player, large):
    steps.resume(player, at(Phase.ROUTE))
    scene = player.scene
    assert isinstance(scene, map_screen.MapScene)
    for rival in shipped().rivals:
        scene.focus = replace(scene.focus, master=rival)
        assert f"{rival.name.upper()} Taste: {rival.taste} Win " in large(scene._paint_cards)
    for stop in steps.current(player).view().map:
        scene.focus = stop
        assert not stop.city.local_rule or what_it_does(stop.city.local_rule, ()) in large(scene._paint_cards)


def test_a_strangers_price_and_his_scroll_are_large(player, large):
    steps.resume(player, meeting("pedlar"))
    words = large(player.scene.draw)
    assert "-2 moves" in words
    assert what_it_does(steps.current(player).view().road.stop.scroll, ()) in words


def test_the_odds_of_training_are_large(player, large):
    steps.resume(player, at(Phase.PREPARE, as_written=True))
    view = steps.current(player).view()
    player.app.push(TrainingScene(player.scene.run, 0))
    player.wait(0.1)
    player.until(lambda: not player.scene.odds.busy)
    assert f"{float(view.odds[0][0]) * 100:.1f}%" in large(player.scene._draw_odds)


def test_the_tallest_monk_stands_clear_of_the_cards(player):
    tallest = 0
    for character in characters.built_in():
        figure = pygame.Surface(SCREEN.size, pygame.SRCALPHA)
        Actor(character.look, SCREEN.midbottom, 1).draw(figure)
        tallest = max(tallest, SCREEN.h - figure.get_bounding_rect().top)
    assert tallest > 140
    assert tallest <= reward_screen._FEET_Y - reward_screen._ABOUT.bottom
    assert tallest <= line_up._FEET_Y - line_up._PLATES[0].bottom
    assert tallest <= teams_screen._PLACES[PLAYER][1] - TILES[PLAYER][-1].bottom
