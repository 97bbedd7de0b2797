"""Monks' portraits, in their own colours."""

from enum import IntEnum

import pygame

from dojo_fights.data.characters import sheet_of
from dojo_fights.system.caches import budgeted
from dojo_fights.system.paths import ASSETS
from dojo_fights.ui import theme
from dojo_fights.ui.palette import dress
from dojo_fights.ui.panels import panel
from dojo_rules.look import Look

SMALL, LARGE = 36, 80


class Mood(IntEnum):
    DETERMINED = 0
    TRIUMPHANT = 1
    BEATEN = 2


@budgeted(128)
def portrait(look: Look, size: int, mood: Mood = Mood.DETERMINED, mirrored: bool = False) -> pygame.Surface:
    strip = pygame.image.load(
        ASSETS / "portraits" / f"{look.portrait or sheet_of(look)}{'-small' if size == SMALL else ''}.png"
    )
    dress(strip, look.colours)
    return pygame.transform.flip(strip.convert_alpha().subsurface((mood * size, 0, size, size)), mirrored, False)


def framed_portrait(
    surface: pygame.Surface,
    look: Look,
    topleft: tuple[int, int],
    size: int,
    mood: Mood = Mood.DETERMINED,
    mirrored: bool = False,
    lit: bool = True,
) -> None:
    """The frame adds 2 pixels all round."""
    frame = pygame.Rect(topleft, (size + 4, size + 4))
    panel(surface, frame, theme.BROTHERHOODS[look.brotherhood], lit)
    surface.blit(portrait(look, size, mood, mirrored), frame.move(2, 2))
