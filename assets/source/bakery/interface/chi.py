"""Chi as burning pearls, the burst of one being won, and the emblems of the art and guard cards."""

import math

import numpy as np
import pygame

from bakery.interface.canvas import GOLD, INK, LINEN, WHITE, Picture, SpriteCanvas
from bakery.painting.palette import ramp, rgb
from bakery.painting.pixels import grow

_CHI = ramp("2a1050 5a2ca0 9a5ce8 d0a0ff fff0ff")
_FRAMES = 8


def _flame(canvas: SpriteCanvas, radius: float, phase: float) -> None:
    """A pearl at the origin, with tongues of fire above it."""
    rise = np.maximum(canvas.y, 0) / radius
    sway = np.sin(rise * 3.2 - phase * math.tau) * rise * radius * 0.16
    tongues = 1.55 + 0.3 * np.cos((canvas.x - sway) / radius * 7 + math.sin(phase * math.tau))
    reach = np.hypot((canvas.x - sway) * (1 + 0.22 * rise), np.where(canvas.y > 0, canvas.y / tongues, canvas.y))
    canvas.paint_tones(reach <= radius, _CHI[3:0:-1], np.digitize(reach / radius, (0.62, 0.86)))
    pearl = np.hypot(canvas.x + radius * 0.16, canvas.y - radius * 0.16) / radius
    canvas.paint_tones(canvas.oval((0, 0), radius * 0.66), [WHITE, _CHI[4], _CHI[3]], np.digitize(pearl, (0.3, 0.6)))
    canvas.outline()


def _pearl(phase: float) -> pygame.Surface:
    canvas = SpriteCanvas(20, 26, (10, 16))
    _flame(canvas, 8, phase)
    return canvas.surface()


def _socket() -> pygame.Surface:
    canvas = SpriteCanvas(20, 20)
    canvas.paint_tones(canvas.oval((0, 0), 8.5), GOLD[1:3], np.digitize(canvas.y - canvas.x * 0.6, (1,)))
    canvas.paint(canvas.oval((0, 0), 7), INK)
    canvas.paint(canvas.oval((0.5, -0.8), 5.6), rgb("241838"))
    canvas.outline()
    return canvas.surface()


def _burst(share: float) -> pygame.Surface:
    canvas, radius = SpriteCanvas(64, 64), 8 + 19 * math.sqrt(share)
    canvas.paint(canvas.oval((0, 0), radius) & ~canvas.oval((0, 0), radius - 5 * (1 - share)), _CHI[3])
    canvas.paint(canvas.oval((0, 0), 13 * max(0.0, 1 - 2.5 * share)), WHITE)
    for ray in range(8):
        start = 10 + 19 * share
        canvas.paint(canvas.shard((0, 0), 22 + 45 * ray, start, start + 11 * (1 - share) + 1, 3 * (1 - share)), _CHI[4])
    return canvas.surface()


def _art() -> pygame.Surface:
    canvas = SpriteCanvas(36, 36, (18, 22))
    _flame(canvas, 11.5, 0.2)
    for at, reach in (((-14, 11), 3), ((13, 14), 4), ((14, -8), 2)):
        canvas.twinkle(at, reach)
    return canvas.surface()


def _shield() -> pygame.Surface:
    """It stands behind a fist or a foot, to say that the card guards against it."""
    canvas = SpriteCanvas(40, 42)
    face = canvas.polygon([(-16, 16), (0, 19), (16, 16), (16, -3), (11, -12), (0, -18), (-11, -12), (-16, -3)])
    canvas.paint_tones(grow(grow(face)), LINEN[2:], np.digitize(canvas.y - canvas.x * 0.6, (-8, 10)))
    canvas.paint_tones(face, ramp("slate")[1:3], np.digitize(-canvas.x, (0,)))
    canvas.outline()
    return canvas.surface()


def pictures() -> dict[str, Picture]:
    return {
        "chi": Picture([_pearl(frame / _FRAMES) for frame in range(_FRAMES)], 90, (10, 16)),
        "chi_socket": Picture([_socket()]),
        "chi_burst": Picture([_burst(frame / _FRAMES) for frame in range(_FRAMES)], 45),
        "art": Picture([_art()]),
        "guard": Picture([_shield()]),
    }
