"""What is heard, where the fallen lie, and the child on every screen."""

from dataclasses import replace

import pytest

from dojo_fights.data import wuxia_content
from dojo_fights.fights.armed.fight_setup import ArmedFightSetup
from dojo_fights.fights.armed.replay import ArmedReplay, read
from dojo_fights.fights.armed.show.director import ArmedDirector
from dojo_fights.fights.armed.show.lane import spread
from dojo_fights.replays.viewer_screen import watch
from dojo_fights.widgets.portraits import LARGE, Mood, portrait
from dojo_rules import SeededDice, Side
from dojo_rules.wuxia import Fight, events, play_out
from dojo_rules.wuxia.ai import random_player
from dojo_rules.wuxia.fighter import Role
from dojo_rules.wuxia.snapshot import Status
from tests.modes.court import steps

VILLAGE = wuxia_content.encounters()["child"].setup
CHILD = next(who for who, entrant in enumerate(VILLAGE.entrants) if entrant.fighter.role is Role.CITIZEN)


class Ear(list):
    def play(self, name, pan=0.0):
        self.append(name)


def staged(encounter, fight, audio):
    return ArmedDirector(audio, ArmedFightSetup(encounter, fight.setup, (), "Test"), fight.opening, calm=False)


@pytest.mark.parametrize(
    ("pair", "heard", "unheard"),
    [
        (("wen-bao", "iron-hu"), {"swish", "clash", "slash", "chi", "aura", "river_bank", "river_unleash"}, {"knock"}),
        (("yan-ling", "abbot-lu"), {"bow_release", "arrow_hit"}, {"swish", "clash", "slash"}),
        (("wen-bao", "abbot-lu"), {"knock"}, {"clash", "bow_release"}),
    ],
)
def test_each_weapon_has_its_own_sounds(player, pair, heard, unheard):
    ear, setup = Ear(), wuxia_content.duel(*(wuxia_content.characters()[name].fighter for name in pair))
    for seed in range(4):
        fight = play_out(Fight(setup, SeededDice(seed)))
        director = staged("duel", fight, ear)
        director.perform(fight.events)
        director.update(1000)
    assert heard <= {*ear}
    assert not unheard & {*ear}


@pytest.mark.parametrize(("wall", "lying"), [(70, {4: 574, 5: 470}), (0, {4: 66, 5: 170}), (70, {5: 520})])
def test_a_crowd_at_a_wall_keeps_off_the_fallen(wall, lying):
    now = Fight(VILLAGE, SeededDice(1)).opening
    crowd = [replace(one, place=wall) for one in now.fighters]
    crowd = [replace(one, status=Status.DYING) if one.who in lying else one for one in crowd]
    homes = spread(replace(now, fighters=tuple(crowd)), 70, lying)
    assert {who: homes[who] for who in lying} == lying
    assert min(abs(x - body) for who, x in homes.items() if who not in lying for body in lying.values()) >= 104


def test_a_man_thrown_down_at_the_wall_stays_in_frame(player):
    cast = staged("child", Fight(VILLAGE, SeededDice(1)), player.app.audio).cast
    cast[0].x, cast[0].facing = 56, 1
    cast[0].update(cast[0].play("ko_mid", then=None))
    cast.update(0)
    assert cast[0].at(cast[0].frame.head)[0] > 10


def test_the_child_can_shout(player):
    ear = Ear()
    director = staged("child", Fight(VILLAGE, SeededDice(1)), ear)
    director.stage.shout(director.cast[CHILD])
    assert ear == ["shout_high"]


def test_a_replay_that_opens_with_two_children_who_are_hit_plays_to_its_end(player):
    child = VILLAGE.entrants[CHILD]
    setup = replace(VILLAGE, entrants=(child, *VILLAGE.entrants[1:]))
    fights = (
        play_out(Fight(setup, SeededDice(seed)), {Side.A: random_player(SeededDice(seed, "choices"))})
        for seed in range(50)
    )
    fight = next(each for each in fights if CHILD in [hit.who for hit in steps.happened(each, events.DamageTaken)])
    replay = read(ArmedReplay(ArmedFightSetup("child", setup, (), "Test"), fight).to_data())
    assert replay.card.looks[Side.A].face == "child"
    assert portrait(replay.card.looks[Side.A], LARGE, Mood.BEATEN).size == (LARGE, LARGE)
    watch(player.app, replay)
    player.until(lambda: player.scene.playback.ended, frame=2)
    assert player.scene.playback.timeline.director.hud.now == fight.now
