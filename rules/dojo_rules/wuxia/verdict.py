"""When a fight is over, and who has won (W24)."""

from fractions import Fraction

from dojo_rules.side import Side
from dojo_rules.wuxia.events import Ending
from dojo_rules.wuxia.fighter import Role
from dojo_rules.wuxia.setup import SAFETY_STOP, Setup
from dojo_rules.wuxia.snapshot import Snapshot


def verdict(setup: Setup, now: Snapshot, round_over: bool = False) -> tuple[Side, Ending] | None:
    out_of_time = now.round + round_over > setup.numbers.round_limit
    if escort := setup.escort:
        ward, start = now.fighters[escort.ward], setup.entrants[escort.ward].place
        if not ward.fighting:
            return ward.side.other, Ending.WARD_FELL
        if abs(ward.place - start) >= abs(escort.goal - start) and (ward.place > start) == (escort.goal > start):
            return ward.side, Ending.ESCORTED
        if out_of_time:
            return ward.side.other, Ending.TOO_LATE
    standing = {one.side for one in now.fighters if one.fighting and one.fighter.role is not Role.CITIZEN}
    for side in Side:
        if side not in standing:
            return side.other, Ending.DEFEATED
    if out_of_time and _hurt(now, Side.A) != _hurt(now, Side.B):
        return min(Side, key=lambda side: _hurt(now, side)), Ending.JUDGED
    if out_of_time and setup.edition > 1 and now.round + round_over > SAFETY_STOP:
        return now.fighters[now.order[0]].side, Ending.JUDGED  # Still level: the last initiative settles it.
    return None


def _hurt(now: Snapshot, side: Side) -> Fraction:
    team = [one for one in now.fighters if one.side is side]
    return Fraction(sum(one.damage for one in team), sum(one.fighter.health for one in team))
