"""A fight's particles: dust, sweat, and the stars of a knock-out."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import pygame

from bakery.interface.canvas import GOLD, WHITE, Picture, SpriteCanvas
from bakery.painting.geometry import Vector, heading, ribbon, vec
from bakery.painting.palette import ramp
from bakery.painting.pixels import around, shift

_DUST = ramp("6c5070 987c94 bea2ac dcc6c4")
_WATER = ramp("sky")


class Puff(NamedTuple):
    """A ball of dust that rolls along the floor from `start` to `end`, rises, and is gone at `life` (up to 1)."""

    start: float
    end: float
    rise: float
    radius: float
    life: float


_STEP = (Puff(-5, -25, 7, 6, 1), Puff(-3, -17, 3, 5, 0.9), Puff(-1, -10, 1, 3.6, 0.75), Puff(1, -4, 0, 2.4, 0.55))
_FALL = tuple(
    Puff(start * side, end * side, rise + side, radius, life)
    for side in (-1, 1)
    for start, end, rise, radius, life in (
        (26, 44, 14, 6.5, 0.9),
        (34, 57, 8, 9, 1),
        (26, 45, 3, 7.5, 0.92),
        (19, 33, 3 - side * 2, 6, 0.8),
        (11, 22, 1, 5, 0.7),
        (4, 11, 1, 3.6, 0.55),
    )
)


def _dust(size: tuple[int, int], anchor: tuple[int, int], puffs: Sequence[Puff], count: int, ms: int) -> Picture:
    frames = []
    for step in range(count):
        canvas = SpriteCanvas(*size, anchor)
        for puff in puffs:
            age = (step + 0.6) / count / puff.life
            if age >= 1:
                continue
            travel = 1 - (1 - age) ** 2.2
            radius = puff.radius * min(0.4 + age * 2, 1, 1.55 - age)
            side = 1 if puff.end > 0 else -1
            centre = vec(puff.start + (puff.end - puff.start) * travel, radius * 0.55 + puff.rise * age)
            ball = canvas.oval(centre, radius * 0.85)
            for degrees in (20, 100, 175):
                ball |= canvas.oval(centre + heading(degrees - side * age * 70) * radius * 0.55, radius * 0.56)
            # Dust thins from below and behind, leaving a curl.
            ball &= ~canvas.oval(centre - vec(side * 0.55, 0.6) * radius, radius * max(0, age - 0.42) * 2.5)
            ball &= (canvas.y > 0) & (sum(near.astype(int) for near in around(ball)) > 1)
            canvas.paint(ball, _DUST[0 if age < 0.7 else 1])
            canvas.paint(ball & shift(ball, 0, -1), _DUST[1])
            canvas.paint(ball & canvas.oval(centre + vec(0.1, 0.45) * radius, radius * 0.9), _DUST[2 - (age > 0.8)])
            if age < 0.65:
                canvas.paint(ball & canvas.oval(centre + vec(0.2, 0.75) * radius, radius * 0.55), _DUST[3])
        frames.append(canvas.surface())
    return Picture(frames, ms, anchor)


def _sweat() -> list[pygame.Surface]:
    def flight(velocity: Vector, time: float) -> Vector:
        return velocity * (1 - math.pow(0.74, time)) + vec(0, -0.26 * time**2)

    frames = []
    for step in range(7):
        canvas = SpriteCanvas(84, 60)
        for degrees, reach, size in (
            (58, 31, 3.2),
            (36, 42, 4),
            (16, 33, 3),
            (-4, 38, 3.4),
            (78, 22, 2.4),
            (42, 22, 2.2),
        ):
            width = size * min(1, 1.6 - step * 0.19)
            trail = [flight(heading(degrees) * reach, step + time) for time in (0.3 - step * 0.08, 0.8, 1.3)]
            drop = canvas.polygon(ribbon(trail, (0.4, width * 0.5, width))) | canvas.oval(trail[-1], width * 0.55)
            if width > 1.2:
                canvas.paint(shift(drop, 0, 1), _WATER[2])
                canvas.paint(drop, _WATER[4])
                canvas.paint(drop & canvas.oval(trail[-1] + vec(0, 0.5), width * 0.4), WHITE)
        frames.append(canvas.surface())
    return frames


def _dizzy() -> list[pygame.Surface]:
    def orbit(degrees: float) -> Vector:
        across, up = heading(degrees).tolist()
        return vec(across * 15, up * 4.5 + across * 1.5)

    frames = []
    for step in range(8):
        frame = pygame.Surface((44, 24), pygame.SRCALPHA)
        for degrees in sorted((step * 15 + third * 120 for third in range(3)), key=lambda angle: -heading(angle)[1]):
            near = heading(degrees)[1] < 0.3
            canvas, trail = SpriteCanvas(44, 24), SpriteCanvas(44, 24)
            trail.paint(trail.line(*(orbit(degrees - lag) for lag in (0, 20, 40, 62))), GOLD[4 if near else 2])
            centre = orbit(degrees) // 1 + 0.5
            radii = (4.7, 2.2) if near else (3.4, 1.6)
            star = canvas.polygon([centre + heading(90 + point * 36) * radii[point % 2] for point in range(10)])
            canvas.paint(star, GOLD[3 if near else 2])
            canvas.paint(star & canvas.oval(centre + vec(0, 1), radii[1]), GOLD[4 if near else 3])
            canvas.outline(GOLD[0])
            frame.fblits([(trail.surface(), (0, 0)), (canvas.surface(), (0, 0))])
        frames.append(frame)
    return frames


def pictures() -> dict[str, Picture]:
    return {
        "dust": _dust((40, 20), (33, 19), _STEP, 7, 50),
        "dust_fall": _dust((140, 30), (70, 29), _FALL, 8, 65),
        "sweat": Picture(_sweat(), 45),
        "dizzy": Picture(_dizzy(), 60),
    }
