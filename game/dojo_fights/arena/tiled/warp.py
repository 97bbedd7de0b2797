"""Flipping, tinting, stretching and turning a picture, pixel for pixel as Tiled does without smoothing."""

import math
from typing import NamedTuple

import pygame

from dojo_fights.arena.model import Pair, Point
from dojo_fights.arena.tiled.tidy import NO_TINT, Tint

# When the middle of a pixel falls exactly between two of the source's, this settles it as Tiled mostly does.
_NUDGE = 1e-4


class Flips(NamedTuple):
    across: bool = False
    down: bool = False
    diagonally: bool = False


class Placement(NamedTuple):
    """A rectangle of `size`, turned clockwise by `degrees` about its top left `corner`."""

    corner: Pair
    size: Pair
    degrees: float = 0

    @property
    def box(self) -> pygame.Rect:
        """The pixels whose middles it may cover."""
        width, height = self.size
        spokes = (pygame.Vector2(x, y).rotate(self.degrees) for x in (0, width) for y in (0, height))
        xs, ys = zip(*(spoke + self.corner for spoke in spokes), strict=True)
        left, top = nearest(min(xs)), nearest(min(ys))
        return pygame.Rect(left, top, nearest(max(xs)) - left, nearest(max(ys)) - top)

    def is_plain(self, size: Point) -> bool:
        return not self.degrees and self.size == size


def nearest(value: float) -> int:
    """Halves go up. Python's `round` sends them to the even side, which would open gaps between tiles."""
    return math.floor(value + 0.5)


def flip(picture: pygame.Surface, flips: Flips) -> pygame.Surface:
    if flips.diagonally:
        picture = pygame.transform.flip(pygame.transform.rotate(picture, -90), True, False)
    return pygame.transform.flip(picture, flips.across, flips.down) if flips.across or flips.down else picture


def tinted(picture: pygame.Surface, tint: Tint) -> pygame.Surface:
    if tint == NO_TINT:
        return picture
    result = picture.copy()
    if tint[:3] != NO_TINT[:3]:
        # Tiled tints a translucent pixel as if it lay on white.
        on_white = pygame.Surface(picture.size)
        on_white.fill("white")
        on_white.blit(picture)
        result.blit(on_white, special_flags=pygame.BLEND_RGB_MAX)
    factors = pygame.Surface(picture.size, pygame.SRCALPHA)
    factors.fill([round(255 * share) for share in tint])
    result.blit(factors, special_flags=pygame.BLEND_RGBA_MULT)
    return result


def warp(picture: pygame.Surface, placement: Placement, flips: Flips) -> pygame.Surface:
    """The picture, which already has those flips, in that placement, cut to the placement's box."""
    from PIL import Image  # Slow to import, and our own maps stretch nothing.

    box = placement.box
    result = pygame.Surface(box.size, pygame.SRCALPHA)
    if not box:
        return result
    scale = pygame.Vector2(picture.width / placement.size[0], picture.height / placement.size[1])
    across, down, start = (
        pygame.Vector2(step).rotate(-placement.degrees).elementwise() * scale
        for step in ((1, 0), (0, 1), (box.x - placement.corner[0], box.y - placement.corner[1]))
    )
    later = (flips.across, True) if placement.degrees else (False, flips.down)
    start += [_NUDGE if each else -_NUDGE for each in later]
    matrix = (across.x, down.x, start.x, across.y, down.y, start.y)
    source = Image.frombytes("RGBA", picture.size, pygame.image.tobytes(picture, "RGBA"))
    warped = source.transform(box.size, Image.Transform.AFFINE, matrix, Image.Resampling.NEAREST)
    result.blit(pygame.image.frombytes(warped.tobytes(), box.size, "RGBA"), special_flags=pygame.BLEND_RGBA_ADD)
    return result
