"""A name across the whole screen, on a band of rushing streaks."""

import pygame

from dojo_fights.system.window import SCREEN
from dojo_fights.ui.palette import ramp
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.theme import INK

_CENTRE_Y, _HEIGHT = 262, 48
_OPEN_SECONDS, _ARRIVE_SECONDS, _LEAVE_SECONDS = 0.07, 0.14, 0.1
_CREEP = 24  # Pixels a second, so that the name never quite stands still.
_STREAKS = 14


class Banner:
    def __init__(self) -> None:
        self._word, self._colour, self._way = "", "", 1
        self._age = self._lifetime = 0.0

    def show(self, word: str, colour: str, way: int, seconds: float) -> None:
        """`word` is a picture and `colour` a ramp. It travels right if `way` is 1, and left if -1."""
        self._word, self._colour, self._way = word, colour, way
        self._age, self._lifetime = 0.0, seconds

    def hush(self) -> None:
        self._lifetime = 0.0

    def update(self, seconds: float) -> None:
        self._age += seconds

    def draw(self, surface: pygame.Surface, calm: bool) -> None:
        age, left = self._age, self._lifetime - self._age
        if left <= 0:
            return
        tones = ramp(self._colour)
        band = pygame.Rect(0, 0, SCREEN.w, round(_HEIGHT * min(1, age / _OPEN_SECONDS, left / _OPEN_SECONDS)))
        band.centery = _CENTRE_Y
        surface.fill(INK, band.inflate(0, 6))
        surface.fill(tones[3], band.inflate(0, 4))
        surface.fill(tones[0], band)
        for streak in range(_STREAKS):
            length, speed = 50 + streak * 37 % 110, 0 if calm else 900 + streak * 211 % 700
            x = (streak * 263 + self._way * speed * age) % (SCREEN.w + length) - length
            line = pygame.Rect(x, band.y + band.h * streak // _STREAKS + 1, length, 1 + streak % 2)
            surface.fill(tones[1 + (streak % 3 == 0)], line.clip(band))
        to_come, gone = max(0.0, 1 - age / _ARRIVE_SECONDS), max(0.0, 1 - left / _LEAVE_SECONDS)
        travel = SCREEN.w * (gone**2 - to_come**2) + _CREEP * (age - self._lifetime / 2)
        picture(self._word).draw(surface, (SCREEN.centerx + round(travel) * self._way, _CENTRE_Y))
