"""Where a skirmish can start from: the player's encounter files, and the game's own scenes."""

from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path

import pygame

from dojo_fights.app.app import App
from dojo_fights.app.scene import Scene
from dojo_fights.data import wuxia_content
from dojo_fights.data.encounter_files import EncounterError, load_for_stage, own_files, own_folder
from dojo_fights.data.wording import sentence
from dojo_fights.data.wuxia_content import Encounter
from dojo_fights.fights.armed import dialogue, wording
from dojo_fights.fights.armed.fight_setup import ArmedFightSetup
from dojo_fights.fights.armed.hud.plates import draw_face
from dojo_fights.modes.court.skirmish.draft import SkirmishDraft, own_copy, two_a_side
from dojo_fights.screens.backdrop import draw_backdrop
from dojo_fights.screens.dialog import ask
from dojo_fights.system.input.actions import Action, Control, Hotspot
from dojo_fights.system.storage.files import cause
from dojo_fights.ui import theme
from dojo_fights.ui.layer import CachedLayer
from dojo_fights.ui.panels import panel, paragraph
from dojo_fights.ui.scroll_list import ScrollList
from dojo_fights.ui.text import draw_text, shorten
from dojo_rules import Side
from dojo_rules.wuxia.snapshot import Snapshot

_LIST = pygame.Rect(4, 31, 254, 278)
_ABOUT = pygame.Rect(262, 31, 374, 278)
_WHERE = pygame.Rect(4, 313, 632, 34)
_FACE = (26, 22)
_MOST_DOWN = 6


class OpenEncounterScene(Scene):
    def __init__(self, app: App, accept: Callable[[SkirmishDraft], object]) -> None:
        super().__init__(app)
        self._accept = accept
        shipped = map(own_copy, wuxia_content.encounters().values())
        self.rows: list[Path | Encounter] = [*own_files(), two_a_side(), *shipped]
        self.list = ScrollList(app.audio, _LIST.inflate(-8, -8), 18, len(self.rows))
        self._read = lru_cache(maxsize=16)(self._load)  # Only when in focus, as there may be many.
        self._layer = CachedLayer()

    @property
    def in_focus(self) -> Encounter | str:
        """The encounter in focus, or what is wrong with its file."""
        row = self.rows[self.list.focus]
        return self._read(row) if isinstance(row, Path) else row

    def controls(self) -> list[Control]:
        row = self.rows[self.list.focus]
        delete = [Control(Action.KICK, "Delete", partial(self._ask_to_delete, row))] if isinstance(row, Path) else []
        choose, back = Control(Action.CONFIRM, "Open", self._open), Control(Action.BACK, "Back", self.back)
        return [*self.list.controls(), choose, *delete, back]

    def hotspots(self) -> list[Hotspot]:
        return self.list.hotspots(self._open)

    def draw(self, surface: pygame.Surface) -> None:
        draw_backdrop(surface, self.age, "Open an encounter", wuxia_content.encounters()[wuxia_content.DUEL].map)
        self._layer.draw(surface, (len(self.rows), self.list.focus, self.list.top, self.in_focus), self._paint)

    def _load(self, path: Path) -> Encounter | str:
        try:
            return load_for_stage(path, self.app.store)
        except EncounterError as error:
            return error.fault

    def _paint(self, surface: pygame.Surface) -> None:
        panel(surface, _LIST)
        for place, rect in self.list.draw(surface):
            row, style = self.rows[place], theme.HEADING if place == self.list.focus else theme.STRONG
            name, tag = (row.name, "Yours") if isinstance(row, Path) else (row.title, "")
            room = rect.w - 16 - draw_text(surface, tag, rect.right - 6, rect.y + 5, theme.GOOD, 1)
            draw_text(surface, shorten(name, room, style), rect.x + 6, rect.y + 5, style)
        panel(surface, _ABOUT)
        x, y, width = _ABOUT.x + 12, _ABOUT.y + 12, _ABOUT.w - 24
        if isinstance(found := self.in_focus, str):
            draw_text(surface, "IT CANNOT BE OPENED", x, y, theme.HEADING)
            paragraph(surface, sentence(found), x, y + 16, width, theme.BAD)
        else:
            draw_text(surface, shorten(found.title.upper(), width, theme.HEADING), x, y, theme.HEADING)
            below = paragraph(surface, found.story or dialogue.story(found.setup), x, y + 16, width, theme.WARM)
            _draw_entrants(surface, found, x, below + 8, width // 2)
        panel(surface, _WHERE)
        for line, text in enumerate(("Drop an encounter file on the window, or put it in", str(own_folder()))):
            shown = shorten(text, _WHERE.w - 20, theme.MUTED)
            draw_text(surface, shown, _WHERE.centerx, _WHERE.y + 8 + theme.LINE * line, theme.MUTED, 0.5)

    def _open(self) -> None:
        self._read.cache_clear()  # The file may have been mended since it came into focus.
        row, found = self.rows[self.list.focus], self.in_focus
        self.app.audio.play("menu_refuse" if isinstance(found, str) else "menu_confirm")
        if isinstance(found, Encounter):
            self._accept(SkirmishDraft(found, row if isinstance(row, Path) else None))

    def _ask_to_delete(self, path: Path) -> None:
        def delete() -> None:
            self.app.pop()
            try:
                path.unlink(missing_ok=True)
            except OSError as error:
                self.app.notices.add(f"{path.name} cannot be deleted: {cause(error)}.")
                return
            self.rows.remove(path)
            self.list.resize(len(self.rows))

        ask(self.app, "Delete?", f"{path.name} will be gone for good.", "Delete", delete)


def _draw_entrants(surface: pygame.Surface, encounter: Encounter, x: int, y: int, width: int) -> None:
    """A column for each side, unless one is too long for that."""
    entrants, looks = encounter.setup.entrants, ArmedFightSetup.of(encounter).looks
    called, ours = wording.names(Snapshot.opening(encounter.setup)), sum(one.side is Side.A for one in entrants)
    down = ours if max(ours, len(entrants) - ours) <= _MOST_DOWN else _MOST_DOWN
    for place, who in enumerate(sorted(range(len(entrants)), key=lambda who: entrants[who].side)):
        second = place >= down
        face = pygame.Rect((x + width * second, y + (_FACE[1] + 2) * (place - down * second)), _FACE)
        surface.fill(theme.SIDES[entrants[who].side][1], face)
        draw_face(surface, looks[who], face)
        name = shorten(called[who], width - face.w - 10, theme.BODY)
        draw_text(surface, name, face.right + 6, face.centery - 4, theme.BODY)
