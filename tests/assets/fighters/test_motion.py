"""Animations keep their pace, join up, and keep their feet on the floor."""

from itertools import combinations, pairwise

import pytest

from tests.assets.fighters.baked import (
    BROTHERHOODS,
    REACTIONS,
    STRIKES,
    animation,
    contact_frame,
    duration,
    frames,
    pixels,
)

pytestmark = pytest.mark.parametrize("brotherhood", BROTHERHOODS)

SURVIVED = [name for name in REACTIONS if not name.startswith("ko")]
KNOCKOUTS = ("ko_high", "ko_mid")


def likeness(a, b):
    return len(a & b) / len(a | b)


def soles(brotherhood, frame, origin):
    return {x + origin for x, y in pixels(brotherhood, frame) if y == 0}


@pytest.mark.parametrize(
    ("before", "after"),
    [
        *((name, "idle") for name in (*STRIKES, *SURVIVED, "advance", "retreat", "ready")),
        *((name, "rise") for name in KNOCKOUTS),
        ("idle", "victory"),
        ("victory", "victory_loop"),
        ("stand", "bow"),
        ("bow", "stand"),
        ("rise", "stand"),
    ],
)
def test_one_animation_ends_where_the_next_begins(brotherhood, before, after):
    last, first = frames(brotherhood, before)[-1], frames(brotherhood, after)[0]
    assert likeness(pixels(brotherhood, last), pixels(brotherhood, first)) > 0.85


def test_a_planted_foot_does_not_slide_in_the_walk(brotherhood):
    origin, prints = 0, []
    for frame in frames(brotherhood, "walk") * 2:
        origin += frame["dx"]
        prints.append(soles(brotherhood, frame, origin))
    assert all(a & b for a, b in pairwise(prints))
    # Two cycles are four steps and the start of a fifth. A sliding foot would leave a print longer than its shoe.
    trodden = set().union(*prints)
    heels = [x for x in trodden if x - 1 not in trodden]
    assert len(heels) == 5
    assert not any(trodden >= set(range(heel, heel + 25)) for heel in heels)


def test_the_idle_moves_over_still_feet(brotherhood):
    idle = frames(brotherhood, "idle")
    assert len({tuple(frame["rect"]) for frame in idle}) >= 8
    assert len({frozenset(soles(brotherhood, frame, 0)) for frame in idle}) == 1
    assert len({frame["head"][1] for frame in idle}) >= 3


@pytest.mark.parametrize("name", ["advance", "retreat"])
def test_hops_leave_the_floor_exactly_when_the_game_may_move_them(brotherhood, name):
    hop = frames(brotherhood, name)
    assert [bool(frame.get("air")) for frame in hop] == [not soles(brotherhood, frame, 0) for frame in hop]
    assert 60 <= duration(frame for frame in hop if frame.get("air")) < duration(hop) <= 170


@pytest.mark.parametrize("strike", STRIKES)
def test_a_miss_takes_under_a_second(brotherhood, strike):
    assert sum(duration(frames(brotherhood, name)) for name in ("advance", strike, "retreat")) < 800
    assert animation(brotherhood, strike)["contact"] >= 2


def test_the_strikes_have_silhouettes_of_their_own(brotherhood):
    shapes = [pixels(brotherhood, contact_frame(brotherhood, strike)) for strike in STRIKES]
    assert max(likeness(a, b) for a, b in combinations(shapes, 2)) < 0.65


@pytest.mark.parametrize("name", REACTIONS)
def test_only_blocks_and_dodges_start_before_the_blow(brotherhood, name):
    lead_in = duration(frames(brotherhood, name)[: animation(brotherhood, name)["contact"]])
    assert 0 < lead_in < 100 if name.startswith(("block", "dodge")) else lead_in == 0


def test_only_walks_and_knockouts_move_the_origin(brotherhood):
    for name in (*STRIKES, *SURVIVED, "idle", "bow", "ready", "advance", "retreat", "victory", "rise"):
        assert not any("dx" in frame for frame in frames(brotherhood, name))


@pytest.mark.parametrize("name", KNOCKOUTS)
def test_a_knockout_flies_back_thuds_and_lies_flat(brotherhood, name):
    fall = frames(brotherhood, name)
    assert -95 <= sum(frame.get("dx", 0) for frame in fall) <= -50
    assert any(frame["offset"][1] + frame["rect"][3] < -15 for frame in fall)
    assert any(frame.get("cue") == "thud" for frame in fall)
    assert fall[-1]["offset"][1] > -45
