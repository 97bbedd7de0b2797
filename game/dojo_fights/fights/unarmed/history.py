"""Each side's last five strikes and guards, between the two hands of cards."""

from collections.abc import Sequence

import pygame

from dojo_fights.fights.unarmed.cards import ART
from dojo_fights.fights.unarmed.fight_setup import FightSetup
from dojo_fights.ui import theme
from dojo_fights.ui.panels import dim
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import draw_text, text_width
from dojo_rules import Limb, Side, StrikeBegan

REMEMBERED = 5
_BOXES = {Side.A: pygame.Rect(251, 291, 68, 57), Side.B: pygame.Rect(321, 291, 68, 57)}
_TILES = {Limb.FIST: "#b02438", Limb.KICK: "#1d8060", ART: "#7a44cc"}  # A pattern shows in the colours alone.
_PITCH, _HEADING_WIDTH = 13, 62


def last_choices(strikes: Sequence[StrikeBegan], side: Side) -> dict[str, list[tuple[str, bool]]]:
    """His strikes and his guards, oldest first, each with whether he won that guess."""
    dealt = [(ART if each.art else each.limb, not each.parried) for each in strikes if each.by is side]
    faced = [(str(each.guard), each.parried) for each in strikes if each.by is not side]
    return {"strikes": dealt[-REMEMBERED:], "guards": faced[-REMEMBERED:]}


def draw_history(surface: pygame.Surface, strikes: Sequence[StrikeBegan], setup: FightSetup, attacker: Side) -> None:
    """A side's strikes lie over the guards that met them, so each column is one guess. The pair in play is framed."""
    whose = {side: "your " if list(setup.humans) == [side] else f"{setup.tag(side)} " for side in Side}
    if any(text_width(f"{name}strikes", theme.WARM) > _HEADING_WIDTH for name in whose.values()):
        whose = dict.fromkeys(Side, "")
    for by, box in _BOXES.items():
        surface.fill(theme.GOLD[3] if by is attacker else theme.INK, box)
        for line, (side, kind) in enumerate(((by, "strikes"), (by.other, "guards"))):
            band = pygame.Rect(box.x + 1, box.y + 1 + 28 * line, box.w - 2, 28 - line)
            surface.fill(pygame.Color(setup.colours(side)[0]).lerp(theme.INK, 0.45), band)
            draw_text(surface, whose[side] + kind, band.centerx, band.y + (18 if line else 2), theme.WARM, 0.5)
            _draw_tiles(surface, last_choices(strikes, side)[kind], band.x + 1, band.y + (1 if line else 12))
        if by is not attacker:
            dim(surface, 0.3, box)


def _draw_tiles(surface: pygame.Surface, choices: Sequence[tuple[str, bool]], x: int, y: int) -> None:
    for place in range(REMEMBERED):
        tile = pygame.Rect(x + _PITCH * place, y, _PITCH - 1, 15)
        surface.fill(theme.NIGHT[0], tile)
        if place < len(choices):
            name, won = choices[place]
            surface.fill(_TILES[name], tile)
            picture(f"{name}_small").draw(surface, (tile.centerx, tile.y + 7))
            if won:
                surface.fill(theme.GOLD[4], (tile.x, tile.bottom - 2, tile.w, 2))
