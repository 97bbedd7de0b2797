"""A map, ready to be drawn behind and in front of the fighters."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame

from dojo_fights.arena.compose import compose
from dojo_fights.arena.framing import frame
from dojo_fights.arena.limits import MapBudget
from dojo_fights.arena.model import ArenaError, ParsedMap
from dojo_fights.arena.moving import SlidingLayer
from dojo_fights.arena.staging import Staging
from dojo_fights.arena.tiled.reader import read_map
from dojo_fights.arena.view import MapView

_MOST_WARNINGS = 12


class Arena:
    """`left` and `right` are where the fighters' feet go; `reflection` is how strongly the floor mirrors them.

    A fight keeps between the two columns of `floor`.
    `summary` and `warnings` are for the map's maker: how it is shown, and what it lacks.
    """

    def __init__(self, parsed: ParsedMap, chosen: Staging | None = None) -> None:
        framing, budget = frame(parsed, chosen), MapBudget()
        self.staging = staging = framing.staging
        self.is_adjusted = framing.is_adjusted
        self.left, self.right, self.floor = (staging.left, staging.feet), (staging.right, staging.feet), framing.floor
        self.reflection = float(parsed.properties.number("reflection", 0, 0, 1))
        self.summary = _summary(parsed, staging.zoom)
        self.warnings = (framing.warnings + parsed.warnings)[:_MOST_WARNINGS]
        view = MapView(parsed, staging, budget)
        layers = [view.layer(layer) for layer in parsed.layers]
        self._backdrop, self._behind, self._front = compose(layers, framing.back, parsed.background, budget)
        self._sliding = [each for each in (*self._behind, *self._front) if isinstance(each, SlidingLayer)]
        self._cheering = False

    def draw_back(self, surface: pygame.Surface, seconds: float, cheering: bool = False, calm: bool = False) -> None:
        """Fill the whole screen with what is behind the fighters. When `calm`, the camera does not swing."""
        self._cheering = cheering
        for layer in self._sliding:
            layer.swings = not calm
        surface.blit(self._backdrop)
        for each in self._behind:
            each.draw(surface, seconds, cheering)

    def draw_front(self, surface: pygame.Surface, seconds: float) -> None:
        """Draw what is in front of the fighters. Spectators here cheer if those at the back last did."""
        for each in self._front:
            each.draw(surface, seconds, self._cheering)


def load_arena(path: Path, chosen: Staging | None = None) -> Arena:
    """Read and light a Tiled map. Needs no display."""
    with name_in_errors(path):
        return Arena(read_map(path), chosen)


@contextmanager
def name_in_errors(path: Path) -> Iterator[None]:
    """Put the map's name in front of any error about it."""
    try:
        yield
    except ArenaError as error:
        raise ArenaError(f"{path.name}: {error}") from error


def _summary(parsed: ParsedMap, zoom: float) -> str:
    (width, height), (across, down) = parsed.area.size, parsed.tile_size
    layers = f"{len(parsed.layers)} layer{'' if len(parsed.layers) == 1 else 's'}"
    shown = "" if zoom == 1 else f", shown at {zoom:.0%}"
    return f"{width // across}x{height // down} tiles of {across}x{down}, {layers}{shown}"
