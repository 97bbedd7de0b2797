"""The unarmed rules written a second time, for icepool. Nothing here calls the engine."""

from functools import cache

from icepool import Die, d6

_BEST_OF_THREE = d6.highest(3)


@cache
def _succeeds(needs, bonus, best_of_three=False):
    die = _BEST_OF_THREE if best_of_three else d6
    return die.map(lambda face: face == 6 or (face != 1 and face + bonus >= needs))


@cache
def _strike(skill_lead, strength_lead, ev, evade_bonus, guard):
    hit, wound = _succeeds(4, skill_lead, guard), _succeeds(4, strength_lead, guard)
    return hit & wound & _succeeds(ev, evade_bonus).if_else(False, True)


def _speed_bonus(monk, rival):
    twice = monk.sp > rival.sp and monk.sp >= 2 * rival.sp
    outpaced = rival.sp > monk.sp and rival.sp >= 3 * monk.sp
    return twice - outpaced


def knockout(attacker, defender, limb, speed_defends=False, guard=False):
    skill, strength = ("fsk", "fstr") if limb == "fist" else ("ksk", "kstr")
    attack = getattr(attacker, skill) + _speed_bonus(attacker, defender)
    defence = getattr(defender, skill) + (_speed_bonus(defender, attacker) if speed_defends else 0)
    strength_lead = getattr(attacker, strength) - defender.t
    return _strike(attack - defence, strength_lead, defender.ev, defender.sp > 3 * attacker.sp, guard)


@cache
def _guessing_game(fist, kick):
    f, k = fist.probability(True), kick.probability(True)
    share = f / (f + k)
    rest = share.denominator - share.numerator
    limb, guarded = Die({"fist": rest, "kick": share.numerator}), Die({"fist": share.numerator, "kick": rest})
    return limb.map(lambda used: guarded.map(lambda held: False if held == used else fist if used == "fist" else kick))


def a_wins(a, b, speed_defends=False, survivor=None, guard=False):
    """Solve the bout as an absorbing Markov chain."""

    def best(attacker, defender):
        strikes = [knockout(attacker, defender, limb, speed_defends, guard) for limb in ("fist", "kick")]
        if guard:
            return _guessing_game(*strikes)
        return max(strikes, key=lambda strike: strike.probability(True))

    turns = {"a": best(a, b).if_else("a won", "b"), "b": best(b, a).if_else("b won", "a")}
    first = ["a" if a.sp > b.sp else "b"] if a.sp != b.sp else [survivor] if survivor else ["a", "b"]
    return Die(first).map(lambda state: turns.get(state, state), repeat="inf").probability("a won")


def still_in(bracket):
    """The entrants who have lost no tie."""
    decided = [tie for ties in bracket.stages for tie in ties if tie.winner is not None]
    beaten = {entrant for tie in decided for entrant in tie.entrants.values() if entrant != tie.winner}
    return [entrant for entrant in range(bracket.size) if entrant not in beaten]
