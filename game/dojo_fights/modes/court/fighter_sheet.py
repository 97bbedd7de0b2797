"""A fighter's numbers at a glance."""

import pygame

from dojo_fights.app.app import App
from dojo_fights.data import wuxia_content
from dojo_fights.data.wording import sentence
from dojo_fights.fights.armed.character_sheet import SheetScene
from dojo_fights.fights.armed.figures import armed_picture
from dojo_fights.fights.armed.hud.chi import draw_bead
from dojo_fights.system.input.actions import Action, Control
from dojo_fights.ui import theme
from dojo_fights.ui.panels import panel, two_tone
from dojo_fights.ui.text import draw_text, shorten
from dojo_rules import Side
from dojo_rules.wuxia import Fighter
from dojo_rules.wuxia.gear import Weapon
from dojo_rules.wuxia.setup import Entrant
from dojo_rules.wuxia.snapshot import FighterState, Snapshot
from dojo_rules.wuxia.traits import Colour, Skill

SHEET_SIZE = (312, 76)
_MOST_ICONS = 4


def weapon_dice(fighter: Fighter, weapon: Weapon) -> int:
    return max(fighter.pool(skill, weapon) for skill in weapon.skills)


def sheet_control(app: App, fighter: Fighter) -> Control:
    """Opens his whole sheet."""

    def show() -> None:
        alone = Snapshot((FighterState.entering(0, Entrant(fighter, Side.A, 0)),))
        app.audio.play("menu_confirm")
        app.push(SheetScene(app, alone, [wuxia_content.look_of(fighter)], 0))

    return Control(Action.SHEET, "Sheet", show)


def draw_chi(surface: pygame.Surface, fighter: Fighter, x: int, y: int) -> None:
    for place, colour in enumerate(Colour):
        draw_bead(surface, colour, (x + 5 + 26 * place, y + 3))
        draw_text(surface, str(fighter.chi[colour]), x + 14 + 26 * place, y, theme.STRONG)


def draw_sheet(surface: pygame.Surface, box: pygame.Rect, fighter: Fighter, tag: str, fill: theme.Fill) -> None:
    panel(surface, box)
    strip = pygame.Rect(box.x + 3, box.y + 3, box.w - 6, 13)
    two_tone(surface, strip, fill)
    used = draw_text(surface, fighter.name.upper(), strip.x + 5, strip.y + 3, theme.STRONG)
    room = strip.w - used - 24 - draw_text(surface, tag, strip.right - 5, strip.y + 3, theme.HEADING, 1)
    epithet = shorten(wuxia_content.character_of(fighter).epithet, room, theme.WARM)
    draw_text(surface, epithet, strip.x + 13 + used, strip.y + 3, theme.WARM)
    weapons = fighter.weapons or (wuxia_content.numbers().hands,)
    gear = [item for item in (*weapons, fighter.armour) if item]
    for place, item in enumerate(gear[:_MOST_ICONS]):
        armed_picture(f"icon_{item.id}").draw(surface, (box.right - 20 - 26 * place, box.y + 33))
    x, y = box.x + 8, box.y + 21
    draw_chi(surface, fighter, x, y)
    draw_text(surface, f"Health {fighter.health}", x + 136, y, theme.BODY)
    pools = {
        "Attack": weapon_dice(fighter, weapons[0]),
        "Dodge": fighter.pool(Skill.DODGE),
        "Initiative": fighter.pool(Skill.INITIATIVE),
    }
    draw_text(surface, "Dice:  " + "   ".join(f"{name} {dice}" for name, dice in pools.items()), x, y + 14, theme.BODY)
    carried = sentence(", ".join(item.name for item in gear)).removesuffix(".")
    draw_text(surface, shorten(carried, box.w - 16, theme.WARM), x, y + 26, theme.WARM)
    arts = ", ".join(technique.name for technique in fighter.techniques) or "No kung fu"
    draw_text(surface, shorten(arts, box.w - 16, theme.MUTED), x, y + 38, theme.MUTED)
