"""The notation that the tunes are written in.

A bar is eight quavers, and bars are parted by `|`. `A4:3` is A4 for three quavers, a bare `A4` is one, and `-` is a
rest. Before a note, `/` slides up to it from the scale step below and `^` flicks down to it from the step above.
"""

import re
from dataclasses import dataclass

QUAVERS_IN_BAR = 8
_SEMITONES = {"C": 0, "D": 2, "F": 5, "G": 7, "A": 9}
SCALE = tuple(note for note in range(24, 109) if note % 12 in _SEMITONES.values())
_TOKEN = re.compile(r"([/^]?)([CDFGA]\d|-)(?::([\d.]+))?")


@dataclass(frozen=True)
class Note:
    start: float  # Seconds.
    seconds: float
    pitch: int
    ornament: str = ""


def pitch(name: str) -> int:
    return 12 * (int(name[1]) + 1) + _SEMITONES[name[0]]


def neighbour(note: int, steps: int) -> int:
    """The note so many steps along the scale; five steps are an octave."""
    return SCALE[SCALE.index(note) + steps]


def read(text: str, quaver: float, steps: int = 0) -> list[Note]:
    """The notes of a line at `quaver` seconds a quaver, moved `steps` along the scale."""
    notes = []
    position = 0.0
    for number, bar in enumerate(text.split("|"), start=1):
        for token in bar.split():
            match = _TOKEN.fullmatch(token)
            if not match:
                raise ValueError(f"{token!r} is not a note of the scale")
            ornament, name, length = match[1], match[2], float(match[3] or 1)
            if name != "-":
                notes.append(Note(position * quaver, length * quaver, neighbour(pitch(name), steps), ornament))
            position += length
        if position != number * QUAVERS_IN_BAR:
            raise ValueError(f"bar {number} is not {QUAVERS_IN_BAR} quavers long: {bar.strip()!r}")
    return notes
