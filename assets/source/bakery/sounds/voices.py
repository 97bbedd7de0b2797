"""Shouts and the crowd: a strained glottis and breath, heard through moving formants."""

from dataclasses import dataclass

import numpy as np

from .dsp import (
    Layer,
    Rng,
    Wave,
    burst,
    contour,
    fade,
    lowpass,
    mix,
    pan,
    phase,
    saturate,
    sculpt,
    sweep,
    times,
    unit,
    wander,
)
from .reverb import hall, room

# A man's first five formants, with the jaw dropped as it is in a shout.
_VOWELS = {
    "a": (820, 1280, 2650, 3500, 4500),
    "e": (580, 1800, 2550, 3500, 4500),
    "i": (360, 2150, 2850, 3600, 4500),
    "o": (560, 900, 2550, 3400, 4400),
    "u": (400, 820, 2400, 3300, 4400),
}
_BANDWIDTHS = (130, 140, 190, 260, 320)


@dataclass(frozen=True)
class Throat:
    pitch: float  # Hertz at the height of a shout.
    size: float  # Scales the formants: a smaller throat has a larger number.
    rasp: float
    seconds: float
    words: tuple[str, ...]  # The vowels that each variant passes through.


SHOUTERS = {
    "wang": Throat(240, 1.0, 0.3, 0.27, ("eaaaa", "aaaei", "ieaaa")),
    "taj": Throat(310, 1.07, 0.18, 0.25, ("uoaaa", "ieaaa", "eeeii")),
    "kung": Throat(160, 0.89, 0.5, 0.31, ("ooooo", "uoaaa", "aaaoo")),
    "high": Throat(450, 1.19, 0.14, 0.26, ("ieaaa", "eaaaa", "aaaei")),
}


def _mouth(source: Wave, vowels: str, size: float) -> Wave:
    def formants(frequency: Wave, progress: Wave) -> Wave:
        response = np.ones((len(frequency), len(progress)))
        for number, bandwidth in enumerate(_BANDWIDTHS):
            centre = size * contour(progress, [_VOWELS[vowel][number] for vowel in vowels])
            response *= centre**2 / np.hypot(centre**2 - frequency**2, bandwidth * frequency)
        # Stands in for the formants above the fifth, without which a voice is muffled.
        return response * (1 + (frequency / (1900 * size)) ** 2) ** 1.5

    return unit(sculpt(source, formants))


def _glottis(rng: Rng, t: Wave, frequency: Wave, rasp: float) -> Wave:
    turns = phase(frequency * (1 + 0.015 * wander(rng, t, 25) + 0.06 * rasp * wander(rng, t, 220)))
    pulses = np.zeros_like(t)
    for harmonic in range(1, int(5500 / frequency.mean())):
        pulses += np.cos(harmonic * turns) / harmonic**0.85
    # Under strain every second pulse is weaker, and air leaks while the folds are open.
    growl = 1 + rasp * (np.sin(turns / 2) * (0.7 + 0.5 * wander(rng, t, 30)) + wander(rng, t, 140))
    return np.asarray(pulses * growl + rng.standard_normal(len(t)) * (0.25 + rasp) * (1 + 0.6 * np.cos(turns)))


def shout(rng: Rng, throat: Throat, variant: int) -> Wave:
    t = times(throat.seconds * rng.uniform(0.92, 1.08))
    melody = contour(t, (0.72, 0.9, 1.0, 1.02, 0.99, 0.93, 0.82, 0.66)) * throat.pitch * rng.uniform(0.95, 1.05)
    voiced = _glottis(rng, t, melody, throat.rasp) * contour(t, (0, 0.9, 1, 1, 0.95, 0.85, 0.65, 0.35, 0.1, 0))
    breath = lowpass(rng.standard_normal(len(t)), 2500, 1) * contour(t, (1.6, 1, 0.3, 0.2, 0.2, 0.3, 0.4, 0.2))
    return room(fade(saturate(_mouth(voiced + breath, throat.words[variant], throat.size), 1.8), 0.006, 0.05), 0.2)


def _onlooker(rng: Rng, seconds: float, vowels: str, melody: tuple[float, ...], breath: float) -> Wave:
    """One voice of the crowd, somewhere across the hall."""
    t = times(seconds)
    pitch, size = (rng.uniform(270, 440), 1.17) if rng.random() < 0.4 else (rng.uniform(140, 260), 1.0)
    source = _glottis(rng, t, pitch * contour(t, melody) * (1 + 0.05 * wander(rng, t, 4)), 0.15)
    source += breath * lowpass(rng.standard_normal(len(t)), 2000, 1)
    voice = _mouth(source, vowels, size * rng.uniform(0.92, 1.08)) * (1 + 0.25 * wander(rng, t, 6))
    return pan(fade(voice, 0.06, seconds * 0.6), rng.uniform(-0.9, 0.9))


def crowd_cheer(rng: Rng) -> Wave:
    layers: list[Layer] = []
    for number in range(44):
        vowels = ("ieeaaa", "aaaoou", "uoaaaa", "eeeei", "uuooo")[number % 5]
        voice = _onlooker(rng, rng.uniform(0.9, 1.7), vowels, (0.85, 1.15, 1.2, 1.12, 0.9), breath=1)
        layers.append((0.9 * (number / 44) ** 2.5, rng.uniform(0.4, 1), voice))
    for _ in range(14):
        palms, position = rng.uniform(700, 1500), rng.uniform(-0.9, 0.9)
        for start in np.arange(rng.uniform(0.2, 0.6), rng.uniform(1.7, 2.6), rng.uniform(0.17, 0.26)):
            clap = pan(burst(rng, 0.04, palms, palms * 2.4), position)
            layers.append((start + rng.uniform(0, 0.02), rng.uniform(0.7, 1.5) * (1.1 - start / 2.8), clap))
    return hall(mix(*layers), 0.6, 1.2)


def crowd_gasp(rng: Rng) -> Wave:
    """A sharp breath drawn in, and an "ooh" let out."""
    layers: list[Layer] = []
    for number in range(22):
        intake = _onlooker(rng, rng.uniform(0.18, 0.28), "aae", (1, 1.2), breath=25)
        ooh = _onlooker(rng, rng.uniform(0.45, 0.7), "oouu", (0.8, 1.0, 0.9, 0.7), breath=2)
        layers += [(number * 0.003, 0.8, intake), (rng.uniform(0.13, 0.27), rng.uniform(0.3, 0.7), ooh)]
    air = fade(sweep(rng, 0.3, (2600, 3800), 0.7), 0.05, 0.2)
    return hall(mix(*layers, (0, 0.35, air)), 0.5, 0.9)


def crowd_chant(rng: Rng) -> Wave:
    """The hall stamps and shouts as one, four times, louder each time."""
    layers: list[Layer] = []
    for beat in range(4):
        start, force = 0.43 * beat, 0.6 + 0.13 * beat
        for _ in range(12):
            voice = _onlooker(rng, rng.uniform(0.2, 0.3), "eei" if beat % 2 else "ooo", (1, 1.15, 0.95), breath=1.5)
            layers.append((start + rng.uniform(0, 0.04), force * rng.uniform(0.5, 1), voice))
        layers += [(start + rng.uniform(0, 0.04), force, burst(rng, 0.16, 60, 420, attack=0.003)) for _ in range(5)]
    return hall(mix(*layers), 0.5, 1.2)
