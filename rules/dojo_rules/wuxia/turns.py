"""One fighter's turn (W21-W24, W32)."""

from collections.abc import Sequence
from fractions import Fraction

from dojo_rules.wuxia import attacks, menus, wounds
from dojo_rules.wuxia.court import Court, Flow, ask
from dojo_rules.wuxia.events import GuardSet, Jeered, Waited, WeaponsChanged
from dojo_rules.wuxia.menus import SPRINTS, Turn, hold_cost, sprint_yards, towards
from dojo_rules.wuxia.prompts import (
    Ask,
    Attack,
    Back,
    Guard,
    Hasten,
    Hold,
    Jeer,
    Menu,
    Option,
    Pass,
    Sprint,
    Treat,
    Wait,
    Walk,
)
from dojo_rules.wuxia.verdict import verdict


def take(court: Court, turn: Turn) -> Flow[int | None]:
    """Play the turn out. If the fighter waits instead, return on whom."""
    while not verdict(court.setup, court.now):
        action = yield from _pick(turn.who, menus.actions(court, turn))
        if isinstance(action, Pass):
            break
        if isinstance(action, Wait):
            court.emit(Waited(court.now, turn.who, action.on))
            return action.on
        turn.may_wait_on = ()
        yield from _act(court, turn, action)
    return None


def _pick(who: int, options: Sequence[Option], menu: Menu | None = None) -> Flow[Option]:
    while True:
        option = yield from ask(Ask.ACTION, who, [*options, Back("back")] if menu else options, menu=menu)
        if not isinstance(option, Menu):
            return option
        option = yield from _pick(who, option.options, option)
        if not isinstance(option, Back):
            return option


def _act(court: Court, turn: Turn, action: Option) -> Flow[None]:
    who = turn.who
    if isinstance(action, Attack | Treat) and action.step_to is not None:
        _walk(court, turn, action.step_to)
    match action:
        case Attack():
            turn.full = False
            turn.attacked |= action.check.weapon is not None
            yield from attacks.resolve(court, who, action)
        case Treat():
            turn.full = False
            yield from wounds.treat(court, who, action)
        case Guard(wards=wards):
            turn.full = False
            court.change(who, wards=wards)
            court.emit(GuardSet(court.now, who, wards))
        case Walk(to=to):
            _walk(court, turn, to)
        case Sprint():
            yield from _sprint(court, turn, action)
        case Hold(weapons=weapons):
            held = court[who].drawn
            turn.free -= hold_cost(held, weapons)
            turn.put_away |= action.forfeits_attack
            court.change(who, drawn=weapons)
            drew, put_away = (new for new in weapons if new not in held), (old for old in held if old not in weapons)
            court.emit(WeaponsChanged(court.now, who, tuple(drew), tuple(put_away)))
        case Hasten(technique=technique):
            turn.hastened = True
            court.use(who, technique)
        case Jeer():
            turn.free -= 1
            court.emit(Jeered(court.now, who))


def _walk(court: Court, turn: Turn, to: int) -> None:
    turn.free -= 1
    turn.moved = True
    court.move(turn.who, to)


def _sprint(court: Court, turn: Turn, sprint: Sprint) -> Flow[None]:
    turn.moved = True
    if sprint.technique:
        turn.free -= 1
    else:
        turn.full = False
    court.use(turn.who, sprint.technique)
    start = court[turn.who].place
    yards = min(abs(sprint.to - start), max(SPRINTS.values()))
    needs = min(difficulty for difficulty, earned in SPRINTS.items() if earned >= yards)
    total = yield from court.roll(turn.who, sprint.check, lambda total: (Fraction(total >= needs), None), needs)
    court.move(turn.who, towards(start, sprint.to, sprint_yards(total)), sprinted=True)
