"""Gathering the entrants for a bracket, a round robin or king of the ring."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain, islice, tee

import pygame

from dojo_fights.app.app import App
from dojo_fights.data import characters, mixes, saved_monks
from dojo_fights.data.characters import Character
from dojo_fights.data.conditions import Conditions
from dojo_fights.data.dealt_monks import DealtMonks, told_apart
from dojo_fights.data.entrants import MonkEntrant, entrant_tags
from dojo_fights.data.player_book import PLAYERS, favourite_of
from dojo_fights.data.players import SIDE_COLOURS, NamedPlayer
from dojo_fights.modes.party.setup_screen import PICTURE, PartySetupScene, terms_button
from dojo_fights.setup.monk_select import SelectScene
from dojo_fights.setup.players.seating import ask_who_plays, seated, take_seat
from dojo_fights.setup.terms import Dial, Terms
from dojo_fights.system.input.actions import Action, Control
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Button, Setting
from dojo_fights.ui.player_colours import PLAYER_COLOURS
from dojo_fights.ui.text import draw_text, shorten
from dojo_fights.widgets.name_plate import draw_name_tab
from dojo_fights.widgets.portraits import LARGE, SMALL, Mood, framed_portrait
from dojo_rules import Side
from dojo_rules.dice import shuffled
from dojo_rules.tournaments.tournament import MOST_ENTRANTS
from dojo_rules.unarmed.building import build_monk

_COLUMNS = 4
_LARGE_UP_TO = 8  # Seats that have room for a large portrait.


def _deal_field(conditions: Conditions) -> Iterator[Character]:
    """A monk for every seat: the built-in ones, then new ones that the AI builds."""
    mix, rules = mixes.shipped(conditions.rules), conditions.rules  # Read as the screen opens.
    yield from shuffled(characters.built_in(), conditions.stream("field"))
    builds, dealer = conditions.stream("builds"), DealtMonks(conditions.stream("looks"))
    for _ in range(len(characters.built_in()), MOST_ENTRANTS):
        yield dealer.dress(build_monk(conditions.difficulty, builds, mix, rules))


class LobbyScene(PartySetupScene):
    """The first seats are people's. Any seat can be given any monk; the seed fills the rest."""

    terms: Terms

    def __init__(
        self,
        app: App,
        title: str,
        terms: Terms,
        start: Callable[[Conditions, list[MonkEntrant]], object],
        extras: Sequence[Setting] = (),
        fewest: tuple[int, int] = (3, 0),
    ) -> None:
        """`fewest` is how many entrants there must be, and how many people."""
        self._start = start
        self.entrants: list[MonkEntrant] = []
        people = min(MOST_ENTRANTS, max(2, app.store[PLAYERS].reload().seated))
        self._count = Dial(range(fewest[0], MOST_ENTRANTS + 1), people if people > 2 else 6)
        self._people = Dial(range(fewest[1], self._count.value + 1), people)
        self._picks: dict[int, Character] = {}
        self._players: dict[int, NamedPlayer] = {}
        self._seated_for: object = None
        self._dealt_for, self._dealt = terms.conditions, _deal_field(terms.conditions)
        self._items: list[Button | Setting] = [
            Button("Start", self._begin, "Draw lots and begin."),
            self._count.setting("Entrants", f"From {fewest[0]} to {MOST_ENTRANTS}."),
            self._people.setting("People", "How many of the entrants are played by people. The AI plays the rest."),
            Button("Who plays", self._ask_who_plays, "Pick a name for each person's seat, add new ones, or be guests."),
            Button("Choose monks", self._switch_column, "Give any seat any monk, your saved ones too."),
            Button("Seat my saved monks", self._seat_saved, "Fill the seats, from the first, with your own monks."),
            *extras,
            terms_button(app, terms),
        ]
        super().__init__(app, title, self._items, terms)
        self._rects = self.menu.rects
        self._seat_everyone()

    def recall(self, entrants: Sequence[MonkEntrant], conditions: Conditions) -> None:
        """Seat the party of a saved contest, ready to play it again."""
        in_seats = sorted(entrants, key=lambda entrant: entrant.player or MOST_ENTRANTS + 1)
        self.terms.recall(conditions)
        self._count.turn_to(len(entrants))
        self._people.value = max(self._people.values[0], sum(entrant.player is not None for entrant in entrants))
        for seat, entrant in enumerate(in_seats):
            if entrant.who:
                take_seat(self.app, seat, entrant.who)
        self._seat_everyone()  # First, or their favourites would take the place of the monks that they played.
        self._picks, self._seated_for = {seat: entrant.character for seat, entrant in enumerate(in_seats)}, None
        self._seat_everyone()

    def controls(self) -> list[Control]:
        *own, back = super().controls()
        label = "Seats" if self.menu.focus < len(self._items) else "Menu"
        return [*own, Control(Action.MORE, label, self._switch_column), back]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._seat_everyone()

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        size = LARGE if len(self.entrants) <= _LARGE_UP_TO else SMALL
        for seat, (entrant, tag) in enumerate(zip(self.entrants, entrant_tags(self.entrants), strict=True)):
            box, character = self.menu.rects[len(self._items) + seat], entrant.character
            mood = Mood.TRIUMPHANT if self.menu.focus == len(self._items) + seat else Mood.DETERMINED
            framed_portrait(surface, character.look, (box.centerx - size // 2 - 2, box.y + 6), size, mood, lit=False)
            y = box.y + size + 14
            draw_text(
                surface, shorten(character.name.upper(), box.w - 8, theme.STRONG), box.centerx, y, theme.STRONG, 0.5
            )
            if entrant.player:
                plate = pygame.Rect(box.x + 4, y + 9, box.w - 8, 13 if size == LARGE else 11)
                colour = entrant.who.colour if entrant.who else SIDE_COLOURS[Side.A]
                draw_name_tab(surface, plate, tag, PLAYER_COLOURS[colour])
            else:
                draw_text(surface, tag, box.centerx, y + 11, theme.MUTED, 0.5)
            if size == LARGE:
                draw_text(surface, str(character.monk), box.centerx, y + 26, theme.BODY, 0.5)

    def _seat_everyone(self) -> None:
        count, people = self._count.value, self._people
        people.values, people.value = range(people.values[0], count + 1), min(people.value, count)
        players = dict(enumerate(seated(self.app, people.value)))
        wanted = (count, people.value, self.terms.conditions, players)
        if wanted == self._seated_for:
            return
        self._seated_for = wanted
        self._welcome(players)
        picked = [character for seat, character in self._picks.items() if seat < count]
        # A seat keeps the monk that it was dealt, unless somebody has chosen him.
        deck = self._deck()
        field = list(islice(deck, count))
        spare = (c for c in chain(deck, [field[seat] for seat in self._picks if seat < count]) if c not in picked)
        characters = [
            self._picks.get(seat) or (next(spare, dealt) if dealt in picked else dealt)
            for seat, dealt in enumerate(field)
        ]
        self._monks = characters  # Before namesakes are told apart.
        self.entrants = [
            MonkEntrant(character, seat + 1 if seat < people.value else None, players.get(seat))
            for seat, character in enumerate(told_apart(characters))
        ]
        seats = [
            Button("", partial(self._choose, seat), f"{c.billing}\n{c.monk}\nChoose this seat to change him.")
            for seat, c in enumerate(characters)
        ]
        self.menu.items, self.menu.rects = [*self._items, *seats], [*self._rects, *_seat_rects(count)]

    def _welcome(self, players: dict[int, NamedPlayer]) -> None:
        """A player who has just sat down brings his favourite monk."""
        for seat, player in players.items():
            before, favourite = self._players.get(seat), favourite_of(self.app.store, player)
            is_new = not before or (before.number, before.monk) != (player.number, player.monk)
            if is_new and favourite and not favourite.monk.special:
                self._picks[seat] = favourite
        self._players = players

    def _ask_who_plays(self) -> None:
        self._people.value = max(1, self._people.value)
        ask_who_plays(self.app, {seat: f"Who takes seat {seat + 1}?" for seat in range(self._people.value)})

    def _seat_saved(self) -> None:
        saved = self.app.store[saved_monks.MONKS].reload()
        own = [character for character in saved if not character.monk.special][:MOST_ENTRANTS]
        self._count.value = max(self._count.value, len(own))
        self._picks, self._seated_for = self._picks | dict(enumerate(own)), None
        if not saved:
            self.app.notices.add("You have no saved monks yet. Choose a seat to build one.", seconds=3)
        elif len(own) < len(saved):
            why = f"there are {MOST_ENTRANTS} seats" if len(own) == MOST_ENTRANTS else "a contest allows only Ev 5+"
            self.app.notices.add(f"{len(own)} of your {len(saved):,} are seated: {why}.", seconds=4)

    def _deck(self) -> Iterator[Character]:
        """The field from its first monk. A new monk is slow to build, so each is built once, when needed."""
        if self._dealt_for != (conditions := self.terms.conditions):
            self._dealt_for, self._dealt = conditions, _deal_field(conditions)
        self._dealt, deck = tee(self._dealt)
        return deck

    def _begin(self) -> None:
        self._seat_everyone()
        self._start(self.terms.begin(), self.entrants)

    def _switch_column(self) -> None:
        self.app.audio.play("menu_move")
        self.menu.focus = len(self._items) if self.menu.focus < len(self._items) else 0

    def _choose(self, seat: int) -> None:
        def take(character: Character) -> None:
            self._picks[seat], self._seated_for = character, None
            self.app.back_to(self)

        tags = {Side.A: entrant_tags(self.entrants)[seat].upper()}
        monks, about = saved_monks.everyone(self.app.store), "Any monk may take this seat, even one who has another."
        select = SelectScene(self.app, f"Seat {seat + 1}", monks, tags, take, about=about)
        if who := self.entrants[seat].who:
            select.seat({Side.A: who})
        select.open_with(self._monks[seat])
        self.app.push(select)


def _seat_rects(count: int) -> list[pygame.Rect]:
    rows = -(-count // _COLUMNS)
    columns = -(-count // rows)
    across, down = PICTURE.w // _COLUMNS + 1, 136 if count <= _LARGE_UP_TO else PICTURE.h // _COLUMNS + 1
    grid = pygame.Rect(0, 0, columns * across - 4, rows * down - 4).move_to(center=PICTURE.center)
    first = pygame.Rect(grid.topleft, (across - 4, down - 4))
    return [first.move(seat % columns * across, seat // columns * down) for seat in range(count)]
