"""Where in a map a fight is held: the view, and the fighters' places in it. A player can move all of it."""

from dataclasses import dataclass, replace

import pygame

from dojo_fights.system.window import SCREEN, WIDTH
from dojo_rules.plain import require

STANDING_AREA = pygame.Rect(60, 150, 520, 190)  # Where a whole fighter is on the screen.
LOWEST_IN_VIEW = 292  # A fight's dice cover the rest.
CLOSEST = 120
ZOOMS = (0.25, 0.5, 1, 2, 3, 4, 5, 6, 8, 12, 16)
_FURTHEST = 100_000_000


@dataclass(frozen=True)
class Staging:
    """In screen pixels. `x` and `y` are the screen's corner in the zoomed map."""

    scale: int  # Screen pixels for a thousand of the map's.
    x: int
    y: int
    left: int
    right: int
    feet: int
    room: int  # How far a fighter can be driven behind his place.
    basis: str = ""  # The map's own places, zoom and room. If they change, this staging is dropped.

    def __post_init__(self) -> None:
        require(ZOOMS[0] * 1000 <= self.scale <= ZOOMS[-1] * 1000, "the scale is too large or too small")
        require(max(abs(self.x), abs(self.y)) < _FURTHEST, "the view is off its map")
        across = STANDING_AREA.left <= self.left <= self.right - CLOSEST <= STANDING_AREA.right - CLOSEST
        down = STANDING_AREA.top <= self.feet <= STANDING_AREA.bottom
        require(across and down and 0 <= self.room <= WIDTH, "the fighters' places are off the screen")

    @property
    def zoom(self) -> float:
        return self.scale / 1000

    def panned(self, dx: int, dy: int, area: pygame.Rect) -> "Staging":
        """The fighters go with the view, and never leave the map's `area`."""
        middle = (self.left + self.right) // 2
        x = within(self.x + dx + middle, area.left * self.zoom, area.right * self.zoom) - middle
        y = within(self.y + dy + self.feet, area.top * self.zoom, area.bottom * self.zoom) - self.feet
        return replace(self, x=x, y=y)

    def walked(self, dx: int, dy: int) -> "Staging":
        """The fighters move, and the view stays."""
        dx = within(dx, STANDING_AREA.left - self.left, STANDING_AREA.right - self.right)
        feet = within(self.feet + dy, STANDING_AREA.top, max(self.feet, LOWEST_IN_VIEW))
        return replace(self, left=self.left + dx, right=self.right + dx, feet=feet)

    def spaced(self, apart: int, room: int) -> "Staging":
        """Each fighter steps back by `apart`, and gets `room` more behind him."""
        apart = max(apart, -((self.right - self.left - CLOSEST) // 2))
        left, right = max(self.left - apart, STANDING_AREA.left), min(self.right + apart, STANDING_AREA.right)
        return replace(self, left=left, right=right, room=within(min(self.room, WIDTH // 4) + room, 0, WIDTH // 4))

    def zoomed(self, step: int) -> "Staging":
        """To the next scale up or down, about the ground between the fighters."""
        further = [zoom for zoom in ZOOMS[::step] if (zoom - self.zoom) * step > 0]
        zoom, middle = further[0] if further else self.zoom, (self.left + self.right) // 2
        x, y = (round((corner + at) * zoom / self.zoom) - at for corner, at in ((self.x, middle), (self.y, self.feet)))
        return replace(self, scale=round(zoom * 1000), x=x, y=y)

    @property
    def view(self) -> pygame.FRect:
        """In the map's own pixels."""
        return pygame.FRect([side / self.zoom for side in (self.x, self.y, *SCREEN.size)])


def within(value: float, low: float, high: float) -> int:
    return round(min(max(value, low), high))
