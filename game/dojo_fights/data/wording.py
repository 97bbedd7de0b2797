"""The rules' numbers and events in words, the same on screen and in the terminal."""

import re
from collections.abc import Collection, Mapping
from fractions import Fraction
from functools import lru_cache

from dojo_rules import (
    EvadeRolled,
    FirstStrikerDecided,
    HitRolled,
    HouseRule,
    Matchup,
    Opening,
    Result,
    Rolled,
    Side,
    WoundRolled,
)
from dojo_rules.unarmed.scrolls import SCROLLS

ROLL_NAMES: dict[type[Rolled], str] = {HitRolled: "hit", WoundRolled: "wound", EvadeRolled: "evade"}
RESULTS = {
    Result.MISSED: "blocked",
    Result.SHRUGGED: "shrugged off",
    Result.EVADED: "dodged",
    Result.KO: "K.O.",
    Result.PARRIED: "parried",
}

RULE_NAMES = {HouseRule.CHI: "Arcade", HouseRule.GUARD: "Read the Guard", HouseRule.SPEED_DEFENDS: "Speed defends"}
RULE_HINTS = {
    HouseRule.GUARD: "House rule: the defender secretly guards against fist or kick, so every strike is a guess.",
    HouseRule.SPEED_DEFENDS: "House rule: speed changes a monk's skill when he defends, too.",
}


def house_rules(rules: Collection[HouseRule]) -> str:
    return " + ".join(rule_names(rules)) or "Standard rules"


def rule_names(rules: Collection[HouseRule]) -> list[str]:
    """Arcade brings Read the Guard with it, which then goes unsaid."""
    shown = set(rules) - {HouseRule.GUARD} if HouseRule.CHI in rules else rules
    return [name for rule, name in RULE_NAMES.items() if rule in shown]


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def sentence(clause: str) -> str:
    return f"{clause[:1].upper()}{clause[1:]}."


def without_rule_numbers(error: object) -> str:
    """An error as the game's screens give it. The terminal keeps numbers such as (U2), to be looked up."""
    return re.sub(r" \([UGCW]\d\d?\)(?=$|[).;\n])", "", str(error))


def percent(chance: Fraction, decimals: int = 1) -> str:
    """Rounded half up, except that only a certainty shows as 0% or 100%."""
    scale = 10**decimals
    top, bottom = chance.as_integer_ratio()
    steps = (200 * scale * top + bottom) // (2 * bottom)
    if 0 < top < bottom and steps in (0, 100 * scale):
        return f"<{1 / scale:.{decimals}f}%" if steps == 0 else f">{100 - 1 / scale:.{decimals}f}%"
    return f"{steps / scale:.{decimals}f}%"


@lru_cache(maxsize=256)
def shares(chance: Fraction, decimals: int = 1) -> tuple[str, str]:
    """A chance and its opposite, rounded so that the two add up to 100%."""
    scale = 100 * 10**decimals
    rounded = Fraction(round(chance * scale), scale)
    chance = rounded if 0 < rounded < 1 else chance
    return percent(chance, decimals), percent(1 - chance, decimals)


def why_first(matchup: Matchup, event: FirstStrikerDecided) -> str:
    speeds = f"speed {matchup.monk(event.side).sp} v {matchup.monk(event.side.other).sp}"
    if event.scroll:
        return f"{SCROLLS[event.scroll].name}, {speeds}"
    if event.why is Opening.FASTER:
        return f"faster, {speeds}"
    if event.why is Opening.SURVIVOR:
        return f"{speeds}, and the survivor goes first"
    return f"{speeds}, and the die shows {event.die}"


def opening(matchup: Matchup, event: FirstStrikerDecided, names: Mapping[Side, str]) -> str:
    return f"{names[event.side]} strikes first: {why_first(matchup, event)}"


def reasoning(matchup: Matchup, side: Side) -> str:
    """Why the AI picks its limb, as in "kick 37% beats fist 2%"."""
    best = matchup.best_limb(side)
    chosen, other = matchup.strike(side, best).ko, matchup.strike(side, best.other).ko
    if chosen < other:
        return f"{best} {percent(chosen, 0)} over {best.other} {percent(other, 0)}, for what follows"
    if chosen == other:
        return f"{best} and {best.other} tie at {percent(chosen, 0)}, so {best}"
    decimals = 1 if percent(chosen, 0) == percent(other, 0) or other < Fraction(1, 100) else 0
    return f"{best} {percent(chosen, decimals)} beats {best.other} {percent(other, decimals)}"
