"""The small signs that the cups' screens share: stars, lives and the purse."""

import pygame

from dojo_fights.ui import theme
from dojo_fights.ui.panels import panel
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import draw_text
from dojo_rules.cups.cup import LIVES

_LIVES = pygame.Rect(8, 4, 96, 24)
_PURSE = pygame.Rect(524, 4, 108, 24)
_STARS = 3


def draw_stars(surface: pygame.Surface, centre: tuple[int, int], earned: int, pitch: int = 14) -> None:
    for star in range(_STARS):
        picture("star").draw(surface, (centre[0] + (star - 1) * pitch, centre[1]), star < earned)


def draw_large(surface: pygame.Surface, name: str, centre: tuple[int, int], lit: bool, scale: float = 2) -> None:
    image = pygame.transform.scale_by(picture(name).frames[lit], scale)
    surface.blit(image, image.get_rect(center=centre))


def draw_standing(surface: pygame.Surface, lives: int, purse: int) -> None:
    """The lives and the moves left, in the top corners."""
    for box, label in ((_LIVES, "LIVES"), (_PURSE, "MOVES LEFT")):
        panel(surface, box)
        draw_text(surface, label, box.x + 8, box.y + 9, theme.STRONG if box is _LIVES else theme.WARM)
    for life in range(LIVES):
        draw_large(surface, "life", (_LIVES.x + 59 + 20 * life, _LIVES.centery), life < lives)
    draw_text(surface, str(purse), _PURSE.right - 8, _PURSE.y + 5, theme.TITLE, 1)
