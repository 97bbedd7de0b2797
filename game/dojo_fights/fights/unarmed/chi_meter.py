"""A side's chi: a row of pearls in its bottom corner, which burst in when won and fly off when spent."""

import pygame

from dojo_fights.system.window import WIDTH
from dojo_fights.ui import theme
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import Style, draw_text
from dojo_rules import Side
from dojo_rules.unarmed.chi import MOST_CHI, STARTING_CHI

CHI_TITLE = Style(("#fff0ff", "#d0a0ff", "#9a5ce8"), bold=True, size=2)
_PITCH = 20
_FLOURISH_SECONDS = 0.7


class ChiMeter:
    def __init__(self, side: Side) -> None:
        self.chi = self._before = STARTING_CHI
        self.y = 279
        self._side = side
        self._age = 0.0
        self._changed_at = -_FLOURISH_SECONDS

    def start_at(self, chi: int) -> None:
        """With no flourish, for chi that has not just been won or spent."""
        self.chi = self._before = chi
        self._changed_at = -_FLOURISH_SECONDS

    def change_to(self, chi: int) -> None:
        if chi != self.chi:
            self._before, self.chi, self._changed_at = self.chi, chi, self._age

    def update(self, seconds: float) -> None:
        self._age += seconds

    def draw(self, surface: pygame.Surface, colour: theme.Fill) -> None:
        right = self._side is Side.B
        box = pygame.Rect(0, self.y - 8, 32 + _PITCH * MOST_CHI, 17)
        box.x = WIDTH - 3 - box.w if right else 3
        pygame.draw.rect(surface, theme.INK, box, border_radius=8)
        pygame.draw.rect(surface, colour[0], box.inflate(-2, -2), 1, border_radius=7)
        draw_text(surface, "CHI", box.right - 8 if right else box.x + 8, self.y - 3, theme.STRONG, right)
        for place in range(MOST_CHI):
            picture("chi_socket").draw(surface, self._at(place))
            if place < self.chi:
                picture("chi").loop(surface, self._at(place), self._age + 0.25 * place)
        if (since := self._age - self._changed_at) < _FLOURISH_SECONDS:
            self._draw_flourish(surface, since)

    def _draw_flourish(self, surface: pygame.Surface, since: float) -> None:
        burst, change = picture("chi_burst"), self.chi - self._before
        for place in range(*sorted((self._before, self.chi))):
            x, y = self._at(place)
            if since < burst.seconds and change > 0:
                burst.loop(surface, (x, y), since)
            elif since < burst.seconds:  # A spent pearl flies towards the ring.
                flown = (since / burst.seconds) ** 2
                picture("chi").loop(surface, (round(x + (WIDTH / 2 - x) * flown), round(y - 170 * flown)), since)
        rise = round(14 * min(1.0, since / 0.25))
        draw_text(surface, f"{change:+} CHI", self._at(1)[0], self.y - 54 - rise, CHI_TITLE, 0.5)

    def _at(self, place: int) -> tuple[int, int]:
        x = 42 + _PITCH * place
        return WIDTH - x if self._side is Side.B else x, self.y
