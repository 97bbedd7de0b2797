"""Plain fighters, and fights played through the real engine from a script of choices and forced dice."""

from dataclasses import replace

from dojo_fights.data import wuxia_content
from dojo_rules import Side
from dojo_rules.wuxia import Fight, Fighter, Setup, events
from dojo_rules.wuxia.fighter import Role
from dojo_rules.wuxia.setup import EDITION, Entrant
from dojo_rules.wuxia.traits import Colour, Level, Skill

A, B = Side
CUT = "attack:1:long-sword"
# Leaves a fighter who enters with 45 damage Dying.
FELLED = f"jade gold white silver {CUT} 5 dodge 9 0 1 2 3 aura:0"


class Staged:
    """The faces given so far; a coin shows 1."""

    def __init__(self, faces):
        self.faces = list(faces)

    def roll(self, sides):
        return self.faces.pop(0) or 10 if sides == 10 else 1


def man(weapons="long-sword", kung_fu="", armour=None, role=Role.HERO, **skills):
    """Health 10, River and Aura 2, and one die in every skill not given."""
    arms = tuple(wuxia_content.weapons()[name] for name in weapons.split())
    known = tuple(wuxia_content.techniques()[name] for name in kung_fu.split())
    ratings = {Skill(name): rating for name, rating in skills.items()}
    return Fighter(
        "man", "Man", role, 4, dict.fromkeys(Colour, 2), ratings, arms, wuxia_content.armour().get(armour), known
    )


def adept(kung_fu, **skills):
    """With the 3 chi that the dearest techniques need."""
    return replace(man(kung_fu=kung_fu, **skills), attributes=dict.fromkeys(Colour, 3))


def play(
    script, a=None, b=None, gap=3, hurt=0, more=(), first=(9, 0), ends_at=Level.STAGGERING, limit=20, place=10, **terms
):
    """The script holds choices and, anywhere among them, the dice that follow the first initiative."""
    entrants = (Entrant(a or man(), A, place), Entrant(b or man(), B, place + gap, damage=hurt), *more)
    words = script.split()
    dice = Staged([*first, *(int(word) for word in words if word.isdigit())])
    fight = Fight(
        Setup(entrants, replace(wuxia_content.numbers(), round_limit=limit), ends_at, edition=EDITION, **terms), dice
    )
    for key in (word for word in words if not word.isdigit()):
        while key not in keys(fight):
            menus = [one for one in fight.prompt.options if key in [leaf.key for leaf in getattr(one, "actions", ())]]
            fight.choose_key(menus[0].key)
        fight.choose_key(key)
    assert not dice.faces
    return fight


def keys(fight):
    return [option.key for option in fight.prompt.options]


def actions(fight):
    return {leaf.key: leaf for one in fight.prompt.options for leaf in getattr(one, "actions", [one])}


def modifiers(fight):
    return {key: option.check.modifier for key, option in actions(fight).items() if hasattr(option, "check")}


def last(fight, kind):
    return [event for event in fight.events if isinstance(event, kind)][-1]


def turns(fight):
    return [event.who for event in fight.events if isinstance(event, events.TurnBegan)]
