"""What is shown when a save or a replay names an arena that cannot be had."""

import pygame

from dojo_fights.arena import catalogue
from dojo_fights.arena.arena import Arena
from dojo_fights.arena.tiled.reader import read_map
from dojo_fights.system.caches import budgeted
from dojo_fights.system.paths import LEVELS
from dojo_fights.system.window import SCREEN
from dojo_fights.ui.panels import caption

_MESSAGE_SECONDS = 6


class FallbackArena(Arena):
    """The dojo, which says for a while why it is there."""

    def __init__(self, name: str) -> None:
        super().__init__(read_map(LEVELS / f"{catalogue.DEFAULT}.tmx"))
        self.message = f'The arena "{catalogue.title(name)[:24]}" cannot be opened, so this is the Dojo.'

    def draw_front(self, surface: pygame.Surface, seconds: float) -> None:
        super().draw_front(surface, seconds)
        if seconds < _MESSAGE_SECONDS:
            caption(surface, self.message, SCREEN.centerx, 63)


fallback_arena = budgeted(1, catalogue.arena_bytes)(FallbackArena)
