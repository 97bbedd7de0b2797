"""Sentences in the largest type that their box can hold."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

import pygame

from dojo_fights.ui import theme
from dojo_fights.ui.text import Style, draw_text, shorten, wrap

_PITCHES = {1: theme.LINE, 2: 18}
_wrapped = lru_cache(maxsize=256)(wrap)


def text_height(text: str, width: int, style: Style) -> int:
    return len(_wrapped(text, width, style)) * _PITCHES[style.size]


def fitting_style(texts: Iterable[str], size: tuple[int, int], large: Style = theme.SPOKEN) -> Style:
    """The first of large, bold and plain type in which each of the texts fits a box of that size."""
    texts, plain = list(texts), replace(large, size=1, bold=False)
    for style in (large, replace(plain, bold=True)):
        if all(text_height(text, size[0], style) <= size[1] for text in texts):
            return style
    return plain


def draw_fitted(
    surface: pygame.Surface, text: str, box: pygame.Rect, style: Style | None = None, align: float = 0, down: float = 0
) -> None:
    """`align` and `down` place it in the box, from 0 to 1. What the box cannot hold ends in an ellipsis."""
    style = style or fitting_style([text], box.size)
    lines, pitch = _wrapped(text, box.w, style), _PITCHES[style.size]
    most = max(1, box.h // pitch)
    if len(lines) > most:
        lines = [*lines[: most - 1], shorten(" ".join(lines[most - 1 :]), box.w, style)]
    top = box.y + int((box.h - pitch * len(lines)) * down) + 1
    for place, line in enumerate(lines):
        draw_text(surface, line, box.x + int(box.w * align), top + pitch * place, style, align)
