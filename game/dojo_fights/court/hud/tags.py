"""Labels over the fighters: who is who in a crowd, and what they say."""

from dataclasses import dataclass

import pygame
from pygame import draw

from dojo_fights.court.hud.dice import draw_small
from dojo_fights.court.hud.plates import FILLS, draw_track
from dojo_fights.stage.effects import Callout
from dojo_fights.stage.sheets import Point
from dojo_fights.ui import theme
from dojo_fights.ui.panels import badge, caption
from dojo_fights.ui.text import Style, draw_text, shorten, text_width, wrap
from dojo_fights.window import SCREEN
from dojo_rules.wuxia import Level, Standing

_WIDTH = 50
_SPOKEN = Style((theme.INK,), edge=False)
_PAPER = "#fff3dc"


def draw_tag(surface: pygame.Surface, one: Standing, foot: Point, ends_at: Level, trailing: float) -> None:
    """His name, wounds and River, standing on `foot`."""
    box = pygame.Rect(0, 0, _WIDTH, 15).move_to(midbottom=foot).clamp(SCREEN)
    draw.rect(surface, theme.INK, box.inflate(2, 2), border_radius=2)
    surface.fill(FILLS[one.side][0], box)
    draw_text(surface, shorten(one.fighter.name, _WIDTH - 2, theme.WARM), box.centerx, box.y + 1, theme.WARM, 0.5)
    draw_track(surface, pygame.Rect(box.x, box.bottom - 5, box.w, 5), one, ends_at, trailing)
    used = draw_small(surface, one.river, box.x, box.y - 7)
    if one.wards:
        badge(surface, pygame.Rect(box.x + used, box.y - 12, 37, 10), "GUARD", theme.JADE)


class Cry(Callout):
    """Small letters get a ribbon, since the court's maps are bright and busy."""

    def draw(self, surface: pygame.Surface) -> None:
        if self.style.size > 1:
            super().draw(surface)
        else:
            caption(surface, self.text, self.at[0], self.at[1] - round(12 * min(1, self.age / 0.1)), self.style)


@dataclass(kw_only=True)
class Bubble(Callout):
    """Speech, with its tail at `at`."""

    style: Style = _SPOKEN

    def draw(self, surface: pygame.Surface) -> None:
        lines = wrap(self.text, 190, self.style)
        size = max(text_width(line, self.style) for line in lines) + 14, theme.LINE * len(lines) + 6
        x, y = self.at
        box = pygame.Rect((0, 0), size).move_to(midbottom=(x, y - 6)).clamp(SCREEN.inflate(-8, -186))
        for colour, grown in ((theme.INK, 1), (_PAPER, 0)):
            draw.rect(surface, colour, box.inflate(2 * grown, 2 * grown), border_radius=5)
            root = box.bottom - 1
            draw.polygon(surface, colour, [(x - 4 - grown, root), (x + 4 + grown, root), (x, root + 6 + 2 * grown)])
        for place, line in enumerate(lines):
            draw_text(surface, line, box.centerx, box.y + 5 + theme.LINE * place, self.style, 0.5)
