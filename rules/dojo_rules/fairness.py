"""Whether the faces that have been rolled are what fair dice give."""

import math
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction

_FEWEST_OF_EACH_FACE = 5  # Expected. Below it, the chi-squared test is not to be trusted.
_USUAL_SPREAD = 1.96  # Standard deviations, which hold 19 counts in 20.


class Verdict(Enum):
    TOO_FEW = auto()
    ORDINARY = auto()
    UNUSUAL = auto()  # Fair dice stray so far less than once in 20.
    SUSPECT = auto()  # Less than once in 1,000.


@dataclass(frozen=True)
class Finding:
    """`chance` is how often fair dice would stray at least as far; None if there are too few rolls to tell."""

    chance: float | None

    @property
    def verdict(self) -> Verdict:
        if self.chance is None:
            return Verdict.TOO_FEW
        return Verdict.ORDINARY if self.chance >= 0.05 else Verdict.UNUSUAL if self.chance >= 0.001 else Verdict.SUSPECT


@dataclass(frozen=True)
class Sample:
    counts: tuple[int, ...]  # Of each face, from the 1.

    @property
    def rolls(self) -> int:
        return sum(self.counts)

    @property
    def rolls_needed(self) -> int:
        """Before anything can be said."""
        return _FEWEST_OF_EACH_FACE * len(self.counts)

    @property
    def average(self) -> Fraction | None:
        total = sum(face * count for face, count in enumerate(self.counts, 1))
        return Fraction(total, self.rolls) if self.rolls else None

    @property
    def fair_average(self) -> Fraction:
        return Fraction(len(self.counts) + 1, 2)

    @property
    def fair_count(self) -> Fraction:
        return Fraction(self.rolls, len(self.counts))

    @property
    def usual_counts(self) -> tuple[float, float]:
        """A fair die's count of one face lies between these about 19 times in 20."""
        reach = _USUAL_SPREAD * math.sqrt(self.fair_count * (1 - Fraction(1, len(self.counts))))
        return max(0.0, self.fair_count - reach), self.fair_count + reach

    @property
    def evenness(self) -> Finding:
        """Pearson's chi-squared test."""
        if self.rolls < self.rolls_needed:
            return Finding(None)
        statistic = sum((count - self.fair_count) ** 2 for count in self.counts) / self.fair_count
        return Finding(_chi_squared_tail(float(statistic), len(self.counts) - 1))


def favouritism(one: Sample, other: Sample) -> Finding:
    """Whether one roller's average is further from the other's, either way, than fair dice explain."""
    if one.average is None or other.average is None or min(one.rolls, other.rolls) < one.rolls_needed:
        return Finding(None)
    variance = Fraction(len(one.counts) ** 2 - 1, 12) * (Fraction(1, one.rolls) + Fraction(1, other.rolls))
    return Finding(_chi_squared_tail(float((one.average - other.average) ** 2 / variance), 1))


def _chi_squared_tail(statistic: float, freedom: int) -> float:
    """For whole degrees of freedom it is a finite series, which starts from erfc if they are odd."""
    half = statistic / 2
    start = math.erfc(math.sqrt(half)) if freedom % 2 else 0.0
    powers = (step + freedom % 2 / 2 for step in range(freedom // 2))
    return min(1.0, start + math.exp(-half) * sum(math.pow(half, power) / math.gamma(power + 1) for power in powers))
