"""A picture painted in flat colours through masks. Unlike a cel's, its y runs downwards."""

import random
from collections.abc import Sequence

import numpy as np
import pygame
from numpy.typing import NDArray

from bakery.painting.geometry import Points
from bakery.painting.palette import Colour, rgb
from bakery.painting.pixels import Mask, grid

Field = NDArray[np.float64]


class Canvas:
    def __init__(self, width: int = 16, height: int = 16, ground: Colour | str | None = None) -> None:
        self.width, self.height = width, height
        self.pixels = np.zeros((height, width, 4), np.uint8)
        self.y, self.x = np.mgrid[:height, :width]
        if ground:
            self.box(ground, 0, 0, width, height)

    @property
    def painted(self) -> Mask:
        return self.pixels[..., 3] > 0

    def paint(self, mask: Mask, colour: Colour | str, alpha: int = 255) -> None:
        self.pixels[mask] = (*(rgb(colour) if isinstance(colour, str) else colour), alpha)

    def tones(self, mask: Mask, colours: Sequence[Colour], tone: NDArray[np.number]) -> None:
        """Paint each pixel in the colour that `tone` picks, rounded down and kept within the ramp."""
        self.pixels[mask, :3] = np.array(colours)[tone.astype(int).clip(0, len(colours) - 1)[mask]]
        self.pixels[mask, 3] = 255

    def erase(self, mask: Mask) -> None:
        self.pixels[mask] = 0

    def area(self, x: float, y: float, width: float, height: float) -> Mask:
        mask: Mask = (self.x >= x) & (self.x < x + width) & (self.y >= y) & (self.y < y + height)
        return mask

    def box(self, colour: Colour | str, x: float, y: float, width: float, height: float) -> None:
        self.paint(self.area(x, y, width, height), colour)

    def rows(self, colours: Sequence[Colour], tones: str, y: int = 0, within: Mask | None = None) -> None:
        """Paint a moulding: one row for each digit of `tones`, downwards from `y`."""
        for row, tone in enumerate(tones, y):
            self.paint((self.y == row) & (True if within is None else within), colours[int(tone)])

    def distance(self, x: float, y: float, across: float = 1, down: float = 1) -> Field:
        """Each pixel's distance from a point, in radii of an ellipse."""
        distance: Field = np.hypot((self.x + 0.5 - x) / across, (self.y + 0.5 - y) / down)
        return distance

    def polygon(self, corners: Points) -> Mask:
        stencil = pygame.Surface((self.width, self.height))
        pygame.draw.polygon(stencil, "white", [(round(x), round(y)) for x, y in corners])
        return pygame.surfarray.array_red(stencil).T > 0

    def line(self, points: Points) -> Mask:
        stencil = pygame.Surface((self.width, self.height))
        pygame.draw.lines(stencil, "white", False, [(round(x), round(y)) for x, y in points])
        return pygame.surfarray.array_red(stencil).T > 0

    def pattern(self, text: str, x: int, y: int) -> Mask:
        """Mask of the hashes of a pixel grid whose corner is at (x, y)."""
        rows, columns = np.nonzero(grid(text) == "#")
        mask = np.zeros((self.height, self.width), bool)
        mask[rows + y, columns + x] = True
        return mask

    def surface(self) -> pygame.Surface:
        return pygame.image.frombytes(self.pixels.tobytes(), (self.width, self.height), "RGBA")


def wobble(chance: random.Random, at: NDArray[np.number], step: float) -> Field:
    """A jagged line between -1 and 1 that turns every `step` pixels."""
    knots = np.arange(at.min(), at.max() + step + 1, step)
    line: Field = np.interp(at.astype(float), knots, [chance.random() * 2 - 1 for _ in knots])
    return line


def blend(first: Colour, second: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue
