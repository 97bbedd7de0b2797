"""The campaign through its real screens."""

import json
import random
import re
from dataclasses import replace

import pytest

from dojo_fights.data import characters
from dojo_fights.data.beaten_rivals import beaten_names
from dojo_fights.data.campaign_content import new_campaign, shipped
from dojo_fights.data.records import RECORDS
from dojo_fights.data.saved_monks import MONKS
from dojo_fights.modes.campaign import line_up, map_screen, odds_table, prepare_screen, training_screen
from dojo_fights.modes.campaign.run import ALL_SAVED, NOT_SAVED
from dojo_fights.modes.campaign.saves import CAMPAIGN
from dojo_fights.setup.arena_choice import open_arenas
from dojo_fights.system.storage import document
from dojo_fights.system.storage.store import Store
from dojo_rules import Matchup, Monk, StrikeEnded
from dojo_rules.campaign import PLAYER, RIVAL, Campaign, Phase, Records
from tests.drawn import drawn_texts
from tests.modes.campaign import steps
from tests.modes.party.steps import type_seed
from tests.player import Player
from tests.rules.campaign.bots import Careless, Casual, Expert, play
from tests.rules.campaign.runs import at, play_until
from tests.tours.campaign import tour


def on_disk(home):
    return Campaign.from_data(json.loads((home / "campaign.json").read_text()))


def headless_copy(player):
    """The campaign that is on screen, to be played without one."""
    return Campaign.from_data(steps.current(player).to_data())


def preparing(player, **supplies):
    data = at(Phase.PREPARE, as_written=True).to_data()
    data["progress"].update(supplies)
    steps.resume(player, Campaign.from_data(data))
    steps.press(player, "tab")


def test_a_campaign_is_won_from_the_title_to_the_high_scores(player, home):
    player.choose("Campaign", "Brotherhood", "Difficulty", "Difficulty", "Begin")
    expected = play(headless_copy(player), Expert(1)).summary()
    assert (expected.champion, expected.brotherhood, expected.difficulty) == (True, "taj", "easy")
    steps.play_to(player, Expert(1), "CampaignCeremonyScene")
    player.choose("Your score")
    player.wait(3, frame=1)
    player.choose("Sign the table")
    player.type("李小龍")
    player.tap("return")
    records = Records.from_data(json.loads((home / "records.json").read_text(encoding="utf-8")))
    assert [(entry.name, entry.score, entry.belt.name) for entry in records.table] == [
        ("李小龍", expected.score, "Green")
    ]
    assert (player.screen_name, records.titles) == ("RecordsScene", ("taj",))
    assert records.scrolls == expected.scrolls != () and set(expected.arenas) <= set(open_arenas(player.app))
    assert {"Hu Li", "The Grandmaster"} <= beaten_names(player.app.store) <= {rival.name for rival in shipped().rivals}
    player.tap("escape")
    player.choose("Campaign")
    assert player.screen_name == "CampaignSetupScene" and not (home / "campaign.json").exists()


def test_a_campaign_is_lost_as_written_under_read_the_guard(player, home):
    steps.begin(player, "Difficulty", "Rules", "Read the Guard")
    expected = play(headless_copy(player), Careless(0))
    steps.play_to(player, Careless(0), "ScoreScene")
    assert on_disk(home).to_data() == expected.to_data()
    assert (expected.view().lives, expected.view().rules, expected.summary().champion) == (0, ("guard",), False)
    steps.press(player, "return", "return", "return")
    records = player.app.store[RECORDS].value
    assert (player.screen_name, records.campaigns, records.titles) == ("RecordsScene", 1, ())
    assert (records.latest.score, records.latest.as_written) == (expected.summary().score, True)


@pytest.mark.parametrize("rules", [(), ("guard",)])
def test_quitting_and_continuing_after_every_decision_changes_nothing(player, home, rules):
    def far_enough(campaign):
        return campaign.phase is Phase.ROUTE and campaign.view().history

    expected = play_until(new_campaign("wang", "normal", 2, rules, bool(rules)), far_enough, Expert(0))
    steps.resume(player, new_campaign("wang", "normal", 2, rules, bool(rules)))
    saves, phases = [(home / "campaign.json").read_text()], set()

    def quit_and_continue():
        if (save := (home / "campaign.json").read_text()) != saves[-1]:
            saves.append(save)
            phases.add(steps.current(player).phase)
            steps.leave(player)
            steps.resume(player)

    steps.play_until(player, Expert(0), lambda: far_enough(steps.current(player)), quit_and_continue)
    assert on_disk(home).to_data() == expected.to_data()
    assert phases >= set(Phase) - {Phase.STORY, Phase.ENDING, Phase.ANSWER, Phase.ROAD}


def test_a_strike_is_saved_before_it_is_shown_and_survives_a_kill(player, home):
    steps.resume(player, at(Phase.BOUT))
    player.choose("Fight")
    player.await_turn()
    shown = list(player.scene.director.hud.events)
    player.tap("g")
    struck = on_disk(home).match.bout.events
    assert [type(event) for event in struck[len(shown) :]].count(StrikeEnded) == 1
    assert not any(isinstance(event, StrikeEnded) for event in player.scene.director.hud.events[len(shown) :])
    assert player.scene.leaving_costs == ALL_SAVED
    again = Player()
    steps.resume(again)
    assert again.scene.director.hud.events == struck


def test_the_pause_menu_says_so_when_the_disk_is_full(player, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(document, "write_atomically", full)
    steps.begin(player)
    steps.play_to(player, Casual(0), "BoutScene")
    assert player.scene.leaving_costs == NOT_SAVED
    steps.leave(player)
    steps.resume(player)
    assert steps.current(player).phase is Phase.BOUT


@pytest.mark.parametrize(("meanwhile", "screen"), [(Phase.REWARD, "RewardScene"), (None, "CampaignSetupScene")])
def test_continuing_takes_up_what_another_copy_has_saved_meanwhile(player, meanwhile, screen):
    player.app.store[CAMPAIGN].save(at(Phase.ROUTE).to_data())
    player.choose("Campaign")
    Store(pytest.fail)[CAMPAIGN].save(meanwhile and at(meanwhile).to_data())
    player.choose("Continue")
    assert player.screen_name == screen


def test_the_debrief_is_offered_once_the_knock_out_is_seen_and_not_before(player):
    steps.resume(player, at(Phase.BOUT))
    steps.play_to(player, Casual(0), "BoutScene")
    bout = player.scene

    def offered():
        return "Debrief" in [control.label for control in bout.controls()]

    while bout.match.winner is None:
        player.tap("f") if bout.asked else player.step(0.1)
    assert not offered()
    player.until(offered, frame=0.1)
    assert bout.director.hud.question.startswith("Your choices gave you")
    player.tap("h")
    assert player.screen_name == "DebriefScene"
    player.tap("escape")
    assert player.scene is bout


def test_a_typed_seed_starts_that_campaign(player, home):
    player.choose("Campaign")
    type_seed(player, 4242)
    player.choose("Begin")
    assert on_disk(home).to_data() == new_campaign("wang", "normal", 4242).to_data()


def test_a_save_is_replaced_only_after_a_question(player, home):
    steps.resume(player, at(Phase.REWARD))
    steps.leave(player)
    player.choose("Campaign", "New campaign", "Begin", "Stay")
    assert on_disk(home).phase is Phase.REWARD
    player.choose("Begin", "Replace it")
    assert (on_disk(home).phase, len(player.app.scenes)) == (Phase.STORY, 2)


def test_what_a_city_unlocks_is_kept_at_once(player):
    steps.resume(player, play_until(new_campaign("taj", "easy", 1), lambda campaign: campaign.phase is Phase.BOUT))
    steps.play_to(player, Casual(0), "RewardScene")
    records = player.app.store[RECORDS].reload()
    assert ([o.name for o in records.outfits], records.belts[-1].name, records.campaigns) == (["Hu Li"], "Yellow", 0)


def test_a_bout_that_is_continued_is_kept_as_one_replay(player, home):
    steps.resume(player, at(Phase.BOUT))
    steps.play_until(player, Casual(0), lambda: steps.current(player).phase is Phase.KNOCKOUT)
    steps.leave(player)
    steps.resume(player)
    player.wait(2, frame=1)
    assert len(list((home / "replays").glob("*.json"))) == 1


def test_a_saved_monk_can_join_but_a_special_one_is_not_offered(player):
    model = characters.built_in()[0]
    special = replace(model, monk=replace(model.monk, ev=3, name="Eel"))
    own = replace(model, monk=Monk(9, 2, 2, 2, 2, 2, name="Mine"))
    player.app.store[MONKS].save((special, own))
    steps.resume(player, at(Phase.MUSTER))
    founder = steps.current(player).view().stable[2]
    steps.click(player, line_up.PLACES[2])
    assert player.scene.list.count == 1
    player.tap("return")
    enlisted = steps.current(player).view().stable[2]
    assert (enlisted.name, enlisted.monk) == ("Mine", own.monk)
    player.tap("return", "return")
    assert steps.current(player).view().stable[2] == founder


def test_training_previews_the_exact_odds_and_can_be_taken_back(player):
    preparing(player, training=1)
    before = steps.current(player).view()
    steps.click(player, prepare_screen.TRAIN[0], training_screen.STAT_ROWS["Sp"])
    player.tap("up", "up")
    moved = Monk(3, 2, 1, 5, 4, 4)
    exact = tuple(Matchup(moved, foe.monk).win_chance(PLAYER) if foe.monk else None for foe in before.opponents)
    assert player.scene.preview.odds == exact != before.odds[0]
    assert steps.current(player).view() == before
    player.tap("return")
    assert (steps.current(player).view().odds[0], steps.current(player).view().training) == (exact, 0)
    player.tap("return", "up", "up", "return")
    assert steps.current(player).view().stable[0].monk != moved  # The same point, sent somewhere else, is free.
    player.tap("g")
    assert steps.current(player).view() == before


def test_nothing_is_spent_that_is_not_there(player):
    preparing(player, training=0, scouts=0)
    before = steps.current(player).view()
    steps.click(player, *map(odds_table.head, range(5)), odds_table.ROWS[0], prepare_screen.FIGHT)
    steps.click(player, prepare_screen.TRAIN[0], training_screen.STAT_ROWS["Sp"], training_screen.STAT_ROWS["T"])
    assert steps.current(player).view() == before


def test_a_city_without_an_open_road_is_refused(player):
    steps.resume(player, at(Phase.ROUTE))
    steps.click(player, map_screen.city_rect(steps.current(player).view().map[-1]))
    assert steps.current(player).phase is Phase.ROUTE
    player.tap("left", "return")
    assert steps.current(player).view().here.city.id == "willow"


def test_the_plates_count_the_bouts_of_the_meet(player):
    steps.resume(player, play_until(new_campaign("wang", "normal", 1), lambda c: c.phase is Phase.ANSWER))
    meet_view = steps.current(player).view().meet_view
    steps.press(player, "return")
    hud = player.scene.director.hud
    assert hud.round == meet_view.bout_number + 1
    assert hud.wins == {PLAYER: len(meet_view.fallen[RIVAL]), RIVAL: len(meet_view.fallen[PLAYER])}
    assert player.scene.match.matchup.win_chance(PLAYER) == next(iter(meet_view.answers.values()))


def test_a_pad_alone_scouts_trains_and_fights_a_meet(player):
    def buttons(*names):
        player.until(player.scene.hotspots)
        player.button(*names)

    player.choose("Campaign")
    buttons("dpad_up", "a")
    while player.screen_name != "PrepareScene":
        buttons("a")
    buttons("dpad_right", "a", "a", "dpad_down", "a", "b")
    for _ in range(3):
        buttons("dpad_right", "a")
    view = steps.current(player).view()
    assert view.training == 3 and view.scouts < 3
    buttons("dpad_right", "dpad_right", "dpad_right", "a", "dpad_down", "a", "dpad_up", "dpad_up", "a", "a")
    while player.screen_name != "VerdictScene":
        player.button("a")
        player.step(steps.LONG_FRAME)
    assert len(steps.current(player).view().history) == 1


@pytest.mark.parametrize("phase", [Phase.STORY, Phase.ROAD, Phase.PREPARE, Phase.ANSWER, Phase.REWARD, Phase.ENDING])
def test_random_input_leaves_a_save_that_opens(player, home, phase):
    steps.resume(player, at(phase))
    steps.random_input(player, random.Random(1), 70)
    assert not list(home.glob("*damaged*"))
    assert player.app.store[RECORDS].value.campaigns or on_disk(home).to_data() == steps.current(player).to_data()


def test_the_tour_visits_every_screen_and_none_abbreviates_a_stat(player):
    seen, written = set(), set()
    with drawn_texts() as texts:
        for _ in tour(player):
            seen.add(player.screen_name.removesuffix("Scene"))
            if player.screen_name not in ("HowToPlayScene", "RecordsScene"):  # These give a monk in notation.
                written |= texts
            texts.clear()
    assert "toughness" in written
    assert not [text for text in written if re.search(r"\b(Sp|Fsk|Fstr|Ksk|Kstr|Ev)\b|(\d+/){5}", text)]
    assert seen >= {
        *(
            "CampaignSetup",
            "Continue",
            "Story",
            "TeamSelect",
            "Replacement",
            "Map",
            "Greeting",
            "Prepare",
            "Training",
            "Teams",
        ),
        *("Road", "Learn", "MeetBriefing", "Entrance"),
        *("Bout", "Verdict", "Reward", "Recruit", "CampaignCeremony", "TeamView", "Score", "TextEntry", "Records"),
    }
