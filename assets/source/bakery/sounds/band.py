"""The instruments of the music: their places in the stereo field, their levels, and the mix."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial

import numpy as np

from . import percussion, sustained
from .dsp import Layer, Rng, Wave, gain, hertz, mix, pan
from .mastering import loudness
from .reverb import hall
from .score import QUAVERS_IN_BAR, Note, neighbour, pitch, read
from .strings import BASS, LUTE, ZITHER, pluck, tremolo

# Each instrument's pan from left to right, and level in dB. A part is measured at its loudest and set to its level.
_PAN_AND_LEVEL = {
    "flute": (0.2, 0),
    "fiddle": (-0.25, -0.5),
    "shawm": (0.1, 0),
    "zither": (-0.35, 0),
    "lute": (0.4, -1),
    "ripple": (-0.5, -5),
    "strum": (0.55, -6),
    "bass": (0.0, -4.5),
    "organ": (0.0, -10),
    "bell": (0.6, -8),
    "taiko": (0.0, -2),
    "tight_drum": (-0.3, -8),
    "wood": (0.5, -12),
    "cymbal": (-0.45, -10),
    "opera_gong": (0.35, -10),
    "gong": (0.0, -4),
}
_SUSTAINED = {"flute": sustained.flute, "fiddle": sustained.fiddle, "shawm": sustained.shawm}
_ACCOMPANISTS = {"ripple": (ZITHER, 1.3), "strum": (LUTE, 0.05), "bass": (BASS, 0.06)}  # With seconds left ringing.

# A drummer's two strokes, written `x` and `o`. A capital is an accent.
_STROKES: dict[str, tuple[Callable[[Rng], Wave], Callable[[Rng], Wave]]] = {
    "tight_drum": (percussion.tight_drum, lambda rng: percussion.tight_drum(rng, 220)),
    "wood": (lambda rng: percussion.wood_block(rng, 1175), lambda rng: percussion.wood_block(rng, 784)),
    "cymbal": (percussion.cymbal, lambda rng: percussion.cymbal(rng, 0.22)),
    "opera_gong": (percussion.opera_gong, lambda rng: percussion.opera_gong(rng, 440)),
}

# Bass note first, then four notes upwards. The scale has no third for G or C, so those chords stay open.
_CHORDS = {
    "D": "D2 D3 A3 D4 F4",
    "F": "F2 F3 C4 F4 A4",
    "G": "G2 G3 D4 G4 C5",
    "A": "A2 A3 C4 G4 A4",
    "C": "C2 C3 G3 D4 G4",
}


class Band:
    """Collects parts bar by bar, counting from 0, and mixes them."""

    def __init__(self, rng: Rng, tempo: float, bars: int, home: str) -> None:
        # The great drums are tuned to the home note and its fifth, so that they do not beat against the bass.
        self._home = hertz(pitch(f"{home}2"))
        taikos = (
            partial(percussion.taiko, frequency=self._home, ring=0.6),
            partial(percussion.taiko, frequency=self._home * 1.5, ring=0.4),
        )
        self._strokes = _STROKES | {"taiko": taikos}
        self._rng = rng
        self._quaver = 30 / tempo
        self._bar = QUAVERS_IN_BAR * self._quaver
        self.seconds = bars * self._bar
        self._parts: defaultdict[str, list[Layer]] = defaultdict(list)

    def tune(self, player: str, bar: float, text: str, force: float = 1, steps: int = 0) -> None:
        notes = read(text, self._quaver, steps)
        if player in _SUSTAINED:
            self._add(player, bar * self._bar, force, _SUSTAINED[player](self._rng, notes))
        else:
            for note in notes:
                self._add(player, bar * self._bar + note.start, force, self._struck(player, note))

    def figure(self, player: str, bar: int, chords: str, pattern: str, force: float = 1) -> None:
        """A broken chord in each bar. The pattern's digits pick notes of the chord, and a dot holds the last one."""
        strings, ring = _ACCOMPANISTS[player]
        step = self._bar / len(pattern)
        for offset, chord in enumerate(chords.split()):
            for index, digit in enumerate(pattern):
                if digit != ".":
                    held = len(pattern) - index - len(pattern[index + 1 :].lstrip("."))
                    wave = pluck(self._rng, strings, pitch(_CHORDS[chord].split()[int(digit)]), held * step + ring)
                    accent = 1 if index % 4 == 0 or held > 1 else 0.72
                    self._add(player, (bar + offset) * self._bar + index * step, force * accent, wave)

    def hold(self, bar: float, chords: str, force: float = 1) -> None:
        for offset, chord in enumerate(chords.split()):
            pipes = [pitch(name) for name in _CHORDS[chord].split()[2:]]
            wave = sustained.mouth_organ(self._rng, pipes, self._bar + 0.35)
            self._add("organ", (bar + offset) * self._bar, force, wave)

    def beat(self, player: str, bar: int, pattern: str, repeats: int = 1, force: float = 1) -> None:
        """Drum strokes, sixteen to the bar."""
        for index, stroke in enumerate(pattern.replace(" ", "") * repeats):
            if stroke != ".":
                wave = self._strokes[player]["xo".index(stroke.lower())](self._rng)
                accent = 1 if stroke.isupper() else 0.5
                self._add(player, bar * self._bar + index * self._quaver / 2, force * accent, wave)

    def glissando(self, bar: float, lowest: str, strings: int, force: float = 1) -> None:
        """A sweep up the zither that arrives on the given bar."""
        for string in range(strings):
            wave = pluck(self._rng, ZITHER, neighbour(pitch(lowest), string), 0.9)
            self._add(
                "ripple", bar * self._bar - (strings - string) * 0.04, force * (0.3 + 0.4 * string / strings), wave
            )

    def gong(self, bar: float, force: float = 1) -> None:
        self._add("gong", bar * self._bar, force, percussion.gong(self._rng, self._home))

    def mixdown(self, wet: float, **trims: float) -> Wave:
        """Everything played so far, with its ring. `trims` move players up or down, in dB."""
        total = np.zeros((1, 2))
        for player, layers in self._parts.items():
            position, level = _PAN_AND_LEVEL[player]
            part = mix(*layers)
            part *= gain(level + trims.get(player, 0) - loudness(part, 1.5))
            total = mix((0, 1, total), (0, 1, part if part.ndim == 2 else pan(part, position)))
        return hall(total, wet, 1.9)

    def _struck(self, player: str, note: Note) -> Wave:
        if player == "bell":
            return percussion.bell(self._rng, note.pitch, 2.2)
        if player == "lute" and note.seconds > 0.45:
            return tremolo(self._rng, LUTE, note.pitch, note.seconds)
        bend = neighbour(note.pitch, {"/": -1, "^": 1, "": 0}[note.ornament]) - note.pitch
        if player == "lute":
            return pluck(self._rng, LUTE, note.pitch, note.seconds + 0.12, bend)
        return pluck(self._rng, ZITHER, note.pitch, note.seconds + 0.7, bend, vibrato=0.22 * (note.seconds > 0.6))

    def _add(self, player: str, start: float, force: float, wave: Wave) -> None:
        # No player is exactly on the beat, or plays two notes alike.
        self._parts[player].append((start + self._rng.uniform(0, 0.007), force * self._rng.uniform(0.88, 1), wave))
