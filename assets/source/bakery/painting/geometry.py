"""Points and curves. Coordinates are y-up and angles are in degrees, anticlockwise from +x."""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Vector: TypeAlias = NDArray[np.float64]
Curve: TypeAlias = NDArray[np.float64]
Point: TypeAlias = Vector | Sequence[float]
Points: TypeAlias = Curve | Sequence[Point]


def vec(x: float, y: float) -> Vector:
    return np.array([x, y], float)


def length(v: Vector) -> float:
    return float(np.hypot(v[0], v[1]))


def unit(v: Vector) -> Vector:
    return v / (length(v) + 1e-9)


def perp(v: Vector) -> Vector:
    """A quarter turn anticlockwise."""
    return vec(-v[1], v[0])


def heading(degrees: float) -> Vector:
    return vec(np.cos(np.radians(degrees)), np.sin(np.radians(degrees)))


def angle_of(v: Vector) -> float:
    return float(np.degrees(np.arctan2(v[1], v[0])))


def spline(points: Points, closed: bool = True, steps: int = 4) -> Curve:
    """Catmull-Rom curve. Repeat a point to get a sharp corner."""
    p = np.array(points, float)
    p = np.vstack([p[-1:], p, p[:2]] if closed else [p[:1], p, p[-1:]])
    a, b, c, d = p[:-3, None], p[1:-2, None], p[2:-1, None], p[3:, None]
    t = np.linspace(0, 1, steps, endpoint=False)[:, None]
    spans = 0.5 * (2 * b + (c - a) * t + (2 * a - 5 * b + 4 * c - d) * t**2 + (3 * b - a - 3 * c + d) * t**3)
    curve: Curve = spans.reshape(-1, 2)
    return curve if closed else np.vstack([curve, p[-1:]])


def ribbon(points: Points, widths: Sequence[float]) -> Curve:
    """Outline of a curved strip whose width follows `widths`."""
    centre = spline(points, closed=False, steps=6)
    along = np.gradient(centre, axis=0)
    across = np.stack([-along[:, 1], along[:, 0]], 1) / (np.hypot(along[:, 0], along[:, 1])[:, None] + 1e-9)
    half = np.interp(np.linspace(0, 1, len(centre)), np.linspace(0, 1, len(widths)), widths)[:, None] / 2
    return np.vstack([centre + across * half, (centre - across * half)[::-1]])


def disc(centre: Point, radius: float) -> Curve:
    return np.array([np.asarray(centre) + heading(degrees) * radius for degrees in range(0, 360, 24)])
