from dataclasses import replace

import pygame
import pytest

from dojo_fights.data.characters import named
from dojo_fights.data.saved_monks import MONKS
from dojo_fights.setup.monk_select import BUILD_TILE
from dojo_fights.widgets.monk_card import draw_monk_card
from dojo_rules import HouseRule, Matchup, Side
from tests.bench.contact_sheet import without_the_fade
from tests.drawn import drawn_texts
from tests.modes.party import steps
from tests.player import Player

ARCADE_CARD, CLASSIC_CARD = (520, 15), (320, 15)
WAYS_IN = [
    ("Quick fight",),
    ("Versus",),
    *(
        ("Party", mode)
        for mode in ("Snake draft", "Blind build", "Bracket", "Round robin", "King of the ring", "Survival")
    ),
]


@pytest.mark.parametrize("way", WAYS_IN, ids=lambda way: way[-1])
def test_the_style_is_chosen_on_the_first_screen_and_remembered(player, way):
    player.choose(*way)
    assert player.app.settings.rules == ()
    player.click(ARCADE_CARD)
    assert Player().app.settings.rules == (HouseRule.CHI,)
    player.button("y")
    assert player.app.settings.rules == ()


@pytest.mark.parametrize("name", ["Li Shan", "Hei Xiong"])
def test_nothing_hides_the_face_of_a_tall_or_leaping_monk(player, name):
    player.choose("Versus")
    player.scene.open_on(Side.A, name)
    player.tap("f")
    actor = player.scene._actors[Side.A]
    assert actor.playing == "victory"
    highest = min(frame.head[1] for frame in actor.animation.frames)
    player.until(lambda: actor.frame.head[1] == highest, frame=0.04, limit=2)
    shown = without_the_fade(player)
    on_top = shown.copy()
    actor.draw(on_top)
    head = pygame.Rect(0, 0, 20, 24).move_to(center=actor.at(actor.frame.head))
    assert pygame.image.tobytes(shown.subsurface(head), "RGB") == pygame.image.tobytes(on_top.subsurface(head), "RGB")


def test_read_the_guard_keeps_its_own_switch_through_arcade(player):
    player.choose("Quick fight")
    steps.set_terms(player, Read_the_Guard="On")
    player.click(ARCADE_CARD)
    player.tap("h")
    player.choose("Read the Guard")
    assert steps.value(player, "Read the Guard") == "Part of Arcade"
    player.choose("Done")
    player.click(CLASSIC_CARD)
    assert player.app.settings.rules == (HouseRule.GUARD,)


def test_a_quick_fight_in_arcade_is_two_presses_from_the_title(player):
    player.app.change_settings(rules=(HouseRule.CHI,))
    player.tap("return", "return")
    steps.rush(player, lambda: steps.in_a_fight(player))
    assert player.scene.match.matchup.has_chi


def test_arcade_odds_against_the_roster_arrive_over_frames(player):
    player.app.change_settings(rules=(HouseRule.CHI,))
    player.choose("Party", "Survival")
    table, monk = player.scene._against_the_roster, player.scene.chosen(Side.A).monk
    assert len(table.chances) == 1
    player.wait(1.1)

    assert len(table.chances) == 11
    assert all(chance == Matchup(monk, named(name).monk, ["chi"]).win_chance(Side.A) for chance, name in table.chances)


def test_the_build_tile_comes_back_with_the_new_monk_saved_and_chosen(player):
    player.choose("Versus")
    select = player.scene
    left = select.chosen(Side.A).name
    while not select.cursors[Side.B].on_build_tile:
        player.tap("up")
    player.tap("return", "right", "tab")
    player.choose("Finish anyway")
    (saved,) = player.app.store[MONKS].value
    assert player.scene is select
    assert (select.chosen(Side.A).name, select.chosen(Side.B).name) == (left, saved.name)


def test_leaving_the_editor_builds_nobody(player):
    player.choose("Quick fight")
    player.click(BUILD_TILE.center)
    assert player.screen_name == "EditorScene"
    player.tap("escape", "down")
    assert (player.scene.chosen(Side.A).name, player.app.store[MONKS].value) == ("Li Shan", ())


def test_own_monks_come_first_and_the_rival_is_of_the_temple(player):
    steps.save_monks(player, [f"Mine {number}" for number in range(20)])
    player.choose("Quick fight")
    assert player.scene.chosen(Side.A).name == "Mine 0"
    assert not player.scene.chosen(Side.B).name.startswith("Mine")


def test_the_cards_name_each_stat_in_words(screen):
    with drawn_texts() as texts:
        draw_monk_card(screen, replace(named("Li Shan"), epithet="Not yet drawn"), (1, 1))
    assert {"Fist skill", "Kick strength", "Toughness"} <= texts and "Fsk" not in texts
