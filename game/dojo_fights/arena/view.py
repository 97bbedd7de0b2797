"""Cut a map's layers down to what the screen can show, and bring them into its pixels."""

import math
from dataclasses import replace

import pygame

from dojo_fights.arena.limits import MapBudget
from dojo_fights.arena.model import MapLayer, ParsedMap, Piece, ScreenLayer, TileAnimation
from dojo_fights.arena.staging import Staging
from dojo_fights.system.window import SCREEN

_SWAY = (14, 4)  # How far the camera swings round the fighters, across and down.


class MapView:
    def __init__(self, parsed: ParsedMap, staging: Staging, budget: MapBudget) -> None:
        self._parsed, self._budget = parsed, budget
        self._zoom, self._corner = staging.zoom, (staging.x, staging.y)
        self._zoomed: dict[tuple[TileAnimation, tuple[int, int]], TileAnimation] = {}

    def layer(self, source: MapLayer) -> ScreenLayer:
        zoom = self._zoom
        # As in Tiled, a layer with parallax lies where it was painted when the view is centred on the parallax origin.
        off_centre = pygame.Vector2(SCREEN.center) + self._corner - pygame.Vector2(self._parsed.parallax_origin) * zoom
        lag = (1 - source.parallax[0], 1 - source.parallax[1])
        x, y = (round(off_centre[axis] * lag[axis]) - self._corner[axis] for axis in (0, 1))
        sway = (_SWAY[0] * lag[0], _SWAY[1] * lag[1])
        area = SCREEN.inflate(2 * math.ceil(abs(sway[0])), 2 * math.ceil(abs(sway[1])))
        start = x + round(self._parsed.area.x * zoom)
        wrap_columns = range(start, start + math.ceil((source.period or self._parsed.area.w) * zoom))
        if source.drift:  # What hangs over one end of the map comes in at the other.
            overhang = 0 if source.period else len(wrap_columns)
            area.update(wrap_columns.start - overhang, area.y, len(wrap_columns) + 2 * overhang, area.h)
        pieces = self._pieces(source, area, x, y)
        for axis in (0, 1):
            if sway[axis] and pieces and (axis or not source.drift):
                pieces += self._past_the_edges(pieces, area, axis)
        shapes = [
            replace(shape, corners=tuple((x + round(a * zoom), y + round(b * zoom)) for a, b in shape.corners))
            for shape in source.shapes
        ]
        return ScreenLayer(pieces, shapes, source.drift * zoom, wrap_columns, sway)

    def _pieces(self, source: MapLayer, area: pygame.Rect, x: int, y: int) -> list[Piece]:
        """Those in an area of the screen, when the map's corner is at `x`, `y`."""
        within = _scaled(area.move(-x, -y), 1 / self._zoom)
        pieces = source.pieces_in(within)
        self._budget.drawn.spend_on_drawing(pieces)
        pieces = [each if within.contains(each.box) else _cut(each, within) for each in pieces]
        if self._zoom != 1:
            pieces = [self._zoom_in(piece) for piece in pieces]
        return (
            [Piece(animation, box.move(x, y), head_start) for animation, box, head_start in pieces]
            if x or y
            else pieces
        )

    def _zoom_in(self, piece: Piece) -> Piece:
        box = _scaled(piece.box, self._zoom)
        key = (piece.animation, box.size)
        if key not in self._zoomed:
            self._budget.kept.spend_on(box.size, len(piece.animation.pictures))
            self._zoomed[key] = piece.animation.changed(lambda picture: pygame.transform.scale(picture, box.size))
        return Piece(self._zoomed[key], box, piece.head_start)

    def _past_the_edges(self, pieces: list[Piece], area: pygame.Rect, axis: int) -> list[Piece]:
        """Mirror images that continue a layer that ends with the screen, so that its swing shows no gap."""
        whole = pieces[0].box.unionall([piece.box for piece in pieces])
        start, end, reach = whole.topleft[axis], whole.bottomright[axis], -area.topleft[axis]
        length = SCREEN.size[axis]
        images = []
        for edge, ends_there in ((start, -reach < start <= 0), (end, length <= end < length + reach)):
            rim = area.copy()
            rim[axis], rim[axis + 2] = edge - reach, 2 * reach
            for piece in (_cut(piece, rim) for piece in pieces if ends_there and rim.colliderect(piece.box)):
                box = piece.box.copy()
                box[axis] = 2 * edge - box.bottomright[axis]
                self._budget.kept.spend_on(box.size, len(piece.animation.pictures))
                animation = piece.animation.changed(
                    lambda picture: pygame.transform.flip(picture, not axis, bool(axis))
                )
                images.append(Piece(animation, box, piece.head_start))
        return images


def _scaled(box: pygame.Rect, scale: float) -> pygame.Rect:
    """Rounded outwards, so that no gap opens between neighbours."""
    left, top = math.floor(box.x * scale), math.floor(box.y * scale)
    return pygame.Rect(left, top, math.ceil(box.right * scale) - left, math.ceil(box.bottom * scale) - top)


def _cut(piece: Piece, area: pygame.Rect) -> Piece:
    box = piece.box.clip(area)
    part = box.move(-piece.box.x, -piece.box.y)
    return Piece(piece.animation.changed(lambda picture: picture.subsurface(part)), box, piece.head_start)
