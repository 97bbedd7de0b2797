"""The champions' cups and the dais."""

import numpy as np
import pygame

from bakery.interface.canvas import CRIMSON, GOLD, INK, WHITE, Picture, SpriteCanvas, stacked
from bakery.painting.cel import Cel
from bakery.painting.geometry import disc, ribbon, spline
from bakery.painting.palette import ramp, rgb
from bakery.painting.pixels import Mask, grid, grow, shift

_CUP_SIZE, _CUP_ANCHOR = (56, 72), (28, 71)
_METAL = [*GOLD[:3], rgb("dca034"), GOLD[3], rgb("ffe27a"), WHITE]
_LACQUER = ramp("1e0a1c 3e1026 62182c 8c2630 a83434 c24c3c f5705a")
_OTHER_METALS = {
    "bronze": ramp("2e1020 5c2c24 8c4a2c a85e34 c87c44 e8a868 ffe0b8"),
    "jade": ramp("0b1a26 14424a 1d7060 288a68 35a373 8fdc8e e8ffe0"),
}
_SHELF_SIZE, _SHELF_ANCHOR = (30, 38), (15, 37)
# What a polished round thing mirrors, from its left edge to its right.
_SHEEN = np.array([2, 3, 4, 5, 6, 6, 5, 5, 4, 4, 4, 3, 3, 2, 2, 1, 1, 2, 3, 2])
_FRET = grid("#####.#  #...#.#  #.#.#.#  #.###.#  #.....#") == "#"
# The cup as turned on a lathe: each piece is its radius at a few heights, and a change of tone.
_CUP: tuple[tuple[dict[float, float], int], ...] = (
    ({10: 12, 12: 11, 14: 6, 17: 3.5, 26: 3}, 0),
    ({18: 4, 19.5: 6, 20.5: 6, 22: 4}, 0),
    ({24: 4, 26: 9, 30: 13.5, 36: 16, 43: 16, 48: 14.5, 52: 16}, 0),
    ({54: 15, 57: 13, 60: 8, 62: 3, 64: 2}, 0),
    ({51: 17, 52: 18.5, 54: 18.5}, 1),
)


def _turned(canvas: SpriteCanvas, profile: dict[float, float], lift: int, lacquered: bool = False) -> Mask:
    heights, radii = list(profile), list(profile.values())
    radius = np.interp(canvas.y, heights, radii)
    mask: Mask = (abs(canvas.x) <= radius) & (canvas.y > heights[0]) & (canvas.y < heights[-1])
    tones = _SHEEN[((canvas.x / radius + 1) / 2 * len(_SHEEN)).astype(int).clip(0, len(_SHEEN) - 1)]
    overhang = np.interp(canvas.y + 1, heights, radii) - radius > 0.7
    canvas.paint(shift(mask, 0, 1) & canvas.painted, GOLD[1])
    canvas.paint_tones(mask, _LACQUER if lacquered else _METAL, tones + lift - overhang)
    return mask


def _fret(canvas: SpriteCanvas, top: int) -> Mask:
    """A running key pattern, five pixels tall."""
    row, column = (top - canvas.y).astype(int), np.floor(abs(canvas.x)).astype(int) % _FRET.shape[1]
    pattern: Mask = _FRET[row.clip(0, 4), column] & (canvas.y < top) & (row < 5)
    return pattern


def _handles() -> pygame.Surface:
    cel = Cel(*_CUP_SIZE, _CUP_ANCHOR)
    for side in (-1, 1):
        tail = [(side * x, y) for x, y in ((22, 38), (24, 30), (21, 23), (24, 15))]
        cel.part(ribbon(tail, (2, 4, 4.5, 1)), "crimson", bias=0.15)
        scroll = [(side * x, y) for x, y in ((11, 30), (18, 34), (23, 41), (24.5, 49), (21, 52), (18, 47), (14, 45))]
        cel.part(ribbon(scroll, (4, 4, 4.2, 3.8, 3.4)), "gold", bias=0.2, cast=1)
        cel.part(disc((side * 21.5, 37), 2.6), "crimson", bias=0.2, cast=0)
    cel.part(spline([(0, 69.5), (3.6, 66), (2, 63), (-2, 63), (-3.6, 66)]), "jade", bias=0.2)
    return cel.surface(None)


def _trophy() -> Picture:
    canvas = SpriteCanvas(*_CUP_SIZE, _CUP_ANCHOR)
    _turned(canvas, {0: 18, 3: 18}, -1, lacquered=True)
    _turned(canvas, {3: 15, 9: 15}, -1, lacquered=True)
    _turned(canvas, {8: 16, 10: 16}, 0)
    canvas.paint((abs(canvas.x) < 6) & (abs(canvas.y - 5) < 2), GOLD[3])
    canvas.paint((abs(canvas.x) < 4) & (canvas.y == 5.5) & (abs(canvas.x) != 1.5), GOLD[1])
    metal = np.any([_turned(canvas, profile, lift) for profile, lift in _CUP], 0)
    canvas.paint(metal & _fret(canvas, 49), GOLD[1])
    for radius, colour in ((7.2, GOLD[1]), (6.3, GOLD[4]), (5.2, CRIMSON[1])):
        canvas.paint(canvas.oval((0, 35.5), radius), colour)
    canvas.paint(canvas.oval((-0.4, 36), 4.2), CRIMSON[3])
    canvas.paint(canvas.oval((-1.5, 37.5), 1.6), CRIMSON[4])
    canvas.outline(GOLD[0])
    still = stacked(_handles(), canvas.surface())

    frames = [still] * 8
    for step in range(8):
        glint = SpriteCanvas(*_CUP_SIZE, _CUP_ANCHOR)
        behind = step * 11 - 52 - (glint.x - glint.y * 0.7)
        glint.paint(metal & ((abs(behind) < 2.5) | (abs(behind - 6) < 0.8)), WHITE)
        glint.twinkle((-12, 53) if step < 4 else (12, 33), (3, 7, 5, 2)[step % 4])
        frames.append(stacked(still, glint.surface()))
    return Picture(frames, 80, _CUP_ANCHOR)


def _shelf_trophy() -> Picture:
    """The same cup at half the size, with handles simple enough to read."""
    canvas = SpriteCanvas(*_SHELF_SIZE, _SHELF_ANCHOR)
    for side in (-1, 1):
        handle = canvas.oval((side * 9, 21), 4.6, 5.6) & ~canvas.oval((side * 9, 21), 2.6, 3.6)
        canvas.paint_tones(handle, _METAL, 3 - side + (canvas.y > 22))
    _turned(canvas, {0: 9, 4: 8}, -1, lacquered=True)
    _turned(canvas, {4: 8, 5: 8}, 0)
    for profile, lift in _CUP:
        _turned(canvas, {height / 2: radius / 2 + 0.3 for height, radius in profile.items()}, lift)
    for radius, colour in ((3.7, GOLD[1]), (2.8, CRIMSON[3])):
        canvas.paint(canvas.oval((0, 18), radius), colour)
    canvas.paint(canvas.oval((-0.5, 18.5), 0.8), CRIMSON[4])
    canvas.paint(canvas.oval((0, 33), 2), CRIMSON[3])
    canvas.outline(GOLD[0])
    return Picture([canvas.surface()], anchor=_SHELF_ANCHOR)


def _recast(golden: Picture, metal: str) -> Picture:
    frames = [frame.copy() for frame in golden.frames]
    tones = _OTHER_METALS[metal]
    for frame in frames:
        with pygame.PixelArray(frame) as pixels:
            for old, new in zip([*_METAL, GOLD[4]], [*tones, tones[-1]], strict=True):
                pixels.replace(old, new)
    return Picture(frames, golden.ms, golden.anchor)


def _podium() -> Picture:
    anchor = (66, 6)
    canvas = SpriteCanvas(132, 32, anchor)
    x, y = abs(canvas.x), canvas.y

    def block(half_width: float, top: float, bottom: float) -> Mask:
        return (x < half_width) & (y < top) & (y > bottom)

    apron = block(59, -7, -20)
    canvas.paint_tones(apron, _LACQUER, np.digitize(y, (-18, -15)) + 2 - 2 * (y > -10) - (x > 52))
    canvas.paint(apron & _fret(canvas, -12) & (x > 13) & (x < 49), GOLD[2])
    canvas.paint(apron & _fret(canvas, -12) & (x > 13) & (x < 49) & (y > -14), GOLD[3])
    canvas.paint_tones(block(59, -8, -20) & (x > 53), _METAL, np.digitize(y, (-17, -12)) + 2 + (x < 55))
    canvas.paint(block(59, -8, -20) & (x == 56.5) & (y % 5 == 2.5), GOLD[1])
    canvas.paint_tones(block(65, -20, -25), [_LACQUER[1], _LACQUER[2], _LACQUER[2], GOLD[2], GOLD[3]], y + 25)
    top = (y < 5) & (y > -5) & (x < 58 - y)
    canvas.paint_tones(
        top,
        _LACQUER,
        3 + np.digitize(-y, (-2,)) + (abs(canvas.x + y * 3 + 16) % 26 < 7) * (abs(y) < 3) * (x < 30) - (y > 4),
    )
    canvas.paint(top & (x > 56 - y), GOLD[2])
    canvas.paint(top & (abs(y) < 4) & (x < 51 - y) & ((abs(y) > 3) | (x > 49 - y)), GOLD[2])
    canvas.paint_tones(block(63, -5, -8), GOLD[2:], y + 8)
    boss = x * 0.7 + abs(y + 14)
    canvas.paint(grow(boss < 7), GOLD[0])
    canvas.paint_tones(boss < 7, GOLD[2:], np.digitize(y, (-14, -11)))
    canvas.paint_tones(boss < 4, ramp("jade")[1:], np.digitize(y - canvas.x * 0.3, (-16, -14, -12)))
    canvas.outline(INK)
    return Picture([canvas.surface()], anchor=anchor)


def pictures() -> dict[str, Picture]:
    golden = {"trophy": _trophy(), "trophy_shelf": _shelf_trophy()}
    recast = {f"{name}_{metal}": _recast(cup, metal) for name, cup in golden.items() for metal in _OTHER_METALS}
    return {**golden, **recast, "podium": _podium()}
