"""A fight from the first initiative roll to the end of the scene (W7, W18-W21, W41, W42)."""

from dataclasses import replace
from itertools import groupby

from dojo_rules.dice import shuffled
from dojo_rules.side import Side
from dojo_rules.wuxia import checks, turns, wounds
from dojo_rules.wuxia.court import Court, Flow, ask
from dojo_rules.wuxia.events import (
    FightDecided,
    OrderSet,
    RoundBegan,
    RoundEnded,
    SceneEnded,
    Stalled,
    TurnBegan,
)
from dojo_rules.wuxia.fighter import Role
from dojo_rules.wuxia.menus import Turn
from dojo_rules.wuxia.prompts import Ask, Pass, Treat
from dojo_rules.wuxia.state import Status
from dojo_rules.wuxia.traits import Colour
from dojo_rules.wuxia.verdict import verdict


def play(court: Court) -> Flow[None]:
    for one in court.now.fighters:
        yield from wounds.stop_colours(court, one.who)  # For those who enter hurt.
    while not (result := verdict(court.setup, court.now, round_over=True)):
        court.now = replace(court.now, round=court.now.round + 1)
        court.emit(RoundBegan(court.now))
        yield from _initiative(court)
        yield from _turns(court)
        court.now = replace(court.now, acting=None)
        if result := verdict(court.setup, court.now):
            break
        _recover(court)
    court.emit(FightDecided(court.now, *result))
    yield from _aftermath(court)
    court.emit(SceneEnded(court.now))


def _initiative(court: Court) -> Flow[None]:
    def rank(who: int) -> tuple[int, int]:
        return -court[who].initiative, -court[who].fighter.attributes[Colour.CRIMSON]

    rolling = [one.who for one in court.now.fighters if one.fighting]
    for who in rolling:
        total = yield from court.roll(who, checks.initiative(court[who], court.numbers))
        court.change(who, initiative=total)
    order = []
    for _, group in groupby(sorted(rolling, key=rank), rank):
        tied = list(group)
        order += shuffled(tied, court.dice) if len(tied) > 1 else tied
    order += [one.who for one in court.now.fighters if one.can_speak]
    court.now = replace(court.now, order=tuple(order))
    court.emit(OrderSet(court.now))


def _turns(court: Court) -> Flow[None]:
    to_act = list(court.now.order)
    waiting: dict[int, int] = {}
    hastened = []
    while ready := [who for who in to_act if waiting.get(who) not in to_act or not court[who].fighting]:
        who = ready[0]
        others = [other for other in to_act if other != who and court[other].fighting]
        turn = Turn(who, may_wait_on=() if who in waiting else others)
        awaited = yield from _turn(court, turn, extra=False)
        if verdict(court.setup, court.now):
            return
        if awaited is None:
            to_act.remove(who)
        else:
            waiting[who] = awaited
        if turn.hastened:
            hastened.append(turn)
    for who in to_act:
        court.emit(Stalled(court.now, who))
    for turn in hastened:
        if court[turn.who].fighting and not verdict(court.setup, court.now):
            # It is part of the same turn, so a move made or a weapon put away still counts.
            yield from _turn(court, replace(turn, full=True, free=0), extra=True)


def _turn(court: Court, turn: Turn, extra: bool) -> Flow[int | None]:
    me = court[turn.who]
    if not (me.fighting or me.can_speak):
        return None
    court.now = replace(court.now, acting=me.who)
    if me.wards:
        court.change(me.who, wards=())
    court.emit(TurnBegan(court.now, me.who, extra))
    if me.fighting:
        return (yield from turns.take(court, turn))
    yield from wounds.offer_speech(court, me.who)
    return None


def _recover(court: Court) -> None:
    for one in court.now.fighters:
        full = one.fighter.chi
        chi = {colour: min(full[colour], left + (colour not in one.stopped)) for colour, left in one.chi.items()}
        court.change(one.who, chi=chi, shaken_until=one.shaken_until if one.shaken_until > court.now.round else 0)
    court.emit(RoundEnded(court.now))


def _aftermath(court: Court) -> Flow[None]:
    dying = [one.who for one in court.now.fighters if one.status is Status.DYING]
    for who in dying:
        if court[who].can_speak:
            yield from wounds.offer_speech(court, who)
    for who in dying:
        for side in (court[who].side, court[who].side.other):
            if not court[who].treated:
                yield from _offer_mercy(court, side, who)
        if court[who].status is Status.DYING:
            court.set_status(who, Status.DEAD)


def _offer_mercy(court: Court, side: Side, patient: int) -> Flow[None]:
    """The side's best healer still standing may tend the patient."""
    offers = {
        one.who: wounds.treatment(court, one.who, patient, None)
        for one in court.now.fighters
        if one.side is side and one.fighting and one.fighter.role is not Role.CITIZEN
    }
    if offers:
        healer = max(offers, key=lambda healer: offers[healer].chance)
        option = yield from ask(Ask.MERCY, healer, [offers[healer], Pass("pass")])
        if isinstance(option, Treat):
            yield from wounds.treat(court, healer, option)
