"""Close-ups. The picture is only ever enlarged by a whole number, so that every pixel stays sharp and square."""

import math

import pygame

from dojo_fights.stage.sheets import Point
from dojo_fights.system.window import SCREEN

_GLIDE_RATE = 9
_LEAD_IN = 0.25  # The share of the way that is left to glide after the cut, which makes it feel like a push.


class Camera:
    def __init__(self) -> None:
        self.zoom = 1
        self._centre = self._goal = pygame.Vector2(SCREEN.center)

    @property
    def view(self) -> pygame.Rect:
        """The part of the stage that fills the screen."""
        view = pygame.Rect(0, 0, math.ceil(SCREEN.w / self.zoom), math.ceil(SCREEN.h / self.zoom))
        view.center = round(self._centre.x), round(self._centre.y)
        return view.clamp(SCREEN)

    def push_in(self, subject: Point, shown_at: Point, zoom: int = 2) -> None:
        """Bring a point of the stage to a point of the screen, as nearly as the stage's edges allow."""
        self._goal = subject + (pygame.Vector2(SCREEN.center) - shown_at) / zoom
        if zoom != self.zoom:
            self._centre = self._goal.lerp(self._centre, _LEAD_IN)
        self.zoom = zoom

    def pull_out(self) -> None:
        self.zoom = 1
        self._centre = self._goal = pygame.Vector2(SCREEN.center)

    def on_screen(self, point: Point) -> Point:
        view = self.view
        return (point[0] - view.x) * self.zoom, (point[1] - view.y) * self.zoom

    def update(self, seconds: float) -> None:
        self._centre = self._goal.lerp(self._centre, math.exp(-_GLIDE_RATE * seconds))

    def enlarge(self, surface: pygame.Surface) -> None:
        if self.zoom > 1:
            surface.blit(pygame.transform.scale_by(surface.subsurface(self.view), self.zoom))
