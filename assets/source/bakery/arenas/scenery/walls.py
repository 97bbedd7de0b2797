"""The walls tileset: brick, panelling, beams, lattices, pillars and the moon gate."""

import random
from collections.abc import Sequence

import numpy as np
import pygame

from bakery.arenas.canvas import Canvas
from bakery.arenas.colours import BRASS, BRICK, LACQUER, STONE, TEAL, TIMBER
from bakery.arenas.emblems import EMBLEMS
from bakery.arenas.tilesets import Sheet
from bakery.painting.palette import Colour, ramp
from bakery.painting.pixels import grow, shift

_GATE_RADIUS = 84


def tileset() -> Sheet:
    sheet = Sheet("walls", 20)
    sheet.add("gate ring", _gate_ring())
    sheet.add("gate wall", _gate_wall())
    sheet.add("frame", _frame())
    sheet.add("plaque", _plaque())
    for name, width, tiles in (("pillar", 20, 2), ("great pillar", 32, 4)):
        for part in ("shaft", "band", "base"):
            sheet.add(f"{name} {part}", pillar(width, tiles, part, LACQUER))
    for index in range(6):
        sheet.add(f"brick {index}", _brick(index))
    for painter in (_rafters, _brackets, _fret, _lintel, _rail, _panel, _lattice, _sill, _balustrade):
        sheet.add(painter.__name__[1:], painter())
    sheet.add("blind", _blind(rolled=False))
    sheet.add("blind roll", _blind(rolled=True))
    return sheet


def _brick(variant: int) -> pygame.Surface:
    canvas, chance = Canvas(ground=BRICK[0]), random.Random(variant)
    canvas.box(BRICK[(2, 1, 2, 3, 2, 1)[variant]], 1, 1, 15, 7)
    canvas.paint((canvas.y > 8) & (canvas.x != 8), BRICK[1])
    canvas.box(BRICK[3 + variant % 3 // 2], 2, 1, 4 + chance.random() * 9, 1)
    canvas.box(BRICK[3], 10, 9, 2 + chance.random() * 4, 1)
    canvas.box(BRICK[0], 3 + chance.random() * 10, 3 + chance.random() * 3, 2, variant % 2)
    if variant == 4:
        canvas.paint(canvas.line([(11, 1), (9, 4), (10, 7)]), BRICK[0])
    return canvas.surface()


def _rafters() -> pygame.Surface:
    canvas = Canvas(ground=TIMBER[0])
    canvas.box(LACQUER[1], 4, 0, 8, 9)
    canvas.box(LACQUER[2], 6, 0, 3, 9)
    canvas.tones(canvas.distance(8, 9) < 4.4, [BRASS[2], TEAL[1], TEAL[2], TEAL[3]], canvas.distance(8, 9) * 0.9)
    canvas.rows(LACQUER, "21", 14)
    return canvas.surface()


def _brackets() -> pygame.Surface:
    canvas = Canvas(32, 16, TIMBER[0])
    canvas.paint(canvas.distance(0, 16, 7, 9) < 1, LACQUER[1])
    canvas.paint(canvas.distance(32, 16, 7, 9) < 1, LACQUER[1])
    for tier, half in enumerate((14, 9, 4)):
        y = tier * 5
        canvas.box(TEAL[2], 16 - half, y + 2, 2 * half, 2)
        canvas.box(TEAL[3], 17 - half, y + 4, 2 * half - 2, 1)
        for x in (16 - half, 14, 12 + half):
            canvas.box(TEAL[3], x, y, 4, 2)
            canvas.box(BRASS[2], x + 1, y + 1, 2, 1)
    return canvas.surface()


def _lintel() -> pygame.Surface:
    """A lacquered beam with a painted cartouche."""
    canvas = Canvas(64, 16)
    canvas.rows(LACQUER, "0332222222222110")
    reach = abs(canvas.x - 31.5) + abs(canvas.y - 7.5)
    face = abs(canvas.y - 7.5) < 4
    canvas.paint(face & (reach < 25), BRASS[2])
    canvas.paint((abs(canvas.y - 7.5) < 3) & (reach < 23), TEAL[1])
    canvas.paint(canvas.line([(x, 7.5 + 1.6 * np.sin((x - 31.5) * 0.7)) for x in range(14, 50)]), TEAL[3])
    canvas.paint(face & ((reach == 28) | (reach < 4)), BRASS[3])
    return canvas.surface()


def _fret() -> pygame.Surface:
    canvas = Canvas(ground=TEAL[1])
    canvas.rows(LACQUER, "21")
    canvas.rows(LACQUER, "320", 13)
    key = canvas.line([(0, 11), (2, 11), (2, 3), (12, 3), (12, 8), (8, 8), (8, 6), (5, 6), (5, 11), (15, 11)])
    canvas.paint(shift(key, 0, 1), TEAL[0])
    canvas.paint(key, BRASS[2])
    return canvas.surface()


def _rail() -> pygame.Surface:
    canvas = Canvas(32, 16)
    canvas.rows(TIMBER, "0433300222222221")
    canvas.paint(canvas.area(3, 9, 26, 4), TIMBER[0])
    canvas.paint(canvas.area(4, 10, 24, 2) & (canvas.x % 4 < 2), TIMBER[3])
    return canvas.surface()


def _panel() -> pygame.Surface:
    canvas = Canvas(32, 32, TIMBER[2])
    for tone, box in ((0, (0, 0, 1, 32)), (3, (1, 0, 1, 32)), (3, (4, 3, 25, 22)), (0, (4, 2, 24, 22))):
        canvas.box(TIMBER[tone], *box)
    canvas.box(TIMBER[1], 5, 3, 23, 21)
    canvas.paint(abs(canvas.x - 16) + abs(canvas.y - 13) == 6, TIMBER[3])
    canvas.paint(abs(canvas.x - 16) + abs(canvas.y - 13) < 3, TIMBER[2])
    canvas.rows(TIMBER, "03210", 27)
    return canvas.surface()


def _lattice() -> pygame.Surface:
    canvas = Canvas()
    across, down = abs(canvas.x - 8), abs(canvas.y - 8)
    square = np.maximum(across, down)
    canvas.paint(square < 4, "ffc890", 30)
    canvas.paint((square == 4) | (square == 8) | ((square > 4) & (across * down == 0)), TIMBER[1])
    return canvas.surface()


def _sill() -> pygame.Surface:
    """The foot of a wall, and the shadow that it leaves on the floor."""
    canvas = Canvas()
    canvas.rows(TIMBER, "0432210")
    for row, alpha in enumerate((150, 150, 100, 100, 100, 50, 50, 50, 50), 7):
        canvas.paint(canvas.y == row, TIMBER[0], alpha)
    return canvas.surface()


def _frame() -> pygame.Surface:
    canvas = Canvas(48, 48)
    inset = np.minimum(np.minimum(canvas.x, 47 - canvas.x), np.minimum(canvas.y, 47 - canvas.y))
    for depth, colour in enumerate((TIMBER[0], LACQUER[3], LACQUER[2], LACQUER[2], LACQUER[1], BRASS[2], TIMBER[0])):
        canvas.paint(inset == depth, colour)
    corner = (abs(canvas.x - 23.5) > 15) & (abs(canvas.y - 23.5) > 15)
    canvas.paint(corner & (inset > 0) & (inset < 3), BRASS[2])
    return canvas.surface()


def _balustrade() -> pygame.Surface:
    canvas = Canvas(32, 32)
    bars = (canvas.y > 12) & ((canvas.x % 8 == 2) | (canvas.y == 19))
    canvas.paint(bars | shift(bars, 1, 0), TIMBER[1])
    canvas.rows(LACQUER, "3210", 6)
    canvas.rows(LACQUER, "10", 13)
    canvas.rows(TIMBER, "321100", 26)
    canvas.box(LACQUER[1], 0, 3, 5, 29)
    canvas.box(LACQUER[2], 1, 3, 2, 29)
    canvas.paint(canvas.distance(2.5, 2.5) < 2.4, BRASS[2])
    return canvas.surface()


def _blind(rolled: bool) -> pygame.Surface:
    canvas, reed = Canvas(48, 16), ramp("24121e 48282c 684034 8c5c3c b8804c")
    wide = canvas.area(1, 0, 46, 16)
    canvas.rows(reed, "2121034322110" if rolled else "21" * 8, within=wide)
    for x in (8, 38):
        canvas.box(TEAL[2], x, 0, 2, 13 if rolled else 16)
        canvas.box(LACQUER[3], x, 13, 2, 3 * rolled)
    return canvas.surface()


def pillar(width: int, tiles: int, part: str, colours: Sequence[Colour]) -> pygame.Surface:
    canvas = Canvas(tiles * 16, 32 if part == "base" else 16)
    across = canvas.x - (canvas.width - width) // 2
    shaft = (across >= 0) & (across < width)
    profile = np.array([0, 2, 1, 1, 1, 2, 2, 2, 3, 3, 4, 3, 3, 2, 0])
    tone = profile[(1 + (across - 1) * 13 // (width - 2)).clip(0, 14)]
    canvas.tones(shaft, colours, tone)
    for y, height in {"shaft": (), "band": ((2, 2), (6, 5)), "base": ((6, 2), (10, 8))}[part]:
        canvas.tones(shaft & canvas.area(0, y, 64, height), BRASS, tone)
        canvas.paint(shaft & (canvas.y == y + height), colours[0])
    if part == "base":
        middle = canvas.width / 2
        drum = (abs(canvas.x + 0.5 - middle) / (width / 2 + 4)) ** 6 + (abs(canvas.y - 23) / 5) ** 2 < 1
        plinth = canvas.area(middle - width / 2 - 5, 28, width + 10, 3)
        canvas.paint(grow(drum | plinth), STONE[0])
        canvas.tones(drum, STONE, 3.6 - (canvas.y - 19) * 0.28 + (canvas.x - middle) / width * 1.6)
        canvas.rows(STONE, "321", 28, plinth)
    return canvas.surface()


def _gate_wall() -> pygame.Surface:
    """The top left quarter of the plaster round the moon gate."""
    canvas = Canvas(96, 80, BRICK[2])
    distance = canvas.distance(96, 80)
    canvas.paint(distance + (canvas.x + canvas.y) % 2 < _GATE_RADIUS + 13, BRICK[1])
    canvas.erase(distance < _GATE_RADIUS + 2)
    return canvas.surface()


def _gate_ring() -> pygame.Surface:
    """The top left quarter of the moon gate's frame."""
    canvas = Canvas(96, 96)
    depth = canvas.distance(96, 96) - _GATE_RADIUS
    angle = np.degrees(np.arctan2(95.5 - canvas.y, 95.5 - canvas.x))
    section = [TIMBER[0], BRASS[3], BRASS[1], LACQUER[1], LACQUER[2], LACQUER[3], LACQUER[3], LACQUER[2], LACQUER[1]]
    canvas.tones((depth > -1) & (depth < 9), [*section, TIMBER[0]], depth + 1)
    canvas.paint(np.hypot((angle % 15 - 7.5) * 1.55, depth - 4.8) < 1.3, BRASS[3])
    along = abs(angle % 10 - 5) * 1.4
    fret = (abs(depth + 8) < 0.8) | ((depth > -8) & (along > 6.2)) | ((abs(depth + 4.5) < 0.55) & (along < 3.5))
    canvas.paint((fret | ((along < 0.6) & (depth > -4.5))) & (depth <= -1), TIMBER[1])
    return canvas.surface()


def _plaque() -> pygame.Surface:
    canvas = Canvas(96, 32)
    for inset, colour in enumerate((TIMBER[0], BRASS[3], BRASS[2], LACQUER[2], BRASS[1], (20, 20, 48))):
        canvas.box(colour, 4 + inset, 2 + inset, 88 - 2 * inset, 28 - 2 * inset)
    for x in (5, 84):
        for y in (3, 22):
            canvas.paint(canvas.distance(x + 3.5, y + 3.5) < 4, BRASS[1])
            canvas.paint(canvas.distance(x + 3.5, y + 3.5) < 2.5, BRASS[3])
    for index, emblem in enumerate(EMBLEMS.values()):
        canvas.paint(canvas.pattern(emblem, 17 + index * 24, 10), BRASS[4])
    return canvas.surface()
