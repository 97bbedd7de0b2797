"""Walking, sprinting, and getting past those who bar the way (W23, W24, W32)."""

from fractions import Fraction

from dojo_rules.wuxia import checks
from dojo_rules.wuxia.checks import Purpose
from dojo_rules.wuxia.events import PassageTried
from dojo_rules.wuxia.fight_state import FightState, Flow, Prospect
from dojo_rules.wuxia.forecast import passing
from dojo_rules.wuxia.prompts import Sprint
from dojo_rules.wuxia.sets import TaskDifficulty

WALK = 10
SPRINTS = {TaskDifficulty.MODERATE: 20, TaskDifficulty.HARD: 30, TaskDifficulty.LEGENDARY: 40}


def towards(start: int, goal: int, yards: int) -> int:
    return max(start - yards, min(start + yards, goal))


def sprint_yards(total: int) -> int:
    return max([WALK, *(yards for difficulty, yards in SPRINTS.items() if total >= difficulty)])


def go(state: FightState, who: int, to: int, sprinted: bool = False) -> Flow[None]:
    """Make his move for the round. He stops short of the first foe who bars the way and holds it."""
    me = state[who]
    state.change(who, moved_in=state.now.round)
    for barrier in state.now.barriers(me, to):
        if not (yield from _gets_past(state, who, barrier.who)):
            to = towards(barrier.place, me.place, max(1, state.numbers.closing_gap))
            break
    if to != me.place:
        state.move(who, to, sprinted)


def sprint(state: FightState, who: int, option: Sprint) -> Flow[None]:
    start = state[who].place
    yards = min(abs(option.to - start), max(SPRINTS.values()))
    needs = min(difficulty for difficulty, earned in SPRINTS.items() if earned >= yards)

    def outlook(total: int) -> Prospect:
        return Prospect(Fraction(total >= needs), yards=min(yards, sprint_yards(total)))

    total = yield from state.roll(who, option.check, outlook, int(needs))
    yield from go(state, who, towards(start, option.to, sprint_yards(total)), sprinted=True)


def _gets_past(state: FightState, who: int, barrier: int) -> Flow[bool]:
    push = checks.athletics(Purpose.PASS, state[who], state.numbers)
    hold = checks.athletics(Purpose.BAR, state[barrier], state.numbers)
    total = yield from state.roll(
        who, push, lambda total: Prospect(1 - passing(state[barrier], hold, total + 1)), target=barrier
    )
    against = yield from state.roll(barrier, hold, lambda against: Prospect(Fraction(against > total)), total + 1, who)
    state.emit(PassageTried(state.now, who, barrier, total, against))
    return total >= against
