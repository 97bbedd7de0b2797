"""The live fight's ring, for monks whose stats keep changing."""

from collections.abc import Sequence
from typing import cast

from dojo_fights.app import App
from dojo_fights.audio import Audio
from dojo_fights.fight.bill import Bill
from dojo_fights.fight.choreography import Ring
from dojo_rules import Event, Matchup

_A_WHOLE_STRIKE = 60  # Seconds, and more than enough.


class _Muffler:
    """Stands between a ring and the loudspeaker."""

    def __init__(self, audio: Audio) -> None:
        self.closed = False
        self._audio = audio

    def play(self, name: str, pan: float = 0.0) -> None:
        if not self.closed:
            self._audio.play(name, pan)


class PracticeRing(Ring):
    """It always shows the odds: they are what is being taught."""

    def __init__(self, app: App, bill: Bill, matchup: Matchup) -> None:
        self._muffler = _Muffler(app.audio)
        super().__init__(cast(Audio, self._muffler), bill, matchup, 1, app.settings)
        self.reset(bill, matchup)

    def reset(self, bill: Bill, matchup: Matchup, events: Sequence[Event] = ()) -> None:
        """Like `jump_to`, with a `bill` of the same two monks that may give them other stats."""
        self.jump_to(matchup, events)
        self.hud.bill, self.hud.hide_odds = bill, False
        self.hud.update(1)

    def skip_dice(self, count: int) -> None:
        """Wind the strike that is being performed on, in silence, to where so many of its dice have landed."""
        self.stops_on_dice = self._muffler.closed = True
        for _ in range(count):
            self.paused = False
            self.update(_A_WHOLE_STRIKE)
        self._muffler.closed = False
        self.hud.update(1)
