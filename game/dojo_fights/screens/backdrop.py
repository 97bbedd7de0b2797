"""What stands behind the menus."""

import pygame

from dojo_fights.stage.stage import arena
from dojo_fights.ui.panels import dim, screen_title


def draw_backdrop(surface: pygame.Surface, seconds: float, title: str = "", place: str = "gate") -> None:
    arena(place).draw_back(surface, seconds)
    dim(surface, 0.55)
    if title:
        screen_title(surface, title.upper())
