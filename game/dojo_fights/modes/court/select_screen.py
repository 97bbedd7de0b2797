"""Choosing the fighters for a duel or a tournament."""

from collections.abc import Callable
from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.data import wuxia_content
from dojo_fights.data.saved_fighters import FIGHTERS
from dojo_fights.data.wuxia_content import look_of
from dojo_fights.fights.armed.hud.plates import FILLS
from dojo_fights.fights.armed.preferences import PREFERENCES
from dojo_fights.fights.armed.rules_screen import rules_control
from dojo_fights.fights.armed.show.actors import embody
from dojo_fights.modes.court.editor import own_fighters
from dojo_fights.modes.court.fighter_sheet import SHEET_SIZE, draw_sheet, sheet_control
from dojo_fights.modes.court.loadout_screen import LoadoutScene
from dojo_fights.screens.dialog import MenuScene
from dojo_fights.stage.actor import Actor
from dojo_fights.stage.stage import Stage, arena
from dojo_fights.system.input.actions import Action, Control, Hotspot
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Button, Menu, row
from dojo_fights.ui.panels import arrow, caption, dim, screen_title
from dojo_fights.ui.pictures import picture
from dojo_fights.widgets.portraits import LARGE, SMALL, Mood, framed_portrait
from dojo_rules import Side
from dojo_rules.wuxia import Fighter
from dojo_rules.wuxia.fighter import Role

_FEET = {Side.A: (170, 260), Side.B: (470, 260)}
_SHEETS = {Side.A: pygame.Rect((4, 271), SHEET_SIZE), Side.B: pygame.Rect((324, 271), SHEET_SIZE)}
_IN_VIEW, _PITCH = 12, 48
_FACES = {Side.A: (8, 180), Side.B: (548, 180)}


class CourtSelectScene(MenuScene):
    """One pick for each person, in his saved loadout, and then any for the AI, in standard gear."""

    music = "menu"

    def __init__(
        self, app: App, title: str, then: Callable[[list[Fighter]], object], people: int, ai_rival: bool
    ) -> None:
        super().__init__(app)
        self._title, self._then, self._people = title, then, people
        self._tags = (["YOU"] if people == 1 else ["1P", "2P"]) + ["CPU"] * ai_rival
        app.store[FIGHTERS].reload()
        self._first = 0  # The first portrait in view.
        self._picks: list[Fighter] = []
        self._stage = Stage(app.audio, arena(wuxia_content.encounters()[wuxia_content.DUEL].map))
        self._stage.gloom = 0.35
        self._shown: list[Fighter] = []
        self._actors: dict[Side, Actor] = {}
        self._list_heroes(0)
        self._show_picks()

    def controls(self) -> list[Control]:
        *choices, back = super().controls()
        hero = self._heroes[self.menu.focus]
        if hero in self._own:
            choices.append(Control(Action.MORE, "Edit", partial(own_fighters.edit, self.app, hero)))
        elif not self._for_ai:
            choices.append(Control(Action.MORE, "Loadout", self._open_loadout))
        return [*choices, sheet_control(self.app, self._in_focus), rules_control(self.app), back]

    def hotspots(self) -> list[Hotspot]:
        turns = [Hotspot(rect, partial(self._turn, way)) for way, rect in self._arrows().items()]
        return [*turns, *super().hotspots()[self._first : self._first + _IN_VIEW]]

    def back(self) -> None:
        if self._picks:
            self.app.audio.play("menu_back")
            picked = self._picks.pop().id
            self.menu.focus = next((place for place, hero in enumerate(self._heroes) if hero.id == picked), 0)
        else:
            super().back()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.app.store[FIGHTERS].value is not self._own:
            self._list_heroes(self.menu.focus)
        self._scroll_to(max(self.menu.focus - _IN_VIEW + 1, min(self._first, self.menu.focus)))
        self._show_picks()
        self._stage.update(seconds)

    def draw(self, surface: pygame.Surface) -> None:
        self._stage.draw(surface)
        dim(surface, 0.6, pygame.Rect(0, 0, SCREEN.w, 32))
        screen_title(surface, self._title.upper())
        for way, rect in self._arrows().items():
            arrow(surface, (rect.centerx + 3 * way, rect.centery), (way, 0))
        for place in range(len(self._heroes))[self._first : self._first + _IN_VIEW]:
            hero, rect, lit = self._heroes[place], self.menu.rects[place], place == self.menu.focus
            framed_portrait(surface, look_of(hero), rect.move(0, -2 * lit).topleft, SMALL, lit=lit)
            dim(surface, 0.35 * (not lit), rect)
            if lit:
                arrow(surface, (rect.centerx, rect.bottom + 2 + round(self.age * 4) % 2), (0, -1))
        whose = f"{self._tags[len(self._picks)]}: " if self._people > 1 else ""
        question = f"{whose}choose your {'rival' if self._for_ai else 'fighter'}"
        caption(surface, question.upper(), SCREEN.centerx, 101, theme.HEADING)
        if len(self._tags) > 1:
            picture("word_vs").draw(surface, (SCREEN.centerx, 190))
        for side, fighter, tag in zip(Side, self._shown, self._tags, strict=False):
            mood = Mood.DETERMINED if fighter is self._shown[-1] else Mood.TRIUMPHANT
            framed_portrait(surface, look_of(fighter), _FACES[side], LARGE, mood, side is Side.B)
            draw_sheet(surface, _SHEETS[side], fighter, tag, FILLS[side])

    @property
    def _for_ai(self) -> bool:
        return len(self._picks) >= self._people

    @property
    def _in_focus(self) -> Fighter:
        hero = self._heroes[self.menu.focus]
        return hero if self._for_ai or hero in self._own else self.app.store[PREFERENCES].value.armed(hero)

    def _list_heroes(self, focus: int) -> None:
        """The game's, and then those of the player's who can fight."""
        self._own: tuple[Fighter, ...] = self.app.store[FIGHTERS].value
        self._heroes: list[Fighter] = [hero.fighter for hero in wuxia_content.heroes()]
        self._heroes += [fighter for fighter in self._own if fighter.role is not Role.CITIZEN]
        self.menu = Menu(self.app.audio, [Button(hero.name, self._pick) for hero in self._heroes], [])
        self.menu.focus = min(focus, len(self._heroes) - 1)
        self._scroll_to(self._first)

    def _scroll_to(self, first: int) -> None:
        count = len(self._heroes)
        self._first = max(0, min(first, count - _IN_VIEW))
        left = row(min(count, _IN_VIEW), SCREEN.centerx, 44, SMALL + 4, SMALL + 4, _PITCH - SMALL - 4)[0]
        self.menu.rects = [left.move(_PITCH * (place - self._first), 0) for place in range(count)]

    def _arrows(self) -> dict[int, pygame.Rect]:
        """Towards the portraits that are out of view."""
        more = {-1: self._first > 0, 1: self._first + _IN_VIEW < len(self._heroes)}
        return {way: pygame.Rect(SCREEN.centerx + 302 * way - 14, 44, 28, SMALL + 4) for way in more if more[way]}

    def _turn(self, way: int) -> None:
        self.app.audio.play("menu_move")
        self._scroll_to(self._first + way * _IN_VIEW)
        self.menu.focus = self._first

    def _show_picks(self) -> None:
        shown = [*self._picks, self._in_focus]
        for place, (side, fighter) in enumerate(zip(Side, shown, strict=False)):
            if self._shown[place : place + 1] != [fighter]:
                self._actors[side] = embody(fighter, look_of(fighter), _FEET[side], 1 if side is Side.A else -1)
        self._shown = shown
        self._stage.actors = list(self._actors.values())[: len(shown)]

    def _pick(self) -> None:
        picks = [*self._picks, self._in_focus]
        self.app.audio.play("select")
        if len(picks) < len(self._tags):
            self._actors[Side.A].play("taunt")
            self._picks = picks
            self.menu.focus = (self.menu.focus + 1) % len(self._heroes)
        else:
            self._picks = []
            self._then(picks)

    def _open_loadout(self) -> None:
        self.app.audio.play("menu_confirm")
        self.app.push(LoadoutScene(self.app, [self._heroes[self.menu.focus]]))


def open_select(
    app: App, title: str, then: Callable[[list[Fighter]], object], people: int, ai_rival: bool = False
) -> None:
    app.push(CourtSelectScene(app, title, then, people, ai_rival))
