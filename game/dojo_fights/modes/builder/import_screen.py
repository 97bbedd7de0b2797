"""A list of monks before it is imported: what would happen to each, or all that is wrong with it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.data import saved_monks
from dojo_fights.data.looks import look_for
from dojo_fights.data.monk_import.decoding import accented
from dojo_fights.data.monk_import.merging import Arrival
from dojo_fights.data.monk_import.reader import read_bytes
from dojo_fights.data.monk_import.reading import Reading, RosterError
from dojo_fights.data.wording import counted, sentence, without_rule_numbers
from dojo_fights.screens.backdrop import draw_backdrop
from dojo_fights.screens.dialog import MenuScene
from dojo_fights.setup.editor.monk_preview import MonkPreview
from dojo_fights.setup.editor.panels import PLATE, draw_face, draw_plate, paging, select_only
from dojo_fights.system.decoding import CODE_PAGES, Encoded
from dojo_fights.system.input.actions import Control, Hotspot
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Button, Menu, row
from dojo_fights.ui.panels import caption, panel, paragraph
from dojo_fights.ui.scroll_list import ScrollList
from dojo_fights.ui.text import draw_text, shorten, wrap
from dojo_fights.widgets.portraits import LARGE, Mood, framed_portrait
from dojo_rules.unarmed.arts import ARTS

_BOX = pygame.Rect(186, 32, 446, 286)
_ASIDE = pygame.Rect(8, 32, 172, 286)
_ROWS = pygame.Rect(_BOX.x + 5, _BOX.y + 23, _BOX.w - 10, 260)
_BUTTONS_TOP = 323
_DETAIL_LINES = 5
_EXAMPLE = "Name,Sp,Fsk,Fstr,Ksk,Kstr,T\nLi Shan,4,2,1,5,4,3\n \nor, one to a line:\n \nLi Shan: 4/2/1/5/4/3/1"


def offer_import(app: App, source: str, read: Callable[[], Reading]) -> None:
    try:
        reading = read()
        plan = saved_monks.plan_import(app.store[saved_monks.MONKS].reload(), reading.characters)
    except RosterError as error:
        app.audio.play("menu_refuse")
        app.push(ProblemsScene(app, source, error.faults, refused=True, code_page=error.code_page))
    else:
        app.audio.play("menu_confirm")
        app.push(ImportScene(app, source, reading, plan))


class _ListScene(MenuScene):
    """A list that up and down scroll, over a row of buttons."""

    def __init__(self, app: App, source: str, rows: ScrollList, buttons: Sequence[Button]) -> None:
        super().__init__(app)
        self.source, self.rows = source, rows
        self.menu = Menu(
            app.audio, buttons, row(len(buttons), _BOX.centerx, _BUTTONS_TOP, min(144, _BOX.w // len(buttons) - 4))
        )

    def controls(self) -> list[Control]:
        *menu, back = super().controls()
        return [*self.rows.controls(), *menu, *paging(self.rows), back]

    def hotspots(self) -> list[Hotspot]:
        return select_only(self.rows) + super().hotspots()

    def encoding_buttons(self, code_page: Encoded | None) -> list[Button]:
        if not code_page:
            return []
        return [Button("Encoding", lambda: self.app.push(EncodingScene(self.app, self.source, code_page)))]

    def draw_frame(self, surface: pygame.Surface, title: str, summary: str) -> None:
        draw_backdrop(surface, self.age, title)
        panel(surface, _BOX)
        width = draw_text(surface, summary.upper(), _BOX.x + 10, _BOX.y + 9, theme.HEADING)
        source = shorten(self.source, _BOX.w - 40 - width, theme.MUTED)
        draw_text(surface, source, _BOX.right - 10, _BOX.y + 9, theme.MUTED, 1)
        self.menu.draw(surface)


class ImportScene(_ListScene):
    back_label = "Cancel"

    def __init__(self, app: App, source: str, reading: Reading, plan: list[Arrival]) -> None:
        self.plan, self._reading = plan, reading
        self._new = sum(arrival.new for arrival in plan)
        fits = self._new < 10 or not reading.code_page  # With Encoding beside it, the button is narrower.
        how_many = counted(self._new, "monk") if fits else f"{self._new:,}"
        buttons = [Button(f"Import {how_many}", self._import)] if self._new else []
        if reading.warnings:
            buttons.append(Button(f"See {counted(len(reading.warnings), 'warning')}", self._show_warnings))
        buttons += self.encoding_buttons(reading.code_page)
        buttons.append(Button("Cancel" if self._new else "Close", self.back))
        self._read_as = reading.code_page and f"Read as {reading.code_page.label}: {accented(reading.code_page)}"
        area = pygame.Rect(_ROWS.topleft, (_ROWS.w, _ROWS.h - 20 * bool(self._read_as)))
        super().__init__(app, source, ScrollList(app.audio, area, 20, len(plan)), buttons)
        self._preview = MonkPreview(app.audio, plan[0].character.look, (78, 326))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._preview.wear(self.plan[self.rows.focus].character.look)
        self._preview.update(seconds)

    def draw(self, surface: pygame.Surface) -> None:
        self.draw_frame(surface, "At the gate", f"{counted(len(self.plan), 'monk')}, {self._new or 'none'} new")
        character = self.plan[self.rows.focus].character
        draw_plate(surface, character)
        caption(surface, ARTS[character.monk.art].name, PLATE.centerx, PLATE.bottom + 7)
        self._preview.draw(surface)
        if self._read_as:
            x, top, width = _ROWS.x + 5, self.rows.area.bottom + 2, _ROWS.w - 10
            surface.fill(theme.GOLD[1], (x, top, width, 1))
            draw_text(surface, shorten(self._read_as, width, theme.WARM), x, top + 6, theme.WARM)
        for place, rect in self.rows.draw(surface):
            arrival, y = self.plan[place], rect.y + 7
            draw_face(surface, arrival.character.look, (rect.x + 3, rect.y + 1))
            style = theme.STRONG if arrival.new else theme.QUIET_STRONG
            draw_text(surface, shorten(arrival.listed_as, 130, style), rect.x + 34, y, style)
            draw_text(surface, str(arrival.character.monk), rect.x + 170, y, theme.WARM)
            style = theme.GOOD if arrival.new else theme.MUTED
            draw_text(surface, shorten(arrival.outcome, 165, style), rect.right - 6, y, style, 1)

    def _show_warnings(self) -> None:
        self.app.push(ProblemsScene(self.app, self.source, self._reading.warnings, refused=False))

    def _import(self) -> None:
        self.app.pop()
        try:
            plan, saved = saved_monks.import_monks(self.app.store, self._reading.characters)
        except RosterError as error:
            self.app.push(ProblemsScene(self.app, self.source, error.faults, refused=True))
            return
        self.app.audio.play("gong" if saved else "menu_refuse")
        outcome = "joined your own" if saved else "could not be saved yet, and may be lost when you quit"
        self.app.notices.add(f"{counted(sum(each.new for each in plan), 'monk')} {outcome}.", 3 if saved else 5)


class EncodingScene(_ListScene):
    """A list's accented names in each code page that can read it. Choosing one reads the list again."""

    def __init__(self, app: App, source: str, current: Encoded) -> None:
        self.choices: dict[Encoded, str] = {}
        for encoding in CODE_PAGES:
            with suppress(UnicodeError):
                current.content.decode(encoding)
                choice = Encoded(current.content, encoding)
                self.choices[choice] = accented(choice)
        buttons = [Button("Read it so", self._choose), Button("Cancel", self.back)]
        super().__init__(app, source, ScrollList(app.audio, _ROWS, 16, len(self.choices)), buttons)
        self.rows.focus_on(list(self.choices).index(current))

    def draw(self, surface: pygame.Surface) -> None:
        self.draw_frame(surface, "Encoding", "Which names are right?")
        _draw_gatekeeper(surface, Mood.DETERMINED, "This list is not Unicode, so its letters can be read in many ways.")
        for place, rect in self.rows.draw(surface):
            choice, names = list(self.choices.items())[place]
            draw_text(surface, shorten(names, 250, theme.STRONG), rect.x + 6, rect.y + 5, theme.STRONG)
            draw_text(surface, choice.label, rect.right - 6, rect.y + 5, theme.MUTED, 1)

    def _choose(self) -> None:
        choice = list(self.choices)[self.rows.focus]
        self.app.pop()
        self.app.pop()  # The preview in the old encoding.
        offer_import(self.app, self.source, partial(read_bytes, choice.content, choice.encoding))


class ProblemsScene(_ListScene):
    """A list's faults, or its warnings. The one in focus is shown in full."""

    def __init__(
        self, app: App, source: str, problems: Sequence[str], refused: bool, code_page: Encoded | None = None
    ) -> None:
        area = pygame.Rect(_ROWS.topleft, (_ROWS.w, _ROWS.h - _DETAIL_LINES * theme.LINE - 14))
        buttons = [Button("Close", self.back), *self.encoding_buttons(code_page)]
        super().__init__(app, source, ScrollList(app.audio, area, 14, len(problems)), buttons)
        self.problems, self._refused = [without_rule_numbers(each) for each in problems], refused

    def draw(self, surface: pygame.Surface) -> None:
        title, kind = ("Nothing imported", "fault") if self._refused else ("Warnings", "warning")
        self.draw_frame(surface, title, counted(len(self.problems), kind))
        mark, style = ("✗", theme.BAD) if self._refused else ("!", theme.WARM)
        for place, rect in self.rows.draw(surface):
            draw_text(surface, mark, rect.x + 9, rect.y + 4, style, 0.5)
            draw_text(
                surface, shorten(self.problems[place], rect.w - 24, theme.BODY), rect.x + 18, rect.y + 4, theme.BODY
            )
        top, width = self.rows.area.bottom + 4, _ROWS.w - 10
        surface.fill(theme.GOLD[1], (_ROWS.x + 5, top, width, 1))
        for line, text in enumerate(wrap(sentence(self.problems[self.rows.focus]), width, theme.WARM)[:_DETAIL_LINES]):
            draw_text(surface, text, _ROWS.x + 5, top + 7 + line * theme.LINE, theme.WARM)
        if self._refused:
            _draw_gatekeeper(surface, Mood.BEATEN, "Mend the list and bring it again.")
        else:
            _draw_gatekeeper(surface, Mood.DETERMINED, "None of these stops the import.")


def _draw_gatekeeper(surface: pygame.Surface, mood: Mood, advice: str) -> None:
    panel(surface, _ASIDE)
    framed_portrait(
        surface, look_for("Gatekeeper", "wang"), (_ASIDE.centerx - LARGE // 2 - 2, _ASIDE.y + 12), LARGE, mood
    )
    x, width = _ASIDE.x + 10, _ASIDE.w - 20
    paragraph(surface, advice, x, _ASIDE.y + 106, width, theme.WARM, 0.5)
    draw_text(surface, "A LIST LOOKS LIKE", x, _ASIDE.y + 150, theme.HEADING)
    paragraph(surface, _EXAMPLE, x, _ASIDE.y + 168, width)
