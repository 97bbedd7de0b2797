"""What the preview and its adjusting share: two monks in an arena, between two panels."""

from itertools import accumulate

import pygame

from dojo_fights.app.app import App
from dojo_fights.arena import Arena
from dojo_fights.data import characters
from dojo_fights.stage.actor import Actor
from dojo_fights.stage.stage import Stage
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Button, Menu
from dojo_fights.ui.panels import panel
from dojo_fights.ui.text import draw_text

# The panels lie where a fight's HUD will, so that what shows here is what will show then.
HEADER, FOOTER = pygame.Rect(2, 2, 636, 54), pygame.Rect(2, 293, 636, 53)
_ICON_WIDTH, _PLAIN_WIDTH, _GAP = 112, 90, 6
_SAMPLE_MONKS = ("Li Shan", "Jin Yao")


def sample_stage(app: App, arena: Arena) -> Stage:
    stage = Stage(app.audio, arena, app.settings.calm)
    left, right = (character.look for character in characters.built_in() if character.name in _SAMPLE_MONKS)
    stage.actors = [Actor(left, arena.left, 1), Actor(right, arena.right, -1)]
    return stage


def footer_menu(app: App, buttons: list[Button]) -> Menu:
    widths = [_ICON_WIDTH if button.icon else _PLAIN_WIDTH for button in buttons]
    start = SCREEN.centerx - (sum(widths) + _GAP * (len(widths) - 1)) // 2
    lefts = accumulate((width + _GAP for width in widths[:-1]), initial=start)
    rects = [pygame.Rect(left, FOOTER.y + 9, width, 20) for left, width in zip(lefts, widths, strict=True)]
    return Menu(app.audio, buttons, rects)


def draw_footer(surface: pygame.Surface, menu: Menu) -> None:
    panel(surface, FOOTER)
    menu.draw(surface)
    draw_text(surface, menu.hint, SCREEN.centerx, FOOTER.bottom - 17, theme.MUTED, 0.5)
