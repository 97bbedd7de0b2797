"""Every armed fighter, the player's own first: to keep them, or to pick one."""

from collections.abc import Callable
from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.app.scene import Scene
from dojo_fights.data import wuxia_content
from dojo_fights.data.saved_fighters import FIGHTERS
from dojo_fights.fights.armed.hud.plates import draw_face
from dojo_fights.modes.court.editor import own_fighters
from dojo_fights.modes.court.fighter_preview import FighterPreview
from dojo_fights.modes.court.fighter_sheet import SHEET_SIZE, draw_sheet, sheet_control
from dojo_fights.screens.dialog import Dialog, closing
from dojo_fights.system.input.actions import Action, Control, Hotspot
from dojo_fights.ui import theme
from dojo_fights.ui.layer import CachedLayer
from dojo_fights.ui.menu import Button
from dojo_fights.ui.panels import panel, paragraph, screen_title
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.scroll_list import ScrollList
from dojo_fights.ui.text import draw_text, shorten
from dojo_fights.widgets.portraits import LARGE, Mood, framed_portrait
from dojo_rules.wuxia import Fighter

_LIST = pygame.Rect(4, 31, 314, 316)
_SHEET = pygame.Rect((324, 271), SHEET_SIZE)
_ROW_HEIGHT = 28
_NEW = (
    "Start from a plain swordsman, or copy any fighter in the list. Yours can enter duels, tournaments and "
    "skirmishes, and are saved as you change them."
)


class FighterListScene(Scene):
    """The first row makes a new fighter. Choosing any other runs `pick`, or offers what can be done with him."""

    music = "menu"

    def __init__(
        self, app: App, title: str = "Fighters", pick: Callable[[Fighter], object] | None = None, start: str = ""
    ) -> None:
        super().__init__(app)
        self._title, self._pick = title, pick
        self._preview = self.animate(FighterPreview(app.audio, (450, 260)))
        self._layer = CachedLayer()
        app.store[FIGHTERS].reload()
        self.list = ScrollList(app.audio, _LIST.inflate(-8, -8), _ROW_HEIGHT, len(self.rows))
        self._focus_on_id(start)

    @property
    def rows(self) -> list[Fighter | None]:
        return [None, *self.app.store[FIGHTERS].value, *wuxia_content.fighters().values()]

    @property
    def fighter(self) -> Fighter | None:
        rows = self.rows
        if len(rows) != self.list.count:  # One has been made, deleted or dropped on the window.
            self.list.resize(len(rows))
        return rows[self.list.focus]

    def controls(self) -> list[Control]:
        fighter = self.fighter
        more = [Control(Action.MORE, "Edit or copy", self._offer)] if fighter and self._pick else []
        return [
            *self.list.controls(),
            Control(Action.CONFIRM, "Choose", self._choose),
            *more,
            *([sheet_control(self.app, fighter)] if fighter else []),
            Control(Action.BACK, "Back", self.back),
        ]

    def hotspots(self) -> list[Hotspot]:
        return [*self.list.hotspots(self._choose), Hotspot(self._preview.area, self._preview.perform)]

    def draw(self, surface: pygame.Surface) -> None:
        self._preview.draw(surface, self.fighter or own_fighters.plain_swordsman())
        self._layer.draw(surface, (self.app.store[FIGHTERS].value, self.list.focus, self.list.top), self._paint)

    def _paint(self, surface: pygame.Surface) -> None:
        screen_title(surface, self._title.upper())
        panel(surface, _LIST)
        rows = self.rows
        for place, rect in self.list.draw(surface):
            self._paint_row(surface, rect, rows[place], place == self.list.focus)
        if fighter := self.fighter:
            own = own_fighters.is_own(self.app, fighter)
            framed_portrait(surface, wuxia_content.look_of(fighter), (550, 182), LARGE, mirrored=True)
            draw_sheet(surface, _SHEET, fighter, "YOURS" * own, theme.JADE if own else theme.INDIGO)
        else:
            panel(surface, _SHEET)
            draw_text(surface, "A FIGHTER OF YOUR OWN", _SHEET.x + 12, _SHEET.y + 12, theme.HEADING)
            paragraph(surface, _NEW, _SHEET.x + 12, _SHEET.y + 28, _SHEET.w - 24)

    def _paint_row(self, surface: pygame.Surface, rect: pygame.Rect, fighter: Fighter | None, lit: bool) -> None:
        face, style = pygame.Rect(rect.x + 3, rect.y + 2, 28, rect.h - 4), theme.HEADING if lit else theme.STRONG
        x, small = face.right + 7, theme.WARM if lit else theme.MUTED
        if fighter is None:
            picture("menu_builder").draw(surface, face.center)
            draw_text(surface, "NEW FIGHTER", x, rect.centery - 4, style)
            return
        look = wuxia_content.look_of(fighter)
        surface.fill(theme.BROTHERHOODS[look.brotherhood][1], face)
        draw_face(surface, look, face, Mood.DETERMINED)
        draw_text(surface, shorten(fighter.name.upper(), rect.right - x - 50, style), x, rect.y + 5, style)
        arms = ", ".join(weapon.name for weapon in fighter.weapons) or "bare hands"
        about = shorten(f"{fighter.role.title()}, rank {fighter.rank}: {arms}", rect.right - x - 6, small)
        draw_text(surface, about, x, rect.y + 16, small)
        if own_fighters.is_own(self.app, fighter):
            draw_text(surface, "Yours", rect.right - 6, rect.y + 5, theme.GOOD, 1)

    def _focus_on_id(self, name: str) -> None:
        rows = self.rows
        self.list.resize(len(rows))
        self.list.focus_on(next((place for place, one in enumerate(rows) if one and one.id == name), 0))

    def _choose(self) -> None:
        fighter = self.fighter
        if fighter is None:
            self.app.audio.play("menu_confirm")
            own_fighters.make(self.app, lambda made: self._focus_on_id(made.id))
        elif self._pick:
            self.app.audio.play("select")
            self.app.pop()
            self._pick(fighter)
        else:
            self._offer()

    def _offer(self) -> None:
        app, fighter = self.app, self.fighter
        assert fighter

        button = partial(closing, app)
        copy = partial(own_fighters.copy, app, fighter, lambda made: self._focus_on_id(made.id))
        if own_fighters.is_own(app, fighter):
            buttons = [
                button("Edit", partial(own_fighters.edit, app, fighter)),
                button("Copy", copy),
                button("Delete", partial(own_fighters.delete, app, fighter)),
            ]
        else:
            buttons = [button("Copy", copy, "The game's fighters stay as they are. Change a copy.")]
        app.audio.play("menu_confirm")
        app.push(Dialog(app, shorten(fighter.name.upper(), 220, theme.TITLE), [*buttons, Button("Back", app.pop)]))
