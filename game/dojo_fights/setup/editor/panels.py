"""What several of the builder's screens show: a name plate, and lists of faces."""

from collections.abc import Collection

import pygame

from dojo_fights.data import wording
from dojo_fights.data.characters import Character
from dojo_fights.system.input.actions import Action, Control, Hotspot
from dojo_fights.ui import theme
from dojo_fights.ui.panels import caption, panel, two_tone
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.scroll_list import ScrollList
from dojo_fights.ui.text import draw_text, shorten
from dojo_fights.widgets.portraits import LARGE, SMALL, framed_portrait, portrait
from dojo_rules import HouseRule
from dojo_rules.look import Look
from dojo_rules.unarmed.arts import ARTS

PLATE = pygame.Rect(8, 32, 172, 124)
FACE_WIDTH = 26
UNDER_FEET = 335
_PAGE = 10
_EYES = pygame.Rect(6, 9, FACE_WIDTH, 18)  # Of a small portrait.


def draw_plate(surface: pygame.Surface, character: Character) -> None:
    box, look, room = PLATE, character.look, PLATE.w - 18
    panel(surface, box)
    two_tone(surface, pygame.Rect(box.x + 3, box.y + 3, box.w - 6, 28), theme.BROTHERHOODS[look.brotherhood])
    name = shorten(character.name.upper() or "NO NAME YET", room, theme.STRONG)
    draw_text(surface, name, box.x + 9, box.y + (8 if character.epithet else 13), theme.STRONG)
    draw_text(surface, shorten(character.epithet, room, theme.WARM), box.x + 9, box.y + 20, theme.WARM)
    framed_portrait(surface, look, (box.x + 5, box.y + 35), LARGE, lit=False)
    x = box.x + 129
    picture(f"crest_{look.brotherhood}").draw(surface, (x, box.y + 53))
    draw_text(surface, character.order, x, box.y + 72, theme.MUTED, 0.5)
    draw_text(surface, "code", x, box.y + 94, theme.FAINT, 0.5)
    draw_text(surface, shorten(str(character.monk), 78, theme.WARM), x, box.y + 105, theme.WARM, 0.5)


def draw_terms(surface: pygame.Surface, character: Character, rules: Collection[HouseRule]) -> None:
    """His art over his head, and the rules that the odds follow under his feet."""
    in_use = HouseRule.CHI in rules
    art = f"{ARTS[character.monk.art].name}{'' if in_use else ' (for Arcade)'}"
    caption(surface, wording.house_rules(rules), PLATE.centerx, UNDER_FEET, theme.MUTED)
    caption(surface, art, PLATE.centerx, PLATE.bottom + 7, theme.HEADING if in_use else theme.MUTED)


def draw_face(surface: pygame.Surface, look: Look, topleft: tuple[int, int]) -> None:
    """Small enough for a row of a list."""
    surface.fill(theme.BROTHERHOODS[look.brotherhood][1], (topleft, _EYES.size))
    surface.blit(portrait(look, SMALL), topleft, _EYES)


def paging(rows: ScrollList) -> list[Control]:
    """For a long list, a jump to the next page."""

    def turn_page() -> None:
        last = rows.count - 1
        rows.focus_on(0 if rows.focus == last else min(last, rows.focus + _PAGE))

    return [Control(Action.MORE, "Page", turn_page)] if rows.count > _PAGE else []


def select_only(rows: ScrollList) -> list[Hotspot]:
    """A row is chosen by a click. With hovering, moving the mouse to a button would choose another row."""
    return [Hotspot(spot.rect, spot.hover) for spot in rows.hotspots(lambda: None)]
