"""Choosing the rivals that a build is measured against."""

from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.app.scene import Scene
from dojo_fights.data import characters, saved_monks
from dojo_fights.data.characters import Character
from dojo_fights.screens.backdrop import draw_backdrop
from dojo_fights.setup.editor.edited_monk import MOST_RIVALS, EditedMonk
from dojo_fights.setup.editor.monk_preview import MonkPreview
from dojo_fights.system.input.actions import Action, Control, Hotspot, steering
from dojo_fights.ui import theme
from dojo_fights.ui.panels import badge, caption, dim
from dojo_fights.widgets.monk_card import draw_monk_card
from dojo_fights.widgets.monk_grid import MonkGrid
from dojo_fights.widgets.odds_panel import draw_odds_panel
from dojo_rules import Matchup


class RivalsScene(Scene):
    def __init__(self, app: App, edited: EditedMonk) -> None:
        super().__init__(app)
        self._edited = edited
        offered = {(each.name, each.monk): each for each in (*saved_monks.everyone(app.store), *edited.rivals)}
        self._grid = MonkGrid(list(offered.values()), (236, 40), columns=4, rows=4)
        self._place = 0
        self._mine = MonkPreview(app.audio, edited.character.look, (112, 326))
        self._theirs = MonkPreview(app.audio, self._rival.look, (528, 326), -1)

    @property
    def _rival(self) -> Character:
        return self._grid.characters[self._place]

    def controls(self) -> list[Control]:
        return [
            *steering("Move", lambda dx, dy: self._point(self._grid.step(self._place, dx, dy))),
            Control(Action.CONFIRM, "Leave out" if self._is_chosen(self._rival) else "Add", self._toggle),
            Control(Action.KICK, "Only this one", lambda: self._choose((self._rival,))),
            Control(Action.MORE, "The temple's twelve", lambda: self._choose(characters.built_in()[:MOST_RIVALS])),
            *([Control(Action.HELP, "Page", partial(self._page, 1))] if self._grid.scrolls else []),
            Control(Action.BACK, "Back", self.back),
        ]

    def hotspots(self) -> list[Hotspot]:
        cells = [Hotspot(cell, self._toggle, partial(self._point, place)) for place, cell in self._grid.cells().items()]
        return cells + [Hotspot(strip, partial(self._page, by)) for by, strip in self._grid.page_arrows().items()]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._theirs.wear(self._rival.look)
        for preview in (self._mine, self._theirs):
            preview.update(seconds)

    def draw(self, surface: pygame.Surface) -> None:
        draw_backdrop(surface, self.age, "Rivals")
        self._grid.draw(surface)
        for place, cell in self._grid.cells().items():
            if self._is_chosen(self._grid.characters[place]):
                badge(surface, pygame.Rect(cell.right - 13, cell.bottom - 12, 12, 11), "✓", theme.JADE)
            else:
                dim(surface, 0.5, cell)
            if place == self._place:
                colour = theme.GOLD[4 if self.age % 0.5 < 0.2 else 3]
                pygame.draw.rect(surface, colour, cell.inflate(4, 4), 2, border_radius=2)
        draw_monk_card(surface, self._edited.character, (8, 36))
        draw_monk_card(surface, self._rival, (418, 36), mirrored=True, lit=True)
        caption(surface, f"{len(self._edited.rivals)} chosen, of {MOST_RIVALS} at most", 525, 167)
        draw_odds_panel(surface, (230, 228), Matchup(self._edited.monk, self._rival.monk, self.app.settings.rules), 3)
        for preview in (self._mine, self._theirs):
            preview.draw(surface)

    def _is_chosen(self, character: Character) -> bool:
        return any(_same(character, rival) for rival in self._edited.rivals)

    def _point(self, place: int) -> None:
        if place != self._place:
            self._place = place
            self.app.audio.play("menu_move")

    def _page(self, by: int) -> None:
        self._point(self._grid.turn_page(self._place, by))

    def _toggle(self) -> None:
        others = tuple(rival for rival in self._edited.rivals if not _same(rival, self._rival))
        self._choose(others if self._is_chosen(self._rival) else (*others, self._rival))

    def _choose(self, rivals: tuple[Character, ...]) -> None:
        if 1 <= len(rivals) <= MOST_RIVALS:
            self._edited.rivals = rivals
            self.app.audio.play("menu_confirm")
        else:
            self.app.audio.play("menu_refuse")
            self.app.notices.add("Leave one out first." if rivals else "He needs at least one rival.", seconds=2)


def _same(one: Character, other: Character) -> bool:
    return one.name == other.name and one.monk == other.monk
