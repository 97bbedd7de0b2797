"""The editor's page for role, rank, chi and skills, with the pools that they make."""

from collections.abc import Callable
from functools import partial

import pygame

from dojo_fights.data.wording import percent
from dojo_fights.fights.armed import wording
from dojo_fights.fights.armed.character_sheet import make_up
from dojo_fights.fights.armed.hud.chi import TONES, draw_bead
from dojo_fights.modes.court.editor.edited_fighter import EditedFighter
from dojo_fights.ui import theme
from dojo_fights.ui.form import FormRow, Pick, stepped
from dojo_fights.ui.text import Style
from dojo_rules.plain import require
from dojo_rules.wuxia import odds
from dojo_rules.wuxia.fighter import LOWEST_RANK, Role
from dojo_rules.wuxia.limits import RATING
from dojo_rules.wuxia.sets import TaskDifficulty
from dojo_rules.wuxia.traits import Colour, Skill

_HEIGHT = 14
_PIPS_X, _PIP_PITCH = 216, 9
_ROLES = {
    Role.HERO: "A hero's chi is the five attributes below, and Health is their sum.",
    Role.FOE: "A foe's chi and Health come from rank alone. The attributes only add dice to skills.",
    Role.BANDIT: "A bandit has a foe's chi and Health, and flees if cowed while Injured.",
    Role.CITIZEN: "A citizen moves and defends, but never attacks, and has no chi, Aura or River.",
}
_RANK = "Rank runs from 5, a beginner, up to 1. Each step adds a die of Aura, which stops damage, and of River."
_USES = {
    Skill.FIGHT: "Attacks and blocks with hands, feet, a staff or a great sword.",
    Skill.ATHLETICS: "Sprints, bars the way, and gets past those who bar it.",
    Skill.MELEE: "Attacks and blocks with blades.",
    Skill.DODGE: "Avoids any physical attack, missiles too, with no weapon needed.",
    Skill.INITIATIVE: "Decides who acts first, afresh each round.",
    Skill.CONFIDENCE: "Stands up to a foe who tries to cow this fighter.",
    Skill.PERSUADE: "Cows a foe, which strips Aura and shakes the next rolls.",
    Skill.INSPIRE: "Gives a farewell speech when Dying, which can refill an ally's chi and Aura.",
    Skill.LEARNING: "Cuts a poem into a foe's cheek, with Melee: the smaller pool is rolled.",
    Skill.MEDICINE: "Treats the hurt, and saves the Dying.",
    Skill.RANGED: "Shoots and throws, and blocks with such weapons.",
}


def rating_rows(edited: EditedFighter) -> list[FormRow]:
    fighter = edited.fighter

    def step_rank(by: int) -> None:
        require(fighter.rank + by >= 1, "rank 1 is the highest")
        require(fighter.rank + by <= LOWEST_RANK, f"rank {LOWEST_RANK} is the lowest")
        edited.change(rank=fighter.rank + by)

    def step_role(by: int) -> None:
        edited.change(role=stepped(list(Role), fighter.role, by))

    reserves = f"Aura {fighter.aura}, River {fighter.river_size}"
    rows = [
        FormRow(
            "Role",
            _ROLES[fighter.role],
            fighter.role.title(),
            step_role,
            note=f"Health {fighter.health}",
            height=_HEIGHT,
        ),
        FormRow("Rank", _RANK, str(fighter.rank), step_rank, note=reserves, height=_HEIGHT),
    ]
    for colour in Colour:
        rows.append(_attribute_row(edited, colour))
        rows += [_skill_row(edited, skill) for skill in Skill if skill.colour is colour]
    return rows


def _attribute_row(edited: EditedFighter, colour: Colour) -> FormRow:
    fighter, rating = edited.fighter, edited.fighter.attributes[colour]

    def rate(to: int) -> None:
        require(1 <= to <= RATING, f"an attribute runs from 1 to {RATING}")
        edited.change(attributes={**fighter.attributes, colour: to})

    def paint(surface: pygame.Surface, rect: pygame.Rect) -> None:
        draw_bead(surface, colour, (rect.x + 11, rect.centery - 1))
        _draw_pips(rating, TONES[colour][1], surface, rect)

    chi = f"It is also a hero's {colour} chi, which pays for kung fu, and each point is a point of Health."
    return FormRow(
        colour.attribute,
        f"{colour.attribute} adds a die to each skill under it that is no higher. {chi * (fighter.role is Role.HERO)}",
        str(rating),
        lambda by: rate(rating + by),
        note=f"{fighter.chi[colour]} {colour} chi",
        height=_HEIGHT,
        indent=15,
        style=Style(TONES[colour][:0:-1], bold=True),
        paint=paint,
        picks=partial(_pips, rate),
    )


def _skill_row(edited: EditedFighter, skill: Skill) -> FormRow:
    fighter, rating = edited.fighter, edited.fighter.skills.get(skill, 0)

    def rate(to: int) -> None:
        require(0 <= to <= RATING, f"a skill runs from 0 to {RATING}")
        edited.change(skills={**fighter.skills, skill: to})

    pool, target = fighter.pool(skill), TaskDifficulty.MODERATE
    chance = percent(odds.beats(odds.spread(pool, ()), odds.certain(target), 0), 0)
    return FormRow(
        skill.title(),
        f"{_USES[skill]} With {wording.dice_count(pool)}, {chance} of rolls reach {target:d}, a Moderate task.",
        str(rating),
        lambda by: rate(rating + by),
        note=f"{make_up(fighter, skill)} = " * (pool != rating) + wording.dice_count(pool),
        height=_HEIGHT,
        indent=23,
        style=theme.BODY,
        paint=partial(_draw_pips, rating, theme.GOLD[2]),
        picks=partial(_pips, rate),
    )


def _pips(rate: Callable[[int], object], rect: pygame.Rect) -> list[Pick]:
    return [(_pip(rect, number), partial(rate, number)) for number in range(1, RATING + 1)]


def _draw_pips(rating: int, colour: str, surface: pygame.Surface, rect: pygame.Rect) -> None:
    for number in range(1, RATING + 1):
        surface.fill(colour if number <= rating else theme.INK, _pip(rect, number).inflate(-2, -8))


def _pip(rect: pygame.Rect, number: int) -> pygame.Rect:
    return pygame.Rect(rect.x + _PIPS_X + _PIP_PITCH * (number - 1), rect.y, _PIP_PITCH, rect.h)
