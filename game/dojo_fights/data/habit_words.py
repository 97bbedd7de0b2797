"""A rival's habit in words: the hint that he drops before a fight, and the plain statement once he has been beaten."""

import json
from functools import cache
from typing import Any

from dojo_fights.system.paths import ASSETS
from dojo_rules import Monk
from dojo_rules.unarmed.habits import ChiHabit, LimbHabit, habit_of

STRIKES = {
    LimbHabit.STRONGER: "strikes with the stronger limb",
    LimbHabit.WEAKER: "strikes with the weaker limb",
    LimbHabit.FIST: "strikes with the fist",
    LimbHabit.KICK: "strikes with the kick",
    LimbHabit.REPEAT: "keeps striking with the same limb",
    LimbHabit.ALTERNATE: "changes limb every strike",
    LimbHabit.FOLLOW: "strikes where the guard last was",
    LimbHabit.AVOID: "strikes where the guard last was not",
    LimbHabit.ECHO: "strikes back with the same limb",
    LimbHabit.CONTRAST: "strikes back with the other limb",
}
GUARDS = {
    LimbHabit.STRONGER: "guards against the stronger limb",
    LimbHabit.WEAKER: "guards against the weaker limb",
    LimbHabit.FIST: "guards against the fist",
    LimbHabit.KICK: "guards against the kick",
    LimbHabit.REPEAT: "keeps the same guard",
    LimbHabit.ALTERNATE: "changes guard every strike",
    LimbHabit.FOLLOW: "guards against the limb that came last",
    LimbHabit.AVOID: "guards against the limb that did not come last",
    LimbHabit.ECHO: "guards the limb just struck with",
    LimbHabit.CONTRAST: "guards the limb not just struck with",
}
_CHI = {
    ChiHabit.EAGER: "spends chi as soon as there is any",
    ChiHabit.SAVES_FOR_ART: "saves chi for the art",
    ChiHabit.HOARDS: "hoards chi until it is full",
    ChiHabit.KEEPS_ONE: "keeps the last chi to evade with",
}


def statement(monk: Monk) -> tuple[str, str, str]:
    """How he strikes, guards and spends chi. Each phrase follows his name."""
    habit = habit_of(monk)
    return STRIKES[habit.strike], GUARDS[habit.guard], _CHI[habit.chi]


def tell(monk: Monk) -> str:
    """What he says at the face-off."""
    return " ".join(hints(monk))


def hints(monk: Monk) -> tuple[str, str]:
    """The halves of his tell: of how he strikes, and of how he guards."""
    habit, tells = habit_of(monk), _tells()
    return own_tell(monk) or (tells["strike"][habit.strike], tells["guard"][habit.guard])


def own_tell(monk: Monk) -> tuple[str, str] | None:
    """Only built-in monks and campaign rivals have one. A player's monk may have the name and not the habit."""
    halves = _tells()["monks"].get(f"{monk.name}: {monk.habit}")
    return (halves[0], halves[1]) if halves else None


@cache
def _tells() -> Any:
    return json.loads((ASSETS / "tells.json").read_text(encoding="utf-8"))
