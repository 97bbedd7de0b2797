import json
from dataclasses import replace

import pytest

from dojo_fights.data import characters
from dojo_fights.data.monk_import.merging import arrivals
from dojo_fights.data.monk_import.reader import read_bytes
from dojo_fights.data.monk_import.reading import RosterError
from dojo_fights.data.monk_import.writer import as_csv
from dojo_fights.data.saved_monks import MONKS
from dojo_fights.setup.editor.screen import EditorScene
from dojo_rules import HouseRule, Matchup, Side
from dojo_rules.unarmed.advice import moved_points
from dojo_rules.unarmed.search import best_counters
from tests.paths import SAMPLES

LI, GAO, FU = map(characters.named, ("Li Shan", "Gao Feng", "Da Fu"))
ARCADE = (HouseRule.CHI,)


@pytest.fixture
def editor(player):
    player.app.push(EditorScene(player.app, LI, print, rivals=[GAO, FU]))
    return player.scene


def test_each_art_shows_its_arcade_odds_and_can_be_taken(player, editor):
    player.choose("Art")
    arts = player.scene
    player.until(lambda: len(arts.chances) == len(arts.arts))
    hornet = replace(LI.monk, art="hornet")
    assert arts.chances["hornet"] == tuple(Matchup(hornet, each.monk, ARCADE).win_chance(Side.A) for each in (GAO, FU))
    player.click(arts.hotspots()[[art.id for art in arts.arts].index("hornet")].rect.center)
    assert player.scene is editor and editor.edited.monk == hornet and editor.edited.changed


def test_the_odds_follow_the_style_but_the_counters_use_plain_guard(player, editor):
    player.app.change_settings(rules=ARCADE)
    player.until(lambda: editor.appraisal.counters, frame=1 / 60, limit=60)
    appraisal = editor.appraisal
    assert appraisal.chances == tuple(Matchup(LI.monk, each.monk, ARCADE).win_chance(Side.A) for each in (GAO, FU))
    assert appraisal.best_gain.gain == max(move.gain for move in moved_points(LI.monk, [GAO.monk, FU.monk], ARCADE))
    assert appraisal.counters == best_counters(LI.monk, ["guard"])
    player.choose("Who beats me?")
    player.tap("return")
    player.choose("Take his stats")
    assert editor.edited.monk.art == LI.monk.art


def test_the_code_carries_the_art(player, editor, fake_clipboard):
    player.choose("Copy code")
    assert fake_clipboard[0] == "4/2/1/5/4/3/1 @rising-crane"
    fake_clipboard[0] = "3/6/3/1/1/5/1 @hornet"
    player.choose("Paste code")
    player.tap("return")
    assert editor.edited.monk == replace(GAO.monk, art="hornet")


def test_an_export_reads_back_with_its_arts():
    assert [each.monk for each in read_bytes(as_csv([LI, GAO])).characters] == [LI.monk, GAO.monk]


@pytest.mark.parametrize(
    "text",
    [
        "Al: 4/2/1/5/4/3/1 @hornet",
        "Al 4 2 1 5 4 3 @ The Hornet's Sting  # keen",
        "Name,Code\nAl,4/2/1/5/4/3/1 @hornet",
        "ART;Name;Sp;Fsk;Fstr;Ksk;Kstr;T\nhornet’s sting;Al;4;2;1;5;4;3",
        '[{"name": "Al", "monk": "4/2/1/5/4/3/1", "art": "hornet"}]',
        '{"version": 2, "monks": [{"name": "Al", "monk": "4/2/1/5/4/3/1 @hornet ~avoid,follow,eager"}]}',
    ],
)
def test_a_list_may_give_an_art(text):
    reading = read_bytes(text.encode())
    assert [(each.name, each.monk) for each in reading.characters] == [("Al", replace(LI.monk, art="hornet"))]
    assert not reading.warnings


def test_an_unknown_art_is_named():
    reading = read_bytes(b"Name,Code,Art\nAl,4/2/1/5/4/3,karate\nBo,4/2/1/5/4/3,")
    assert [each.monk.art for each in reading.characters] == ["plain", "plain"]
    assert [warning[:31] for warning in reading.warnings] == ["line 2: art 'karate' is ignored"]
    with pytest.raises(RosterError, match="line 1: Al: there is no art 'karate'"):
        read_bytes(b"Al: 4/2/1/5/4/3 @karate")


def test_a_list_without_arts_still_knows_who_is_here_already():
    listed = read_bytes(b"Li Shan: 4/2/1/5/4/3\nGao Feng: 3/6/3/1/1/5 @hornet").characters
    assert [each.outcome for each in arrivals((), listed)] == ["already here", "name taken: joins as Gao Feng 2"]


def test_monks_of_the_first_version_have_the_plain_art():
    old, new = (json.loads((SAMPLES / name).read_bytes()) for name in ("monks.json", "monks-2.json"))
    assert [str(each.monk) for each in MONKS.read(old)] == [entry["monk"] for entry in old["monks"]]
    assert [each.monk.art for each in MONKS.read(old) + MONKS.read(new)] == ["plain", "plain", "hornet", "plain"]
