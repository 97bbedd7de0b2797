"""A run of single bouts that is saved after every choice, and is resumed by feeding those choices in again."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from dojo_fights.data.conditions import Conditions
from dojo_fights.system.storage.document import Format, dataclass_format
from dojo_rules import Side
from dojo_rules.plain import require
from dojo_rules.seats import Seats, restore, steps
from dojo_rules.unarmed.match import Match
from dojo_rules.unarmed.prompts import BoutPrompt

SeatedMatch = tuple[Match, Seats[BoutPrompt]]


@dataclass(frozen=True, kw_only=True)
class RunProgress:
    conditions: Conditions
    bouts: tuple[tuple[str, ...], ...] = ()  # Both sides' answers in each. The last may be unfinished.


_Progress = TypeVar("_Progress", bound=RunProgress)


class SavedRun(Generic[_Progress]):
    """A subclass sets itself up, and then calls `catch_up`."""

    def __init__(self, progress: _Progress) -> None:
        self.progress, self.conditions = progress, progress.conditions
        self.keep: Callable[[_Progress], object] = lambda _: None
        self.on_won: Callable[[Side], object] = lambda _: None  # Called once for each bout, but not in catching up.
        self._matches: list[SeatedMatch] = []
        self._saves_each_choice = False

    def open_bout(self) -> SeatedMatch:
        raise NotImplementedError

    def record(self, winner: Side) -> None:
        raise NotImplementedError

    @property
    def begun(self) -> bool:
        """Whether the next bout was left half fought."""
        return self._unfinished and bool(self._matches[-1][0].choices)

    def catch_up(self) -> None:
        for number, choices in enumerate(self.progress.bouts, 1):
            require(not self._unfinished, f"bout {number} begins before the one before it is over")
            restore(*self.next_bout(), choices)
        self._saves_each_choice = True

    def next_bout(self) -> SeatedMatch:
        if not self._unfinished:
            self._matches.append(self.open_bout())
            match, _ = self._matches[-1]
            match.listeners.append(self._save_bout)
            match.when_won(self._settle)
        return self._matches[-1]

    def skip_bout(self) -> None:
        """Decide a bout between AIs, as it would have gone if watched."""
        self._saves_each_choice = False
        list(steps(*self.next_bout()))
        self._saves_each_choice = True
        self._save_bout()

    def save(self, **changes: Any) -> None:
        self.progress = replace(self.progress, **changes)
        self.keep(self.progress)

    @property
    def _unfinished(self) -> bool:
        return bool(self._matches) and self._matches[-1][0].winner is None

    def _settle(self, winner: Side) -> None:
        self.record(winner)
        self.on_won(winner)

    def _save_bout(self) -> None:
        if self._saves_each_choice:
            self.save(bouts=(*self.progress.bouts[: len(self._matches) - 1], self._matches[-1][0].choices))


def run_format(filename: str, kind: type[_Progress], run: Callable[[_Progress], object]) -> Format[_Progress | None]:
    plain: Format[_Progress | None] = dataclass_format(filename, kind, None)

    def read(data: object) -> _Progress | None:
        if progress := plain.read(data):
            run(progress)  # Playing it through is the only way to know that every choice was possible.
        return progress

    return replace(plain, read=read)
