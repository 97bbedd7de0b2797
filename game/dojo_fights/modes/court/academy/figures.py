"""The figures that the lessons' texts leave blank, such as `{attack.total}`, filled in from the fight and the rules."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from string import ascii_lowercase
from types import SimpleNamespace

from dojo_fights.data import wuxia_content
from dojo_rules.wuxia import damage_dice, events
from dojo_rules.wuxia.checks import Purpose
from dojo_rules.wuxia.fighter import Role
from dojo_rules.wuxia.forecast import POEM_DIFFICULTY
from dojo_rules.wuxia.menus import Turn
from dojo_rules.wuxia.moving import SPRINTS, WALK
from dojo_rules.wuxia.river import Play
from dojo_rules.wuxia.sets import CRITICAL_MARGIN, MARGIN_PER_DIE, SIDES, Faces, TaskDifficulty, score
from dojo_rules.wuxia.snapshot import FighterState
from dojo_rules.wuxia.traits import Level, Skill

_COUNTS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_DEFENCES = (Purpose.DODGE, Purpose.BLOCK, Purpose.RESIST)


def fill(text: str, shown: Sequence[events.WuxiaEvent]) -> str:
    """A name stands for the latest such thing that has been shown. The fighters are a, b, c in their order."""
    figures = dict(_constants())
    rolls: dict[int, SimpleNamespace] = {}
    for event in shown:
        match event:
            case events.DiceRolled(check=check, sets=sets) | events.RollSettled(check=check, play=Play(sets=sets)):
                rolls[event.who] = roll = SimpleNamespace(
                    pool=check.pool,
                    skill=str(check.skill).title(),
                    set=set_name(sets[0]),
                    score=score(sets[0]),
                    total=score(sets[0]) + check.modifier,
                    needs=event.needs,
                    terms={term.label: f"{term.value:+}" for term in check.terms},
                )
                figures["defence" if check.purpose in _DEFENCES else check.purpose.value] = roll
            case events.AttackResolved():
                figures.update(result=event, earned=damage_dice(event.margin))
            case events.DamageTaken():
                figures["taken"] = event.amount
            case events.Moved():
                figures["yards"] = abs(event.end - event.start)
            case events.TechniqueUsed():
                figures["kung_fu"] = event.technique
            case events.Shaken():
                figures["shaken"] = event
            case events.PassageTried():
                figures["passage"] = event
    for letter, one in zip(ascii_lowercase, shown[-1].after.fighters, strict=False):
        figures[letter] = _fighter(one, rolls.get(one.who))
    return text.format(**figures)


def set_name(faces: Faces) -> str:
    return f"a lone {faces[0]}" if len(faces) == 1 else f"{_COUNTS[len(faces)]} {faces[0]}s"


def _fighter(one: FighterState, roll: SimpleNamespace | None) -> SimpleNamespace:
    fighter = one.fighter
    pools = {skill.value: fighter.pool(skill) for skill in Skill}
    return SimpleNamespace(
        health=fighter.health, chi=fighter.chi, pool=pools, damage=one.damage, level=one.level, roll=roll
    )


@cache
def _constants() -> dict[str, object]:
    anyone = wuxia_content.heroes()[0].fighter
    return {
        "per_die": SIDES,
        "critical": CRITICAL_MARGIN,
        "margin_per_die": MARGIN_PER_DIE,
        "free_actions": _COUNTS[Turn(0).free],
        "walk": WALK,
        "poem_needs": POEM_DIFFICULTY,
        "numbers": wuxia_content.numbers(),
        "gear": {**wuxia_content.weapons(), **wuxia_content.armour()},
        "needs": {difficulty.name.lower(): difficulty.value for difficulty in TaskDifficulty},
        "sprints": {difficulty.name.lower(): yards for difficulty, yards in SPRINTS.items()},
        "levels": {level.name.lower(): level for level in Level},
        "citizen_health": replace(anyone, role=Role.CITIZEN).health,
        "ranks": [replace(anyone, role=Role.FOE, rank=rank) for rank in (5, 4, 3)],
    }
