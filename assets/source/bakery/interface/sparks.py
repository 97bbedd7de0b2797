"""Light: the sparks of a blow travelling right, and a firework. A spark flashes, peaks, hollows out and scatters."""

import random
from collections.abc import Sequence

import numpy as np
import pygame

from bakery.interface.canvas import WHITE, Picture, SpriteCanvas
from bakery.painting.geometry import heading, vec
from bakery.painting.palette import Colour, ramp
from bakery.painting.pixels import Mask, grow, shift

Rays = Sequence[tuple[float, float]]  # Degrees and length, anticlockwise.

_WARM = ramp("d0343c fb7c1e ffb62e ffe27a fffbee")
_COOL = ramp("2f428f 466fc4 56c4d8 b0f4f0 fffbee")
_HIT_RAYS = ((4, 25), (38, 16), (72, 23), (118, 14), (168, 11), (218, 13), (268, 21), (318, 19))
_KO_RAYS = ((5, 35), (30, 24), (54, 42), (86, 35), (120, 27), (170, 16), (228, 25), (272, 36), (300, 23), (328, 38))


def _star(canvas: SpriteCanvas, rays: Rays, scale: float, core: float) -> Mask:
    points = []
    for (degrees, reach), (following, _) in zip(rays, [*rays[1:], rays[0]], strict=True):
        points += [heading(degrees) * reach * scale, heading(degrees + (following - degrees) % 360 / 2) * core]
    return canvas.polygon(points)


def _burst(canvas: SpriteCanvas, rays: Rays, scale: float, core: float, colours: Sequence[Colour]) -> None:
    """A star that is white at its heart and cools towards its points."""
    star = _star(canvas, rays, scale, core)
    canvas.paint(grow(star), colours[0])
    canvas.paint(star, colours[2])
    canvas.paint(_star(canvas, rays, scale * 0.86, core * 0.86), colours[3])
    canvas.paint(_star(canvas, rays, scale * 0.7, core * 0.72), colours[4])


def _glow(canvas: SpriteCanvas, mask: Mask, colours: Sequence[Colour], heat: int) -> None:
    canvas.paint(shift(mask, 0, 1), colours[max(0, heat - 2)])
    canvas.paint(mask, colours[heat])


def _ring(canvas: SpriteCanvas, radius: float, weight: float, drift: float) -> Mask:
    """A shock ring seen at an angle, thickest on its leading side."""
    outer = canvas.oval((drift, 0), radius * 0.78, radius)
    return outer & ~canvas.oval((drift - weight * 0.45, 0), radius * 0.78 - weight * 0.75, radius - weight * 0.6)


def _impact(size: int, rays: Rays, core: float, count: int, ringed: bool) -> list[pygame.Surface]:
    frames = [SpriteCanvas(size, size) for _ in range(count)]
    limit = size / 2 - 6
    flash, peak, hollow, *embers = frames

    # Hit-stop holds the first frame, so it is already a whole picture: a white-hot star cut by a long gleam.
    _burst(flash, rays, 0.8, core * 0.9, _WARM)
    gleam = _star(flash, ((68, 1), (158, 0.3), (248, 0.9), (338, 0.55)), limit, core * 0.45)
    flash.paint(grow(gleam) & ~flash.painted, _WARM[2])
    flash.paint(gleam, WHITE)
    if ringed:
        for step, canvas in enumerate(frames[1:6]):
            ring = _ring(canvas, limit * (0.55, 0.72, 0.85, 0.94, 0.99)[step], 6 - step * 1.2, step * 1.5)
            gaps = np.sin(np.arctan2(canvas.y, canvas.x) * 7) > 1.7 - step * 0.45
            _glow(canvas, ring & ~gaps, _WARM, min(4, 6 - step))
    _burst(peak, rays, 1.08, core * 1.15, _WARM)
    torn = SpriteCanvas(size, size)
    _burst(torn, rays, 1.14, core * 1.4, _WARM)
    torn.erase(_star(torn, [(degrees + 18, 1) for degrees, _ in rays], core * 1.9, core * 0.95))
    hollow.pixels[torn.painted] = torn.pixels[torn.painted]

    for step, canvas in enumerate(embers):
        age = (step + 1) / len(embers)
        for degrees, reach in rays:
            end = min(limit, reach * (1.12 + 0.2 * age))
            shard = canvas.shard(
                (0, -3 * age**2), degrees, end - reach * 0.62 * (1.08 - age), end, core * (1 - age) * 0.7
            )
            _glow(canvas, shard, _WARM, 4 - round(age * 2.6))
    chance = random.Random(size)
    for _ in range(size // 7):
        degrees, speed = chance.uniform(-80, 95), chance.uniform(0.6, 1)
        for step, canvas in enumerate(frames[1 : count - chance.randrange(2)]):
            age = step / (count - 2)
            end = limit * speed * (0.62 + 0.38 * age**0.6)
            canvas.paint(
                canvas.shard((0, -4 * age**2), degrees, end - 6 * (1.05 - age), end, 1), _WARM[3 - (age > 0.7)]
            )
    return [canvas.surface() for canvas in frames]


def _block() -> list[pygame.Surface]:
    """The blow is turned away: a curved shield faces it, and sparks glance back."""
    frames = []
    for step, (radius, weight) in enumerate(((8, 4), (13, 5), (15, 3.5), (16, 2), (0, 0), (0, 0))):
        canvas = SpriteCanvas(40, 40)
        middle = radius * 0.6 - 3 + step
        shield = canvas.oval((middle, 0), radius * 0.6, radius) & ~canvas.oval(
            (middle + weight, 0), radius * 0.6, radius
        )
        canvas.paint(grow(shield), _COOL[2 if step < 2 else 1])
        canvas.paint(shield, _COOL[4 if step < 3 else 3])
        if step < 2:
            rays = ((0, 7), (50, 6), (100, 13), (140, 8), (180, 12), (220, 8), (260, 13), (310, 6))
            _burst(canvas, rays, 1 + step * 0.2, 5 - step, _COOL[1:2] + _COOL[1:])
        for degrees, speed in ((104, 1), (136, 0.85), (172, 0.7), (214, 0.9), (250, 0.95)) if step > 1 else ():
            end = speed * (11.5 + step * 1.2)
            _glow(canvas, canvas.shard((0, 0), degrees, end - 11 + step * 2, end, 5 - step), _COOL, min(4, 7 - step))
        frames.append(canvas.surface())
    return frames


def _firework() -> list[pygame.Surface]:
    frames = []
    for step in range(10):
        canvas, chance = SpriteCanvas(68, 68, (34, 32)), random.Random(8)
        for count, reach, colours in ((18, 28, _WARM), (11, 17, ramp("842c5c c8507c f088a4 ffcad0 fffbee"))):
            for spoke in range(count):
                direction = heading(spoke * 360 / count + reach) * reach * chance.uniform(0.9, 1.04)
                times = np.linspace(max(0.2, step * 1.2 - 2.6), step + 0.8, 4).clip(max=step + 0.8)
                trail = [direction * (1 - 0.62**time) + vec(0, -0.045 * time**2) for time in times.tolist()]
                blink = chance.randrange(3)
                heat = min(4, 5 - step // 2)
                if step < 7:
                    canvas.paint(canvas.line(*trail), colours[max(0, heat - 3)])
                    canvas.paint(canvas.line(*trail[1:]), colours[heat - 2 + (step < 4)])
                    canvas.paint(canvas.oval(trail[-1], 1.25), colours[heat])
                if step >= 5 and (step + blink) % 3 == 0:
                    canvas.twinkle(trail[-1], 2 if step < 8 else 1 if step < 9 else 0, colours[3])
                elif step in (7, 8):
                    canvas.paint(canvas.line(*trail[2:]), colours[8 - step])
        if step < 3:
            canvas.twinkle((0, 0), (13, 9, 4)[step])
        frames.append(canvas.surface())
    return frames


def pictures() -> dict[str, Picture]:
    return {
        "spark_block": Picture(_block(), 35),
        "spark_hit": Picture(_impact(70, _HIT_RAYS, 7, 6, ringed=False), 40),
        "spark_ko": Picture(_impact(106, _KO_RAYS, 11, 8, ringed=True), 50),
        "firework": Picture(_firework(), 70),
    }
