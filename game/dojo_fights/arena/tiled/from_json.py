"""Tiled's JSON maps, tilesets and templates, as the XML that it would have saved for them."""

import json
import re
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from dojo_fights.arena import limits
from dojo_fights.arena.model import ArenaError

_Entry = dict[str, Any]

_LAYER_TAGS = {"tilelayer": "layer", "objectgroup": "objectgroup", "imagelayer": "imagelayer", "group": "group"}
_NOT_IN_XML = re.compile("[\0-\x1f\x7f-\x9f\ud800-\udfff]")  # Nor in a path, or in a message for a terminal.


class _Misshapen(Exception):
    """JSON that is not laid out as Tiled's is."""


def as_xml(text: str, tag: str, what: str) -> Element:
    """`tag` is the kind of file that is wanted, and `what` names it in messages."""
    try:
        data = json.loads(text)
        if (kind := _kind(data)) != tag:
            found = f"a {kind}" if kind else "JSON of another kind"
            raise ArenaError(f"{what} is not a Tiled {tag}: it is {found}")
        return {"map": _map, "tileset": _tileset, "template": _template}[tag](data)
    except json.JSONDecodeError as error:
        raise ArenaError(f"{what} is not well-formed JSON (line {error.lineno}, column {error.colno})") from None
    except RecursionError:
        raise ArenaError(f"{what} is nested more than the limit of {limits.NESTING} deep; ungroup some") from None
    except _Misshapen as error:
        raise ArenaError(f"{what} is damaged: {error}; save it again from Tiled") from None
    except ValueError:
        raise ArenaError(f"{what} is damaged: it has a number that is too long") from None


def _kind(data: object) -> str | None:
    """By what it holds, since old files have no `type`."""
    signs = {"layers": "map", "object": "template", "tilewidth": "tileset"}
    return next((kind for key, kind in signs.items() if isinstance(data, dict) and key in data), None)


def _map(data: _Entry) -> Element:
    root = _element("map", data)
    root.extend([_tileset(each) for each in _entries(data, "tilesets")])
    root.extend([_layer(each) for each in _entries(data, "layers")])
    return root


def _template(data: _Entry) -> Element:
    root = Element("template")
    root.extend([_tileset(each) for each in _entries(data, "tileset")])
    root.extend([_object(each) for each in _entries(data, "object")])
    return root


def _tileset(data: _Entry) -> Element:
    node = _element("tileset", data)
    node.extend([_element("tileoffset", each) for each in _entries(data, "tileoffset")])
    for tile in _tiles(data):
        node.append(child := _element("tile", tile))
        if frames := _entries(tile, "animation"):
            SubElement(child, "animation").extend([_element("frame", each) for each in frames])
    return node


def _tiles(data: _Entry) -> list[_Entry]:
    if isinstance(data.get("tiles"), list):
        return _entries(data, "tiles")
    # Before Tiled 1.2, tiles and their properties were in two tables by number.
    tiles, properties = ((_entries(data, key) or [{}])[0] for key in ("tiles", "tileproperties"))
    return [
        {**(_entries(tiles, number) or [{}])[0], "id": number, "properties": properties.get(number)}
        for number in tiles | properties
    ]


def _layer(data: _Entry) -> Element:
    if not (tag := _LAYER_TAGS.get(kind := _text(data.get("type", "")))):
        raise _Misshapen(f"a layer's type is {kind[:40]!r}")
    node = _element(tag, data)
    if tag == "layer":
        node.append(_cells(data))
    node.extend([_object(each) for each in _entries(data, "objects")])
    node.extend([_layer(each) for each in _entries(data, "layers")])
    return node


def _cells(layer: _Entry) -> Element:
    node = Element("data", encoding=_text(layer.get("encoding") or "csv"))
    node.set("compression", _text(layer.get("compression") or ""))
    node.text = _numbers(layer)
    for chunk in _entries(layer, "chunks"):
        node.append(child := _element("chunk", chunk))
        child.text = _numbers(chunk)
    return node


def _numbers(holder: _Entry) -> str:
    data = holder.get("data") or ""
    if isinstance(data, str):
        return data
    listed = json.dumps(data, separators=(",", ":")).strip("[]") + ","
    return listed.replace('"', "").replace(".0,", ",")  # Other programs write a tile as "7" or 7.0.


def _object(data: _Entry) -> Element:
    node = _element("object", data)
    for shape in ("polygon", "polyline"):
        if corners := _entries(data, shape):
            points = (f"{_text(each.get('x', ''))},{_text(each.get('y', ''))}" for each in corners)
            SubElement(node, shape, points=" ".join(points))
    if "text" in data:
        SubElement(node, "text")
    return node


def _element(tag: str, data: _Entry) -> Element:
    """With its plain values as attributes, its custom properties and its picture."""
    plain = {key: value for key, value in data.items() if key != "data" and isinstance(value, str | int | float)}
    node = Element(tag, {key: _text(value) for key, value in plain.items()})
    if source := node.attrib.pop("image", ""):
        SubElement(node, "image", source=source, trans=node.get("transparentcolor", ""))
    if isinstance(listed := data.get("properties"), dict):  # Before Tiled 1.2.
        properties = [{"name": name, "value": value} for name, value in listed.items()]
    else:
        properties = _entries(data, "properties")
    if properties:
        SubElement(node, "properties").extend([_element("property", each) for each in properties])
    return node


def _entries(data: _Entry, key: str) -> list[_Entry]:
    """The object or the objects under a key, if any."""
    found = data.get(key) or []
    entries = found if isinstance(found, list) else [found]
    if not all(isinstance(each, dict) for each in entries):
        raise _Misshapen(f"{key[:40]!r} should hold objects in braces")
    return entries


def _text(value: object) -> str:
    return _NOT_IN_XML.sub("\ufffd", str(int(value) if isinstance(value, bool) else value))
