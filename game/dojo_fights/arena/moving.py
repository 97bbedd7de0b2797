"""The parts of an arena that change. Each is a function of the time alone, so it can be paused, slowed or rewound."""

import math
from bisect import bisect_right
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import Protocol

import pygame

from dojo_fights.arena.lighting import oval
from dojo_fights.arena.limits import MapBudget
from dojo_fights.arena.model import Piece, Point, ScreenLayer, Shape, TileFrame
from dojo_fights.arena.occlusion import Finish
from dojo_fights.system.window import SCREEN

_SWAY_SECONDS = (13, 19)  # The camera's swings across and down, which seldom fall in step.


class Moving(Protocol):
    def draw(self, surface: pygame.Surface, seconds: float, cheering: bool) -> None: ...


class _FrameCycle:
    def __init__(self, frames: Sequence[TileFrame]) -> None:
        self._pictures = [frame.picture for frame in frames]
        self._ends = list(accumulate(frame.milliseconds for frame in frames))

    def at(self, milliseconds: int) -> pygame.Surface:
        return self._pictures[bisect_right(self._ends, milliseconds % self._ends[-1])]


class _PieceAnimation:
    def __init__(self, piece: Piece) -> None:
        self._idle = _FrameCycle(piece.animation.idle)
        self._cheer = _FrameCycle(piece.animation.cheer) if piece.animation.cheer else self._idle
        self._head_start = piece.head_start

    def at(self, seconds: float, cheering: bool) -> pygame.Surface:
        return (self._cheer if cheering else self._idle).at(int(seconds * 1000) + self._head_start)


class MapSprite:
    """One animation at one place. Each frame is trimmed and finished when it first shows, which keeps loading quick."""

    def __init__(self, piece: Piece, finish: Finish) -> None:
        self._animation, self._box, self._finish = _PieceAnimation(piece), piece.box, finish
        self._finished: dict[pygame.Surface, tuple[pygame.Surface, Point]] = {}

    def draw(self, surface: pygame.Surface, seconds: float, cheering: bool) -> None:
        picture = self._animation.at(seconds, cheering)
        if picture not in self._finished:
            used = picture.get_bounding_rect()
            self._finished[picture] = (picture.subsurface(used).copy(), used.move(self._box.topleft).topleft)
            self._finish(*self._finished[picture])
        surface.blit(*self._finished[picture])


class SlidingLayer:
    """A layer that drifts and wraps round, or has parallax. It is finished anew each time it has changed."""

    def __init__(self, layer: ScreenLayer, finish_within: Callable[[pygame.Rect], Finish], budget: MapBudget) -> None:
        self._layer = layer
        self.swings = True
        self._box = layer.pieces[0].box.unionall([piece.box for piece in layer.pieces])
        reach = self._box.inflate(2 * math.ceil(abs(layer.sway[0])), 2 * math.ceil(abs(layer.sway[1])))
        if layer.drift:
            self._box.x, self._box.w = layer.wrap_columns.start, len(layer.wrap_columns)
            reach.x, reach.w = 0, SCREEN.width
        self._band = reach.clip(SCREEN)
        budget.kept.spend_on(self._box.size)
        budget.kept.spend_on(self._band.size, 4)
        pieces = [piece._replace(box=piece.box.move(-self._box.x, -self._box.y)) for piece in layer.pieces]
        self._blits = [(piece.animation.first, piece.box.topleft) for piece in pieces]
        animated = {} if layer.drift else {at: each for at, each in enumerate(pieces) if not each.animation.is_still}
        budget.moving.spend(len(animated))
        self._animations = {place: _PieceAnimation(piece) for place, piece in animated.items()}
        self._strip = pygame.Surface(self._box.size, pygame.SRCALPHA)
        self._picture = pygame.Surface(self._band.size, pygame.SRCALPHA)
        self._finish = finish_within(self._band)
        self._paint({})
        self._slide((0, 0))

    def draw(self, surface: pygame.Surface, seconds: float, cheering: bool) -> None:
        across, down = (
            round(sway * math.sin(math.tau * seconds / period)) if self.swings else 0
            for sway, period in zip(self._layer.sway, _SWAY_SECONDS, strict=True)
        )
        offset = (across + int(seconds * self._layer.drift), down)
        frames = {place: each.at(seconds, cheering) for place, each in self._animations.items()}
        if repainted := frames != self._frames:
            self._paint(frames)
        if repainted or offset != self._offset:
            self._slide(offset)
        surface.blit(self._picture, self._band)

    def _paint(self, frames: dict[int, pygame.Surface]) -> None:
        self._frames = frames
        blits = [(frames.get(place, first), at) for place, (first, at) in enumerate(self._blits)]
        if self._layer.drift:
            blits = [(picture, (x + lap * self._box.w, y)) for picture, (x, y) in blits for lap in (-1, 0, 1)]
        self._strip.fill(0)
        self._strip.fblits(blits)

    def _slide(self, offset: Point) -> None:
        self._offset = offset
        x, y, width = self._box.x + offset[0] - self._band.x, self._box.y + offset[1] - self._band.y, self._box.w
        self._picture.fill(0)
        for left in range(x % width - width, self._band.w, width) if self._layer.drift else [x]:
            self._picture.blit(self._strip, (left, y), special_flags=pygame.BLEND_RGBA_ADD)
        self._finish(self._picture, self._band.topleft)


class Flicker:
    """The unsteady part of a flame's glow, added on top of the steady part."""

    STEPS = 4

    def __init__(self, shape: Shape, strength: float) -> None:
        black = pygame.Color("black")
        colour = shape.light("#5c2a04")
        shares = [step / self.STEPS for step in range(1, self.STEPS + 1)]
        self._halos = [oval(shape, black, black.lerp(colour, strength * s), 0.7 + 0.2 * s) for s in shares]
        self._box = shape.box

    def draw(self, surface: pygame.Surface, seconds: float, cheering: bool) -> None:
        time = seconds + self._box.x
        wave = (math.sin(time * 2.3) + math.sin(time * 5.9) + math.sin(time * 11.3)) / 6.01 + 0.5
        surface.blit(self._halos[int(wave * self.STEPS)], self._box, special_flags=pygame.BLEND_RGB_ADD)
