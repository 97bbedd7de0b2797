"""Turn layers into what is drawn each frame: one lit backdrop, and the few things that move over it.

Light works pixel by pixel, so a moving thing can be lit on its own and still match its surroundings.
"""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from operator import attrgetter

import pygame

from dojo_fights.arena import limits
from dojo_fights.arena.lighting import Lighting
from dojo_fights.arena.model import BRIGHTENERS, DARKENERS, ArenaError, Piece, ScreenLayer, Shape, TileAnimation
from dojo_fights.arena.moving import Flicker, MapSprite, Moving, SlidingLayer
from dojo_fights.arena.occlusion import Occluders
from dojo_fights.arena.particles import Motes, Petals
from dojo_fights.system.window import SCREEN

_RIPPLE = (0, 1, 0, -1)
_FORESHORTENING = 1.5  # Rows of the wall for each row of its reflection.
_MOST_UNMERGED = 32  # More still pieces than this in front of the fighters are quicker to draw as one.


def compose(
    layers: Sequence[ScreenLayer], back: int, background: pygame.Color, budget: limits.MapBudget
) -> tuple[pygame.Surface, list[Moving], list[Moving]]:
    """The backdrop, what moves over it, and all that is in front. The first `back` layers are behind the fighters."""
    lights = [_lighting(layer, budget) for layer in layers]
    backdrop = pygame.Surface(SCREEN.size)
    backdrop.fill(background)
    for index, (layer, light) in enumerate(zip(layers, lights, strict=True)):
        if index < back and not layer.slides:
            backdrop.fblits([(each.animation.first, each.box) for each in layer.pieces if each.animation.is_still])
            for shape in layer.shapes:
                if shape.kind == "mirror":
                    _mirror(backdrop, shape)
        if light:
            light.apply(backdrop, (0, 0))

    behind: list[Moving] = []
    front: list[Moving] = []
    occluders = Occluders(budget)
    for index, layer in reversed(list(enumerate(layers))):
        finish_within = partial(occluders.finisher, [light for light in lights[index:] if light])
        moving = behind if index < back else front
        moving += [effect for shape in layer.shapes if (effect := _effect(shape, budget))]
        if layer.slides and layer.pieces:
            moving.append(SlidingLayer(layer, finish_within, budget))
            continue
        pieces = layer.pieces if index < back else _merged(layer.pieces)
        for is_still, run in groupby(reversed(pieces), attrgetter("animation.is_still")):
            if is_still and index < back:
                occluders.add(list(run))
                continue
            for piece in run:
                budget.moving.spend()
                budget.kept.spend_on(piece.box.size, len(piece.animation.pictures))
                moving.append(MapSprite(piece, finish_within(piece.box)))
    return backdrop, behind[::-1], front[::-1]


def _merged(pieces: list[Piece]) -> list[Piece]:
    """The same picture, with the still pieces that lie on nothing animated made into one."""
    animated: list[pygame.Rect] = []
    still, others = [], []
    for piece in pieces:
        if piece.animation.is_still and piece.box.collidelist(animated) < 0:
            still.append(piece)
        else:
            others.append(piece)
            animated.append(piece.box)
    if len(still) <= _MOST_UNMERGED:
        return pieces
    picture = pygame.Surface(SCREEN.size, pygame.SRCALPHA)
    picture.fblits([(piece.animation.first, piece.box) for piece in still])
    return [Piece(TileAnimation.still(picture), SCREEN), *others]


def _lighting(layer: ScreenLayer, budget: limits.MapBudget) -> Lighting | None:
    lights = [shape for shape in layer.shapes if shape.kind in BRIGHTENERS + DARKENERS]
    if not lights:
        return None
    budget.lit_layers.spend()
    for shape in lights:
        if max(shape.box.size) > limits.LIGHT_SIDE:
            across = f"more than the limit of {limits.LIGHT_SIDE} screen pixels across"
            raise ArenaError(f"{shape.properties.owner} is a light {across}; make it smaller")
        budget.kept.spend_on(SCREEN.size if shape.kind == "vignette" else shape.box.size, 2)
    return Lighting(lights)


def _effect(shape: Shape, budget: limits.MapBudget) -> Moving | None:
    match shape.kind:
        case "motes":
            return Motes(shape, budget.specks)
        case "petals":
            return Petals(shape, budget.specks)
        case "glow" if strength := shape.properties.number("flicker", 0, 0, 1):
            budget.kept.spend_on(shape.box.size, 2 * Flicker.STEPS)
            return Flicker(shape, strength)
    return None


def _mirror(backdrop: pygame.Surface, shape: Shape) -> None:
    """Reflect what is above the shape's top edge into it, fading with distance."""
    box = shape.box.clip(backdrop.get_rect())
    strength = shape.properties.number("strength", 0.3, 0, 1) * shape.opacity
    for depth in range(min(box.height, int(box.y / _FORESHORTENING))):
        row = backdrop.subsurface(box.x, box.y - 1 - int(depth * _FORESHORTENING), box.width, 1).copy()
        row.set_alpha(round(255 * strength * (1 - depth / box.height)))
        backdrop.blit(row, (box.x + _RIPPLE[depth % len(_RIPPLE)], box.y + depth))
