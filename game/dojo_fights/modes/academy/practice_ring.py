"""The live fight's director, for monks whose stats keep changing."""

import math
from collections.abc import Sequence
from typing import cast

from dojo_fights.app.app import App
from dojo_fights.fights.unarmed.director import UnarmedDirector
from dojo_fights.fights.unarmed.fight_setup import FightSetup
from dojo_fights.system.audio import Audio
from dojo_rules import Event, Matchup
from dojo_rules.unarmed.chi import BoutState

_A_WHOLE_STRIKE = 60  # Seconds, and more than enough.
_BETWEEN_BOARDS = (212, 428)
_CHI_Y = 250  # Clear of what the Academy puts along the foot of the screen.


class _QuietAudio:
    """Stands between a director and the loudspeaker."""

    def __init__(self, audio: Audio) -> None:
        self.closed = False
        self._audio = audio

    def play(self, name: str, pan: float = 0.0) -> None:
        if not self.closed:
            self._audio.play(name, pan)


class PracticeRing(UnarmedDirector):
    """It always shows the odds, which are what is being taught, and leaves the cards to its owner."""

    def __init__(self, app: App, setup: FightSetup, matchup: Matchup, chi_y: int = _CHI_Y) -> None:
        self._chi_y = chi_y
        self._muffler = _QuietAudio(app.audio)
        super().__init__(cast(Audio, self._muffler), setup, matchup, 1, app.settings)
        self.reset(setup, matchup)

    @property
    def floor(self) -> tuple[int, int]:
        return _BETWEEN_BOARDS

    def reset(
        self, setup: FightSetup, matchup: Matchup, events: Sequence[Event] = (), state: BoutState | None = None
    ) -> None:
        """Like `jump_to`, with a `setup` of the same two monks that may give them other stats.

        `state` is the chi to show while there are no `events`.
        """
        self.jump_to(matchup, events)
        self.stops_on_dice = False
        hud = self.hud
        hud.setup, hud.hide_odds, hud.shows_choices = setup, False, False
        for side, meter in hud.meters.items():
            meter.y = self._chi_y
            if state and not events:
                meter.change_to(state.chi(side))
        hud.update(1)

    def skip_dice(self, count: int) -> None:
        """Wind the strike that is being performed on, in silence, to where so many of its rolls have landed."""
        self.stops_on_dice = self._muffler.closed = True
        for _ in range(count):
            self.paused = False
            self.update(_A_WHOLE_STRIKE)
        self._muffler.closed = False
        self.hud.update(1)

    def update(self, seconds: float) -> None:
        """While the ring waits on a die, that die still settles and the chi still burns."""
        if (ring := self.hud.ring) and ring.check is None:
            ring.lifetime = math.inf  # The die for the first strike stays, to be talked about.
        if self.paused:
            self.hud.update(seconds)
        super().update(seconds)
