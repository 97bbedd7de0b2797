"""What the campaign hands out and carries: belts, the three rewards, and the party's flag."""

import json
import math
from pathlib import Path

import numpy as np
import pygame

from bakery.interface.canvas import CRIMSON, GOLD, INK, LINEN, WHITE, Picture, SpriteCanvas, stacked
from bakery.painting.cel import Cel
from bakery.painting.geometry import disc, ribbon, spline
from bakery.painting.palette import BASE, DEEP, LIGHT, LINE, SHADOW, ramp
from bakery.painting.pixels import grid, shift

_TERMS = Path(__file__).resolve().parents[3] / "campaign" / "terms.json"
_REWARD_SIZE = 36
_BELT = grid("""
    ..44444444444444..44..44444444444444..
    .4333333333333320443304333333333333332.
    .3232323232323210433203232323232323221.
    .3333333333333304433320333333333333321.
    .2222222222222204332210222222222222211.
    ..111111111100043022103300011111111....
    ...........44433320002333344...........
    ........444333322.....223333344........
    ......4g3333322.........2233333g3......
    .....43gg322...............223gg32.....
    ......33g2...................2g32......
    .......22.....................21.......
""")
_FLAG_SIZE, _FLAG_FOOT, _FLAG_FRAMES = (28, 34), (6, 31), 8


def _belt(colour: str) -> pygame.Surface:
    canvas, tones = SpriteCanvas(41, 16), ramp(colour)
    cells = np.pad(_BELT, ((2, 2), (1, 1)), constant_values=".")
    for tone, shade in enumerate(tones):
        canvas.paint(cells == str(tone), shade)
    canvas.paint(cells == "g", CRIMSON[3] if colour in ("gold", "saffron") else GOLD[3])
    canvas.outline(ramp("slate")[3] if colour == "ink" else INK)  # Or black would vanish on a dark panel.
    return canvas.surface()


def _reward_cel() -> Cel:
    return Cel(_REWARD_SIZE, _REWARD_SIZE, (18, 18))


def _recruit() -> pygame.Surface:
    """A traveller in a straw hat, and a plus."""
    cel = _reward_cel()
    robe = cel.part(spline([(-15, -16), (-15, -16), (-12, -9), (-3, -6), (6, -9), (9, -16), (9, -16)]), "saffron")
    cel.dye(robe & cel.fill(ribbon([(3, -6), (-2, -12), (-8, -18)], (3, 3))), "crimson")
    cel.part(spline([(-9, 6), (-9, -3), (-3, -9), (3, -4), (4, 6)]), "skin", bias=0.3, cast=1)
    for eye in (-5.5, 0.5):
        cel.dye((cel.x == eye) & (abs(cel.y + 1) < 1), "ink", LINE)
    cel.dye(cel.stroke([(-4, -5.5), (-1.5, -5.5)]), "skin", DEEP)
    hat = cel.part(np.array([(-17, 4), (-3, 16), (11, 4), (4, 2), (-10, 2)], float), "gold", bias=0.1, cast=1)
    for rim in (-11, -4, 3):
        cel.shade(hat & cel.stroke([(-3, 15), (rim, 2)]), -1)
    plus, across, up = SpriteCanvas(_REWARD_SIZE, _REWARD_SIZE), abs(cel.x - 10.5), abs(cel.y + 7.5)
    cross = (np.minimum(across, up) < 2) & (np.maximum(across, up) < 6)
    plus.paint_tones(cross, ramp("jade")[2:], 1 + ~shift(cross, 0, 1) * 1 - ~shift(cross, 0, -1))
    plus.outline()
    return stacked(cel.surface(None), plus.surface())


def _train() -> pygame.Surface:
    """A wooden dummy, being struck."""
    cel = _reward_cel()
    cel.part(ribbon([(2, 5), (15, 9)], (4, 3)), "wood", bias=0.3)
    cel.part(np.array([(-11, -17), (-10, -13), (12, -13), (13, -17)], float), "slate", bias=0.2)
    post = (abs(cel.x - 1) < 5) & (abs(cel.y - 1) < 15) & (abs(cel.x - 1) + cel.y < 19.5)
    cel.lay(post, cast=0)
    cel.dye(post, "wood")
    cel.tone[post] = np.array([DEEP, SHADOW, SHADOW, BASE, BASE, BASE, LIGHT, LIGHT, BASE, SHADOW])[
        (cel.x[post] + 4).astype(int)
    ]
    cel.dye(post & (abs(cel.y - 11) < 1.6), "crimson")
    rope = post & (abs(cel.y + 8) < 3)
    cel.dye(rope, "linen")
    cel.shade(rope & (cel.y % 2 < 1), -1)
    cel.part(ribbon([(0, 4), (-14, 8)], (4, 3)), "wood", bias=0.4, cast=1)
    cel.part(ribbon([(1, -2), (-12, -4)], (4, 3)), "wood", bias=0.4, cast=1)
    sparks = SpriteCanvas(_REWARD_SIZE, _REWARD_SIZE)
    for degrees in (20, -20, -60):
        sparks.paint(sparks.shard((5, -2), degrees, 4, 12, 2.4), GOLD[3])
    sparks.twinkle((-11, 13), 3)
    return stacked(cel.surface(None), sparks.surface())


def _scout() -> pygame.Surface:
    """An eye on an open scroll."""
    cel = _reward_cel()
    paper = (abs(cel.x) < 13) & (abs(cel.y) < 12)
    cel.dye(paper, "linen", BASE)
    cel.shade(paper & ((cel.x < -10) | (cel.y < -11)), -1)
    cel.dye((abs(abs(cel.y) - 8.5) < 0.5) & (abs(cel.x) < 9) & (cel.x % 5 > 1), "linen", DEEP)
    for side in (-14, 14):
        cel.part(ribbon([(side, -16.5), (side, 16.5)], (2.2, 2.2)), "gold", bias=0.2, cast=0)
        cel.part(ribbon([(side, -13), (side, 13)], (4.2, 4.2)), "crimson", bias=0.15, cast=0)
    eye = SpriteCanvas(_REWARD_SIZE, _REWARD_SIZE)
    white = abs(eye.y) < 5.2 * (1 - (eye.x / 10) ** 2)
    eye.paint(white, WHITE)
    eye.outline()
    eye.paint(shift(white, 0, -2) & ~white, INK)
    eye.paint_tones(white & eye.oval((0, 0.5), 4.6), ramp("sky")[1:], np.digitize(-eye.y, (-2, 1.5)))
    eye.paint(cel.fill(disc((0, 0.5), 2.3)), INK)
    eye.paint(eye.oval((2, 2), 1), WHITE)
    return stacked(cel.surface(None), eye.surface())


def _flag(phase: float) -> pygame.Surface:
    canvas = SpriteCanvas(*_FLAG_SIZE, _FLAG_FOOT)
    along = (canvas.x - 1) / 18
    wave = along * 7 - phase
    across = canvas.y - 20.5 - np.sin(wave) * along * 2.4 + along
    cloth = (along > 0) & (along < 0.74 + abs(across) * 0.055) & (abs(across) < 5.6 - along * 1.2)
    light = np.digitize(np.cos(wave), (-0.55, 0.7))
    canvas.paint_tones(cloth, CRIMSON[2:], light)
    canvas.paint_tones(cloth & (np.hypot(canvas.x - 7.5, across) < 2.9), GOLD[2:], light)
    canvas.paint((canvas.x == 0.5) & (canvas.y > 0) & (canvas.y < 27), LINEN[4])
    canvas.paint(canvas.oval((0.5, 28.5), 1.3), GOLD[3])
    canvas.paint((abs(canvas.x - 0.5) < 2) & (canvas.y == -0.5), GOLD[2])
    canvas.outline()
    return canvas.surface()


def pictures() -> dict[str, Picture]:
    belts = json.loads(_TERMS.read_text(encoding="utf-8"))["belts"]
    flags = [_flag(math.tau * frame / _FLAG_FRAMES) for frame in range(_FLAG_FRAMES)]
    return {
        "belt": Picture([_belt(belt["colour"]) for belt in belts]),
        "reward_recruit": Picture([_recruit()]),
        "reward_train": Picture([_train()]),
        "reward_scout": Picture([_scout()]),
        "map_marker": Picture(flags, 90, _FLAG_FOOT),
    }
