"""The fighter editor: four pages of rows, beside the fighter as he then stands."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.app.scene import Scene
from dojo_fights.data import wuxia_content
from dojo_fights.fights.armed.rules_screen import rules_control
from dojo_fights.modes.court.editor.edited_fighter import EditedFighter
from dojo_fights.modes.court.editor.gear_rows import gear_rows, kung_fu_rows
from dojo_fights.modes.court.editor.look_rows import look_rows
from dojo_fights.modes.court.editor.rating_rows import rating_rows
from dojo_fights.modes.court.fighter_preview import FighterPreview
from dojo_fights.modes.court.fighter_sheet import draw_chi, sheet_control
from dojo_fights.system.input.actions import Action, Control, Hotspot
from dojo_fights.ui import theme
from dojo_fights.ui.form import Form, FormRow
from dojo_fights.ui.layer import CachedLayer
from dojo_fights.ui.menu import row
from dojo_fights.ui.panels import caption, panel, screen_title
from dojo_fights.ui.text import draw_text, shorten, text_width
from dojo_rules.wuxia.loadout import Loadout

PAGES = ("Name and look", "Chi and skills", "Gear", "Kung fu")
_PLATE = pygame.Rect(4, 30, 176, 86)
_PAGE = pygame.Rect(184, 48, 452, 260)
_HINT = pygame.Rect(4, 311, 632, 36)
_TABS = row(len(PAGES), _PAGE.centerx, 30, 110, 16, 4)
_FEET = (88, 272)


class FighterEditorScene(Scene):
    music = "menu"

    def __init__(self, app: App, edited: EditedFighter, title: str = "Fighter", kept: str = "") -> None:
        """`kept` says where the changes go."""
        super().__init__(app)
        self.edited, self.page, self._title, self._kept = edited, 0, title, kept
        self._preview = self.animate(FighterPreview(app.audio, _FEET))
        self._layer = CachedLayer()
        pages: list[Callable[[], Sequence[FormRow]]] = [
            partial(look_rows, app, edited, lambda change: self.menu.attempt(change)),
            partial(rating_rows, edited),
            partial(gear_rows, edited),
            partial(kung_fu_rows, edited),
        ]
        self._forms = [
            Form(app.audio, [_PAGE.inflate(-8, -8)], (x, 90), rows, lambda: edited.fighter)
            for rows, x in zip(pages, (112, 112, 230, 150), strict=True)
        ]

    @property
    def menu(self) -> Form:
        return self._forms[self.page]

    def controls(self) -> list[Control]:
        undo = Control(Action.KICK, "Undo", partial(self.menu.attempt, self.edited.undo))
        return [
            *self.menu.controls(),
            Control(Action.MORE, "Next page", partial(self._turn_to, self.page + 1)),
            Control(Action.PAGE_ON, "", partial(self._turn_to, self.page + 1)),
            Control(Action.PAGE_BACK, "", partial(self._turn_to, self.page - 1)),
            *([undo] if self.edited.can_undo else []),
            sheet_control(self.app, self.edited.fighter),
            rules_control(self.app),
            Control(Action.BACK, "Done", self.back),
        ]

    def hotspots(self) -> list[Hotspot]:
        tabs = [Hotspot(tab, partial(self._turn_to, page)) for page, tab in enumerate(_TABS)]
        return [*tabs, *self.menu.hotspots(), Hotspot(self._preview.area, self._preview.perform)]

    def draw(self, surface: pygame.Surface) -> None:
        self._preview.draw(surface, self.edited.fighter)
        self._layer.draw(surface, (self.page, self.menu.state), self._paint)

    def _paint(self, surface: pygame.Surface) -> None:
        screen_title(surface, self._title.upper())
        for page, (name, tab) in enumerate(zip(PAGES, _TABS, strict=True)):
            lit = page == self.page
            panel(surface, tab, theme.CRIMSON if lit else theme.NIGHT, lit)
            draw_text(surface, name.upper(), tab.centerx, tab.y + 5, theme.HEADING if lit else theme.QUIET_STRONG, 0.5)
        panel(surface, _PAGE)
        self.menu.draw(surface)
        self.menu.draw_hint(surface, _HINT)
        self._paint_plate(surface)
        caption(surface, self._kept, _PLATE.centerx, _HINT.y - 14, theme.MUTED)

    def _paint_plate(self, surface: pygame.Surface) -> None:
        fighter, x, room = self.edited.fighter, _PLATE.centerx, _PLATE.w - 12
        panel(surface, _PLATE, lit=True)
        name = fighter.name.upper()
        style = theme.TITLE if text_width(name, theme.TITLE) <= room else theme.HEADING
        draw_text(surface, shorten(name, room, style), x, _PLATE.y + 15 - 4 * style.size, style, 0.5)
        draw_chi(surface, fighter, _PLATE.x + 25, _PLATE.y + 43)
        price, budget = Loadout.of(fighter).price, wuxia_content.budget().points
        for text, y, tone in (
            (fighter.epithet or f"{fighter.role.title()}, rank {fighter.rank}", 27, theme.WARM),
            (f"Health {fighter.health}   Aura {fighter.aura}   River {fighter.river_size}", 59, theme.BODY),
            (f"Loadout {price} points (usual: {budget})", 72, theme.MUTED),
        ):
            draw_text(surface, shorten(text, room, tone), x, _PLATE.y + y, tone, 0.5)

    def _turn_to(self, page: int) -> None:
        self.app.audio.play("menu_move")
        self.page = page % len(PAGES)
