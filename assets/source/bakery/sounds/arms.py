"""The Weapons Court: steel, wood and bowstrings, chi and the River."""

from .combat import air, cloth, flesh
from .cues import zither_run
from .dsp import (
    Rng,
    Wave,
    burst,
    contour,
    fade,
    hertz,
    mix,
    modal,
    noise,
    resonate,
    saturate,
    sweep,
    times,
    unit,
    wander,
)
from .percussion import bell, taiko, wood_block
from .reverb import hall, room
from .score import pitch

_BAR = (1, 1.51, 2.76, 3.9, 5.4, 7.1, 8.93)  # The modes of a flat bar, bending and twisting.


def steel(rng: Rng, frequency: float, ring: float) -> Wave:
    """Each mode is a close pair, which makes the ring shimmer."""
    modes = [
        (frequency * ratio * detune, rng.uniform(0.5, 1) / ratio**0.3, ring / ratio**0.35)
        for ratio in _BAR
        for detune in (1, rng.uniform(1.004, 1.012))
    ]
    return unit(modal(modes))


def bubble(frequency: float) -> Wave:
    """Its note rises as it nears the surface."""
    return unit(fade(modal([(frequency, 1, 0.11)], sag=-0.45, sag_seconds=0.025), 0.002))


def swish(rng: Rng) -> Wave:
    """Thinner and higher than a fist, with the edge singing."""
    edge = fade(steel(rng, rng.uniform(1150, 1400), 0.3), 0.05)
    layers = (0, 1, air(rng, 0.19, (1500, 4600, 2600, 1200), 8)), (0, 0.4, air(rng, 0.2, (400, 900, 350), 8))
    return room(mix(*layers, (0.03, 0.1, edge)), 0.07)


def clash(rng: Rng) -> Wave:
    """Two blades of different sizes, and the scrape as they part."""
    size = rng.uniform(0.88, 1.15)
    blades = (0, 1, steel(rng, 830 * size, 0.8)), (0.003, 0.8, steel(rng, 1190 * size, 0.6))
    bite, scrape = burst(rng, 0.04, 1500, 9000), burst(rng, 0.2, 3500, 8000, attack=0.01)
    return room(saturate(mix(*blades, (0, 1.2, bite), (0.02, 0.2, scrape), (0, 0.5, wood_block(rng, 260, 0.07))), 1.8))


def knock(rng: Rng) -> Wave:
    """A hardwood staff, which buzzes in the hands."""
    note = rng.uniform(560, 700)
    pole = (0, 1, wood_block(rng, note, 0.16)), (0.002, 0.6, wood_block(rng, note * 0.37, 0.2))
    return room(saturate(mix(*pole, (0, 0.7, burst(rng, 0.03, 1200, 6000))), 2.4), 0.2)


def slash(rng: Rng) -> Wave:
    tear = fade(sweep(rng, 0.15, (6000, 3400, 1700), 0.5), 0.002, 0.12)
    return room(mix((0, 1, unit(tear)), (0.006, 0.9, flesh(rng, 105, 0.2)), (0.01, 0.3, cloth(rng, 0.14))))


def bow_release(rng: Rng) -> Wave:
    note = rng.uniform(135, 165)
    string = modal([(note * overtone, 1 / overtone, 0.36 / overtone**0.6) for overtone in range(1, 10)], sag=0.35)
    flight = air(rng, 0.2, (3800, 3000, 1900), 90)
    return room(mix((0, 1, unit(string)), (0, 0.5, wood_block(rng, 420, 0.04)), (0.02, 0.3, flight)))


def arrow_hit(rng: Rng) -> Wave:
    """The head goes in, and the shaft rattles."""
    gap = rng.uniform(0.024, 0.03)
    shaft = [(gap * beat, 0.45 * 0.74**beat, wood_block(rng, 340, 0.04)) for beat in range(1, 9)]
    return room(mix((0, 1, flesh(rng, 150, 0.11)), (0, 0.6, burst(rng, 0.02, 2000, 8000)), *shaft))


def unsheathe(rng: Rng) -> Wave:
    """Steel drags on the scabbard's mouth, and rings as it comes free."""
    t, note = times(0.16), rng.uniform(1250, 1450)
    drag = noise(rng, 0.16, 2000, 9000) * contour(t, (0.3, 0.5, 0.8, 1)) * (1 + 0.3 * wander(rng, t, 200))
    scrape = unit(fade(resonate(drag, [(note * ratio, 25, 1) for ratio in _BAR[1:5]]), 0.004))
    return room(mix((0, 0.3, wood_block(rng, 900, 0.03)), (0, 0.8, scrape), (0.14, 0.7, steel(rng, note, 0.7))))


def chi(rng: Rng) -> Wave:
    """A breath that catches like a flame."""
    flame = air(rng, 0.38, (220, 700, 1900, 3400), 24)
    hum = fade(modal([(hertz(pitch(name)), 1, 0.7) for name in ("D3", "A3", "D4")], -0.25, 0.06), 0.03)
    return room(mix((0, 1, flame), (0, 0.6, unit(hum)), (0.12, 0.2, bell(rng, pitch("D6"), 0.5))), 0.2)


def aura(rng: Rng) -> Wave:
    chimes = [(0.035 * at, 0.6, bell(rng, pitch(name), 0.8)) for at, name in enumerate(("D5", "A5", "D6", "G6"))]
    return room(mix(*chimes, (0, 0.3, air(rng, 0.45, (2500, 5000, 7000), 14))), 0.3)


def river_bank(rng: Rng) -> Wave:
    """Two dice drop into water."""
    note = rng.uniform(620, 760)
    drops = (0, 1, bubble(note)), (rng.uniform(0.07, 0.09), 0.8, bubble(note * 1.35))
    spray = [(rng.uniform(0.1, 0.22), 0.15, bubble(rng.uniform(1500, 2800))) for _ in range(4)]
    return room(mix(*drops, (0, 0.2, burst(rng, 0.16, 1500, 6000, attack=0.004)), *spray), 0.2)


def river_unleash(rng: Rng) -> Wave:
    """A wave rises while the dice fly, and breaks as they land."""
    breaks = 0.4
    surge = unit(fade(sweep(rng, breaks, (250, 600, 2200), 0.9) * contour(times(breaks), (0.15, 0.4, 1)), 0.01, 0.02))
    foam = [(rng.uniform(0, breaks + 0.4), 0.12, bubble(rng.uniform(600, 2600))) for _ in range(26)]
    crash = (breaks - 0.02, 0.8, burst(rng, 0.9, 400, 6000, attack=0.015)), (breaks, 1, taiko(rng, 87.3, 0.7))
    return hall(mix((0, 0.6, surge), (0.1, 0.3, zither_run(rng, "D4 F4 G4 A4 C5 D5", 0.05, 0.4)), *crash, *foam), 0.2)
