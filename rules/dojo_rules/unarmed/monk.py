"""The monk and what makes him legal (U1-U4)."""

from dataclasses import dataclass, field
from enum import StrEnum

from dojo_rules.errors import IllegalMonk
from dojo_rules.unarmed.arts import ARTS, PLAIN_ART
from dojo_rules.unarmed.habits import Habit
from dojo_rules.unarmed.scrolls import SCROLLS

STAT_NAMES = ("Sp", "Fsk", "Fstr", "Ksk", "Kstr", "T", "W", "Ev")
POINTS = 20
USUAL_EV = 5
MOST_SCROLLS = 4  # Each may double the positions that a solver has to value.


class Limb(StrEnum):
    FIST = "fist"
    KICK = "kick"

    @property
    def other(self) -> "Limb":
        return Limb.KICK if self is Limb.FIST else Limb.FIST


@dataclass(frozen=True, slots=True)
class Monk:
    """A legal stat line. Monks with the same stats, art and scrolls are equal, whatever their names."""

    sp: int
    fsk: int
    fstr: int
    ksk: int
    kstr: int
    t: int
    w: int = 1
    ev: int = USUAL_EV
    name: str = field(default="", compare=False, kw_only=True)
    art: str = field(default=PLAIN_ART, kw_only=True, repr=False)  # Its id. Only the house rule `chi` uses it (C6).
    scrolls: tuple[str, ...] = field(default=(), kw_only=True, repr=False)  # Their ids, a local rule among them.
    habit: Habit | None = field(
        default=None, compare=False, kw_only=True, repr=False
    )  # When the AI plays him. Private.

    def __post_init__(self) -> None:
        for stat, value in self.stats.items():
            if type(value) is not int or value < 0:
                raise IllegalMonk(f"{stat} is {value!r}, but stats are whole numbers from 0 (U2)")
        if self.art not in ARTS:
            raise IllegalMonk(f"there is no art {self.art!r:.40}; the arts are {', '.join(ARTS)}")
        if self.scrolls:
            _check_scrolls(self.scrolls)
        if self.w != 1:
            raise IllegalMonk(f"W is {self.w}, but must be exactly 1 (U3)")
        if not 2 <= self.ev <= 6:
            raise IllegalMonk(f"Ev is {self.ev}+, but must be from 2+ to 6+ (U4)")
        if self.unspent < 0:
            bought = " + ".join(f"{stat} {value}" for stat, value in self.stats.items() if stat != "Ev")
            raise IllegalMonk(f"{bought} is {POINTS - self.unspent} points, but a monk has only {POINTS} (U2)")

    @property
    def stats(self) -> dict[str, int]:
        values = (self.sp, self.fsk, self.fstr, self.ksk, self.kstr, self.t, self.w, self.ev)
        return dict(zip(STAT_NAMES, values, strict=True))

    @property
    def unspent(self) -> int:
        return POINTS - self.sp - self.fsk - self.fstr - self.ksk - self.kstr - self.t - self.w

    @property
    def special(self) -> bool:
        """Whether he was given another Ev, which bars him from tournaments (U4)."""
        return self.ev != USUAL_EV

    def __str__(self) -> str:
        """The form that players share, which `parse_monk` reads back. It leaves out his name, art and scrolls."""
        code = f"{self.sp}/{self.fsk}/{self.fstr}/{self.ksk}/{self.kstr}/{self.t}/{self.w}"
        return f"{code}/{self.ev}+" if self.special else code


def _check_scrolls(ids: tuple[str, ...]) -> None:
    if not len(set(ids)) == len(ids) <= MOST_SCROLLS:
        raise IllegalMonk(f"a monk carries at most {MOST_SCROLLS} scrolls, and none of them twice")
    for id in ids:
        if id not in SCROLLS:
            raise IllegalMonk(f"there is no scroll {id!r:.40}")
