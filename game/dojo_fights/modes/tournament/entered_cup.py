"""A run as the screens hold it: its rules, its names and places, and its saving."""

from dojo_fights.app.app import App
from dojo_fights.competitions.continuing import NOT_SAVED, SAVED
from dojo_fights.data import cup_content
from dojo_fights.modes.tournament.saves import CUP, DAILY_CUP, SHELF
from dojo_rules.cups.cup import CupProgress
from dojo_rules.cups.run import CupRun
from dojo_rules.cups.shelf import RunRecord
from dojo_rules.tournaments.tournament import Tie


class EnteredCup:
    def __init__(self, app: App, progress: CupProgress) -> None:
        self.named = cup_content.named(progress.cup.id)
        self.title = "Cup of the day" if progress.day else self.named.name
        self.run = CupRun(progress, self.save)
        self.leaving_costs = SAVED
        self.shelf_before = app.store[SHELF].reload()
        self._shelf, self._file = app.store[SHELF], app.store[DAILY_CUP if progress.day else CUP]

    def arena(self, tie: Tie | None) -> str:
        return self.named.arena(self.run.bracket, tie)

    def save(self, progress: CupProgress) -> None:
        """A finished run leaves its slot only once it is on the shelf."""
        self.leaving_costs = SAVED if self._file.save(progress) else NOT_SAVED
        if self.run.over:
            record = RunRecord.of(self.run)
            if self._shelf.change(lambda shelf: shelf.after(record, progress.day)):
                self._file.save(None)
            self.leaving_costs = "The run is over."
