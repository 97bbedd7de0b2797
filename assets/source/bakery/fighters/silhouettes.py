"""The docs' sheet of the built-in monks: each on guard, in black and in colour."""

from pathlib import Path

import pygame

from dojo_fights.data.characters import built_in
from dojo_fights.stage.actor import Actor
from dojo_fights.ui import theme
from dojo_fights.ui.text import draw_text

_ACROSS, _CELL, _FLOOR = 6, (140, 180), 162


def bake_silhouettes(path: Path) -> None:
    """From the baked files, as the game draws them."""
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
