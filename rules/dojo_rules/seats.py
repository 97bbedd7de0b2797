"""Seats answer a fight's prompts. Both rule systems, every screen and every command use this one loop.

A fight runs until it needs a choice, offers `prompts`, takes an `answer` and returns the events that follow. Its
choices and dice are its whole record: resuming, undoing and replaying all feed them in again.
"""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Generic, Protocol, TypeVar

from dojo_rules.errors import RulesError
from dojo_rules.side import Side

_Prompt = TypeVar("_Prompt")
_Event = TypeVar("_Event")
_Offered = TypeVar("_Offered", covariant=True)


class Playable(Protocol[_Offered, _Event]):
    @property
    def prompts(self) -> Mapping[Side, _Offered]:
        """What each side is being asked; nothing once it is over. Two prompts at once are answered in secret."""

    def answer(self, side: Side, key: str) -> list[_Event]:
        """Returns all that happens before the next prompt. A key that is not on offer raises and changes nothing."""


class Seat(Generic[_Prompt]):
    """Answers one side's prompts. It is given only prompts and events, so it cannot see a secret choice."""

    reason = ""  # For its latest answer, if it gives reasons. Show it only once that answer is revealed.

    def answer(self, prompt: _Prompt) -> str | None:
        """An option's key, or None to leave it to a person. An AI may draw from its stream, so ask it only once."""
        raise NotImplementedError

    def watch(self, events: Sequence[Any]) -> None:
        """See what has happened."""


class PersonSeat(Seat[Any]):
    """Never answers: a screen shows him the prompt, and passes what he presses to `choose`."""

    def answer(self, prompt: object) -> None:
        return None


class ScriptSeat(Seat[Any]):
    """Gives the keys of a lesson or a replay in order, and then leaves it to a person."""

    def __init__(self, keys: Iterable[str] = ()) -> None:
        self.keys = deque(keys)

    def answer(self, prompt: object) -> str | None:
        return self.keys.popleft() if self.keys else None


Seats = Mapping[Side, Seat[_Prompt]]


def choose(fight: Playable[_Prompt, _Event], seats: Seats[_Prompt], side: Side, key: str) -> list[_Event]:
    """Give one side's answer, and show every seat what follows."""
    events = fight.answer(side, key)
    if events:
        for seat in seats.values():
            seat.watch(events)
    return events


def step(fight: Playable[_Prompt, _Event], seats: Seats[_Prompt]) -> list[_Event] | None:
    """Take one answer from a seat that has one. None if the fight waits for people, or is over."""
    for side, prompt in fight.prompts.items():
        if (key := seats[side].answer(prompt)) is not None:
            return choose(fight, seats, side, key)
    return None


def steps(fight: Playable[_Prompt, _Event], seats: Seats[_Prompt]) -> Iterator[list[_Event]]:
    """Play on until the fight waits for people or is over, giving each run of events as it comes."""
    while (events := step(fight, seats)) is not None:
        if events:
            yield events


def restore(fight: Playable[_Prompt, _Event], seats: Seats[_Prompt], keys: Iterable[str]) -> None:
    """Feed saved choices in again. Each seat is asked and watches as before, so that an AI is left as it was."""
    for number, key in enumerate(keys, 1):
        if not fight.prompts:
            raise RulesError(f"choice {number} comes after the end of the fight")
        side, prompt = next(iter(fight.prompts.items()))
        seats[side].answer(prompt)
        try:
            choose(fight, seats, side, key)
        except RulesError as error:
            raise type(error)(f"at choice {number}, {error}") from None
