"""Plucked strings: a Karplus-Strong loop, read back at a changing speed to tune and bend it."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from scipy import signal

from .dsp import RATE, TAU, Rng, Wave, fade, hertz, highpass, mix, resonate, samples, times, unit

_TAKES = 3
_OVERSAMPLING = 4
_LONGEST_NOTE = 4.0


@dataclass(frozen=True)
class Strings:
    ring: float  # Seconds in which middle C dies away.
    damping: float  # How much faster the overtones go.
    pluck_point: float  # As a share of the length; nearer the bridge is brighter.
    softness: float  # How steeply the overtones fall at the moment of the pluck.
    body: tuple[tuple[float, float, float], ...]


ZITHER = Strings(4.2, 30, 0.13, 1.15, ((190, 4, 0.7), (420, 5, 0.8), (880, 4, 0.5), (2300, 2, 0.6)))
LUTE = Strings(1.5, 42, 0.09, 0.95, ((450, 5, 0.9), (680, 6, 0.8), (1500, 3, 0.7), (3100, 3, 0.6)))
BASS = Strings(1.6, 60, 0.19, 1.25, ((110, 3, 0.5), (260, 3, 0.9), (640, 3, 0.9)))


@cache
def _vibration(strings: Strings, period: int, take: int) -> Wave:
    """An oversampled string that is a whole number of samples long."""
    rng = np.random.default_rng([period, take])
    frequency = RATE / period
    harmonics = np.arange(1, period // 2 + 1)
    shape = np.sin(np.pi * harmonics * strings.pluck_point * rng.uniform(0.85, 1.15)) / harmonics**strings.softness
    shape = shape / (1 + (harmonics * frequency / 6500) ** 4) * np.exp(1j * rng.normal(0, 0.7, len(harmonics)))
    wave = np.zeros(samples(_LONGEST_NOTE * 1.1))
    wave[: period + 1] = np.resize(np.fft.irfft(np.append(0, shape), period), period + 1)
    loss = 0.001 ** (1 / (frequency * strings.ring * (262 / frequency) ** 0.4))
    # A symmetric loop filter delays every overtone alike, so the string stays in tune.
    side = min(0.25, strings.damping / frequency)
    taps = loss * np.array([side, 1 - 2 * side, side])
    for start in range(period + 1, len(wave) - period, period - 1):
        wave[start : start + period - 1] = np.convolve(wave[start - period - 1 : start], taps, "valid")
    wave = fade(wave, 0.001)
    return unit(signal.resample_poly(highpass(0.6 * wave + resonate(wave, strings.body), 45), _OVERSAMPLING, 1))


def pluck(rng: Rng, strings: Strings, pitch: float, seconds: float, bend: float = 0, vibrato: float = 0) -> Wave:
    """One note, damped after `seconds`. It starts `bend` semitones away and is pressed to its pitch."""
    t = times(min(seconds, _LONGEST_NOTE))
    period = round(RATE / hertz(pitch))
    string = _vibration(strings, period, int(rng.integers(_TAKES)))
    pressed = bend / (1 + (t / 0.13) ** 4)
    shaken = vibrato * np.sin(TAU * 5.2 * t) * np.clip((t - 0.2) / 0.3, 0, 1)
    stretched = 0.08 * np.exp(-t / 0.04)
    speed = hertz(pitch) * period / RATE * 2 ** ((pressed + shaken + stretched) / 12)
    position = np.cumsum(speed) * _OVERSAMPLING
    index, fraction = position.astype(int), position % 1
    return fade(string[index] * (1 - fraction) + string[index + 1] * fraction, 0.0005, min(0.4, seconds / 3))


def tremolo(rng: Rng, strings: Strings, pitch: float, seconds: float) -> Wave:
    """The lute player's wheel: the fingers strike one string in turn, each stopping the stroke before."""
    starts = np.arange(0, max(seconds - 0.06, 0.01), 0.072)
    strokes = []
    for finger, start in enumerate(starts):
        force = 1.0 if finger == 0 else rng.uniform(0.45, 0.65) + 0.12 * (finger % 4 == 0)
        length = 0.35 if finger == len(starts) - 1 else 0.09
        strokes.append((start + rng.uniform(0, 0.006), force, pluck(rng, strings, pitch, length)))
    return mix(*strokes)
