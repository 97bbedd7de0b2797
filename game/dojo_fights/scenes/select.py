"""Choosing monks: alone, against a rival, or two people at once."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

import pygame

from dojo_fights import wording
from dojo_fights.app import App
from dojo_fights.input.actions import Action, Control, Hotspot, steering
from dojo_fights.roster import Character
from dojo_fights.scene import Scene
from dojo_fights.scenes.backdrop import draw_backdrop
from dojo_fights.scenes.options import open_options
from dojo_fights.stage.actor import Actor
from dojo_fights.ui import theme
from dojo_fights.ui.monk_card import draw_monk_card
from dojo_fights.ui.monk_grid import MonkGrid
from dojo_fights.ui.outlook import draw_outlook
from dojo_fights.ui.panels import badge, caption, meter, panel
from dojo_fights.ui.text import draw_text, shorten, text_width
from dojo_rules import Matchup, Side

_CARDS = {Side.A: (8, 36), Side.B: (418, 36)}
_PLACES = {Side.A: (112, 330), Side.B: (528, 330)}
_FIELD = pygame.Rect(418, 36, 214, 296)
_FIELD_ROWS = 16


@dataclass
class _Cursor:
    place: int
    tag: str
    ready: bool = False


class SelectScene(Scene):
    """`tags` has an entry for each side that is chosen here. With "CPU" for side b, side a's player may change him."""

    music = "menu"

    def __init__(
        self,
        app: App,
        title: str,
        characters: Sequence[Character],
        tags: Mapping[Side, str],
        on_chosen: Callable[..., object],
        best_of: int = 3,
    ) -> None:
        """`on_chosen` gets the characters, side a's first."""
        super().__init__(app)
        self._title, self._on_chosen, self._best_of = title, on_chosen, best_of
        self._grid = MonkGrid(characters, (236, 36), columns=4, rows=3)
        self.cursors = {side: _Cursor(0, tag) for side, tag in tags.items()}
        self._two_players = tags.get(Side.B, "CPU") != "CPU"
        if Side.B in tags:
            self.cursors[Side.B].place = app.lots.roll(len(characters) - 1)
        self._steered = Side.A  # Which cursor a lone player, or the mouse, moves.
        self._actors: dict[Side, Actor] = {}
        self._dress_actors()

    def chosen(self, side: Side) -> Character:
        character = self._grid.characters[self.cursors[side].place]
        return character if side is Side.A else character.facing(self.chosen(Side.A))

    def controls(self) -> list[Control]:
        shared = [
            Control(Action.HELP, "Rules", partial(open_options, self.app)),
            Control(Action.BACK, "Back", self._back),
        ]
        if self._two_players:
            return [control for side in Side for control in self._own_controls(side)] + shared
        controls = steering("Move", partial(self._move, self._steered))
        controls.append(Control(Action.CONFIRM, "Fight" if Side.B in self.cursors else "Enter", self._finish))
        if Side.B in self.cursors:
            label = "Change rival" if self._steered is Side.A else "Change your monk"
            controls.append(Control(Action.MORE, label, self._swap))
        return controls + shared

    def hotspots(self) -> list[Hotspot]:
        side = self._steered
        click = partial(self._confirm, side) if self._two_players else self._finish if side is Side.A else self._swap
        return [Hotspot(cell, click, partial(self._point, side, place)) for place, cell in self._grid.cells().items()]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        for actor in self._actors.values():
            actor.update(seconds)
            actor.cues.clear()

    def draw(self, surface: pygame.Surface) -> None:
        draw_backdrop(surface, self.age, self._title)
        self._grid.draw(surface)
        for side, cursor in self.cursors.items():
            self._draw_cursor(surface, side, cursor)
            lit = not cursor.ready and (self._two_players or side is self._steered)
            draw_monk_card(surface, self.chosen(side), _CARDS[side], side is Side.B, lit)
            self._actors[side].draw_shadow(surface)
            self._actors[side].draw(surface)
            label = f"{cursor.tag} READY" if cursor.ready else f"{cursor.tag}  ·  {self.chosen(side).order}"
            caption(surface, label, _PLACES[side][0], 167, theme.HEADING if cursor.ready else theme.WARM)
        if Side.B in self.cursors:
            draw_outlook(surface, (230, 182), self._matchup(self.chosen(Side.B)), self._best_of)
        else:
            self._draw_field(surface)
        caption(surface, wording.house_rules(self.app.settings.rules), 320, 306, theme.MUTED)

    def _own_controls(self, side: Side) -> list[Control]:
        cursor = self.cursors[side]
        if cursor.ready:
            return [Control(Action.CONFIRM, f"{cursor.tag} change", partial(self._confirm, side), side)]
        moves = steering(cursor.tag, partial(self._move, side), seat=side)
        return [*moves, Control(Action.CONFIRM, f"{cursor.tag} ready", partial(self._confirm, side), side)]

    def _matchup(self, rival: Character) -> Matchup:
        return Matchup(self.chosen(Side.A).monk, rival.monk, self.app.settings.rules)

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
        self.app.audio.play("select")
        self._reset()
        self._on_chosen(*(self._grid.characters[cursor.place] for cursor in self.cursors.values()))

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

    def _draw_field(self, surface: pygame.Surface) -> None:
        rivals = [rival for rival in self._grid.characters if rival is not self.chosen(Side.A)][:_FIELD_ROWS]
        chances = sorted(((self._matchup(rival).win_chance(Side.A), rival.name) for rival in rivals), reverse=True)
        box = pygame.Rect(_FIELD.topleft, (_FIELD.w, 32 + 16 * len(chances)))
        panel(surface, box)
        draw_text(surface, "CHANCE TO WIN A ROUND", box.centerx, box.y + 10, theme.HEADING, 0.5)
        for line, (chance, name) in enumerate(chances):
            y = box.y + 29 + 16 * line
            draw_text(surface, shorten(f"v {name}", 70, theme.BODY), box.x + 10, y, theme.BODY)
            meter(surface, pygame.Rect(box.x + 84, y, 84, 7), float(chance), "#35a373" if chance >= 0.5 else "#d0343c")
            draw_text(surface, wording.percent(chance, 0), box.right - 10, y, theme.STRONG, 1)
