"""The three rolls of a strike: their targets and what lies behind them (U8-U15)."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from dojo_rules.unarmed.monk import Limb, Monk
from dojo_rules.unarmed.speed import Tier, tier

SIDES = 6
OUTCOMES = SIDES**3  # Of a strike's three dice.
_EVEN_TARGET = 4

Targets = tuple[int, int, int]  # To hit, to wound, to evade.


class HouseRule(StrEnum):
    SPEED_DEFENDS = "speed-defends"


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
    """One roll to be made: the roller's stat, the stat that opposes it (none for an evade) and the modifiers."""

    stat: str
    value: int
    rival_stat: str | None
    rival_value: int | None
    modifiers: tuple[Modifier, ...]
    target: int

    def passes(self, die: int) -> bool:
        return die >= self.target

    @property
    def chance(self) -> Fraction:
        return Fraction(SIDES + 1 - self.target, SIDES)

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
        """The chance of a knock-out, which is also the strike's expected wounds."""
        return Fraction(knockouts((self.hit.target, self.wound.target, self.evade.target)), OUTCOMES)


_TWICE_AS_FAST = Modifier(+1, "U8", "twice as fast")
_OUTPACED = Modifier(-1, "U9", "foe 3× as fast")
_FAR_FASTER = Modifier(+1, "U10", "over 3× as fast")
_FOE_TWICE_AS_FAST = Modifier(-1, "U8", "foe 2× as fast")
_FOE_OUTPACED = Modifier(+1, "U9", "3× as fast")


class _SpeedEffects(NamedTuple):
    to_hit: tuple[Modifier, ...]
    to_evade: tuple[Modifier, ...]
    hit_bonus: int
    evade_bonus: int


def plan_strike(attacker: Monk, defender: Monk, limb: Limb, rules: Collection[HouseRule]) -> Strike:
    """The targets of `strike_targets`, with the stats and modifiers behind each."""
    skill, strength = ("Fsk", "Fstr") if limb is Limb.FIST else ("Ksk", "Kstr")
    mine, theirs = attacker.stats, defender.stats
    speed = _speed_effects(attacker.sp, defender.sp, HouseRule.SPEED_DEFENDS in rules)
    fist, kick = strike_targets(attacker, defender, rules)
    hit, wound, evade = fist if limb is Limb.FIST else kick
    return Strike(
        limb,
        hit=Check(skill, mine[skill], skill, theirs[skill], speed.to_hit, hit),
        wound=Check(strength, mine[strength], "T", defender.t, (), wound),
        evade=Check("Ev", defender.ev, None, None, speed.to_evade, evade),
    )


def strike_targets(attacker: Monk, defender: Monk, rules: Collection[HouseRule]) -> tuple[Targets, Targets]:
    """The fist's targets, then the kick's. Plain integers, because searches over builds call this a great deal."""
    speed = _speed_effects(attacker.sp, defender.sp, HouseRule.SPEED_DEFENDS in rules)
    to_hit, to_wound = _EVEN_TARGET - speed.hit_bonus, _EVEN_TARGET + defender.t
    evade = _possible(defender.ev - speed.evade_bonus)
    return (
        (_possible(to_hit + defender.fsk - attacker.fsk), _possible(to_wound - attacker.fstr), evade),
        (_possible(to_hit + defender.ksk - attacker.ksk), _possible(to_wound - attacker.kstr), evade),
    )


def knockouts(targets: Targets) -> int:
    """In how many of the 216 `OUTCOMES` the strike hits, wounds and is not evaded."""
    hit, wound, evade = targets
    return (SIDES + 1 - hit) * (SIDES + 1 - wound) * (evade - 1)


def _possible(target: int) -> int:
    """A 1 always fails and a 6 always succeeds (U14)."""
    return 2 if target < 2 else SIDES if target > SIDES else target


@cache
def _speed_effects(attacker_speed: int, defender_speed: int, speed_defends: bool) -> _SpeedEffects:
    ahead, behind = tier(attacker_speed, defender_speed), tier(defender_speed, attacker_speed)
    applies = {
        _TWICE_AS_FAST: ahead >= Tier.TWICE,
        _FOE_OUTPACED: speed_defends and ahead >= Tier.THRICE,
        _FOE_TWICE_AS_FAST: speed_defends and behind >= Tier.TWICE,
        _OUTPACED: behind >= Tier.THRICE,
    }
    to_hit = tuple(modifier for modifier in applies if applies[modifier])
    to_evade = (_FAR_FASTER,) if behind is Tier.OVER_THRICE else ()
    return _SpeedEffects(to_hit, to_evade, sum(m.amount for m in to_hit), sum(m.amount for m in to_evade))
