"""The three rolls of a strike: their targets and what lies behind them (U8-U15, G3)."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from dojo_rules.unarmed.monk import Limb, Monk
from dojo_rules.unarmed.speed import Tier, tier

SIDES = 6
UNGUARDED_DICE = 3  # To hit and to wound, under the house rule `guard` (G3).
EVEN_TARGET = 4

Targets = tuple[int, int, int]  # To hit, to wound, to evade.


class HouseRule(StrEnum):
    SPEED_DEFENDS = "speed-defends"
    GUARD = "guard"


@dataclass(frozen=True)
class Modifier:
    """A bonus or penalty to a roll, worded from the roller's point of view."""

    amount: int
    rule: str
    reason: str

    def __str__(self) -> str:
        return f"{self.amount:+} {self.reason}"


@dataclass(frozen=True)
class Check:
    """One roll to be made: the roller's stat, the stat that opposes it (none for an evade) and the modifiers.

    `dice` says how many are rolled; the highest is kept.
    """

    stat: str
    value: int
    rival_stat: str | None
    rival_value: int | None
    modifiers: tuple[Modifier, ...]
    target: int
    dice: int = 1

    def passes(self, die: int) -> bool:
        return die >= self.target

    @property
    def chance(self) -> Fraction:
        return Fraction(passing_rolls(self.target, self.dice), SIDES**self.dice)

    @property
    def reasons(self) -> tuple[str, ...]:
        """The target explained, as in ("Ksk 5 v 3", "+1 twice as fast")."""
        if self.rival_stat is None:
            contest = f"{self.stat} {self.value}+"
        elif self.rival_stat == self.stat:
            contest = f"{self.stat} {self.value} v {self.rival_value}"
        else:
            contest = f"{self.stat} {self.value} v {self.rival_stat} {self.rival_value}"
        return (contest, *map(str, self.modifiers))


@dataclass(frozen=True)
class Strike:
    """What one limb needs. The attacker rolls to hit and to wound; the defender rolls to evade."""

    limb: Limb
    hit: Check
    wound: Check
    evade: Check

    @property
    def ko(self) -> Fraction:
        """The chance of a knock-out, which is also the strike's expected wounds. Under `guard`: if unguarded."""
        return self.hit.chance * self.wound.chance * (1 - self.evade.chance)


_TWICE_AS_FAST = Modifier(+1, "U8", "twice as fast")
_OUTPACED = Modifier(-1, "U9", "foe 3× as fast")
_FAR_FASTER = Modifier(+1, "U10", "over 3× as fast")
_FOE_TWICE_AS_FAST = Modifier(-1, "U8", "foe 2× as fast")
_FOE_OUTPACED = Modifier(+1, "U9", "3× as fast")


class SpeedEffects(NamedTuple):
    to_hit: tuple[Modifier, ...]
    to_evade: tuple[Modifier, ...]
    hit_bonus: int
    evade_bonus: int


def plan_strike(attacker: Monk, defender: Monk, limb: Limb, rules: Collection[HouseRule]) -> Strike:
    """The targets of `strike_targets`, with the stats and modifiers behind each."""
    skill, strength = ("Fsk", "Fstr") if limb is Limb.FIST else ("Ksk", "Kstr")
    mine, theirs = attacker.stats, defender.stats
    speed = speed_effects(attacker.sp, defender.sp, HouseRule.SPEED_DEFENDS in rules)
    dice = dice_per_roll(rules)
    fist, kick = strike_targets(attacker, defender, rules)
    hit, wound, evade = fist if limb is Limb.FIST else kick
    return Strike(
        limb,
        hit=Check(skill, mine[skill], skill, theirs[skill], speed.to_hit, hit, dice),
        wound=Check(strength, mine[strength], "T", defender.t, (), wound, dice),
        evade=Check("Ev", defender.ev, None, None, speed.to_evade, evade),
    )


def strike_targets(attacker: Monk, defender: Monk, rules: Collection[HouseRule]) -> tuple[Targets, Targets]:
    """The fist's targets, then the kick's. Plain integers, because searches over builds call this a great deal."""
    speed = speed_effects(attacker.sp, defender.sp, HouseRule.SPEED_DEFENDS in rules)
    to_hit, to_wound = EVEN_TARGET - speed.hit_bonus, EVEN_TARGET + defender.t
    evade = possible(defender.ev - speed.evade_bonus)
    return (
        (possible(to_hit + defender.fsk - attacker.fsk), possible(to_wound - attacker.fstr), evade),
        (possible(to_hit + defender.ksk - attacker.ksk), possible(to_wound - attacker.kstr), evade),
    )


def dice_per_roll(rules: Collection[HouseRule]) -> int:
    """How many dice a strike rolls to hit, and again to wound."""
    return UNGUARDED_DICE if HouseRule.GUARD in rules else 1


def passing_rolls(target: int, dice: int) -> int:
    """In how many of the ways that `dice` dice can fall the highest meets the target."""
    return int(SIDES**dice - (target - 1) ** dice)


def possible(target: int) -> int:
    """A 1 always fails and a 6 always succeeds (U14)."""
    return 2 if target < 2 else SIDES if target > SIDES else target


@cache
def speed_effects(attacker_speed: int, defender_speed: int, speed_defends: bool) -> SpeedEffects:
    ahead, behind = tier(attacker_speed, defender_speed), tier(defender_speed, attacker_speed)
    applies = {
        _TWICE_AS_FAST: ahead >= Tier.TWICE,
        _FOE_OUTPACED: speed_defends and ahead >= Tier.THRICE,
        _FOE_TWICE_AS_FAST: speed_defends and behind >= Tier.TWICE,
        _OUTPACED: behind >= Tier.THRICE,
    }
    to_hit = tuple(modifier for modifier in applies if applies[modifier])
    to_evade = (_FAR_FASTER,) if behind is Tier.OVER_THRICE else ()
    return SpeedEffects(to_hit, to_evade, sum(m.amount for m in to_hit), sum(m.amount for m in to_evade))
