"""Drums, wood and bronze, each built from the modes in which it rings."""

import numpy as np

from .dsp import TAU, Rng, Wave, burst, decay, fade, hertz, mix, modal, pan, phase, saturate, times, unit

_SKIN_RATIOS = (1.0, 1.59, 2.14, 2.30, 2.65, 2.92, 3.16, 3.50, 4.06, 4.6, 5.4, 6.3)


def _skin(rng: Rng, frequency: float, ring: float, sag: float) -> Wave:
    overtones = [
        (frequency * ratio * rng.uniform(0.99, 1.01), rng.uniform(0.5, 0.9) / ratio**0.6, ring * 0.8 / ratio**0.7)
        for ratio in _SKIN_RATIOS[1:]
    ]
    return modal([(frequency, 1.0, ring), *overtones], sag)


def taiko(rng: Rng, frequency: float = 73.4, ring: float = 0.8) -> Wave:
    beater, shell = burst(rng, 0.05, 500, 3500), burst(rng, ring / 3, 130, 700)
    return saturate(mix((0, 1, _skin(rng, frequency, ring, 0.4)), (0, 0.3, beater), (0, 0.45, shell)), 1.6)


def tight_drum(rng: Rng, frequency: float = 293.7) -> Wave:
    return unit(mix((0, 1, _skin(rng, frequency, 0.2, 0.12)), (0, 0.5, burst(rng, 0.06, 1200, 7000))))


def wood_block(rng: Rng, frequency: float = 880, ring: float = 0.11) -> Wave:
    shape = ((1, 1, 1), (1.47, 0.25, 0.5), (2.57, 0.4, 0.4), (4.1, 0.18, 0.25), (5.9, 0.08, 0.15))
    body = modal([(frequency * ratio, level * rng.uniform(0.8, 1.2), ring * share) for ratio, level, share in shape])
    return unit(mix((0, 1, body), (0, 0.25, burst(rng, 0.012, 1200, 7000))))


def bell(rng: Rng, pitch: float, ring: float = 1.4) -> Wave:
    """A small bronze chime. Its lowest mode is a close pair, which beats."""
    shape = ((1, 1, 1), (1.002, 0.5, 0.9), (2.76, 0.35, 0.45), (4.02, 0.12, 0.3), (5.4, 0.1, 0.18))
    body = modal([(hertz(pitch) * ratio, level, ring * share) for ratio, level, share in shape])
    return unit(mix((0, 1, body), (0, 0.1, burst(rng, 0.01, 3000, 9000))))


def cymbal(rng: Rng, ring: float = 1.6) -> Wave:
    """A pair of hand cymbals: ringing when `ring` is long, choked when it is short."""
    frequencies = 420 + 10500 * rng.random(140) ** 1.5
    plate = modal([(f, rng.uniform(-1, 1), ring * rng.uniform(0.4, 1) * min(1, 4000 / f) ** 0.5) for f in frequencies])
    return unit(mix((0, 1, plate), (0, 0.7, burst(rng, ring * 0.7, 3000, 9000, attack=0.002))))


def opera_gong(rng: Rng, frequency: float = 587.3) -> Wave:
    """The small gong of the theatre, whose note slides up after the stroke."""
    shape = ((1, 1, 0.9), (2.01, 0.4, 0.6), (2.68, 0.25, 0.4), (3.9, 0.2, 0.3), (5.3, 0.12, 0.2), (7.1, 0.06, 0.15))
    body = modal([(frequency * ratio, level, ring) for ratio, level, ring in shape], sag=-0.12, sag_seconds=0.06)
    return unit(mix((0, 1, body), (0, 0.2, burst(rng, 0.02, 1500, 6000))))


def gong(rng: Rng, frequency: float = 73.4, ring: float = 5.0) -> Wave:
    """A great gong, in stereo. Energy climbs from the low modes into the high ones, so it blooms after the stroke."""
    t = times(ring * 0.8)
    turns = phase(1 + 0.012 * np.exp(-t / 0.35))
    wave = np.zeros((len(t), 2))
    for ratio, level in ((1, 0.8), (2, 1), (2.99, 0.8), (3.58, 0.45), (4.03, 0.55), (5.21, 0.4), (6.7, 0.3)):
        beating = 1 + 0.3 * np.cos(TAU * rng.uniform(0.7, 3) * t)
        hum = level * np.sin(frequency * ratio * turns) * beating * decay(t, ring * 1.6 / ratio**0.2)
        wave += pan(hum, rng.uniform(-0.25, 0.25))
    for ratio in 5 + 85 * rng.random(170) ** 2:
        bloom = 0.08 + (1 - np.exp(-t / (0.12 + ratio / 150))) ** 3
        shimmer = np.sin(frequency * ratio * turns + rng.uniform(0, TAU)) * bloom * decay(t, ring * 1.7 / ratio**0.15)
        wave += pan(shimmer * rng.uniform(0.3, 1) * 1.5 / ratio**0.55, rng.uniform(-0.8, 0.8))
    return unit(mix((0, 1, unit(fade(wave, 0.003, ring / 3))), (0, 0.4, burst(rng, 0.12, 80, 900))))
