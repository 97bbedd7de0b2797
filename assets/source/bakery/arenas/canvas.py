"""A picture painted in flat colours through masks. Unlike a cel's, its y runs downwards."""

import math
import random
from collections.abc import Mapping, Sequence

import numpy as np
import pygame
from numpy.typing import NDArray
from scipy.ndimage import map_coordinates

from bakery.painting.cel import Cel
from bakery.painting.geometry import Points, ribbon
from bakery.painting.palette import NUMBER, Colour, rgb
from bakery.painting.pixels import Mask, grid, grow, shift

Field = NDArray[np.float64]


class Canvas:
    def __init__(self, width: int = 16, height: int = 16, ground: Colour | str | None = None) -> None:
        self.width, self.height = width, height
        self.pixels = np.zeros((height, width, 4), np.uint8)
        self.y, self.x = np.mgrid[:height, :width]
        if ground:
            self.box(ground, 0, 0, width, height)

    @classmethod
    def of(cls, cel: Cel, ramps: Mapping[str, Sequence[Colour]]) -> "Canvas":
        """A finished cel, with each of its materials in a ramp of the scenery's own."""
        material, tone = cel.finished(rim=False)
        canvas = cls(material.shape[1], material.shape[0])
        for name, colours in ramps.items():
            canvas.tones(material == NUMBER[name], colours, tone)
        return canvas

    @property
    def check(self) -> NDArray[np.int_]:
        """A chessboard of 0 and 1, for dithering."""
        board: NDArray[np.int_] = (self.x + self.y) % 2
        return board

    @property
    def painted(self) -> Mask:
        return self.pixels[..., 3] > 0

    def paint(self, mask: Mask, colour: Colour | str, alpha: int = 255) -> None:
        self.pixels[mask] = (*(rgb(colour) if isinstance(colour, str) else colour), alpha)

    def tones(self, mask: Mask, colours: Sequence[Colour], tone: NDArray[np.number]) -> None:
        """Paint each pixel in the colour that `tone` picks, rounded down and kept within the ramp."""
        self.pixels[mask, :3] = np.array(colours)[tone.astype(int).clip(0, len(colours) - 1)[mask]]
        self.pixels[mask, 3] = 255

    def solid(self, mask: Mask, colours: Sequence[Colour]) -> None:
        """Paint an outlined form, lit from the upper right. `colours` run from its line to its light."""
        self.paint(grow(np.pad(mask, 1))[1:-1, 1:-1], colours[0])
        lit, shaded = ~shift(mask, -1, 0) | ~shift(mask, 0, 1), ~shift(mask, 1, 0) | ~shift(mask, 0, -1)
        self.tones(mask, colours, np.where(lit, 3, 2 - shaded))

    def haze(self, colour: Colour, clear: float, lost: float) -> None:
        """Fade what is painted into mist, in steps, from the row `clear` to the row `lost`."""
        share = (np.floor((self.y - clear) / (lost - clear) * 6 + self.y % 2 * 0.45) / 6).clip(0, 1)[..., None]
        self.pixels[..., :3] = (self.pixels[..., :3] * (1 - share) + np.array(colour) * share) * self.painted[..., None]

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

    def oval(self, x: float, y: float, across: float, down: float) -> Mask:
        return self.distance(x, y, across, down) < 1

    def stroke(self, points: Points, widths: Sequence[float]) -> Mask:
        return self.polygon(ribbon(points, widths))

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


def noise(chance: random.Random, across: NDArray[np.number], down: NDArray[np.number], period: int = 32) -> Field:
    """Blotches between -1 and 1, about one unit in size, that repeat every `period` units both ways."""
    knots = np.array([[chance.random() * 2 - 1 for _ in range(period)] for _ in range(period)])
    field: Field = map_coordinates(knots, [down, across], order=1, mode="grid-wrap")
    return field


def cycle(frames: int) -> list[float]:
    """The phase of each frame of a loop."""
    return [frame / frames * math.tau for frame in range(frames)]


def blend(first: Colour, second: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue
