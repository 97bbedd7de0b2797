"""Light, for a blow that travels right: steel on steel, a cut that lands, a shield of chi, and chi let loose."""

import random

import numpy as np
import pygame

from bakery.interface.canvas import WHITE, Picture, SpriteCanvas
from bakery.painting.geometry import heading, vec
from bakery.painting.palette import ramp
from bakery.painting.pixels import Mask, grow

_WARM = ramp("d0343c fb7c1e ffb62e ffe27a fffbee")
_COOL = ramp("2f428f 466fc4 56c4d8 b0f4f0 fffbee")
_GOLDEN = ramp("c2822a f0be44 ffd656 fff3b0 fffbee")


def _gleam(canvas: SpriteCanvas, degrees: float, reach: float, width: float, bow: float = 0) -> Mask:
    """A sliver through the centre that comes to a point at both ends."""
    cos, sin = heading(degrees)
    along, across = (canvas.x * cos + canvas.y * sin) / reach, canvas.y * cos - canvas.x * sin
    mask: Mask = abs(across + bow * along**2) < width * (1 - abs(along)) * (1 + abs(along) * (bow != 0))
    mask &= abs(along) < 1
    return mask


def _sparks(frames: list[SpriteCanvas], count: int, fan: tuple[float, float], reach: float) -> None:
    """They fly out, slow, fall and cool."""
    chance = random.Random(count)
    for _ in range(count):
        velocity = heading(chance.uniform(*fan)) * reach * chance.uniform(0.5, 1)
        for step, canvas in enumerate(frames[: len(frames) - chance.randrange(3)]):
            tail, head = (
                velocity * (1 - 0.6**time) + vec(0, -0.22 * time**2) for time in (step * 1.08 + 0.5, step + 1.5)
            )
            canvas.paint(canvas.line(tail, head), _WARM[max(1, 3 - step // 2)])
            canvas.paint(canvas.oval(head, 1.1 if step < 3 else 0.7), _WARM[4 - step // 3])


def _clash() -> list[pygame.Surface]:
    frames = [SpriteCanvas(76, 76) for _ in range(7)]
    _sparks(frames[1:], 18, (40, 290), 35)
    for canvas, reach, width in zip(frames, (27, 35, 22, 10), (5.5, 4, 2.4, 1.4), strict=False):
        star = _gleam(canvas, 68, reach, width) | _gleam(canvas, -22, reach * 0.72, width)
        star |= _gleam(canvas, 23, reach * 0.4, width * 0.7) | _gleam(canvas, 113, reach * 0.4, width * 0.7)
        canvas.paint(grow(grow(star)) & canvas.oval((0, 0), reach * 0.5), _COOL[1])
        canvas.paint(grow(star), _COOL[2])
        canvas.paint(star, WHITE)
    for canvas, radius in zip(frames[1:], (14, 20), strict=False):
        canvas.paint(canvas.oval((0, 0), radius) & ~canvas.oval((0, 0), radius - 1.2) & ~canvas.painted, _COOL[3])
    return [canvas.surface() for canvas in frames]


def _slash() -> list[pygame.Surface]:
    frames = [SpriteCanvas(96, 96) for _ in range(7)]
    _sparks(frames[1:], 12, (-60, 70), 38)
    for step, (reach, width) in enumerate(((40, 5.5), (50, 7), (52, 4), (52, 2), (50, 1.2))):
        canvas = frames[step]
        wound = _gleam(canvas, -56, reach, width, bow=7)
        if step < 2:
            wound |= _gleam(canvas, 24, 17 + 7 * step, 4 - step)
        if step > 2:
            wound &= np.sin(canvas.y / 3.2) > step * 0.7 - 2.8
        canvas.paint(grow(grow(wound)) if step < 3 else wound, _WARM[1])
        canvas.paint(grow(wound) if step < 4 else wound, _WARM[2])
        canvas.paint(wound, _WARM[4 if step < 4 else 2])
    return [canvas.surface() for canvas in frames]


def _aura() -> list[pygame.Surface]:
    """A bell of light that rings once and breaks up. Its middle is clear, so that the fighter shows."""
    frames = []
    for step, (size, weight) in enumerate(
        ((0.8, 6), (1.03, 8), (1, 6), (1, 5), (1.01, 4), (1.03, 3), (1.05, 2), (1.07, 1.4))
    ):
        canvas = SpriteCanvas(116, 156)
        wide, tall = 48 * size, 68 * size
        shell = canvas.oval((0, 0), wide, tall)
        bearing, radius = np.arctan2(canvas.y / tall, canvas.x / wide), np.hypot(canvas.x / wide, canvas.y / tall)
        whole = np.sin(bearing * 9 + step) > step * 0.5 - 3
        if step < 6:
            lattice = ((canvas.x + canvas.y) % 12 < 1) | ((canvas.x - canvas.y) % 12 < 1)
            haze = shell & whole & (radius > 0.6 + step * 0.05 - 0.12 * np.cos(bearing))
            canvas.pixels[haze] = (*_GOLDEN[2], 70)
            canvas.paint(haze & lattice, _GOLDEN[3 if step < 3 else 1])
        rim = shell & whole & ~canvas.oval((-weight * 0.3, 0), wide - weight * 0.55, tall - weight * 0.4)
        canvas.paint(grow(rim), _GOLDEN[1 if step < 5 else 0])
        canvas.paint(rim, _GOLDEN[4 if step < 4 else 3])
        for mote in range(7):
            place = heading(mote * 51 + 10) * (wide, tall * 0.9) + vec(0, step * 1.5)
            if (mote + step) % 3:
                canvas.twinkle(place, 5 - step // 2, _GOLDEN[3])
        frames.append(canvas.surface())
    return frames


def _chi_burst() -> list[pygame.Surface]:
    """A ring runs out along the floor, and flames of chi climb round the fighter."""
    frames = []
    for step in range(9):
        canvas, chance, age = SpriteCanvas(124, 156), random.Random(5), step / 8
        radius = 24 + 35 * age**0.6
        ring = canvas.oval((0, -60), radius, radius * 0.22) & ~canvas.oval(
            (0, -59), radius - 7 * (1.1 - age), radius * 0.22 - 2.4 * (1.1 - age)
        )
        if step < 7:
            ring &= (canvas.y < -60) | (abs(canvas.x) > 24)
            canvas.paint(grow(ring), _COOL[1])
            canvas.paint(ring, _COOL[4 - step // 3])
        for tongue in range(12):
            side, late = (-1) ** tongue, chance.uniform(0, 0.3)
            x, top, life = side * (20 + tongue * 2.4), chance.uniform(95, 135), (age + 0.14 - late) / 0.86
            if 0 < life < 1:
                head = top * life**0.65
                flame = canvas.shard((x, -62), 90 - side * 3, max(0, head - 62 * (1 - life)), head, 11 * (1 - life))
                canvas.paint(grow(flame), _COOL[1])
                canvas.paint(flame, _COOL[2 + (life < 0.7)])
                canvas.paint(flame & ~grow(~flame), WHITE)
            if step > 2 and (step + tongue) % 3 == 0:
                canvas.twinkle((x * 1.15, top * age * 0.9 - 52), 4 - step // 3, _COOL[3])
        frames.append(canvas.surface())
    return frames


def pictures() -> dict[str, Picture]:
    return {
        "clash": Picture(_clash(), 40),
        "slash": Picture(_slash(), 40),
        "aura": Picture(_aura(), 60),
        "chi_burst": Picture(_chi_burst(), 55),
    }
