"""One bout, from the first strike to a knock-out (U5, U11-U16, G1-G3)."""

from fractions import Fraction

from dojo_rules.dice import Dice, happens
from dojo_rules.errors import RulesError
from dojo_rules.side import Side
from dojo_rules.unarmed.checks import SIDES, Check, Strike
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
    """Starts at once, rolling for the first strike if need be. Both sides roll the same `dice`.

    Call `strike` for the `attacker` until there is a `winner`, or `play_out` to leave it to the AI.
    """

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

    def strike(self, limb: Limb, guard: Limb | None = None) -> list[Event]:
        """Resolve the attacker's strike and return its events. Under `guard`, give the defender's choice too."""
        if self.winner is not None:
            raise RulesError("the bout is over")
        if guard is None and self.matchup.guarded:
            raise RulesError("the defender must guard against fist or kick (G1)")
        if guard is not None and not self.matchup.guarded:
            raise RulesError("nobody guards without the house rule 'guard'")
        by, limb, guard = self.attacker, Limb(limb), None if guard is None else Limb(guard)
        if (by, limb) not in self._strikes:
            self._strikes[by, limb] = self.matchup.strike(by, limb)
        rolls, result = ([], Result.PARRIED) if guard is limb else self._resolve(by, self._strikes[by, limb])
        faces = tuple([face for roll in rolls for face in roll.dice])
        events = [StrikeBegan(by, limb, guard), *rolls, StrikeEnded(by, limb, faces, result, guard)]
        if result is Result.KO:
            events.append(KnockedOut(by.other))
            self.winner = by
        else:
            self.attacker = by.other
        self.events += events
        return events

    def play_out(self, choices: Dice | None = None) -> Side:
        """Let the AI play both sides until the end, and return the winner.

        Under `guard` both mix by G4. They draw from `choices`, a stream apart from the dice of the fight.
        """
        if not self.matchup.guarded:
            limbs = {side: self.matchup.best_limb(side) for side in Side}
            while self.winner is None:
                self.strike(limbs[self.attacker])
            return self.winner
        if choices is None:
            raise RulesError("under 'guard' the AI needs a stream of `choices` to mix its limbs (G4)")
        fists = {side: self.matchup.strike_share(side, Limb.FIST) for side in Side}
        guards = {side: self.matchup.guard_share(side, Limb.FIST) for side in Side}
        while self.winner is None:
            self.strike(draw_limb(fists[self.attacker], choices), draw_limb(guards[self.attacker.other], choices))
        return self.winner

    def _resolve(self, by: Side, strike: Strike) -> tuple[list[Rolled], Result]:
        hit = self._roll(HitRolled, by, strike.limb, strike.hit)
        if not hit.passed:
            return [hit], Result.MISSED
        wound = self._roll(WoundRolled, by, strike.limb, strike.wound)
        if not wound.passed:
            return [hit, wound], Result.SHRUGGED
        evade = self._roll(EvadeRolled, by, strike.limb, strike.evade)
        return [hit, wound, evade], Result.EVADED if evade.passed else Result.KO

    def _roll(self, kind: type[Rolled], by: Side, limb: Limb, check: Check) -> Rolled:
        faces = tuple([self._dice.roll(SIDES) for _ in range(check.dice)])
        return kind(by, limb, max(faces), check, faces)


def draw_limb(fist_share: Fraction, choices: Dice) -> Limb:
    return Limb.FIST if happens(fist_share, choices) else Limb.KICK
