"""Ten-sided dice that tumble, land and fly."""

import math
from collections.abc import Sequence

import pygame
from pygame import Vector2, draw

from dojo_fights.fights.armed.figures import armed_picture
from dojo_fights.stage.sheets import Point

_TRAIL = ("#fffbee", "#b0f4f0", "#b0f4f0", "#56c4d8", "#56c4d8", "#2c8cb0", "#2c8cb0", "#1c5078")
_TRAIL_STEP = 0.05  # Of the flight, from one drop to the next.
_LARGE_BETWEEN = (0.25, 0.75)  # A die from or for the River swings towards the viewer.
_RING_SECONDS = 0.3
_IDLE_TINT = (150, 135, 175)


class Die:
    def __init__(self, face: int, at: Point, wet: bool = False) -> None:
        """A `wet` die is in the River, or has come out of it."""
        self.face, self.wet = face, wet
        self._start = self._end = Vector2(at)
        self._age, self._seconds, self._swing = math.inf, 1.0, 0
        self._tumbles = False

    @property
    def landed(self) -> bool:
        return self._age >= self._seconds

    @property
    def at(self) -> Point:
        return self._point(self._age / self._seconds)

    def send(self, to: Point, seconds: float, swing: int = 0, delay: float = 0, tumbles: bool = False) -> None:
        """`swing` is how far down its path bows."""
        self._start, self._end = Vector2(self.at), Vector2(to)
        self._age, self._seconds, self._swing, self._tumbles = -delay, seconds, swing, tumbles

    def update(self, seconds: float) -> None:
        self._age += seconds

    def put(self, at: Point) -> None:
        self._start = self._end = Vector2(at)
        self._age = math.inf

    def draw(self, surface: pygame.Surface, scoring: bool = True, lift: int = 0, large: bool = False) -> None:
        (x, y), share = self.at, self._age / self._seconds
        flying = self.wet and self._swing and _LARGE_BETWEEN[0] < share < _LARGE_BETWEEN[1]
        name = "d10_large" if large or flying else "d10"
        if self._tumbles and not self.landed:
            if share >= 0:
                armed_picture(f"{name}_tumble").loop(surface, (x, y), self._age + self.face / 7)
            return
        image = armed_picture(f"{name}_river" if self.wet else name).frames[self.face]
        if self.wet and self._swing:
            self._draw_spray(surface, share)
        if not scoring:
            image = image.copy()
            image.fill(_IDLE_TINT, special_flags=pygame.BLEND_RGB_MULT)
        surface.blit(image, image.get_rect(center=(x, y - lift)))

    def _draw_spray(self, surface: pygame.Surface, share: float) -> None:
        for drop, colour in reversed(list(enumerate(_TRAIL))):
            if 0 < (earlier := share - drop * _TRAIL_STEP) < 1:
                draw.circle(surface, colour, self._point(earlier), len(_TRAIL) - drop)
        since = (self._age - self._seconds) / _RING_SECONDS
        if 0 <= since < 1:
            draw.circle(surface, _TRAIL[int(since * 5)], self._end, 11 + 16 * since, 3 if since < 0.5 else 1)

    def _point(self, share: float) -> Point:
        share = max(0.0, min(1.0, share))
        if self._tumbles:  # Thrown hard, it slows and bounces twice.
            x, y = self._start.lerp(self._end, 1 - (1 - share) ** 2)
            return round(x), round(y - 9 * (1 - share) * abs(math.sin(share * 2 * math.pi)))
        x, y = self._start.smoothstep(self._end, share)
        return round(x), round(y + self._swing * math.sin(share * math.pi))


def draw_small(surface: pygame.Surface, faces: Sequence[int], x: int, y: int) -> int:
    """A row of little dice from `x`, centred on `y`. Returns its width."""
    art = armed_picture("d10_small")
    for place, face in enumerate(faces):
        art.draw(surface, (x + art.width // 2 + place * (art.width + 1), y), face)
    return len(faces) * (art.width + 1)
