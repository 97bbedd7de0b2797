"""The skirmish screen: two sides above the arena in which they stand, and what can be done with them below."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.data.wording import sentence
from dojo_fights.data.wuxia_content import Encounter
from dojo_fights.fights.armed import wording
from dojo_fights.fights.armed.character_sheet import SheetScene
from dojo_fights.fights.armed.fight_setup import ArmedFightSetup
from dojo_fights.fights.armed.hud.ruler import BAND, draw_ruler
from dojo_fights.fights.armed.rules_screen import rules_control
from dojo_fights.modes.court.encounter_preview import EncounterPreview
from dojo_fights.modes.court.fighter_list_screen import FighterListScene
from dojo_fights.modes.court.skirmish import saving
from dojo_fights.modes.court.skirmish.draft import SIDE_NAMES, SkirmishDraft
from dojo_fights.modes.court.skirmish.entrant_panel import EntrantPanel
from dojo_fights.modes.court.skirmish.open_screen import OpenEncounterScene
from dojo_fights.modes.court.skirmish.panel_screen import FOOT, SkirmishPanel
from dojo_fights.modes.court.skirmish.side_boards import draw_side_board, side_board
from dojo_fights.modes.court.skirmish.story_panel import StoryPanel
from dojo_fights.modes.court.skirmish.terms_panel import TermsPanel
from dojo_fights.screens.dialog import MenuScene
from dojo_fights.system.input.actions import Action, Control, Hotspot
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.layer import CachedLayer
from dojo_fights.ui.menu import Button, Menu, row
from dojo_fights.ui.panels import arrow, caption, dim, panel, screen_title
from dojo_fights.ui.text import draw_text, shorten, text_width
from dojo_rules import RulesError, Side
from dojo_rules.wuxia import Fighter
from dojo_rules.wuxia.traits import level_of

_SKY = pygame.Rect(0, 0, SCREEN.w, 32)
_COMMANDS = row(5, SCREEN.centerx, FOOT.y + 6, 118)
_PLAYED = "Choose whether a person or the AI plays this side. Two people share the keys, or use pads."


class SkirmishScene(MenuScene):
    music = "menu"

    def __init__(self, app: App, draft: SkirmishDraft, fight: Callable[[Encounter, bool], object]) -> None:
        """`fight` is given the encounter, and whether its dice are real."""
        super().__init__(app)
        self.draft = draft
        self._layer, self._ruler = CachedLayer(), CachedLayer(BAND)
        commands = [
            Button("Fight", lambda: fight(self.draft.encounter, self.draft.real_dice), "Read the briefing, and begin."),
            Button("Terms", partial(self._open, TermsPanel), "The ending level, the rules, the dice and the arena."),
            Button("Story", partial(self._open, StoryPanel), "The title, the briefing and the last lines."),
            Button("Open", self._browse, "Start from one of your files, or from one of the game's scenes."),
            Button("Save", lambda: saving.save(app, self.draft), "Keep it as a file, which anybody can open."),
        ]
        self.menu = self._commands = Menu(app.audio, commands, _COMMANDS)
        self._tiles: dict[int, int] = {}  # From a place in the menu to an entrant.
        self._lay_out()

    def take(self, draft: SkirmishDraft) -> None:
        """Open another encounter, once changes to this one are saved or given up."""

        def swap() -> None:
            draft.real_dice, self.draft = self.draft.real_dice, draft
            self.app.back_to(self)
            self._lay_out()
            self.menu.focus = 0

        self.ask_before(swap)

    def controls(self) -> list[Control]:
        self._follow()
        *choices, back = super().controls()
        who = self._tiles.get(self.menu.focus)
        if who is not None:
            choices.append(Control(Action.MORE, "Remove", partial(self._attempt, partial(self.draft.remove, who))))
        if self.draft.can_undo:
            choices.append(Control(Action.KICK, "Undo", partial(self._attempt, self.draft.undo)))
        sheets = Control(Action.SHEET, "Sheets", partial(self._show_sheets, who or 0))
        return [*choices, sheets, rules_control(self.app), back]

    def hotspots(self) -> list[Hotspot]:
        self._follow()
        hotspots = super().hotspots()
        for place, who in self._tiles.items():
            figure = pygame.Rect(0, 0, 44, 120).move_to(midbottom=self._preview.cast[who].at((0, 0)))
            hotspots.append(hotspots[place]._replace(rect=figure))
        return hotspots

    def back(self) -> None:
        self.ask_before(super().back)

    def ask_before(self, leave: Callable[[], object]) -> None:
        saving.once_safe(self.app, self.draft, leave)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._preview.stage.update(seconds)

    def draw(self, surface: pygame.Surface) -> None:
        self._follow()
        above = self.app.scenes[self.app.scenes.index(self) :]
        form = next((scene for scene in above if isinstance(scene, SkirmishPanel)), None)
        who = form.who if form else self._tiles.get(self.menu.focus)
        self._preview.stage.draw(surface)
        if form and who is not None:
            dim(surface, 0.45)
            self._preview.cast[who].draw(surface)
        self._ruler.draw(surface, (self.draft.setup, who), partial(self._paint_ruler, who))
        if who is not None:
            x, y = self._preview.cast.over(who)
            arrow(surface, (x, y + 2 + round(self.age * 4) % 2), (0, 1))
            if not form:
                half = text_width(self._called[who], theme.HEADING) // 2 + 7
                caption(surface, self._called[who], max(half, min(SCREEN.w - half, x)), y - 18, theme.HEADING)
        if not form:
            dim(surface, 0.6, _SKY)
            self._layer.draw(surface, (self.draft.encounter, self._summary(), self.menu.focus), self._paint)

    def _follow(self) -> None:
        if self.draft.encounter is not self._shown:
            self._lay_out()

    def _lay_out(self) -> None:
        self._shown: Encounter = self.draft.encounter
        self._fight_setup = ArmedFightSetup.of(self._shown)
        self._preview = EncounterPreview(self.app, self._fight_setup)
        self._called = wording.names(self._preview.cast.now)
        self._boards = [side_board(self.draft, side) for side in Side]
        buttons, rects, self._tiles = list(self._commands.items), list(_COMMANDS), {}
        for side, heading, tiles, vacancy in self._boards:
            buttons.append(Button(f"{SIDE_NAMES[side]} side", partial(self.draft.toggle_person, side), _PLAYED))
            for who in tiles:
                self._tiles[len(buttons)] = who
                details = partial(self._open, partial(EntrantPanel, who=who))
                buttons.append(Button(self._called[who], details, self._describe(who)))
            buttons.append(Button(f"Add to {SIDE_NAMES[side].lower()}", partial(self._add, side), "Add a fighter."))
            rects += [heading, *tiles.values(), vacancy]
        focus, self.menu = self.menu.focus, Menu(self.app.audio, buttons, rects)
        self.menu.focus = min(focus, len(buttons) - 1)

    def _describe(self, who: int) -> str:
        one = self.draft.setup.entrants[who]
        hurt = f"{level_of(one.damage, one.fighter.health).label}, with {one.damage} damage" if one.damage else "unhurt"
        return f"{self._called[who]} starts at yard {one.place}, {hurt}."

    def _summary(self) -> str:
        draft, setup = self.draft, self.draft.setup
        terms = [f"Fought to {setup.ends_at.label}", *["Rules as written"] * setup.as_written]
        terms += ["Real dice"] * draft.real_dice
        terms += ["Not saved"] if draft.unsaved else [draft.path.name] if draft.path else []
        return "  ·  ".join(terms)

    def _paint_ruler(self, who: int | None, surface: pygame.Surface) -> None:
        """It counts the yards from him to the nearest foe; with nobody in focus, between the sides."""
        now = replace(self._preview.cast.now, acting=who)
        pairs = [(one, foe) for one in now.fighters if who in (None, one.who) for foe in now.foes(one)]
        nearest = min(pairs, key=lambda pair: pair[0].gap(pair[1]))
        draw_ruler(surface, self.draft.setup, now, [one.who for one in nearest], True)

    def _paint(self, surface: pygame.Surface) -> None:
        screen_title(surface, shorten(self.draft.encounter.title.upper(), 480, theme.TITLE))
        for board in self._boards:
            draw_side_board(surface, board, self.draft, self._fight_setup.looks)
        if self.menu.focus >= len(_COMMANDS):
            pygame.draw.rect(surface, theme.GOLD[4], self.menu.rects[self.menu.focus].inflate(4, 4), 2, 2)
        panel(surface, FOOT)
        self._commands.focus = self.menu.focus
        self._commands.draw(surface)
        for text, y, style in ((self.menu.hint, 31, theme.WARM), (self._summary(), 42, theme.MUTED)):
            draw_text(surface, shorten(text, FOOT.w - 20, style), FOOT.centerx, FOOT.y + y, style, 0.5)

    def _attempt(self, change: Callable[[], object]) -> None:
        try:
            change()
        except RulesError as error:
            self.app.audio.play("menu_refuse")
            self.app.notices.add(sentence(str(error)), seconds=3)
        else:
            self.app.audio.play("menu_confirm")

    def _add(self, side: Side) -> None:
        def picked(fighter: Fighter) -> None:
            who = self.draft.add(fighter, side)
            self._follow()
            self.menu.focus = next(place for place, tile in self._tiles.items() if tile == who)

        def pick() -> None:
            self.draft.require_room()
            self.app.push(FighterListScene(self.app, "Who joins?", picked))

        self._attempt(pick)

    def _open(self, form: Callable[[App, SkirmishDraft], SkirmishPanel]) -> None:
        self.app.push(form(self.app, self.draft))

    def _show_sheets(self, who: int) -> None:
        self.app.audio.play("menu_confirm")
        self.app.push(SheetScene(self.app, self._preview.cast.now, self._fight_setup.looks, who))

    def _browse(self) -> None:
        self.app.push(OpenEncounterScene(self.app, self.take))
