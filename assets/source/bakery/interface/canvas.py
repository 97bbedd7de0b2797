"""Flat-colour painting, for sprites that need no lighting, and `Picture`, a finished sprite."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pygame
from numpy.typing import NDArray

from bakery.painting.cel import Cel
from bakery.painting.geometry import Point, Points, heading
from bakery.painting.palette import Colour, ramp, rgb
from bakery.painting.pixels import Mask, grow

Field = NDArray[np.float64]

INK = rgb("120a1c")
WHITE = rgb("fffbee")
GOLD, CRIMSON, LINEN = ramp("gold"), ramp("crimson"), ramp("linen")


@dataclass(frozen=True)
class Picture:
    """Frames of one size, shown for `ms` each. With no `anchor`, the game places the centre."""

    frames: Sequence[pygame.Surface]
    ms: int = 0
    anchor: tuple[int, int] | None = None


class SpriteCanvas:
    """RGBA pixels with a cel's coordinates: y-up from the origin, which is the centre unless given."""

    def __init__(self, width: int, height: int, origin: tuple[int, int] | None = None) -> None:
        self._cel = Cel(width, height, origin or (width // 2, height // 2))
        self.x, self.y = self._cel.x, self._cel.y
        self.pixels = np.zeros((height, width, 4), np.uint8)

    @property
    def painted(self) -> Mask:
        return self.pixels[..., 3] > 0

    def nothing(self) -> Mask:
        return np.zeros(self.x.shape, bool)

    def polygon(self, points: Points) -> Mask:
        return self._cel.fill(np.array(points, float))

    def line(self, *points: Point) -> Mask:
        return self._cel.stroke(points)

    def oval(self, centre: Point, radius: float, height: float | None = None) -> Mask:
        """`height` is the upright radius, if that differs."""
        across, up = (self.x - centre[0]) / max(radius, 0.01), (self.y - centre[1]) / max(height or radius, 0.01)
        return across**2 + up**2 <= 1

    def shard(self, centre: Point, degrees: float, start: float, end: float, width: float) -> Mask:
        """A sliver flying away from `centre`, widest near its head."""
        along, across = heading(degrees), heading(degrees + 90) * width / 2
        tail, belly, head = (np.asarray(centre) + along * at for at in (start, start + (end - start) * 0.7, end))
        return self.polygon([tail, belly + across, head, belly - across]) | self.line(tail, head)

    def paint(self, mask: Mask, colour: Colour) -> None:
        self.pixels[mask] = (*colour, 255)

    def paint_tones(self, mask: Mask, colours: Sequence[Colour], tones: NDArray[np.generic]) -> None:
        """Paint each pixel with the colour that `tones` picks for it."""
        table = np.array([(*colour, 255) for colour in colours], np.uint8)
        self.pixels[mask] = table[tones[mask].astype(int).clip(0, len(colours) - 1)]

    def erase(self, mask: Mask) -> None:
        self.pixels[mask] = 0

    def outline(self, colour: Colour = INK) -> None:
        self.paint(grow(self.painted) & ~self.painted, colour)

    def twinkle(self, at: Point, reach: int, tips: Colour = GOLD[4]) -> None:
        """A four-pointed star of light."""
        across, up = abs(self.x - at[0] // 1 - 0.5), abs(self.y - at[1] // 1 - 0.5)
        star = (across * up == 0) & (across + up <= reach) | (np.maximum(across, up) <= reach // 4)
        self.paint(star, tips)
        self.paint(star & (across + up <= reach * 0.6), WHITE)

    def surface(self) -> pygame.Surface:
        return pygame.image.frombytes(self.pixels.tobytes(), (self.x.shape[1], self.x.shape[0]), "RGBA")


def bounds(frames: Sequence[pygame.Surface]) -> pygame.Rect:
    """The smallest box that holds what is drawn in any frame."""
    first, *others = (frame.get_bounding_rect() for frame in frames)
    return first.unionall(others)


def stacked(*layers: pygame.Surface) -> pygame.Surface:
    """Pictures of one size, laid back to front."""
    picture = layers[0].copy()
    picture.fblits([(layer, (0, 0)) for layer in layers[1:]])
    return picture
