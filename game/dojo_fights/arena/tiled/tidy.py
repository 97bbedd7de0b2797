"""Reshape Tiled's XML so that pytmx reads it as Tiled means it, and refuse what we cannot draw.

pytmx gets only fresh elements, with values that we have checked and properties that we know. It would sort layers by
kind, forget what a group does to its members, and fail on much that Tiled writes.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from dojo_fights.arena import limits
from dojo_fights.arena.limits import FURTHEST, LONGEST_SIDE
from dojo_fights.arena.model import ArenaError, Pair, Properties

Tint = tuple[float, float, float, float]  # Red, green, blue and alpha, from 0 to 1.
NO_TINT: Tint = (1, 1, 1, 1)
LAST_GID = (1 << 32) - 1
LAST_TILE = (1 << 28) - 1  # The bits above this say how a tile is flipped.

_LAYERS = ("layer", "objectgroup", "imagelayer", "group")
_KNOWN_PROPERTIES = "reflection room_behind zoom drift cheer colour bands core flicker strength count wind"
_SPELLINGS = {name: name for name in _KNOWN_PROPERTIES.split()} | {"color": "colour"}


class LayerStyle(NamedTuple):
    """What a layer and the groups around it do to its pictures."""

    offset: Pair = (0, 0)
    tint: Tint = NO_TINT
    parallax: Pair = (1, 1)
    drift: float = 0


def element(tag: str, parent: Element | None = None, /, **attributes: object) -> Element:
    values = {name: str(value) for name, value in attributes.items()}
    return Element(tag, values) if parent is None else SubElement(parent, tag, values)


def custom_properties(node: Element) -> dict[str, str]:
    """Those that mean something to the game, as text, whatever their type and letter case."""
    return {
        _SPELLINGS[name]: each.get("value", each.text or "")
        for each in node.iterfind("properties/property")
        if (name := each.get("name", "").strip().lower()) in _SPELLINGS and each.get("type") not in ("class", "list")
    }


def add_properties(node: Element, values: Mapping[str, str]) -> None:
    properties = element("properties", node)
    for name, value in values.items():
        if value:
            element("property", properties, name=name, value=value)


def layer_name(node: Element) -> str:
    return f"layer {node.get('name', '')[:40]!r}"


def refuse_unsupported(root: Element) -> None:
    if (orientation := root.get("orientation", "orthogonal")) != "orthogonal":
        raise ArenaError(f"it is {orientation[:40]!r}; in Map > Map Properties, set Orientation to Orthogonal")


def is_infinite(root: Element) -> bool:
    return Properties("the map", root.attrib).flag("infinite", False) or root.find(".//chunk") is not None


def visible_layers(group: Element, outer: LayerStyle, depth: int = 0) -> Iterator[tuple[Element, LayerStyle]]:
    """From back to front, out of their groups."""
    if depth > limits.NESTING:
        raise ArenaError(f"its groups are nested more than the limit of {limits.NESTING} deep; ungroup some")
    for node in group:
        if node.tag not in _LAYERS or not Properties(layer_name(node), node.attrib).flag("visible", True):
            continue
        if node.get("mode", "normal") != "normal":
            raise ArenaError(f"{layer_name(node)} is blended; set its Blend Mode to Normal")
        if node.tag == "group":
            yield from visible_layers(node, _style(node, outer), depth + 1)
        else:
            yield node, _style(node, outer)


def _style(node: Element, outer: LayerStyle) -> LayerStyle:
    attrs = Properties(layer_name(node), node.attrib)
    x, y = (attrs.number(f"offset{axis}", 0, -FURTHEST, FURTHEST) for axis in "xy")
    across, down = (attrs.number(f"parallax{axis}", 1, -10, 10) for axis in "xy")
    parallax = (outer.parallax[0] * across, outer.parallax[1] * down)
    if max(map(abs, parallax)) > 10:
        raise ArenaError(f"{attrs.owner} and its groups have a Parallax Factor of more than 10; lower it")
    colour = attrs.colour_or("tintcolor", "#ffffff").normalize()
    red, green, blue, alpha = (mine * theirs for mine, theirs in zip(colour, outer.tint, strict=True))
    tint = (red, green, blue, alpha * attrs.number("opacity", 1, 0, 1))
    drift = Properties(attrs.owner, custom_properties(node)).number("drift", outer.drift, -600, 600)
    return LayerStyle((outer.offset[0] + x, outer.offset[1] + y), tint, parallax, drift)


def tile(node: Element, owner: str) -> Element:
    """As a tileset of one tile, numbered 1. pytmx would take its collision shapes for a layer."""
    tileset = element("tileset", firstgid=1)
    tidied = element("tile", tileset, id=0)
    add_properties(tidied, custom_properties(node))
    if (image := node.find("image")) is not None:
        element("image", tidied, source=picture_name(image, owner))
        # pytmx would overwrite the size of the part of the picture that the tile shows.
        attrs = Properties(owner, node.attrib)
        tidied.set("part", " ".join(str(attrs.whole(key, 0, 0, LONGEST_SIDE)) for key in ("x", "y", "width", "height")))
    frames = node.findall("animation/frame")
    if len(frames) > limits.FRAMES:
        raise ArenaError(f"{owner} has more than the limit of {limits.FRAMES} frames; shorten its animation")
    animation = element("animation", tidied)
    for frame in frames:
        step = Properties(f"a frame of {owner}", frame.attrib)
        shown, time = step.whole("tileid", None, 0, LAST_TILE), step.whole("duration", 0, 0, 2**31)
        element("frame", animation, tileid=shown, duration=max(time, 1))
    return tileset


def picture_name(image: Element, owner: str) -> str:
    if not (source := image.get("source")):
        raise ArenaError(f"{owner} has no picture file; set its Image Source to a PNG file")
    return source
