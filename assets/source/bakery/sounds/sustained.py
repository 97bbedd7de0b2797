"""Instruments that are blown or bowed. Each plays a whole line, so that one note can lead into the next."""

from collections.abc import Sequence

import numpy as np
from scipy import ndimage

from .dsp import TAU, Rng, Wave, contour, fade, hertz, lowpass, noise, phase, resonate, samples, times, unit, wander
from .score import Note, neighbour

_RELEASE = 0.3


def _smooth(curve: Wave, seconds: float) -> Wave:
    for _ in range(2):
        curve = ndimage.uniform_filter1d(curve, samples(seconds), mode="nearest")
    return curve


def _gesture(rng: Rng, notes: Sequence[Note], glide: float, vibrato: float) -> tuple[Wave, Wave, Wave, Wave]:
    """What the player does: the times, the phase of the note, the force, and the bite at the start of each note."""
    t = times(notes[-1].start + notes[-1].seconds + _RELEASE)
    pitch = np.full(len(t), float(notes[0].pitch))
    force, bite, shake = np.zeros((3, len(t)))
    for note in notes:
        local = times(note.seconds)
        span = slice(samples(note.start), samples(note.start) + len(local))
        pitch[span.start :] = note.pitch
        if note.ornament == "/":
            pitch[span] += (neighbour(note.pitch, -1) - note.pitch) / (1 + (local / min(0.1, note.seconds / 4)) ** 4)
        elif note.ornament == "^":
            pitch[span] += (neighbour(note.pitch, 1) - note.pitch) * (local < 0.065)
        swell = contour(local, (0.8, 1, 1, 0.85, 0.5) if note.seconds > 0.6 else (1, 0.95, 0.8))
        force[span] = swell * rng.uniform(0.88, 1) * np.clip(0.2 + (note.seconds - local) / 0.05, 0, 1)
        bite[span] = np.exp(-local / 0.04)
        shake[span] = np.clip((local - 0.15) / 0.35, 0, 1)
    wobble = _smooth(shake, 0.04) * np.sin(phase(5.6 + 0.5 * wander(rng, t, 1.5)))
    pitch = _smooth(pitch, glide) + vibrato * wobble + 0.03 * wander(rng, t, 9) + 0.03 * wander(rng, t, 150)
    force = np.maximum(_smooth(force, 0.025), 0) * (1 + 0.12 * wobble + 0.05 * wander(rng, t, 20))
    return t, phase(hertz(69) * 2 ** ((pitch - 69) / 12)), fade(force, 0.02), fade(_smooth(bite, 0.005), 0.004)


def _sawtooth(turns: Wave, highest: int, slope: float) -> Wave:
    """Harmonics up to 14 kHz for the pitch `highest`, read from a table."""
    cycle = np.linspace(0, TAU, 4097)
    harmonics = np.arange(1, int(14000 / hertz(highest)) + 1)
    table = harmonics**-slope @ np.sin(np.outer(harmonics, cycle))
    return np.asarray(np.interp(turns % TAU, cycle, table))


def flute(rng: Rng, notes: Sequence[Note]) -> Wave:
    """Bamboo: breath that clings to the note, a chiff on the tongue, and a membrane that buzzes when blown hard."""
    t, turns, force, bite = _gesture(rng, notes, glide=0.012, vibrato=0.16)
    seconds = notes[-1].start + notes[-1].seconds + _RELEASE
    tone = np.sin(turns)
    for harmonic, level in enumerate((0.3, 0.26, 0.08, 0.09, 0.035, 0.03, 0.012), start=2):
        tone += level * force * (1 + 0.3 * wander(rng, t, 7)) * np.sin(harmonic * turns)
    clinging = noise(rng, seconds, 15, 220) * (np.sin(turns) + 0.6 * np.sin(2 * turns))
    breath = noise(rng, seconds, 1300, 5500)
    return unit(force * (tone + 0.3 * clinging + 0.14 * breath) + 0.45 * bite * breath)


def fiddle(rng: Rng, notes: Sequence[Note]) -> Wave:
    """Two strings over a snakeskin drum: the bow's sawtooth, made nasal by the body, sliding from note to note."""
    t, turns, force, bite = _gesture(rng, notes, glide=0.035, vibrato=0.3)
    string = _sawtooth(turns, max(note.pitch for note in notes), 1.0)
    rosin = rng.standard_normal(len(t)) * (1 + np.cos(turns)) * (0.035 + 0.12 * bite)
    bowed = (string + rosin) * force
    body = resonate(bowed, ((480, 3, 0.8), (950, 4, 1.2), (1750, 5, 1.0), (2800, 5, 0.7), (3900, 5, 0.3)))
    return unit(lowpass(0.25 * bowed + body, 5500))


def shawm(rng: Rng, notes: Sequence[Note]) -> Wave:
    """The festival horn: a double reed in a brass bell."""
    t, turns, force, bite = _gesture(rng, notes, glide=0.016, vibrato=0.2)
    reed = _sawtooth(turns + 0.5 * force * np.sin(turns), max(note.pitch for note in notes) + 7, 0.85)
    blown = (reed + rng.standard_normal(len(t)) * (0.04 + 0.15 * bite)) * force
    return unit(lowpass(0.3 * blown + resonate(blown, ((1250, 2.5, 1.2), (2500, 4, 0.7))), 4800))


def mouth_organ(rng: Rng, chord: Sequence[int], seconds: float) -> Wave:
    """A chord on free reeds, in stereo: each side has its own pipes, slightly out with the other's."""
    t = times(seconds)
    sides = np.zeros((len(t), 2))
    for side in range(2):
        for note in chord:
            turns = phase(hertz(note) * (1 + 0.002 * wander(rng, t, 3))) + rng.uniform(0, TAU)
            sides[:, side] += _sawtooth(turns, note, 1.4) * (1 + 0.15 * wander(rng, t, 2))
    return unit(fade(lowpass(sides, 2400), min(0.35, seconds / 4), min(0.5, seconds / 3)))
