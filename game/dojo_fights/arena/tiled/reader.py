"""Read a Tiled map into a `ParsedMap`, handing pytmx one tidied layer at a time."""

import math
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

import pygame
import pytmx

from dojo_fights.arena import limits
from dojo_fights.arena.limits import FURTHEST
from dojo_fights.arena.model import MapLayer, ParsedMap, Piece, Properties, Shape
from dojo_fights.arena.tiled import cells, chunks, files, finders, tidy
from dojo_fights.arena.tiled.objects import Objects
from dojo_fights.arena.tiled.tiles import Tiles
from dojo_fights.arena.tiled.warp import nearest, tinted
from dojo_fights.system.window import SCREEN

# Milliseconds of head start for each object id. A large prime, so that neighbours never move in step.
_STAGGER = 7919
_ORDERS = ("right-down", "right-up", "left-down", "left-up")


def read_map(path: Path) -> ParsedMap:
    """Needs no display."""
    budget = limits.MapBudget()
    return _Reader(files.read_tree(path, "map", budget), path.parent, budget).read()


class _Reader:
    def __init__(self, root: Element, folder: Path, budget: limits.MapBudget) -> None:
        tidy.refuse_unsupported(root)
        self._root, self._folder, self._budget = root, folder, budget
        self._attrs = attrs = Properties("the map", root.attrib)
        self._infinite = tidy.is_infinite(root)  # If so, its stated size means nothing.
        columns, rows = (
            1 if self._infinite else attrs.whole(name, None, 1, limits.MAP_SIDE) for name in ("width", "height")
        )
        width, height = (attrs.whole(name, None, 1, limits.LONGEST_SIDE) for name in ("tilewidth", "tileheight"))
        self._grid, self._cell, self._size = (columns, rows), (width, height), (columns * width, rows * height)
        limits.check_size("it", self._size, limits.MAP_PIXELS, "use Map > Resize Map")
        self._order = attrs.choice("renderorder", _ORDERS, _ORDERS[0])
        self._tiles = Tiles(root, folder, budget)
        self._objects = Objects(folder, self._tiles, budget)
        self._chunked: dict[Element, chunks.ChunkedLayer] = {}
        self._painted = pygame.Rect()  # The cells that an infinite map's tiles lie in.
        self._pictures: list[pygame.Rect] = []  # Where its tile objects and image layers lie, in pixels.

    def read(self) -> ParsedMap:
        found = []
        # Count first, so that a map over a limit is refused before the slow work.
        for node, style in tidy.visible_layers(self._root, tidy.LayerStyle()):
            attrs = Properties(tidy.layer_name(node), node.attrib)
            self._budget.layers.spend()
            self._budget.objects.spend(len(node.findall("object")))
            if node.tag == "layer" and self._infinite:
                self._chunked[node] = chunks.ChunkedLayer(node, attrs, self._cell, self._budget.cells)
            elif node.tag == "layer":
                self._budget.cells.spend(math.prod(cells.layer_size(attrs, self._grid)))
            found.append((node, attrs, style))
        read = {"layer": self._tile_layer, "objectgroup": self._object_layer, "imagelayer": self._image_layer}
        layers = [
            replace(
                read[node.tag](node, attrs, style),
                drift=style.drift,
                parallax=style.parallax,
                name=node.get("name", ""),
            )
            for node, attrs, style in found
        ]
        x, y = (self._attrs.number(f"parallaxorigin{axis}", 0, -FURTHEST, FURTHEST) for axis in "xy")
        background = self._attrs.colour_or("backgroundcolor", "#000000")
        properties = Properties("the map", tidy.custom_properties(self._root))
        area, canvas = self._used_area(layers) if self._infinite else (pygame.Rect((0, 0), self._size),) * 2
        warnings = self._tiles.warnings + self._objects.warnings
        return ParsedMap(area, canvas, self._cell, layers, background, (x, y), properties, warnings)

    def _used_area(self, layers: list[MapLayer]) -> tuple[pygame.Rect, pygame.Rect]:
        """An infinite map's area and canvas."""
        places = [shape.box.inflate(2, 2) for layer in layers for shape in layer.shapes if shape.kind == "fighter"]
        tiles = self._in_pixels(self._painted)
        area = chunks.around([tiles, *self._pictures, *places]) or SCREEN
        # Pictures that only hang over the edge of the tiles, or have strayed far from them, do not widen the map.
        overhang = area.w * area.h < 1.5 * tiles.w * tiles.h
        if overhang or (tiles and not limits.fits(area.size, limits.MAP_PIXELS)):
            area = tiles
        area = chunks.rounded_out(area, self._cell)
        limits.check_size("the area that it uses", area.size, limits.MAP_PIXELS, "erase what is far from the rest")
        return area, self._in_pixels(chunks.rounded_out(self._painted)) or area

    def _in_pixels(self, box: pygame.Rect) -> pygame.Rect:
        width, height = self._cell
        return pygame.Rect(box.x * width, box.y * height, box.w * width, box.h * height)

    def _tile_layer(self, node: Element, attrs: Properties, style: tidy.LayerStyle) -> MapLayer:
        column, row = (attrs.whole(axis, 0, -limits.MAP_SIDE, limits.MAP_SIDE) for axis in "xy")
        if self._infinite:
            rows, used = self._chunked[node].read()
            column, row = column + used.x, row + used.y
            self._painted = chunks.around([self._painted, used.move_to(x=column, y=row)])
            chunks.check_spread(self._painted)
        else:
            rows = cells.read_rows(node, attrs.owner, cells.layer_size(attrs, self._grid))
        offset = (style.offset[0] + column * self._cell[0], style.offset[1] + row * self._cell[1])
        firsts = {
            gid: self._tiles.in_cell(self._tiles.find(gid, attrs.owner), style.tint, self._cell, offset)
            for gid in sorted(set().union(*rows) - {0})
        }
        return MapLayer(partial(finders.cells_in, rows, firsts, self._cell, self._order))

    def _object_layer(self, node: Element, attrs: Properties, style: tidy.LayerStyle) -> MapLayer:
        objects = list(pytmx.TiledObjectGroup(None, self._objects.layer(node), None))
        if attrs.choice("draworder", ("topdown", "index"), "topdown") == "topdown":
            objects.sort(key=lambda each: each.y)
        pieces = [self._tile_object(each, style) for each in objects if each.tile]
        shapes = [_shape(each, style) for each in objects if not each.tile]
        self._pictures += [piece.box for piece in pieces]
        return MapLayer(partial(finders.objects_in, pieces), shapes)

    def _tile_object(self, source: Any, style: tidy.LayerStyle) -> Piece:
        tile = self._tiles.find(source.tile, f"object {source.id}")
        tint = (*style.tint[:3], style.tint[3] * source.opacity)
        at = (source.x + style.offset[0], source.y + style.offset[1])
        piece = self._tiles.as_object(tile, tint, at, (source.width, source.height), source.rotation)
        return piece._replace(head_start=source.id * _STAGGER)

    def _image_layer(self, node: Element, attrs: Properties, style: tidy.LayerStyle) -> MapLayer:
        image = node.find("image")
        if image is None or not (image.get("source") or len(image)):
            return MapLayer(partial(finders.objects_in, []))
        picture = self._tiles.picture(self._folder, tidy.picture_name(image, attrs.owner), image.get("trans", ""))
        self._budget.kept.spend_on(picture.size, style.tint != tidy.NO_TINT)
        repeats = [attrs.flag(f"repeat{axis}", False) for axis in "xy"]
        animation = finders.repeatable(tinted(picture, style.tint), repeats)
        # Old versions of Tiled placed an image layer by x and y.
        x, y = (0 if f"offset{axis}" in attrs.values else attrs.number(axis, 0, -FURTHEST, FURTHEST) for axis in "xy")
        piece = Piece(
            animation, animation.first.get_rect(x=nearest(style.offset[0] + x), y=nearest(style.offset[1] + y))
        )
        self._pictures.append(piece.box)
        return MapLayer(partial(finders.repeats_in, piece, repeats), period=piece.box.w if repeats[0] else None)


def _shape(source: Any, style: tidy.LayerStyle) -> Shape:
    points = (pygame.Vector2(point) + style.offset for point in source.apply_transformations())
    corners = tuple((nearest(point.x), nearest(point.y)) for point in points)
    properties = Properties(f"object {source.id}", source.properties)
    return Shape(source.type, source.name, corners, properties, style.tint[3] * source.opacity)
