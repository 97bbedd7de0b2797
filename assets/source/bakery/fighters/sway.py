"""Follow-through in few enough steps that frames can share their sash ends and hair."""

from collections.abc import Sequence
from functools import cache
from typing import TypeAlias

import numpy as np

from bakery.fighters.figure import travelled
from bakery.fighters.moves.timeline import Animation
from bakery.fighters.pose import Pair
from bakery.fighters.trailing import Strand, trail
from bakery.painting.geometry import Curve, Vector, angle_of, heading, perp, vec

Sway: TypeAlias = tuple[int, int]  # Degrees by which a strand's upper and lower halves have swung from their rest.

_SAMPLE = Strand(30, 0.3)
_STEP = 9


def sways(roots: Sequence[Vector], animation: Animation) -> list[Sway]:
    world = tuple((round(x), round(y)) for x, y in travelled(roots, animation))
    return _simulated(world, tuple(beat.ms for beat in animation.beats), animation.loops)


def hanging(strand: Strand, sway: Sway) -> Curve:
    """The strand's points about its root."""
    upper, lower = sway
    swings = (
        upper * 1.25 - lower * 0.25,
        upper * 0.75 + lower * 0.25,
        upper * 0.25 + lower * 0.75,
        lower * 1.25 - upper * 0.25,
    )
    # A strand that streams out no longer feels its own breeze, or it would rise above the level.
    breeze = (_lean(strand) - _lean(_SAMPLE)) * max(0.3, 1 - abs(upper + lower) / 140)
    links = [heading(_lean(_SAMPLE) + breeze + swing - 90) * strand.length / 4 for swing in swings]
    return np.cumsum([vec(0, 0), *links], axis=0)


def _lean(strand: Strand) -> float:
    return -angle_of(vec(1, strand.breeze))


@cache
def _simulated(roots: tuple[Pair, ...], durations: tuple[int, ...], loops: bool) -> list[Sway]:
    """Cached, as the same movement of the trunk comes round with every weapon."""
    shapes = trail(_SAMPLE, [vec(*root) for root in roots], durations, loops)
    return [(_swing(shape[2] - shape[0]), _swing(shape[4] - shape[2])) for shape in shapes]


def _swing(half: Vector) -> int:
    return round((angle_of(perp(half)) - _lean(_SAMPLE)) / _STEP) * _STEP
