"""Dice, menus and announcements. Every pitched cue keeps to F G A C D, the scale of all the music."""

import numpy as np

from .dsp import Layer, Rng, Wave, burst, contour, fade, hertz, lowpass, mix, modal, pan, saturate, sweep, times
from .percussion import bell, cymbal, gong, opera_gong, taiko, tight_drum, wood_block
from .reverb import hall, room
from .score import pitch
from .strings import LUTE, ZITHER, pluck


def _clack(rng: Rng) -> Wave:
    """Bone on bone."""
    size = rng.uniform(0.8, 1.25)
    die = modal([(f * size, rng.uniform(0.4, 1), rng.uniform(0.012, 0.03)) for f in (1650, 2500, 3700, 5300)])
    return mix((0, 1, die), (0, 0.4, burst(rng, 0.008, 1500, 7000)))


def zither_run(rng: Rng, notes: str, gap: float, ring: float) -> Wave:
    """Zither strings one after another, growing louder."""
    names = notes.split()
    forces = np.linspace(0.65, 1, len(names))
    return mix(*[(i * gap, forces[i], pluck(rng, ZITHER, pitch(name), ring)) for i, name in enumerate(names)])


def dice_roll(rng: Rng) -> Wave:
    layers: list[Layer] = []
    for start in np.append(0, np.linspace(0.02, 0.165, 7) + rng.uniform(-0.008, 0.008, 7)):
        force = rng.uniform(0.45, 1)
        layers += [(start, force, _clack(rng)), (start, force * 0.5, wood_block(rng, rng.uniform(600, 760), 0.035))]
    return room(mix(*layers), 0.08)


def die_land(rng: Rng) -> Wave:
    tray = wood_block(rng, rng.uniform(500, 580), 0.07)
    bounce = rng.uniform(0.035, 0.045)
    return room(
        mix((0, 0.9, tray), (0, 0.8, _clack(rng)), (bounce, 0.3, _clack(rng)), (bounce * 1.6, 0.1, _clack(rng)))
    )


def die_pass(rng: Rng) -> Wave:
    """Always the same note, so that it reads as a signal and not as a tune."""
    string = fade(pluck(rng, LUTE, pitch("A5"), 0.26), release=0.22)
    return room(mix((0, 1, string), (0, 0.35, bell(rng, pitch("A6"), 0.35))), 0.18)


def die_fail(rng: Rng) -> Wave:
    knock, string = wood_block(rng, hertz(pitch("D4")), 0.13), pluck(rng, LUTE, pitch("D3"), 0.07)
    return room(lowpass(mix((0, 1, knock), (0, 0.35, string), (0, 0.5, burst(rng, 0.07, 200, 900))), 1500))


def suspense(rng: Rng) -> Wave:
    """A roll that quickens and tightens while a string climbs over it. It stops short, to leave room for the result."""
    layers: list[Layer] = []
    for progress in np.linspace(0, 1, 19) ** 0.8:
        start, force = 0.82 * progress, (0.25 + 0.75 * progress**1.5) * rng.uniform(0.85, 1)
        layers.append((start, force, tight_drum(rng, 165 + 55 * progress)))
        layers.append((start, force * 0.45, pluck(rng, LUTE, pitch("D4") + 7 * progress**1.5, 0.08)))
    rise = sweep(rng, 0.88, (500, 1100, 2500, 6000), 0.5) * contour(times(0.88), (0, 0.08, 0.3, 1))
    return room(mix(*layers, (0, 0.6, fade(rise, release=0.03))), 0.15)


def great_gong(rng: Rng) -> Wave:
    return hall(gong(rng), 0.25)


def drum(rng: Rng) -> Wave:
    pair = (0, 1, pan(taiko(rng, ring=1.1), -0.25)), (0.012, 0.7, pan(taiko(rng, 110), 0.25))
    return hall(saturate(mix(*pair, (0, 0.35, wood_block(rng, 1175, 0.05))), 1.8), 0.35, 1.2)


def menu_move(rng: Rng) -> Wave:
    return room(wood_block(rng, hertz(pitch("G5")), 0.08))


def menu_confirm(rng: Rng) -> Wave:
    notes = fade(zither_run(rng, "C5 F5", 0.06, 0.38), release=0.33)
    return room(mix((0, 1, notes), (0, 0.4, wood_block(rng, 1047)), (0.06, 0.25, bell(rng, pitch("F6"), 0.5))), 0.2)


def menu_back(rng: Rng) -> Wave:
    notes = fade(lowpass(zither_run(rng, "G4 C4", 0.06, 0.26), 2500), release=0.24)
    return room(mix((0, 1, notes), (0, 0.35, wood_block(rng, 523))), 0.2)


def menu_refuse(rng: Rng) -> Wave:
    """Two knocks on a shut door, over strings a semitone apart: the one sour sound in the game."""
    strings = [(0.0, 0.5, pluck(rng, LUTE, pitch("D3") + step, 0.08)) for step in (0, 1)]
    knock = lowpass(mix((0, 0.8, wood_block(rng, 262, 0.08)), *strings), 2200)
    return room(mix((0, 1, knock), (0.11, 0.85, knock)))


def select(rng: Rng) -> Wave:
    strum = fade(zither_run(rng, "D4 A4 D5 A5", 0.022, 0.7), release=0.6)
    layers = (0, 0.9, taiko(rng, 98, 0.45)), (0, 0.6, strum), (0.06, 0.4, opera_gong(rng)), (0, 0.2, cymbal(rng, 0.5))
    return hall(mix(*layers), 0.22, 0.9)


def advance(rng: Rng) -> Wave:
    climb = fade(zither_run(rng, "F4 G4 A4 C5 D5 F5", 0.04, 0.45), release=0.4)
    return room(mix((0, 0.6, climb), (0.2, 0.5, bell(rng, pitch("F6"), 0.7)), (0.2, 0.6, tight_drum(rng, 175))), 0.25)


def firework(rng: Rng) -> Wave:
    """The burst, its echo off the hills, and the crackle of falling stars."""
    bang = saturate(mix((0, 1, burst(rng, 0.6, 120, 2600)), (0, 0.3, modal([(rng.uniform(55, 80), 1, 0.5)], 1.2))), 2.5)
    layers: list[Layer] = [(0, 1, bang), (rng.uniform(0.16, 0.24), 0.2, lowpass(bang, 700))]
    for start in rng.triangular(0.15, 0.45, 1.25, 70):
        layers.append((start, rng.uniform(0.1, 0.45) * (1.4 - start), burst(rng, 0.014, 1800, 8000)))
    return room(mix(*layers), 0.3)
