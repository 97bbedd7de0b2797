"""Turn layers into what is drawn each frame: one lit backdrop, and the few things that move over it.

Light works pixel by pixel, so a moving thing can be lit on its own and still match its surroundings. Whatever
stands before it is cut out of its frames, so the backdrop never has to be drawn in slices.
"""

from collections.abc import Sequence
from functools import partial

import pygame

from dojo_fights.arena.lighting import BRIGHTENERS, DARKENERS, Lighting
from dojo_fights.arena.model import Layer, Point, Shape
from dojo_fights.arena.moving import Drift, Finish, Flicker, Moving, Sprite
from dojo_fights.arena.particles import Motes, Petals
from dojo_fights.window import SCREEN

_RIPPLE = (0, 1, 0, -1)
_FORESHORTENING = 1.5  # Rows of the wall for each row of its reflection.


def compose(
    layers: Sequence[Layer], back: int, background: pygame.Color
) -> tuple[pygame.Surface, list[Moving], list[Moving]]:
    """The backdrop, what moves over it, and all that is in front. The first `back` layers are behind the fighters."""
    lights = [_lighting(layer) for layer in layers]
    backdrop = pygame.Surface(SCREEN.size)
    backdrop.fill(background)
    for index, (layer, light) in enumerate(zip(layers, lights, strict=True)):
        if index < back and not layer.drift:
            backdrop.fblits([(each.look.idle[0].picture, each.at) for each in layer.pieces if each.look.is_still])
            for shape in layer.shapes:
                if shape.kind == "mirror":
                    _mirror(backdrop, shape)
        if light:
            light.apply(backdrop, (0, 0))

    behind: list[Moving] = []
    before: list[Moving] = []
    cover = pygame.Surface(SCREEN.size, pygame.SRCALPHA)
    for index, layer in reversed(list(enumerate(layers))):
        finish_within = partial(_finisher, [light for light in lights[index:] if light], cover)
        moving = behind if index < back else before
        moving += [effect for shape in layer.shapes if (effect := _effect(shape))]
        if layer.drift and layer.pieces:
            moving.append(Drift(layer.pieces, layer.drift, finish_within))
            continue
        for piece in reversed(layer.pieces):
            picture = piece.look.idle[0].picture
            if index < back and piece.look.is_still:
                cover.blit(picture, piece.at)
            else:
                moving.append(Sprite(piece, finish_within(picture.get_rect(topleft=piece.at))))
    return backdrop, behind[::-1], before[::-1]


def _lighting(layer: Layer) -> Lighting | None:
    lights = [shape for shape in layer.shapes if shape.kind in BRIGHTENERS + DARKENERS]
    return Lighting(lights) if lights else None


def _effect(shape: Shape) -> Moving | None:
    match shape.kind:
        case "motes":
            return Motes(shape)
        case "petals":
            return Petals(shape)
        case "glow" if strength := shape.properties.number("flicker", 0, 0, 1):
            return Flicker(shape, strength)
    return None


def _finisher(lights: Sequence[Lighting], cover: pygame.Surface, area: pygame.Rect) -> Finish:
    """How to finish pictures within `area`, given the lights above them and the still things that now cover them."""
    area = area.clip(cover.get_rect())
    stencil = pygame.Surface(area.size, pygame.SRCALPHA)
    stencil.fill("white")
    stencil.blit(cover, (0, 0), area, pygame.BLEND_RGBA_SUB)
    stencil.fill("white", special_flags=pygame.BLEND_RGB_MAX)

    def finish(picture: pygame.Surface, at: Point) -> None:
        for light in lights:
            light.apply(picture, at)
        picture.blit(stencil, (area.x - at[0], area.y - at[1]), special_flags=pygame.BLEND_RGBA_MULT)

    return finish


def _mirror(backdrop: pygame.Surface, shape: Shape) -> None:
    """Reflect what is above the shape's top edge into it, fading with distance."""
    box = shape.box.clip(backdrop.get_rect())
    strength = shape.properties.number("strength", 0.3, 0, 1)
    for depth in range(min(box.height, int(box.y / _FORESHORTENING))):
        row = backdrop.subsurface(box.x, box.y - 1 - int(depth * _FORESHORTENING), box.width, 1).copy()
        row.set_alpha(round(255 * strength * (1 - depth / box.height)))
        backdrop.blit(row, (box.x + _RIPPLE[depth % len(_RIPPLE)], box.y + depth))
