"""Who sits where. The seats are remembered, so friends are picked once for a whole night."""

from collections.abc import Callable, Collection, Mapping

from dojo_fights.app.app import App
from dojo_fights.data.player_book import PLAYERS
from dojo_fights.data.players import NamedPlayer, guest
from dojo_fights.setup.players.list_screen import PlayersScene
from dojo_rules import Side

SIDE_QUESTIONS = {0: "Who is on the left?", 1: "Who is on the right?"}
ALONE_QUESTION = {0: "Who is playing?"}


def seated(app: App, people: int) -> list[NamedPlayer]:
    """A guest who plays alone needs no name, and keeps no score."""
    players = app.store[PLAYERS].value.line_up(people)
    return [] if people == 1 and players[0].is_guest else players


def seated_sides(app: App, humans: Collection[Side]) -> dict[Side, NamedPlayer]:
    return dict(zip(Side, seated(app, len(humans)), strict=False))


def take_seat(app: App, seat: int, player: NamedPlayer) -> None:
    if app.store[PLAYERS].value.seating(seat, player).line_up(seat + 1) != app.store[PLAYERS].value.line_up(seat + 1):
        app.store[PLAYERS].change(lambda book: book.seating(seat, player))


def ask_who_plays(app: App, questions: Mapping[int, str], then: Callable[[], object] = lambda: None) -> None:
    """Ask for each seat in turn, and call `then` after each answer. Back keeps the answers so far."""
    if not questions:
        return
    (seat, question), *rest = questions.items()
    here = app.scene

    def pick(player: NamedPlayer) -> None:
        take_seat(app, seat, player)
        app.back_to(here)
        then()
        ask_who_plays(app, dict(rest), then)

    sitting = app.store[PLAYERS].reload().line_up(seat + 1)[seat]
    app.push(PlayersScene(app, question, pick, guest(seat + 1), sitting))
