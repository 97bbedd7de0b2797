"""Entering the score of a match that was fought at the table."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.data.characters import Person
from dojo_fights.screens.dialog import MenuScene
from dojo_fights.system.input.actions import Action, Control
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Button, Menu, column
from dojo_fights.ui.panels import dim, panel, paragraph
from dojo_fights.ui.text import draw_text, shorten
from dojo_fights.widgets.portraits import LARGE, Mood, framed_portrait
from dojo_rules import Side
from dojo_rules.tournaments.tournament import Tie, possible_scores

_BOX = pygame.Rect(130, 48, 380, 252)
_COLUMNS = {Side.A: _BOX.x + 100, Side.B: _BOX.right - 100}
_WIDTH = 160


class ResultEntryScene(MenuScene):
    """Under each of a tie's two entrants are the scores by which he may have won."""

    overlay = True

    def __init__(
        self,
        app: App,
        ties: Sequence[Tie],
        characters: Sequence[Person],
        players: Mapping[int, str],
        best_of: int,
        enter: Callable[[Tie, dict[Side, int]], object],
        note: str,
    ) -> None:
        super().__init__(app)
        self._ties, self._characters, self._enter, self._note = ties, characters, enter, note
        self._players, self._shown = players, 0
        self._winners, buttons, rects = [], [], []
        for side in Side:
            scores = possible_scores(best_of)
            rects += column(len(scores), _COLUMNS[side], _BOX.y + 146, _WIDTH)
            for won, lost in scores:
                label = f"Won {won}-{lost}" if best_of > 1 else "Won"
                buttons.append(Button(label, partial(self._choose, {side: won, side.other: lost})))
                self._winners.append(side)
        self.menu = Menu(app.audio, buttons, rects)

    def controls(self) -> list[Control]:
        another = [Control(Action.MORE, "Another match", self._show_another)] if len(self._ties) > 1 else []
        return [*another, *super().controls()]

    def draw(self, surface: pygame.Surface) -> None:
        dim(surface, 0.65)
        panel(surface, _BOX, lit=True)
        draw_text(surface, "WHO WON?", SCREEN.centerx, _BOX.y + 12, theme.TITLE, 0.5)
        draw_text(surface, "V", SCREEN.centerx, _BOX.y + 72, theme.SILVER_TITLE, 0.5)
        if len(self._ties) > 1:
            count = f"Match {self._shown + 1} of {len(self._ties)}"
            draw_text(surface, count, SCREEN.centerx, _BOX.y + 96, theme.MUTED, 0.5)
        for side, x in _COLUMNS.items():
            person, wins = self._characters[self._ties[self._shown].entrants[side]], self._winners[self.menu.focus]
            mood = Mood.TRIUMPHANT if side is wins else Mood.BEATEN
            framed_portrait(surface, person.look, (x - 42, _BOX.y + 38), LARGE, mood, side is Side.B, side is wins)
            draw_text(
                surface, shorten(self.name_on(side).upper(), _WIDTH, theme.STRONG), x, _BOX.y + 130, theme.STRONG, 0.5
            )
        self.menu.draw(surface)
        paragraph(surface, self._note, _BOX.x + 14, _BOX.bottom - 29, _BOX.w - 28, theme.MUTED, 0.5)

    def name_on(self, side: Side) -> str:
        place = self._ties[self._shown].entrants[side]
        return ": ".join(filter(None, (self._players.get(place), self._characters[place].name)))

    def _show_another(self) -> None:
        self.app.audio.play("menu_move")
        self._shown = (self._shown + 1) % len(self._ties)

    def _choose(self, score: dict[Side, int]) -> None:
        self.app.pop()
        self._enter(self._ties[self._shown], score)
