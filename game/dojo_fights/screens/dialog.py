"""A small menu over whatever is on screen."""

from collections.abc import Callable, Sequence

import pygame

from dojo_fights.app.app import App
from dojo_fights.app.scene import Scene
from dojo_fights.system.input.actions import Action, Control, Hotspot
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Button, Menu, Setting, column
from dojo_fights.ui.panels import dim, panel, paragraph
from dojo_fights.ui.text import draw_text, wrap

_TALLEST = 340


class MenuScene(Scene):
    """A scene that is mostly one menu, and that Back leaves."""

    menu: Menu
    back_label = "Back"

    def controls(self) -> list[Control]:
        return [*self.menu.controls(), Control(Action.BACK, self.back_label, self.back)]

    def hotspots(self) -> list[Hotspot]:
        return self.menu.hotspots()


class Dialog(MenuScene):
    overlay = True

    def __init__(
        self, app: App, title: str, items: Sequence[Button | Setting], message: str = "", width: int = 220
    ) -> None:
        super().__init__(app)
        self._title, self.message = title, message
        above = 36 + (len(wrap(message, width, theme.BODY)) * theme.LINE + 6 if message else 0)
        hint_lines = max(len(wrap(item.hint, width, theme.MUTED)) if item.hint else 0 for item in items)
        around = above + 10 + hint_lines * theme.LINE
        pitch = min(24, (_TALLEST - around) // len(items))
        self._box = pygame.Rect(0, 0, width + 28, around + pitch * len(items))
        self._box.center = SCREEN.centerx, SCREEN.centery - 6
        self.menu = Menu(app.audio, items, column(len(items), SCREEN.centerx, self._box.y + above, width, pitch - 4))

    def draw(self, surface: pygame.Surface) -> None:
        if self.app.scene is not self:  # A dialog on a dialog would be clutter.
            return
        dim(surface, 0.65)
        panel(surface, self._box, lit=True)
        draw_text(surface, self._title.upper(), SCREEN.centerx, self._box.y + 12, theme.TITLE, 0.5)
        last = self.menu.rects[-1]
        paragraph(surface, self.message, last.x, self._box.y + 35, last.w, theme.BODY, 0.5)
        self.menu.draw(surface)
        paragraph(surface, self.menu.hint, last.x, last.bottom + 7, last.w, theme.MUTED, 0.5)


def closing(app: App, label: str, run: Callable[[], object], hint: str = "") -> Button:
    """A button that closes its dialog before it acts."""

    def close_and_run() -> None:
        app.pop()
        run()

    return Button(label, close_and_run, hint)


def ask(app: App, title: str, message: str, yes: str, then: Callable[[], object]) -> None:
    """Check before something that cannot be undone. Staying is the answer in focus."""
    app.push(Dialog(app, title, [Button("Stay", app.pop), Button(yes, then)], message))
