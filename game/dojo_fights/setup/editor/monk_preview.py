"""A monk on show, who changes clothes in an instant and runs through his moves."""

from itertools import cycle

import pygame

from dojo_fights.stage.actor import Actor
from dojo_fights.stage.sheets import Point
from dojo_fights.system.audio import Audio
from dojo_rules.look import Look

_ROUTINE = ("taunt", "punch_high", "kick_high", "block_high", "punch_mid", "dodge_high", "kick_mid", "victory", "bow")
_REST_SECONDS = 3.0
_POOL = (124, 22)


class MonkPreview(Actor):
    def __init__(self, audio: Audio, look: Look, place: Point, facing: int = 1) -> None:
        super().__init__(look, place, facing, "ready")
        self._audio, self._home = audio, place[0]
        self._routine = cycle(_ROUTINE)
        self._rested = 0.0
        self._heard = False
        self._light = _pool_of_light()

    def wear(self, look: Look) -> None:
        new_shape, self.look = (look.face, look.body) != (self.look.face, self.look.body), look
        if new_shape:
            self._embody()
            self.perform(self.playing if self.playing == "victory" else "ready", heard=False)

    def perform(self, move: str | None = None, heard: bool = True) -> None:
        """The next move of his routine, unless one is named."""
        self.x, self._rested, self._heard = self._home, 0.0, heard
        self.play(move or next(self._routine))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._heard and "whoosh" in self.cues:
            self._audio.play("whoosh_kick" if self.playing.startswith("kick") else "whoosh_fist")
        self.cues.clear()
        if self.playing == "idle":
            self.x = self._home
            self._rested += seconds
            if self._rested > _REST_SECONDS:
                self.perform(heard=False)

    @property
    def area(self) -> pygame.Rect:
        return pygame.Rect(self._home - 45, self.y - self.body.height, 90, self.body.height + 5)

    def draw(self, surface: pygame.Surface) -> None:
        surface.blit(self._light, self._light.get_rect(center=(self._home, self.y)))
        self.draw_shadow(surface)
        super().draw(surface)


def _pool_of_light() -> pygame.Surface:
    pool = pygame.Surface(_POOL, pygame.SRCALPHA)
    for ring, alpha in enumerate((18, 34, 52)):
        pygame.draw.ellipse(pool, (255, 190, 110, alpha), pool.get_rect().inflate(-20 * ring, -4 * ring))
    return pool
