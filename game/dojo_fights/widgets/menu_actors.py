"""Monks who stand about on a menu."""

from collections.abc import Mapping

import pygame

from dojo_fights.stage.actor import Actor
from dojo_fights.stage.sheets import Point
from dojo_fights.system.window import SCREEN
from dojo_rules.look import Look

_LYING_OFFSET = 40  # He falls backwards, and should not lie off the screen.


class MenuActors:
    """An actor's animation carries on while his place and look stay the same."""

    def __init__(self) -> None:
        self._actors: dict[Point, Actor] = {}

    def cast(self, looks: Mapping[Point, Look], middle: int = SCREEN.centerx) -> None:
        """They face the `middle`, and are drawn in the order given. A newcomer takes his guard."""
        staying = {place: actor for place, actor in self._actors.items() if looks.get(place) == actor.look}
        self._actors = {
            place: staying.get(place) or Actor(look, place, 1 if place[0] <= middle else -1, "ready")
            for place, look in looks.items()
        }

    def cheer(self, place: Point) -> None:
        self._actors[place].play("victory")

    def lay_out(self, place: Point) -> None:
        fallen = self._actors[place]
        fallen.update(fallen.play("ko_high", then=None))
        fallen.x = place[0] + _LYING_OFFSET * fallen.facing

    def update(self, seconds: float) -> None:
        for actor in self._actors.values():
            actor.update(seconds)
            actor.cues.clear()

    def draw(self, surface: pygame.Surface) -> None:
        for actor in self._actors.values():
            actor.draw_shadow(surface)
        for actor in self._actors.values():
            actor.draw(surface)
