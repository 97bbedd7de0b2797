"""A fight from the first initiative roll to the treatment of the Dying (W7, W18-W21, W41, W42)."""

from dataclasses import replace
from itertools import groupby

from dojo_rules.dice import shuffled
from dojo_rules.side import Side
from dojo_rules.wuxia import checks, turns, wounds
from dojo_rules.wuxia.checks import PoolCheck, Purpose
from dojo_rules.wuxia.events import (
    FightDecided,
    OrderSet,
    PhysicianCame,
    RoundBegan,
    RoundEnded,
    SceneEnded,
    Stalled,
    TurnBegan,
)
from dojo_rules.wuxia.fight_state import FightState, Flow, ask
from dojo_rules.wuxia.fighter import Role
from dojo_rules.wuxia.menus import Turn
from dojo_rules.wuxia.prompts import Ask, Pass, Treat
from dojo_rules.wuxia.snapshot import Status
from dojo_rules.wuxia.traits import Colour, Level
from dojo_rules.wuxia.verdict import verdict


def play(state: FightState) -> Flow[None]:
    for one in state.now.fighters:
        yield from wounds.stop_colours(state, one.who)  # For those who enter hurt.
    while not (result := verdict(state.setup, state.now, round_over=True)):
        state.now = replace(state.now, round=state.now.round + 1)
        state.emit(RoundBegan(state.now))
        yield from _initiative(state)
        yield from _turns(state)
        state.now = replace(state.now, acting=None)
        if result := verdict(state.setup, state.now):
            break
        _recover(state)
    state.emit(FightDecided(state.now, *result))
    yield from _aftermath(state)
    state.emit(SceneEnded(state.now))


def _initiative(state: FightState) -> Flow[None]:
    def rank(who: int) -> tuple[int, int]:
        return -state[who].initiative, -state[who].fighter.attributes[Colour.CRIMSON]

    rolling = [one.who for one in state.now.fighters if one.fighting]
    for who in rolling:
        total = yield from state.roll(who, checks.initiative(state[who], state.numbers))
        state.change(who, initiative=total)
    order = []
    for _, group in groupby(sorted(rolling, key=rank), rank):
        order += yield from _untied(state, list(group))
    order += [one.who for one in state.now.fighters if one.can_speak]
    state.now = replace(state.now, order=tuple(order))
    state.emit(OrderSet(state.now))


def _untied(state: FightState, tied: list[int]) -> Flow[list[int]]:
    """By lot. At a table each rolls one die, highest first, and again while they are level."""
    if len(tied) == 1:
        return tied
    if state.dice:
        return shuffled(tied, state.dice)
    faces, order = {}, []
    for who in tied:
        faces[who] = yield from state.throw(who, PoolCheck(Purpose.TIE, 1))
    for face in sorted(set(faces.values()), reverse=True):
        order += yield from _untied(state, [who for who in tied if faces[who] == face])
    return order


def _waits_for(who: int, awaited: int, waiting: dict[int, int]) -> bool:
    seen = set()
    while who in waiting and who not in seen and who != awaited:
        seen.add(who)
        who = waiting[who]
    return who == awaited


def _turns(state: FightState) -> Flow[None]:
    to_act = list(state.now.order)
    waiting: dict[int, int] = {}
    hastened = []
    while ready := [who for who in to_act if waiting.get(who) not in to_act or not state[who].fighting]:
        who = ready[0]
        others = [other for other in to_act if other != who and state[other].fighting]
        awaited_by = [other for other in others if _waits_for(other, who, waiting)]
        moved = state[who].moved_in == state.now.round  # A guardian may have walked him on.
        turn = Turn(who, () if who in waiting else others, awaited_by, moved=moved)
        awaited = yield from _turn(state, turn, extra=False)
        if verdict(state.setup, state.now):
            return
        if awaited is None:
            to_act.remove(who)
        else:
            waiting[who] = awaited
        if turn.hastened:
            hastened.append(turn)
    for who in to_act:
        state.emit(Stalled(state.now, who))
    for turn in hastened:
        if state[turn.who].fighting and not verdict(state.setup, state.now):
            # It is part of the same turn, so a move made or a weapon put away still counts.
            moved = state[turn.who].moved_in == state.now.round
            yield from _turn(state, replace(turn, full=True, free=0, moved=moved), extra=True)


def _turn(state: FightState, turn: Turn, extra: bool) -> Flow[int | None]:
    me = state[turn.who]
    if not (me.fighting or me.can_speak):
        return None
    state.now = replace(state.now, acting=me.who)
    if me.wards or me.barring:
        state.change(me.who, wards=(), barring=False)
    state.emit(TurnBegan(state.now, me.who, extra))
    if me.fighting:
        return (yield from turns.take(state, turn))
    yield from wounds.offer_speech(state, me.who)
    return None


def _recover(state: FightState) -> None:
    for one in state.now.fighters:
        full = one.fighter.chi
        chi = {colour: min(full[colour], left + (colour not in one.stopped)) for colour, left in one.chi.items()}
        state.change(one.who, chi=chi, shaken_until=one.shaken_until if one.shaken_until > state.now.round else 0)
    state.emit(RoundEnded(state.now))


def _aftermath(state: FightState) -> Flow[None]:
    dying = [one.who for one in state.now.fighters if one.status is Status.DYING]
    for who in dying:
        if state[who].can_speak:
            yield from wounds.offer_speech(state, who)
    setup = state.setup
    for who in dying:
        if setup.edition > 1 and setup.ends_at < Level.DYING and not setup.escort:
            state.emit(PhysicianCame(state.now, who))
            state.set_status(who, Status.SAVED)
        for side in (state[who].side, state[who].side.other):
            yield from _offer_mercy(state, side, who)
        if state[who].status is Status.DYING:
            state.set_status(who, Status.DEAD)


def _offer_mercy(state: FightState, side: Side, patient: int) -> Flow[None]:
    """Each of the side's helpers still standing may tend the patient, the best first. In edition 1 only the best."""
    offers = {
        one.who: wounds.treatment(state, one.who, patient, None)
        for one in state.now.fighters
        if one.side is side and one.fighting and one.fighter.role is not Role.CITIZEN
    }
    healers = sorted(offers, key=lambda healer: -offers[healer].chance)
    for healer in healers if state.setup.edition > 1 else healers[:1]:
        if wounds.may_treat(state, healer, state[patient]):
            option = yield from ask(Ask.MERCY, healer, [offers[healer], Pass("pass")])
            if isinstance(option, Treat):
                yield from wounds.treat(state, healer, option)
