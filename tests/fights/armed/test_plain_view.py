"""The plain view, the detail behind it, and the character sheet."""

from dataclasses import replace

import pytest

from dojo_fights.data import wuxia_content
from dojo_fights.fights.armed import wording
from dojo_fights.fights.armed.character_sheet import SheetScene, gear_rows, make_up
from dojo_fights.fights.armed.fight_setup import ArmedFightSetup
from dojo_fights.fights.armed.hud import trays
from dojo_fights.fights.armed.hud.hud import ArmedHud
from dojo_fights.replays.viewer_screen import watch
from dojo_fights.ui import text
from dojo_rules import SeededDice, Side
from dojo_rules.wuxia import Ask, Fight, events, play_out
from dojo_rules.wuxia.ai import random_player
from dojo_rules.wuxia.snapshot import Snapshot
from dojo_rules.wuxia.traits import Skill
from tests import paths
from tests.modes.court import steps
from tests.replays.samples import load


@pytest.fixture
def large_words(monkeypatch):
    """Draws a frame, and gives what it wrote at twice the size."""

    def of(player):
        written, render = [], text._render
        monkeypatch.setattr(
            text, "_render", lambda words, style: written.append((words, style)) or render(words, style)
        )
        player.scene.draw(player.app.screen)
        return {words for words, style in written if style.size == 2}

    return of


def at_a_defence(player):
    steps.start_duel(player, "Red Fox", "Iron Hu")
    return steps.fight(player, until=lambda court: court.menu.prompt.kind is Ask.DEFENCE)


def test_whose_turn_the_choices_the_roll_its_target_and_the_score_are_large(player, large_words):
    court = at_a_defence(player)
    left = [str(3 * one.fighter.health - one.damage) for one in court.fight.now.fighters]
    assert large_words(player) >= {"RED FOX: DEFEND", f"ATTACK {court.menu.prompt.against}", "ON RED FOX", *left}
    assert [card.words for card in court.menu.headings] == ["Dodge", "Sabre", "Iron balls", "Feet", "Mist", "Screen"]
    assert [card.note.split(":")[0] for card in court.menu.headings] == ["", *["block"] * 3, "dodge", "block"]


def test_detail_is_one_key_away_keeps_the_cursor_and_stays_on(player, large_words):
    court = at_a_defence(player)
    focus, dice = court.menu.focus, court.director.hud.table_of(1).sets
    player.tap("tab")
    assert (court.menu.focus, court.director.hud.table_of(1).sets) == (focus, dice)
    assert "RED FOX: DEFEND" not in large_words(player)
    player.app.home()
    assert steps.start_duel(player).director.hud.detail


@pytest.mark.parametrize("river", [0, 2, 5])
@pytest.mark.parametrize("dice", [1, 6, 9, 26])
def test_any_pool_lies_in_the_tray_and_clear_of_the_rivers(dice, river):
    tray = trays.LargeTray(Side.A, dice, river)
    assert all(tray.box.collidepoint(at) for at in tray.slots([1] * dice))
    assert tray.box.collidelist([trays.placed(side, 4, trays.river_width(river)) for side in Side]) < 0
    assert tray.large or dice > 6


def test_headlines_hold_no_sums():
    setup = wuxia_content.encounters()["god-weapon"].setup
    fight = play_out(Fight(setup, SeededDice(3)), {Side.A: random_player(SeededDice(3, "choices"))})
    headlines = {type(event): wording.headline(event) for event in fight.events}
    assert headlines[events.DamageTaken].endswith(" damage")
    assert not [line for line in headlines.values() if line and set(line) & set("[+=")]


def test_the_last_plate_is_of_one_who_still_stands(player):
    encounter = wuxia_content.encounters()["child"]
    fight = play_out(Fight(encounter.setup, SeededDice(1)))
    hud = ArmedHud(ArmedFightSetup.of(encounter), fight.opening)
    for event in fight.events[:-1]:
        hud.show(event)
    hud.feature(next(one.who for one in fight.now.fighters if one.side is Side.B and not one.fighting))
    hud.show(fight.events[-1])
    assert fight.now.fighters[hud.tables[Side.B].who].fighting


def test_the_sheet_opens_at_whoever_is_asked_and_shows_him_as_he_is(player, large_words):
    court = at_a_defence(player)
    player.tap("c")
    assert (player.screen_name, player.scene.who) == ("SheetScene", 0)
    player.scene.who = 1
    assert large_words(player) == {"IRON HU", "19", str(court.fight.now.fighters[1].damage)}
    player.button("rightstick")
    assert player.scene is court


def test_a_replay_has_the_sheet_too(player):
    watch(player.app, load(paths.SAMPLES / "court-replay.json"))
    player.tap("c", "right")
    assert (player.screen_name, player.scene.who) == ("SheetScene", 1)


def test_a_pool_is_spelt_out():
    hu, fox = (wuxia_content.characters()[name].fighter for name in ("iron-hu", "red-fox"))
    assert make_up(hu, Skill.FIGHT, hu.weapons[0]) == "4 + 1 specialty + 1 Might"
    assert make_up(fox, Skill.DODGE) == "5"
    assert make_up(replace(fox, skills={}), Skill.DODGE) == "0 + 1 Speed"


def test_a_sheet_with_all_the_gear_scrolls_to_its_end(player):
    hero = wuxia_content.heroes()[0]
    weapons = tuple(weapon for weapon in wuxia_content.weapons().values() if not weapon.bare)
    laden = replace(hero.fighter, weapons=weapons, techniques=tuple(wuxia_content.techniques().values()))
    now = Snapshot.opening(wuxia_content.duel(laden, laden))
    player.app.push(SheetScene(player.app, now, [hero.look] * 2, 0))
    player.tap(*["down"] * 10)
    assert player.scene.scroll == len(gear_rows(now.fighters[0], wuxia_content.numbers())) - 23
