"""The campaign's cities, their arenas, and how those are offered."""

import pygame
import pytest

from dojo_fights.arena import catalogue
from dojo_fights.data.campaign_content import shipped
from dojo_fights.data.characters import built_in
from dojo_fights.fights.unarmed.fight_setup import FightSetup
from dojo_fights.setup.arena_choice import SHIPPED, arena_setting, opened_by
from dojo_fights.system.paths import ASSETS


def test_each_city_has_a_listed_arena_of_its_own():
    arenas = [city.arena for city in shipped().cities]
    assert len(set(arenas)) == len(arenas) == 10
    assert set(arenas) <= set(SHIPPED)


def test_winning_in_every_city_opens_every_arena():
    assert [catalogue.DEFAULT, *opened_by([city.arena for city in shipped().cities])] == list(SHIPPED)


@pytest.mark.parametrize(
    ("won", "opened"),
    [([], []), (["dojo", "moon"], []), (["city"], ["city"]), (["tribunal", "ferry"], ["ferry", "tribunal", "city"])],
)
def test_a_win_opens_its_own_arena_and_the_capital_its_market_too(won, opened):
    assert opened_by(won) == opened


def test_friends_can_step_through_every_arena(player):
    setting, chosen = arena_setting(player.app, every_arena=True), []
    for _ in SHIPPED:
        chosen.append(player.app.settings.arena)
        setting.step(1)
    assert (chosen, player.app.settings.arena) == (list(SHIPPED), "dojo")


@pytest.mark.parametrize("name", SHIPPED)
def test_an_arena_has_room_behind_both_monks_and_a_thumbnail_like_it(screen, name):
    arena = catalogue.open_arena(name)
    assert arena.floor == (arena.left[0] - 80, arena.right[0] + 80)
    arena.draw_back(screen, 0)
    thumbnail = pygame.image.load(ASSETS / "thumbnails" / f"{name}.png")
    fresh = pygame.transform.smoothscale(screen.subsurface(60, 0, 520, 300), thumbnail.size)
    pixels = (pygame.image.tobytes(each, "RGB") for each in (thumbnail, fresh))
    assert max(abs(first - second) for first, second in zip(*pixels, strict=True)) < 24


@pytest.mark.parametrize(
    ("arena", "asked", "played"),
    [
        ("ferry", "fight", "fight"),
        ("post", "fight", "final"),
        ("orchard", "fight", "ceremony"),
        ("orchard", "final", "final"),
    ],
)
def test_an_arenas_own_music_gives_way_to_a_finals(arena, asked, played):
    assert FightSetup(*built_in()[:2], (), "", arena, asked).music == played
