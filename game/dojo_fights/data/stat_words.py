"""The stats and rolls in plain words, with their icons."""

from dojo_rules import Check, EvadeRolled, HitRolled, Monk, Rolled, WoundRolled

# By abbreviation: the full name, the name where the limb is already known, and the icon.
STATS = {
    "Sp": ("speed", "speed", "stat_speed"),
    "Fsk": ("fist skill", "skill", "stat_skill"),
    "Fstr": ("fist strength", "strength", "stat_strength"),
    "Ksk": ("kick skill", "skill", "stat_skill"),
    "Kstr": ("kick strength", "strength", "stat_strength"),
    "T": ("toughness", "toughness", "stat_toughness"),
    "Ev": ("evade", "evade", "stat_evade"),
}
LIMB_ICONS = {"Fsk": "fist_small", "Fstr": "fist_small", "Ksk": "kick_small", "Kstr": "kick_small"}
# What a roll is called when it passes, and when it fails.
VERDICTS: dict[type[Rolled], tuple[str, str]] = {
    HitRolled: ("LANDS", "BLOCKED"),
    WoundRolled: ("WOUNDS", "SHRUGGED"),
    EvadeRolled: ("DODGED", "FAILS"),
}


def stat_value(monk: Monk, stat: str) -> str:
    return f"{monk.ev}+" if stat == "Ev" else str(monk.stats[stat])


def plain_reasons(check: Check) -> tuple[str, ...]:
    """`Check.reasons` without abbreviations."""
    if check.fixed_by:
        return check.reasons
    name, short_name, _ = STATS[check.stat]
    if check.rival_stat is None:
        contest = f"{name} {check.value}+" if check.modifiers else "or be knocked out"
    elif check.rival_stat == check.stat:
        contest = f"{name} {check.value} v {check.rival_value}"
    else:
        contest = f"{short_name} {check.value} v {STATS[check.rival_stat][1]} {check.rival_value}"
    return (contest, *check.reasons[1:])
