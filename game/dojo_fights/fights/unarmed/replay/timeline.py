"""An unarmed match as the live fight's director shows it. A step is the opening of a round, or one strike."""

from bisect import bisect_right
from itertools import accumulate
from typing import TYPE_CHECKING

import pygame

from dojo_fights.app.app import App
from dojo_fights.data.settings import Settings
from dojo_fights.fights.unarmed.die_log import strikes
from dojo_fights.fights.unarmed.director import UnarmedDirector
from dojo_fights.fights.unarmed.replay.transcript import choice
from dojo_fights.stage.clock import Script
from dojo_fights.system.audio import Audio
from dojo_fights.system.input.actions import Control
from dojo_rules import FirstStrikerDecided, Matchup, StrikeBegan

if TYPE_CHECKING:
    from dojo_fights.fights.unarmed.replay.record import UnarmedReplay

_BREATH = 0.25  # Between strikes, where a player would be choosing.
_BELOW_VIEWERS_PANEL = 171
_IN_VIEW = 16  # The HUD shows no more strikes than these, so a jump need not work out the odds of the rest.


class UnarmedTimeline:
    def __init__(self, record: "UnarmedReplay", audio: Audio, settings: Settings) -> None:
        self.director = UnarmedDirector(audio, record.setup, record.matchup, record.wins_needed, settings)
        self._record, self._detail = record, settings.detail
        bouts = [list(strikes(bout.events)) for bout in record.bouts]
        self._rows = [row for rows in bouts for row in rows]
        *self.chapters, self.steps = accumulate(map(len, bouts), initial=0)

    def cue(self, step: int) -> None:
        events = []
        for start, stop in zip(self.chapters, [*self.chapters[1:], self.steps], strict=True):
            if start < step:
                first = max(start + 1, min(stop - 1, step - _IN_VIEW))
                events += [event for row in (self._rows[start], *self._rows[first : min(stop, step)]) for event in row]
        director = self.director
        # Where the monks stand depends on every strike of the round in view.
        begun = [start for start in self.chapters if start < step]
        rows = [*(self._rows[start] for start in begun[:-1]), *self._rows[max(begun, default=0) : step]]
        director.jump_to(self._matchup(step), events, [event for row in rows for event in row])
        director.hud.setup = self._record.setup.fielding(self._matchup(step))
        director.hud.detail, director.hud.detail_top = self._detail, _BELOW_VIEWERS_PANEL
        director.hud.same_monks = len({bout.matchup for bout in self._record.bouts}) == 1
        director.hud.update(1)
        director.hud.caption = self._record.outcome if step == self.steps else self._remark(step - 1) if step else ""

    def play(self, step: int) -> None:
        director, row = self.director, self._rows[step]
        if isinstance(row[0], FirstStrikerDecided):
            if self._matchup(step) != director.hud.matchup:  # A point was moved between the rounds.
                self.cue(step)
            director.perform(row)
            return
        director.run(iter([_BREATH]))
        director.perform(row, self._remark(step))
        if step == self.steps - 1:
            director.run(self._verdict())

    def draw(self, surface: pygame.Surface) -> None:
        self.director.draw(surface)

    def controls(self, app: App) -> list[Control]:
        return []

    def _matchup(self, step: int) -> Matchup:
        return self._record.bouts[bisect_right(self.chapters, step) - 1].matchup

    def _remark(self, step: int) -> str:
        began, record = self._rows[step][0], self._record
        if not isinstance(began, StrikeBegan):
            return ""
        return choice(self._matchup(step), began, record.setup.names, self.director.hud.hide_odds)

    def _verdict(self) -> Script:
        self.director.hud.caption = self._record.outcome
        yield 0.5
