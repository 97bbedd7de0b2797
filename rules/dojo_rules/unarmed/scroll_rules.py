"""What the scrolls of one pairing do: to each roll, to the start of the bout, and from one strike to the next.

Marks are all that scrolls remember of earlier strikes, one bit each. They are 0 as a bout begins.
"""

from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import NamedTuple

from dojo_rules.side import Side
from dojo_rules.solutions import remembered
from dojo_rules.unarmed.checks import EVEN_TARGET, Check, HouseRule, Modifier, Strike, plan_art, plan_strike, possible
from dojo_rules.unarmed.chi import STARTING_CHI, BoutState, within_limits
from dojo_rules.unarmed.events import Result
from dojo_rules.unarmed.hooks import Condition, Effect, Mark, Roll, RollChange
from dojo_rules.unarmed.monk import Limb, Monk
from dojo_rules.unarmed.scrolls import SCROLLS, Scroll

Position = tuple[Side, int]  # Whose turn it is, and the marks.
FAILURES = (Result.MISSED, Result.SHRUGGED, Result.EVADED)


class _Acting(NamedTuple):
    holder: Side
    scroll: Scroll
    effect: Effect
    bit: int  # Of the mark that it waits for, or 0.

    def holds(self, marks: int) -> bool:
        return self.effect.after is None or bool(marks & self.bit) is not self.effect.after.until


class _Watch(NamedTuple):
    watched: Side  # Whose strikes set the mark.
    striker: Side  # Whose strikes it changes.
    mark: Mark


class ScrollRules:
    """Get one from `Matchup.scroll_rules`. `by` is always the attacker."""

    def __init__(
        self, a: Monk, b: Monk, rules: Collection[HouseRule], survivor: Side | None, last: Collection[Side]
    ) -> None:
        self.monks, self.rules = {Side.A: a, Side.B: b}, rules
        self._acting: dict[Side, list[_Acting]] = {Side.A: [], Side.B: []}
        self._bits: dict[_Watch, int] = {}
        self._strikes: dict[tuple[Side, Limb, int], Strike] = {}
        self._plain: dict[tuple[Side, Limb], Strike] = {}
        for holder, monk in self.monks.items():
            met = {
                None: True,
                Condition.SURVIVOR: survivor is holder,
                Condition.LAST: holder in last,
                Condition.SLOWER: monk.sp < self.monks[holder.other].sp,
            }
            for scroll in scrolls_of(monk):
                for effect in scroll.under(HouseRule.CHI in rules).effects:
                    if met[effect.when]:
                        self._add(holder, scroll, effect)

    def strike(self, by: Side, limb: Limb, marks: int) -> Strike:
        if (by, limb, marks) not in self._strikes:
            if (by, limb) not in self._plain:
                self._plain[by, limb] = plan_strike(self.monks[by], self.monks[by.other], limb, self.rules)
            self._strikes[by, limb, marks] = self._bent(self._plain[by, limb], by, marks)
        return self._strikes[by, limb, marks]

    def art_blows(self, by: Side, limb: Limb, marks: int) -> tuple[Strike, ...]:
        blows = plan_art(self.monks[by], self.monks[by.other], limb, self.rules)
        return tuple(self._bent(blow, by, marks) for blow in blows)

    def marks_after(self, by: Side, marks: int, limb: Limb, result: Result) -> int:
        for (watched, striker, mark), bit in self._bits.items():
            if watched is by and mark.limb in (None, limb) and result in mark.results:
                marks |= bit
            elif by is watched or by is striker:  # It has been used, and forgetting it leaves fewer positions.
                marks &= ~bit
        return marks

    def primed(self, by: Side, marks: int) -> set[tuple[Side, str]]:
        """The holder and the id of each scroll that earlier strikes have set to act on the one that is due."""
        return {(each.holder, each.scroll.id) for each in self._acting[by] if each.bit and each.holds(marks)}

    def acting(self, by: Side, strike: Strike, marks: int) -> set[tuple[Side, str]]:
        """The holder and the id of each scroll that has changed a roll of this strike, or blow of an art."""
        named = {each.rule for check in (strike.hit, strike.wound, strike.evade) for each in check.modifiers}
        return {
            (each.holder, each.scroll.id)
            for each in self._acting[by]
            if each.scroll.id in named and each.effect.limb in (None, strike.limb) and each.holds(marks)
        }

    def positions(self, *starts: Position) -> dict[Position, list[int]]:
        """All that can be reached, each with those that follow it, by number: after each of the fist's `FAILURES`,
        after each of the kick's, and under `guard` after a parry."""
        ends = [(limb, result) for limb in Limb for result in FAILURES]
        ends += [(Limb.FIST, Result.PARRIED)] * (HouseRule.GUARD in self.rules)
        found, following = list(starts), {}
        for by, marks in found:
            afterwards = [(by.other, self.marks_after(by, marks, *end)) for end in ends]
            found += [position for position in dict.fromkeys(afterwards) if position not in found]
            following[by, marks] = [found.index(position) for position in afterwards]
        return following

    def _add(self, holder: Side, scroll: Scroll, effect: Effect) -> None:
        striker, bit = holder.other if effect.defending else holder, 0
        if mark := effect.after:
            watch = _Watch(holder.other if mark.foes else holder, striker, mark)
            bit = self._bits.setdefault(watch, 1 << len(self._bits))
        self._acting[striker].append(_Acting(holder, scroll, effect, bit))

    def _bent(self, strike: Strike, by: Side, marks: int) -> Strike:
        changes: dict[Roll, list[tuple[Scroll, RollChange]]] = {}
        for each in self._acting[by]:
            if each.effect.limb in (None, strike.limb) and each.holds(marks):
                for change in each.effect.changes:
                    changes.setdefault(change.roll, []).append((each.scroll, change))
        if not changes:
            return strike
        checks = zip(Roll, (strike.hit, strike.wound, strike.evade), strict=True)
        return Strike(
            strike.limb, *(_bent(check, changes[roll]) if roll in changes else check for roll, check in checks)
        )


_shared = remembered(512)(ScrollRules)


@remembered(512)
def scroll_rules(
    a: Monk, b: Monk, rules: frozenset[HouseRule], survivor: Side | None, last: frozenset[Side]
) -> ScrollRules:
    """Pairings that differ only in what no scroll reads get the same one, and so are solved once."""
    read = {
        (side, effect.when)
        for side, monk in zip(Side, (a, b), strict=True)
        for scroll in scrolls_of(monk)
        for effect in scroll.under(HouseRule.CHI in rules).effects
    }
    survivor = survivor if (survivor, Condition.SURVIVOR) in read else None
    return _shared(a, b, rules, survivor, frozenset(side for side in last if (side, Condition.LAST) in read))


def scrolls_of(monk: Monk) -> Iterator[Scroll]:
    return (SCROLLS[id] for id in monk.scrolls)


def opening_chi(a: Monk, b: Monk) -> BoutState:
    def chi(monk: Monk, foe: Monk) -> int:
        gained = sum(scroll.chi.own for scroll in scrolls_of(monk) if scroll.chi)
        return within_limits(STARTING_CHI + gained + sum(scroll.chi.rival for scroll in scrolls_of(foe) if scroll.chi))

    return BoutState(chi(a, b), chi(b, a))


def first_by_scroll(a: Monk, b: Monk) -> tuple[Side, Scroll] | None:
    """Who strikes first because of a scroll, if anyone. Two head starts cancel out, and one outranks a local rule."""
    eager = {
        side: scroll
        for side, monk, foe in ((Side.A, a, b), (Side.B, b, a))
        for scroll in scrolls_of(monk)
        if scroll.head_start and foe.sp - monk.sp < scroll.head_start
    }
    if len(eager) == 1:
        return next(iter(eager.items()))
    slower, monk = (Side.A, a) if a.sp < b.sp else (Side.B, b)
    return next(((slower, scroll) for scroll in scrolls_of(monk) if scroll.slower_first and a.sp != b.sp), None)


def _bent(check: Check, changes: list[tuple[Scroll, RollChange]]) -> Check:
    """A target that a scroll sets comes first, and every bonus and penalty of a scroll then counts from it."""
    if not check.dice:
        return check
    target, dice, rerolls = _unbounded_target(check), check.dice, check.rerolls_ones
    modifiers = list(check.modifiers)
    for scroll, change in sorted(changes, key=lambda each: each[1].at_most or EVEN_TARGET * 2):
        bonus = max(0, target - change.at_most) if change.at_most else change.bonus
        target, dice, rerolls = target - bonus, dice + change.more_dice, rerolls or change.rerolls_ones
        if bonus or not change.at_most:
            how = "+1 die " * change.more_dice + "1s again " * change.rerolls_ones
            modifiers.append(Modifier(bonus, scroll.id, how + scroll.name))
    return replace(check, modifiers=tuple(modifiers), target=possible(target), dice=dice, rerolls_ones=rerolls)


def _unbounded_target(check: Check) -> int:
    if check.fixed_by:
        return check.target
    contest = check.value if check.rival_value is None else EVEN_TARGET + check.rival_value - check.value
    return contest - sum(modifier.amount for modifier in check.modifiers)
