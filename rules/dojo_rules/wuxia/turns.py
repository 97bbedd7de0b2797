"""One fighter's turn (W21-W24, W32)."""

from collections.abc import Sequence

from dojo_rules.wuxia import attacks, menus, moving, wounds
from dojo_rules.wuxia.events import GuardSet, Jeered, TaskTried, Waited, WayBarred, WeaponsChanged
from dojo_rules.wuxia.fight_state import FightState, Flow, ask
from dojo_rules.wuxia.menus import Turn, hold_cost
from dojo_rules.wuxia.prompts import (
    Ask,
    Attack,
    Back,
    Bar,
    Guard,
    Hasten,
    Hold,
    Jeer,
    Option,
    Pass,
    Sprint,
    SubMenu,
    Treat,
    TrivialTask,
    Wait,
    Walk,
    WalkOn,
)
from dojo_rules.wuxia.sets import TaskDifficulty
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
        yield from _walk(state, turn, action.step_to)
        if state[who].place != action.step_to:  # His way was barred. He still has the full action.
            return
    match action:
        case Attack():
            turn.full = False
            turn.attacked |= action.check.weapon is not None
            yield from attacks.resolve(state, who, action)
        case Treat():
            turn.full = False
            yield from wounds.treat(state, who, action)
        case Guard(wards=wards):
            _guard(state, turn, wards)
        case Bar():
            turn.full = False
            state.change(who, barring=True)
            state.emit(WayBarred(state.now, who))
        case WalkOn():
            yield from _walk_on(state, turn, action)
        case Walk(to=to):
            yield from _walk(state, turn, to)
        case TrivialTask(check=check):
            turn.free -= 1
            success = yield from state.passes(who, check, TaskDifficulty.TRIVIAL)
            state.emit(TaskTried(state.now, who, success))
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


def _guard(state: FightState, turn: Turn, wards: tuple[int, ...]) -> None:
    turn.full = False
    state.change(turn.who, wards=wards)
    state.emit(GuardSet(state.now, turn.who, wards))


def _walk(state: FightState, turn: Turn, to: int) -> Flow[None]:
    turn.free -= 1
    turn.moved = True
    yield from moving.go(state, turn.who, to)


def _walk_on(state: FightState, turn: Turn, action: WalkOn) -> Flow[None]:
    _guard(state, turn, (action.ward,))
    yield from _walk(state, turn, action.to)
    here, start, to = state[turn.who].place, state[action.ward].place, action.ward_to
    if here != action.to:  # Barred, and the ward goes no further than he does.
        to = sorted((start, here, to))[1]
    if to != start:
        yield from moving.go(state, action.ward, to)


def _sprint(state: FightState, turn: Turn, sprint: Sprint) -> Flow[None]:
    turn.moved = True
    if sprint.technique:
        turn.free -= 1
    else:
        turn.full = False
    state.use(turn.who, sprint.technique)
    yield from moving.sprint(state, turn.who, sprint)
