"""The three rolls of a strike: their targets and what lies behind them (U8-U15, G3, C5)."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from dojo_rules.unarmed.arts import ARTS
from dojo_rules.unarmed.hooks import Roll, RollChange
from dojo_rules.unarmed.monk import Limb, Monk
from dojo_rules.unarmed.scrolls import SCROLLS
from dojo_rules.unarmed.speed import Tier, tier

SIDES = 6
UNGUARDED_DICE = 3  # To hit and to wound, under the house rule `guard` (G3).
EVEN_TARGET = 4

Targets = tuple[int, int, int]  # To hit, to wound, to evade.


class HouseRule(StrEnum):
    SPEED_DEFENDS = "speed-defends"
    GUARD = "guard"
    CHI = "chi"  # The Arcade style. It brings `guard` with it.


@dataclass(frozen=True)
class Modifier:
    """A bonus or penalty to a roll, worded from the roller's point of view. `rule` is its number, or a scroll's id."""

    amount: int
    rule: str
    reason: str

    def __str__(self) -> str:
        return f"{self.amount:+} {self.reason}" if self.amount else self.reason


@dataclass(frozen=True)
class Check:
    """One roll to be made: the roller's stat, the stat that opposes it (none for an evade) and the modifiers.

    `dice` says how many are rolled; the highest is kept. An art may roll none, and the `target` is then 1 if the
    roll counts as passed and 7 if as failed.
    """

    stat: str
    value: int
    rival_stat: str | None
    rival_value: int | None
    modifiers: tuple[Modifier, ...]
    target: int
    dice: int = 1
    fixed_by: str = field(default="", repr=False)  # The art that sets the target, whatever the stats.
    rerolls_ones: bool = field(default=False, repr=False)

    def passes(self, die: int) -> bool:
        return die >= self.target

    @property
    def chance(self) -> Fraction:
        return _chance(self.target, self.dice or 1, self.rerolls_ones)

    @property
    def reasons(self) -> tuple[str, ...]:
        """The target explained, as in ("Ksk 5 v 3", "+1 twice as fast")."""
        if self.fixed_by:
            return (self.fixed_by, *(str(modifier) for modifier in self.modifiers if modifier.rule in SCROLLS))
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


def plan_art(attacker: Monk, defender: Monk, limb: Limb, rules: Collection[HouseRule]) -> tuple[Strike, ...]:
    """The blows of the attacker's art. `limb` is for those that leave the choice to him."""
    art, strikes = ARTS[attacker.art], {}
    for blow in set(art.blows):
        strike = plan_strike(attacker, defender, Limb(blow.limb or limb), rules)
        for change in blow.changes:
            check = _changed(getattr(strike, change.roll), change, art.name, attacker, defender)
            strike = replace(strike, **{change.roll.value: check})  # type: ignore[arg-type]
        strikes[blow] = strike
    return tuple(strikes[blow] for blow in art.blows)


def _changed(check: Check, change: RollChange, source: str, attacker: Monk, defender: Monk) -> Check:
    dice = check.dice if change.dice is None else change.dice
    if not dice:
        return replace(check, dice=0, target=SIDES + 1 if change.roll is Roll.EVADE else 1, fixed_by=source)
    if change.target:
        return replace(check, dice=dice, target=change.target, fixed_by=source)
    stat, rival_stat = change.stat or check.stat, change.rival_stat or check.rival_stat
    modifiers = (*check.modifiers, Modifier(change.bonus, "C5", source)) if change.bonus else check.modifiers
    bonus = sum(modifier.amount for modifier in modifiers)
    if rival_stat is None:
        return replace(check, modifiers=modifiers, target=possible(check.value - bonus), dice=dice)
    value, rival_value = attacker.stats[stat], defender.stats[rival_stat]
    target = possible(EVEN_TARGET + rival_value - value - bonus)
    return Check(stat, value, rival_stat, rival_value, modifiers, target, dice)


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


@lru_cache(maxsize=256)
def _chance(target: int, dice: int, rerolls_ones: bool) -> Fraction:
    passes = Fraction(SIDES + 1 - target, SIDES) * (1 + Fraction(rerolls_ones, SIDES))
    return 1 - (1 - passes) ** dice


def possible(target: int) -> int:
    """A 1 always fails and a 6 always succeeds (U14)."""
    return 2 if target < 2 else SIDES if target > SIDES else target


@lru_cache(maxsize=1024)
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
