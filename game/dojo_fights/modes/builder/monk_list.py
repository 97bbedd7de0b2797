"""The player's own monks, with the temple's twelve below them to start from."""

from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.competitions.exhibition import play_match
from dojo_fights.data import characters
from dojo_fights.data.characters import Character
from dojo_fights.data.entrants import side_tags
from dojo_fights.data.monk_import.reader import read_bytes
from dojo_fights.data.saved_monks import MOST_SAVED
from dojo_fights.data.wording import counted
from dojo_fights.fights.unarmed.fight_setup import FightSetup
from dojo_fights.modes.builder.export_dialog import offer_export
from dojo_fights.modes.builder.import_screen import offer_import
from dojo_fights.screens.backdrop import draw_backdrop
from dojo_fights.screens.dialog import Dialog, MenuScene, ask
from dojo_fights.setup.editor.appraisal import Appraisal
from dojo_fights.setup.editor.field_odds import FieldOdds
from dojo_fights.setup.editor.monk_preview import MonkPreview
from dojo_fights.setup.editor.naming import ask_name
from dojo_fights.setup.editor.panels import draw_face, draw_plate, draw_terms, paging, select_only
from dojo_fights.setup.editor.save_actions import SaveActions
from dojo_fights.setup.editor.screen import EditorScene, novice
from dojo_fights.setup.monk_select import SelectScene
from dojo_fights.setup.terms import Terms
from dojo_fights.system.input import clipboard
from dojo_fights.system.input.actions import VERTICAL, Control, Hotspot
from dojo_fights.ui import theme
from dojo_fights.ui.layer import CachedLayer
from dojo_fights.ui.menu import Button, Menu, row
from dojo_fights.ui.panels import panel, paragraph
from dojo_fights.ui.scroll_list import ScrollList
from dojo_fights.ui.text import draw_text, shorten
from dojo_rules import Side

_BOX = pygame.Rect(186, 32, 268, 262)
_ROWS = pygame.Rect(_BOX.x + 5, _BOX.y + 21, _BOX.w - 10, 200)
_HOW_TO_IMPORT = "Drop a workbook, a CSV file or a text file on this window. Or copy a list, and try again."


class MonkListScene(MenuScene):
    music = "menu"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._save_actions = SaveActions(app)
        self.own = self._save_actions.file.reload()
        self.rivals = characters.built_in()
        self.rows = ScrollList(app.audio, _ROWS, 20, len(self.own) + len(characters.built_in()))
        self._preview = MonkPreview(app.audio, self.chosen.look, (78, 326))
        self._field, self._list = FieldOdds(), CachedLayer(_BOX.inflate(2, 2))
        self._revision = 0  # Of the list. Comparing monks would miss a change of name.
        self._appraisal = Appraisal.of(self.chosen, self.rivals, app.settings.rules)
        buttons = [
            Button("New", self._new, "Spend twenty points on a monk of your own. He can then be picked in every mode."),
            Button("Edit", self._edit, "Change his points, art, name or look. A temple monk lends his to a new one."),
            Button("Fight", self._fight, "Try him in a match against a rival of your choice."),
            Button("Copy", self._copy, "Make a twin to experiment on."),
            Button("Rename", self._rename, "Change his name, and what people call him."),
            Button("Delete", self._delete, "Send him away for good."),
            Button("Import", self._import, "Read a list of monks from the clipboard. Or drop a file on this window."),
            Button("Export", self._export, "Write your monks to a file, for a spreadsheet or a friend."),
        ]
        rects = [rect for top in (300, 323) for rect in row(4, _BOX.centerx, top, 64, gap=4)]
        self.menu = _WrappingMenu(app.audio, buttons, rects)

    @property
    def chosen(self) -> Character:
        return self._listed(self.rows.focus)

    def controls(self) -> list[Control]:
        *menu, back = super().controls()
        return [*self.rows.controls(), *menu, *paging(self.rows), back]

    def hotspots(self) -> list[Hotspot]:
        return [*select_only(self.rows), *super().hotspots(), Hotspot(self._preview.area, self._preview.perform)]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._save_actions.file.value is not self.own:  # Imported, or changed by another copy of the game.
            known = {each.name for each in self.own}
            self._show(next((each for each in self._save_actions.file.value if each.name not in known), self.chosen))
        self._preview.wear(self.chosen.look)
        self._preview.update(seconds)
        self._appraised().advance()

    def draw(self, surface: pygame.Surface) -> None:
        draw_backdrop(surface, self.age, "Builder")
        draw_plate(surface, self.chosen)
        draw_terms(surface, self.chosen, self.app.settings.rules)
        self._preview.draw(surface)
        self._field.draw(surface, self.rivals, self._appraised())
        self._list.draw(surface, (self._revision, self.rows.top, self.rows.focus, self.menu.hint), self._paint_list)
        self.menu.draw(surface)

    def _paint_list(self, surface: pygame.Surface) -> None:
        panel(surface, _BOX)
        heading = f"{counted(len(self.own), 'monk')} of your own" if self.own else "No monks of your own yet"
        draw_text(surface, heading.upper(), _BOX.x + 10, _BOX.y + 8, theme.HEADING)
        for place, rect in self.rows.draw(surface):
            character, own = self._listed(place), place < len(self.own)
            draw_face(surface, character.look, (rect.x + 3, rect.y + 1))
            style = theme.STRONG if own else theme.BODY
            note, note_style = (str(character.monk), theme.WARM) if own else ("of the temple", theme.MUTED)
            room = rect.w - 46 - draw_text(surface, note, rect.right - 6, rect.y + 7, note_style, 1)
            draw_text(surface, shorten(character.name, room, style), rect.x + 34, rect.y + 7, style)
        surface.fill(theme.GOLD[1], (_BOX.x + 9, _ROWS.bottom + 5, _BOX.w - 18, 1))
        paragraph(surface, self.menu.hint, _BOX.x + 9, _ROWS.bottom + 13, _BOX.w - 18)

    def _listed(self, place: int) -> Character:
        return self.own[place] if place < len(self.own) else characters.built_in()[place - len(self.own)]

    def _appraised(self) -> Appraisal:
        self._appraisal = Appraisal.of(self.chosen, self.rivals, self.app.settings.rules, self._appraisal)
        return self._appraisal

    def _show(self, character: Character | None = None) -> None:
        """Catch up with the file, and move to a monk."""
        self.own, self._revision = self._save_actions.file.value, self._revision + 1
        everyone = self.own + characters.built_in()
        self.rows.resize(len(everyone))
        places = (at for at, each in enumerate(everyone) if character and each.name == character.name)
        self.rows.focus_on(next(places, self.rows.focus))

    def _has_room(self) -> bool:
        return len(self.own) < MOST_SAVED or self._refuse(f"{MOST_SAVED:,} monks is the most. Delete one first.")

    def _is_own(self) -> bool:
        return self.rows.focus < len(self.own) or self._refuse("He belongs to the temple. Copy him to make him yours.")

    def _refuse(self, why: str) -> bool:
        self.app.audio.play("menu_refuse")
        self.app.notices.add(why, seconds=3)
        return False

    def _open_editor(self, character: Character, instead_of: Character | None) -> None:
        def done(built: Character) -> None:
            self.rivals = editor.edited.rivals
            self.app.back_to(self)
            self._show(self._save_actions.save(built, instead_of))
            self._preview.perform("victory")

        title, taken = "Edit a monk" if instead_of else "Build a monk", self._save_actions.taken(instead_of)
        editor = EditorScene(self.app, character, done, title, self.rivals, taken=taken, allow_special=True)
        self.app.push(editor)

    def _new(self) -> None:
        if self._has_room():
            self._open_editor(novice(self._save_actions.free_name("Novice")), None)

    def _edit(self) -> None:
        if self.rows.focus < len(self.own):
            self._open_editor(self.chosen, self.chosen)
        elif self._has_room():
            self._open_editor(self._save_actions.copy_of(self.chosen), None)

    def _fight(self) -> None:
        def fight(a: Character, b: Character) -> None:
            play_match(app, FightSetup(a, b, [Side.A], "Trial"), terms, Button("Builder", partial(app.back_to, self)))

        app, terms = self.app, Terms(self.app, has_ai=True)
        others = [each for each in (*self.rivals, *characters.built_in(), *self.own) if each.name != self.chosen.name]
        monks = [self.chosen, *{each.name: each for each in others}.values()]
        app.push(SelectScene(app, "Trial", monks, side_tags([Side.A]), fight, terms))

    def _copy(self) -> None:
        if self._has_room():
            self._show(self._save_actions.save(self._save_actions.copy_of(self.chosen)))

    def _rename(self) -> None:
        monk = self.chosen

        def take_name(named: Character) -> None:
            nonlocal monk
            monk = self._save_actions.save(named, monk)
            self._show(monk)

        if self._is_own():
            ask_name(self.app, monk, self._save_actions.taken(monk), take_name)

    def _delete(self) -> None:
        def delete(monk: Character) -> None:
            self.app.back_to(self)
            self._save_actions.delete(monk)
            self._show()

        if self._is_own():
            ask(
                self.app,
                "Delete?",
                f"{self.chosen.name} will be gone for good.",
                "Delete",
                partial(delete, self.chosen),
            )

    def _import(self) -> None:
        if text := clipboard.paste().strip():
            offer_import(self.app, "the clipboard", partial(read_bytes, text.encode(errors="replace"), "utf-8"))
        else:
            self.app.push(Dialog(self.app, "Import", [Button("Close", self.app.pop)], _HOW_TO_IMPORT, width=320))

    def _export(self) -> None:
        if own := self._save_actions.file.reload():
            offer_export(self.app, own)
        else:
            self._refuse("You have no monks of your own to export yet.")


class _WrappingMenu(Menu):
    """Left and right run through both rows, which leaves up and down to the list."""

    def controls(self) -> list[Control]:
        return [control for control in super().controls() if control.action not in VERTICAL]

    def _move(self, dx: int, dy: int) -> None:
        self._focus_on((self.focus + dx) % len(self.items))
