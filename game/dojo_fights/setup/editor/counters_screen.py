"""Who beats me? The best of all builds against the monk being edited."""

from dataclasses import replace

import pygame

from dojo_fights.app.app import App
from dojo_fights.app.scene import Scene
from dojo_fights.data import wording
from dojo_fights.data.characters import Character
from dojo_fights.screens.backdrop import draw_backdrop
from dojo_fights.screens.dialog import Dialog
from dojo_fights.setup.editor import codes
from dojo_fights.setup.editor.appraisal import COUNTERS, Appraisal
from dojo_fights.setup.editor.edited_monk import MOST_RIVALS, EditedMonk
from dojo_fights.setup.editor.monk_preview import MonkPreview
from dojo_fights.setup.editor.panels import UNDER_FEET
from dojo_fights.system.input.actions import Action, Control, Hotspot
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Button
from dojo_fights.ui.panels import caption, meter, panel
from dojo_fights.ui.scroll_list import ScrollList
from dojo_fights.ui.text import Style, draw_text
from dojo_fights.widgets.monk_card import STATS, draw_monk_card
from dojo_fights.widgets.odds_panel import draw_odds_panel
from dojo_rules import HouseRule, Matchup, Monk
from dojo_rules.look import Look
from dojo_rules.unarmed.matchup import without_chi
from dojo_rules.unarmed.search import BUILDS

_BOX = pygame.Rect(230, 36, 402, 156)
_ROW = 12
_STAT_X, _STAT_PITCH = _BOX.x + 50, 30
_COUNTER_LOOK = Look(
    "taj",
    "masked",
    {"skin": "slate", "top": "ink", "trousers": "ink", "sash": "crimson", "wrap": "slate", "hair": "ink"},
)


class CountersScene(Scene):
    def __init__(self, app: App, edited: EditedMonk, appraisal: Appraisal) -> None:
        super().__init__(app)
        self._edited, self._appraisal, self._character = edited, appraisal, edited.character
        self._rules = without_chi(app.settings.rules)
        self.list = ScrollList(
            app.audio, pygame.Rect(_BOX.x + 5, _BOX.y + 30, _BOX.w - 10, _ROW * COUNTERS), _ROW, COUNTERS
        )
        self._previews = (
            MonkPreview(app.audio, edited.character.look, (112, 326)),
            MonkPreview(app.audio, _COUNTER_LOOK, (528, 326), -1),
        )

    @property
    def counter(self) -> Monk | None:
        """The one in focus, once the search is over."""
        return self._appraisal.counters[self.list.focus].monk if self._appraisal.counters else None

    def controls(self) -> list[Control]:
        choosing = [*self.list.controls(), Control(Action.CONFIRM, "Choose", self._offer)] if self.counter else []
        return [*choosing, Control(Action.BACK, "Back", self.back)]

    def hotspots(self) -> list[Hotspot]:
        return self.list.hotspots(self._offer) if self.counter else []

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._appraisal.advance_search()
        for preview in self._previews:
            preview.update(seconds)

    def draw(self, surface: pygame.Surface) -> None:
        draw_backdrop(surface, self.age, "Who beats me?")
        draw_monk_card(surface, self._character, (8, 36))
        caption(surface, wording.house_rules(self._rules), 115, 167, theme.MUTED)
        if HouseRule.CHI in self.app.settings.rules:
            caption(surface, "in place of Arcade: no chi and no arts", 115, UNDER_FEET)
        for preview in self._previews:
            preview.draw(surface)
        panel(surface, _BOX)
        draw_text(surface, f"THE BEST OF ALL {BUILDS:,} BUILDS", _BOX.x + 10, _BOX.y + 7, theme.HEADING)
        if not self._appraisal.counters or not self.counter:
            meter(surface, pygame.Rect(_BOX.x + 40, _BOX.centery, _BOX.w - 80, 8), self._appraisal.searched)
            return
        for place, stat in enumerate(STATS):
            draw_text(surface, stat, _STAT_X + place * _STAT_PITCH, _BOX.y + 20, theme.MUTED, 0.5)
        draw_text(surface, "wins a round", _BOX.right - 10, _BOX.y + 20, theme.MUTED, 1)
        for place, rect in self.list.draw(surface):
            monk, win = self._appraisal.counters[place]
            draw_text(surface, f"{place + 1}.", rect.x + 20, rect.y + 3, theme.MUTED, 1)
            for column, (stat, (_, colour)) in enumerate(STATS.items()):
                style = Style((colour,), bold=True, edge=False) if monk.stats[stat] else theme.FAINT
                draw_text(surface, str(monk.stats[stat]), _STAT_X + column * _STAT_PITCH, rect.y + 3, style, 0.5)
            meter(surface, pygame.Rect(rect.x + 220, rect.y + 3, 122, 6), float(win), "#d0343c")
            draw_text(surface, wording.percent(win), rect.right - 5, rect.y + 3, theme.STRONG, 1)
        draw_odds_panel(surface, (230, 214), Matchup(self._character.monk, self.counter, self._rules), 3)

    def _offer(self) -> None:
        counter = self.counter
        assert counter is not None

        def add_rival() -> None:
            others = [rival for rival in self._edited.rivals if rival.monk != counter]
            shadow = Character(replace(counter, name=str(counter)), "The Shadow", _COUNTER_LOOK)
            self._edited.rivals = (shadow, *others[: MOST_RIVALS - 1])
            self._to_editor()

        def adopt() -> None:
            self._edited.take_stats(replace(counter, art=self._edited.monk.art))
            self._to_editor()

        def copy() -> None:
            self.app.pop()
            codes.copy_code(self.app, counter)

        buttons = [
            Button(
                "Add to my rivals", add_rival, "Measure every point against him. On a full list, the last makes way."
            ),
            Button("Take his stats", adopt, "Then see who beats him."),
            Button("Copy his code", copy),
        ]
        self.app.audio.play("menu_confirm")
        self.app.push(Dialog(self.app, str(counter), buttons))

    def _to_editor(self) -> None:
        self.app.back_to(self)
        self.app.pop()
