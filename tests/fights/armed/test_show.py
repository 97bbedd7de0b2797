"""The lane, the director and replays."""

import json
from dataclasses import replace
from itertools import combinations, pairwise
from random import Random

import pygame
import pytest

from dojo_fights.data import wuxia_content
from dojo_fights.fights.armed.fight_setup import ArmedFightSetup
from dojo_fights.fights.armed.replay import read
from dojo_fights.fights.armed.show.director import ArmedDirector
from dojo_fights.fights.armed.show.lane import spread
from dojo_fights.replays import files, replay_store
from dojo_fights.replays.playback import Playback
from dojo_rules import RulesError, SeededDice, Side
from dojo_rules.wuxia import Fight, play_out
from dojo_rules.wuxia.ai import random_player
from tests import paths
from tests.modes.court import steps
from tests.replays.samples import load

SAMPLE = paths.SAMPLES / "court-replay.json"


def wild_fight(encounter, seed):
    """Random choices reach rules that the AI never uses."""
    setup = wuxia_content.encounters()[encounter].setup
    fight = play_out(Fight(setup, SeededDice(seed)), {Side.A: random_player(SeededDice(seed, "choices"))})
    return ArmedFightSetup(encounter, setup, (), "Test"), fight


def test_the_more_yards_between_two_duellists_the_further_apart_they_stand():
    now = Fight(wuxia_content.encounters()["duel"].setup, SeededDice(1)).opening
    left, right = now.fighters
    rows = [(replace(left, place=0), replace(right, place=yards)) for yards in (0, 3, 10, 30, 70)]
    gaps = [homes[1] - homes[0] for homes in (spread(replace(now, fighters=row), 70, {}) for row in rows)]
    assert gaps == sorted(set(gaps))


def test_in_a_crowd_foes_three_yards_apart_stand_closer_than_friends_ten_apart():
    now = Fight(wuxia_content.encounters()["child"].setup, SeededDice(1)).opening
    row = tuple(replace(one, place=place) for one, place in zip(now.fighters, (10, 20, 0, 23, 33, 60), strict=True))
    homes = spread(replace(now, fighters=row), 70, {})
    assert homes[3] - homes[1] < min(homes[1] - homes[0], homes[0] - homes[2], homes[4] - homes[3])


@pytest.mark.parametrize("places", [(20, 21, 23, 33, 50, 60), (0, 10, 30, 30, 31, 33), (5, 15, 15, 18, 18, 70)])
def test_the_ends_of_a_knot_stand_closer_than_any_two_who_are_ten_yards_apart(places):
    now = Fight(wuxia_content.encounters()["child"].setup, SeededDice(1)).opening
    row = tuple(replace(one, place=place) for one, place in zip(now.fighters, places, strict=True))
    homes = spread(replace(now, fighters=row), 70, {})
    pairs = [(one.gap(other), abs(homes[one.who] - homes[other.who])) for one, other in combinations(row, 2)]
    assert max(pixels for yards, pixels in pairs if yards <= 3) < min(pixels for yards, pixels in pairs if yards >= 10)


def test_a_crowd_stays_in_order_in_frame_and_apart():
    for seed in range(4):
        for now in (event.after for event in wild_fight("child", seed)[1].events):
            row = sorted(spread(now, 70, {}).items(), key=lambda place: place[1])
            assert row[0][1] >= 56 and row[-1][1] <= 584
            for (one, x), (other, next_x) in pairwise(row):
                assert next_x - x >= 36
                assert now.fighters[one].place <= now.fighters[other].place


@pytest.mark.parametrize("encounter", ["duel", "child", "god-weapon"])
def test_a_jump_to_any_event_shows_what_playing_does_and_can_play_on(player, encounter):
    fight_setup, fight = wild_fight(encounter, 5)
    played, jumper = (ArmedDirector(player.app.audio, fight_setup, fight.opening, calm=False) for _ in range(2))
    stops = Random(1).sample(range(len(fight.events)), 15)
    for at, event in enumerate(fight.events):
        played.perform([event])
        played.update(steps.LEAP)
        for side, table in played.hud.tables.items():
            assert table.river == event.after.fighters[table.who].river, side
        if at in stops:
            jumper.jump_to(fight.events[: at + 1])
            assert jumper.hud.lines == played.hud.lines
            assert [table.sets for table in jumper.hud.tables.values()] == [
                table.sets for table in played.hud.tables.values()
            ]
            jumper.draw(player.app.screen)
            jumper.perform(fight.events[at + 1 : at + 7])
            jumper.update(steps.LEAP)
            assert not jumper.busy


def test_a_fight_is_shelved_and_plays_back(player, deal, dojo):
    deal(1)
    steps.start_duel(player)
    fight = steps.fight(player).fight
    (entry,) = replay_store.entries(player.app.store)
    replay = load(entry.path)
    assert replay.fight.events == fight.events
    assert dojo("replay", entry.path, "--json").json["winner"] == fight.winner
    assert replay.debrief(player.app).rows[0].text == "Round 1"
    playback = Playback(replay.timeline(player.app.audio, player.app.settings))
    playback.skip(1)
    assert playback.timeline.director.hud.now.round == 1
    while not playback.ended:
        playback.update(steps.LEAP)
    assert playback.timeline.director.hud.now == fight.now
    playback.step_back()
    assert playback.timeline.director.hud.decided is None


def test_the_sample_replay_opens_whole():
    replay = load(SAMPLE)
    assert json.loads(files.encode(replay))["match"] == json.loads(SAMPLE.read_bytes())["match"]
    assert replay.card.outcome == "Wen Bao wins"


def _wielding(match, **changes):
    match["setup"]["entrants"][0]["fighter"]["weapons"][0].update(changes)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda match: match["choices"].pop(), "not finished"),
        (lambda match: match["rolls"].append(3), "1 dice to spare"),
        (lambda match: match["rolls"].pop(), "too few dice"),
        (lambda match: match.update(scene="../dojo"), "no encounter"),
        (lambda match: _wielding(match, id="spoon"), "no weapon 'spoon'"),
        (lambda match: _wielding(match, strike=10**9), "strike is 1000000000"),
    ],
)
def test_a_spoilt_replay_is_refused_with_its_cause(spoil, cause):
    match = json.loads(SAMPLE.read_text(encoding="utf-8"))["match"]
    spoil(match)
    with pytest.raises(RulesError, match=cause):
        read(match)


@pytest.mark.parametrize("terms", [(), ("Terms", "Dice", "Done")])
def test_random_input_never_crashes_the_court(player, terms):
    keys, lots = (
        ["return"] * 8 + ["up", "down", "left", "right"] * 2 + [*"fhc7", "tab", "escape", "backspace"],
        Random(7),
    )
    seen = set()
    steps.enter(player, "The Child", *terms, "Begin")
    for _ in range(200):
        if player.screen_name == "TitleScene":
            steps.enter(player)
        if lots.random() < 0.2:
            player.post(pygame.MOUSEBUTTONDOWN, pos=(lots.randrange(640), lots.randrange(348)), button=1)
        else:
            name = lots.choice(keys)
            player.key(name)
            player.key(name, down=False)
        player.step(lots.choice((0.02, 0.4, 5)))
        seen.add(player.screen_name)
    assert {"ArmedFightScene", "CourtRulesScene", "SheetScene"} <= seen
