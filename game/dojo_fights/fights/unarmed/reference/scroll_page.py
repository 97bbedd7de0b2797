"""The page that says what the scrolls and the local rule of a bout do."""

import pygame

from dojo_fights.fights.unarmed.fight_setup import FightSetup
from dojo_fights.fights.unarmed.reference.illustrations import AREA
from dojo_fights.ui import theme
from dojo_fights.ui.menu import row
from dojo_fights.ui.panels import panel, two_tone
from dojo_fights.ui.text import draw_text, shorten
from dojo_fights.widgets.scroll_icons import draw_note, large_icon, what_it_does
from dojo_rules import Matchup, Side
from dojo_rules.unarmed.scrolls import CARRIED_SCROLLS, LOCAL_RULES

_HEIGHT = 180


def paint_scrolls(matchup: Matchup, setup: FightSetup, sheet: pygame.Surface) -> None:
    for side, box in zip(Side, row(2, AREA.centerx, AREA.y, AREA.w // 2 - 4, _HEIGHT, 8), strict=True):
        panel(sheet, box)
        two_tone(sheet, pygame.Rect(box.x + 3, box.y + 3, box.w - 6, 24), setup.colours(side))
        name = shorten(setup.names[side].upper(), box.w - 16, theme.LARGE)
        draw_text(sheet, name, box.centerx, box.y + 8, theme.LARGE, 0.5)
        carried = [id for id in matchup.monk(side).scrolls if id in CARRIED_SCROLLS]
        pitch = (box.h - 36) // max(len(carried), 2)
        for place, id in enumerate(carried):
            draw_note(sheet, id, matchup.rules, pygame.Rect(box.x + 8, box.y + 33 + pitch * place, box.w - 14, pitch))
        if not carried:
            draw_text(sheet, "No scrolls.", box.centerx, box.centery, theme.MUTED, 0.5)
    if rule := next((id for id in matchup.a.scrolls if id in LOCAL_RULES), None):
        box = pygame.Rect(AREA.x, AREA.y + _HEIGHT + 8, AREA.w, 72)
        panel(sheet, box)
        sheet.blit(large_icon(rule), box.move(12, 8))
        draw_text(sheet, f"LOCAL RULE: {LOCAL_RULES[rule].name.upper()}", box.x + 72, box.y + 16, theme.TITLE)
        draw_text(sheet, what_it_does(rule, matchup.rules), box.x + 72, box.y + 40, theme.SPOKEN)
