"""The title logo and the window's icon."""

import random

import numpy as np
import pygame

from bakery.interface.brush import write
from bakery.interface.canvas import CRIMSON, GOLD, INK, WHITE, Picture, SpriteCanvas, stacked
from bakery.interface.dice import cube, turn
from bakery.interface.words import FIRE, GILT, cast
from bakery.painting.geometry import ribbon
from bakery.painting.pixels import Mask

_SIZE = (300, 100)
_DIE = (-14, 26)
_DIE_TURN = turn(z=-10) @ turn(x=20, y=-22)  # The one faces us, to read as an O.
_GLINT_FRAMES, _REST_FRAMES = 10, 14


def _swash() -> pygame.Surface:
    """One sweep of a wide, drying brush, made of bristles that each run out of paint in their own time."""
    canvas, chance = SpriteCanvas(*_SIZE), random.Random(4)
    for offset in np.linspace(-27, 27, 37).tolist():
        shy = (abs(offset) / 27) ** 2 * 34
        start, end = -145 + shy * 0.7 + chance.uniform(0, 16), 147 - shy - chance.uniform(0, 30)
        path = [(x, offset - 1 + x * 0.11 - (x / 60) ** 2 * 0.6) for x in np.linspace(start, end, 6).tolist()]
        tone = 3 if offset > 20 or chance.random() < 0.14 else 1 if offset < -18 else 2
        canvas.paint(canvas.polygon(ribbon(path, (0.8, 3, 3.2, 3.2, 3.2, 3.2, 3, 2, 0.6))), CRIMSON[tone])
    for x, y, radius in ((128, 37, 2.2), (137, 41, 1.3), (113, 43, 1.5), (-128, 17, 1.8), (-137, 12, 1.2)):
        canvas.paint(canvas.oval((x, y), radius), CRIMSON[3])
    canvas.outline(CRIMSON[0])
    return canvas.surface()


def _letters() -> tuple[pygame.Surface, Mask]:
    canvas = SpriteCanvas(*_SIZE)
    dojo = write(canvas, "D", 35, 9, centre=-59, stretch=1.42) | write(canvas, "JO", 35, 9, centre=44, stretch=1.42)
    fights = write(canvas, "FIGHTS", 39, -35, centre=-2, stretch=1.36)
    cast(canvas, dojo, GILT)
    cast(canvas, fights, FIRE, depth=4)
    picture = canvas.surface()
    die = cube(54, 15, _DIE_TURN)
    die.outline(CRIMSON[3])
    die.outline()
    picture.blit(die.surface(), (_SIZE[0] // 2 + _DIE[0] - 27, _SIZE[1] // 2 - _DIE[1] - 27))
    return picture, (dojo.body | fights.body) & ~canvas.oval(_DIE, 22)


def _glint(faces: Mask, frame: int) -> pygame.Surface:
    canvas = SpriteCanvas(*_SIZE)
    behind = -125 + frame * 36 - (canvas.x - canvas.y * 0.6)
    canvas.paint(faces & (behind > -3) & (behind < 15), GOLD[4])
    canvas.paint(faces & ((behind > 0) & (behind < 11) | (behind > 19) & (behind < 22)), WHITE)
    if reach := {3: 3, 4: 8, 5: 6, 6: 4, 7: 2}.get(frame):
        canvas.twinkle((_DIE[0] + 16, _DIE[1] + 14), reach)
    return canvas.surface()


def _icon() -> pygame.Surface:
    badge = SpriteCanvas(32, 32)
    for radius, colour in ((16, INK), (15, GOLD[3]), (13.6, CRIMSON[2])):
        badge.paint(badge.oval((0, 0), radius), colour)
    return stacked(badge.surface(), cube(32, 8.6, _DIE_TURN).surface())


def pictures() -> dict[str, Picture]:
    letters, faces = _letters()
    still = stacked(_swash(), letters)
    glints = [stacked(still, _glint(faces, frame)) for frame in range(_GLINT_FRAMES)]
    return {"logo": Picture([still] * _REST_FRAMES + glints, 80), "icon": Picture([_icon()])}
