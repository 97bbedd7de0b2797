"""The records' screen: a row of tabs over one page."""

from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.app.scene import Scene
from dojo_fights.data.beaten_rivals import BEATEN_RIVALS
from dojo_fights.data.campaign_content import shipped
from dojo_fights.data.records import RECORDS
from dojo_fights.modes.campaign.records.page import PAGE
from dojo_fights.modes.campaign.records.rivals_page import RivalsPage
from dojo_fights.modes.campaign.records.scores_page import ScoresPage
from dojo_fights.modes.campaign.records.scrolls_page import ScrollsPage
from dojo_fights.modes.campaign.records.streaks_page import StreaksPage
from dojo_fights.modes.campaign.records.unlocks_page import UnlocksPage
from dojo_fights.modes.campaign.screen_base import GUIDE_Y, draw_button
from dojo_fights.screens.backdrop import draw_backdrop
from dojo_fights.system.input.actions import HORIZONTAL, Action, Control, Hotspot, steering
from dojo_fights.system.window import SCREEN
from dojo_fights.ui.layer import CachedLayer
from dojo_fights.ui.menu import row
from dojo_fights.ui.panels import caption
from dojo_fights.widgets.menu_actors import MenuActors

TABS = row(5, SCREEN.centerx, 32, 120)


class RecordsScene(Scene):
    music = "menu"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.records = app.store[RECORDS].reload()
        app.store[BEATEN_RIVALS].reload()
        self.pages = (ScoresPage(app), UnlocksPage(app), ScrollsPage(app), RivalsPage(app), StreaksPage(app))
        self.page = 0
        self._sheet = CachedLayer(PAGE.inflate(2, 2))
        self._actors = self.animate(MenuActors())
        brotherhoods, best = shipped().brotherhoods, self.records.table[:1]
        leading = next(
            (brotherhood for brotherhood in brotherhoods for entry in best if brotherhood.id == entry.brotherhood),
            brotherhoods[0],
        )
        self._actors.cast({(78, 320): leading.monks[0].look})

    def controls(self) -> list[Control]:
        turns = steering("Page", lambda dx, _: self._turn_to((self.page + dx) % len(TABS)), HORIZONTAL)
        return [*turns, *self.pages[self.page].controls(), Control(Action.BACK, "Title", self._leave)]

    def hotspots(self) -> list[Hotspot]:
        tabs = [Hotspot(tab, partial(self._turn_to, page)) for page, tab in enumerate(TABS)]
        return tabs + self.pages[self.page].hotspots()

    def draw(self, surface: pygame.Surface) -> None:
        shown = self.pages[self.page]
        draw_backdrop(surface, self.age, "Records")
        for tab, page in zip(TABS, self.pages, strict=True):
            draw_button(surface, tab, page.name, page is shown)
        if isinstance(shown, ScoresPage):
            self._actors.draw(surface)
        self._sheet.draw(surface, (self.page, shown.focus), shown.paint)
        caption(surface, shown.guidance, SCREEN.centerx, GUIDE_Y)

    def _turn_to(self, page: int) -> None:
        self.page = page
        self.app.audio.play("menu_move")

    def _leave(self) -> None:
        self.app.audio.play("menu_back")
        self.app.home()
