"""The icons of scrolls and local rules, from the drawings in emblems.txt: a token and a large picture of each."""

from pathlib import Path

import numpy as np
import pygame

from bakery.interface.badges import drawn
from bakery.interface.canvas import CRIMSON, GOLD, INK, Picture, SpriteCanvas, stacked
from bakery.interface.strips import save_strips
from bakery.painting.palette import ramp
from bakery.painting.pixels import grid
from dojo_rules.unarmed.scrolls import LOCAL_RULES

_TOKEN, _LARGE = 15, (48, 56)
_SKIN, _WOOD, _INDIGO, _JADE = ramp("pale"), ramp("wood"), ramp("indigo"), ramp("jade")


def bake(root: Path) -> None:
    pictures = {}
    for block in Path(__file__).with_name("emblems.txt").read_text(encoding="utf-8").split("\n\n"):
        title, *rows = block.splitlines()
        name, emblem = title.strip("[]"), drawn(grid("\n".join(rows)), _TOKEN, _TOKEN).surface()
        local = name in LOCAL_RULES
        large = _notice_board() if local else _hanging_scroll()
        doubled = pygame.transform.scale_by(emblem, 2)
        large.blit(doubled, doubled.get_rect(center=large.get_rect().center))
        pictures[name] = Picture([stacked(_token(local), emblem)])
        pictures[f"{name}-large"] = Picture([large])
    save_strips(root / "assets" / "scrolls", [pictures])


def _token(local: bool) -> pygame.Surface:
    canvas = SpriteCanvas(_TOKEN, _TOKEN)
    across, up = abs(canvas.x - 0.5), abs(canvas.y + 0.5)
    canvas.paint(across + up < 14, _JADE[3] if local else GOLD[3])
    canvas.paint(np.maximum(across, up) < 7, _JADE[1] if local else _INDIGO[1])
    return canvas.surface()


def _hanging_scroll() -> pygame.Surface:
    canvas = SpriteCanvas(*_LARGE)
    across, up = abs(canvas.x), abs(canvas.y)
    canvas.paint(canvas.line((-9, 22), (0, 26), (9, 22)), CRIMSON[3])
    paper = (across < 19) & (up < 21)
    canvas.paint_tones(paper, _SKIN[2:], 2 - (canvas.y > 16) * 2 - ((canvas.y < -16) | (canvas.x > 17)))
    canvas.paint(canvas.oval((0, 0), 17.2), GOLD[2])
    canvas.paint_tones(canvas.oval((0, 0), 16.2), _INDIGO[1:], (canvas.y - canvas.x * 0.5 > 4) * 1)
    for y in (21, -21):
        tones = np.digitize(canvas.y - y, (-1, 1))
        canvas.paint_tones((across < 23) & (abs(canvas.y - y) < 2), GOLD[2:], tones)
        canvas.paint_tones((across < 20) & (abs(canvas.y - y) < 2), CRIMSON[2:], tones)
    canvas.outline()
    return canvas.surface()


def _notice_board() -> pygame.Surface:
    canvas = SpriteCanvas(*_LARGE)
    across, up = abs(canvas.x), abs(canvas.y)
    canvas.paint_tones((abs(across - 12) < 2) & (canvas.y > -27) & (canvas.y < 0), _WOOD[2:], (canvas.x % 2 < 1) * 1)
    canvas.paint_tones((across < 20) & (up < 19), _WOOD[2:], np.digitize(canvas.y, (-17.9, 17.9)))
    canvas.paint((across < 18) & (up < 17), INK)
    canvas.paint_tones((across < 17) & (up < 16), _JADE[1:], (canvas.y - canvas.x * 0.5 > 4) * 1)
    roof = canvas.polygon([(-23, 18), (-14, 26), (14, 26), (23, 18)])
    canvas.paint_tones(roof, ramp("slate")[2:], (canvas.x % 4 < 2) * 1 + (canvas.y > 24))
    canvas.outline()
    return canvas.surface()
