from dataclasses import replace
from itertools import pairwise
from random import Random

import pygame
import pytest

from dojo_fights.data import characters
from dojo_fights.data.settings import Settings
from dojo_fights.fights.unarmed.choreography.arts import ART_SHOWS
from dojo_fights.fights.unarmed.director import UnarmedDirector
from dojo_fights.fights.unarmed.fight_setup import FightSetup
from dojo_fights.fights.unarmed.replay.record import UnarmedReplay
from dojo_fights.fights.unarmed.replay.timeline import UnarmedTimeline
from dojo_fights.system.audio import effect_files
from dojo_rules import Bout, ForcedDice, Matchup, SeededDice, Side, StrikeBegan
from dojo_rules.unarmed.arts import ARTS, PLAIN_ART
from tests.staged import DODGE, KO, MISS, SHRUG, character

A, B = Side
HELD = ("punch", "kick", "art", "ko")
pytestmark = pytest.mark.usefixtures("screen")


class Ear:
    def __init__(self):
        self.heard = []

    def play(self, name, pan=0.0):
        self.heard.append(name)


class Show:
    """A director and a bout, with no screen round them."""

    def __init__(self, dice, a="Li Shan", b="Bo Tan", rules=(), art=None, wins_needed=1, calm=False):
        a, b = character(a), character(b)
        if art:
            a, b = (replace(each, monk=replace(each.monk, art=art)) for each in (a, b))
        self.ear, self.matchup = Ear(), Matchup(a.monk, b.monk, rules)
        self.bout = Bout(self.matchup, ForcedDice(dice) if isinstance(dice, list) else dice)
        self._made_of = FightSetup(a, b, (), ""), self.matchup, wins_needed, Settings(calm=calm)
        self.director = self.jumped_to(self.bout.events)

    def jumped_to(self, events):
        director = UnarmedDirector(self.ear, *self._made_of)
        director.jump_to(self.matchup, events)
        return director

    def watch(self, events, look=lambda: None, frame=0.02):
        self.director.perform(events)
        seen = []
        while self.director.busy:
            self.director.update(frame)
            seen.append(look())
        return seen

    def answer_at_random(self, chance):
        """An art whenever there is one."""
        for side, prompt in self.bout.prompts.items():
            events = self.bout.answer(side, chance.choice([key for key in prompt.keys if "art" in key] or prompt.keys))
        return events


def places(director):
    return [round(director.actors[side].x) for side in Side]


def poses(director):
    """Those that are held: a wind-up or a fall."""
    return {(side, actor.playing) for side, actor in director.actors.items() if actor.playing.startswith(HELD)}


@pytest.mark.parametrize("art", [None, *ARTS])
def test_jumping_puts_the_monks_where_playing_does_even_in_mid_strike(art):
    chance = Random(art or "")
    a, b = chance.sample([each.name for each in characters.built_in()], 2)
    show = Show(SeededDice(chance.randrange(1000)), a, b, ["chi"] if art else [], art)
    while not show.bout.winner:
        show.watch(show.answer_at_random(chance), frame=0.3)
        jumped = show.jumped_to(show.bout.events)
        assert (places(show.director), poses(show.director)) == (places(jumped), poses(jumped))
        if chance.random() < 0.5:
            show.director = jumped
    assert show.director.hud.events == show.bout.events


@pytest.mark.parametrize("art", ARTS)
def test_each_art_has_its_name_effect_and_sound(art, screen):
    show = Show([1] * 40, rules=["chi"], art=art)
    show.bout.answer(show.bout.attacker, "fist")
    show.watch(show.bout.answer(show.bout.attacker.other, "fist"), frame=0.3)
    by = show.bout.attacker
    show.bout.answer(by, next(key for key in show.bout.prompts[by].keys if "art" in key))
    events = show.bout.answer(by.other, "fist")
    while len(show.bout.prompts) == 1:
        events += show.bout.answer(by, "pass")
    show.director.perform(events)
    while "art_call" not in show.ear.heard:
        show.director.update(0.1)
    show.director.update(0.3)
    show.director.draw(screen)
    assert show.director.stage.camera.zoom == 2
    assert art == PLAIN_ART or show.director.actors[by].playing == f"art_{art}"
    assert screen.get_at((0, 237)) == screen.get_at((639, 237)) != screen.get_at((0, 235))  # The banner's edge.
    show.watch([], frame=0.3)
    assert ART_SHOWS[art].effect in show.ear.heard and set(show.ear.heard) <= set(effect_files())


def test_a_shrugged_blow_wins_more_ground_than_a_blocked_one_and_a_dodge_loses_it():
    gains = []
    for dice in (SHRUG, MISS, DODGE):
        show = Show(dice)
        show.watch(show.bout.strike("kick"))
        gains.append(places(show.director)[1] - show.director.places[B][0])
    assert gains[0] > gains[1] > 0 > gains[2]


@pytest.mark.parametrize("floor", [(155, 485), (235, 405)])
def test_a_monk_is_cornered_at_the_edge_of_the_floor(floor, monkeypatch):
    show = Show((SHRUG + DODGE) * 4)
    monkeypatch.setattr(show.director.stage.arena, "floor", floor)
    show.director = show.jumped_to(show.bout.events)
    seen = [
        x
        for limb in ["kick", "fist"] * 4
        for both in show.watch(show.bout.strike(limb), lambda: places(show.director), 0.05)
        for x in both
    ]
    assert floor[0] <= min(seen) and max(seen) == floor[1]


def test_each_limb_has_three_strikes_and_none_comes_twice_running():
    show = Show(MISS * 60)
    thrown = []
    for limb in ["fist"] * 30 + ["kick"] * 30:
        show.director.jump_to(show.matchup, [*show.bout.events, show.bout.strike(limb)[0]])
        thrown += [move for side, move in poses(show.director) if side is A]
    assert len(set(thrown[:15])) == len(set(thrown[15:])) == 3
    assert all(one != other for one, other in pairwise(thrown))


def test_there_are_five_ways_to_fall():
    falls = set()
    for misses in range(20):
        for limb in ("fist", "kick"):
            show = Show(MISS * misses + KO)
            while not show.bout.winner:
                show.bout.strike(limb)
            falls |= {move for _, move in poses(show.jumped_to(show.bout.events))}
    assert len(falls) == 5


@pytest.mark.parametrize(("guard", "call", "frozen"), [("kick", "parry", 0.25), ("fist", "open_line", 0.04)])
def test_a_parry_freezes_the_frame_and_an_open_line_is_called(guard, call, frozen):
    show = Show([1] * 3, rules=["guard"])
    speeds = show.watch(show.bout.strike("kick", guard), lambda: show.director.stage.speed, 0.01)
    assert speeds.count(0) / 100 == pytest.approx(frozen, abs=0.02)
    assert {"parry", "open_line"} & set(show.ear.heard) == {call}


@pytest.mark.parametrize(("calm", "wins_needed", "zooms"), [(False, 2, {1, 2}), (False, 1, {1, 2, 3}), (True, 1, {1})])
def test_the_camera_pushes_in_for_the_evade_die_and_furthest_for_the_last_blow(calm, wins_needed, zooms):
    show = Show(KO, wins_needed=wins_needed, calm=calm)
    seen = show.watch(show.bout.strike("kick"), lambda: show.director.stage.camera.zoom)
    assert set(seen) == zooms and seen[-1] == 1


@pytest.mark.parametrize("zoom", [2, 3])
def test_a_close_up_has_even_pixels(screen, zoom):
    stage = Show([]).director.stage
    stage.push_in((301, 177), (320, 180), zoom)
    stage.draw(screen)
    part = screen.subsurface(0, 0, 636, 360)
    again = pygame.transform.scale_by(pygame.transform.scale(part, (636 // zoom, 360 // zoom)), zoom)
    assert pygame.image.tobytes(again, "RGB") == pygame.image.tobytes(part, "RGB")


def test_crowd_and_music_answer_match_point_as_its_round_is_called():
    show = Show(KO, wins_needed=2)
    director = show.director
    show.watch(show.bout.strike("kick"), frame=0.3)
    assert director.music("fight") == "fight" and "crowd_chant" not in show.ear.heard
    seen = show.watch(show.bout.events[:1], lambda: (director.actors[A].playing, director.stage.cheer_left > 0))
    assert director.music("fight") == "brink" and {"crowd_chant", "match_point"} <= set(show.ear.heard)
    assert ("taunt", True) in seen and places(director) == [director.places[side][0] for side in Side]


def test_a_fight_opens_with_both_entrances_and_closes_with_a_victory():
    show = Show(KO)
    show.director.enter()
    events = [*show.bout.events[:], *show.bout.strike("kick")]
    seen = show.watch(events, lambda: tuple(show.director.actors[side].playing for side in Side), 0.05)
    assert seen[0] == ("walk", "walk") and ("entrance", "entrance") in seen
    assert seen[-1][0].startswith("victory") and seen[-1][1].startswith("ko")


def test_a_dawdler_is_taunted_once():
    director, taunts = Show([]).director, 0
    for _ in range(30):
        director.wait_for(A, 1)
        taunts += director.actors[B].playing == "taunt"
        director.update(1.5)
    assert taunts == 1


def test_a_strike_that_is_only_begun_hangs_until_its_dice_come():
    show = Show(SHRUG)
    began, *rest = show.bout.strike("kick")
    assert isinstance(began, StrikeBegan)
    show.watch([began])
    show.director.update(30)
    assert poses(show.director) and not show.director.hud.rolling
    show.watch(rest)
    assert not poses(show.director)


def test_seeking_in_a_long_replay_shows_what_playing_it_did():
    show = Show(SHRUG + MISS * 39 + KO)
    show.bout.play_out()
    timeline = UnarmedTimeline(UnarmedReplay(show.director.hud.setup, [show.bout]), show.ear, Settings())
    timeline.cue(0)
    played = []
    for step in range(timeline.steps):
        timeline.play(step)
        timeline.director.update(60)
        played.append((places(timeline.director), poses(timeline.director)))
    for step in (2, 25, 38, timeline.steps):
        timeline.cue(step)
        assert (places(timeline.director), poses(timeline.director)) == played[step - 1]
