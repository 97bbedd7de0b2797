"""A form above the skirmish's fighters, who stay in view to show each change."""

from collections.abc import Sequence

import pygame

from dojo_fights.app.app import App
from dojo_fights.app.scene import Scene
from dojo_fights.modes.court.skirmish.draft import SkirmishDraft
from dojo_fights.system.input.actions import Action, Control, Hotspot
from dojo_fights.ui import theme
from dojo_fights.ui.form import Form, FormRow
from dojo_fights.ui.layer import CachedLayer
from dojo_fights.ui.panels import panel, two_tone
from dojo_fights.ui.text import draw_text

FOOT = pygame.Rect(4, 293, 632, 54)
_HEAD = pygame.Rect(4, 3, 632, 20)
_COLUMNS, _VALUES = 2, (130, 170)


class SkirmishPanel(Scene):
    overlay = lets_run = True
    who: int | None = None  # The entrant whom the stage should point out.

    def __init__(self, app: App, draft: SkirmishDraft) -> None:
        super().__init__(app)
        self.draft = draft
        rows, width = self.rows(), (_HEAD.w - 4) // _COLUMNS
        height = -(-len(rows) // _COLUMNS) * rows[0].height
        self._box = _HEAD.move_to(height=_HEAD.h + height + 4)
        areas = [pygame.Rect(_HEAD.x + 4 + width * at, _HEAD.bottom, width - 4, height) for at in range(_COLUMNS)]
        self.menu = Form(app.audio, areas, _VALUES, self.rows, lambda: (draft.encounter, draft.real_dice, self.who))
        self._layer = CachedLayer()

    def rows(self) -> Sequence[FormRow]:
        raise NotImplementedError

    def heading(self) -> tuple[str, str, theme.Fill]:
        """The title, a note beside it, and their ground."""
        raise NotImplementedError

    def controls(self) -> list[Control]:
        return [*self.menu.controls(), Control(Action.BACK, "Done", self.back)]

    def hotspots(self) -> list[Hotspot]:
        return self.menu.hotspots()

    def draw(self, surface: pygame.Surface) -> None:
        self._layer.draw(surface, self.menu.state, self._paint)

    def _paint(self, surface: pygame.Surface) -> None:
        title, note, fill = self.heading()
        strip = pygame.Rect(_HEAD.x + 3, _HEAD.y + 3, _HEAD.w - 6, 15)
        panel(surface, self._box, lit=True)
        two_tone(surface, strip, fill)
        draw_text(surface, title.upper(), strip.x + 7, strip.y + 4, theme.STRONG)
        draw_text(surface, note, strip.right - 7, strip.y + 4, theme.OUTLINED, 1)
        self.menu.draw(surface)
        self.menu.draw_hint(surface, FOOT)
