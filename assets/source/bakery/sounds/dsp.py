"""Envelopes, filters and mixing. A wave is mono, shaped (samples,), or stereo, shaped (samples, 2)."""

from collections.abc import Callable, Iterable, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import signal

RATE = 44100
TAU = 2 * np.pi

Wave = NDArray[np.float64]
Rng = np.random.Generator
Mode = tuple[float, float, float]  # Hertz, gain, and the seconds that it takes to die away by 60 dB.
Layer = tuple[float, float, Wave]  # Start in seconds, gain, wave.


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def times(seconds: float) -> Wave:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def hertz(pitch: float) -> float:
    """The frequency of a MIDI note number."""
    return float(440 * 2 ** ((pitch - 69) / 12))


def unit(wave: Wave) -> Wave:
    return wave / float(np.abs(wave).max())


def decay(t: Wave, ring: float) -> Wave:
    """Falls by 60 dB in `ring` seconds."""
    return np.exp(-6.908 * t / ring)


def contour(t: Wave, values: Sequence[float]) -> Wave:
    """Passes through the values, which are spread evenly over `t`."""
    return np.interp(t, np.linspace(t[0], t[-1], len(values)), values)


def phase(frequency: Wave) -> Wave:
    return TAU * np.cumsum(frequency) / RATE


def wander(rng: Rng, t: Wave, speed: float) -> Wave:
    """A slow random drift of about ±1, which changes course `speed` times a second."""
    return contour(t, rng.normal(0, 0.6, int(t[-1] * speed) + 2).tolist())


def fade(wave: Wave, attack: float = 0.0005, release: float = 0.01) -> Wave:
    rise, fall = samples(attack), min(samples(release), len(wave))
    window = np.ones(len(wave))
    window[:rise] *= np.sin(np.linspace(0, np.pi / 2, rise)) ** 2
    window[len(wave) - fall :] *= np.cos(np.linspace(0, np.pi / 2, fall)) ** 2
    return np.asarray((wave.T * window).T)


def lowpass(wave: Wave, cutoff: float, order: int = 2) -> Wave:
    return np.asarray(signal.sosfilt(signal.butter(order, cutoff, fs=RATE, output="sos"), wave, axis=0))


def highpass(wave: Wave, cutoff: float) -> Wave:
    return np.asarray(signal.sosfilt(signal.butter(2, cutoff, "high", fs=RATE, output="sos"), wave, axis=0))


def resonate(wave: Wave, resonances: Iterable[tuple[float, float, float]]) -> Wave:
    """The wave heard through a body with resonances of (hertz, sharpness, gain)."""
    heard = np.zeros_like(wave)
    for frequency, sharpness, level in resonances:
        heard += level * signal.lfilter(*signal.iirpeak(frequency, sharpness, fs=RATE), wave)
    return heard


def noise(rng: Rng, seconds: float, low: float, high: float) -> Wave:
    return unit(lowpass(highpass(rng.standard_normal(samples(seconds)), low), high))


def burst(rng: Rng, ring: float, low: float, high: float, attack: float = 0.0005) -> Wave:
    return unit(fade(noise(rng, ring, low, high) * decay(times(ring), ring), attack, ring / 5))


def sculpt(wave: Wave, response: Callable[[Wave, Wave], Wave]) -> Wave:
    """A filter that moves: `response` gets a column of hertz and a row of progress from 0 to 1, and gives gains."""
    frequencies, moments, spectrum = signal.stft(wave, RATE, nperseg=512, noverlap=384)
    spectrum *= response(np.maximum(frequencies, 1)[:, None], moments / moments[-1])
    return np.asarray(signal.istft(spectrum, RATE, nperseg=512, noverlap=384)[1][: len(wave)])


def sweep(rng: Rng, seconds: float, centres: Sequence[float], octaves: float) -> Wave:
    """A band of noise whose centre glides through the given frequencies."""

    def band(frequency: Wave, progress: Wave) -> Wave:
        return np.asarray(1 / (1 + (np.log2(frequency / contour(progress, centres)) / octaves) ** 2) ** 2)

    return unit(sculpt(rng.standard_normal(samples(seconds)), band))


def modal(modes: Sequence[Mode], sag: float = 0.0, sag_seconds: float = 0.03) -> Wave:
    """A struck body. A skin starts sharp by the fraction `sag`, and settles as it loses tension."""
    t = times(max(ring for _, _, ring in modes))
    turns = phase(1 + sag * np.exp(-t / sag_seconds))
    wave = np.zeros_like(t)
    for frequency, level, ring in modes:
        wave += level * np.sin(frequency * turns) * decay(t, ring)
    return unit(fade(wave))


def saturate(wave: Wave, drive: float) -> Wave:
    """Rounds off the peaks, which adds the overtones that let small speakers suggest a deep sound."""
    return unit(np.tanh(drive * unit(wave)))


def pan(wave: Wave, position: float) -> Wave:
    angle = (position + 1) * np.pi / 4
    return np.outer(wave, np.sqrt(2) * np.array([np.cos(angle), np.sin(angle)]))


def mix(*layers: Layer) -> Wave:
    """Adds up layers. The sum is stereo if any layer is."""
    length = max(samples(start) + len(wave) for start, _, wave in layers)
    stereo = any(wave.ndim == 2 for _, _, wave in layers)
    total = np.zeros((length, 2) if stereo else length)
    for start, level, wave in layers:
        first = samples(start)
        total[first : first + len(wave)] += level * (pan(wave, 0) if stereo and wave.ndim == 1 else wave)
    return total
