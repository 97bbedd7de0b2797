"""Follow-through: sash ends, braids and ribbons are chains dragged through the air by the body."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from bakery.painting.geometry import Curve, Vector, length, unit, vec

_LINKS = 4
_TICK_MS = 10
_GRAVITY = 0.2  # Pixels a tick, each tick.
_KEPT_SPEED = 0.84
_CARRIED = 0.3  # Fighters move faster than life; cloth that felt all of it would fly over their heads.
_GUST_MS = 720
_SETTLING = (0.25, 0.55, 0.85)


@dataclass(frozen=True)
class Strand:
    length: float
    breeze: float  # A steady backward pull, as a share of gravity; it keeps neighbouring strands apart.


def trail(strand: Strand, roots: Sequence[Vector], durations: Sequence[int], loops: bool) -> list[Curve]:
    """The strand's shape in each frame, relative to its root, given where in the world that root is.

    A loop passes one more root than it has frames: the first again, moved on by whatever the loop travels.
    Anything else comes to rest in its last frames, so that the next animation can take over without a jump.
    """
    chain = _Chain(strand, roots[0])
    period = sum(durations) / max(round(sum(durations) / _GUST_MS), 1) if loops else _GUST_MS
    shapes: list[Curve] = []
    for lap in range(3 if loops else 1):
        travelled, clock, shapes = (roots[-1] - roots[0]) * lap, 0, []
        for index, duration in enumerate(durations):
            shapes.append(chain.shape)
            start, end = roots[index], roots[min(index + 1, len(roots) - 1)]
            ticks = max(duration // _TICK_MS, 1)
            for tick in range(1, ticks + 1):
                chain.drag(travelled + start + (end - start) * tick / ticks, (clock + tick * _TICK_MS) / period)
            clock += duration
    if not loops:
        rest = _Chain(strand, roots[-1]).shape
        for index, share in enumerate(_SETTLING, -len(_SETTLING)):
            shapes[index] = _between(shapes[index], rest, share)
    return shapes


def _between(shape: Curve, other: Curve, share: float) -> Curve:
    """Mixes the links' directions, so that the strand keeps its length."""
    links = np.diff(shape + (other - shape) * share, axis=0)
    return np.cumsum([vec(0, 0), *(unit(link) * length(shape[1]) for link in links)], axis=0)


class _Chain:
    def __init__(self, strand: Strand, root: Vector) -> None:
        self._strand = strand
        self._points = root + np.linspace(0, strand.length, _LINKS + 1)[:, None] * unit(vec(-strand.breeze, -1))
        self._speeds = np.zeros_like(self._points)
        for tick in range(-40, 0):
            self.drag(root, tick * _TICK_MS / _GUST_MS)

    @property
    def shape(self) -> Curve:
        shape: Curve = self._points - self._points[0]
        return shape

    def drag(self, root: Vector, phase: float) -> None:
        points, strand = self._points, self._strand
        before = points + (root - points[0]) * _CARRIED
        points[0] = root
        pulls = np.zeros((_LINKS + 2, 2))
        for link in range(1, _LINKS + 1):
            gust = 0.3 * math.sin(math.tau * phase - link * 1.3)
            free = before[link] + self._speeds[link] * _KEPT_SPEED + vec(gust - strand.breeze, -1) * _GRAVITY
            free[1] = max(free[1], 2)
            points[link] = points[link - 1] + unit(free - points[link - 1]) * strand.length / _LINKS
            pulls[link] = points[link] - free
        # Each link pulls back on the one before it; without this the tip cracks like a whip.
        self._speeds = points - before - pulls[1:] * 0.6
