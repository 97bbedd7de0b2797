"""The list of players: to look after them, or to pick one for a seat."""

from collections.abc import Callable

import pygame

from dojo_fights.app.app import App
from dojo_fights.app.scene import Scene
from dojo_fights.data.names import name_key
from dojo_fights.data.player_book import PLAYERS, favourite_of
from dojo_fights.data.players import NamedPlayer
from dojo_fights.screens.backdrop import draw_backdrop
from dojo_fights.setup.players.card import CARD, RIVALS_IN_VIEW, draw_note, draw_player_card, rivals_of
from dojo_fights.setup.players.editing import PlayerEditing, add_player
from dojo_fights.system.input.actions import Action, Control, Hotspot
from dojo_fights.ui import theme
from dojo_fights.ui.layer import CachedLayer
from dojo_fights.ui.menu import Menu, column
from dojo_fights.ui.panels import panel, paragraph
from dojo_fights.ui.player_colours import PLAYER_COLOURS
from dojo_fights.ui.scroll_list import ScrollList
from dojo_fights.ui.text import draw_text, shorten

_BOX = pygame.Rect(8, 36, 246, 306)
_ABOUT_NAMES = (
    "Type a name once. From then on it is in this list, with a colour, a favourite monk, controls, "
    "and a record against everyone else."
)


def open_players(app: App) -> None:
    app.push(PlayersScene(app))


class PlayersScene(Scene):
    """The first row adds a player. To pick one, give `on_pick`, and the `guest` for the second row."""

    music = "menu"

    def __init__(
        self,
        app: App,
        title: str = "Players",
        on_pick: Callable[[NamedPlayer], object] | None = None,
        guest: NamedPlayer | None = None,
        start_on: NamedPlayer | None = None,
    ) -> None:
        super().__init__(app)
        self.title, self._on_pick, self._guests = title, on_pick, [guest] if guest else []
        self._file = app.store[PLAYERS]
        self._file.reload()
        self.menu: Menu | None = None  # In place of the list, while one player is being changed.
        self._editing: PlayerEditing | None = None
        self._page = 0
        self._card = CachedLayer(CARD.inflate(2, 2))
        self.list = ScrollList(app.audio, _BOX.inflate(-12, -12), 26, 0)
        self._show(start_on)

    @property
    def focused(self) -> NamedPlayer | None:
        return self._editing.player if self._editing else self.rows[self.list.focus]

    def controls(self) -> list[Control]:
        if self.menu:
            return [*self.menu.controls(), Control(Action.BACK, "Done", self._stop_editing)]
        player = self.focused
        label = "Type a name" if not player else "Choose" if self._on_pick else "Change"
        controls = [*self.list.controls(), Control(Action.CONFIRM, label, self._choose)]
        if player and self._on_pick and not player.is_guest:
            controls.append(Control(Action.MORE, "Change", self._edit))
        if self._pages > 1:
            controls.append(Control(Action.RIGHT, "More rivals", self._turn_page))
        return [*controls, Control(Action.BACK, "Back", self.back)]

    def hotspots(self) -> list[Hotspot]:
        return self.menu.hotspots() if self.menu else self.list.hotspots(self._choose)

    def draw(self, surface: pygame.Surface) -> None:
        draw_backdrop(surface, self.age, self.title)
        panel(surface, _BOX)
        if self.menu:
            self.menu.draw(surface)
            paragraph(surface, self.menu.hint, _BOX.x + 12, self.menu.rects[-1].bottom + 14, _BOX.w - 24)
        else:
            self._draw_list(surface)
        state = (self.focused, self._file.value, self._page)
        self._card.draw(surface, state, self._paint_card)

    @property
    def _pages(self) -> int:
        rivals = rivals_of(self._file.value, self.focused) if self.focused else []
        return max(1, -(-len(rivals) // RIVALS_IN_VIEW))

    def _draw_list(self, surface: pygame.Surface) -> None:
        for place, rect in self.list.draw(surface):
            player, chip = self.rows[place], pygame.Rect(rect.x + 6, rect.y + 5, 16, 16)
            style = theme.TITLE if place == self.list.focus else theme.LARGE
            if player is None:
                draw_text(surface, "+", chip.centerx, rect.y + 6, style, 0.5)
            else:
                dark, light = PLAYER_COLOURS[player.colour]
                pygame.draw.rect(surface, light, chip, 2 * player.is_guest, border_radius=3)
                pygame.draw.rect(surface, dark, chip, 1, border_radius=3)
            name = "New player" if player is None else "Guest" if player.is_guest else player.name
            draw_text(surface, shorten(name.upper(), rect.w - 36, style), rect.x + 30, rect.y + 6, style)

    def _paint_card(self, surface: pygame.Surface) -> None:
        player = self.focused
        if player is None:
            draw_note(surface, "New player", _ABOUT_NAMES)
        elif player.is_guest:
            draw_note(
                surface, "Guest", f"No typing. Plays as {player.name}, and scores for the night, but keeps no record."
            )
        else:
            favourite = favourite_of(self.app.store, player)
            draw_player_card(surface, self._file.value, player, favourite, self._page % self._pages)

    def _show(self, player: NamedPlayer | None) -> None:
        named = sorted(self._file.value.players, key=lambda each: name_key(each.name))
        self.rows: list[NamedPlayer | None] = [None, *self._guests, *named]
        self.list.resize(len(self.rows))
        numbers = [each and each.number for each in self.rows]
        if player and player.number in numbers:
            self.list.focus_on(numbers.index(player.number))

    def _turn_page(self) -> None:
        self.app.audio.play("menu_move")
        self._page += 1

    def _choose(self) -> None:
        self.app.audio.play("menu_confirm")
        if self.focused is None:
            add_player(self.app, self._on_pick or self._welcome)
        elif self._on_pick:
            self._on_pick(self.focused)
        else:
            self._edit()

    def _welcome(self, player: NamedPlayer) -> None:
        self._show(player)
        self._edit()

    def _edit(self) -> None:
        assert self.focused
        self._editing = PlayerEditing(self.app, self.focused, self._stop_editing)
        items = self._editing.items()
        self.menu = Menu(self.app.audio, items, column(len(items), _BOX.centerx, _BOX.y + 10, _BOX.w - 20, 26))

    def _stop_editing(self) -> None:
        player, self.menu, self._editing = self.focused, None, None
        self._show(player)
