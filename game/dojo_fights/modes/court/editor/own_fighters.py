"""Making, copying, changing and deleting the player's saved fighters."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial

from dojo_fights.app.app import App
from dojo_fights.data import wuxia_content
from dojo_fights.data.looks import look_for
from dojo_fights.data.names import free_name, name_key
from dojo_fights.data.saved_fighters import FIGHTERS, all_fighters, delete_fighter, save_fighter, saving_fault
from dojo_fights.data.wording import sentence
from dojo_fights.modes.court.editor.edited_fighter import EditedFighter
from dojo_fights.modes.court.editor.look_rows import ask_name
from dojo_fights.modes.court.editor.screen import FighterEditorScene
from dojo_fights.screens.dialog import ask
from dojo_rules import RulesError
from dojo_rules.look import Look
from dojo_rules.wuxia import Fighter
from dojo_rules.wuxia.fighter import Role
from dojo_rules.wuxia.traits import Colour, Skill

_UNDYED = {"skin": "skin", "hair": "ink", "top": "linen", "trousers": "slate", "sash": "wood", "wrap": "linen"}


def is_own(app: App, fighter: Fighter) -> bool:
    return fighter in app.store[FIGHTERS].value


def edit(app: App, fighter: Fighter) -> None:
    keep = partial(save_fighter, app.store, replacing=fighter.id)
    edited = EditedFighter(fighter, keep, partial(_objection, app, fighter, fighter.id))
    app.push(FighterEditorScene(app, edited, kept="Saved as you go"))


@cache
def plain_swordsman() -> Fighter:
    skills = dict.fromkeys(Skill, 2) | {Skill.MELEE: 4, Skill.DODGE: 3, Skill.INITIATIVE: 3, Skill.CONFIDENCE: 3}
    sword, armour = wuxia_content.weapons()["long-sword"], wuxia_content.armour()["light"]
    ratings = Role.HERO, 4, dict.fromkeys(Colour, 3), skills
    return Fighter("new", "Wanderer", *ratings, (sword,), armour, look=Look("wang", "novice", _UNDYED))


def make(app: App, then: Callable[[Fighter], object]) -> None:
    """Ask for a name, which also picks a look. He is saved at once, and then edited."""
    _add(app, replace(plain_swordsman(), look=None), then)


def copy(app: App, fighter: Fighter, then: Callable[[Fighter], object]) -> None:
    _add(app, replace(fighter, look=wuxia_content.look_of(fighter)), then)


def delete(app: App, fighter: Fighter) -> None:
    def confirmed() -> None:
        delete_fighter(app.store, fighter)
        app.pop()

    message = f"{fighter.name} will be gone for good. Replays, and encounters saved here, keep their own copy."
    ask(app, "Delete?", message, "Delete", confirmed)


def _add(app: App, fighter: Fighter, then: Callable[[Fighter], object]) -> None:
    def named(name: str) -> None:
        try:
            saved = save_fighter(app.store, replace(fighter, name=name, look=fighter.look or look_for(name)))
        except RulesError as error:  # Another copy of the game has just taken the name.
            app.notices.add(sentence(str(error)))
            return
        then(saved)
        edit(app, saved)

    taken = {name_key(one.name) for one in all_fighters(app.store)}
    offered = fighter.name if name_key(fighter.name) not in taken else re.sub(r" \d+$", "", fighter.name)
    ask_name(app, free_name(offered, taken), partial(_objection, app, fighter, None), named)


def _objection(app: App, fighter: Fighter, replacing: str | None, name: str) -> str | None:
    fault = saving_fault(replace(fighter, name=name), app.store[FIGHTERS].reload(), replacing)
    return fault and sentence(fault)
