"""The lane, the director and replays."""

import json
from itertools import pairwise
from pathlib import Path
from random import Random

import pygame
import pytest

from dojo_fights.court import content
from dojo_fights.court.bill import Bill
from dojo_fights.court.replay import read
from dojo_fights.court.show.director import CourtDirector
from dojo_fights.court.show.lane import spread
from dojo_fights.replays import files, shelf
from dojo_fights.replays.projector import Projector
from dojo_rules import RulesError, SeededDice, Side
from dojo_rules.wuxia import Fight, play_out, random_player
from tests.court import steps

SAMPLE = Path(__file__).parents[1] / "samples" / "court-replay.json"


def wild_fight(scene, seed):
    """Random choices reach rules that the AI never uses."""
    setup = content.scenes()[scene].setup
    fight = play_out(Fight(setup, SeededDice(seed)), {Side.A: random_player(SeededDice(seed, "choices"))})
    return Bill(scene, setup, (), "Test"), fight


def test_fighters_who_are_far_apart_stand_at_eight_pixels_a_yard():
    assert spread(Fight(content.scenes()["duel"].setup, SeededDice(1)).opening, 70, {}) == {0: 200, 1: 440}


def test_a_crowd_stays_in_order_in_frame_and_apart():
    for seed in range(4):
        for now in (event.after for event in wild_fight("child", seed)[1].events):
            row = sorted(spread(now, 70, {}).items(), key=lambda place: place[1])
            assert row[0][1] >= 56 and row[-1][1] <= 584
            for (one, x), (other, next_x) in pairwise(row):
                assert next_x - x >= 36
                assert now.fighters[one].place <= now.fighters[other].place


@pytest.mark.parametrize("scene", ["duel", "child", "god-weapon"])
def test_a_jump_to_any_event_shows_what_playing_does_and_can_play_on(player, scene):
    bill, fight = wild_fight(scene, 5)
    played, jumper = (CourtDirector(player.app.audio, bill, fight.opening, calm=False) for _ in range(2))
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
    (entry,) = shelf.entries(player.app.store)
    replay = files.load(entry.path)
    assert replay.fight.events == fight.events
    assert dojo("replay", entry.path, "--json").json["winner"] == fight.winner
    assert replay.debrief(player.app).rows[0].text == "Round 1"
    projector = Projector(replay.reel(player.app.audio, player.app.settings))
    projector.skip(1)
    assert projector.reel.director.hud.now.round == 1
    while not projector.ended:
        projector.update(steps.LEAP)
    assert projector.reel.director.hud.now == fight.now
    projector.step_back()
    assert projector.reel.director.hud.decided is None


def test_the_sample_replay_opens_whole():
    replay = files.load(SAMPLE)
    assert files.encode(replay) == SAMPLE.read_bytes()
    assert replay.card.outcome == "Wen Bao wins"


def _wielding(match, **changes):
    match["setup"]["entrants"][0]["fighter"]["weapons"][0].update(changes)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda match: match["choices"].pop(), "not finished"),
        (lambda match: match["rolls"].append(3), "1 dice to spare"),
        (lambda match: match["rolls"].pop(), "too few dice"),
        (lambda match: match.update(scene="../dojo"), "no scene"),
        (lambda match: _wielding(match, id="spoon"), "no weapon 'spoon'"),
        (lambda match: _wielding(match, strike=10**9), "strike is 1000000000"),
    ],
)
def test_a_spoilt_replay_is_refused_with_its_cause(spoil, cause):
    match = json.loads(SAMPLE.read_text(encoding="utf-8"))["match"]
    spoil(match)
    with pytest.raises(RulesError, match=cause):
        read(match)


def test_random_input_never_crashes_the_court(player):
    keys, lots = ["return"] * 8 + ["up", "down", "left", "right"] * 2 + ["f", "tab", "h", "escape"], Random(7)
    seen = set()
    for _ in range(400):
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
    assert {"CourtHallScene", "BriefingScene", "CourtRulesScene", "LogScene"} <= seen
