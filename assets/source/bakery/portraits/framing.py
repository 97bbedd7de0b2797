"""How a drawing, made in the large cell's pixels with y down, sits in each size of cell and in each mood."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from bakery.painting.geometry import Curve, heading


class Mood(IntEnum):
    """In the order of a sheet's cells."""

    DETERMINED = 0
    TRIUMPHANT = 1
    BEATEN = 2


@dataclass(frozen=True)
class Framing:
    name: str
    size: int
    scale: float
    offset: tuple[float, float]
    nods: tuple[float, float, float]  # Degrees by which the head tips forward, by mood.
    drops: tuple[float, float, float]  # How far it sinks into the shoulders.

    def place(self, points: Curve) -> Curve:
        return points * self.scale + self.offset

    def pose(self, points: Curve, mood: Mood) -> Curve:
        """Carry points of the head to where the mood holds it."""
        cos, sin = heading(self.nods[mood])
        posed: Curve = (points - _NECK) @ np.array([[cos, sin], [-sin, cos]]) + _NECK + (0, self.drops[mood])
        return posed


_NECK = np.array([40.0, 52.0])

LARGE = Framing("large", 80, 1, (0, 0), nods=(0, -5, 6), drops=(0, 0, 2))
# A tilt would only roughen so few pixels.
SMALL = Framing("small", 36, 0.6, (-6, -4), nods=(0, 0, 0), drops=(0, 0, 0))
