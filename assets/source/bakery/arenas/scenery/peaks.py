"""Painters of rock: limestone towers and snowy ranges for the distance, and crags for close by."""

import random
from collections.abc import Sequence

import numpy as np
import pygame

from bakery.arenas.canvas import Canvas, blend, noise, wobble
from bakery.painting.geometry import Points
from bakery.painting.palette import Colour
from bakery.painting.pixels import grow, shift

# Each summit's centre and half-width as shares of the width, and its height as a share of the height; back ones first.
Summits = Sequence[tuple[float, float, float]]


def alps(canvas: Canvas, summits: Summits, colours: Sequence[Colour], chance: random.Random) -> pygame.Surface:
    """`colours` are shaded rock, shaded snow, lit rock, lit snow and the mist at the foot."""
    x, y = canvas.x, canvas.y
    for centre, half, tall in summits:
        down, rise = y - canvas.height * (1 - tall), canvas.height * tall
        across = x - centre * canvas.width
        rough = (wobble(chance, x, 11) * 5 + wobble(chance, x, 3) * 1.5) * (abs(across) / 14).clip(0, 1)
        body = down > (abs(across) / (half * canvas.width)) ** 0.9 * rise + rough
        # Gullies fan out from the top.
        fan = across / (down.clip(0) + 16)
        ridge = (wobble(chance, y, 9) * 7 + wobble(chance, y, 3) * 2) * (down / 24).clip(0, 1)
        spurs = noise(chance, fan * 6 + wobble(chance, y, 4) * 0.3, y / 26)
        lit = np.where(across > ridge, spurs > -0.42, spurs > 0.62)
        bare = noise(chance, fan * 13 + y * 0.08, y / 6) + noise(chance, x / 2, y / 2) * 0.35 > 0.6 - down / rise * 0.9
        canvas.tones(body, colours[:4], lit * 2 + ~bare)
    canvas.haze(colours[4], canvas.height * 0.42, canvas.height * 0.95)
    return canvas.surface()


def crag(
    canvas: Canvas, outline: Points, block: tuple[int, int], colours: Sequence[Colour], cap: Sequence[Colour]
) -> pygame.Surface:
    """Columns of rock, about `block` in size, stacked to fill an outline. `cap` is the snow or moss on their ledges."""
    chance, (wide, tall) = random.Random(canvas.width * canvas.height), block
    x, y, within = canvas.x, canvas.y, canvas.polygon(outline)
    tops = [
        (column + chance.random() * wide * 0.7, row + chance.random() * tall * 0.7)
        for row in range(0, canvas.height, tall * 2 // 3)
        for column in range(0, canvas.width, wide * 3 // 4)
    ]
    tone, ledges = np.full(x.shape, -1), np.full(x.shape, -1)
    grain = noise(chance, x / 2.5, y / 11) * 0.5 + noise(chance, x / 9, (y + x * 0.4) / 3) * 0.4
    for middle, top in sorted(tops, key=lambda each: each[1]):
        if not within[min(int(top) + 4, canvas.height - 1), min(int(middle), canvas.width - 1)]:
            continue
        half = wide * (0.42 + chance.random() * 0.3)
        across = (x - middle + wobble(chance, y, 9) * 2.2) / half
        down = y - top - abs(across - chance.random() + 0.4) ** 1.6 * half * 0.4 + wobble(chance, x, 5) * 1.2
        rock = (abs(across) < 1) & (down > 0)
        tone[(grow(rock) | shift(rock, -3, 0)) & (tone > 0)] -= 1
        faces = np.digitize(across + grain * 0.6, (-0.5, 0.25))
        light = 1.9 + faces * 0.85 + grain * 0.7 + chance.random() * 0.7 - down / tall * 1.1
        tone[rock] = light.clip(1, len(colours) - 1)[rock]
        depth = 2 + chance.random() * 2.5 + wobble(chance, x, 3) * 2
        ledges[rock] = np.where(down < depth, (across > -0.3) * 1 + ((down < 1.6) & (across > -0.6)), -1)[rock]
    canvas.tones(tone >= 0, colours, tone)
    canvas.tones(ledges >= 0, cap, ledges)
    return canvas.surface()


def limestone(canvas: Canvas, crags: Summits, colours: Sequence[Colour], chance: random.Random) -> pygame.Surface:
    """Crags lit from the right, dissolving into mist at the foot."""
    x, y, height = canvas.x, canvas.y, canvas.height
    tone = np.full(x.shape, -1)
    for centre, half, tall in crags:
        top = height * (1 - tall)
        depth = ((y - top) / (height * tall)).clip(0)
        reach = half * canvas.width * (0.5 * np.minimum(depth * 6, 1) ** 0.7 + depth**0.85 * 1.15)
        across = x - centre * canvas.width + wobble(chance, y, 11) * 2 + wobble(chance, y, 3) * 0.8
        rock = (abs(across) < reach) & (y > top + wobble(chance, x, 2))
        ribs = wobble(chance, across / (0.7 + depth * 0.6), 2.2)
        facing = across / (reach + 0.1) + ribs * 0.55 + wobble(chance, y + x * 0.8, 5) * 0.3
        tone[rock] = np.digitize(facing - depth * 0.35, (-0.85, 0.05))[rock]
        tone[rock & ~shift(rock, -1, 1) & (across > -2) & (depth < 0.7)] = 3
        for _ in range(int(half * canvas.width * tall * 0.6)):  # Scrub clings to the ledges.
            down = chance.random() ** 1.5 * 0.7
            side = (chance.random() * 2 - 1) * half * canvas.width * (0.25 + down * 1.1)
            scrub = canvas.distance(centre * canvas.width + side, top + 3 + down * height * tall, 3.4, 1.6) < 1
            tone[scrub] = 0
            tone[scrub & ~shift(scrub, -1, 1) & (side > 0)] = 2
    haze = np.floor(((y / height - 0.5) * 9 + y % 2 * 0.45).clip(0, 4)).astype(int)
    hazed = [blend(colour, colours[4], step / 4) for step in range(5) for colour in colours[:4]]
    canvas.tones(tone >= 0, hazed, haze * 4 + tone)
    return canvas.surface()
