"""The parts of an arena that change. Each is a function of the time alone, so it can be paused, slowed or rewound."""

import math
from bisect import bisect_right
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import Protocol

import pygame

from dojo_fights.arena.lighting import oval
from dojo_fights.arena.model import Frame, Piece, Point, Shape
from dojo_fights.window import SCREEN

# Lights, in place, a picture at a point of the screen, and cuts away whatever stands before it.
Finish = Callable[[pygame.Surface, Point], None]


class Moving(Protocol):
    def draw(self, surface: pygame.Surface, seconds: float, cheering: bool) -> None: ...


class _Reel:
    """One animation at one place, with every frame finished and trimmed in advance."""

    def __init__(self, frames: Sequence[Frame], at: Point, finish: Finish) -> None:
        finished: dict[pygame.Surface, tuple[pygame.Surface, Point]] = {}
        for picture in dict.fromkeys(frame.picture for frame in frames):
            used = picture.get_bounding_rect()
            trimmed, corner = picture.subsurface(used).copy(), (at[0] + used.x, at[1] + used.y)
            finish(trimmed, corner)
            finished[picture] = (trimmed, corner)
        self._blits = [finished[frame.picture] for frame in frames]
        self._ends = list(accumulate(frame.milliseconds for frame in frames))

    def draw(self, surface: pygame.Surface, milliseconds: int) -> None:
        surface.blit(*self._blits[bisect_right(self._ends, milliseconds % self._ends[-1])])


class Sprite:
    def __init__(self, piece: Piece, finish: Finish) -> None:
        self._idle = _Reel(piece.look.idle, piece.at, finish)
        self._cheer = _Reel(piece.look.cheer, piece.at, finish) if piece.look.cheer else self._idle
        self._head_start = piece.head_start

    def draw(self, surface: pygame.Surface, seconds: float, cheering: bool) -> None:
        (self._cheer if cheering else self._idle).draw(surface, int(seconds * 1000) + self._head_start)


class Drift:
    """A layer that slides sideways and wraps round. It is finished anew each time it has moved a whole pixel."""

    def __init__(self, pieces: Sequence[Piece], speed: float, finish_within: Callable[[pygame.Rect], Finish]) -> None:
        boxes = [piece.look.idle[0].picture.get_rect(topleft=piece.at) for piece in pieces]
        rows = boxes[0].unionall(boxes)
        self._band = pygame.Rect(0, rows.y, SCREEN.width, rows.height).clip(SCREEN)
        self._strip = pygame.Surface(self._band.size, pygame.SRCALPHA)
        for piece, box in zip(pieces, boxes, strict=True):
            for lap in (-SCREEN.width, 0, SCREEN.width):
                self._strip.blit(piece.look.idle[0].picture, box.move(lap, -self._band.y))
        self._speed, self._finish = speed, finish_within(self._band)
        self._picture = self._strip.copy()
        self._slide(0)

    def draw(self, surface: pygame.Surface, seconds: float, cheering: bool) -> None:
        if (offset := int(seconds * self._speed) % SCREEN.width) != self._offset:
            self._slide(offset)
        surface.blit(self._picture, self._band)

    def _slide(self, offset: int) -> None:
        self._offset = offset
        self._picture.fill(0)
        for x in (offset, offset - SCREEN.width):
            self._picture.blit(self._strip, (x, 0), special_flags=pygame.BLEND_RGBA_ADD)
        self._finish(self._picture, self._band.topleft)


class Flicker:
    """The unsteady part of a flame's glow, added on top of the steady part."""

    _STEPS = 4

    def __init__(self, shape: Shape, strength: float) -> None:
        black = pygame.Color("black")
        colour = shape.properties.colour("colour", "#5c2a04")
        shares = [step / self._STEPS for step in range(1, self._STEPS + 1)]
        self._halos = [oval(shape, black, black.lerp(colour, strength * s), 0.7 + 0.2 * s) for s in shares]
        self._box = shape.box

    def draw(self, surface: pygame.Surface, seconds: float, cheering: bool) -> None:
        time = seconds + self._box.x
        wave = (math.sin(time * 2.3) + math.sin(time * 5.9) + math.sin(time * 11.3)) / 6.01 + 0.5
        surface.blit(self._halos[int(wave * self._STEPS)], self._box, special_flags=pygame.BLEND_RGB_ADD)
