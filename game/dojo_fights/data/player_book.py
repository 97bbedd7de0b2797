"""The named players, where they last sat, and their records against each other."""

import re
import secrets
from dataclasses import dataclass, replace
from typing import Any

from dojo_fights.data.characters import Character, built_in
from dojo_fights.data.names import name_key, text_fault
from dojo_fights.data.players import LONGEST_PLAYER_NAME, NamedPlayer, PlayerColour, guest
from dojo_fights.data.saved_monks import MONKS
from dojo_fights.system.storage.document import Format, dataclass_format
from dojo_fights.system.storage.store import Store
from dojo_rules.plain import require

MOST_PLAYERS = 100
_GUEST = 0  # In `seats`.
_RESERVED = re.compile(r"guest\d*|cpu|you")


def new_number() -> int:
    """Random, so that a new player never gets the number of a removed one in a saved contest."""
    return 1 + secrets.randbelow(2**48)


@dataclass(frozen=True)
class Wins:
    """How many matches one player has won against another."""

    winner: int
    loser: int
    count: int

    def __post_init__(self) -> None:
        require(self.count > 0, "a count of wins is at least 1")


@dataclass(frozen=True)
class PlayerBook:
    players: tuple[NamedPlayer, ...] = ()
    seats: tuple[int, ...] = ()  # Players' numbers. Versus and every party mode seat people from the front.
    wins: tuple[Wins, ...] = ()

    def __post_init__(self) -> None:
        numbers = {player.number for player in self.players}
        require(len(numbers) == len(self.players), "two players have the same number")
        require(all(number > 0 for number in numbers), "a player's number is at least 1")
        seated = [number for number in self.seats if number != _GUEST]
        require(len(set(seated)) == len(seated), "a player has two seats")

    def find(self, number: int) -> NamedPlayer | None:
        return next((player for player in self.players if player.number == number), None)

    def current(self, player: NamedPlayer) -> NamedPlayer:
        """A player as he is now, or as he was if he is not in the book."""
        return self.find(player.number) or player

    def returning(self, player: NamedPlayer, seat: int, alone: bool) -> NamedPlayer | None:
        """Who continues a saved contest. A guest takes a removed player's seat, and one who is `alone` has no name."""
        return self.find(player.number) or (None if alone else guest(seat))

    def line_up(self, count: int) -> list[NamedPlayer]:
        return [self.find(number) or guest(seat) for seat, number in enumerate(self._seats(count)[:count], 1)]

    @property
    def seated(self) -> int:
        """How many seats it takes to hold everyone who has one."""
        return max((seat for seat, number in enumerate(self.seats, 1) if self.find(number)), default=0)

    def head_to_head(self, player: NamedPlayer, rival: NamedPlayer) -> tuple[int, int]:
        return self._count(player.number, rival.number), self._count(rival.number, player.number)

    def objection(self, name: str, but_for: NamedPlayer | None = None) -> str | None:
        """Why this name cannot be used, if it cannot. A player may keep his own."""
        key = name_key(name)
        if not key:
            return "A player needs a name."
        if fault := text_fault(name, "name", LONGEST_PLAYER_NAME):
            return f"{fault[0].upper()}{fault[1:]}."
        if _RESERVED.fullmatch(key):
            return f"The game uses “{name}” for players who have no name."
        others = (player for player in self.players if not but_for or player.number != but_for.number)
        namesake = next((player for player in others if name_key(player.name) == key), None)
        return f"There is already a player called {namesake.name}." if namesake else None

    def adding(self, number: int, name: str) -> "PlayerBook":
        """He takes the colour least in use. If another copy of the game took the name first, nothing changes."""
        if self.objection(name):
            return self
        colour = min(PlayerColour, key=[player.colour for player in self.players].count)
        return replace(self, players=(*self.players, NamedPlayer(number, name, colour)))

    def changing(self, number: int, **changes: Any) -> "PlayerBook":
        players = (replace(player, **changes) if player.number == number else player for player in self.players)
        return replace(self, players=tuple(players))

    def removing(self, number: int) -> "PlayerBook":
        return PlayerBook(
            tuple(player for player in self.players if player.number != number),
            tuple(_GUEST if seated == number else seated for seated in self.seats),
            tuple(wins for wins in self.wins if number not in (wins.winner, wins.loser)),
        )

    def seating(self, seat: int, player: NamedPlayer) -> "PlayerBook":
        """Seats count from 0. One who has another seat changes places with whoever has this one."""
        seats = self._seats(seat + 1)
        if player.number in seats:
            seats[seats.index(player.number)] = seats[seat]
        seats[seat] = _GUEST if player.is_guest else player.number
        return replace(self, seats=tuple(seats))

    def with_win(self, winner: int, loser: int) -> "PlayerBook":
        """Only players in the book have records, so guests have none."""
        if not (self.find(winner) and self.find(loser)):
            return self
        others = (wins for wins in self.wins if (wins.winner, wins.loser) != (winner, loser))
        return replace(self, wins=(*others, Wins(winner, loser, self._count(winner, loser) + 1)))

    def _seats(self, at_least: int) -> list[int]:
        return [*self.seats, *[_GUEST] * (at_least - len(self.seats))]

    def _count(self, winner: int, loser: int) -> int:
        return sum(wins.count for wins in self.wins if (wins.winner, wins.loser) == (winner, loser))


def favourite_of(store: Store, player: NamedPlayer) -> Character | None:
    return next((character for character in (*store[MONKS].value, *built_in()) if character.name == player.monk), None)


PLAYERS: Format[PlayerBook] = dataclass_format("players.json", PlayerBook, PlayerBook())
