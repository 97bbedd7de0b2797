"""What the screens of a saved run share."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from dojo_fights.app.app import App
from dojo_fights.competitions.between_fights import BetweenFightsScene
from dojo_fights.competitions.continuing import NOT_SAVED, SAVED
from dojo_fights.competitions.scoreboard_screen import scoreboard_control
from dojo_fights.data.entrants import renewed_sides, side_tags
from dojo_fights.data.player_book import PLAYERS
from dojo_fights.data.players import keys_for
from dojo_fights.fights.unarmed.fight_setup import FightSetup
from dojo_fights.modes.party.draft_run import DRAFT, DraftRun
from dojo_fights.modes.party.saved_run import SavedRun
from dojo_fights.system.storage.document import Format
from dojo_fights.widgets.name_plate import fills_for
from dojo_rules import Side


class RunScene(BetweenFightsScene):
    """Opening it puts the run in its `slot`, in place of any other."""

    every_arena = True

    def __init__(self, app: App, title: str, run: SavedRun[Any], slot: Format[Any]) -> None:
        super().__init__(app, title, run.conditions)
        self._run, self._file, self._saved = run, app.store[slot], True
        self.extra_controls = [scoreboard_control(app)]
        run.keep = self.save
        if self._file.reload() != run.progress:
            self.save(run.progress)

    @property
    def leaving_costs(self) -> str:
        return SAVED if self._saved else NOT_SAVED

    def fight_next(
        self, setup: FightSetup, settle: Callable[[], object], skip: Callable[[], object] | None = None
    ) -> None:
        self._run.on_won = partial(self.count, setup)
        self.fight(replace(setup, in_a_run=True), *self._run.next_bout(), settle, skip)

    def count(self, fight: FightSetup, winner: Side) -> None:
        """Score a bout, the moment that it is decided."""

    def save(self, progress: object) -> None:
        """None, once the run is over."""
        self._saved = self._file.save(progress)


class DuelRunScene(RunScene):
    """For a draft or its meet."""

    def __init__(self, app: App, title: str, run: DraftRun) -> None:
        super().__init__(app, title, run, DRAFT)
        self.run, self._humans = run, run.progress.humans
        self._players = renewed_sides(run.progress.players, app.store[PLAYERS].value)
        self._tags = side_tags(self._humans, self._players)
        self._fills = fills_for(self._players)

    def keys_of(self, side: Side) -> Side | None:
        return keys_for(self._players)[side] if len(self._humans) > 1 else None
