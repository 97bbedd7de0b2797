"""The editor's pages for weapons and armour, and for kung fu. No budget applies."""

from functools import partial
from typing import TypeVar

import pygame

from dojo_fights.data import wuxia_content
from dojo_fights.fights.armed import wording
from dojo_fights.fights.armed.character_sheet import make_up
from dojo_fights.fights.armed.figures import armed_picture
from dojo_fights.fights.armed.hud.chi import draw_bead
from dojo_fights.modes.court.editor.edited_fighter import EditedFighter
from dojo_fights.ui import theme
from dojo_fights.ui.form import FormRow
from dojo_fights.ui.text import draw_text
from dojo_rules.plain import require
from dojo_rules.wuxia import Fighter
from dojo_rules.wuxia.gear import Armour, KungFuStyle, Technique, Weapon
from dojo_rules.wuxia.limits import RATING

_T = TypeVar("_T")
_GEAR_HEIGHT, _GEAR_INDENT = 25, 28


def toggled(items: tuple[_T, ...], item: _T) -> tuple[_T, ...]:
    return tuple(other for other in items if other != item) if item in items else (*items, item)


def gear_rows(edited: EditedFighter) -> list[FormRow]:
    weapons = [_weapon_row(edited, weapon) for weapon in wuxia_content.weapons().values() if not weapon.bare]
    return [*weapons, *(_armour_row(edited, armour) for armour in wuxia_content.armour().values())]


def kung_fu_rows(edited: EditedFighter) -> list[FormRow]:
    return [_technique_row(edited, technique) for technique in wuxia_content.techniques().values()]


def _weapon_row(edited: EditedFighter, weapon: Weapon) -> FormRow:
    fighter = edited.fighter
    carried, specialty = weapon in fighter.weapons, fighter.specialties.get(weapon.id, 0)

    def specialise(by: int) -> None:
        require(0 <= specialty + by <= RATING, f"a specialty runs from 0 to {RATING}")
        specialties = {**fighter.specialties, weapon.id: specialty + by}
        edited.change(specialties={name: rating for name, rating in specialties.items() if rating})

    skill = max(weapon.skills, key=lambda skill: fighter.pool(skill, weapon))
    made = f"{skill.title()} {make_up(fighter, skill, weapon)}"
    grip = "both hands" if weapon.hands > 1 else "one hand"
    return FormRow(
        weapon.name.title().replace("'S", "'s"),
        f"Takes {grip}, and rolls {made}. A specialty adds to the skill, for this weapon alone. "
        "The first weapon taken starts drawn, and the second too if both can be held. With none, hands do the work.",
        f"Specialty {specialty}",
        specialise,
        lambda: edited.change(weapons=toggled(fighter.weapons, weapon)),
        "Leave it" if carried else "Carry it",
        note=f"{'✓ Carried: ' * carried}{wording.dice_count(fighter.pool(skill, weapon))}",
        chosen=carried,
        height=_GEAR_HEIGHT,
        indent=_GEAR_INDENT,
        paint=partial(_draw_gear, weapon),
    )


def _armour_row(edited: EditedFighter, armour: Armour) -> FormRow:
    worn = armour == edited.fighter.armour
    return FormRow(
        armour.name.title(),
        "Armour is taken off the damage of every blow. Only one can be worn, and the heavier kinds hinder footwork.",
        press=lambda: edited.change(armour=None if worn else armour),
        verb="Take off" if worn else "Wear",
        note="✓ Worn" * worn,
        chosen=worn,
        height=_GEAR_HEIGHT,
        indent=_GEAR_INDENT,
        paint=partial(_draw_gear, armour),
    )


def _draw_gear(item: Weapon | Armour, surface: pygame.Surface, rect: pygame.Rect) -> None:
    armed_picture(f"icon_{item.id}").draw(surface, (rect.x + 17, rect.centery))
    draw_text(surface, wording.gear(item), rect.x + 6 + _GEAR_INDENT, rect.y + 14, theme.MUTED)


def _technique_row(edited: EditedFighter, technique: Technique) -> FormRow:
    fighter = edited.fighter
    known = technique in fighter.techniques
    suited = [weapon.name for weapon in _arms(fighter) if technique.style in weapon.attack_styles]
    suits = f"It suits: {', '.join(suited)}." if suited else ""
    if technique.style is KungFuStyle.LIGHTFOOT:
        suits = "Footwork needs no weapon."
    warning = ""
    if (chi := fighter.chi[technique.colour]) < technique.cost:
        warning = f"It costs {technique.cost} {technique.colour} chi and {fighter.name} has {chi}, so it is of no use."
    elif not suits:
        warning = f"{fighter.name} carries no weapon that takes {technique.style.title()} kung fu."
    return FormRow(
        technique.name,
        f"Kung fu takes no action, but spends chi, and each colour regains 1 a round until a wound stops it. {suits}",
        wording.gear(technique),
        press=lambda: edited.change(techniques=toggled(fighter.techniques, technique)),
        verb="Forget" if known else "Learn",
        note=("✗" if warning else "✓") * known,
        warning=warning,
        chosen=known,
        height=16,
        indent=15,
        style=theme.QUIET_STRONG if warning else theme.STRONG,
        paint=lambda surface, rect: draw_bead(surface, technique.colour, (rect.x + 11, rect.centery - 1)),
    )


def _arms(fighter: Fighter) -> tuple[Weapon, ...]:
    return (*fighter.weapons, wuxia_content.numbers().hands)
