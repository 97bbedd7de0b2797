"""Follow-through: sash ends, braids and ribbons are chains dragged through the air by the body."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from bakery.painting.geometry import Curve, Vector, unit, vec

_LINKS = 4
_TICK_MS = 10
_GRAVITY = 0.13  # Pixels a tick, each tick.
_KEPT_SPEED = 0.86
_GUST_MS = 720


@dataclass(frozen=True)
class Strand:
    length: float
    breeze: float  # A steady backward pull, as a share of gravity; it keeps neighbouring strands apart.


def trail(strand: Strand, roots: Sequence[Vector], durations: Sequence[int], loops: bool) -> list[Curve]:
    """The strand's shape in each frame, relative to its root, given where in the world that root is.

    A loop passes one more root than it has frames: the first again, moved on by whatever the loop travels.
    """
    chain = _Chain(strand, roots[0])
    period = sum(durations) / max(round(sum(durations) / _GUST_MS), 1) if loops else _GUST_MS
    shapes: list[Curve] = []
    for lap in range(3 if loops else 1):
        travelled, clock, shapes = (roots[-1] - roots[0]) * lap, 0, []
        for index, duration in enumerate(durations):
            shapes.append(chain.points - chain.points[0])
            start, end = roots[index], roots[min(index + 1, len(roots) - 1)]
            ticks = max(duration // _TICK_MS, 1)
            for tick in range(1, ticks + 1):
                chain.drag(travelled + start + (end - start) * tick / ticks, (clock + tick * _TICK_MS) / period)
            clock += duration
    return shapes


class _Chain:
    def __init__(self, strand: Strand, root: Vector) -> None:
        self.strand = strand
        self.points = root + np.linspace(0, strand.length, _LINKS + 1)[:, None] * unit(vec(-strand.breeze, -1))
        self.speeds = np.zeros_like(self.points)
        for tick in range(-40, 0):
            self.drag(root, tick * _TICK_MS / _GUST_MS)

    def drag(self, root: Vector, phase: float) -> None:
        before = self.points.copy()
        self.points[0] = root
        for link in range(1, _LINKS + 1):
            gust = 0.3 * math.sin(math.tau * phase - link * 1.3)
            free = before[link] + self.speeds[link] * _KEPT_SPEED + vec(gust - self.strand.breeze, -1) * _GRAVITY
            free[1] = max(free[1], 2)
            self.points[link] = self.points[link - 1] + unit(free - self.points[link - 1]) * self.strand.length / _LINKS
        self.speeds = self.points - before
