"""What each action is worth to the AI, in points of damage. Ending the turn is worth 0."""

from functools import cached_property

from dojo_rules.wuxia import checks
from dojo_rules.wuxia.checks import Purpose
from dojo_rules.wuxia.fighter import Role
from dojo_rules.wuxia.gear import Technique
from dojo_rules.wuxia.moving import WALK, towards
from dojo_rules.wuxia.prompts import Attack, Guard, Hasten, Hold, Option, Pass, Sprint, Treat, Walk
from dojo_rules.wuxia.river import worth
from dojo_rules.wuxia.setup import Setup
from dojo_rules.wuxia.snapshot import FighterState, Snapshot
from dojo_rules.wuxia.traits import Level

AURA = 11.0  # One point, kept for a later blow.
SHAME = 12.0  # Suffering a social attack.
KNOCKOUT = 40.0
BLOW = 12.0  # A typical attack.
_SHAKEN = 3.5  # The penalty, for each enemy who can make use of it.
WARD = 60.0  # Leaving the escorted ward open to attack.
_YARD = 0.45  # A yard still to be closed.
FIRST = 100.0  # Puts a free action ahead of the full action that it prepares.
_LAST = 0.01  # Puts a walk behind any full action, which may want the move for itself.


def chi_price(me: FighterState, technique: Technique | None) -> float:
    """Chi is cheap in a full, flowing pool, which would waste what it regains."""
    if technique is None:
        return 0.0
    colour = technique.colour
    brimming = me.chi[colour] == me.fighter.chi[colour] and colour not in me.stopped
    return technique.cost * (0.6 if brimming else 1.1)


class Tactics:
    def __init__(self, setup: Setup, now: Snapshot, me: FighterState) -> None:
        self.setup, self.numbers, self.now, self.me = setup, setup.numbers, now, me
        self.foes = now.foes(me)
        self.ward = now.fighters[setup.escort.ward] if setup.escort else None

    def value(self, option: Option) -> float:
        me = self.me
        match option:
            case Attack():
                return self._attack(option) - chi_price(me, option.technique)
            case Walk(to=to):
                return _LAST * (self._position(to) - self._position(me.place))
            case Sprint():
                return self._sprint(option)
            case Guard(wards=wards):
                return WARD if self._must_guard and self.ward and wards == (self.ward.who,) else -1.0
            case Treat():
                # Saving a life wins no fight, and can wait until this one is decided.
                return float(option.chance) * option.heals
            case Hold():
                return -1.0 if option.forfeits_attack else FIRST + len(option.weapons)
            case Hasten(technique=technique):
                in_reach = any(me.gap(foe) <= self._reach(me) for foe in self.foes)
                return _LAST * (BLOW * in_reach - chi_price(me, technique))
        return 0.0 if isinstance(option, Pass) else -1.0

    def _attack(self, attack: Attack) -> float:
        victim = self.now.fighters[attack.defender]
        if attack.check.purpose is Purpose.ATTACK:
            if self.ward and victim.who == self.ward.who:
                return WARD * float(attack.chance)
            # Damage counts for more on a foe who is nearer to falling.
            return attack.damage * (1 + victim.damage / (self.setup.ends_at * victim.fighter.health))
        if victim.fighter.role is Role.BANDIT and victim.level >= Level.INJURED:
            return 2 * BLOW * float(attack.chance)
        return self._shame(attack, victim)

    def _shame(self, attack: Attack, victim: FighterState) -> float:
        gain = AURA * min(1, victim.aura)
        if not victim.shaken_until and not victim.level.action_penalty:
            gain += _SHAKEN * len(self.now.foes(victim))
        if attack.check.purpose is Purpose.POEM:
            gain += worth(victim.river) / 2
        return gain * float(attack.chance)

    def _sprint(self, sprint: Sprint) -> float:
        me = self.me
        on_foot = max(self._position(towards(me.place, wall, WALK)) for wall in (0, self.numbers.lane, me.place))
        gain = sum(float(chance) * self._position(place) for place, chance in sprint.stops) - on_foot
        if sprint.technique is None:
            return gain
        reach = self._reach(me)
        if any(me.gap(foe) <= reach + WALK for foe in self.foes) or gain <= 0:
            return -1.0
        return FIRST + gain

    def _reach(self, one: FighterState) -> int:
        return max(weapon.reach for weapon in checks.in_hand(one, self.numbers))

    @cached_property
    def _guardians(self) -> list[FighterState]:
        """The others who are guarding the escorted ward."""
        ward = self.ward
        return [ally for ally in self.now.allies(self.me) if ward and ward.who in ally.wards]

    @cached_property
    def _must_guard(self) -> bool:
        me, ward, guard_range = self.me, self.ward, self.numbers.guard_range
        if ward is None or ward.side is not me.side or ward.who == me.who or me.gap(ward) > guard_range + WALK:
            return False
        if any(ally.gap(ward) <= guard_range for ally in self._guardians):
            return False
        return any(foe.gap(ward) <= self._reach(foe) + 2 * WALK for foe in self.foes)

    def _position(self, place: int) -> float:
        me, ward, escort = self.me, self.ward, self.setup.escort
        if ward and escort and ward.who == me.who:
            if place == escort.goal:
                return WARD
            cover = self._guardians or self.now.allies(me)
            return -_YARD * abs(place - escort.goal) - self._exposure(min(abs(place - one.place) for one in cover))
        if ward and escort and ward.who in me.wards:
            return -_YARD * abs(place - escort.goal) - self._exposure(abs(place - ward.place))
        nearest, reach = min(abs(place - foe.place) for foe in self.foes), self._reach(me)
        value = -self._yards_to_close(nearest)
        if reach > self.numbers.adjacent:
            chasers = [abs(place - foe.place) for foe in self.foes if self._reach(foe) < reach]
            value += _YARD / 3 * min([2 * WALK, *chasers])
        return value

    def _yards_to_close(self, gap: int) -> float:
        return _YARD * max(0, gap - self._reach(self.me))

    def _exposure(self, gap: int) -> float:
        """The cost of this many yards between the ward and a guardian."""
        return 0.0 if gap <= self.numbers.adjacent else _SHAKEN if gap <= self.numbers.guard_range else WARD + gap
