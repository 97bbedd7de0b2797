"""Limbs through the air, blows, and feet and bodies on the boards."""

import numpy as np

from .dsp import Rng, Wave, burst, contour, fade, mix, modal, noise, phase, saturate, sweep, times, unit, wander
from .percussion import cymbal, taiko, wood_block
from .reverb import hall, room

_SWING = (0.12, 0.4, 1, 0.75, 0.3, 0.1, 0)


def air(rng: Rng, seconds: float, centres: tuple[float, ...], flutter: float) -> Wave:
    """Rushing air with a whistle at its edge, beaten by a loose sleeve `flutter` times a second."""
    t = times(seconds)
    size = rng.uniform(0.85, 1.18)
    rush = sweep(rng, seconds, [centre * size for centre in centres], 0.7)
    whistle = sweep(rng, seconds, [centre * size * 1.5 for centre in centres], 0.14)
    sleeve = 1 + 0.3 * np.sin(phase(flutter * contour(t, (0.7, 1.2, 0.7))))
    return unit(fade((rush + 0.55 * whistle) * sleeve * contour(t, _SWING), 0.004))


def cloth(rng: Rng, seconds: float) -> Wave:
    t = times(seconds)
    return unit(fade(noise(rng, seconds, 1200, 4500) * wander(rng, t, 130) ** 2, 0.004, seconds * 0.8))


def flesh(rng: Rng, frequency: float, ring: float) -> Wave:
    """The chest's boom, the smack of muscle and the slap of skin."""
    frequency *= rng.uniform(0.88, 1.12)
    chest = modal([(frequency, 1, ring), (frequency * 1.9, 0.5, ring * 0.6), (frequency * 3.1, 0.3, ring * 0.4)], 0.9)
    smack, slap = burst(rng, ring * 0.7, 220, 1200), burst(rng, ring * 0.35, 1100, 4500)
    return saturate(mix((0, 0.7, chest), (0, 1, smack), (0, 0.6, slap)), 2.2)


def _boards(rng: Rng, frequency: float, ring: float) -> Wave:
    ratios = np.array([1, 1.6, 2.3, 3.4, 4.7, 6.5, 8.8]) * rng.uniform(0.9, 1.1, 7)
    planks = modal([(frequency * ratio, ratio**-0.5, ring / ratio**0.5) for ratio in ratios], 0.15)
    return unit(mix((0, 1, planks), (0, 0.7, burst(rng, ring * 0.6, 150, 1100, attack=0.002))))


def whoosh_fist(rng: Rng) -> Wave:
    return room(
        mix(
            (0, 1, air(rng, 0.15, (600, 1700, 1100, 550), 60)),
            (0, 0.45, air(rng, 0.15, (250, 520, 260), 30)),
            (0.03, 0.25, cloth(rng, 0.06)),
        ),
        0.07,
    )


def whoosh_kick(rng: Rng) -> Wave:
    return room(
        mix(
            (0, 1, air(rng, 0.25, (260, 850, 600, 240), 36)),
            (0, 0.6, air(rng, 0.25, (130, 300, 140), 18)),
            (0.04, 0.2, cloth(rng, 0.13)),
        ),
        0.07,
    )


def dodge(rng: Rng) -> Wave:
    """Rises where the strikes fall, and ends in the slide of a foot."""
    swish, slide = air(rng, 0.22, (900, 2300, 3300, 4200), 48), burst(rng, 0.16, 500, 2200, attack=0.02)
    return room(mix((0, 1, swish), (0, 0.3, cloth(rng, 0.12)), (0.13, 0.25, slide)))


def block(rng: Rng) -> Wave:
    """Forearm on forearm: dry and bony, with none of a hit's depth."""
    bone = wood_block(rng, rng.uniform(380, 500), 0.07)
    layers = (0, 0.8, bone), (0, 0.6, flesh(rng, 200, 0.08)), (0.004, 0.6, burst(rng, 0.06, 900, 3800))
    return room(saturate(mix(*layers, (0.012, 0.15, cloth(rng, 0.07))), 2))


def hit(rng: Rng) -> Wave:
    knuckles = burst(rng, 0.05, 700, 3200)
    return room(mix((0, 1, flesh(rng, 92, 0.24)), (0.014, 0.35, knuckles), (0.02, 0.1, cloth(rng, 0.1))))


def ko(rng: Rng) -> Wave:
    """A crack, the blow itself, and a boom that sinks away under the slow motion."""
    boom = saturate(modal([(49, 1, 1.9), (147, 0.5, 1.5), (233, 0.4, 1.2)], sag=1.6, sag_seconds=0.1), 3)
    cracks = [(start, 0.8, burst(rng, 0.09, 1000, 7000)) for start in (0, 0.013, 0.031)]
    debris = burst(rng, 1.3, 200, 2000)
    blow = mix((0, 1, flesh(rng, 78, 0.5)), (0.01, 0.6, taiko(rng)), (0.01, 0.3, boom), (0, 0.9, debris), *cracks)
    wake = fade(sweep(rng, 1.2, (3200, 1100, 450, 180), 0.4), 0.08, 1.1)
    return hall(mix((0, 1, saturate(blow, 3)), (0.015, 0.2, cymbal(rng, 1.8)), (0.05, 0.35, wake)), 0.35)


def thud(rng: Rng) -> Wave:
    """Hips, then shoulders, then a heel."""
    hips = mix((0, 1, _boards(rng, 62, 0.45)), (0, 0.6, flesh(rng, 80, 0.2)))
    rest = (0.085, 0.6, _boards(rng, 90, 0.28)), (0.22, 0.22, _boards(rng, 150, 0.14)), (0.02, 0.12, cloth(rng, 0.3))
    return room(saturate(mix((0, 1, hips), *rest), 1.8), 0.2)


def step(rng: Rng) -> Wave:
    sole = burst(rng, 0.08, 700, 3000, attack=0.008)
    return room(mix((0, 1, _boards(rng, rng.uniform(115, 150), 0.09)), (0.012, 0.22, sole)))


def jump(rng: Rng) -> Wave:
    return room(mix((0, 0.7, _boards(rng, 130, 0.09)), (0.015, 1, air(rng, 0.2, (350, 750, 1400), 32))))


def land(rng: Rng) -> Wave:
    feet = (0, 1, _boards(rng, 88, 0.2)), (rng.uniform(0.025, 0.04), 0.7, _boards(rng, 115, 0.14))
    return room(saturate(mix(*feet, (0.005, 0.2, cloth(rng, 0.13))), 1.5))
