"""The monk select for people who may have names."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import pygame

from dojo_fights.data.conditions import Conditions
from dojo_fights.data.entrants import MonkEntrant
from dojo_fights.data.player_book import PLAYERS
from dojo_fights.setup.monk_select import NAME_PLATES, SelectScene
from dojo_fights.setup.players.seating import ALONE_QUESTION, SIDE_QUESTIONS, ask_who_plays, seated_sides, take_seat
from dojo_fights.system.input.actions import Action, Control, Hotspot
from dojo_fights.ui import theme
from dojo_fights.ui.panels import caption
from dojo_rules import Side


class SeatedSelect(SelectScene):
    """A person plays each side that is chosen here."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._questions = SIDE_QUESTIONS if Side.B in self.cursors else ALONE_QUESTION
        self.app.store[PLAYERS].reload()
        self._take_seats()

    def recall(self, entrants: Sequence[MonkEntrant], conditions: Conditions) -> None:
        for entrant in entrants:
            if entrant.who:
                take_seat(self.app, 0, entrant.who)
        self._take_seats()
        super().recall(entrants, conditions)

    def extra_controls(self) -> list[Control]:
        return [Control(Action.MORE, "Players", partial(ask_who_plays, self.app, self._questions))]

    def hotspots(self) -> list[Hotspot]:
        return super().hotspots() + [
            Hotspot(NAME_PLATES[side], partial(ask_who_plays, self.app, {seat: question}))
            for side, (seat, question) in zip(Side, self._questions.items(), strict=False)
        ]

    def update(self, seconds: float) -> None:
        self._take_seats()
        super().update(seconds)

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        players = self.players
        if len(players) == len(Side):
            won, lost = self.app.store[PLAYERS].value.head_to_head(players[Side.A], players[Side.B])
            for side, wins in zip(Side, (won, lost), strict=True) if won or lost else ():
                plate = NAME_PLATES[side]
                x, align = (plate.left + 5, 0) if side is Side.A else (plate.right - 5, 1)
                caption(surface, f"Won {wins} of {won + lost}", x, plate.y - 12, theme.WARM, align)

    def _take_seats(self) -> None:
        if (players := seated_sides(self.app, self.cursors)) != self.players:
            self.seat(players)
