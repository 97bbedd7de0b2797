"""Small pictures of the arenas as the game lights them, so that a list of them need load no map."""

from pathlib import Path

import pygame

from dojo_fights.arena import load_arena

_SCREEN, _SHOWN, _SIZE = (640, 360), (60, 0, 520, 300), (52, 30)


def thumbnail(level: Path) -> pygame.Surface:
    whole = pygame.Surface(_SCREEN)
    load_arena(level).draw_back(whole, 0)
    return pygame.transform.smoothscale(whole.subsurface(_SHOWN), _SIZE)
