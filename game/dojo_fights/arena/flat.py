"""A whole map as Tiled draws it: its own size, first frames, and no markers, light or parallax."""

from typing import TYPE_CHECKING

import pygame

from dojo_fights.arena.limits import MapBudget
from dojo_fights.arena.model import ParsedMap

if TYPE_CHECKING:
    from PIL.Image import Image


def flat_picture(parsed: ParsedMap) -> "Image":
    """Transparent where the map is empty."""
    from PIL import Image

    budget, canvas = MapBudget(), pygame.Surface(parsed.size, pygame.SRCALPHA)
    for layer in parsed.layers:
        pieces = layer.pieces_in(canvas.get_rect())
        budget.drawn.spend_on_drawing(pieces)
        # pygame's usual blending is right only over an opaque picture.
        ready = {picture: picture.copy().premul_alpha() for picture in {piece.animation.first for piece in pieces}}
        canvas.fblits([(ready[piece.animation.first], piece.box) for piece in pieces], pygame.BLEND_PREMULTIPLIED)
    return Image.frombytes("RGBa", parsed.size, pygame.image.tobytes(canvas, "RGBA")).convert("RGBA")
