"""Auntie Gu's ferry: its deck, sail and cabin, its cargo and its cormorants."""

import math
import random

import numpy as np
import pygame

from bakery.arenas.canvas import Canvas, cycle, noise
from bakery.arenas.colours import FLAME, LACQUER, LAMPLIGHT, ROPE
from bakery.arenas.scenery import floors
from bakery.arenas.tilesets import Collection, Sheet
from bakery.painting.palette import ramp
from bakery.painting.pixels import grow, shift

_DECK = ramp("1c2028 303438 383c3c 404240 484a44 58584c")
_TEAK = ramp("14141c 2c2428 443630 64503c 988058")
_SAIL = ramp("301820 582828 803c2c a45430 c47840 e0a060")
_MATTING = ramp("201c20 403828 605434 847444 b0a068")
_SACKING = ramp("24242c 4c4844 706858 988c70 c0b890")
_FEATHERS = ramp("0c1018 141c28 203040 486470")


def deck() -> Sheet:
    sheet = Sheet("deck", 20)
    sheet.add("ring", _ring())
    for distance, depths in enumerate(floors.BOARDS):
        for variant in range(3):
            sheet.add(f"boards {distance} {variant}", floors.boards(depths, variant, _DECK))
    sheet.add("bulwark", _bulwark())
    sheet.add("side", _side())
    return sheet


def tileset() -> Collection:
    collection = Collection("barge")
    for painter in (_sail, _mast, _cabin, _catch, _sacks, _basket, _coil, _stove):
        collection.add(painter.__name__[1:], painter())
    return collection


def cormorants() -> Sheet:
    sheet = Sheet("cormorants", 4, (48, 40))
    cheer = sheet.animate("cheering", [_cormorant(-3, 0.7 + 0.3 * math.sin(phase)) for phase in cycle(4)], 90)
    idle = [_cormorant(0, 0), _cormorant(3, 0), _cormorant(-1, 0.5), _cormorant(-2, 1)]
    timing = [(0, 1700), (1, 500), (0, 1300), (1, 240), (0, 900), (2, 140), (3, 2200), (2, 140)]
    sheet.animate("cormorant", idle, timing, cheer=cheer)
    return sheet


def _ring() -> pygame.Surface:
    """The top left quarter of a hawser, laid out on the deck."""
    canvas = Canvas(208, 32)
    rope = canvas.oval(208, 32, 200, 30) & ~canvas.oval(208, 32, 193, 27)
    canvas.paint(grow(np.pad(rope, 1))[1:-1, 1:-1], _DECK[0])
    canvas.tones(rope, _MATTING, np.array([1, 2, 3, 3, 2])[(canvas.x + canvas.y * 2) % 5])
    return canvas.surface()


def _bulwark() -> pygame.Surface:
    canvas = Canvas(64, 32)
    grain = noise(random.Random(1), canvas.x / 16, canvas.y, period=4) * 0.6
    canvas.tones(canvas.y > 8, _TEAK, (1.2 + grain + (canvas.y - 12) / 22) * (canvas.y % 6 > 0))
    canvas.solid(canvas.area(28, 10, 6, 21), _TEAK)
    canvas.rows(_TEAK, "0443220", 4)
    canvas.rows(_MATTING, "34231", 5, canvas.area(27, 0, 8, 32) & (canvas.x % 3 < 2))
    canvas.box("548888", 54, 26, 9, 3)
    canvas.rows(_DECK, "00", 30)
    return canvas.surface()


def _side() -> pygame.Surface:
    """The near edge of the deck, and the hull down to its wash."""
    canvas = Canvas(64, 32)
    canvas.rows(_TEAK, "03433220011111011111011100")
    canvas.rows(ramp("142830 244c48"), "0110", 10)
    canvas.paint((canvas.x % 16 == 4) & (canvas.y % 14 == 4) & (canvas.y < 20), _TEAK[0])
    swell = 25 + np.sin(canvas.x / 64 * math.tau * 2) * 1.2
    canvas.paint(abs(canvas.y - swell) < 1, "80a8a0")
    return canvas.surface()


def _sail() -> pygame.Surface:
    """Battened, patched, and lit through from behind."""
    canvas, chance = Canvas(192, 184), random.Random(3)
    out = canvas.x - 8
    down = (canvas.y - 62 + out * 0.42) / (106 + out * 0.42)
    panel = down * 7 % 1
    leech = 128 + 46 * np.sin(down.clip(0, 1) * 2) - np.sin(panel * math.pi) * 4
    cloth = (out > 0) & (out < leech) & (down > 0) & (down < 1)
    for batten in range(2, 8):
        end = 136 + 46 * math.sin(batten / 7 * 2)
        y = 62 - end * 0.42 + batten / 7 * (106 + end * 0.42)
        canvas.paint(canvas.line([(end - 2, y), (188, 183)]), _TEAK[2])
    creases = noise(chance, (out + panel * 9) / 4, down * 7) * 0.5
    tone = 1.5 + np.sin(panel**1.4 * math.pi) * 1.3 + out / 130 + creases - (out % 22 == 0) * 0.8
    canvas.paint(grow(cloth), _SAIL[0])
    canvas.tones(cloth, _SAIL, tone.clip(1) + canvas.check * 0.15)
    for x, row, wide, colours in ((112, 2, 26, _SACKING), (26, 4, 20, ramp("slate")), (92, 5, 22, _MATTING)):
        patch = (abs(out - x) < wide / 2) & (abs(down * 7 - row - 0.55) < 0.3)
        canvas.paint(grow(patch) & (canvas.check > 0), _SAIL[0])
        canvas.tones(patch, colours, tone - 0.6)
    rows = panel * (106 + out * 0.42) / 7
    spar = (out > -4) & (out < leech + 3) & (down > 0) & (down < 1.05) & (rows < 3)
    canvas.tones(spar, _TEAK, 4 - rows * 1.5)
    return canvas.surface()


def _mast() -> pygame.Surface:
    canvas = Canvas(120, 240)
    for foot in (2, 16, 118):
        canvas.paint(canvas.line([(60, 0), (foot, 208)]), _TEAK[1])
    pole = abs(canvas.x - 59.5) < 3.4 + canvas.y / 110
    canvas.paint(grow(pole), _TEAK[0])
    grain = noise(random.Random(1), canvas.x, canvas.y / 14) * 0.6
    canvas.tones(pole, _TEAK, (2.4 + (canvas.x - 59.5) / 3.4 + grain).clip(1))
    for y in (70, 122, 178, 196):
        canvas.rows(ROPE, "0313131", y, grow(pole))
    canvas.solid(canvas.area(50, 222, 20, 16), _TEAK)
    return canvas.surface()


def _cabin() -> pygame.Surface:
    """A vault of woven matting, with a lamp in its open end."""
    canvas = Canvas(176, 100)
    vault = canvas.oval(46, 66, 42, 60) | canvas.area(46, 6, 130, 92) | canvas.area(4, 66, 60, 32)
    vault &= canvas.y < 98
    bow = np.sqrt((1 - ((66 - canvas.y).clip(0) / 61) ** 2).clip(0)) * 42
    along, up = canvas.x - bow, np.arcsin(((66 - canvas.y) / 61).clip(-1, 1)) * 61
    weave = ((along // 4 + up // 4) % 2 * (canvas.y % 2) + (along // 4 + up // 4 + 1) % 2 * (canvas.x % 2)) * 0.9
    canvas.paint(grow(vault) & (canvas.x > 0), _MATTING[0])
    canvas.tones(vault, _MATTING, 3.7 - canvas.y / 30 + weave)
    canvas.tones(vault & (along > 48) & (along % 38 < 4), _TEAK, np.array([0, 4, 3, 0])[(along % 38).astype(int) % 4])
    mouth = np.where(canvas.y < 66, canvas.distance(46, 66, 42, 60), abs(canvas.x - 45.5) / 42)
    canvas.solid(vault & (mouth < 1), _TEAK[:1] + _TEAK[2:])
    glow = ramp("1c141c 302020 502c24 7c4428 b06c34")
    canvas.tones(vault & (mouth < 0.9), glow, 5 - canvas.distance(46, 52, 11, 13) + canvas.check * 0.25)
    canvas.box(_TEAK[0], 46, 12, 1, 26)
    canvas.tones(canvas.oval(46.5, 42, 5, 6), LAMPLIGHT, 4.4 - canvas.distance(46.5, 43, 2, 2))
    curtain = vault & (mouth < 0.9) & (canvas.x < 40 - np.minimum(canvas.y, 70) ** 1.5 / 24)
    canvas.tones(curtain, ramp("141c38 243458 344c78"), 1.5 + np.sin(canvas.x * 0.9 + canvas.y * 0.3) * 1.2)
    return canvas.surface()


def _catch() -> pygame.Surface:
    """A net and a line of fish, drying on poles."""
    canvas = Canvas(136, 128)
    hem = 30 + 62 * np.sin((canvas.x - 62).clip(0) / 70 * 2.2) ** 2
    top = 22 - canvas.x * 0.12
    mesh = ((canvas.x + canvas.y) % 5 == 0) | ((canvas.x - canvas.y) % 5 == 0)
    canvas.paint((canvas.x > 66) & (canvas.y > top) & (canvas.y < hem) & mesh, "2c4448")
    for x in (12, 128):
        canvas.solid(canvas.area(x, 2 + (x < 50) * 12, 2, 126), _MATTING)
    canvas.solid(canvas.stroke([(2, 22), (134, 6)], (1.4, 1.4)), _MATTING)
    for x in range(22, 66, 9):
        y = 26 - x * 0.12 + x % 4
        fish = canvas.oval(x + 0.5, y + 11, 2.6, 8) | canvas.polygon([(x - 2, y), (x + 2, y), (x, y + 4)])
        canvas.box(_TEAK[0], x, y - 4, 1, 5)
        canvas.solid(fish, ramp("1c2c38 486470 88a0a0 dce4d0"))
        canvas.box(_TEAK[0], x, y + 15, 1, 1)
    return canvas.surface()


def _sacks() -> pygame.Surface:
    canvas = Canvas(80, 44)
    for x, y in ((16, 35), (40, 35), (63, 35), (27, 23), (52, 23), (39, 11)):
        sack = (abs(canvas.x - x) / 13) ** 3 + (abs(canvas.y - y) / 7.5) ** 3 < 1
        canvas.paint(grow(sack), _SACKING[0])
        canvas.tones(sack, _SACKING, (4.4 - canvas.distance(x + 4, y - 6, 8, 4.4) + canvas.check * 0.3).clip(1))
        canvas.paint(sack & (abs(canvas.x - x + 6 + abs(canvas.y - y) // 4) < 1), _SACKING[1])
        canvas.paint(abs(canvas.x - x - 3) + abs(canvas.y - y) == 2, LACQUER[3])
    return canvas.surface()


def _basket() -> pygame.Surface:
    canvas = Canvas(40, 36)
    for x, y in ((12, 12), (27, 12), (20, 9), (16, 14), (24, 15)):
        canvas.solid(canvas.oval(x, y, 5, 4.6), ramp("14301c 2c5c34 548848 98bc68"))
    body = canvas.oval(20, 16, 17, 24) & (canvas.y > 15) & (canvas.y < 34)
    canvas.paint(grow(body), _MATTING[0])
    canvas.tones(body, _MATTING, 1 + canvas.x / 20 + (canvas.x // 3 + canvas.y // 2) % 2)
    canvas.solid(canvas.area(2, 15, 36, 2), _MATTING[:1] + _MATTING[2:])
    return canvas.surface()


def _coil() -> pygame.Surface:
    canvas = Canvas(56, 28)
    for y in (18, 14, 10):
        turn = canvas.oval(28, y, 25, 8) & ~canvas.oval(28, y - 1, 17, 4)
        canvas.paint(grow(turn), _MATTING[0])
        canvas.tones(turn, _MATTING, 1 + ((canvas.x + canvas.y) % 4 > 0) + ~shift(turn, 0, 2) * 1)
    return canvas.surface()


def _stove() -> pygame.Surface:
    canvas = Canvas(32, 36)
    canvas.solid(canvas.polygon([(6, 18), (25, 18), (23, 34), (8, 34)]), _SAIL)
    canvas.tones(canvas.oval(16, 30, 5, 6) & (canvas.y < 32), FLAME, 5 - canvas.distance(16, 31, 1.6, 1.6))
    canvas.solid(canvas.oval(16, 11, 11, 7) & (canvas.y > 7) | canvas.area(3, 7, 26, 2), _FEATHERS)
    return canvas.surface()


def _cormorant(nod: int, spread: float) -> pygame.Surface:
    canvas = Canvas(48, 40)
    for side in (-1, 1) if spread else ():
        reach = side * 20 * spread
        wing = [(23, 20), (23 + reach * 0.5, 19 - 6 * spread), (23 + reach, 22 - 6 * spread), (23 + reach * 0.8, 27)]
        canvas.solid(canvas.polygon([*wing, (23, 29)]) & ((canvas.y < 24) | (canvas.x % 3 > 0)), _FEATHERS)
    canvas.paint(canvas.area(21, 34, 1, 6) | canvas.area(25, 34, 1, 6) | canvas.area(20, 39, 8, 1), _FEATHERS[0])
    body = canvas.stroke([(17, 37), (22, 28), (25, 20), (24, 14 + nod), (27, 10 + nod)], (2, 9, 5, 2.4, 3.4))
    canvas.solid(body, _FEATHERS)
    canvas.box("e0dcc0", 27, 11 + nod, 2, 2)
    canvas.paint(canvas.line([(29, 10 + nod), (34, 10 + nod * 1.6)]), "e0b048")
    return canvas.surface()
