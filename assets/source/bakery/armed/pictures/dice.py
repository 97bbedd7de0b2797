"""Ten-sided dice: ivory for a roll and blue for the River; at rest and tumbling in two sizes, and tiny."""

from collections.abc import Sequence

import numpy as np
import pygame
from numpy.typing import NDArray

from bakery.interface.canvas import CRIMSON, INK, WHITE, Picture, SpriteCanvas
from bakery.interface.dice import turn
from bakery.painting.geometry import heading
from bakery.painting.palette import Colour, ramp
from bakery.painting.pixels import Mask, grid, shift

_IVORY = ramp("706a96 aaa4c0 d2c6cc f2e6d6 fffbee")
_RIVER = ramp("20235c 2f428f 3558ac 3f6cc4 7fb0ec")
_NUMERALS = (
    ".####. ##..## ##..## ##..## ##..## ##..## ##..## .####.",
    "..##.. .###.. ####.. ..##.. ..##.. ..##.. ..##.. ######",
    ".####. ##..## ....## ...##. ..##.. .##... ##.... ######",
    ".####. ##..## ....## ..###. ....## ....## ##..## .####.",
    "...##. ..###. .####. ##.##. ##.##. ###### ...##. ...##.",
    "###### ##.... ##.... #####. ....## ....## ##..## .####.",
    "..###. .##... ##.... #####. ##..## ##..## ##..## .####.",
    "###### ....## ....## ...##. ...##. ..##.. ..##.. ..##..",
    ".####. ##..## ##..## .####. ##..## ##..## ##..## .####.",
    ".####. ##..## ##..## ##..## .##### ....## ...##. .###..",
)
_SMALL_NUMERALS = (
    "### #.# #.# #.# ###",
    ".#. ##. .#. .#. ###",
    "### ..# ### #.. ###",
    "### ..# .## ..# ###",
    "#.# #.# ### ..# ..#",
    "### #.. ### ..# ###",
    "### #.. ### #.# ###",
    "### ..# ..# .#. .#.",
    "### #.# ### #.# ###",
    "### #.# ### ..# ###",
)
_SMALL = """
    ....343....
    ..2344432..
    .234444432.
    23444444432
    23444444432
    23444444432
    23444444432
    24444444441
    .124444411.
    ..1122211..
    ....111....
"""
_LIGHT = np.array([-0.36, 0.6, 0.71])


def _numeral(canvas: SpriteCanvas, cells: str, left: int, top: int, scale: int = 1) -> Mask:
    mask, marks = canvas.nothing(), (grid(cells) == "#").repeat(scale, 0).repeat(scale, 1)
    mask[top : top + marks.shape[0], left : left + marks.shape[1]] = marks
    return mask


def _resting(face: int, tones: Sequence[Colour], ink: Colour, relief: Colour, scale: int) -> pygame.Surface:
    """One kite faces the viewer, with two beside it and two in the shade below."""
    canvas = SpriteCanvas(20 * scale, 22 * scale)
    body = canvas.polygon(np.array([(0, 10.8), (9.2, 3.2), (9.2, -4.2), (0, -10.6), (-9.2, -4.2), (-9.2, 3.2)]) * scale)
    below = canvas.y < -3 * scale
    canvas.paint_tones(body, tones, np.where(canvas.x < 0, 2, 1) - below)
    kite = canvas.polygon(np.array([(0, 11.6), (7.8, -3), (0, -8.2), (-7.8, -3)]) * scale) & body
    canvas.paint(kite, tones[3])
    canvas.paint(kite & ~shift(kite, 1, 0) & ~below, tones[4])
    canvas.paint(kite & (canvas.y > 6 * scale), tones[4])
    numeral = _numeral(canvas, _NUMERALS[face], 7 * scale, 8 * scale, scale)
    canvas.paint(shift(numeral, 0, 1), relief)
    canvas.paint(numeral, ink)
    canvas.outline()
    return canvas.surface()


def _small(face: int) -> pygame.Surface:
    canvas, cells = SpriteCanvas(11, 11), grid(_SMALL)
    canvas.paint_tones(cells != ".", _IVORY, np.where(cells == ".", "0", cells))
    canvas.paint(_numeral(canvas, _SMALL_NUMERALS[face], 4, 3), INK)
    return canvas.surface()


def _tumbling(rotation: NDArray[np.float64], scale: int) -> pygame.Surface:
    """Each pixel's ray enters the solid by the last of the facing planes that it crosses."""
    canvas = SpriteCanvas(24 * scale, 24 * scale)
    own = np.array([(*heading(36 * face) * 0.76, 0.65 * (-1) ** face) for face in range(10)])
    normals = own @ rotation.T
    x, y = canvas.x[..., None], canvas.y[..., None]
    depths = (7.3 * scale - x * normals[:, 0] - y * normals[:, 1]) / (normals[:, 2] + 1e-6)
    entries = np.where(normals[:, 2] > 0, depths, np.inf)
    face, depth = entries.argmin(2), entries.min(2)
    body = depth > np.where(normals[:, 2] > 0, -np.inf, depths).max(2)
    tone = np.digitize(normals @ _LIGHT, (0.05, 0.35, 0.6, 0.85))[face]
    ridge = ((face != shift(face, 1, 0)) & (tone == shift(tone, 1, 0))) | (
        (face != shift(face, 0, 1)) & (tone == shift(tone, 0, 1))
    )
    canvas.paint_tones(body, _IVORY, tone - ridge)
    front = int(normals[:, 2].argmax())
    column, row = ((12 + normals[front, :2] * (6.5, -6.5) - (1.5, 2.5)) * scale).round().astype(int).tolist()
    canvas.paint(_numeral(canvas, _SMALL_NUMERALS[front], column, row, scale) & (face == front), CRIMSON[1])
    canvas.outline()
    return canvas.surface()


def pictures() -> dict[str, Picture]:
    # A whole turn about each of two axes closes the loop.
    tumble = [turn(z=-18) @ turn(x=50 + step * 22.5) @ turn(z=step * 22.5) for step in range(16)]
    dice = {}
    for name, scale in (("d10", 1), ("d10_large", 2)):
        dice[name] = Picture([_resting(face, _IVORY, ramp("ink")[1], _IVORY[4], scale) for face in range(10)])
        dice[f"{name}_river"] = Picture([_resting(face, _RIVER, WHITE, _RIVER[0], scale) for face in range(10)])
        dice[f"{name}_tumble"] = Picture([_tumbling(rotation, scale) for rotation in tumble], 30)
    return {**dice, "d10_small": Picture([_small(face) for face in range(10)])}
