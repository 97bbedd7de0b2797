"""What the monks say before and after a match."""

import json
from dataclasses import replace
from itertools import product

from dojo_fights.data.campaign_content import shipped
from dojo_fights.data.characters import built_in, named
from dojo_fights.data.habit_words import tell
from dojo_fights.data.lines import Occasion, line
from dojo_fights.data.looks import renamed
from dojo_fights.system.paths import ASSETS
from dojo_fights.widgets.speech_bubble import speech_rows
from dojo_rules import Side
from dojo_rules.unarmed.habits import LimbHabit, habit_of
from tests.staged import KO, stage_fight
from tests.tours.cast import face_off

PEI, LI = named("Master Pei"), named("Li Shan")
STRANGER = renamed(LI, "Nobody")
SPEAKERS = (*built_in(), *(renamed(LI, rival.name) for rival in shipped().rivals), STRANGER)


def test_every_monk_has_words_of_his_own_for_every_occasion():
    said = [
        {line(monk, STRANGER, occasion, turn) for turn in range(6)} for monk, occasion in product(SPEAKERS, Occasion)
    ]
    assert min(map(len, said)) >= 2
    assert len(set().union(*said)) == sum(map(len, said))


def test_words_for_a_rival_name_a_real_one_and_are_said_to_him():
    for name, own in json.loads((ASSETS / "lines.json").read_text(encoding="utf-8"))["monks"].items():
        for rival, words in own.get("rivals", {}).items():
            assert {occasion: line(named(name), named(rival), Occasion(occasion), 0) for occasion in words} == words


def test_every_speech_fits_its_bubble(player):
    cast = (*built_in(), STRANGER)
    assert max(len(speech_rows(line(*each))) for each in product(SPEAKERS, cast, Occasion, range(5))) <= 2
    habits = [replace(habit_of(LI.monk), strike=a, guard=b) for a, b in product(LimbHabit, repeat=2)]
    monks = [*(each.monk for each in cast), *(replace(STRANGER.monk, habit=habit) for habit in habits)]
    assert max(len(speech_rows(tell(monk))) for monk in monks) <= 4


def test_in_arcade_the_computer_hints_at_its_habit_and_leaves_time_to_read_it(player):
    scene = face_off(player, LI, PEI, {Side.A}, ["chi"])
    assert scene.words == {Side.A: "Master, today I pass your test.", Side.B: tell(PEI.monk)}
    player.wait(3)
    assert player.scene is scene
    player.app.home()
    assert face_off(player, LI, PEI, {Side.A}).words[Side.B] == "Still on one leg, boy? You own two."


def test_the_winner_and_the_loser_have_the_last_words(player):
    stage_fight(player, KO, a="Li Shan", b="Master Pei")
    player.fight()
    assert player.scene.words == {
        Side.A: "Master! Are you hurt? Did I pass?",
        Side.B: "I have waited ten years for that.",
    }
