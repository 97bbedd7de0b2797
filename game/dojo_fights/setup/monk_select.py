"""Choosing monks: alone, against a rival, or two people at once."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache, partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.app.scene import Scene
from dojo_fights.data import characters
from dojo_fights.data.characters import Character
from dojo_fights.screens.backdrop import draw_backdrop
from dojo_fights.setup.terms import Terms
from dojo_fights.setup.terms_bar import TermsBar
from dojo_fights.stage.actor import Actor
from dojo_fights.system.input.actions import Action, Control, Hotspot, steering
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Button, Setting
from dojo_fights.ui.panels import badge, caption, dim, panel, paragraph
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import text_width, wrap
from dojo_fights.widgets.monk_card import draw_monk_card
from dojo_fights.widgets.monk_grid import MonkGrid
from dojo_fights.widgets.odds_panel import ODDS_PANEL_SIZE, draw_chances, draw_odds_panel
from dojo_rules import HouseRule, IllegalMonk, Matchup, Monk, Side
from dojo_rules.unarmed.admission import refuse_special

_CARDS = {Side.A: (8, 36), Side.B: (418, 36)}
_PLACES = {Side.A: (112, 330), Side.B: (528, 330)}
_FIELD = pygame.Rect(418, 36, 214, 228)
_ABOUT_WIDTH = 100
_MIDDLE = pygame.Rect((230, 178), ODDS_PANEL_SIZE)


@dataclass
class _Cursor:
    place: int
    tag: str
    ready: bool = False


class SelectScene(Scene):
    """`tags` has an entry for each side that is chosen here. A lone player may change side b's monk too.

    A monk who is chosen alone is entering a contest, so he may not be special (U4).
    """

    music = "menu"

    def __init__(
        self,
        app: App,
        title: str,
        characters: Sequence[Character],
        tags: Mapping[Side, str],
        on_chosen: Callable[..., object],
        terms: Terms | None = None,
        about: str = "",
        two_players: bool = False,
    ) -> None:
        """`on_chosen` gets the characters, side a's first. `about` tells a lone chooser what he is entering."""
        super().__init__(app)
        self._title, self._on_chosen, self._terms, self._about = title, on_chosen, terms, about
        self._grid = MonkGrid(characters, (236, 36), columns=4, rows=3)
        self.cursors = {side: _Cursor(0, tag) for side, tag in tags.items()}
        self._two_players = two_players
        if Side.B in tags:
            self.cursors[Side.B].place = app.lots.roll(min(len(characters), len(self._grid.cells())) - 1)
        self._steered = Side.A  # Which cursor a lone player, or the mouse, moves.
        self._actors: dict[Side, Actor] = {}
        self._bar = terms and TermsBar(app, terms, self.extra_terms, urges_guard=self._two_players)
        self._dress_actors()

    def extra_terms(self) -> list[Button | Setting]:
        return []

    def chosen(self, side: Side) -> Character:
        character = self._grid.characters[self.cursors[side].place]
        return character if side is Side.A else character.facing(self.chosen(Side.A))

    @property
    def matchup(self) -> Matchup:
        return Matchup(self.chosen(Side.A).monk, self.chosen(Side.B).monk, self.app.settings.rules)

    def controls(self) -> list[Control]:
        shared = [*(self._bar.controls() if self._bar else ()), Control(Action.BACK, "Back", self._back)]
        if self._grid.scrolls:
            shared.insert(0, Control(Action.HURRY, "Page", partial(self._turn_page, 1)))
        if self._two_players:
            return [control for side in Side for control in self._own_controls(side)] + shared
        controls = steering("Move", partial(self._move, self._steered))
        controls.append(Control(Action.CONFIRM, "Fight" if Side.B in self.cursors else "Choose", self._finish))
        if Side.B in self.cursors:
            label = "Change rival" if self._steered is Side.A else "Change your monk"
            controls.append(Control(Action.MORE, label, self._swap))
        return controls + shared

    def hotspots(self) -> list[Hotspot]:
        side = self._steered
        click = partial(self._confirm, side) if self._two_players else self._finish if side is Side.A else self._swap
        return [
            *(Hotspot(cell, click, partial(self._point, side, place)) for place, cell in self._grid.cells().items()),
            *(Hotspot(strip, partial(self._turn_page, by)) for by, strip in self._grid.page_arrows().items()),
            *(self._bar.hotspots() if self._bar else ()),
        ]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        for actor in self._actors.values():
            actor.update(seconds)
            actor.cues.clear()

    def draw(self, surface: pygame.Surface) -> None:
        draw_backdrop(surface, self.age, self._title)
        self._grid.draw(surface)
        if Side.B in self.cursors:
            draw_odds_panel(surface, _MIDDLE.topleft, self.matchup, self._terms.best_of.value if self._terms else 1)
        else:
            self._draw_entry(surface)
        for side, cursor in self.cursors.items():
            self._draw_cursor(surface, side, cursor)
            lit = not cursor.ready and (self._two_players or side is self._steered)
            draw_monk_card(surface, self.chosen(side), _CARDS[side], side is Side.B, lit)
            self._actors[side].draw_shadow(surface)
            self._actors[side].draw(surface)
            label = f"{cursor.tag} READY" if cursor.ready else f"{cursor.tag}  ·  {self.chosen(side).order}"
            caption(surface, label, _PLACES[side][0], 167, theme.HEADING if cursor.ready else theme.WARM)
        if self._bar:
            self._bar.draw(surface, self.age)

    def _own_controls(self, side: Side) -> list[Control]:
        cursor = self.cursors[side]
        if cursor.ready:
            return [Control(Action.CONFIRM, f"{cursor.tag} change", partial(self._confirm, side), side)]
        moves = steering(cursor.tag, partial(self._move, side), player=side)
        return [*moves, Control(Action.CONFIRM, f"{cursor.tag} ready", partial(self._confirm, side), side)]

    def _turn_page(self, by: int) -> None:
        self._point(self._steered, self._grid.turn_page(self.cursors[self._steered].place, by))

    def _move(self, side: Side, dx: int, dy: int) -> None:
        self._point(side, self._grid.step(self.cursors[side].place, dx, dy))

    def _point(self, side: Side, place: int) -> None:
        if place != self.cursors[side].place:
            self.cursors[side].place = place
            self.app.audio.play("menu_move")
            self._dress_actors()

    def _dress_actors(self) -> None:
        for side in self.cursors:
            look = self.chosen(side).look
            if side not in self._actors or self._actors[side].look != look:
                self._actors[side] = Actor(look, _PLACES[side], 1 if side is Side.A else -1, "ready")

    def _swap(self) -> None:
        self._steered = self._steered.other
        self._grid.reveal(self.cursors[self._steered].place)
        self.app.audio.play("menu_confirm")

    def _confirm(self, side: Side) -> None:
        cursor = self.cursors[side]
        cursor.ready = not cursor.ready
        self._steered = side.other if cursor.ready else side
        if all(cursor.ready for cursor in self.cursors.values()):
            self._finish()
        elif cursor.ready:
            self.app.audio.play("select")
            self._actors[side].play("victory", then="victory_loop")
        else:
            self._actors[side].play("ready")

    def _finish(self) -> None:
        if Side.B not in self.cursors and not _admits(self.app, self.chosen(Side.A)):
            return
        self.app.audio.play("select")
        self._reset()
        self._on_chosen(*map(self.chosen, self.cursors))

    def _reset(self) -> None:
        self._steered = Side.A
        for side, cursor in self.cursors.items():
            cursor.ready = False
            self._actors[side].play("idle")

    def _back(self) -> None:
        self.app.audio.play("menu_back")
        if any(cursor.ready for cursor in self.cursors.values()):
            self._reset()
        else:
            self.app.pop()

    def _draw_cursor(self, surface: pygame.Surface, side: Side, cursor: _Cursor) -> None:
        if cell := self._grid.cells().get(cursor.place):
            moving = not cursor.ready and (self._two_players or side is self._steered)
            colour = "#fffbee" if moving and self.age % 0.5 < 0.2 else theme.SIDES[side][1]
            pygame.draw.rect(surface, colour, cell.inflate(4, 4), 2, border_radius=2)
            tab = pygame.Rect(0, 0, text_width(cursor.tag, theme.BADGE) + 5, 10)
            if side is Side.A:
                tab.topleft = cell.x - 3, cell.y - 4
            else:
                tab.bottomright = cell.right + 3, cell.bottom + 4
            badge(surface, tab, cursor.tag, (theme.INK, theme.SIDES[side][0]))

    def _draw_entry(self, surface: pygame.Surface) -> None:
        for place, cell in self._grid.cells().items():
            if self._grid.characters[place].monk.special:
                dim(surface, 0.5, cell)
                picture("lock").draw(surface, (cell.right - 8, cell.bottom - 8))
        chances = _against_the_roster(self.chosen(Side.A).monk, self.app.settings.rules)
        draw_chances(surface, _FIELD, "CHANCE TO WIN A ROUND", chances)
        if self._about:
            panel(surface, _MIDDLE)
            picture("trophy").loop(surface, (_MIDDLE.x + 36, _MIDDLE.centery + 35), self.age)
            top = _MIDDLE.centery - len(wrap(self._about, _ABOUT_WIDTH, theme.WARM)) * theme.LINE // 2
            paragraph(surface, self._about, _MIDDLE.right - 8 - _ABOUT_WIDTH, top, _ABOUT_WIDTH, theme.WARM)


def _admits(app: App, character: Character) -> bool:
    """Whether a monk may enter a contest. If not, the player is told why."""
    try:
        refuse_special([character.monk])
    except IllegalMonk as refusal:
        app.audio.play("menu_refuse")
        app.notices.add(f"{refusal}.", seconds=3)
        return False
    return True


@lru_cache(maxsize=16)
def _against_the_roster(monk: Monk, rules: tuple[HouseRule, ...]) -> list[tuple[Fraction, str]]:
    rivals = [rival for rival in characters.built_in() if rival.monk != monk]
    return sorted(((Matchup(monk, rival.monk, rules).win_chance(Side.A), rival.name) for rival in rivals), reverse=True)
