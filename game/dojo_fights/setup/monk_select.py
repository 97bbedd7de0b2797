"""Choosing monks: alone, against a rival, or two people at once."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.app.scene import Scene
from dojo_fights.data.characters import Character, built_in
from dojo_fights.data.conditions import Conditions
from dojo_fights.data.entrants import MonkEntrant
from dojo_fights.data.players import NamedPlayer, keys_for
from dojo_fights.data.saved_monks import MOST_SAVED
from dojo_fights.data.wording import without_rule_numbers
from dojo_fights.screens.backdrop import draw_backdrop
from dojo_fights.setup.editor.save_actions import SaveActions
from dojo_fights.setup.editor.screen import EditorScene, novice
from dojo_fights.setup.select_panels import RosterChances, draw_about, draw_art, draw_build_tile
from dojo_fights.setup.style_choice import StyleChoice, is_arcade
from dojo_fights.setup.terms import Terms
from dojo_fights.setup.terms_bar import TermsBar
from dojo_fights.stage.actor import Actor
from dojo_fights.system.input.actions import Action, Control, Hotspot, steering
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Button, Setting
from dojo_fights.ui.panels import badge, caption, dim
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import shorten, text_width
from dojo_fights.widgets.monk_card import draw_monk_card
from dojo_fights.widgets.monk_grid import MonkGrid
from dojo_fights.widgets.name_plate import draw_name_plate, fills_for
from dojo_fights.widgets.odds_panel import ODDS_PANEL_SIZE, draw_odds_panel
from dojo_rules import IllegalMonk, Matchup, Side
from dojo_rules.dice import one_of
from dojo_rules.unarmed.admission import refuse_special

BUILD_TILE = pygame.Rect(236, 39, 169, 20)
NAME_PLATES = {Side.A: pygame.Rect(8, 324, 208, 20), Side.B: pygame.Rect(424, 324, 208, 20)}
_CARDS = {Side.A: (8, 39), Side.B: (418, 39)}
_ARTS = {Side.A: pygame.Rect(8, 166, 104, 0), Side.B: pygame.Rect(528, 166, 104, 0)}
_ORDERS = {Side.A: (13, 167), Side.B: (627, 167)}  # In the outer corners, clear of a tall or leaping monk.
_BESIDE_ART = 50  # How far a monk steps inwards to make room for it.
_PLACES = {Side.A: (112, 322), Side.B: (528, 322)}
_FIELD = pygame.Rect(418, 39, 214, 232)
_MIDDLE = pygame.Rect((230, 199), ODDS_PANEL_SIZE)


@dataclass
class _Cursor:
    place: int
    tag: str
    ready: bool = False
    on_build_tile: bool = False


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
        self._grid = MonkGrid(characters, (236, 67), columns=4, rows=3)
        self.cursors = {side: _Cursor(0, tag) for side, tag in tags.items()}
        self.players: Mapping[Side, NamedPlayer] = {}
        self._tags, self._two_players = tags, two_players
        if Side.B in tags:
            rivals = [place for place, each in enumerate(characters) if place and each in built_in()]
            self.cursors[Side.B].place = one_of(rivals or [0], app.lots)
        self._steered = Side.A  # Which cursor a lone player, or the mouse, moves.
        self._actors: dict[Side, Actor] = {}
        self._style = terms and StyleChoice(app)
        self._bar = terms and TermsBar(app, terms, self.extra_terms)
        self._against_the_roster = RosterChances()
        self._dress_actors()

    def extra_terms(self) -> list[Button | Setting]:
        return []

    def extra_controls(self) -> list[Control]:
        return []

    def chosen(self, side: Side) -> Character:
        character = self._grid.characters[self.cursors[side].place]
        return character if side is Side.A else character.facing(self.chosen(Side.A))

    @property
    def matchup(self) -> Matchup:
        return Matchup(self.chosen(Side.A).monk, self.chosen(Side.B).monk, self.app.settings.rules)

    def open_on(self, side: Side, name: str) -> None:
        """Move a cursor to the monk of that name, if there is one."""
        cursor = self.cursors[side]
        cursor.place = next((at for at, each in enumerate(self._grid.characters) if each.name == name), cursor.place)
        self._grid.reveal(self.cursors[self._steered].place)
        self._dress_actors()

    def open_with(self, character: Character) -> None:
        """Start on a monk, who joins the grid if he is not in it."""
        if not any(each == character and each.name == character.name for each in self._grid.characters):
            self._put_first(character)
        self.open_on(Side.A, character.name)

    def recall(self, entrants: Sequence[MonkEntrant], conditions: Conditions) -> None:
        """Stand as when a saved contest was entered, ready to play it again."""
        if self._terms:
            self._terms.recall(conditions)
        for entrant in entrants:
            if entrant.player:
                self.open_with(entrant.character)

    def seat(self, players: Mapping[Side, NamedPlayer]) -> None:
        """Say who is choosing. A newcomer, or one with a new favourite, starts on his favourite monk."""
        before, self.players = self.players, players
        for side, cursor in self.cursors.items():
            cursor.tag = players[side].name if side in players else self._tags[side]
        for side, player in players.items():
            if side not in before or (before[side].number, before[side].monk) != (player.number, player.monk):
                self.open_on(side, player.monk)

    def controls(self) -> list[Control]:
        shared = [
            *([Control(Action.HURRY, "Page", partial(self._turn_page, 1))] if self._grid.scrolls else ()),
            *self.extra_controls(),
            *(control for part in (self._style, self._bar) if part for control in part.controls()),
            Control(Action.BACK, "Back", self._back),
        ]
        if self._two_players:
            return [control for side in Side for control in self._own_controls(side)] + shared
        controls = steering("Move", partial(self._move, self._steered))
        if self.cursors[self._steered].on_build_tile:
            controls.append(Control(Action.CONFIRM, "Build", partial(self._build, self._steered)))
        else:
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
            Hotspot(BUILD_TILE, partial(self._build, side), partial(self._point, side, None)),
            *(Hotspot(strip, partial(self._turn_page, by)) for by, strip in self._grid.page_arrows().items()),
            *(hotspot for part in (self._style, self._bar) if part for hotspot in part.hotspots()),
        ]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if Side.B not in self.cursors:
            self._against_the_roster.advance(self.chosen(Side.A).monk, self.app.settings.rules)
        for actor in self._actors.values():
            actor.update(seconds)
            actor.cues.clear()

    def draw(self, surface: pygame.Surface) -> None:
        draw_backdrop(surface, self.age, "" if self._style else self._title)
        if self._style:
            self._style.draw(surface, self._title)
        self._grid.draw(surface)
        draw_build_tile(surface, BUILD_TILE, any(cursor.on_build_tile for cursor in self.cursors.values()))
        if Side.B in self.cursors:
            best_of = self._terms.best_of.value if self._terms else 1
            draw_odds_panel(surface, _MIDDLE.topleft, self.matchup, best_of, fills_for(self.players))
        else:
            self._draw_entry(surface)
        for side in self.cursors:
            self._draw_side(surface, side)
        if self._bar:
            self._bar.draw(surface)

    def _own_controls(self, side: Side) -> list[Control]:
        cursor, keys = self.cursors[side], keys_for(self.players)[side]
        if cursor.ready:
            return [Control(Action.CONFIRM, "Change", partial(self._confirm, side), keys)]
        label, run = ("Build", self._build) if cursor.on_build_tile else ("Ready", self._confirm)
        moves = steering(shorten(cursor.tag, 36, theme.MUTED), partial(self._move, side), player=keys)
        return [*moves, Control(Action.CONFIRM, label, partial(run, side), keys)]

    def _turn_page(self, by: int) -> None:
        self._point(self._steered, self._grid.turn_page(self.cursors[self._steered].place, by))

    def _move(self, side: Side, dx: int, dy: int) -> None:
        """The build tile lies above the top row, and so also below the last as the cursor wraps round."""
        cursor, grid = self.cursors[side], self._grid
        if not cursor.on_build_tile:
            self._point(side, None if dy and grid.at_edge(cursor.place, dy) else grid.step(cursor.place, dx, dy))
        elif dy:
            self._point(side, grid.enter(cursor.place, dy))

    def _point(self, side: Side, place: int | None) -> None:
        """None is the build tile."""
        cursor = self.cursors[side]
        if place != (None if cursor.on_build_tile else cursor.place):
            cursor.on_build_tile, cursor.place = place is None, cursor.place if place is None else place
            self.app.audio.play("menu_move")
            self._dress_actors()

    def _build(self, side: Side) -> None:
        saves = SaveActions(self.app)
        if len(saves.file.reload()) >= MOST_SAVED:
            self.app.audio.play("menu_refuse")
            self.app.notices.add(f"{MOST_SAVED:,} monks is the most. Delete one in the Builder first.", seconds=3)
            return

        def done(built: Character) -> None:
            self._put_first(saves.save(built))
            self.app.back_to(self)
            self.cursors[side].on_build_tile = True  # So that pointing counts as a move wherever he was.
            self._point(side, 0)
            self._grid.reveal(0)
            self._actors[side].play("victory")

        self.app.audio.play("menu_confirm")
        self.app.push(EditorScene(self.app, novice(saves.free_name("Novice")), done, taken=saves.taken(None)))

    def _put_first(self, character: Character) -> None:
        self._grid.characters = [character, *self._grid.characters]
        for cursor in self.cursors.values():
            cursor.place += 1

    def _dress_actors(self) -> None:
        for side in self.cursors:
            look = self.chosen(side).look
            if side not in self._actors or self._actors[side].look != look:
                self._actors[side] = Actor(look, _PLACES[side], 1 if side is Side.A else -1, "ready")

    def _swap(self) -> None:
        self.cursors[self._steered].on_build_tile = False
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

    def _draw_side(self, surface: pygame.Surface, side: Side) -> None:
        cursor, character = self.cursors[side], self.chosen(side)
        fill = fills_for(self.players)[side]
        choosing = not cursor.ready and (self._two_players or side is self._steered)
        if cell := BUILD_TILE if cursor.on_build_tile else self._grid.cells().get(cursor.place):
            colour = "#fffbee" if choosing and self.age % 0.5 < 0.2 else fill[1]
            pygame.draw.rect(surface, colour, cell.inflate(6, 6), 3, border_radius=2)
            tag = shorten(cursor.tag, 46, theme.BADGE)
            tab = pygame.Rect(0, 0, text_width(tag, theme.BADGE) + 5, 10)
            if side is Side.A:
                tab.topleft = cell.x - 3, cell.y - 4
            else:
                tab.bottomright = cell.right + 3, cell.bottom + 4
            badge(surface, tab, tag, (theme.INK, fill[0]))
        actor, arcade = self._actors[side], is_arcade(self.app)
        actor.x = _PLACES[side][0] + arcade * _BESIDE_ART * actor.facing
        if not arcade:
            caption(surface, character.order, *_ORDERS[side], align=side is Side.B)
        actor.draw_shadow(surface)
        leaping = actor.playing == "victory"
        if not leaping:
            actor.draw(surface)  # Behind the cards, so that a raised fist hides no stat for long.
        draw_monk_card(surface, character, _CARDS[side], side is Side.B, choosing)
        if arcade:
            draw_art(surface, _ARTS[side], character.monk)
        if leaping:
            actor.draw(surface)
        draw_name_plate(surface, NAME_PLATES[side], cursor.tag + " ready" * cursor.ready, fill, cursor.ready)

    def _draw_entry(self, surface: pygame.Surface) -> None:
        for place, cell in self._grid.cells().items():
            if self._grid.characters[place].monk.special:
                dim(surface, 0.5, cell)
                picture("lock").draw(surface, (cell.right - 8, cell.bottom - 8))
        self._against_the_roster.draw(surface, _FIELD)
        if self._about:
            draw_about(surface, _MIDDLE, self._about, self.age)


def _admits(app: App, character: Character) -> bool:
    """Whether a monk may enter a contest. If not, the player is told why."""
    try:
        refuse_special([character.monk])
    except IllegalMonk as refusal:
        app.audio.play("menu_refuse")
        app.notices.add(f"{without_rule_numbers(refusal)}.", seconds=3)
        return False
    return True
