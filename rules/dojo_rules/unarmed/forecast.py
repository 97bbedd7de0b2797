"""The chance of winning a bout, followed die by die."""

from fractions import Fraction

from dojo_rules.side import Side
from dojo_rules.unarmed import events
from dojo_rules.unarmed.chi import BoutState, art_keys
from dojo_rules.unarmed.chi_odds import as_fraction, at
from dojo_rules.unarmed.chi_solver import BlowValues
from dojo_rules.unarmed.events import Result
from dojo_rules.unarmed.matchup import Matchup
from dojo_rules.unarmed.scroll_odds import failure_chance, roll_chances


def chance_after(matchup: Matchup, event: events.Event, side: Side) -> Fraction:
    """The chance that `side` wins the bout once `event` has happened, with best play from the next strike on.

    Chi that is spent or gained (`ChiChanged`) is counted in the events round it, and has no chance of its own.
    """
    if event.marks != matchup.marks:
        matchup = matchup.during(event)
    if event.state and not isinstance(event, events.KnockedOut):
        by, chance = _with_chi(matchup, event, event.state)
        return as_fraction(chance) if by is side else 1 - as_fraction(chance)
    if matchup.has_scrolls and isinstance(event, events.StrikeBegan | events.Rolled | events.StrikeEnded):
        return _with_scrolls(matchup, event) if event.by is side else 1 - _with_scrolls(matchup, event)
    match event:
        case events.FirstStrikerDecided(side=first):
            return matchup.win_chance(side, to_strike=first)
        case events.KnockedOut(side=fallen):
            return Fraction(fallen is not side)
        case events.StrikeBegan(by=by, limb=limb, guard=guard):
            ko = (limb is not guard) * matchup.strike(by, limb).ko
        case events.HitRolled(by=by, limb=limb):
            strike = matchup.strike(by, limb)
            ko = event.passed * strike.wound.chance * (1 - strike.evade.chance)
        case events.WoundRolled(by=by, limb=limb):
            ko = event.passed * (1 - matchup.strike(by, limb).evade.chance)
        case events.EvadeRolled(by=by):
            ko = Fraction(not event.passed)
        case events.StrikeEnded(by=by, result=result):
            ko = Fraction(result is Result.KO)
        case _:
            raise TypeError(f"{event!r} is not an event of an unarmed bout")
    return ko * (by is side) + (1 - ko) * matchup.win_chance(side, to_strike=by.other)


def _with_scrolls(matchup: Matchup, event: events.StrikeBegan | events.Rolled | events.StrikeEnded) -> Fraction:
    """The attacker's chance, without chi."""
    strike = matchup.scroll_rules, event.by, matchup.marks, event.limb
    hit, wound, evade = roll_chances(*strike)
    match event:
        case events.StrikeBegan():
            return failure_chance(*strike, Result.PARRIED) if event.parried else hit
        case events.HitRolled():
            return wound if event.passed else failure_chance(*strike, Result.MISSED)
        case events.WoundRolled():
            return evade if event.passed else failure_chance(*strike, Result.SHRUGGED)
        case events.Rolled():
            return failure_chance(*strike, Result.EVADED) if event.passed else Fraction(1)
    return Fraction(1) if event.result is Result.KO else failure_chance(*strike, event.result)


def _with_chi(matchup: Matchup, event: events.Event, state: BoutState) -> tuple[Side, float]:
    """The attacker, and his chance."""
    odds = matchup.chi_odds
    match event:
        case events.FirstStrikerDecided(side=by):
            return by, odds.turn(by, state)
        case events.StrikeBegan(by=by, limb=limb):
            options = odds.options(by, state)
            if event.art:
                return by, next(options.arts[key] for key, each in art_keys(matchup.art(by)).items() if each is limb)
            return by, options.parried if event.parried else options.unguarded[limb]
        case events.BlowBegan(by=by, strike=strike):
            return by, odds.blow(by, strike.limb, state).hit[at(by, state)]
        case events.BlowEnded(by=by, limb=limb):
            return by, odds.blow(by, limb, state).missed[at(by, state)]
        case events.Rolled(by=by):
            return by, _after_roll(odds.blow(by, event.limb, state), event, state)
        case events.StrikeEnded(by=by, result=result):
            return by, 1 if result is Result.KO else 1 - matchup.after(event).chi_odds.turn(by.other, state)
    raise TypeError(f"{event!r} has no chance of its own")


def _after_roll(blow: BlowValues, roll: events.Rolled, state: BoutState) -> float:
    by, here = roll.by, at(roll.by, state)
    roller = by.other if isinstance(roll, events.EvadeRolled) else by
    repeated = at(by, state.gaining(roller, -1)) if state.chi(roller) and not roll.again else None
    if isinstance(roll, events.EvadeRolled):
        return blow.evaded[here] if roll.passed else 1 if repeated is None else blow.evade_again[repeated]
    passed, again, failed = (
        (blow.wound, blow.hit_again, blow.missed)
        if isinstance(roll, events.HitRolled)
        else (blow.evade, blow.wound_again, blow.shrugged)
    )
    if roll.passed:
        return passed[here]
    return failed[here] if repeated is None else max(failed[here], again[repeated])
