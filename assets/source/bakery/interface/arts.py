"""Each art's effect, for a blow travelling right, and the auras in which a monk gathers one.

A painter draws one moment of its effect, at an `age` from 0 to 1.
"""

import math
import random
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from bakery.interface.canvas import CRIMSON, GOLD, INK, LINEN, WHITE, Picture, SpriteCanvas, bounds
from bakery.painting.geometry import Point, heading, ribbon, vec
from bakery.painting.palette import Colour, ramp
from bakery.painting.pixels import Mask, grow, shift
from dojo_fights.fights.unarmed.choreography.arts import ART_SHOWS

Painter = Callable[[SpriteCanvas, float], None]

_FRAMES, _MS = 12, 50
_FADES_FROM = 0.62
_NIGHT = ramp("1a0e3a 3a2a80 6a4ac8 b498f4 f4ecff")


def _out(age: float, by: float = 1) -> float:
    """From 0 to 1, fast at first, and there by the age `by`."""
    return 1 - (1 - min(1, max(0, age) / by)) ** 3


def _light(canvas: SpriteCanvas, shape: Mask, tones: Sequence[Colour]) -> None:
    """A shape that glows: dark at its edge, and white where it is thick."""
    canvas.paint(grow(shape), tones[1])
    for colour, depth in ((tones[3], 1), (tones[4], 2), (WHITE, 0)):
        canvas.paint(shape, colour)
        for _ in range(depth):
            shape = ~grow(~shape)


def _solid(canvas: SpriteCanvas, shape: Mask, tones: Sequence[Colour]) -> None:
    """A thing lit from above, with a line round it."""
    canvas.paint(grow(shape), tones[0])
    canvas.paint(shape, tones[2])
    canvas.paint(shape & shift(shape, -1, -3), tones[3])
    canvas.paint(shape & ~shift(shape, 1, 2), tones[4])


def _stroke(canvas: SpriteCanvas, points: Sequence[Point], *widths: float) -> Mask:
    """A smooth stroke, whose widths are spread evenly along it."""
    along = np.interp(np.linspace(0, 1, len(points)), np.linspace(0, 1, len(widths)), widths)
    return canvas.polygon(ribbon(points, along.tolist()))


def _arc(canvas: SpriteCanvas, centre: Point, radii: Point, start: float, end: float, width: float) -> Mask:
    points = [np.asarray(centre) + heading(degrees) * radii for degrees in np.linspace(start, end, 14).tolist()]
    return _stroke(canvas, points, 0.3, width * 0.6, width, width * 0.8, 0.3)


def _ring(canvas: SpriteCanvas, centre: Point, across: float, up: float, weight: float) -> Mask:
    return canvas.oval(centre, across, up) & ~canvas.oval(centre, across - weight * 1.4, max(0.1, up - weight * 0.8))


def _open_way(canvas: SpriteCanvas, age: float) -> None:
    """A lance of light, through one gate after another."""
    _light(canvas, canvas.shard((0, 0), 0, -50 + 130 * age**2, 50 + 85 * _out(age, 0.4), 16 * (1.1 - age)), GOLD)
    for gate in range(4):
        if size := _out(age + 0.1 - gate * 0.1, 0.7):
            radius = (30 + 12 * gate) * size
            _light(canvas, _ring(canvas, (gate * 28 + 14 * age, 0), radius * 0.34, radius, 4.5 - 3 * age), GOLD)


def _rising_crane(canvas: SpriteCanvas, age: float) -> None:
    heart, lift = vec(0, 96 + 62 * _out(age)), 44 * math.cos(age * 7.5) - 4
    for way in (-1, 1):
        flip = vec(way, 1)
        wrist = heart + heading(lift * 0.6 + 22) * 46 * flip
        for feather in range(12):
            root = heart + (wrist - heart) * min(1, 0.15 + feather / 8)
            line = heading(lift - 100 + feather * 10) * flip * (26 + feather * 3.6)
            quill = _stroke(canvas, [root, root + line * 0.4, root + line * 0.8, root + line], 7, 11, 9, 1)
            _solid(canvas, quill, LINEN)
            canvas.paint(quill & ~canvas.oval(root, float(np.hypot(*line)) * 0.76), ramp("ink")[3])
        _solid(canvas, _stroke(canvas, [heart, (heart + wrist) / 2 + vec(0, 3), wrist], 15, 13, 7), LINEN)
        canvas.paint(canvas.line(heart + vec(way * 3, -18), heart + vec(way * 5 - 5, -62)), GOLD[3])
    neck = [heart + point for point in ((0, -28), (0, -8), (1, 10), (-3, 24), (1, 37), (8, 42))]
    _solid(canvas, _stroke(canvas, neck, 3, 21, 12, 6, 6, 8), LINEN)
    _solid(canvas, canvas.shard(neck[-1], 32, 2, 21, 3), GOLD)
    canvas.paint(canvas.oval(neck[-1] + vec(-2, 3), 3.2, 2.2), CRIMSON[3])
    canvas.paint(canvas.oval(neck[-1] + vec(1, 0), 1), INK)


def _still_water(canvas: SpriteCanvas, age: float) -> None:
    """Rings spread over the floor, and a crown of water stands up from them."""
    water = ramp("sky")
    for ring in range(4):
        if size := _out(age + 0.12 - ring * 0.17):
            _light(canvas, _ring(canvas, (0, 0), 140 * size, 15 * size, 3 - age), water)
    height = math.sin(min(1, age + 0.12) * 2.5)
    for jet in (-4, 4, -3, 3, -2, 2, -1, 1, 0):
        tip = vec(jet * (20 + 11 * age), (168 - 5.5 * jet**2 - 14 * (jet % 2)) * height)
        path = [vec(jet * 9, 0), tip * (0.55, 0.4), tip * (0.72, 0.78), tip]
        _solid(canvas, _stroke(canvas, path, 20, 13, 7, 3) | canvas.oval(tip, 4.5), water)
        _light(canvas, canvas.oval(tip * (1.06, 1) + vec(0, 9 + 16 * age), 3.2), water)


def _hundred_hands(canvas: SpriteCanvas, age: float) -> None:
    tones, chance = ramp("saffron"), random.Random(3)
    for hand in range(22):
        y, reach = (hand * 37 % 100 - 50) * 1.05, chance.uniform(-6, 34)
        life = (age - hand / 22 * 0.95 + 0.22) / 0.36
        if 0 <= life < 1:
            at = vec(reach - 56 * (1 - _out(life, 0.5)), y)
            _light(canvas, _stroke(canvas, [at - (62, y * 0.3), at - (30, y * 0.1), at], 0.5, 5, 9), tones)
            _solid(canvas, canvas.oval(at, 8, 7.5) | canvas.oval(at + vec(3, 1), 6, 7), tones)
            for finger in (-2, 1, 4):
                canvas.paint(canvas.line(at + vec(3, finger), at + vec(8, finger)), tones[1])
            canvas.paint(canvas.line(at + vec(-3, -2), at + vec(2, -3), at + vec(3, -6)), tones[1])
            if life > 0.4:
                canvas.twinkle(at + vec(14, 0), round(13 * (1.2 - life)))


def _untouchable(canvas: SpriteCanvas, age: float) -> None:
    """A dragon of mist coils through the place where he was."""
    tones = ramp("indigo")

    def coil(along: float) -> Point:
        return vec(-150 + 270 * along, 74 + 62 * along + 42 * math.sin(along * 11))

    nose = 0.45 + 0.55 * _out(age, 0.9)
    spine = [np.asarray(coil(along)) for along in np.linspace(max(0, nose - 0.85), nose, 30).tolist()]
    for joint in spine[3:-1:2]:
        _light(canvas, canvas.shard(joint, 118, 2, 19, 6), tones)
    _solid(canvas, _stroke(canvas, spine, 1, 11, 16, 17, 14), tones)
    for joint in spine[4:-1]:
        canvas.paint(canvas.line(joint + vec(-2, 2), joint, joint + vec(-2, -2)), tones[4])
    head = spine[-1]
    for degrees in (128, 152):
        _light(canvas, canvas.shard(head + vec(2, 5), degrees, 0, 30, 4), LINEN)
    jaws = ((-9, 8), (6, 11), (12, 6), (27, 7), (29, 1), (9, -2), (23, -11), (19, -14), (-7, -9))
    _solid(canvas, canvas.polygon([head + corner for corner in jaws]), tones)
    canvas.paint(canvas.oval(head + vec(7, 5), 2.6, 1.5), GOLD[4])


def _sheathed_blade(canvas: SpriteCanvas, age: float) -> None:
    """One line through everything, which then falls open."""
    steel, part = ramp("1a1428 484e6c 8496c8 c0cce8 f0f4ff"), 13 * _out(age - 0.25)
    for way in (-1, 1):
        centre = heading(118) * part * way + heading(28) * part * way * 1.5
        ends = [centre + heading(28) * along for along in (-135, -50, 30, 30 + 105 * _out(age + 0.1, 0.25))]
        _light(canvas, _stroke(canvas, ends, 0.3, 8 * (1.1 - age), 9 * (1.1 - age), 0.3), steel)
    canvas.twinkle(heading(28) * (-70 + 170 * _out(age)), round(30 * (1.05 - age)), steel[3])


def _sudden_wind(canvas: SpriteCanvas, age: float) -> None:
    """A whirlwind full of plum blossom."""
    rose, chance, grown = ramp("rose"), random.Random(5), _out(age + 0.12, 0.5)
    for layer in range(10):
        centre = vec(24 * age + 9 * math.sin(layer * 0.8 + age * 8), 8 + layer * 18 * grown)
        radius, start = (30 + layer * 7.5) * grown, layer * 140 + age * 900
        _light(
            canvas, _arc(canvas, centre, (radius, radius * 0.22), start, start + 230, 6), LINEN if layer % 2 else rose
        )
    for _ in range(34):
        height, turn = chance.uniform(10, 180), chance.uniform(0, 360) + age * 420
        at = vec(24 * age + heading(turn)[0] * (44 + height * 0.4 + 20 * age), (height + 20 * age) * grown)
        _solid(canvas, canvas.shard(at, turn * 2, -4, 4, 5), rose)


def _hornet(canvas: SpriteCanvas, age: float) -> None:
    """The insect itself dives in behind its sting, and a honeycomb cracks round the point."""
    yellow = ramp("381a1c 80461e e8a818 ffd82e fff8b0")
    for cell in range(6):
        centre, size = heading(cell * 60) * (22 + 30 * _out(age)) + vec(10, 0), 13 * (1.1 - age)
        _light(canvas, canvas.line(*(centre + heading(30 + 60 * corner) * size for corner in range(7))), yellow)
    _light(canvas, canvas.shard((0, 0), 0, 60 * age, 50 + 70 * _out(age, 0.4), 7 * (1.1 - age)), ramp("moss"))
    tail = heading(122) * (30 + 46 * abs(age - 0.2) ** 1.5)
    chest = tail + vec(-6, 30)
    for degrees in (150, 178) if round(age * _FRAMES) % 2 else (118, 146):
        _light(canvas, canvas.shard(chest, degrees, 4, 44, 13), ramp("sky"))
    _light(canvas, canvas.shard(tail, -58, 6, 32, 4), LINEN)
    belly = _stroke(canvas, [chest, tail + vec(-8, 14), tail + vec(-2, 3), tail + vec(7, -11)], 4, 18, 18, 3)
    _solid(canvas, belly, yellow)
    canvas.paint(belly & ((canvas.y - tail[1] - (canvas.x - tail[0]) * 0.5) % 9 < 4), INK)
    _solid(canvas, canvas.oval(chest, 9, 8), ramp("wood"))
    _solid(canvas, canvas.oval(chest + vec(13, 4), 6.5), yellow)
    canvas.paint(canvas.oval(chest + vec(15, 4), 2.6, 3.6), CRIMSON[2])
    canvas.paint(canvas.line(chest + vec(14, 10), chest + vec(20, 19), chest + vec(28, 18)), yellow[3])


def _night_scythe(canvas: SpriteCanvas, age: float) -> None:
    """A crescent moon comes down and reaps along the floor."""
    swept, chance = _out(age + 0.1, 0.55), random.Random(9)
    for radii, width in (((138, 84), 5), ((104, 54), 4), ((124, 70), 26)):
        _light(
            canvas, _arc(canvas, (-8, 84), radii, 120 + 130 * age**2, 250 + 150 * swept, width * (1.1 - age)), _NIGHT
        )
    for _ in range(16):
        along, rise = chance.random(), chance.uniform(0, 50)
        if along < swept:
            at = vec(-8, 84 + rise * (0.4 + age)) + heading(170 + 220 * along) * (118, 64)
            canvas.twinkle(at, 2 + round(4 * abs(math.sin(rise + age * 9))), _NIGHT[3])


def _temple_bell(canvas: SpriteCanvas, age: float) -> None:
    crown, swing = vec(0, 206), 13 * math.sin(age * 11) * (1 - age * 0.6)

    def placed(x: float, y: float) -> Point:
        return crown + heading(swing) * x + heading(swing + 90) * y

    for wave in range(3):
        if size := _out(age + 0.1 - wave * 0.2):
            for middle in (0, 180):
                radius = 52 + 88 * size
                arc = _arc(canvas, (0, 140), (radius, radius), middle - 36, middle + 36, 8 * (1.2 - size))
                _light(canvas, arc, GOLD)
    _solid(canvas, _ring(canvas, placed(0, -5), 9, 9, 3.5), GOLD)
    side = ((12, -11), (26, -18), (33, -34), (35, -66), (40, -84), (48, -95), (47, -100))
    bell = canvas.polygon([placed(x, y) for x, y in (*side, *((-x, y) for x, y in reversed(side)))])
    across = (canvas.x - crown[0]) * heading(swing)[0] + (canvas.y - crown[1]) * heading(swing)[1]
    canvas.paint(grow(bell), GOLD[0])
    tones = [GOLD[2], GOLD[3], GOLD[4], GOLD[3], GOLD[2], GOLD[1]]
    canvas.paint_tones(bell, tones, np.digitize(across, (-29, -21, -14, 10, 27)))
    for y in (-28, -60, -64, -87, -91):
        canvas.paint(bell & canvas.line(placed(-50, y), placed(0, y - 3), placed(50, y)), GOLD[1])
    for x in range(-24, 25, 12):
        for y in (-39, -51):
            _solid(canvas, canvas.oval(placed(x, y), 2.4), GOLD)


def _thunder_fist(canvas: SpriteCanvas, age: float) -> None:
    tones, chance = ramp("20235c 2f428f 56c4d8 b0f4f0 f0ffff"), random.Random(round(age * _FRAMES) // 2)

    def bolt(end: Point, weight: float, kinks: int) -> None:
        corners = [np.asarray(end) * step / kinks for step in range(kinks + 1)]
        corners[1:] = [corner + vec(chance.uniform(-13, 13), chance.uniform(-7, 7)) for corner in corners[1:]]
        shape = canvas.line(*corners)
        for _ in range(round(weight)):
            shape = grow(shape)
        _light(canvas, shape, tones)

    for fork in range(6):
        bolt(heading(fork * 47 - 140 + chance.uniform(-14, 14)) * (46 + 44 * _out(age)), 1.2 - age, 4)
    bolt((24, 190), 4.4 * (1 - age), 8)
    _light(canvas, _ring(canvas, (0, 0), 16 + 50 * _out(age), 16 + 50 * _out(age), 4 * (1 - age)), tones)


def _black_bear(canvas: SpriteCanvas, age: float) -> None:
    """Four claws tear down through the air, and the rents stay open."""
    for claw in range(4):
        torn = _out(age + 0.16 - claw * 0.04, 0.3)
        rent = _arc(canvas, (-84 + claw * 21, -44 + claw * 7), (96, 122), 82, 82 - 92 * torn, 13 - 8 * age)
        _light(canvas, grow(grow(rent)), ramp("260a1e 5c1230 961c36 d0343c f5705a"))
        canvas.paint(rent, INK)
        for drop in range(3):
            start = 16 + 54 * _out(age)
            spray = canvas.shard((claw * 16 - 4, -20), -50 + drop * 27 + claw * 5, start, start + 14 * (1 - age), 3)
            _light(canvas, spray, CRIMSON)


def _laughing_mountain(canvas: SpriteCanvas, age: float) -> None:
    """Peaks burst out of the floor, and shake with laughter."""
    rock = ramp("slate")
    for x, height, half in ((-104, 92, 38), (106, 108, 40), (-58, 146, 46), (62, 160, 48), (2, 200, 60)):
        top = height * _out(age + 0.14 - abs(x) / 700, 0.35) * (1 + 0.035 * math.sin(age * 26 + x))
        outline = ((-1, 0), (-0.72, 0.36), (-0.56, 0.42), (-0.3, 0.84), (0, 1), (0.24, 0.9), (0.46, 0.56), (0.66, 0.48))
        peak = canvas.polygon([(x + across * half, up * top) for across, up in (*outline, (1, 0))])
        shaded = canvas.x - x > 5 * np.sin(canvas.y / 7) + (top - canvas.y) * 0.08
        snow = canvas.y > top * 0.76 + 5 * np.sin(canvas.x / 3)
        canvas.paint(grow(peak), rock[0])
        canvas.paint_tones(peak, [rock[2], rock[1], WHITE, LINEN[2]], shaded + 2 * snow)
        ledges = np.sin(canvas.y / 4 + 2 * np.sin((canvas.x + x) / 9)) > 0.86
        canvas.paint_tones(peak & ~snow & ledges, [rock[3], rock[2]], shaded)
        canvas.paint(peak & ~snow & ~shift(peak, 2, 1), ramp("jade")[3])
        for way in (-1, 1):
            at = (x + way * (10 + 28 * age), 20 + height * 0.9 * math.sin(age * 2.6))
            _solid(canvas, canvas.shard(at, age * 400 + x, -5, 5, 8), rock)


def _parry(canvas: SpriteCanvas, age: float) -> None:
    tones, size = ramp("sky"), _out(age + 0.08, 0.7)
    _light(canvas, _ring(canvas, (0, 0), 46 * size, 46 * size, 4 * (1.1 - age)), tones)
    for ray in range(8):
        reach = (38 if ray % 2 else 66) * size
        _light(canvas, canvas.shard((0, 0), 20 + ray * 45, reach * (0.15 + 0.8 * age), reach, 6 * (1.1 - age)), tones)


def _aura(colour: str, canvas: SpriteCanvas, age: float) -> None:
    """Flames higher than his head. It loops."""
    tones = ramp(colour)
    for tone, size in ((1, 1.0), (2, 0.9), (3, 0.76), (4, 0.6)):
        canvas.paint(canvas.oval((0, 30), 44 * size, 104 * size) & (canvas.y > 0), tones[tone])
        for tongue in range(-4, 5):
            beat = math.tau * (age * 2 + tongue * 0.37)
            top = (168 - 5 * tongue**2 + 13 * math.sin(beat)) * size
            path = [
                (tongue * spread * size + 6 * up * math.sin(beat - up * 5), top * up)
                for spread, up in ((8, 0), (13, 0.3), (14, 0.6), (12, 0.82), (11, 1))
            ]
            canvas.paint(_stroke(canvas, path, 14, 22, 17, 9, 0.5) & (canvas.y > 0), tones[tone])
    for spark in range(12):
        rise = (age + spark * 0.41) % 1
        _light(canvas, canvas.shard((spark * 53 % 150 - 75, 20 + 165 * rise), 90, 0, 16 * (1 - rise), 2), tones)


def _film(painter: Painter, fades: bool = True, ms: int = _MS) -> Picture:
    """An effect ends by breaking up into ever thinner slanting bands."""
    origin, frames = (200, 260), []
    for step in range(_FRAMES):
        canvas, age = SpriteCanvas(400, 380, origin), step / _FRAMES
        painter(canvas, age)
        if fades and age > _FADES_FROM:
            canvas.erase((canvas.y + canvas.x // 3) % 6 < 6.4 * (age - _FADES_FROM) / (1 - _FADES_FROM))
        frames.append(canvas.surface())
    box = bounds(frames).union((*origin, 1, 1)).inflate(2, 2)
    return Picture([frame.subsurface(box) for frame in frames], ms, (origin[0] - box.x, origin[1] - box.y))


_PAINTERS: dict[str, Painter] = {
    "plain": _open_way,
    "rising-crane": _rising_crane,
    "still-water": _still_water,
    "hundred-hands": _hundred_hands,
    "untouchable": _untouchable,
    "sheathed-blade": _sheathed_blade,
    "sudden-wind": _sudden_wind,
    "hornet": _hornet,
    "night-scythe": _night_scythe,
    "temple-bell": _temple_bell,
    "thunder-fist": _thunder_fist,
    "black-bear": _black_bear,
    "laughing-mountain": _laughing_mountain,
}


def pictures() -> dict[str, Picture]:
    auras = {show.aura: show.colour for show in ART_SHOWS.values()}
    return {
        "spark_parry": _film(_parry, ms=30),
        **{show.effect: _film(_PAINTERS[show.id]) for show in ART_SHOWS.values()},
        **{name: _film(partial(_aura, colour), fades=False) for name, colour in auras.items()},
    }
