"""A canvas with an illustrator's brushes: curves, noise, pasting, and light that falls in bands.

Paths are written "20,30 28,12! 44,40": points of a smooth curve, y down, with `!` on a sharp corner. A semicolon parts
several paths.
"""

import random
from collections.abc import Sequence

import numpy as np
import pygame

from bakery.arenas.canvas import Canvas, Field
from bakery.painting.geometry import Curve, ribbon, spline
from bakery.painting.palette import ramp, rgb
from bakery.painting.pixels import Mask


class Plate(Canvas):
    @classmethod
    def from_surface(cls, surface: pygame.Surface) -> "Plate":
        plate = cls(*surface.size)
        plate.pixels[:] = np.frombuffer(pygame.image.tobytes(surface, "RGBA"), np.uint8).reshape(plate.pixels.shape)
        return plate

    @property
    def chequer(self) -> Field:
        """0 and 1 in turn, to dither the edge of a band."""
        squares: Field = ((self.x + self.y) % 2).astype(float)
        return squares

    def shape(self, paths: str) -> Mask:
        return self._union([spline(points) for points in _curves(paths)])

    def facet(self, paths: str) -> Mask:
        """A shape with straight sides."""
        return self._union(_curves(paths))

    def strip(self, paths: str, *widths: float) -> Mask:
        return self._union([ribbon(points, widths) for points in _curves(paths)])

    def oval(self, x: float, y: float, across: float, down: float | None = None) -> Mask:
        return self.distance(x, y, across, down or across) < 1

    def noise(self, seed: int, across: float, down: float, octaves: int = 2) -> Field:
        return noise(seed, self.x / across, self.y / down, octaves)

    def blend(self, mask: Mask, colours: str, share: Field, dither: float = 0.16) -> None:
        """Run through hex colours in flat bands as `share` goes from 0 to 1."""
        tones = ramp(colours)
        self.tones(mask, tones, share * len(tones) + (self.chequer - 0.5) * dither)

    def wash(self, amount: Field | Mask, colour: str, strength: float = 1, bands: int = 6) -> None:
        """Mix a colour into what is painted, as mist or shadow does."""
        under = self.pixels[..., :3]
        under[:] = under + (np.array(rgb(colour), float) - under) * self._banded(amount, bands) * strength

    def light(self, amount: Field | Mask, colour: str, strength: float = 1, bands: int = 6) -> None:
        """Add light to what is painted. It brightens colours more than it lifts the darks."""
        under = self.pixels[..., :3]
        gain = np.array(rgb(colour)) / 255 * self._banded(amount, bands) * strength
        under[:] = np.minimum(under + gain * (under * 0.7 + 110), 255)

    def glow(self, x: float, y: float, radius: float, colour: str, strength: float = 0.6) -> None:
        self.light((1 - self.distance(x, y, radius, radius)).clip(0) ** 1.6, colour, strength)

    def grade(self, colour: str) -> "Plate":
        """Put the whole picture under a light of this colour."""
        self.pixels[..., :3] = self.pixels[..., :3] * (np.array(rgb(colour)) / 255)
        return self

    def outline(self, colour: str) -> "Plate":
        self.paint(widened(self.painted) & ~self.painted, colour)
        return self

    def mirrored(self) -> "Plate":
        twin = Plate(self.width, self.height)
        twin.pixels[:] = self.pixels[:, ::-1]
        return twin

    def put(self, piece: Canvas, x: float, y: float) -> None:
        """Stand a picture with the middle of its foot on a point."""
        self.paste(piece, round(x) - piece.width // 2, round(y) - piece.height)

    def paste(self, piece: Canvas, left: int = 0, top: int = 0) -> None:
        under = self.pixels[max(top, 0) : max(top + piece.height, 0), max(left, 0) : max(left + piece.width, 0)]
        over = piece.pixels[max(-top, 0) :, max(-left, 0) :][: under.shape[0], : under.shape[1]]
        share = over[..., 3:] / 255
        under[..., :3] = over[..., :3] * share + under[..., :3] * (1 - share)
        under[..., 3] = np.maximum(under[..., 3], over[..., 3])

    def _banded(self, amount: Field | Mask, bands: int) -> Field:
        steps: Field = np.floor(amount.astype(float).clip(0, 1) * bands + 0.45 + self.chequer * 0.1) / bands
        return steps[..., None]

    def _union(self, outlines: Sequence[Curve]) -> Mask:
        union: Mask = np.logical_or.reduce([self.polygon(outline) for outline in outlines])
        return union


def noise(seed: int, u: Field, v: Field, octaves: int = 2) -> Field:
    """Smooth noise between -1 and 1, with about one bump to a unit of `u` and `v`."""
    chance = random.Random(seed)
    knots = np.array([chance.random() * 2 - 1 for _ in range(32 * 32)]).reshape(32, 32)
    total = np.zeros(np.broadcast(u, v).shape)
    for octave in range(octaves):
        (column, across), (row, down) = (divmod(at * 2.1**octave + octave * 7.3, 1) for at in (u, v))
        across, down = (share * share * (3 - 2 * share) for share in (across, down))
        for right, below in ((0, 0), (0, 1), (1, 0), (1, 1)):
            knot = knots[(row.astype(int) + below) % 32, (column.astype(int) + right) % 32]
            total += knot * (across if right else 1 - across) * (down if below else 1 - down) / 2**octave
    scaled: Field = total / (2 - 0.5 ** (octaves - 1))
    return scaled


def moved(mask: Mask, right: int, down: int) -> Mask:
    """Shift a mask. What leaves the picture is taken to go on beyond its edge."""
    rows, columns = (np.arange(size) - step for size, step in zip(mask.shape, (down, right), strict=True))
    shifted: Mask = mask[rows.clip(0, mask.shape[0] - 1)][:, columns.clip(0, mask.shape[1] - 1)]
    return shifted


def widened(mask: Mask, pixels: int = 1) -> Mask:
    for _ in range(pixels):
        mask = mask | moved(mask, 1, 0) | moved(mask, -1, 0) | moved(mask, 0, 1) | moved(mask, 0, -1)
    return mask


def edge(mask: Mask, right: int, down: int) -> Mask:
    """The border of a shape on the side that (`right`, `down`) points to, about that thick."""
    return mask & ~moved(mask, -right, -down)


def _curves(paths: str) -> list[Curve]:
    return [
        np.array([word.rstrip("!").split(",") for word in path.split() for _ in range(1 + word.endswith("!"))], float)
        for path in paths.split(";")
    ]
