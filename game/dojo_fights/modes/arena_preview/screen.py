"""A player's own map, shown with two monks in it before it is put to use."""

from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path

import pygame

from dojo_fights.app.app import App
from dojo_fights.arena import Arena, ArenaError, catalogue
from dojo_fights.arena.tiled.reader import read_map
from dojo_fights.modes.arena_preview.adjust_screen import AdjustScene
from dojo_fights.modes.arena_preview.layout import FOOTER, HEADER, draw_footer, footer_menu, sample_stage
from dojo_fights.screens.backdrop import draw_backdrop
from dojo_fights.screens.dialog import MenuScene
from dojo_fights.stage.stage import Stage
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Button
from dojo_fights.ui.panels import panel, screen_title
from dojo_fights.ui.text import draw_text, shorten, wrap

_TEXT_WIDTH = 612
_WARNING_SECONDS = 6  # Each, when there are several.
_CHEER_EVERY, _CHEER_SECONDS = 7, 2
_FAULT_WIDTH, _FAULT_LINES = 420, 10


def open_dropped(app: App, path: Path) -> None:
    if isinstance(app.scene, ArenaPreview):
        app.pop()
    app.scene.lose_focus()  # A fight underneath should come back paused.
    catalogue.forget_loaded()
    app.push(ArenaPreview(app, path))


def start_with(app: App, path: Path) -> None:
    app.change_settings(arena=catalogue.remember(app.store, path))
    app.push(ArenaPreview(app, path))


class ArenaPreview(MenuScene):
    """Follows the file: saving it in Tiled shows the change here at once."""

    def __init__(self, app: App, path: Path) -> None:
        super().__init__(app)
        self._path, self._name = path, catalogue.name_of(path)
        self._from_title = len(app.scenes) == 1  # Anywhere else, starting a match would abandon something.
        self.shown: Arena | str = ""  # Or why it cannot be.
        self._stage: Stage | None = None
        self._refresh()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._refresh()
        if self._stage:
            if self.age % _CHEER_EVERY < min(seconds, self.age - seconds):
                self._stage.cheer_left = _CHEER_SECONDS
            self._stage.update(seconds)

    def draw(self, surface: pygame.Surface) -> None:
        if isinstance(self.shown, str):
            draw_backdrop(surface, self.age)
            _draw_fault(surface, self.shown)
        elif self._stage:
            self._stage.draw(surface)
        panel(surface, HEADER)
        screen_title(surface, shorten(catalogue.title(self._name).upper(), 440, theme.TITLE))
        if isinstance(self.shown, Arena):
            self._draw_report(surface, self.shown)
        else:
            draw_text(
                surface, "Mend it in Tiled and save, and it will appear here.", SCREEN.centerx, 36, theme.WARM, 0.5
            )
        draw_footer(surface, self.menu)

    def _draw_report(self, surface: pygame.Surface, arena: Arena) -> None:
        if not arena.warnings:
            draw_text(surface, arena.summary, SCREEN.centerx, 30, theme.MUTED, 0.5)
            ready = "Ready to fight in, as you adjusted it." if arena.is_adjusted else "Ready to fight in."
            draw_text(surface, ready, SCREEN.centerx, 41, theme.GOOD, 0.5)
            return
        count = len(arena.warnings)
        turn = int(self.age / _WARNING_SECONDS) % count
        text = f"Warning{f' {turn + 1} of {count}' if count > 1 else ''}: {arena.warnings[turn]}."
        for number, line in enumerate(_lines(text, _TEXT_WIDTH, 2)):
            draw_text(surface, line, SCREEN.centerx, 30 + number * theme.LINE, theme.WARM, 0.5)

    def _refresh(self) -> None:
        try:
            found: Arena | str = catalogue.open_arena(self._name)
        except ArenaError as error:
            found = str(error)
        if found == self.shown:
            return
        changed_kind = not self.shown or isinstance(found, str) != isinstance(self.shown, str)
        self.shown, self._stage = found, None
        if isinstance(found, Arena):
            self._stage = sample_stage(self.app, found)
        if changed_kind:
            self.menu = footer_menu(self.app, self._buttons())

    def _buttons(self) -> list[Button]:
        buttons = []
        if self._stage:
            if self._from_title:
                quick, versus = (partial(self._use, partial(self.app.start_mode, mode)) for mode in ("quick", "versus"))
                buttons.append(Button("Quick fight", quick, "Fight the AI here.", "menu_quick"))
                buttons.append(Button("Versus", versus, "Fight a friend here.", "menu_versus"))
            hint = "Make it the arena of quick fights, versus and party games."
            buttons.append(Button("Use it", partial(self._use, self._confirm), hint))
            buttons.append(Button("Adjust", self._adjust, "Move the view and the monks, without changing the map."))
        buttons.append(Button("Reload", catalogue.forget_loaded, "Read it again, with its tilesets and pictures."))
        return [*buttons, Button("Back", self.app.pop, "Leave the choice of arena as it is.")]

    def _use(self, then: Callable[[], object]) -> None:
        self.app.change_settings(arena=catalogue.remember(self.app.store, self._path))
        self.app.pop()
        then()

    def _adjust(self) -> None:
        try:
            parsed = read_map(self._path)
            self.app.push(AdjustScene(self.app, self._name, parsed, Arena(parsed, catalogue.adjustment(self._name))))
        except ArenaError:  # A tileset or a picture has changed since. Loading afresh shows the cause.
            catalogue.forget_loaded()

    def _confirm(self) -> None:
        self.app.notices.add(f"The arena is now {catalogue.title(self._name)}.", seconds=3)


@lru_cache(maxsize=2)
def _lines(message: str, width: int, most: int) -> list[str]:
    """What does not fit is cut from the middle, where a long path is; the remedy is at the end."""
    text = shown = "".join(letter for letter in message[:1000] if letter.isprintable())
    kept = len(text)
    while len(lines := wrap(shown, width, theme.BODY)) > most:
        kept = kept * 9 // 10
        shown = f"{text[: kept // 3]}…{text[-kept * 2 // 3 :]}"
    return list(lines)


def _draw_fault(surface: pygame.Surface, fault: str) -> None:
    lines = _lines(fault, _FAULT_WIDTH, _FAULT_LINES)
    box = pygame.Rect(0, 0, _FAULT_WIDTH + 32, 44 + theme.LINE * len(lines))
    box.center = SCREEN.centerx, (HEADER.bottom + FOOTER.top) // 2
    panel(surface, box, lit=True)
    draw_text(surface, "THIS MAP CANNOT BE USED", box.centerx, box.y + 13, theme.HEADING, 0.5)
    for number, line in enumerate(lines):
        draw_text(surface, line, box.centerx, box.y + 31 + number * theme.LINE, theme.BODY, 0.5)
