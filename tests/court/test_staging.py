"""What is heard, where the fallen lie, and the child on every screen."""

from dataclasses import replace

import pytest

from dojo_fights.court import content
from dojo_fights.court.bill import Bill
from dojo_fights.court.replay import CourtReplay, read
from dojo_fights.court.show.director import CourtDirector
from dojo_fights.court.show.lane import spread
from dojo_fights.replays.viewer import watch
from dojo_fights.ui.portraits import LARGE, Mood, portrait
from dojo_rules import SeededDice, Side
from dojo_rules.wuxia import Fight, Role, Status, events, play_out, random_player
from tests.court import steps

VILLAGE = content.scenes()["child"].setup
CHILD = next(who for who, entrant in enumerate(VILLAGE.entrants) if entrant.fighter.role is Role.CITIZEN)


class Ear(list):
    def play(self, name, pan=0.0):
        self.append(name)


def staged(scene, fight, audio):
    return CourtDirector(audio, Bill(scene, fight.setup, (), "Test"), fight.opening, calm=False)


@pytest.mark.parametrize(
    ("pair", "heard", "unheard"),
    [
        (("wen-bao", "iron-hu"), {"swish", "clash", "slash", "chi", "aura", "river_bank", "river_unleash"}, {"knock"}),
        (("yan-ling", "abbot-lu"), {"bow_release", "arrow_hit"}, {"swish", "clash", "slash"}),
        (("wen-bao", "abbot-lu"), {"knock"}, {"clash", "bow_release"}),
    ],
)
def test_each_weapon_has_its_own_sounds(player, pair, heard, unheard):
    ear, setup = Ear(), content.duel(*(content.characters()[name].fighter for name in pair))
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
    troupe = staged("child", Fight(VILLAGE, SeededDice(1)), player.app.audio).troupe
    troupe[0].x, troupe[0].facing = 56, 1
    troupe[0].update(troupe[0].play("ko_mid", then=None))
    troupe.update(0)
    assert troupe[0].at(troupe[0].frame.head)[0] > 10


def test_the_child_can_shout(player):
    ear = Ear()
    director = staged("child", Fight(VILLAGE, SeededDice(1)), ear)
    director.stage.shout(director.troupe[CHILD])
    assert ear == ["shout_high"]


def test_a_replay_that_opens_with_two_children_who_are_hit_plays_to_its_end(player):
    child = VILLAGE.entrants[CHILD]
    setup = replace(VILLAGE, entrants=(child, *VILLAGE.entrants[1:]))
    fights = (
        play_out(Fight(setup, SeededDice(seed)), {Side.A: random_player(SeededDice(seed, "choices"))})
        for seed in range(50)
    )
    fight = next(each for each in fights if CHILD in [hit.who for hit in steps.happened(each, events.DamageTaken)])
    replay = read(CourtReplay(Bill("child", setup, (), "Test"), fight).to_data())
    assert replay.card.looks[Side.A].face == "child"
    assert portrait(replay.card.looks[Side.A], LARGE, Mood.BEATEN).size == (LARGE, LARGE)
    watch(player.app, replay)
    player.until(lambda: player.scene.projector.ended, frame=2)
    assert player.scene.projector.reel.director.hud.now == fight.now
