"""Animations keep their pace, join up, and keep their feet on the floor."""

from itertools import combinations, pairwise

import pytest

from dojo_fights.stage.sheets import body
from tests.assets.fighters.baked import (
    BODIES,
    KNOCKOUTS,
    STRIKES,
    SURVIVED,
    contact_frame,
    frames,
    likeness,
    shape,
    soles,
)

pytestmark = pytest.mark.parametrize("name", BODIES)


def arts(name):
    return [move for move in body(name).animations if move.startswith("art_")]


def test_one_animation_ends_where_the_next_begins(name):
    joins = [
        *(
            (move, "idle")
            for move in (*STRIKES, *SURVIVED, *arts(name), "advance", "retreat", "ready", "taunt", "driven")
        ),
        *((move, "rise") for move in KNOCKOUTS),
        *(("stand", move) for move in ("bow", "entrance")),
        *((move, "stand") for move in ("bow", "entrance", "rise")),
        ("idle", "victory"),
        ("victory", "victory_loop"),
    ]
    alike = {(a, b): likeness(shape(name, frames(name, a)[-1]), shape(name, frames(name, b)[0])) for a, b in joins}
    assert {join: share for join, share in alike.items() if share < 0.75} == {}


def test_a_planted_foot_does_not_slide_in_the_walk(name):
    origin, prints = 0, []
    for frame in frames(name, "walk") * 2:
        origin += frame.dx
        prints.append(soles(name, frame, origin))
    assert all(a & b for a, b in pairwise(prints))
    # Two cycles are four steps and the start of a fifth. A sliding foot would leave a print longer than its shoe.
    trodden = set().union(*prints)
    heels = [x for x in trodden if x - 1 not in trodden]
    assert len(heels) == 5
    assert not any(trodden >= set(range(heel, heel + 28)) for heel in heels)


def test_the_idle_moves_on_the_spot(name):
    idle = frames(name, "idle")
    assert len({frame.assembly for frame in idle}) >= 8
    assert all(soles(name, frame) <= soles(name, idle[0]) for frame in idle)
    assert len({frame.head for frame in idle}) >= 3


def test_hops_leave_the_floor_exactly_when_the_game_may_move_them(name):
    for hop in (frames(name, "advance"), frames(name, "retreat")):
        assert [frame.air for frame in hop] == [not soles(name, frame) for frame in hop]
        assert 0.06 <= sum(frame.seconds for frame in hop if frame.air) < sum(frame.seconds for frame in hop) <= 0.17


def test_nothing_holds_up_the_fight(name):
    limits = {**dict.fromkeys(STRIKES, 0.43), **dict.fromkeys(arts(name), 1.1), "taunt": 1.0, "entrance": 1.6}
    moves = body(name).animations
    assert {move: moves[move].seconds() for move, limit in limits.items() if moves[move].seconds() > limit} == {}
    assert all(moves[move].contact >= 3 for move in (*STRIKES, *arts(name)))


def test_the_strikes_have_silhouettes_of_their_own(name):
    shapes = [shape(name, contact_frame(body(name).animations[strike])) for strike in STRIKES]
    assert max(likeness(a, b) for a, b in combinations(shapes, 2)) < 0.75


def test_only_blocks_parries_and_dodges_start_before_the_blow(name):
    for move in (*SURVIVED, *KNOCKOUTS):
        answer = body(name).animations[move]
        lead_in = answer.seconds(stop=answer.contact)
        assert 0 < lead_in < 0.1 if move.startswith(("block", "parry", "dodge")) else lead_in == 0


def test_only_walks_and_knockouts_move_the_origin(name):
    moving = {move for move, animation in body(name).animations.items() if any(frame.dx for frame in animation.frames)}
    assert moving == {"walk", *KNOCKOUTS}


def test_a_knockout_goes_back_thuds_and_lies_flat(name):
    for fall in (frames(name, move) for move in KNOCKOUTS):
        assert -95 <= sum(frame.dx for frame in fall) <= -40
        assert any(frame.cue == "thud" for frame in fall)
        assert fall[-1].offset[1] > -60
