"""The rules of Dojo Fights: dice go in, typed events and exact odds come out.

The names in `__all__` are public and stay compatible from release to release. Submodules are private.
"""

from dojo_rules.dice import Dice, ForcedDice, SeededDice
from dojo_rules.errors import DiceError, IllegalMonk, MalformedMonk, RulesError
from dojo_rules.side import Side
from dojo_rules.unarmed.bout import Bout
from dojo_rules.unarmed.checks import Check, HouseRule, Modifier, Strike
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
from dojo_rules.unarmed.meet import meet_chance
from dojo_rules.unarmed.monk import Limb, Monk
from dojo_rules.unarmed.notation import parse_monk
from dojo_rules.unarmed.speed import Opening

__all__ = [
    "Bout",
    "Check",
    "Dice",
    "DiceError",
    "EvadeRolled",
    "Event",
    "FirstStrikerDecided",
    "ForcedDice",
    "HitRolled",
    "HouseRule",
    "IllegalMonk",
    "KnockedOut",
    "Limb",
    "MalformedMonk",
    "Matchup",
    "Modifier",
    "Monk",
    "Opening",
    "Result",
    "Rolled",
    "RulesError",
    "SeededDice",
    "Side",
    "Strike",
    "StrikeBegan",
    "StrikeEnded",
    "WoundRolled",
    "meet_chance",
    "parse_monk",
]
