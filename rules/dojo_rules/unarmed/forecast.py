"""The chance of winning a bout, followed die by die."""

from fractions import Fraction

from dojo_rules.side import Side
from dojo_rules.unarmed import events
from dojo_rules.unarmed.matchup import Matchup


def chance_after(matchup: Matchup, event: events.Event, side: Side) -> Fraction:
    """The chance that `side` wins the bout once `event` has happened, with best play from the next strike on."""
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
            ko = Fraction(result is events.Result.KO)
        case _:
            raise TypeError(f"{event!r} is not an event of an unarmed bout")
    return ko * (by is side) + (1 - ko) * matchup.win_chance(side, to_strike=by.other)
