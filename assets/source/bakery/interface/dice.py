"""Ivory dice with the one and the four in red, as Chinese dice have them: at rest, tumbling and tiny."""

import numpy as np
import pygame
from numpy.typing import NDArray

from bakery.interface.canvas import CRIMSON, INK, LINEN, Field, Picture, SpriteCanvas
from bakery.painting.geometry import heading
from bakery.painting.palette import Colour, ramp, rgb
from bakery.painting.pixels import Mask, shift

_SPOTS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}
_PIPS = {value: [(spot % 3 - 1, 1 - spot // 3) for spot in spots] for value, spots in _SPOTS.items()}
_IVORY = ramp("706a96 aaa4c0 d2c6cc f2e6d6 fffbee")
_FACING_AXIS = (3, 5, 1)  # The faces on +x, +y and +z. Each is opposite the one that makes seven with it.
_ROUNDING = 0.3
_LIGHT = np.array([-0.36, 0.6, 0.71])


def _pip_ramp(value: int) -> list[Colour]:
    return CRIMSON if value in (1, 4) else ramp("ink")


def turn(x: float = 0, y: float = 0, z: float = 0) -> NDArray[np.float64]:
    """A rotation about y, then x, then z, in degrees."""
    (cx, sx), (cy, sy), (cz, sz) = heading(x), heading(y), heading(z)
    about_x = np.array([[1, 0, 0], [0, cx, -sx], [0, sx, cx]])
    about_y = np.array([[cy, 0, sy], [0, 1, 0], [-sy, 0, cy]])
    about_z = np.array([[cz, -sz, 0], [sz, cz, 0], [0, 0, 1]])
    rotation: NDArray[np.float64] = about_z @ about_x @ about_y
    return rotation


def cube(size: int, half_side: float, rotation: NDArray[np.float64]) -> SpriteCanvas:
    """A die seen from any side, found by marching a ray from each pixel to a rounded cube."""
    canvas = SpriteCanvas(size, size)
    points = np.dstack([canvas.x / half_side, canvas.y / half_side, np.full(canvas.x.shape, 2.0)]) @ rotation
    for _ in range(40):
        outward = np.sign(points) * np.maximum(abs(points) - 1 + _ROUNDING, 0)
        gap = np.linalg.norm(outward, axis=2) - _ROUNDING
        points -= np.minimum(gap, 1)[..., None] * rotation[2]
    body = gap < 0.02
    light: Field = outward @ rotation.T @ _LIGHT / _ROUNDING
    canvas.paint_tones(body, _IVORY, np.digitize(light, (-0.05, 0.3, 0.55, 0.88)))
    for axis, facing in enumerate(_FACING_AXIS):
        u, v = points[..., (axis + 1) % 3], points[..., (axis + 2) % 3]
        for side, value in ((1, facing), (-1, 7 - facing)):
            radius = 0.42 if value == 1 else 0.2
            pips = np.any([np.hypot(u - a * 0.49, v - b * 0.49) < radius for a, b in _PIPS[value]], 0)
            if rotation[2, axis] * side > 0.2:  # Pips seen edge-on would only notch the outline.
                _sink(canvas, pips & body & (points[..., axis] * side > 0.95), value)
    canvas.outline()
    return canvas


def _sink(canvas: SpriteCanvas, pips: Mask, value: int) -> None:
    """Pips are hollows, so their upper left is in shadow."""
    tones = _pip_ramp(value)
    canvas.paint(pips, tones[2])
    canvas.paint(pips & shift(pips, 0, 2) & shift(pips, 2, 0) & shift(pips, 1, 1), tones[3])


def _slab(canvas: SpriteCanvas, left: float, right: float, bottom: float, top: float, radius: float = 5) -> Mask:
    across = np.maximum(0, np.maximum(left + radius - canvas.x, canvas.x - right + radius))
    up = np.maximum(0, np.maximum(bottom + radius - canvas.y, canvas.y - top + radius))
    return np.hypot(across, up) <= radius


def _resting(value: int, half: int = 16) -> pygame.Surface:
    scale, side = half / 16, half // 4
    canvas = SpriteCanvas(2 * half + 2, 2 * half + 2 + side, (half + 1, half + 1))
    canvas.paint(_slab(canvas, -half, half, -half - side, half, 5 * scale), LINEN[1])
    canvas.paint(_slab(canvas, -half, half, -half - side // 2, half, 5 * scale), LINEN[2])
    canvas.paint(_slab(canvas, -half, half, 1 - half, half, 5 * scale), _IVORY[2])
    canvas.paint(_slab(canvas, -half, half - 1, 2 - half, half, 5 * scale), _IVORY[4])
    canvas.paint(_slab(canvas, 2 - half, half - 1, 2 - half, half - 2, 4 * scale), _IVORY[3])
    radius = scale * (6 if value == 1 else 3.1)
    pips = np.any([canvas.oval((a * half / 2, b * half / 2), radius) for a, b in _PIPS[value]], 0)
    canvas.paint(shift(pips, 0, 1), rgb("ffffff"))
    _sink(canvas, pips, value)
    canvas.paint(pips & ~(shift(pips, 0, 1) & shift(pips, 1, 0)), _pip_ramp(value)[1])
    canvas.outline()
    return canvas.surface()


def _socket() -> pygame.Surface:
    canvas = SpriteCanvas(34, 38, (17, 17))
    hollow = _slab(canvas, -16, 16, -19, 16)
    canvas.paint(_slab(canvas, -17, 17, -21, 17, 6), rgb("2b2440"))
    canvas.paint(shift(hollow, 0, 2), rgb("443c5e"))
    canvas.paint(hollow, rgb("0e0816"))
    canvas.paint(hollow & shift(hollow, 2, 3), rgb("171024"))
    from_middle = abs(canvas.x) + abs(canvas.y + 2)  # A lozenge, as pips would look like a roll.
    canvas.paint((from_middle == 7) | (from_middle < 4), rgb("2b2440"))
    return canvas.surface()


def _small(value: int) -> pygame.Surface:
    picture = pygame.Surface((9, 9), pygame.SRCALPHA)
    pygame.draw.rect(picture, LINEN[2], (0, 0, 9, 9), border_radius=2)
    picture.fill(_IVORY[4], (1, 0, 7, 8))
    picture.fill(_IVORY[4], (0, 1, 9, 6))
    colour = CRIMSON[3] if value in (1, 4) else INK
    for a, b in _PIPS[value]:
        picture.fill(colour, (3, 3, 3, 3) if value == 1 else (4 + a * 2, 4 - b * 2, 1, 1))
    return picture


def pictures() -> dict[str, Picture]:
    # A whole turn about each of two axes closes the loop.
    tumble = [turn(z=-18) @ turn(x=24 + step * 22.5, y=32 + step * 22.5) for step in range(16)]
    return {
        "die": Picture([_resting(value) for value in _PIPS]),
        "die_tumble": Picture([cube(44, 13.4, rotation).surface() for rotation in tumble], 30),
        "die_large": Picture([_resting(value, 22) for value in _PIPS]),
        "die_large_tumble": Picture([cube(60, 18.4, rotation).surface() for rotation in tumble], 30),
        "die_empty": Picture([_socket()]),
        "die_small": Picture([_small(value) for value in _PIPS]),
    }
