"""What the AI adds from edition 2 on: it waits, changes weapons, bars the way, escorts a ward and hunts one."""

from dataclasses import replace
from functools import cached_property

from dojo_rules.wuxia import checks
from dojo_rules.wuxia.checks import Purpose
from dojo_rules.wuxia.fighter import Role
from dojo_rules.wuxia.forecast import Forecast
from dojo_rules.wuxia.moving import WALK
from dojo_rules.wuxia.prompts import Attack, Bar, Hold, Option, Sprint, Wait, Walk, WalkOn
from dojo_rules.wuxia.snapshot import FighterState
from dojo_rules.wuxia.tactics import BLOW, FIRST, WARD, Tactics
from dojo_rules.wuxia.traits import Level

_ROUNDS_AHEAD = 3  # Over which a change of weapons must pay for itself.
_WORTH_CHANGING = 3.0


class WiderTactics(Tactics):
    def value(self, option: Option) -> float:
        match option:
            case Wait():
                return self._wait(option)
            case Hold():
                return self._hold(option)
            case Bar():
                return BLOW / 2 if self._ward_is_about_to_pass else -1.0
            case WalkOn():
                return self._walk_on(option)
            case Walk() | Sprint() if self._led:
                return -1.0
        return super().value(option)

    def _attack(self, attack: Attack) -> float:
        value, victim = super()._attack(attack), self.now.fighters[attack.defender]
        if attack.check.purpose is Purpose.ATTACK:
            # A blow at a guarded ward falls on the one man who stands between them.
            return value + BLOW * (self.ward is not None and attack.target == self.ward.who)
        if victim.fighter.role is Role.CITIZEN:
            return -1.0
        flees = victim.fighter.role is Role.BANDIT and victim.level >= Level.INJURED
        # As written, words cannot take his Aura.
        return self._shame(attack, replace(victim, aura=0)) if self.setup.as_written and not flees else value

    def _wait(self, wait: Wait) -> float:
        """Let a foe spend his turn on closing the gap, and so strike first."""
        me, foe = self.me, self.now.fighters[wait.on]
        if wait.loops or self.ward or foe is not min(self.foes, key=me.gap):
            return -1.0
        apart = self._reach(me) + WALK < me.gap(foe) <= self._reach(me) + 3 * WALK
        return 2 * FIRST if apart and self._reach(foe) + WALK < me.gap(foe) else -1.0

    def _hold(self, hold: Hold) -> float:
        if not hold.weapons:
            return -1.0
        if not hold.forfeits_attack:
            return FIRST + len(hold.weapons)
        dealt, taken = self._exchange_now
        dealt_then, taken_then = self._exchange(replace(self.me, drawn=hold.weapons))
        gain = _ROUNDS_AHEAD * (dealt_then - taken_then - dealt + taken) - dealt
        return FIRST + gain if gain > _WORTH_CHANGING else -1.0

    @cached_property
    def _exchange_now(self) -> tuple[float, float]:
        return self._exchange(self.me)

    def _exchange(self, me: FighterState) -> tuple[float, float]:
        """The damage that he deals and takes in a round with the nearest foe, leaving the passing Rivers aside."""
        me, foe = replace(me, river=()), replace(min(self.foes, key=me.gap), river=())
        # A foe who must come closer to strike will do so.
        gap = me.gap(foe) if self._reach(foe) > self.numbers.adjacent else max(0, me.gap(foe) - WALK)
        return self._best_blow(me, foe, gap), self._best_blow(foe, me, gap)

    def _best_blow(self, one: FighterState, other: FighterState, gap: int) -> float:
        best = 0.0
        for weapon in checks.in_hand(one, self.numbers):
            if gap <= weapon.reach + WALK:
                attack = checks.attack(one, weapon, self.numbers)
                defences = checks.defences(other, attack, self.numbers)
                best = max(best, Forecast(one, attack, other).against_best(defences)[1])
        return best

    def _walk_on(self, walk: WalkOn) -> float:
        assert self.setup.escort
        if walk.ward_to == self.setup.escort.goal:
            return 2 * FIRST
        return -1.0 if self._led_by_another else WARD + 1

    @property
    def _led_by_another(self) -> bool:
        ward = self.ward
        return any(ward and ally.gap(ward) <= self.numbers.guard_range for ally in self._guardians)

    @property
    def _led(self) -> bool:
        """Whether he is the ward, whose guardian makes his move for him."""
        return self.ward is not None and self.ward.who == self.me.who and self._led_by_another

    @property
    def _ward_is_about_to_pass(self) -> bool:
        me, ward, escort = self.me, self.ward, self.setup.escort
        if not (ward and escort) or ward.side is me.side or any(ally.barring for ally in self.now.allies(me)):
            return False
        return 0 < me.gap(ward) <= 2 * WALK and min(ward.place, escort.goal) < me.place < max(ward.place, escort.goal)

    def _position(self, place: int) -> float:
        ward, me = self.ward, self.me
        if ward is None or ward.side is me.side:
            return super()._position(place)
        return -self._yards_to_close(abs(place - ward.place))
