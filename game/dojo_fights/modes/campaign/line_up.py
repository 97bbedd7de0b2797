"""Five monks in a row, each over a plate with his build."""

from collections.abc import Collection, Sequence
from functools import lru_cache

import pygame

from dojo_fights.data.characters import Character
from dojo_fights.modes.campaign.screen_base import bob
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.menu import row
from dojo_fights.ui.panels import arrow, panel, two_tone
from dojo_fights.ui.text import draw_text, shorten
from dojo_fights.widgets.menu_actors import MenuActors
from dojo_fights.widgets.monk_card import STATS
from dojo_fights.widgets.scroll_icons import draw_note, draw_tokens
from dojo_rules import HouseRule, Monk
from dojo_rules.campaign.content import STABLE

_FEET_Y = 272
_PLATES = row(STABLE, SCREEN.centerx, 34, 122, 93, gap=5)
PLACES = [box.union((box.x, _FEET_Y, box.w, 8)) for box in _PLATES]
_LONGEST_BAR = 10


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
            panel(surface, box, theme.CRIMSON if lit else theme.NIGHT, lit)
            head = pygame.Rect(box.x + 3, box.y + 3, box.w - 6, 23)
            two_tone(surface, head, theme.BROTHERHOODS[character.look.brotherhood])
            for text, y, style in ((character.name.upper(), 3, theme.STRONG), (character.epithet, 13, theme.WARM)):
                draw_text(surface, shorten(text, head.w - 4, style), head.centerx, head.y + y, style, 0.5)
            _draw_build(surface, character.monk, box.x + 8, box.y + 30)
            draw_tokens(surface, character.monk.scrolls, box.x + 2, box.bottom + 2)
            if lit:
                arrow(surface, (box.centerx, box.bottom + 9 + bob(seconds)), (0, 1))


def _draw_build(surface: pygame.Surface, monk: Monk, x: int, y: int) -> None:
    for stat, (_, colour) in STATS.items():
        value = monk.stats[stat]
        draw_text(surface, stat, x, y, theme.MUTED)
        draw_text(surface, str(value), x + 34, y, theme.BADGE, 1)
        surface.blit(_bar(value, colour), (x + 38, y + 1))
        y += 10


@lru_cache(maxsize=64)
def _bar(value: int, colour: str) -> pygame.Surface:
    bar = pygame.Surface((_LONGEST_BAR * 7, 6), pygame.SRCALPHA)
    for point in range(_LONGEST_BAR):
        bar.fill(colour if point < value else "#3c2c4c", (point * 7, 0, 6, 6))
    return bar


def _feet(place: int) -> tuple[int, int]:
    return _PLATES[place].centerx, _FEET_Y


def draw_carried_notes(surface: pygame.Surface, monk: Monk, rules: Collection[HouseRule], box: pygame.Rect) -> None:
    """What his scrolls do, side by side, if he has any."""
    if not monk.scrolls:
        return
    panel(surface, box)
    width = (box.w - 8) // len(monk.scrolls)
    for place, id in enumerate(monk.scrolls):
        draw_note(surface, id, rules, box.x + 8 + width * place, box.y + 7, width - 8)
