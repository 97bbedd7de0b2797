"""Tidy a layer's objects for pytmx: templates filled in, and only those left that we draw or understand."""

from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from dojo_fights.arena import limits
from dojo_fights.arena.limits import FURTHEST, LONGEST_SIDE
from dojo_fights.arena.model import MARKERS, ArenaError, Properties
from dojo_fights.arena.tiled import files, tidy
from dojo_fights.arena.tiled.tiles import Tiles, first_number

_ATTRIBUTES = ("id", "name", "type", "gid", "x", "y", "width", "height", "rotation", "opacity", "visible")


class _Object(NamedTuple):
    attributes: dict[str, str]
    properties: dict[str, str]
    points: str | None
    is_text: bool


class Objects:
    def __init__(self, folder: Path, tiles: Tiles, budget: limits.MapBudget) -> None:
        self.warnings: list[str] = []
        self._folder, self._tiles, self._budget = folder, tiles, budget
        self._templates: dict[str, _Object] = {}
        self._near_misses: dict[str, list[str]] = {}

    def layer(self, node: Element) -> Element:
        layer = tidy.element("objectgroup")
        for each in node.iterfind("object"):
            self._add(self._filled_in(each), layer, tidy.layer_name(node))
        return layer

    def _add(self, source: _Object, layer: Element, layer_name: str) -> None:
        number = Properties(f"an object in {layer_name}", source.attributes).whole("id", 0, 0, tidy.LAST_GID)
        attrs = Properties(f"object {number}", source.attributes)
        if not attrs.flag("visible", True):
            return
        gid, kind = attrs.whole("gid", 0, 0, tidy.LAST_GID), attrs.values.get("type", "")[:40].strip().lower()
        if not gid and kind not in MARKERS:
            self._mention_unused(source, attrs.owner, kind)
            return
        place = {name: attrs.number(name, 0, -FURTHEST, FURTHEST) for name in ("x", "y", "rotation")}
        size = {name: attrs.number(name, 0, 0, LONGEST_SIDE) for name in ("width", "height")}
        name, opacity = attrs.values.get("name", "")[:40].strip().lower(), attrs.number("opacity", 1, 0, 1)
        # As `tile`, since pytmx would renumber a `gid`.
        node = tidy.element(
            "object", layer, id=number, tile=gid, type=kind, name=name, opacity=opacity, **place, **size
        )
        if not gid:
            self._budget.markers.spend()
            tidy.add_properties(node, source.properties)
            if source.points:
                tidy.element("polygon", node, points=_checked(source.points, attrs.owner))

    def _mention_unused(self, source: _Object, owner: str, kind: str) -> None:
        import difflib  # Our own maps never get here.

        if kind not in self._near_misses:
            self._near_misses[kind] = difflib.get_close_matches(kind, MARKERS, 1, 0.75)
        if source.is_text:
            self.warnings.append(f"{owner} is text, which the game does not draw; paint the words into a picture")
        elif close := self._near_misses[kind]:
            self.warnings.append(f"{owner} has the class {kind!r}, which does nothing; did you mean '{close[0]}'?")

    def _filled_in(self, node: Element) -> _Object:
        own = _read(node)
        if not (name := node.get("template")):
            return own
        if name not in self._templates:
            self._templates[name] = self._template(files.locate(self._folder, name))
        base = self._templates[name]
        attributes, properties = base.attributes | own.attributes, base.properties | own.properties
        return _Object(attributes, properties, own.points or base.points, own.is_text or base.is_text)

    def _template(self, path: Path) -> _Object:
        root = files.read_tree(path, "template", self._budget)
        node, tileset = root.find("object"), root.find("tileset")
        if node is None:
            raise ArenaError(f"the template {path} holds no object; choose Detach on the objects that use it")
        if "template" in node.attrib:
            raise ArenaError(f"the template {path} includes itself or another; choose Detach on its object")
        template = _read(node)
        gid = Properties(f"the template {path}", node.attrib).whole("gid", 0, 0, tidy.LAST_GID)
        if gid and tileset is not None:
            template.attributes["gid"] = str(
                gid - first_number(tileset) + self._tiles.add_template_tileset(tileset, path.parent)
            )
        return template


def _read(node: Element) -> _Object:
    attributes = {name: value for name in _ATTRIBUTES if (value := node.get(name)) is not None}
    if kind := node.get("class"):  # Tiled 1.9 wrote `class` where every other version writes `type`.
        attributes["type"] = kind
    points = next((child.get("points") for child in node if child.tag in ("polygon", "polyline")), None)
    return _Object(attributes, tidy.custom_properties(node), points, node.find("text") is not None)


def _checked(points: str, owner: str) -> str:
    pairs = points.split(maxsplit=limits.CORNERS)
    if len(pairs) > limits.CORNERS:
        raise ArenaError(f"{owner} has more than the limit of {limits.CORNERS} corners; delete some")
    corners = (Properties(f"a corner of {owner}", dict(zip("xy", pair.split(","), strict=False))) for pair in pairs)
    return " ".join(",".join(str(each.number(axis, None, -FURTHEST, FURTHEST)) for axis in "xy") for each in corners)
