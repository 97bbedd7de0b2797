"""What king of the ring and survival share: the next two monks, the streak and the record."""

from collections.abc import Mapping, Sequence
from typing import Any

import pygame

from dojo_fights.app.app import App
from dojo_fights.data.characters import Character
from dojo_fights.data.entrants import MonkEntrant
from dojo_fights.data.players import NamedPlayer
from dojo_fights.data.streaks import STREAKS, Table
from dojo_fights.modes.party.run_screen import RunScene
from dojo_fights.modes.party.saved_run import SavedRun
from dojo_fights.system.storage.document import Format
from dojo_fights.ui import theme
from dojo_fights.ui.panels import panel
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.player_colours import PLAYER_COLOURS
from dojo_fights.ui.text import draw_text, shorten
from dojo_fights.widgets.menu_actors import MenuActors
from dojo_fights.widgets.monk_card import draw_monk_card
from dojo_fights.widgets.name_plate import draw_name_plate, draw_name_tab, fills_for
from dojo_fights.widgets.odds_panel import draw_odds_panel
from dojo_fights.widgets.portraits import SMALL, Mood, framed_portrait
from dojo_rules import Matchup, Side

_CARDS = {Side.A: (8, 36), Side.B: (418, 36)}
_PLACES = {Side.A: (96, 332), Side.B: (544, 332)}
_STREAK = pygame.Rect(230, 36, 180, 88)
_LINE_UP = pygame.Rect(230, 127, 180, 64)
_IN_VIEW = 4
_DIGIT_PITCH = 32


class StreakScene(RunScene):
    def __init__(self, app: App, title: str, run: SavedRun[Any], slot: Format[Any], table: Table) -> None:
        super().__init__(app, title, run, slot)
        self._table = table
        self._actors = self.animate(MenuActors())
        self._to_beat = app.store[STREAKS].reload().best(table, but_for=run.conditions if run.progress.bouts else None)
        self._corners: dict[Side, Character] = {}
        self._labels: Mapping[Side, str] = {}
        self._holder: Side | None = None

    def present(
        self,
        a: Character,
        b: Character,
        labels: Mapping[Side, str],
        holder: Side | None,
        players: Mapping[Side, NamedPlayer],
    ) -> None:
        self._fills = fills_for(players)
        self._corners, self._labels, self._holder = {Side.A: a, Side.B: b.facing(a)}, labels, holder
        self._actors.cast({_PLACES[side]: character.look for side, character in self._corners.items()})
        if holder:
            self._actors.cheer(_PLACES[holder])

    def lay_out(self, side: Side) -> None:
        self._actors.lay_out(_PLACES[side])

    def note_streak(self, wins: int, entrant: MonkEntrant) -> None:
        monk, name = entrant.character, entrant.who.name if entrant.who and not entrant.who.is_guest else ""
        self.app.store[STREAKS].change(lambda streaks: streaks.noting(self._table, wins, monk, self.conditions, name))

    def is_record(self, wins: int) -> bool:
        return not self.conditions.real_dice and wins > (self._to_beat.wins if self._to_beat else 0)

    def draw_ring(self, surface: pygame.Surface, matchup: Matchup, streak: int, heading: str) -> None:
        for side, character in self._corners.items():
            holds = side is self._holder
            draw_monk_card(surface, character, _CARDS[side], side is Side.B, holds)
            plate = pygame.Rect(_CARDS[side][0], 164, 214, 22)
            draw_name_plate(surface, plate, self._labels[side], self._fills[side], holds)
        self._actors.draw(surface)  # Over the plates, as a winner leaps higher than they hang.
        panel(surface, _STREAK, theme.CRIMSON, lit=True)
        draw_text(surface, heading.upper(), _STREAK.centerx, _STREAK.y + 7, theme.HEADING, 0.5)
        digits = str(streak)
        for place, digit in enumerate(digits):
            x = _STREAK.centerx + _DIGIT_PITCH * (2 * place + 1 - len(digits)) // 2
            picture("big_digits").draw(surface, (x, _STREAK.y + 44), int(digit))
        record = shorten(self._record(), _STREAK.w - 14, theme.WARM)
        draw_text(surface, record, _STREAK.centerx, _STREAK.bottom - 15, theme.WARM, 0.5)
        draw_odds_panel(surface, (_LINE_UP.x, _LINE_UP.bottom + 3), matchup, 1, self._fills)
        if self.menu:
            self.menu.draw(surface)

    def _record(self) -> str:
        best = self.app.store[STREAKS].value.best(self._table)
        if self.conditions.real_dice:
            return "Real dice set no records"
        if best is None:
            return "No record yet"
        return f"{'★ New record' if self.is_record(best.wins) else 'Record'} {best.wins}: {best.holder}"


def draw_line_up(
    surface: pygame.Surface,
    heading: str,
    characters: Sequence[Character],
    mood: Mood,
    players: Sequence[NamedPlayer | None] = (),
) -> None:
    panel(surface, _LINE_UP)
    more = f"  +{len(characters) - _IN_VIEW}" if len(characters) > _IN_VIEW else ""
    draw_text(surface, heading.upper() + more, _LINE_UP.centerx, _LINE_UP.y + 6, theme.HEADING, 0.5)
    for place in range(_IN_VIEW):
        frame = pygame.Rect(_LINE_UP.x + 6 + 43 * place, _LINE_UP.y + 18, SMALL + 4, SMALL + 4)
        if place < len(characters):
            framed_portrait(surface, characters[place].look, frame.topleft, SMALL, mood, lit=False)
            if place < len(players) and (player := players[place]):
                tab = pygame.Rect(frame.x - 1, frame.bottom - 8, frame.w + 2, 11)
                draw_name_tab(surface, tab, player.name, PLAYER_COLOURS[player.colour])
        else:
            pygame.draw.rect(surface, theme.INK, frame, border_radius=2)
