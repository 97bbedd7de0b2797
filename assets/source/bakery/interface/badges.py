"""The brotherhoods' crests and the small icons, from the pixel drawings in badges.txt. Frames stand side by side."""

from pathlib import Path

import numpy as np
import pygame

from bakery.interface.canvas import CRIMSON, GOLD, INK, LINEN, Picture, SpriteCanvas
from bakery.painting.palette import ramp
from bakery.painting.pixels import Grid, grid, shift

# Four letters a ramp, from deep to light.
_RAMPS = {"1234": GOLD, "abcd": LINEN, "qrst": CRIMSON, "efgh": ramp("skin"), "uvwx": ramp("wood"), "jklm": ramp("sky")}
_RAMPS |= {"ABCD": ramp("jade"), "EFGH": ramp("slate")}
_KEY = {"#": INK} | {char: tones[place + 1] for chars, tones in _RAMPS.items() for place, char in enumerate(chars)}
_FIELDS = {"crest_wang": "saffron", "crest_taj": "indigo", "crest_kung": "jade"}
_CREST_SIZE = 25


def drawn(cells: Grid, width: int, height: int) -> SpriteCanvas:
    """A drawing in the middle of a canvas, with an ink line round it."""
    canvas = SpriteCanvas(width, height)
    down, right = height - cells.shape[0], width - cells.shape[1]
    cells = np.pad(cells, ((down // 2, down - down // 2), (right // 2, right - right // 2)), constant_values=".")
    for char, colour in _KEY.items():
        canvas.paint(cells == char, colour)
    canvas.outline()
    return canvas


def _crest(emblem: Grid, field: str) -> pygame.Surface:
    canvas, centre, tones = SpriteCanvas(_CREST_SIZE, _CREST_SIZE), (0.5, -0.5), ramp(field)
    canvas.paint(canvas.oval(centre, 12.5), INK)
    canvas.paint_tones(canvas.oval(centre, 11.5), GOLD[1:], np.digitize(canvas.y - canvas.x * 0.6, (-11, -3, 8)))
    inside = canvas.oval(centre, 9.9)
    canvas.paint(inside, tones[1])
    canvas.paint(inside & shift(inside, 1, 2), tones[2])
    drawing = drawn(emblem, _CREST_SIZE, _CREST_SIZE)
    lines = (drawing.pixels == (*INK, 255)).all(2)
    drawing.paint(lines, tones[0])
    canvas.pixels[drawing.painted] = drawing.pixels[drawing.painted]
    return canvas.surface()


def pictures() -> dict[str, Picture]:
    made = {}
    for block in Path(__file__).with_name("badges.txt").read_text(encoding="utf-8").split("\n\n"):
        title, *rows = block.splitlines()
        name = title.strip("[]")
        frames = [grid("\n".join(frame)) for frame in zip(*(row.split() for row in rows), strict=True)]
        if name in _FIELDS:
            made[name] = Picture([_crest(frames[0], _FIELDS[name])])
        else:
            made[name] = Picture([drawn(cells, cells.shape[1] + 2, cells.shape[0] + 2).surface() for cells in frames])
    return made
