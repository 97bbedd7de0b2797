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


def test_targets_lie_on_the_fighter(name):
    stance, targets = frames(name, "idle")[0], body(name).targets
    assert [zone for zone, (x, y) in targets.items() if not near(shape(name, stance), (x - 2, y), 2)] == []
    assert -5 <= targets["high"][1] - stance.head[1] <= 12  # From brow to chin.
    assert 17 <= targets["mid"][1] - stance.head[1] <= 38


def test_every_blow_is_level_with_its_target_on_a_rival_of_any_height(name):
    errors = {
        (move, rival): blow.reach[1] - body(rival).targets[blow.zone][1]
        for rival in BODIES
        for move, blow in blows(name, rival).items()
    }
    assert {key: error for key, error in errors.items() if abs(error) > 6} == {}


def test_reach_is_the_foremost_point_of_the_blow(name):
    for rival in rivals():
        for move, blow in blows(name, rival).items():
            striker = shape(name, contact_frame(blow))
            assert near(striker, blow.reach, 2), (move, rival)
            spread = 4 if move == "art_laughing-mountain" else 8  # A belt may stand out below a charging belly.
            assert not near(striker, (blow.reach[0] + 14, blow.reach[1]), spread), (move, rival)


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
            distance = blow.reach[0] + body(rival).targets[blow.zone][0] - OVERLAP
            struck = shape(rival, contact_frame(body(rival).animations[f"shrug_{blow.zone}"]), opposite=distance)
            sunk[move, rival] = shape(name, contact_frame(blow)).overlap_area(struck, (0, 0)) / struck.count()
    assert {key: share for key, share in sunk.items() if share > 0.17} == {}
