"""One bout, from the first strike to a knock-out (U5, U11-U16)."""

from dojo_rules.dice import Dice
from dojo_rules.errors import RulesError
from dojo_rules.side import Side
from dojo_rules.unarmed.checks import SIDES, Strike
from dojo_rules.unarmed.events import (
    EvadeRolled,
    Event,
    FirstStrikerDecided,
    HitRolled,
    KnockedOut,
    Result,
    Rolled,
    StrikeBegan,
    StrikeEnded,
    WoundRolled,
)
from dojo_rules.unarmed.matchup import Matchup
from dojo_rules.unarmed.monk import Limb
from dojo_rules.unarmed.speed import first_by_roll, first_striker


class Bout:
    """Starts at once, rolling for the first strike if need be. Both sides roll the same `dice`."""

    def __init__(self, matchup: Matchup, dice: Dice) -> None:
        self.matchup = matchup
        self._dice = dice
        self._strikes: dict[tuple[Side, Limb], Strike] = {}
        first, why = first_striker(matchup.a, matchup.b, matchup.survivor)
        die = None
        if first is None:
            die = dice.roll(SIDES)
            first = first_by_roll(die)
        self.attacker: Side = first
        self.winner: Side | None = None
        self.events: list[Event] = [FirstStrikerDecided(first, why, die)]

    def strike(self, limb: Limb) -> list[Event]:
        """Resolve the attacker's strike and return its events."""
        if self.winner is not None:
            raise RulesError("the bout is over")
        by, limb = self.attacker, Limb(limb)
        if (by, limb) not in self._strikes:
            self._strikes[by, limb] = self.matchup.strike(by, limb)
        rolls, result = self._roll(by, self._strikes[by, limb])
        events = [StrikeBegan(by, limb), *rolls, StrikeEnded(by, limb, tuple(roll.die for roll in rolls), result)]
        if result is Result.KO:
            events.append(KnockedOut(by.other))
            self.winner = by
        else:
            self.attacker = by.other
        self.events += events
        return events

    def play_out(self) -> Side:
        """Let the AI strike for both sides until the end, and return the winner."""
        limbs = {side: self.matchup.best_limb(side) for side in Side}
        while self.winner is None:
            self.strike(limbs[self.attacker])
        return self.winner

    def _roll(self, by: Side, strike: Strike) -> tuple[list[Rolled], Result]:
        hit = HitRolled(by, strike.limb, self._dice.roll(SIDES), strike.hit)
        if not hit.passed:
            return [hit], Result.MISSED
        wound = WoundRolled(by, strike.limb, self._dice.roll(SIDES), strike.wound)
        if not wound.passed:
            return [hit, wound], Result.SHRUGGED
        evade = EvadeRolled(by, strike.limb, self._dice.roll(SIDES), strike.evade)
        return [hit, wound, evade], Result.EVADED if evade.passed else Result.KO
