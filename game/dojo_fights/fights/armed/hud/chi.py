"""The five colours of chi, and Aura."""

import pygame
from pygame import draw

from dojo_fights.ui import theme
from dojo_fights.ui.text import Style, draw_text
from dojo_rules.wuxia.traits import Colour

# Shadow, base and light.
TONES = {
    Colour.JADE: ("#1d7060", "#35a373", "#8fdc8e"),
    Colour.CRIMSON: ("#961c36", "#e8504c", "#f5907a"),
    Colour.GOLD: ("#c2822a", "#f0be44", "#fff3b0"),
    Colour.WHITE: ("#c8bcc8", "#fffbee", "#ffffff"),
    Colour.SILVER: ("#484e6c", "#8c9cbc", "#c4d4ec"),
}
_STOPPED = ("#1a1428", "#443c5e", "#443c5e")
_INITIAL = Style((theme.INK,), edge=False)
_AURA = ("#3c2c6c", "#b48cf0", "#f0e0ff")


def draw_bead(surface: pygame.Surface, colour: Colour, centre: tuple[int, int], stopped: bool = False) -> None:
    """A bead with the colour's initial, crossed out once it has stopped flowing."""
    shadow, base, light = _STOPPED if stopped else TONES[colour]
    bead = pygame.Rect(0, 0, 11, 11).move_to(center=centre)
    draw.rect(surface, theme.INK, bead.inflate(2, 2), border_radius=4)
    draw.rect(surface, shadow, bead, border_radius=3)
    draw.rect(surface, base, (*bead.topleft, 10, 10), border_radius=3)
    surface.fill(light, (bead.x + 2, bead.y, 6, 1))
    draw_text(surface, colour[0].upper(), bead.centerx, bead.y + 2, theme.FAINT if stopped else _INITIAL, 0.5)
    if stopped:
        draw.line(surface, "#f5705a", (bead.left, bead.bottom - 1), (bead.right - 1, bead.top), 2)


def draw_aura(surface: pygame.Surface, left: int, most: int, x: int, y: int) -> None:
    """Rings, filled while they are unspent."""
    for point in range(most):
        centre, held = (x + 10 * point, y), point < left
        draw.circle(surface, theme.INK, centre, 5)
        draw.circle(surface, _AURA[1] if held else _AURA[0], centre, 4, 0 if held else 1)
        if held:
            draw.circle(surface, _AURA[2], (centre[0] - 1, centre[1] - 1), 2)
