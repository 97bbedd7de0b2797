"""Blows connect, blocks meet them and dodges clear them, between any two bodies."""

import pytest

from dojo_fights.stage.sheets import body
from tests.assets.fighters.baked import BODIES, OVERLAP, STRIKES, contact_frame, frames, near, shape

pytestmark = pytest.mark.parametrize("name", BODIES)


def blows(attacker, defender):
    moves = body(attacker).against(body(defender)).animations
    return {move: blow for move, blow in moves.items() if move in STRIKES or move.startswith("art_")}


def rivals():
    """One of each stature."""
    return {body(name).stature: name for name in BODIES}.values()


def facing(rival, blow, move):
    """Where he stands for that blow, at the instant that it lands."""
    distance = blow.reach[0] + body(rival).targets[blow.zone][0] - OVERLAP
    answer = body(rival).animations[move]
    return shape(rival, answer.frames[answer.contact or 0], opposite=distance)


def test_targets_lie_on_the_fighter(name):
    stance, targets = frames(name, "idle")[0], body(name).targets
    assert [zone for zone, (x, y) in targets.items() if not near(shape(name, stance), (x - 2, y), 2)] == []
    assert -5 <= targets["high"][1] - stance.head[1] <= 10  # From brow to chin.
    assert 17 <= targets["mid"][1] - stance.head[1] <= 38


def test_every_blow_is_level_with_its_target_on_a_rival_of_any_height(name):
    errors = {
        (move, rival): blow.reach[1] - body(rival).targets[blow.zone][1]
        for rival in BODIES
        for move, blow in blows(name, rival).items()
    }
    assert {key: error for key, error in errors.items() if abs(error) > 5} == {}


def test_reach_is_the_foremost_point_of_the_blow(name):
    for rival in rivals():
        for move, blow in blows(name, rival).items():
            striker = shape(name, contact_frame(blow))
            assert near(striker, blow.reach, 2), (move, rival)
            assert not near(striker, (blow.reach[0] + 14, blow.reach[1]), 8), (move, rival)


def test_a_defence_is_where_the_blow_lands_unless_it_is_a_dodge(name):
    wrong = []
    for move, answer in body(name).animations.items():
        if move.startswith(("block", "parry", "shrug", "ko", "dodge")):
            x, y = body(name).targets[answer.zone]
            defender, dodges = shape(name, contact_frame(answer)), move.startswith("dodge")
            if near(defender, (x - OVERLAP, y), 4) == dodges:
                wrong.append(move)
    assert wrong == []


def test_he_does_not_sink_into_his_rival(name):
    sunk = {}
    for rival in rivals():
        for move in STRIKES:
            blow = blows(name, rival)[move]
            struck = facing(rival, blow, f"shrug_{blow.zone}")
            sunk[move, rival] = shape(name, contact_frame(blow)).overlap_area(struck, (0, 0)) / struck.count()
    assert {key: share for key, share in sunk.items() if share > 0.12} == {}


def test_his_dodges_clear_the_blows_of_every_stature(name):
    for rival in rivals():
        for move, blow in blows(rival, name).items():
            assert not near(facing(name, blow, f"dodge_{blow.zone}"), blow.reach, 2), (move, rival)


def test_the_frames_that_wait_for_the_dice_stay_out_of_his_rival(name):
    for rival in rivals():
        for move, blow in blows(name, rival).items():
            waiting = facing(rival, blow, "idle")
            for frame in blow.frames[blow.contact - 2 : blow.contact]:
                assert shape(name, frame).overlap_area(waiting, (0, 0)) <= 0.15 * waiting.count(), (move, rival)
