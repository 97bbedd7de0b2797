"""The live fight's director, for monks whose stats keep changing."""

from collections.abc import Sequence
from typing import cast

from dojo_fights.app.app import App
from dojo_fights.fights.unarmed.director import UnarmedDirector
from dojo_fights.fights.unarmed.fight_setup import FightSetup
from dojo_fights.system.audio import Audio
from dojo_rules import Event, Matchup

_A_WHOLE_STRIKE = 60  # Seconds, and more than enough.


class _QuietAudio:
    """Stands between a director and the loudspeaker."""

    def __init__(self, audio: Audio) -> None:
        self.closed = False
        self._audio = audio

    def play(self, name: str, pan: float = 0.0) -> None:
        if not self.closed:
            self._audio.play(name, pan)


class PracticeRing(UnarmedDirector):
    """It always shows the odds: they are what is being taught."""

    def __init__(self, app: App, setup: FightSetup, matchup: Matchup) -> None:
        self._muffler = _QuietAudio(app.audio)
        super().__init__(cast(Audio, self._muffler), setup, matchup, 1, app.settings)
        self.reset(setup, matchup)

    def reset(self, setup: FightSetup, matchup: Matchup, events: Sequence[Event] = ()) -> None:
        """Like `jump_to`, with a `setup` of the same two monks that may give them other stats."""
        self.jump_to(matchup, events)
        self.hud.setup, self.hud.hide_odds = setup, False
        self.hud.update(1)

    def skip_dice(self, count: int) -> None:
        """Wind the strike that is being performed on, in silence, to where so many of its dice have landed."""
        self.stops_on_dice = self._muffler.closed = True
        for _ in range(count):
            self.paused = False
            self.update(_A_WHOLE_STRIKE)
        self._muffler.closed = False
        self.hud.update(1)
