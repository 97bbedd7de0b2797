"""Reverberation: the echo of a wooden hall, added to every sound that needs one."""

from functools import cache

import numpy as np
from scipy import signal

from .dsp import Wave, decay, fade, highpass, lowpass, mix, samples, times

# Low edge, high edge, and how long the band rings next to the middle one: wood and cloth soak up the treble.
_BANDS = ((140, 600, 1.1), (600, 2400, 1.0), (2400, 5000, 0.65), (5000, 9000, 0.35))
_FIRST_ECHO = 0.012


@cache
def _response(ring: float, side: int) -> Wave:
    rng = np.random.default_rng(side)
    t = times(ring)
    tail = np.zeros_like(t)
    for low, high, share in _BANDS:
        tail += lowpass(highpass(rng.standard_normal(len(t)), low), high) * decay(t, ring * share)
    walls = np.zeros_like(t)
    walls[rng.integers(0, samples(0.05), 9)] = rng.uniform(-14, 14, 9)
    response = fade(tail, 0.025, ring / 5) + lowpass(highpass(walls, 200), 4500)
    return np.asarray(response / np.sqrt(np.sum(response**2)))


def room(wave: Wave, wet: float = 0.12) -> Wave:
    """A short mono reverb, for sounds that the game pans and repeats."""
    return mix((0, 1, wave), (_FIRST_ECHO, wet, signal.fftconvolve(wave, _response(0.45, 0))))


def hall(wave: Wave, wet: float = 0.3, ring: float = 1.6) -> Wave:
    """A wide stereo reverb."""
    middle = wave if wave.ndim == 1 else wave.mean(axis=1)
    echoes = np.column_stack([signal.oaconvolve(middle, _response(ring, side)) for side in (1, 2)])
    return mix((0, 1, wave), (_FIRST_ECHO, wet, echoes))
