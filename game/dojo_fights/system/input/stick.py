"""An analogue stick as one of four directions."""

import math

from dojo_fights.system.input.actions import DIRECTIONS, Action

# A direction is released nearer the centre than it is pressed, or it would flicker at the threshold.
_ENGAGES, _LETS_GO = 20_000, 12_000


class Stick:
    def __init__(self) -> None:
        self.position = [0, 0]
        self._direction: Action | None = None

    def direction(self) -> Action | None:
        """The way that it leans most, kept until it no longer leans that way. Ask once both axes have reported."""
        if self._direction and self._lean(self._direction) < _LETS_GO:
            self._direction = None
        if not self._direction and math.hypot(*self.position) > _ENGAGES:
            # An exact diagonal goes up or down, which in a menu changes nothing.
            self._direction = max((Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT), key=self._lean)
        return self._direction

    def _lean(self, direction: Action) -> int:
        (x, y), (dx, dy) = self.position, DIRECTIONS[direction]
        return max(-32767, x) * dx + max(-32767, y) * dy
