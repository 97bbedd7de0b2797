"""The unarmed rules written a second time, for icepool. Nothing here calls the engine."""

from icepool import Die, d6


def _succeeds(needs, bonus, die=d6):
    return die.map(lambda face: face == 6 or (face != 1 and face + bonus >= needs))


def _speed_bonus(monk, rival):
    twice = monk.sp > rival.sp and monk.sp >= 2 * rival.sp
    outpaced = rival.sp > monk.sp and rival.sp >= 3 * monk.sp
    return twice - outpaced


def knockout(attacker, defender, limb, speed_defends=False, guard=False):
    skill, strength = ("fsk", "fstr") if limb == "fist" else ("ksk", "kstr")
    attack = getattr(attacker, skill) + _speed_bonus(attacker, defender)
    defence = getattr(defender, skill) + (_speed_bonus(defender, attacker) if speed_defends else 0)
    die = d6.highest(3) if guard else d6
    hit = _succeeds(4, attack - defence, die)
    wound = _succeeds(4, getattr(attacker, strength) - defender.t, die)
    evade = _succeeds(defender.ev, defender.sp > 3 * attacker.sp)
    return hit & wound & evade.if_else(False, True)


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
