"""Turns a flat outline into a lit form."""

import numpy as np
from numpy.typing import NDArray

from bakery.painting.geometry import Curve
from bakery.painting.palette import DEEP

# From above and in front of whoever faces right, so that a mirrored sprite is still lit from the ring's centre.
_LIGHT = np.array([0.52, 0.64, 0.56])
_TONE_CUTS = (0.04, 0.48, 0.82)


def cushion_normals(outline: Curve, x: NDArray[np.float64], y: NDArray[np.float64]) -> NDArray[np.float64]:
    """Normals, at points inside it, of an outline blown up like a cushion: the slope of a soft distance to its edge."""
    loop = np.vstack([outline, outline[:1]])
    run = np.r_[0, np.cumsum(np.hypot(*np.diff(loop, axis=0).T))]
    samples = np.linspace(0, run[-1], int(run[-1]) + 8, endpoint=False)
    edge = np.stack([np.interp(samples, run, loop[:, axis]) for axis in (0, 1)], 1) - outline[0]
    inside = np.stack([x, y], 1) - outline[0]
    # Every distance from a point to the edge, by one matrix product: this is most of the time that baking takes.
    squared = (
        np.c_[inside, (inside**2).sum(1) + 0.15, np.ones(len(x))]
        @ np.c_[-2 * edge, np.ones(len(edge)), (edge**2).sum(1)].T
    )
    closeness = np.reciprocal(squared, out=squared)
    nearness = np.sqrt(closeness)
    nearness *= closeness
    pull = np.multiply(closeness, nearness, out=closeness) @ np.c_[edge, np.ones(len(edge))]
    slope = (inside * pull[:, 2:] - pull[:, :2]) * (-2.12 * nearness.sum(1) ** -1.5)[:, None]
    size = np.hypot(slope[:, 0], slope[:, 1])[:, None] + 1e-9
    normals: NDArray[np.float64] = slope / size * np.minimum(size, 1) ** 1.5 * 0.93
    return normals


def tones_of(normals: NDArray[np.float64], bias: float) -> NDArray[np.intp]:
    """Cut the light that falls on each normal into the four tones from deep to light."""
    towards_viewer = np.sqrt(np.clip(1 - (normals * normals).sum(-1), 0, 1))
    lit = normals @ _LIGHT[:2] + towards_viewer * _LIGHT[2] + bias
    tones: NDArray[np.intp] = DEEP + np.digitize(lit, _TONE_CUTS)
    return tones
