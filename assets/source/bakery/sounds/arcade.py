"""The Arcade style's cards, chi and calls. Pitched ones keep to F G A C D, as all cues do."""

from .combat import air, cloth
from .cues import zither_run
from .dsp import Rng, Wave, burst, contour, fade, hertz, lowpass, mix, modal, saturate, sweep, times, unit
from .percussion import bell, cymbal, opera_gong, taiko, tight_drum, wood_block
from .reverb import hall, room
from .score import pitch


def swell(rng: Rng, seconds: float, centres: tuple[float, ...]) -> Wave:
    """Air drawn in, which stops at its height."""
    return unit(fade(sweep(rng, seconds, centres, 0.7) * contour(times(seconds), (0.1, 0.3, 0.65, 1)), 0.01, 0.03))


def chimes(rng: Rng, notes: str, gap: float, ring: float) -> Wave:
    return unit(mix(*[(gap * place, 1.0, bell(rng, pitch(name), ring)) for place, name in enumerate(notes.split())]))


def card_down(rng: Rng) -> Wave:
    """One variant only, so that nobody can think that it tells which card was played."""
    slap = burst(rng, 0.05, 900, 5000)
    return room(mix((0, 0.5, cloth(rng, 0.04)), (0.012, 1, slap), (0.012, 0.7, wood_block(rng, 294, 0.07))))


def card_flip(rng: Rng) -> Wave:
    flick = air(rng, 0.09, (1800, 4200, 6000), 110)
    snaps = [(start, 0.9, burst(rng, 0.03, 1500, 7000)) for start in (0.075, 0.092)]
    return room(mix((0, 0.6, flick), *snaps, (0.08, 0.6, wood_block(rng, rng.uniform(680, 760), 0.06))))


def chi_gain(rng: Rng) -> Wave:
    return room(
        mix((0, 0.3, swell(rng, 0.12, (900, 2400, 5000))), (0.03, 1, chimes(rng, "A5 D6 A6", 0.055, 0.7))), 0.25
    )


def chi_spend(rng: Rng) -> Wave:
    flare = air(rng, 0.3, (3200, 1400, 500, 260), 26)
    return room(mix((0, 0.45, chimes(rng, "D6 A5", 0.04, 0.35)), (0, 1, flare), (0, 0.5, tight_drum(rng, 147))), 0.2)


def breath_offer(rng: Rng) -> Wave:
    """Two heartbeats, and a question."""
    beats = [(start, level, lowpass(taiko(rng, 87.3, 0.25), 600)) for start, level in ((0, 1), (0.15, 0.7))]
    return room(mix(*beats, (0.05, 0.4, chimes(rng, "G5 C6", 0.14, 0.5))), 0.2)


def second_breath(rng: Rng) -> Wave:
    climb = fade(zither_run(rng, "D4 G4 A4 D5", 0.045, 0.4), release=0.35)
    return room(mix((0, 1, swell(rng, 0.24, (500, 1200, 2800))), (0.06, 0.7, climb), (0.22, 0.4, bell(rng, 86, 0.4))))


def parry(rng: Rng) -> Wave:
    """The clappers of the theatre, and a ring that hangs in the frozen frame."""
    claps = [(start, 1.0, wood_block(rng, note, 0.09)) for start, note in ((0, 1175), (0.008, 880))]
    ring = (0.005, 0.7, opera_gong(rng, hertz(pitch("A5")))), (0.005, 0.4, bell(rng, pitch("D7"), 0.6))
    return hall(mix((0, 1, saturate(mix(*claps, (0, 0.7, burst(rng, 0.04, 1500, 8000))), 2)), *ring), 0.2, 0.9)


def open_line(rng: Rng) -> Wave:
    stab = fade(zither_run(rng, "D4 A4 D5", 0.012, 0.26), release=0.24)
    return room(mix((0, 1, tight_drum(rng, 220)), (0, 0.8, stab), (0, 0.3, cymbal(rng, 0.25))), 0.15)


def art_call(rng: Rng) -> Wave:
    """The drum that stops the hall, and the power gathering after it."""
    hum = fade(modal([(hertz(pitch(name)), 1, 1.6) for name in ("D3", "A3", "D4", "A4")], -0.2, 0.15), 0.08, 0.6)
    stroke = (0, 1, taiko(rng, 73.4, 0.7)), (0, 0.5, opera_gong(rng)), (0, 0.25, cymbal(rng, 0.7))
    return hall(mix(*stroke, (0.05, 0.35, unit(hum)), (0.1, 0.45, swell(rng, 0.5, (400, 1300, 4200)))), 0.25, 1.2)


def match_point(rng: Rng) -> Wave:
    """Drums that quicken to one great stroke."""
    roll = [(start, 0.5 + start, taiko(rng, 98, 0.3)) for start in (0, 0.17, 0.3, 0.4, 0.48)]
    return hall(mix(*roll, (0.58, 1.2, taiko(rng)), (0.58, 0.4, cymbal(rng, 0.9))), 0.3, 1.2)
