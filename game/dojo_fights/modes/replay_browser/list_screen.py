"""The list of kept matches."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from dojo_fights.app.app import App
from dojo_fights.modes.replay_browser import list_drawing
from dojo_fights.replays import replay_store
from dojo_fights.replays.dice_screen import DiceScene
from dojo_fights.replays.export_screen import make_gif, tell
from dojo_fights.replays.files import ReplayError, load
from dojo_fights.replays.replay import Replay
from dojo_fights.replays.viewer_screen import watch
from dojo_fights.screens.backdrop import draw_backdrop
from dojo_fights.screens.dialog import MenuScene, ask
from dojo_fights.system.input.actions import Action, Control, Hotspot
from dojo_fights.system.storage.files import cause
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Button, Menu, row
from dojo_fights.ui.panels import caption, panel, paragraph
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.scroll_list import ScrollList
from dojo_fights.ui.text import draw_text

_LIST = pygame.Rect(8, 34, 348, 280)
_DETAILS = pygame.Rect(362, 34, 270, 280)
_EMPTY = pygame.Rect(170, 96, 300, 150)
_BUTTONS_Y = 321
_MOST_LOADED = 40


class ReplayListScene(MenuScene):
    music = "menu"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.entries = replay_store.entries(app.store)
        self.list = ScrollList(app.audio, _LIST.inflate(-10, -10), list_drawing.ROW_HEIGHT, len(self.entries))
        self._loaded: dict[Path, Replay | str] = {}  # A replay, or what is wrong with the file.
        self._wanted: list[Path] = []  # In view, and not yet read.
        self.menu = self._new_menu()

    @property
    def entry(self) -> replay_store.StoredReplay:
        return self.entries[self.list.focus]

    def controls(self) -> list[Control]:
        rows = [control._replace(label="Match") for control in self.list.controls()]
        star = [Control(Action.MORE, "Favourite", partial(self._with_replay, self._star))] if self.entries else []
        return [*rows, *self.menu.controls(), *star, Control(Action.BACK, "Back", self.back)]

    def hotspots(self) -> list[Hotspot]:
        # A row is chosen by a click and not by hovering, because the way to the buttons lies over other rows.
        rows = [Hotspot(spot.rect, partial(self._click, spot.hover)) for spot in self.list.hotspots(lambda: None)]
        return [*rows, *self.menu.hotspots()]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._wanted:  # One file a frame.
            self._load(self._wanted[0])

    def draw(self, surface: pygame.Surface) -> None:
        draw_backdrop(surface, self.age, "Replays")
        self.menu.draw(surface)
        if not self.entries:
            self._draw_empty(surface)
            return
        caption(surface, f"{self.list.focus + 1} of {len(self.entries)}", 14, 20, theme.MUTED, 0)
        panel(surface, _LIST)
        self._wanted = []
        for place, rect in self.list.draw(surface):
            entry = self.entries[place]
            if (found := self._loaded.get(entry.path)) is None:
                self._wanted.append(entry.path)
            elif isinstance(found, str):
                list_drawing.draw_bad_row(surface, rect, entry)
            else:
                list_drawing.draw_row(surface, rect, entry, found.card)
        self._draw_details(surface)

    def _draw_details(self, surface: pygame.Surface) -> None:
        panel(surface, _DETAILS, lit=True)
        if isinstance(found := self._loaded.get(self.entry.path), str):
            list_drawing.draw_fault(surface, _DETAILS, found)
        elif found:
            list_drawing.draw_details(surface, _DETAILS, found.card, self.age)
        keeping = (
            "★ A favourite, kept for good" if self.entry.favourite else f"The last {replay_store.MOST_RECENT} are kept"
        )
        draw_text(surface, keeping, _DETAILS.centerx, _DETAILS.bottom - 52, theme.WARM, 0.5)
        surface.fill(theme.GOLD[1], (_DETAILS.x + 14, _DETAILS.bottom - 36, _DETAILS.w - 28, 1))
        paragraph(surface, self.menu.hint, _DETAILS.x + 12, _DETAILS.bottom - 23, _DETAILS.w - 24, theme.MUTED, 0.5)

    def _draw_empty(self, surface: pygame.Surface) -> None:
        panel(surface, _EMPTY, lit=True)
        picture("die_tumble").loop(surface, (_EMPTY.centerx, _EMPTY.y + 38), self.age / 2)
        draw_text(surface, "NO MATCHES YET", _EMPTY.centerx, _EMPTY.y + 74, theme.HEADING, 0.5)
        words = (
            "Every match that you finish is kept here, die by die. To watch a friend's, drop its file on this window."
        )
        paragraph(surface, words, _EMPTY.x + 24, _EMPTY.y + 94, _EMPTY.w - 48, theme.BODY, 0.5)

    def _new_menu(self) -> Menu:
        app = self.app
        buttons = [Button("The dice", lambda: app.push(DiceScene(app)), "Are they fair? Every face ever rolled.")]
        if self.entries:
            uses: tuple[tuple[str, Callable[[Replay], object], str], ...] = (
                ("Watch", partial(watch, app), "Pause, step both ways, change speed and skip."),
                ("Debrief", self._debrief, "What was choice, and what was luck."),
                ("Favourite", self._star, "Keep it for good, or stop keeping it."),
                ("Make GIF", partial(make_gif, app), "An animated picture of the match, to share."),
            )
            buttons[:0] = [Button(label, partial(self._with_replay, use), hint) for label, use, hint in uses]
            buttons.insert(-1, Button("Delete", self._ask_to_delete, "Remove its file. Its dice stay counted."))
        return Menu(app.audio, buttons, row(len(buttons), SCREEN.centerx, _BUTTONS_Y, 99))

    def _load(self, path: Path) -> Replay | str:
        if path not in self._loaded:
            if len(self._loaded) >= _MOST_LOADED:
                del self._loaded[next(iter(self._loaded))]
            try:
                self._loaded[path] = load(path, self.app.replay_readers)
            except ReplayError as error:
                self._loaded[path] = error.fault
        return self._loaded[path]

    def _click(self, focus: Callable[[], object]) -> None:
        before = self.list.focus
        focus()
        if self.list.focus == before:
            self._with_replay(partial(watch, self.app))

    def _with_replay(self, use: Callable[[Replay], object]) -> None:
        if isinstance(found := self._load(self.entry.path), str):
            self.app.audio.play("menu_refuse")
        else:
            use(found)

    def _debrief(self, replay: Replay) -> None:
        if debrief := replay.debrief(self.app):
            self.app.push(debrief)
        else:
            tell(self.app, "No debrief", "This kind of fight has none. Watch it a step at a time instead.")

    def _star(self, replay: Replay) -> None:
        try:
            self.entries[self.list.focus] = replay_store.set_favourite(self.entry, replay, not self.entry.favourite)
        except OSError as error:
            tell(self.app, "Not changed", f"{self.entry.path} cannot be renamed: {cause(error)}.")
        else:
            self._loaded[self.entry.path] = replay
            self.app.audio.play("select")

    def _ask_to_delete(self) -> None:
        kind = "favourite" if self.entry.favourite else "replay"
        ask(self.app, "Delete?", f"This {kind} will be gone for good.", "Delete", self._delete)

    def _delete(self) -> None:
        self.app.pop()
        try:
            self.entry.path.unlink(missing_ok=True)
        except OSError as error:
            tell(self.app, "Not deleted", f"{self.entry.path} cannot be deleted: {cause(error)}.")
            return
        del self.entries[self.list.focus]
        self.list.resize(len(self.entries))
        if not self.entries:
            self.menu = self._new_menu()
