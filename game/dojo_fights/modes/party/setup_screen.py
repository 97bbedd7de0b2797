"""A column of choices on the left, with the hint for the one in focus, and a picture on the right."""

from collections.abc import Callable, Mapping, Sequence

import pygame

from dojo_fights.app.app import App
from dojo_fights.competitions.scoreboard_screen import scoreboard_control
from dojo_fights.data import characters
from dojo_fights.data.conditions import Conditions
from dojo_fights.data.entrants import side_tags
from dojo_fights.data.player_book import PLAYERS
from dojo_fights.data.players import NamedPlayer
from dojo_fights.screens.backdrop import draw_backdrop
from dojo_fights.screens.dialog import Dialog, MenuScene
from dojo_fights.setup.players.seating import ALONE_QUESTION, SIDE_QUESTIONS, ask_who_plays, seated_sides, take_seat
from dojo_fights.setup.style_choice import StyleChoice
from dojo_fights.setup.terms import Dial, Terms
from dojo_fights.system.input.actions import Control, Hotspot
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Button, Menu, Setting, column
from dojo_fights.ui.panels import caption, diamond, panel, paragraph
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import draw_text
from dojo_fights.widgets.menu_actors import MenuActors
from dojo_fights.widgets.name_plate import draw_name_plate, fills_for
from dojo_rules import Side

PICTURE = pygame.Rect(232, 39, 400, 304)
_COLUMN = pygame.Rect(8, 39, 216, 304)
_HINT = pygame.Rect(8, 287, 216, 56)
_RIVALS = ((340, 321), (530, 321))


class PartySetupScene(MenuScene):
    music = "menu"

    def __init__(self, app: App, title: str, items: Sequence[Button | Setting], terms: Terms | None = None) -> None:
        """A screen that has `terms` offers Classic or Arcade."""
        super().__init__(app)
        self.terms, self._style = terms, terms and StyleChoice(app)
        app.store[PLAYERS].reload()
        self.title, self.actors = title, MenuActors()
        height = min(28, (_HINT.y - _COLUMN.y - (28 if terms else 0)) // len(items) - 4)
        self.menu = Menu(app.audio, items, column(len(items), _COLUMN.centerx, _COLUMN.y, _COLUMN.w, height))

    def controls(self) -> list[Control]:
        *own, back = super().controls()
        return [*own, *(self._style.controls() if self._style else ()), scoreboard_control(self.app), back]

    def hotspots(self) -> list[Hotspot]:
        return super().hotspots() + (self._style.hotspots() if self._style else [])

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.actors.update(seconds)

    def draw(self, surface: pygame.Surface) -> None:
        draw_backdrop(surface, self.age, "" if self._style else self.title)
        if self._style:
            self._style.draw(surface, self.title)
        self.actors.draw(surface)
        self.menu.draw(surface)
        panel(surface, _HINT)
        paragraph(surface, self.menu.hint, _HINT.x + 9, _HINT.y + 7, _HINT.w - 18)
        if self.terms:
            caption(surface, self.terms.summary, _HINT.centerx, _HINT.y - 26, theme.BODY)
            caption(surface, self.terms.house_rules, _HINT.centerx, _HINT.y - 14, theme.MUTED)

    def pose(self, left: str, right: str) -> None:
        """Stand two of the built-in monks in the picture."""
        looks = {character.name: character.look for character in characters.built_in()}
        self.actors.cast({_RIVALS[0]: looks[left], _RIVALS[1]: looks[right]}, PICTURE.centerx)


def terms_button(app: App, terms: Terms) -> Button:
    def open_terms() -> None:
        app.push(Dialog(app, "Terms", [*terms.settings(), Button("Done", app.pop)], width=330))

    return Button("Terms", open_terms, "House rules, the length of a match, the AI, the dice, the arena and the seed.")


def draw_steps(surface: pygame.Surface, heading: str, icon: str, steps: Sequence[str]) -> None:
    """How a mode is played, at the top of the picture."""
    box = pygame.Rect(PICTURE.topleft, (PICTURE.w, 40 + 27 * len(steps)))
    panel(surface, box, lit=True)
    picture(icon).draw(surface, (box.x + 19, box.y + 19))
    draw_text(surface, heading.upper(), box.x + 34, box.y + 12, theme.TITLE)
    for line, step in enumerate(steps):
        y = box.y + 39 + 27 * line
        diamond(surface, (box.x + 19, y + 3), lit=True)
        paragraph(surface, step, box.x + 34, y, box.w - 48, theme.WARM)


class DuelSetup(PartySetupScene):
    """For two people, or one against the AI. `start` gets the sides that people play."""

    terms: Terms

    def __init__(
        self,
        app: App,
        title: str,
        terms: Terms,
        steps: Sequence[str],
        start: Callable[[list[Side]], object],
        extras: Sequence[Setting] = (),
    ) -> None:
        self._steps = steps
        self._humans = humans = Dial([list(Side), [Side.A]], list(Side))
        rival = humans.setting(
            "Against",
            "A friend shares the keyboard or takes a second pad.",
            lambda sides: "A friend" if Side.B in sides else "The AI",
        )
        begin = Button("Start", lambda: start(humans.value), "Begin on these terms.")
        who = Button("Who plays", self._ask_who_plays, "Pick names from the list, add new ones, or play as guests.")
        super().__init__(app, title, [begin, rival, who, *extras, terms_button(app, terms)], terms)
        self.pose("Shen Long", "Wu Ying")

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        draw_steps(surface, "How it goes", "menu_rules", self._steps)
        players = seated_sides(self.app, self._humans.value)
        tags, fills = side_tags(self._humans.value, players), fills_for(players)
        for side, (x, _) in zip(Side, _RIVALS, strict=True):
            draw_name_plate(surface, pygame.Rect(x - 75, 323, 150, 20), tags[side], fills[side])

    def recall_duel(self, humans: Sequence[Side], players: Mapping[Side, NamedPlayer], conditions: Conditions) -> None:
        """Stand as when a saved duel began, ready to play it again."""
        self._humans.turn_to(list(humans))
        self.terms.recall(conditions)
        for side, player in players.items():
            take_seat(self.app, list(Side).index(side), player)

    def _ask_who_plays(self) -> None:
        ask_who_plays(self.app, SIDE_QUESTIONS if Side.B in self._humans.value else ALONE_QUESTION)
