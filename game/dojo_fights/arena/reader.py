"""Read a Tiled map into a `Plan`, with pytmx."""

from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import pygame
import pytmx

from dojo_fights.arena.model import ArenaError, Layer, Piece, Plan, Properties, Shape
from dojo_fights.arena.tidy import tidy
from dojo_fights.arena.tiles import Tiles, Tint, note_source

# Milliseconds of head start for each object id. A large prime, so that neighbours never move in step.
_STAGGER = 7919


def read_plan(path: Path) -> Plan:
    tiled = pytmx.TiledMap(image_loader=note_source)
    tiled.filename = str(path)
    try:
        root = ElementTree.parse(path).getroot()
        tidy(root)
        tiled.parse_xml(root)
        tiles = Tiles(tiled)
    except ElementTree.ParseError as error:
        raise ArenaError(f"it is not well-formed XML ({error})") from error
    except Exception as error:  # pytmx raises bare Exceptions.
        raise ArenaError(getattr(error, "strerror", None) or str(error)) from error
    layers = sorted(tiled.layers, key=lambda each: each.id)
    background = Properties("the map", root.attrib).colour("backgroundcolor", "#000000")
    return Plan([_layer(each, tiles) for each in layers], background, Properties("the map", tiled.properties))


def _layer(source: Any, tiles: Tiles) -> Layer:
    owner = f"layer '{source.name}'"
    colour = Properties(owner, vars(source)).colour("tintcolor", "#ffffff")
    tint = (colour.r, colour.g, colour.b, round(255 * min(max(source.opacity, 0), 1)))
    layer = Layer(drift=Properties(owner, source.properties).number("drift", 0, -600, 600))
    if isinstance(source, pytmx.TiledTileLayer):
        layer.pieces = _cells(source, tiles, tint)
        return layer
    objects = [each for each in source if each.visible]
    if source.draworder == "topdown":
        objects.sort(key=lambda each: each.y + each.height)
    for each in objects:
        at = (round(each.x) + source.offsetx, round(each.y) + source.offsety)
        if each.gid:
            size = (round(each.width), round(each.height))
            layer.pieces.append(Piece(tiles.look(each.gid, tint, size if all(size) else None), at, each.id * _STAGGER))
        else:
            layer.shapes.append(_shape(each, source.offsetx, source.offsety))
    return layer


def _cells(source: Any, tiles: Tiles, tint: Tint) -> list[Piece]:
    width, height = source.parent.tilewidth, source.parent.tileheight
    looks = {gid: tiles.look(gid, tint) for gid in set().union(*source.data) if gid}
    # A tall tile stands on the bottom of its cell.
    tops = {gid: source.offsety + height - look.idle[0].picture.height for gid, look in looks.items()}
    left = source.offsetx
    return [
        Piece(looks[gid], (left + column * width, tops[gid] + row * height))
        for row, gids in enumerate(source.data)
        for column, gid in enumerate(gids)
        if gid
    ]


def _shape(source: Any, dx: int, dy: int) -> Shape:
    corners = tuple((round(x) + dx, round(y) + dy) for x, y in getattr(source, "points", source.as_points))
    xs, ys = zip(*corners, strict=True)
    box = pygame.Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
    properties = Properties(f"object {source.id}", source.properties)
    return Shape(source.type or "", source.name or "", box, corners, properties)
