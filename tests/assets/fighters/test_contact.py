"""Blows connect, blocks meet them and dodges clear them, in all nine pairings."""

from itertools import product

import pytest

from tests.assets.fighters.baked import (
    BROTHERHOODS,
    MATERIALS,
    STRIKES,
    animation,
    contact_frame,
    description,
    frames,
    near,
    opposite,
    pixels,
    separation,
)

every_blow = pytest.mark.parametrize(
    ("attacker", "strike", "defender"), list(product(BROTHERHOODS, STRIKES, BROTHERHOODS))
)


def meeting(attacker, strike, defender, reaction):
    """Both fighters' pixels at the instant of contact."""
    frame = contact_frame(defender, f"{reaction}_{animation(attacker, strike)['zone']}")
    return (
        pixels(attacker, contact_frame(attacker, strike)),
        opposite(pixels(defender, frame), separation(attacker, strike, defender)),
    )


@pytest.mark.parametrize(("brotherhood", "zone"), list(product(BROTHERHOODS, ("high", "mid"))))
def test_targets_lie_on_the_fighter(brotherhood, zone):
    stance = frames(brotherhood, "idle")[0]
    x, y = description(brotherhood)["targets"][zone]
    assert (x - 2, y) in pixels(brotherhood, stance)
    assert abs(y - stance["head"][1]) <= 5 if zone == "high" else 20 <= y - stance["head"][1] <= 35


@pytest.mark.parametrize(("attacker", "strike"), list(product(BROTHERHOODS, STRIKES)))
def test_reach_is_the_foremost_point_of_the_strike(attacker, strike):
    body, reach = pixels(attacker, contact_frame(attacker, strike)), animation(attacker, strike)["reach"]
    assert near(body, reach, 1)
    assert max(x for x, _ in body) <= reach[0] + 2


@every_blow
def test_reach_is_level_with_the_target(attacker, strike, defender):
    blow = animation(attacker, strike)
    assert strike.endswith(blow["zone"])
    assert abs(blow["reach"][1] - description(defender)["targets"][blow["zone"]][1]) <= 3


@every_blow
@pytest.mark.parametrize("reaction", ["block", "shrug", "ko"])
def test_the_blow_touches_without_sinking_in(attacker, strike, defender, reaction):
    striker, struck = meeting(attacker, strike, defender, reaction)
    assert near(striker & struck, animation(attacker, strike)["reach"], 5)
    # Smears are linen, and may cross the defender.
    body = pixels(attacker, contact_frame(attacker, strike), [name for name in MATERIALS if name != "linen"])
    assert len(body & struck) < 160


@every_blow
def test_a_dodge_is_well_clear(attacker, strike, defender):
    striker, dodger = meeting(attacker, strike, defender, "dodge")
    assert not striker & dodger
    assert not near(dodger, animation(attacker, strike)["reach"], 7)


@every_blow
def test_the_feet_do_not_tread_on_each_other(attacker, strike, defender):
    toes = max(x for x, y in pixels(defender, frames(defender, "idle")[0]) if y > -8)
    for frame in frames(attacker, strike):
        feet = [x for x, y in pixels(attacker, frame) if y > -8]
        assert max(feet, default=0) + toes < separation(attacker, strike, defender)
