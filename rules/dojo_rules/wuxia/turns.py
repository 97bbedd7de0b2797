"""One fighter's turn (W21-W24, W32)."""

from collections.abc import Sequence
from fractions import Fraction

from dojo_rules.wuxia import attacks, menus, wounds
from dojo_rules.wuxia.events import GuardSet, Jeered, Waited, WeaponsChanged
from dojo_rules.wuxia.fight_state import FightState, Flow, ask
from dojo_rules.wuxia.menus import SPRINTS, Turn, hold_cost, sprint_yards, towards
from dojo_rules.wuxia.prompts import (
    Ask,
    Attack,
    Back,
    Guard,
    Hasten,
    Hold,
    Jeer,
    Option,
    Pass,
    Sprint,
    SubMenu,
    Treat,
    Wait,
    Walk,
)
from dojo_rules.wuxia.verdict import verdict


def take(state: FightState, turn: Turn) -> Flow[int | None]:
    """Play the turn out. If the fighter waits instead, return on whom."""
    while not verdict(state.setup, state.now):
        action = yield from _pick(turn.who, menus.actions(state, turn))
        if isinstance(action, Pass):
            break
        if isinstance(action, Wait):
            state.emit(Waited(state.now, turn.who, action.on))
            return action.on
        turn.may_wait_on = ()
        yield from _act(state, turn, action)
    return None


def _pick(who: int, options: Sequence[Option], menu: SubMenu | None = None) -> Flow[Option]:
    while True:
        option = yield from ask(Ask.ACTION, who, [*options, Back("back")] if menu else options, menu=menu)
        if not isinstance(option, SubMenu):
            return option
        option = yield from _pick(who, option.options, option)
        if not isinstance(option, Back):
            return option


def _act(state: FightState, turn: Turn, action: Option) -> Flow[None]:
    who = turn.who
    if isinstance(action, Attack | Treat) and action.step_to is not None:
        _walk(state, turn, action.step_to)
    match action:
        case Attack():
            turn.full = False
            turn.attacked |= action.check.weapon is not None
            yield from attacks.resolve(state, who, action)
        case Treat():
            turn.full = False
            yield from wounds.treat(state, who, action)
        case Guard(wards=wards):
            turn.full = False
            state.change(who, wards=wards)
            state.emit(GuardSet(state.now, who, wards))
        case Walk(to=to):
            _walk(state, turn, to)
        case Sprint():
            yield from _sprint(state, turn, action)
        case Hold(weapons=weapons):
            held = state[who].drawn
            turn.free -= hold_cost(held, weapons)
            turn.put_away |= action.forfeits_attack
            state.change(who, drawn=weapons)
            drew, put_away = (new for new in weapons if new not in held), (old for old in held if old not in weapons)
            state.emit(WeaponsChanged(state.now, who, tuple(drew), tuple(put_away)))
        case Hasten(technique=technique):
            turn.hastened = True
            state.use(who, technique)
        case Jeer():
            turn.free -= 1
            state.emit(Jeered(state.now, who))


def _walk(state: FightState, turn: Turn, to: int) -> None:
    turn.free -= 1
    turn.moved = True
    state.move(turn.who, to)


def _sprint(state: FightState, turn: Turn, sprint: Sprint) -> Flow[None]:
    turn.moved = True
    if sprint.technique:
        turn.free -= 1
    else:
        turn.full = False
    state.use(turn.who, sprint.technique)
    start = state[turn.who].place
    yards = min(abs(sprint.to - start), max(SPRINTS.values()))
    needs = min(difficulty for difficulty, earned in SPRINTS.items() if earned >= yards)
    total = yield from state.roll(turn.who, sprint.check, lambda total: (Fraction(total >= needs), None), needs)
    state.move(turn.who, towards(start, sprint.to, sprint_yards(total)), sprinted=True)
