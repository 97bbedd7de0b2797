"""An actor who can be pushed along the floor."""

from dojo_fights.stage.actor import Actor
from dojo_fights.stage.sheets import Point
from dojo_rules.look import Look


class SlidingActor(Actor):
    def __init__(self, look: Look, place: Point, facing: int, back_wall: int) -> None:
        """A knock-out throws him no further back than `back_wall`."""
        super().__init__(look, place, facing)
        self._back_wall = back_wall
        self._slide_to = self._slide_left = 0.0

    def slide(self, x: float, seconds: float) -> None:
        """Skid to `x`, slowing all the way, whatever he plays meanwhile."""
        self._slide_to, self._slide_left = x, seconds
        if not seconds:
            self.x = x

    def update(self, seconds: float) -> None:
        if self._slide_left:
            left = max(0.0, self._slide_left - seconds)
            self.x = self._slide_to + (self.x - self._slide_to) * (left / self._slide_left) ** 2
            self._slide_left = left
        super().update(seconds)
        if self.playing.startswith("ko") and (self.x - self._back_wall) * self.facing < 0:
            self.x = self._back_wall
