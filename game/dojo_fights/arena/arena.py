"""A map, ready to be drawn behind and before the fighters."""

from pathlib import Path

import pygame

from dojo_fights.arena.compose import compose
from dojo_fights.arena.model import ArenaError, Plan, Point
from dojo_fights.arena.reader import read_plan


class Arena:
    """`left` and `right` are where the fighters' feet go; `reflection` is how strongly the floor mirrors them."""

    def __init__(self, plan: Plan) -> None:
        left_layer, self.left = _place(plan, "left")
        right_layer, self.right = _place(plan, "right")
        self.reflection = float(plan.properties.number("reflection", 0, 0, 1))
        back = max(left_layer, right_layer) + 1
        self._backdrop, self._behind, self._before = compose(plan.layers, back, plan.background)
        self._cheering = False

    def draw_back(self, surface: pygame.Surface, seconds: float, cheering: bool = False) -> None:
        """Fill the whole screen with what is behind the fighters."""
        self._cheering = cheering
        surface.blit(self._backdrop)
        for each in self._behind:
            each.draw(surface, seconds, cheering)

    def draw_front(self, surface: pygame.Surface, seconds: float) -> None:
        """Draw what is before the fighters. Spectators here cheer if those at the back last did."""
        for each in self._before:
            each.draw(surface, seconds, self._cheering)


def load_arena(path: Path) -> Arena:
    """Read and light a Tiled map. The display must be set."""
    try:
        return Arena(read_plan(path))
    except ArenaError as error:
        raise ArenaError(f"Cannot load the arena {path.name}: {error}") from error


def _place(plan: Plan, name: str) -> tuple[int, Point]:
    """The index of the layer that holds a fighter's place, and the place."""
    for index, layer in enumerate(plan.layers):
        for shape in layer.shapes:
            if shape.kind == "fighter" and shape.name == name:
                return index, shape.box.midbottom
    raise ArenaError(f"it needs a visible point object of class 'fighter' named '{name}'")
