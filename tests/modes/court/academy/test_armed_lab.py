import re
from dataclasses import replace

import pytest

from dojo_fights.data import wuxia_content
from dojo_fights.data.saved_fighters import save_fighter
from dojo_fights.modes.court.academy.content import situations
from dojo_fights.modes.court.academy.lab_terms import LabTerms
from dojo_rules import Side
from dojo_rules.wuxia import Ask, events
from dojo_rules.wuxia.traits import Level
from tests.modes.court.academy.steps import begin, settle


@pytest.fixture
def lab(player):
    player.choose("Armed lab", "Begin")
    player.tap("return")
    settle(player)
    return player.scene


def press(player, *keys):
    for key in keys:
        player.tap(key)
        settle(player)


def take(player, lab, key):
    lab.menu.focus = [card.option.key for card in lab.menu.cards].index(key)
    press(player, "return")


def set_dice(player, faces):
    player.tap(*faces)
    press(player, "return")


def rolls(lab):
    return [event.sets for event in lab.fight.events if isinstance(event, events.DiceRolled)]


def test_set_dice_give_the_worked_example_and_it_stops_on_a_roll_that_would_be_swept_away(player, lab):
    take(player, lab, "attack:1:great-sword+charging-ox")
    set_dice(player, "555820")
    take(player, lab, "keep")
    take(player, lab, "block:long-sword")
    set_dice(player, "44719")
    take(player, lab, "keep")
    take(player, lab, "none")
    set_dice(player, "338")
    take(player, lab, "aura:1")
    set_dice(player, "5")
    assert lab.director.hud.now.fighters[1].damage == 13
    while lab.fight.choices:
        player.tap("pageup")
    settle(player)
    set_dice(player, "9520")
    assert lab.fight.prompt.kind is Ask.DICE and lab.entry is None
    assert lab.director.hud.table_of(0).sets == ((9,), (5,), (2,), (0,))
    player.tap("4")
    assert (lab.entry.prompt.who, lab.entry.faces) == (1, (4,))


def test_fair_dice_fill_up_what_is_set_and_undo_and_redo_take_one_step_each(player, lab):
    start = lab.fight.choices[:]
    take(player, lab, "attack:1:great-sword")
    player.tap("7", "0")
    press(player, "g")
    rolled = rolls(lab)
    assert re.fullmatch(r"dice:7,0(,\d){4}", lab.fight.choices[-1])
    assert lab.director.hud.table_of(0).sets == rolled[-1]
    press(player, "backspace")
    assert rolls(lab) == rolled[:-1] and lab.entry.faces == ()
    press(player, "backspace")
    assert lab.fight.choices == start and player.scene is lab
    press(player, "pagedown", "pagedown")
    assert rolls(lab) == rolled
    press(player, "pageup", "pageup")
    take(player, lab, "end")
    press(player, "pagedown")
    assert rolls(lab) == rolled[:-1] and lab.fight.now.acting == 1


def test_a_clicker_plays_to_the_end_which_can_be_undone_and_nothing_is_saved(player, home):
    lesson = begin(player, "dying")
    player.tap(*["right"] * 3, "g")
    lab, saved = player.scene, {*home.rglob("*")}
    player.until(lambda: not lab.fight.prompt or player.tap("pagedown"), frame=30, limit=30 * 400)
    press(player, "pagedown", "pagedown")
    assert lab.director.hud.decided
    press(player, "pageup")
    assert lab.menu or lab.entry
    player.tap("escape")
    assert player.scene is lesson and {*home.rglob("*")} == saved


def test_the_set_up_takes_the_players_own_fighter_a_wound_a_distance_and_the_rules(player):
    own = save_fighter(player.app.store, replace(wuxia_content.fighters()["crow"], name="Magpie"))
    player.choose("Armed lab", "Begin")
    player.tap("t", "down", "left", "left", "down", "left", "down", "right", *["down"] * 4, "right", "right")
    player.tap("down", "right", "tab")
    fight = player.scene.fight
    left, right = fight.now.fighters
    assert (left.fighter, left.level, left.drawn, left.gap(right)) == (own, Level.LAST_LEGS, (), 10)
    assert fight.setup.as_written and not fight.choices
    player.tap("escape")
    assert player.screen_name == "TitleScene"


@pytest.mark.parametrize("name", situations())
def test_a_situation_is_itself_until_changed_and_takes_any_distance(name):
    terms = LabTerms.of(name)
    assert terms.setup == situations()[name].setup
    for distance in (1, 70):
        entrants = replace(terms, distance=distance).setup.entrants
        left, right = (next(one.place for one in entrants if one.side is side) for side in Side)
        assert right - left == distance
