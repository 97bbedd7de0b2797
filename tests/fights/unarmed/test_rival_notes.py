"""The AI's habits on the fight screen."""

import json
from dataclasses import replace
from itertools import chain

import pytest

from dojo_fights.data.beaten_rivals import note_beaten
from dojo_fights.fights.unarmed.rival_notes import RivalNote, note_on
from dojo_fights.system.paths import ASSETS
from dojo_rules import Side
from tests.drawn import drawn_texts
from tests.staged import character, stage_fight

BO = character("Bo Tan").monk


def on_screen(player):
    with drawn_texts() as texts:
        player.step()
    return texts


def test_the_hint_fits_the_choice_and_gives_way_to_the_habit_once_he_is_beaten(player):
    def notes(rival):
        return [note_on(player.app.store, rival, Side.B, guards).words for guards in (False, True)]

    assert notes(BO) == ['"Fist, foot, fist, foot: a bell swings both ways."', '"I know which limb you are proud of."']
    note_beaten(player.app.store, BO)
    assert notes(BO) == ["Changes limb every strike.", "Guards against the stronger limb."]
    assert all(words.startswith('"') for words in notes(replace(BO, habit=None)))


@pytest.mark.parametrize(("humans", "rules", "shown"), [("a", ["chi"], True), ("ab", ["chi"], False), ("a", [], False)])
def test_only_an_arcade_ai_has_a_note(player, humans, rules, shown):
    stage_fight(player, [], humans=humans, rules=rules)
    assert any("I know which limb" in text for text in on_screen(player)) is shown


def test_every_hint_fits_in_large_type(screen):
    tells = json.loads((ASSETS / "tells.json").read_text(encoding="utf-8"))
    hints = [*chain(*tells["monks"].values()), *tells["strike"].values(), *tells["guard"].values()]
    assert [hint for hint in hints if not RivalNote(Side.B, "", f'"{hint}"', False).fits_large] == []


def test_the_first_win_over_a_rival_states_his_habits(player):
    for first in (True, False):
        fight = stage_fight(player, [6] * 6 + [1, 1], humans="a", rules=["chi"])
        player.tap("f")
        player.reach("ResultScene")
        assert fight.match.winner is Side.A
        assert ({"HABITS LEARNED", "Changes limb every strike."} <= on_screen(player)) is first
