"""Each side's last five strikes and guards, between the two hands of cards."""

from collections.abc import Mapping, Sequence

import pygame

from dojo_fights.fights.unarmed.cards import ART
from dojo_fights.ui import theme
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import draw_text
from dojo_rules import Limb, Side, StrikeBegan

REMEMBERED = 5
_BOXES = {Side.A: pygame.Rect(251, 291, 68, 57), Side.B: pygame.Rect(321, 291, 68, 57)}
_TILES = {Limb.FIST: "#b02438", Limb.KICK: "#1d8060", ART: "#7a44cc"}  # A pattern shows in the colours alone.
_PITCH = 13


def last_choices(strikes: Sequence[StrikeBegan], side: Side) -> dict[str, list[tuple[str, bool]]]:
    """His strikes and his guards, oldest first, each with whether he won that guess."""
    dealt = [(ART if each.art else each.limb, not each.parried) for each in strikes if each.by is side]
    faced = [(str(each.guard), each.parried) for each in strikes if each.by is not side]
    return {"strikes": dealt[-REMEMBERED:], "guards": faced[-REMEMBERED:]}


def draw_history(surface: pygame.Surface, strikes: Sequence[StrikeBegan], colours: Mapping[Side, theme.Fill]) -> None:
    for side, box in _BOXES.items():
        surface.fill(theme.INK, box)
        surface.fill(pygame.Color(colours[side][0]).lerp(theme.INK, 0.6), box.inflate(-2, -2))
        surface.fill(colours[side][1], (box.x + 1, box.y + 1, box.w - 2, 2))
        for line, (heading, choices) in enumerate(last_choices(strikes, side).items()):
            y = box.y + 5 + 26 * line
            draw_text(surface, heading, box.x + 3, y, theme.BODY)
            for place in range(REMEMBERED):
                tile = pygame.Rect(box.x + 2 + _PITCH * place, y + 10, _PITCH - 1, 13)
                surface.fill(theme.NIGHT[1], tile)
                if place < len(choices):
                    name, won = choices[place]
                    surface.fill(_TILES[name], tile.inflate(0, 2))
                    picture(f"{name}_small").draw(surface, tile.center)
                    if won:
                        surface.fill(theme.GOLD[4], (tile.x, tile.bottom, tile.w, 2))
