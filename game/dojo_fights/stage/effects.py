"""Short-lived things on the stage."""

from dataclasses import dataclass
from typing import ClassVar

import pygame

from dojo_fights.stage.sheets import Point
from dojo_fights.ui.pictures import Picture
from dojo_fights.ui.text import Style, draw_text


@dataclass
class StageEffect:
    at: Point
    lifetime: float
    age: float = 0.0
    brisk: bool = False  # It plays on through hit-stop and slow motion.
    behind: bool = False  # All the actors are drawn over it.

    def draw(self, surface: pygame.Surface) -> None:
        raise NotImplementedError


@dataclass(kw_only=True)
class Sprite(StageEffect):
    picture: Picture
    mirrored: bool

    def draw(self, surface: pygame.Surface) -> None:
        self.picture.draw(surface, self.at, self.picture.frame_at(self.age), self.mirrored)


@dataclass(kw_only=True)
class Callout(StageEffect):
    """A word that springs up and hangs for a moment. A close-up neither moves nor enlarges it."""

    RISE: ClassVar[int] = 12

    text: str
    style: Style

    def draw(self, surface: pygame.Surface) -> None:
        rise = self.RISE * (1 - max(0.0, 1 - self.age / 0.15) ** 2)
        draw_text(surface, self.text, self.at[0], self.at[1] - round(rise), self.style, 0.5)
