"""Reshape a map's XML so that pytmx reads it as Tiled means it, and refuse what we cannot draw."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from dojo_fights.arena.model import ArenaError


def tidy(root: Element) -> None:
    """Leave a flat list of visible layers, each with its place in the drawing order as its `id`.

    pytmx sorts layers by kind and ignores what a group does to its members.
    """
    _refuse_unsupported(root)
    layers = list(_flatten(root, 0, 0, 1))
    root[:] = [child for child in root if child.tag in ("properties", "tileset")] + layers
    for order, layer in enumerate(layers):
        layer.set("id", str(order))
        layer.attrib.setdefault("draworder", "topdown")  # Tiled's default, but not pytmx's.
    for tile in root.iter("tile"):  # pytmx would take a tile's collision shapes for a layer.
        tile[:] = [child for child in tile if child.tag != "objectgroup"]
    for node in root.iter("object"):
        if "class" in node.attrib:  # Tiled 1.9 wrote `class` where every other version writes `type`.
            node.set("type", node.attrib.pop("class"))
    for properties in root.iter("properties"):
        properties[:] = [each for each in properties if each.get("type") not in ("class", "list")]


def _flatten(group: Element, x: float, y: float, opacity: float) -> Iterator[Element]:
    for node in group:
        if node.tag not in ("layer", "objectgroup", "imagelayer", "group") or node.get("visible") == "0":
            continue
        if node.tag == "imagelayer":
            raise ArenaError(f"image layer '{node.get('name')}' is not supported; place the picture as a tile object")
        own_x, own_y = x + float(node.get("offsetx", 0)), y + float(node.get("offsety", 0))
        own_opacity = opacity * float(node.get("opacity", 1))
        if node.tag == "group":
            yield from _flatten(node, own_x, own_y, own_opacity)
        else:
            node.attrib.update(offsetx=str(round(own_x)), offsety=str(round(own_y)), opacity=str(own_opacity))
            yield node


def _refuse_unsupported(root: Element) -> None:
    if root.tag != "map":
        raise ArenaError(f"it is not a Tiled map: it starts with <{root.tag}>")
    if root.get("orientation") != "orthogonal":
        raise ArenaError(f"it is {root.get('orientation')}; set the map's Orientation to Orthogonal")
    if root.get("infinite") == "1":
        raise ArenaError("it is infinite; untick Infinite in the map's properties")
    for node in root.iter("object"):
        if "template" in node.attrib:
            raise ArenaError(f"object {node.get('id')} uses a template; choose Detach on it")
        if float(node.get("rotation", 0)):
            raise ArenaError(f"object {node.get('id')} is rotated; set its Rotation to 0")
