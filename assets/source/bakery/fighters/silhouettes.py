"""Fighters as shapes: small ones for the wardrobe, and the docs' sheet of the built-in monks."""

from pathlib import Path

import pygame

from dojo_fights.data.characters import built_in
from dojo_fights.stage.actor import Actor
from dojo_fights.stage.sheets import body, figure
from dojo_fights.ui import theme
from dojo_fights.ui.text import draw_text

_ACROSS, _CELL, _FLOOR = 6, (140, 180), 162
_THUMBNAIL = 0.26


def bake_thumbnail(name: str, path: Path) -> None:
    image, _ = figure(name, "novice", body(name).animations["idle"].frames[0].assembly)
    shape = pygame.mask.from_surface(image).to_surface(unsetcolor=(0, 0, 0, 0))
    small = pygame.mask.from_surface(pygame.transform.smoothscale_by(shape, _THUMBNAIL), 100)
    path.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(small.to_surface(unsetcolor=(0, 0, 0, 0)), path)


def bake_line_up(path: Path) -> None:
    """Each on guard, in black and in colour, as the game draws him."""
    (width, height), cast = _CELL, built_in()
    rows = -(-len(cast) // _ACROSS)
    sheet = pygame.Surface((_ACROSS * width, 2 * rows * height))
    sheet.fill("#e6dcd6")
    sheet.fill("#5a5484", (0, rows * height, *sheet.size))
    for place, character in enumerate(cast):
        row, column = divmod(place, _ACROSS)
        cell = pygame.Surface(_CELL, pygame.SRCALPHA)
        Actor(character.look, (width // 2, _FLOOR), 1).draw(cell)
        shadow = pygame.mask.from_surface(cell).to_surface(setcolor=theme.INK, unsetcolor=(0, 0, 0, 0))
        draw_text(cell, character.name, width // 2, _FLOOR + 6, theme.STRONG, 0.5)
        sheet.blits([(shadow, (column * width, row * height)), (cell, (column * width, (rows + row) * height))])
    path.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(sheet, path)
