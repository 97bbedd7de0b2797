"""Dust motes and falling petals, each wandering within the box of its object."""

import math
import random
from typing import NamedTuple

import pygame

from dojo_fights.arena.limits import Allowance
from dojo_fights.arena.model import Shape

# A petal as it tumbles: 1 is its lit side and 2 its shaded side.
_TUMBLE = (".11 112 .2.", "11. 122", "112", ".1 12 2.", "1 2", "1. 12 .2")
_SMALL_TUMBLE = ("11 .2", "12", "1", ".1 2.")
_SHADE_OF_WHITE = (160, 160, 216, 255)


class _Speck(NamedTuple):
    x: float
    y: float
    pace: float
    phase: float


class _Specks:
    def __init__(self, shape: Shape, allowance: Allowance) -> None:
        self._box = pygame.Rect(shape.box.topleft, (max(shape.box.width, 1), max(shape.box.height, 1)))
        self._wind = shape.properties.number("wind", 2, -600, 600)
        count = shape.properties.whole("count", 24, 0, 500)
        allowance.spend(count)
        chance = random.Random(shape.box.x + shape.box.y).random
        self._specks = [
            _Speck(chance() * self._box.width, chance() * self._box.height, 0.6 + chance() * 0.8, chance() * math.tau)
            for _ in range(count)
        ]

    def _place(self, speck: _Speck, seconds: float, fall: float, sway: float) -> tuple[float, float]:
        time = seconds * speck.pace
        x = speck.x + time * self._wind + math.sin(time * 1.1 + speck.phase) * sway
        y = speck.y + time * fall + math.cos(time * 1.7 + speck.phase) * sway / 3
        return self._box.x + x % self._box.width, self._box.y + y % self._box.height


class Motes(_Specks):
    """Specks that rise slowly, and glint and fade."""

    def __init__(self, shape: Shape, allowance: Allowance) -> None:
        super().__init__(shape, allowance)
        colour = shape.light("#785434")
        self._glints = [pygame.Color("black").lerp(colour, share) for share in (0, 0.3, 0.6, 1)]

    def draw(self, surface: pygame.Surface, seconds: float, cheering: bool) -> None:
        for speck in self._specks:
            glint = self._glints[int(2 + 1.99 * math.sin(seconds * speck.pace * 1.3 + speck.phase * 3))]
            surface.fill(glint, (self._place(speck, seconds, -2, 5), (1, 1)), pygame.BLEND_RGB_ADD)


class Petals(_Specks):
    """Petals that tumble down the wind. The slow ones are small, and so seem further off."""

    def __init__(self, shape: Shape, allowance: Allowance) -> None:
        super().__init__(shape, allowance)
        colour = shape.colour("#ffcad0")
        shade = _shade(colour)
        self._near = [_petal(rows, colour, shade) for rows in _TUMBLE]
        self._far = [_petal(rows, colour.lerp(shade, 0.3), shade) for rows in _SMALL_TUMBLE]
        for picture in self._near + self._far:
            picture.set_alpha(round(255 * shape.opacity))

    def draw(self, surface: pygame.Surface, seconds: float, cheering: bool) -> None:
        for speck in self._specks:
            frames = self._near if speck.pace > 1 else self._far
            frame = frames[int(seconds * 5 * speck.pace + speck.phase * 4) % len(frames)]
            surface.blit(frame, self._place(speck, seconds, 15, 9))


def _shade(colour: pygame.Color) -> pygame.Color:
    """Deeper in its own hue, and cooler: crimson for pink, amber for yellow, and a pale violet for snow."""
    return pygame.Color(
        [round(most * share**4) for most, share in zip(_SHADE_OF_WHITE, colour.normalize(), strict=True)]
    )


def _petal(rows: str, colour: pygame.Color, shade: pygame.Color) -> pygame.Surface:
    picture = pygame.Surface((3, 3), pygame.SRCALPHA)
    tones = {"1": colour, "2": colour.lerp(shade, 0.45)}
    for y, row in enumerate(rows.split()):
        for x, tone in enumerate(row):
            if tone in tones:
                picture.set_at((x, y), tones[tone])
    return picture
