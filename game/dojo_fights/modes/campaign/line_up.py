"""Five monks in a row, each over a plate with his build."""

from collections.abc import Collection, Sequence

import pygame

from dojo_fights.data.characters import Character
from dojo_fights.modes.campaign.screen_base import bob
from dojo_fights.system.caches import budgeted
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.menu import row
from dojo_fights.ui.panels import arrow, panel, two_tone
from dojo_fights.ui.text import draw_text, shorten
from dojo_fights.widgets.menu_actors import MenuActors
from dojo_fights.widgets.scroll_icons import draw_tokens, draw_wide_note
from dojo_fights.widgets.stat_signs import draw_bars
from dojo_rules import HouseRule, Monk
from dojo_rules.campaign.content import STABLE

_FEET_Y = 276
_PLATES = row(STABLE, SCREEN.centerx, 30, 124, 91, gap=3)
PLACES = [box.union((box.x, _FEET_Y, box.w, 8)) for box in _PLATES]


class LineUp:
    def __init__(self, characters: Sequence[Character]) -> None:
        self._actors = MenuActors()
        self.cast(characters)

    def cast(self, characters: Sequence[Character]) -> None:
        self._characters = characters
        self._actors.cast({_feet(place): character.look for place, character in enumerate(characters)})

    def cheer(self, place: int) -> None:
        self._actors.cheer(_feet(place))

    def update(self, seconds: float) -> None:
        self._actors.update(seconds)

    def draw(self, surface: pygame.Surface, seconds: float, focus: int | None = None) -> None:
        self._actors.draw(surface)
        for place, (box, character) in enumerate(zip(_PLATES, self._characters, strict=True)):
            lit = place == focus
            surface.blit(_plate(character, character.name, lit), box.move(-1, -1))
            draw_tokens(surface, character.monk.scrolls, box.x + 2, box.bottom + 2)
            if lit:
                arrow(surface, (box.centerx, box.bottom + 9 + bob(seconds)), (0, 1))


@budgeted(16)
def _plate(character: Character, name: str, lit: bool) -> pygame.Surface:
    """`name` is given apart because characters are equal whatever their names."""
    box = _PLATES[0].move_to(topleft=(1, 1))
    plate = pygame.Surface(box.inflate(2, 2).size)
    plate.fill(theme.INK)
    panel(plate, box, theme.CRIMSON if lit else theme.NIGHT, lit)
    head = pygame.Rect(box.x + 3, box.y + 3, box.w - 6, 23)
    two_tone(plate, head, theme.BROTHERHOODS[character.look.brotherhood])
    for text, y, style in ((name.upper(), 3, theme.STRONG), (character.epithet, 13, theme.WARM)):
        draw_text(plate, shorten(text, head.w - 4, style), head.centerx, head.y + y, style, 0.5)
    draw_bars(plate, character.monk, pygame.Rect(box.x + 3, box.y + 28, box.w - 6, 60))
    return plate


def _feet(place: int) -> tuple[int, int]:
    return _PLATES[place].centerx, _FEET_Y


def draw_carried_notes(surface: pygame.Surface, monk: Monk, rules: Collection[HouseRule], box: pygame.Rect) -> None:
    """What his scrolls do, one under the other, if he has any."""
    if not monk.scrolls:
        return
    panel(surface, box)
    height = (box.h - 6) // len(monk.scrolls)
    for place, id in enumerate(monk.scrolls):
        draw_wide_note(surface, id, rules, pygame.Rect(box.x + 6, box.y + 3 + height * place, box.w - 12, height))
