"""Keeping a key that was being hammered in a fight from answering the screen that follows it."""

import math

from dojo_fights.system.input.actions import Action, Press

CLICK = Press((Action.CONFIRM,))  # How the mouse button is counted.
_REST_SECONDS = 0.8
# A fighting key means something else in a menu: a pad's art button is Back, and the kick changes the style.
_HAMMERED = {Action.CONFIRM, Action.FIST, Action.KICK, Action.ART}


class MashGuard:
    """After a fight, a key that was in use stays dead until it has been left alone for a moment."""

    def __init__(self) -> None:
        self._now = 0.0
        self._ended_at = -math.inf
        self._fighting = False
        self._hammered_at: dict[Press, float] = {}

    def tick(self, seconds: float) -> None:
        self._now += seconds

    def note_screen(self, fighting: bool) -> None:
        if self._fighting and not fighting:
            self._ended_at = self._now
        self._fighting = fighting

    def note_chosen_screen(self, fighting: bool) -> None:
        """A screen that somebody asked for, such as a pause, takes nobody by surprise."""
        self._hammered_at.clear()
        self._fighting, self._ended_at = fighting, -math.inf

    def swallows(self, press: Press) -> bool:
        """Note a press, and say whether it is only more of the fight's hammering."""
        if _HAMMERED.isdisjoint(press.meanings):
            return False
        last = self._hammered_at.get(press, -math.inf)
        if Action.FIST in press.meanings:  # It counts as in use to the end, however slowly it was pressed.
            last = max(last, self._ended_at)
        hammered = self._now - last < _REST_SECONDS
        if self._fighting or hammered:
            self._hammered_at[press] = self._now
        return hammered and not self._fighting
