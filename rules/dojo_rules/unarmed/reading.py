"""Spotting a pattern in an opponent's limbs, or in his guards."""

from enum import Enum
from fractions import Fraction
from typing import NamedTuple

from dojo_rules.unarmed.monk import Limb

# Evidence is how much likelier a pattern makes the choices seen than the exact mix does.
_CONVINCING = 12.0
_LEAST, _MOST = 0.5, 60.0  # Bounded, so that a new habit is soon noticed and a dropped one soon forgotten.
_FADING = 0.9  # What is left of each memory after one more choice.


class Pattern(Enum):
    """What a choice may depend on."""

    FAVOURITE = "has a favourite"
    RHYTHM = "keeps a rhythm"
    REACTION = "follows the last exchange"


class Read(NamedTuple):
    pattern: Pattern
    fist: float

    def chance(self, limb: Limb) -> float:
        return self.fist if limb is Limb.FIST else 1 - self.fist


class Reader:
    """`note` each choice once it is revealed, and `read` the next. `mix` is how often G4 would choose the fist."""

    def __init__(self) -> None:
        self._evidence = dict.fromkeys(Pattern, 1.0)
        self._seen: dict[tuple[Pattern, Limb | None], tuple[float, float]] = {}  # Fists, and choices in all.
        self._cues: dict[Pattern, Limb | None] = dict.fromkeys(Pattern)

    def read(self, mix: Fraction) -> Read | None:
        """What the opponent will choose, or None if the exact mix explains him well enough."""
        pattern = max(Pattern, key=self._evidence.__getitem__)
        return self._expect(pattern, mix) if self._evidence[pattern] >= _CONVINCING else None

    def note(self, theirs: Limb, mine: Limb, mix: Fraction) -> None:
        by_mix = float(mix if theirs is Limb.FIST else 1 - mix)
        for pattern, cue in self._cues.items():
            evidence = self._evidence[pattern] * self._expect(pattern, mix).chance(theirs) / by_mix
            self._evidence[pattern] = min(max(evidence, _LEAST), _MOST)
            fists, choices = self._seen.get((pattern, cue), (0.0, 0.0))
            self._seen[pattern, cue] = fists * _FADING + (theirs is Limb.FIST), choices * _FADING + 1
        self._cues.update({Pattern.RHYTHM: theirs, Pattern.REACTION: mine})

    def _expect(self, pattern: Pattern, mix: Fraction) -> Read:
        fists, choices = self._seen.get((pattern, self._cues[pattern]), (0.0, 0.0))
        return Read(pattern, (fists + float(mix)) / (choices + 1))  # The mix counts as one choice seen.
