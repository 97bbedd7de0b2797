"""A whole map as Tiled draws it: its own size, first frames, and no markers, light or parallax."""

from typing import TYPE_CHECKING

import pygame

from dojo_fights.arena import limits
from dojo_fights.arena.model import ParsedMap

if TYPE_CHECKING:
    from PIL.Image import Image


def flat_picture(parsed: ParsedMap) -> "Image":
    """Transparent where the map is empty."""
    from PIL import Image

    area = parsed.canvas
    limits.check_size("its picture", area.size, limits.MAP_PIXELS, "in Map > Map Properties, untick Infinite")
    budget, canvas = limits.MapBudget(), pygame.Surface(area.size, pygame.SRCALPHA)
    for layer in parsed.layers:
        pieces = layer.pieces_in(area)
        budget.drawn.spend_on_drawing(pieces)
        # pygame's usual blending is right only over an opaque picture.
        ready = {picture: picture.copy().premul_alpha() for picture in {piece.animation.first for piece in pieces}}
        blits = [(ready[piece.animation.first], piece.box.move(-area.x, -area.y)) for piece in pieces]
        canvas.fblits(blits, pygame.BLEND_PREMULTIPLIED)
    return Image.frombytes("RGBa", area.size, pygame.image.tobytes(canvas, "RGBA")).convert("RGBA")
