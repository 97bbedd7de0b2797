"""The colours of a look, as a wardrobe shows them."""

from functools import cache

import pygame

from dojo_fights.ui import theme
from dojo_fights.ui.palette import ramp

SWATCH, SWATCH_PITCH = (14, 12), 18
MATERIALS = {"skin": "Skin", "hair": "Hair", "top": "Top", "trousers": "Trousers", "sash": "Sash", "wrap": "Wraps"}
_COLOUR_NAMES = {"skin": "Warm", "linen": "White", "ink": "Black", "wood": "Brown", "slate": "Grey"}


def colour_name(colour: str) -> str:
    return _COLOUR_NAMES.get(colour, colour.title())


def draw_swatch(surface: pygame.Surface, rect: pygame.Rect, colour: str, worn: bool) -> None:
    if worn:
        pygame.draw.rect(surface, theme.GOLD[4], rect.inflate(4, 4), border_radius=2)
    surface.blit(_swatch(colour), rect.move(-1, -1))


@cache
def _swatch(colour: str) -> pygame.Surface:
    """With a dark edge of one pixel."""
    _, _, shadow, base, light = ramp(colour)
    width, height = SWATCH
    swatch = pygame.Surface((width + 2, height + 2))
    swatch.fill(theme.INK)
    for tone, size in ((shadow, SWATCH), (base, (width - 2, height - 3)), (light, (width - 2, 2))):
        swatch.fill(tone, ((1, 1), size))
    return swatch
