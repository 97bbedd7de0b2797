"""The sound of each art's blow. The blow's outcome is heard over it, so none of these is a plain hit."""

import numpy as np

from .arcade import chimes
from .arms import bubble, steel
from .combat import air, flesh
from .cues import zither_run
from .dsp import (
    Rng,
    Wave,
    burst,
    contour,
    fade,
    hertz,
    lowpass,
    mix,
    modal,
    noise,
    pan,
    phase,
    saturate,
    sweep,
    times,
    unit,
    wander,
)
from .percussion import bell, taiko, tight_drum
from .reverb import hall, room
from .score import pitch
from .voices import Throat, shout


def plain(rng: Rng) -> Wave:
    flare = air(rng, 0.3, (400, 2600, 1200, 400), 28)
    return hall(mix((0, 1, flare), (0.04, 0.8, taiko(rng, 110, 0.4)), (0.04, 0.4, bell(rng, pitch("D5"), 0.6))), 0.2)


def rising_crane(rng: Rng) -> Wave:
    """Wingbeats, and a cry that climbs away."""
    wings = [(0.11 * beat, 0.9 - 0.2 * beat, air(rng, 0.12, (300, 1100 + 300 * beat, 500), 20)) for beat in range(3)]
    t = times(0.5)
    turns = phase(contour(t, (880, 1320, 1570, 1760, 1700)) * (1 + 0.02 * np.sin(t * 190)))
    cry = fade(np.sin(turns) + 0.4 * np.sin(2 * turns) + 0.2 * np.sin(3 * turns), 0.04, 0.35)
    return hall(mix(*wings, (0.06, 0.16, cry), (0, 0.4, zither_run(rng, "F4 A4 C5 F5 A5", 0.04, 0.4))), 0.25, 1.2)


def still_water(rng: Rng) -> Wave:
    """One drop in a deep well, and its rings."""
    rings = [(0.16 * ring, 0.55**ring, bubble(587 * 1.12**ring)) for ring in range(4)]
    bowl = fade(modal([(293.7, 1, 1.8), (295.4, 0.7, 1.6), (810, 0.3, 0.9)]), 0.02)
    return hall(mix(*rings, (0, 0.25, bowl), (0, 0.3, burst(rng, 0.5, 900, 5000, attack=0.02))), 0.45)


def hundred_hands(rng: Rng) -> Wave:
    fists = [(0.04 * hand, 0.7, pan(air(rng, 0.07, (900, 2400, 1000), 70), 0.6 * (-1) ** hand)) for hand in range(7)]
    taps = [(0.03 + 0.04 * hand, 0.6, tight_drum(rng, 260 + 22 * hand)) for hand in range(7)]
    return hall(mix(*fists, *taps), 0.12, 0.9)


def untouchable(rng: Rng) -> Wave:
    """He is heard in one place after another."""
    ghost = mix((0, 1, air(rng, 0.13, (5200, 2600, 4800), 90)), (0.02, 0.5, bell(rng, pitch("G6"), 0.25)))
    echoes = [(0.11 * echo, 0.62**echo, pan(ghost, 0.8 * (-1) ** echo)) for echo in range(5)]
    return hall(mix(*echoes), 0.3, 1.2)


def sheathed_blade(rng: Rng) -> Wave:
    """Out, through, and home with a click."""
    cut = unit(fade(sweep(rng, 0.12, (8000, 5200, 2400), 0.4), 0.002, 0.09))
    click = mix((0, 1, steel(rng, 2350, 0.08)), (0, 0.6, burst(rng, 0.015, 2000, 8000)))
    return hall(mix((0, 1, cut), (0.02, 0.6, steel(rng, 1397, 1.1)), (0.52, 0.6, click)), 0.2, 0.9)


def sudden_wind(rng: Rng) -> Wave:
    t = times(0.8)
    gust = sweep(rng, 0.8, (500, 1900, 1100, 1500, 600), 0.8) + sweep(rng, 0.8, (800, 1700, 1250, 1500, 900), 0.07)
    gust = fade(gust * contour(t, (0.5, 1, 0.7, 0.6, 0.3, 0)), 0.02)
    return hall(mix((0, 1, unit(gust)), (0.12, 0.2, chimes(rng, "C7 G6 D7 A6", 0.08, 0.4))), 0.2, 0.9)


def hornet(rng: Rng) -> Wave:
    t = times(0.42)
    turns = phase(contour(t, (300, 330, 250, 235, 200)) * (1 + 0.04 * wander(rng, t, 40)))
    wings = np.sum([np.sin(overtone * turns) / overtone**0.6 for overtone in range(1, 18)], axis=0)
    buzz = unit(fade(wings * (1 + 0.4 * np.sin(t * 170)), 0.01, 0.3))
    return room(mix((0, 1, buzz), (0.03, 0.7, steel(rng, 3136, 0.2)), (0.03, 0.6, burst(rng, 0.02, 3000, 9000))))


def night_scythe(rng: Rng) -> Wave:
    sweeping = (0, 1, air(rng, 0.45, (1500, 700, 320, 160), 12)), (0.02, 0.35, air(rng, 0.3, (6000, 3000, 1500), 8))
    toll = fade(modal([(hertz(pitch(name)), 1, 1.3) for name in ("D3", "F3", "C4")], 0.12, 0.2), 0.03)
    return hall(mix(*sweeping, (0.06, 0.25, fade(steel(rng, 587, 0.9), 0.04)), (0.05, 0.3, toll)), 0.3)


def temple_bell(rng: Rng) -> Wave:
    """A great bell's hum, prime, third, fifth and octave, each a pair that beats."""
    shape = ((0.5, 0.7, 2.6), (1, 1, 2.2), (1.19, 0.7, 1.7), (1.5, 0.4, 1.3), (2, 0.8, 1.2), (3, 0.35, 0.7))
    bronze = modal([(293.7 * ratio + beat, level, ring) for ratio, level, ring in shape for beat in (0, 2.6)])
    return hall(mix((0, 1, bronze), (0, 0.5, burst(rng, 0.05, 300, 3000))), 0.25)


def thunder_fist(rng: Rng) -> Wave:
    cracks = [(start, 1 - 4 * start, burst(rng, 0.07, 1200, 9000)) for start in (0, 0.018, 0.05, 0.07, 0.11)]
    t = times(1.2)
    rumble = noise(rng, 1.2, 50, 420) * (0.6 + abs(wander(rng, t, 14))) * contour(t, (0.9, 1, 0.6, 0.4, 0.15, 0))
    return hall(saturate(mix(*cracks, (0.03, 1.2, unit(fade(rumble, 0.02)))), 2), 0.3)


def black_bear(rng: Rng) -> Wave:
    roar = shout(rng, Throat(88, 0.66, 1.0, 0.62, ("uoaaou",)), 0)
    claws = [(0.035 * claw, 0.4, unit(fade(sweep(rng, 0.11, (4200, 1500), 0.5), 0.002, 0.08))) for claw in range(3)]
    return hall(mix((0, 1, unit(roar)), *claws), 0.2, 0.9)


def laughing_mountain(rng: Rng) -> Wave:
    """The belly booms like a drum, and its owner laughs."""
    belly = mix((0, 1, modal([(98, 1, 0.7), (196, 0.5, 0.4)], -0.4, 0.07)), (0, 0.5, lowpass(flesh(rng, 70, 0.3), 900)))
    laughs = [
        (0.2 + 0.17 * laugh, 0.9 - 0.15 * laugh, unit(shout(rng, Throat(note, 0.87, 0.3, 0.13, ("oooo",)), 0)))
        for laugh, note in enumerate((196, 175, 147))
    ]
    return hall(mix((0, 1, saturate(belly, 2)), *laughs), 0.2, 0.9)
