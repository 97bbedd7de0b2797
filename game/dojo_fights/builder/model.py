"""A monk on show, who changes clothes in an instant and runs through his moves."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from itertools import cycle

import pygame

from dojo_fights.audio import Audio
from dojo_fights.palette import dress
from dojo_fights.roster import Look
from dojo_fights.stage.actor import Actor
from dojo_fights.stage.sheets import Body, Point, body, sheet

_ROUTINE = ("punch_high", "kick_high", "block_high", "punch_mid", "dodge_high", "kick_mid", "victory", "bow")
_REST_SECONDS = 3.0
_POOL = (124, 22)


class Model(Actor):
    def __init__(self, audio: Audio, look: Look, place: Point, facing: int = 1) -> None:
        super().__init__(look, place, facing, "ready")
        self._audio, self._home = audio, place[0]
        self._routine = cycle(_ROUTINE)
        self._rested = 0.0
        self._heard = False
        self._loading: Future[tuple[Look, pygame.Surface, Body]] | None = None
        self._light = _pool_of_light()

    def wear(self, look: Look) -> None:
        """Call it every frame. New colours show at once, and a new face as soon as its sheet has loaded."""
        if self._loading and self._loading.done():
            self.look, self._sheet, self.body = self._loading.result()
            self._loading = None
            self.perform(self.playing if self.playing == "victory" else "ready", heard=False)
        if look.sheet != self.look.sheet:
            self._loading = self._loading or _loader().submit(lambda: (look, sheet(look), body(look.body)))
        elif look != self.look:
            self.look, self._sheet = look, self._sheet.copy()
            dress(self._sheet, dict(look.colours))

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
        return pygame.Rect(self._home - 45, self.y - 125, 90, 130)

    def draw(self, surface: pygame.Surface) -> None:
        surface.blit(self._light, self._light.get_rect(center=(self._home, self.y)))
        self.draw_shadow(surface)
        super().draw(surface)


@cache
def _loader() -> ThreadPoolExecutor:
    """Unpacking a sheet takes most of a frame, and a held key asks for a dozen a second."""
    return ThreadPoolExecutor(max_workers=1)


def _pool_of_light() -> pygame.Surface:
    pool = pygame.Surface(_POOL, pygame.SRCALPHA)
    for ring, alpha in enumerate((18, 34, 52)):
        pygame.draw.ellipse(pool, (255, 190, 110, alpha), pool.get_rect().inflate(-20 * ring, -4 * ring))
    return pool
