"""A whole map in small, with a frame round the part that the screen shows."""

from collections.abc import Callable
from functools import partial

import pygame

from dojo_fights.arena.model import ParsedMap
from dojo_fights.arena.staging import Staging
from dojo_fights.system.input.actions import Hotspot
from dojo_fights.ui import theme

_CLICK_GRID = 4
_MOST_PIECES = 100_000  # The rows after that many stay blank.


class Overview:
    def __init__(self, parsed: ParsedMap, space: pygame.Rect) -> None:
        self._area = area = parsed.area
        fitted = area.fit(space)
        self._box = pygame.Rect(0, 0, max(fitted.w, _CLICK_GRID), max(fitted.h, _CLICK_GRID)).move_to(
            center=space.center
        )
        self._picture = pygame.Surface(self._box.size)
        line, drawn = pygame.Surface((area.w, 1)), 0
        for row in range(self._box.h):  # One line of the map for each, which is quick however large it is.
            y = area.y + int((row + 0.5) * area.h / self._box.h)
            line.fill(parsed.background)
            for layer in parsed.layers:
                pieces = layer.pieces_in(pygame.Rect(area.x, y, area.w, 1)) if drawn < _MOST_PIECES else []
                line.fblits([(piece.animation.first, piece.box.move(-area.x, -y)) for piece in pieces])
                drawn += len(pieces)
            self._picture.blit(pygame.transform.smoothscale(line, (self._box.w, 1)), (0, row))

    def hotspots(self, go_to: Callable[[float, float], object]) -> list[Hotspot]:
        """A click calls `go_to` with that point of the map."""
        area, box = self._area, self._box
        spots = (
            box.clip(x, y, _CLICK_GRID, _CLICK_GRID)
            for x in range(box.left, box.right, _CLICK_GRID)
            for y in range(box.top, box.bottom, _CLICK_GRID)
        )
        across, down = area.w / box.w, area.h / box.h
        return [
            Hotspot(
                spot, partial(go_to, area.x + (spot.centerx - box.x) * across, area.y + (spot.centery - box.y) * down)
            )
            for spot in spots
        ]

    def draw(self, surface: pygame.Surface, staging: Staging) -> None:
        area, box, view = self._area, self._box, staging.view
        surface.fill(theme.GOLD[1], box.inflate(2, 2))
        surface.blit(self._picture, box)
        across, down = box.w / area.w, box.h / area.h
        corner = (box.x + (view.x - area.x) * across, box.y + (view.y - area.y) * down)
        frame = pygame.Rect(corner, (max(view.w * across, 3), max(view.h * down, 3))).clip(box.inflate(2, 2))
        pygame.draw.rect(surface, theme.INK, frame.inflate(2, 2), 1)
        pygame.draw.rect(surface, theme.GOLD[4], frame, 1)
