"""A monk's exact chances against a field of rivals, and against his worst foe of all."""

from collections.abc import Sequence
from fractions import Fraction

import pygame

from dojo_fights.data import wording
from dojo_fights.data.characters import Character
from dojo_fights.setup.editor.appraisal import Appraisal
from dojo_fights.setup.editor.panels import FACE_WIDTH, draw_face
from dojo_fights.setup.editor.points_menu import signed
from dojo_fights.ui import theme
from dojo_fights.ui.layer import CachedLayer
from dojo_fights.ui.panels import chance_meter, meter, panel
from dojo_fights.ui.text import draw_text, shorten
from dojo_rules.unarmed.advice import Change

_BOX = pygame.Rect(460, 32, 172, 311)
_LEFT, _RIGHT, _FOOT = _BOX.x + 8, _BOX.right - 8, _BOX.bottom - 37
_ROW = 20


class FieldOdds:
    def __init__(self) -> None:
        self._layer = CachedLayer(_BOX.inflate(4, 4))

    def draw(
        self, surface: pygame.Surface, rivals: Sequence[Character], appraisal: Appraisal, change: Change | None = None
    ) -> None:
        """With a `change`, each bar also shows where that would take it."""
        self._layer.draw(
            surface,
            (rivals, appraisal, appraisal.known, change),
            lambda layer: _paint(layer, rivals, appraisal, change),
        )
        if appraisal.counters:
            worst = appraisal.counters[0]
            draw_text(surface, str(worst.monk), _LEFT, _FOOT + 19, theme.WARM)
            draw_text(surface, f"wins {wording.percent(worst.win)}", _RIGHT, _FOOT + 19, theme.BAD, 1)
        else:
            meter(surface, pygame.Rect(_LEFT, _FOOT + 20, _RIGHT - _LEFT, 5), appraisal.searched, theme.GOLD[1])


def _paint(surface: pygame.Surface, rivals: Sequence[Character], appraisal: Appraisal, change: Change | None) -> None:
    draw_field(surface, rivals, appraisal.chances, appraisal.known, change.chances if change else ())
    surface.fill(theme.GOLD[1], (_LEFT, _FOOT, _RIGHT - _LEFT, 1))
    draw_text(surface, f"Worst foe of all{', without chi' * appraisal.has_chi}", _LEFT, _FOOT + 7, theme.MUTED)


def draw_field(
    surface: pygame.Surface,
    rivals: Sequence[Character],
    chances: Sequence[Fraction],
    known: int,
    then: Sequence[Fraction] = (),
) -> None:
    """Chances past the first `known` are out of date, and are dimmed. `then` is where a change would take each."""
    panel(surface, _BOX)
    draw_text(surface, "TO WIN A ROUND", _LEFT, _BOX.y + 7, theme.HEADING)
    draw_text(surface, "on average", _LEFT, _BOX.y + 17, theme.MUTED)
    if len(chances) == len(rivals):
        average = wording.percent(sum(chances, Fraction(0)) / len(chances), 0)
        draw_text(surface, average, _RIGHT, _BOX.y + 9, theme.TITLE if known == len(rivals) else theme.SILVER_TITLE, 1)
    for line, (rival, chance) in enumerate(zip(rivals, chances, strict=False)):
        _draw_rival(surface, _BOX.y + 31 + _ROW * line, rival, chance, then[line] if then else chance, line < known)


def _draw_rival(
    surface: pygame.Surface, y: int, rival: Character, chance: Fraction, then: Fraction, known: bool
) -> None:
    draw_face(surface, rival.look, (_LEFT, y))
    x = _LEFT + FACE_WIDTH + 4
    draw_text(surface, shorten(rival.name, 86, theme.BODY), x, y + 1, theme.BODY)
    draw_text(surface, wording.percent(chance), _RIGHT, y + 1, theme.STRONG if known else theme.QUIET_STRONG, 1)
    bar = pygame.Rect(x, y + 11, 92, 6)
    chance_meter(surface, bar, chance)
    if then != chance:
        start, end = sorted(round((bar.w - 2) * each) for each in (chance, then))
        surface.fill("#fff3b0" if then > chance else "#6c4a5c", (bar.x + 1 + start, bar.y + 1, end - start, bar.h - 2))
        text, style = signed(then - chance)
        draw_text(surface, text, _RIGHT, y + 10, style, 1)
