"""Building one monk. Nothing is saved here."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.data import characters
from dojo_fights.data.characters import Character
from dojo_fights.data.looks import look_for
from dojo_fights.screens.backdrop import draw_backdrop
from dojo_fights.screens.dialog import Dialog, MenuScene, ask
from dojo_fights.screens.options import house_rule_switches
from dojo_fights.setup.editor import codes
from dojo_fights.setup.editor.appraisal import Appraisal
from dojo_fights.setup.editor.arts_screen import ArtsScene
from dojo_fights.setup.editor.counters_screen import CountersScene
from dojo_fights.setup.editor.edited_monk import EditedMonk
from dojo_fights.setup.editor.field_odds import FieldOdds
from dojo_fights.setup.editor.monk_preview import MonkPreview
from dojo_fights.setup.editor.naming import ask_name
from dojo_fights.setup.editor.panels import PLATE, draw_plate, draw_terms
from dojo_fights.setup.editor.points_menu import PointsMenu
from dojo_fights.setup.editor.rivals_screen import RivalsScene
from dojo_fights.setup.editor.wardrobe_screen import WardrobeScene
from dojo_fights.setup.style_choice import style_setting
from dojo_fights.system.input.actions import Action, Control, Hotspot
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Button, Setting
from dojo_fights.ui.panels import panel, paragraph
from dojo_fights.ui.text import draw_text
from dojo_fights.widgets.monk_card import DRILLS, STATS
from dojo_rules import Monk

_PLACE = (78, 326)
_ADVICE = pygame.Rect(186, 206, 268, 44)


def novice(name: str) -> Character:
    """A monk with every point still to spend."""
    return Character(Monk(0, 0, 0, 0, 0, 0, name=name), "", look_for(name))


class EditorScene(MenuScene):
    """`on_done` gets the monk with this scene on top, and navigates. Back closes it, asking first if he has changed.

    `taken` says whether a name is somebody else's. A pasted code may bring another Ev (U4) only with `allow_special`.
    """

    menu: PointsMenu
    music = "menu"

    def __init__(
        self,
        app: App,
        character: Character | None,
        on_done: Callable[[Character], object],
        title: str = "Build a monk",
        rivals: Sequence[Character] | None = None,
        *,
        taken: Callable[[str], bool] = lambda _: False,
        allow_special: bool = False,
    ) -> None:
        super().__init__(app)
        self.edited = edited = EditedMonk(character or novice("Novice"), rivals or characters.built_in())
        self._on_done, self._title, self._taken = on_done, title, taken
        self._preview = MonkPreview(app.audio, edited.character.look, _PLACE)
        self._field = FieldOdds()
        self._appraisal = Appraisal.of(edited.character, edited.rivals, app.settings.rules)
        paste = partial(codes.paste_code, app, edited, taken, allow_special)
        buttons = [
            Button("Name", self._name, "His name, in any script, and what people call him."),
            Button("Look", self._dress, "Brotherhood, face and colours. None of them changes a stat."),
            Button("Art", lambda: app.push(ArtsScene(app, edited)), "His own move in the Arcade style. It is free."),
            Button("Rivals", lambda: app.push(RivalsScene(app, edited)), "Choose whom he is measured against."),
            Button("Who beats me?", self._counters, "The ten builds, of all there are, that he should fear most."),
            Button(
                "Copy code", lambda: codes.copy_code(app, edited.monk), "Put his stat line and art on the clipboard."
            ),
            Button("Paste code", paste, "Paste or type a stat line, such as 4/2/1/5/4/3/1."),
            Button("House rules", self._rules, "The style and the house rules change which builds are strong."),
            Button("Done", self._done, "He is ready."),
        ]
        self.menu = PointsMenu(
            app.audio, edited, lambda: self.appraisal, buttons, lambda stat: self._preview.perform(DRILLS[stat])
        )

    @property
    def appraisal(self) -> Appraisal:
        edited = self.edited
        self._appraisal = Appraisal.of(edited.character, edited.rivals, self.app.settings.rules, self._appraisal)
        return self._appraisal

    def controls(self) -> list[Control]:
        extras = [Control(Action.KICK, "Show a move", self._preview.perform), Control(Action.MORE, "Done", self._done)]
        return [*self.menu.controls(), *extras, Control(Action.BACK, "Back", self.back)]

    def hotspots(self) -> list[Hotspot]:
        return [*super().hotspots(), Hotspot(PLATE, self._name), Hotspot(self._preview.area, self._preview.perform)]

    def back(self) -> None:
        self.app.audio.play("menu_back")
        self.ask_before(self._close)

    def ask_before(self, leave: Callable[[], object]) -> None:
        """Leave, once the player has agreed to lose any changes."""
        if self.edited.changed:
            ask(self.app, "Leave?", "Your changes to this monk will be lost.", "Discard changes", leave)
        else:
            leave()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._preview.wear(self.edited.character.look)
        self._preview.update(seconds)
        self.appraisal.advance()

    def draw(self, surface: pygame.Surface) -> None:
        appraisal = self.appraisal
        draw_backdrop(surface, self.age, self._title)
        draw_plate(surface, self.edited.character)
        draw_terms(surface, self.edited.character, self.app.settings.rules)
        self._preview.draw(surface)
        self.menu.draw(surface)
        self._field.draw(surface, self.edited.rivals, appraisal, appraisal.gains.get(self.menu.stat or ""))
        panel(surface, _ADVICE)
        paragraph(surface, self.menu.hint, _ADVICE.x + 9, _ADVICE.y + 7, _ADVICE.w - 18)
        draw_text(surface, _advice(appraisal), _ADVICE.x + 9, _ADVICE.bottom - 14, theme.WARM)

    def _name(self) -> None:
        def take_name(named: Character) -> None:
            self.edited.character = named

        ask_name(self.app, self.edited.character, self._taken, take_name)

    def _dress(self) -> None:
        self.app.push(WardrobeScene(self.app, self.edited))

    def _counters(self) -> None:
        self.app.push(CountersScene(self.app, self.edited, self.appraisal))

    def _rules(self) -> None:
        items: list[Button | Setting] = [
            style_setting(self.app),
            *house_rule_switches(self.app),
            Button("Done", self.app.pop),
        ]
        self.app.push(Dialog(self.app, "House rules", items, width=260))

    def _done(self) -> None:
        if unspent := self.edited.monk.unspent:
            message = f"{unspent} of his points {'is' if unspent == 1 else 'are'} unspent. That is legal, but weaker."
            ask(self.app, "Points left", message, "Finish anyway", self._finish)
        else:
            self._finish()

    def _finish(self) -> None:
        self.app.back_to(self)
        self.app.audio.play("select")
        self.edited.kept = self.edited.character
        self._on_done(self.edited.character)

    def _close(self) -> None:
        self.app.back_to(self)
        self.app.pop()


def _advice(appraisal: Appraisal) -> str:
    best = appraisal.best_gain
    if best is None:
        return ""
    if best.gain <= 0:
        return "No single point does better against these rivals."
    stat = STATS[best.to][0].lower()
    if best.source:
        return f"★ Best move: {STATS[best.source][0].lower()} to {stat}."
    return f"★ Best next point: {stat}."
