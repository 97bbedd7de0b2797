"""Light in flat bands with dithered seams, painted from a layer's light objects."""

from collections.abc import Callable, Sequence
from functools import cache

import pygame

from dojo_fights.arena.model import BRIGHTENERS, ArenaError, Point, Shape
from dojo_fights.system.window import SCREEN

_BLACK, _WHITE = pygame.Color("black"), pygame.Color("white")
_SEAM = 0.2  # The share of each band that is dithered into the next.
_HAZE = (115, 115, 115)  # How much of a light shows on a black surface.
_VIGNETTE_REACH = 0.9  # How far beyond its ellipse, in radii, a vignette is at its darkest.


class Lighting:
    """The lights of one layer. Darkness is multiplied in first, and then light is added."""

    def __init__(self, shapes: Sequence[Shape]) -> None:
        # Each covers only what its lights reach, as an arena keeps several.
        self._dark = _reach([shape for shape in shapes if shape.kind not in BRIGHTENERS])
        self._bright = _reach([shape for shape in shapes if shape.kind in BRIGHTENERS])
        self._shade, self._light = pygame.Surface(self._dark.size), pygame.Surface(self._bright.size)
        self._shade.fill(_WHITE)
        for shape in shapes:
            corner = self._bright if shape.kind in BRIGHTENERS else self._dark
            box = shape.box.move(-corner.x, -corner.y)
            match shape.kind:
                case "glow":
                    colour = shape.light("#5c2a04")
                    self._light.blit(oval(shape, _BLACK, colour), box, special_flags=pygame.BLEND_RGB_ADD)
                case "shaft":
                    self._light.blit(_shaft(shape), box, special_flags=pygame.BLEND_RGB_ADD)
                case "shadow":
                    colour = shape.shade("#606090")
                    self._shade.blit(oval(shape, _WHITE, colour), box, special_flags=pygame.BLEND_RGB_MULT)
                case "vignette":
                    self._shade.blit(_vignette(shape), special_flags=pygame.BLEND_RGB_MULT)
        self._haze = pygame.Surface(self._bright.size)
        self._haze.fill(_HAZE)
        self._haze.blit(self._light, special_flags=pygame.BLEND_RGB_MULT)

    def apply(self, picture: pygame.Surface, at: Point) -> None:
        """Light, in place, a picture whose corner is `at` on the screen. Its alpha is kept."""
        picture.blit(self._shade, self._dark.move(-at[0], -at[1]), special_flags=pygame.BLEND_RGB_MULT)
        bright = self._bright.move(-at[0], -at[1])
        if not (part := bright.clip(picture.get_rect())):
            return
        # Bright surfaces give back more of a light than dark ones, which keeps their detail.
        given_back = picture.subsurface(part).copy()
        given_back.blit(self._light, bright.move(-part.x, -part.y), special_flags=pygame.BLEND_RGB_MULT)
        for _ in range(2):
            picture.blit(given_back, part, special_flags=pygame.BLEND_RGB_ADD)
        picture.blit(self._haze, bright, special_flags=pygame.BLEND_RGB_ADD)


def _reach(shapes: Sequence[Shape]) -> pygame.Rect:
    boxes = [SCREEN if shape.kind == "vignette" else shape.box for shape in shapes]
    return boxes[0].unionall(boxes).clip(SCREEN) if boxes else pygame.Rect()


def oval(shape: Shape, outside: pygame.Color, inside: pygame.Color, scale: float = 1) -> pygame.Surface:
    """Rings that step from `outside` at the shape's edge to `inside` at its core."""
    bands, core = _bands(shape), shape.properties.number("core", 0.2, 0, 1)

    def paint(picture: pygame.Surface, shift: float) -> None:
        picture.fill(outside)
        for band in range(bands):
            share = scale * (1 - (1 - core) * (band + shift) / bands)
            colour = outside.lerp(inside, ((band + 1) / bands) ** 1.3)
            pygame.draw.ellipse(picture, colour, picture.get_rect().scale_by(share))

    return _dithered(shape.box.size, paint)


def _vignette(shape: Shape) -> pygame.Surface:
    bands, colour = _bands(shape), shape.shade("#606090")

    def paint(picture: pygame.Surface, shift: float) -> None:
        picture.fill(colour)
        for band in range(bands):
            share = 1 + _VIGNETTE_REACH * (bands - 1 - band + shift / 2) / bands
            pygame.draw.ellipse(picture, colour.lerp(_WHITE, (band + 1) / bands), shape.box.scale_by(share))

    return _dithered(SCREEN.size, paint)


def _shaft(shape: Shape) -> pygame.Surface:
    """The shape's outline, filled with light that fades towards its foot."""
    bands, colour = _bands(shape), shape.light("#221418")
    left, top = shape.box.topleft
    corners = [(x - left, y - top) for x, y in shape.corners]
    if len(corners) < 3:
        raise ArenaError(f"{shape.properties.owner} is a shaft with fewer than three corners")

    def paint(picture: pygame.Surface, shift: float) -> None:
        for band in range(bands):
            picture.set_clip((0, 0, picture.width, picture.height * (1 - (band + 2 * shift) / bands)))
            pygame.draw.polygon(picture, _BLACK.lerp(colour, (band + 1) / bands), corners)
        picture.set_clip(None)

    return _dithered(shape.box.size, paint)


def _bands(shape: Shape) -> int:
    return shape.properties.whole("bands", 5, 1, 32)


def _dithered(size: Point, paint: Callable[[pygame.Surface, float], None]) -> pygame.Surface:
    """Paint twice, the second time with the bands shifted a little, and weave the two like a chessboard."""
    first, second = pygame.Surface(size), pygame.Surface(size)
    paint(first, 0)
    paint(second, _SEAM)
    for picture, parity in ((first, 0), (second, 1)):
        board = _chessboard()
        for y in range(0, size[1], board.height):
            for x in range(-parity, size[0], board.width):
                picture.blit(board, (x, y), special_flags=pygame.BLEND_RGB_MULT)
    first.blit(second, special_flags=pygame.BLEND_RGB_ADD)
    return first


@cache
def _chessboard() -> pygame.Surface:
    white, black = b"\xff" * 3, b"\0" * 3
    board = pygame.Surface((128, 128))
    board.blit(pygame.image.frombytes(((white + black) * 64 + (black + white) * 64) * 64, board.size, "RGB"))
    return board
