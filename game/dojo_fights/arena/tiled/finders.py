"""For each kind of layer, a function that finds its pieces in an area of the map."""

import math
from collections.abc import Mapping, Sequence

import pygame

from dojo_fights.arena.model import Piece, Point, TileAnimation

_SMALLEST_REPEAT = 128  # A picture that repeats is first laid out to this size, or a tiny one would be slow.


def cells_in(
    rows: Sequence[Sequence[int]], firsts: Mapping[int, Piece], cell: Point, order: str, area: pygame.Rect
) -> list[Piece]:
    """`firsts` has each tile as it would lie in the first cell. `order` is the map's, such as `right-down`."""
    if not firsts:
        return []
    boxes = [piece.box for piece in firsts.values()]
    reach, (width, height) = boxes[0].unionall(boxes), cell
    columns = _cells(area.left - reach.right, area.right - reach.left, width, len(rows[0]), "left" in order)
    return [
        Piece(first.animation, box)
        for y in _cells(area.top - reach.bottom, area.bottom - reach.top, height, len(rows), "up" in order)
        if any(row := rows[y])
        for x in columns
        if row[x] and area.colliderect(box := (first := firsts[row[x]]).box.move(x * width, y * height))
    ]


def _cells(low: int, high: int, step: int, count: int, backwards: bool) -> range:
    cells = range(max(low // step + 1, 0), min(-(-high // step), count))
    return cells[::-1] if backwards else cells


def objects_in(pieces: Sequence[Piece], area: pygame.Rect) -> list[Piece]:
    return [piece for piece in pieces if area.colliderect(piece.box)]


def repeats_in(piece: Piece, repeats: Sequence[bool], area: pygame.Rect) -> list[Piece]:
    """`repeats` says whether it does so across, and whether down."""
    box = piece.box
    xs = range(area.x - (area.x - box.x) % box.w, area.right, box.w) if repeats[0] else [box.x]
    ys = range(area.y - (area.y - box.y) % box.h, area.bottom, box.h) if repeats[1] else [box.y]
    return objects_in([Piece(piece.animation, box.move_to(x=x, y=y)) for y in ys for x in xs], area)


def repeatable(picture: pygame.Surface, repeats: Sequence[bool]) -> TileAnimation:
    across, down = (
        math.ceil(_SMALLEST_REPEAT / side) if on else 1 for side, on in zip(picture.size, repeats, strict=True)
    )
    if across == down == 1:
        return TileAnimation.still(picture)
    block = pygame.Surface((picture.width * across, picture.height * down), pygame.SRCALPHA)
    corners = [(x * picture.width, y * picture.height) for x in range(across) for y in range(down)]
    block.fblits([(picture, corner) for corner in corners], pygame.BLEND_RGBA_ADD)
    return TileAnimation.still(block)
