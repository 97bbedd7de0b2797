"""The big words: ROUND 1, FIGHT!, K.O."""

import pygame

from dojo_fights.stage.sheets import Point
from dojo_fights.system.window import SCREEN
from dojo_fights.ui.pictures import picture

_SLAM_SECONDS, _CLOSE_SECONDS = 0.1, 0.08


class Announcer:
    def __init__(self, centre_y: int = 98) -> None:
        self._usual_place = self._place = SCREEN.centerx, centre_y
        self._image: pygame.Surface | None = None
        self._age = self._lifetime = 0.0

    def say(self, word: str, seconds: float, number: int | None = None, at: Point | None = None) -> None:
        """`word` is a picture's name without its `word_`."""
        parts = [picture(f"word_{word}").frames[0]]
        if number is not None:
            parts += [picture("big_digits").frames[int(digit)] for digit in str(number)]
        gap = 0 if number is None else 10
        size = sum(part.width for part in parts) + gap, max(part.height for part in parts)
        self._image, x = pygame.Surface(size, pygame.SRCALPHA), 0
        for part in parts:
            self._image.blit(part, (x, (size[1] - part.height) // 2))
            x += part.width + (gap if part is parts[0] else 0)
        self._age, self._lifetime = 0.0, seconds
        self._place = at or self._usual_place

    def hush(self) -> None:
        self._image = None

    def update(self, seconds: float) -> None:
        self._age += seconds

    def draw(self, surface: pygame.Surface) -> None:
        left = self._lifetime - self._age
        if self._image is None or left <= 0:
            return
        image = self._image
        if self._age < _SLAM_SECONDS:
            image = pygame.transform.scale_by(image, 2 - self._age / _SLAM_SECONDS)
        elif left < _CLOSE_SECONDS:
            image = pygame.transform.scale_by(image, (1, left / _CLOSE_SECONDS))
        surface.blit(image, image.get_rect(center=self._place))
