"""Labels over the fighters: who is who in a crowd, and what they say."""

import math
from dataclasses import dataclass

import pygame
from pygame import draw

from dojo_fights.fights.armed.hud.dice import draw_small
from dojo_fights.fights.armed.hud.plates import FILLS, draw_track
from dojo_fights.stage.effects import Callout
from dojo_fights.stage.sheets import Point
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.panels import badge, caption
from dojo_fights.ui.text import Style, draw_text, shorten, text_width, wrap
from dojo_rules.wuxia.sets import Faces
from dojo_rules.wuxia.snapshot import FighterState
from dojo_rules.wuxia.traits import Level

_CANVAS = (104, 32)
_BOX = pygame.Rect(2, 15, 50, 15)
TAG_PITCH = _BOX.w + 3
MOST_TAGS = SCREEN.w // TAG_PITCH
_WIDEST_SPEECH, _LONG_WORD = 190, 30
_SPOKEN = Style((theme.INK,), edge=False)
_PAPER = "#fff3dc"


class Tag:
    """A fighter's name, wounds and River. It is painted again only when they change."""

    def __init__(self, ends_at: Level, number: int | None) -> None:
        """The `number` tells him from his namesakes."""
        self._ends_at, self._suffix = ends_at, f" {number}" if number else ""
        self._picture = pygame.Surface(_CANVAS, pygame.SRCALPHA)
        self._painted: object = None

    def draw(self, surface: pygame.Surface, one: FighterState, foot: Point, trailing: float, detail: bool) -> None:
        river = one.river if detail else ()
        state = one.damage, river, bool(one.wards), one.barring, trailing
        if state != self._painted:
            self._painted = state
            self._paint(one, trailing, river)
        box = _BOX.move_to(midbottom=foot).clamp(SCREEN)
        surface.blit(self._picture, box.move(-_BOX.x, -_BOX.y))

    def _paint(self, one: FighterState, trailing: float, river: Faces) -> None:
        tag, box = self._picture, _BOX
        tag.fill((0, 0, 0, 0))
        draw.rect(tag, theme.INK, box.inflate(2, 2), border_radius=2)
        tag.fill(FILLS[one.side][0], box)
        name = shorten(one.fighter.name, box.w - text_width(self._suffix, theme.WARM), theme.WARM) + self._suffix
        draw_text(tag, name, box.centerx, box.y + 1, theme.WARM, 0.5)
        draw_track(tag, pygame.Rect(box.x, box.bottom - 5, box.w, 5), one, self._ends_at, trailing)
        used = draw_small(tag, river, box.x, box.y - 7)
        if one.wards or one.barring:
            badge(tag, pygame.Rect(box.x + used, box.y - 12, 37, 10), "GUARD" if one.wards else "BARS", theme.JADE)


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
        whole = text_width(self.text, self.style)
        rows = math.ceil(whole / _WIDEST_SPEECH)
        lines = wrap(self.text, whole // rows + _LONG_WORD, self.style)  # Evenly, so that no word is left alone.
        size = max(text_width(line, self.style) for line in lines) + 14, theme.LINE * len(lines) + 6
        x, y = self.at
        box = pygame.Rect((0, 0), size).move_to(midbottom=(x, y - 6)).clamp(SCREEN.inflate(-8, -186))
        for colour, grown in ((theme.INK, 1), (_PAPER, 0)):
            draw.rect(surface, colour, box.inflate(2 * grown, 2 * grown), border_radius=5)
            root = box.bottom - 1
            draw.polygon(surface, colour, [(x - 4 - grown, root), (x + 4 + grown, root), (x, root + 6 + 2 * grown)])
        for place, line in enumerate(lines):
            draw_text(surface, line, box.centerx, box.y + 5 + theme.LINE * place, self.style, 0.5)
