"""A choice that costs something, with its terms in large type."""

from collections.abc import Sequence

import pygame

from dojo_fights.app.app import App
from dojo_fights.screens.dialog import MenuScene
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.fitted_text import draw_fitted
from dojo_fights.ui.menu import Button, Menu, row
from dojo_fights.ui.panels import dim, panel
from dojo_fights.ui.text import draw_text

_BOX = pygame.Rect(50, 76, 540, 186)
_MESSAGE = pygame.Rect(_BOX.x + 12, _BOX.y + 30, _BOX.w - 24, 54)
_HINT = pygame.Rect(_BOX.x + 6, _BOX.bottom - 66, _BOX.w - 12, 60)


class ChoiceDialog(MenuScene):
    overlay = True

    def __init__(self, app: App, title: str, items: Sequence[Button], message: str) -> None:
        super().__init__(app)
        self._title, self._message = title, message
        self.menu = Menu(app.audio, items, row(len(items), SCREEN.centerx, _MESSAGE.bottom + 6, 220))

    def draw(self, surface: pygame.Surface) -> None:
        dim(surface, 0.65)
        panel(surface, _BOX, lit=True)
        draw_text(surface, self._title.upper(), SCREEN.centerx, _BOX.y + 11, theme.TITLE, 0.5)
        draw_fitted(surface, self._message, _MESSAGE, align=0.5, down=0.5)
        self.menu.draw(surface)
        panel(surface, _HINT, theme.INDIGO)
        draw_fitted(surface, self.menu.hint, _HINT.inflate(-12, -6), align=0.5, down=0.5)
