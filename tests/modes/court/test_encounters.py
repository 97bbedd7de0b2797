"""Each encounter, won and lost through the real screens."""

import json
import re
import shutil

import pytest

from dojo_fights.data import wuxia_content
from dojo_fights.fights.armed.preferences import PREFERENCES
from dojo_rules import Side
from dojo_rules.wuxia import events
from dojo_rules.wuxia.snapshot import Status
from tests.modes.court import steps

WAYS_IN = {
    "duel": ("Duel", "One player", "Wen Bao", "Iron Hu"),
    "child": ("The Child", "Begin"),
    "god-weapon": ("Weapon of the Gods", "Begin"),
}


@pytest.mark.parametrize("encounter", WAYS_IN)
def test_good_play_wins(player, deal, encounter):
    deal(steps.winning_seed(wuxia_content.encounters()[encounter].setup))
    steps.enter(player, *WAYS_IN[encounter])
    court = steps.fight(player)
    assert (player.screen_name, player.scene.lost, court.fight.winner) == ("EndingScene", False, Side.A)
    assert player.app.store[PREFERENCES].reload().won == (encounter,)
    player.choose("Weapons Court")
    assert player.screen_name == "CourtMenuScene"


@pytest.mark.parametrize("encounter", WAYS_IN)
def test_doing_nothing_loses(player, deal, encounter):
    deal(1)
    steps.enter(player, *WAYS_IN[encounter])
    court = steps.fight(player, steps.idle)
    assert (player.screen_name, player.scene.lost, court.fight.winner) == ("EndingScene", True, Side.B)
    assert player.app.store[PREFERENCES].reload().won == ()
    player.choose("Fight again")
    assert player.scene is not court
    assert player.scene.fight.setup == court.fight.setup


def test_a_dying_hero_speaks_and_the_ending_tells_his_fate(player, deal):
    def hero_speaks(fight):
        return any(event.who < 2 and event.ally is not None for event in steps.happened(fight, events.SpeechGiven))

    deal(steps.winning_seed(wuxia_content.encounters()["god-weapon"].setup, hero_speaks))
    steps.enter(player, *WAYS_IN["god-weapon"])
    fight = steps.fight(player).fight
    speaker = fight.now.fighters[steps.happened(fight, events.SpeechGiven)[0].who]
    fate = {Status.SAVED: "will live", Status.DEAD: "will be buried"}[speaker.status]
    assert re.search(f"{speaker.fighter.name}[^.]* {fate}", player.scene.story)


def test_two_players_each_answer_with_their_own_keys(player, deal):
    deal(2)
    court = steps.start_duel(player, "Tie Niu", "Tie Niu", "Two players")
    assert court.fight_setup.looks[0] != court.fight_setup.looks[1]
    for side, own, other in ((Side.A, "f", "return"), (Side.B, "return", "f")):
        steps.fight(player, until=lambda court, side=side: court.fight.now.fighters[court.menu.prompt.who].side is side)
        made = len(court.fight.choices)
        player.tap(other)
        assert len(court.fight.choices) == made
        player.tap(own)
        assert len(court.fight.choices) > made
    steps.fight(player)
    assert player.scene.lost is False


def test_a_pad_alone_plays_a_duel(player, deal):
    deal(3)
    steps.enter(player)
    player.button("dpad_down", "a", "a", "a", "a")
    court = player.scene
    while steps.await_prompt(player):
        player.button("a")
    assert court.fight.prompt is None
    assert player.screen_name == "EndingScene"


@pytest.fixture
def ambush(tmp_path, monkeypatch):
    """The game's data with one more encounter file, and no other change."""
    folder = shutil.copytree(wuxia_content.ASSETS / "wuxia", tmp_path / "assets" / "wuxia") / "encounters"
    (tmp_path / "assets" / "music").mkdir()
    for tune in (wuxia_content.ASSETS / "music").iterdir():
        (tmp_path / "assets" / "music" / tune.name).touch()
    entry = json.loads((folder / "duel.json").read_text(encoding="utf-8")) | {
        "kind": "story",
        "menu": {"order": 9, "label": "Ambush", "icon": "menu_campaign"},
        "music": "final",
        "epilogues": {"a": "The road is clear.", "b": "The road is lost."},
    }
    (folder / "ambush.json").write_text(json.dumps(entry), encoding="utf-8")
    monkeypatch.setattr(wuxia_content, "ASSETS", tmp_path / "assets")
    wuxia_content.encounters.cache_clear()
    yield
    wuxia_content.encounters.cache_clear()


def test_a_new_encounter_needs_only_its_file(ambush, player, deal):
    deal(1)
    steps.enter(player)
    assert player.labels()[4:7] == ["Weapon of the Gods", "Ambush", "Skirmish"]
    assert player.scene.menu.rects[-1].bottom < 345  # Clear of the key hints.
    player.choose("Ambush", "Begin")
    assert steps.fight(player, steps.idle).music == "final"
    assert player.scene.story.startswith("The road is lost.")
