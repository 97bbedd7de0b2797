"""Fighters as shapes: small ones for the wardrobe, and the docs' sheets of the monks and the rivals."""

from collections.abc import Mapping
from pathlib import Path

import pygame

from dojo_fights.data.campaign_content import shipped
from dojo_fights.data.characters import built_in
from dojo_fights.stage.actor import Actor
from dojo_fights.stage.sheets import body, figure
from dojo_fights.ui import theme
from dojo_fights.ui.text import draw_text
from dojo_rules.look import Look

_ROWS, _CELL, _FLOOR = 2, (140, 180), 162
_THUMBNAIL = 0.26


def bake_thumbnail(name: str, path: Path) -> None:
    image, _ = figure(name, "novice", body(name).animations["idle"].frames[0].assembly)
    shape = pygame.mask.from_surface(image).to_surface(unsetcolor=(0, 0, 0, 0))
    small = pygame.mask.from_surface(pygame.transform.smoothscale_by(shape, _THUMBNAIL), 100)
    path.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(small.to_surface(unsetcolor=(0, 0, 0, 0)), path)


def bake_line_ups(folder: Path) -> None:
    _bake_line_up({monk.name: monk.look for monk in built_in()}, folder / "monks.png")
    _bake_line_up({rival.name: rival.look for rival in shipped().rivals}, folder / "rivals.png")


def _bake_line_up(cast: Mapping[str, Look], path: Path) -> None:
    """Each on guard, in black and in colour, as the game draws him."""
    (width, height), across = _CELL, -(-len(cast) // _ROWS)
    sheet = pygame.Surface((across * width, 2 * _ROWS * height))
    sheet.fill("#e6dcd6")
    sheet.fill("#5a5484", (0, _ROWS * height, *sheet.size))
    for place, (name, look) in enumerate(cast.items()):
        row, column = divmod(place, across)
        cell = pygame.Surface(_CELL, pygame.SRCALPHA)
        Actor(look, (width // 2, _FLOOR), 1).draw(cell)
        shadow = pygame.mask.from_surface(cell).to_surface(setcolor=theme.INK, unsetcolor=(0, 0, 0, 0))
        draw_text(cell, name, width // 2, _FLOOR + 6, theme.STRONG, 0.5)
        sheet.blits([(shadow, (column * width, row * height)), (cell, (column * width, (_ROWS + row) * height))])
    path.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(sheet, path)
