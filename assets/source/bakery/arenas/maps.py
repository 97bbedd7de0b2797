"""Write Tiled maps (.tmx), layer by layer from back to front."""

import random
from collections.abc import Iterable, Sequence
from itertools import count
from pathlib import Path
from xml.etree.ElementTree import Element

from bakery.arenas.tilesets import (
    FORMAT,
    TILE,
    Properties,
    Stamp,
    Tile,
    Tileset,
    add_properties,
    element,
    flipped,
    write,
)

COLUMNS, ROWS = 40, 23
ACROSS = range(COLUMNS)

Spot = tuple[str, int, int]  # A stamp's name, and the middle of its bottom edge.


class Map:
    """Lists the tilesets that it uses, and any `spare` ones for whoever edits it."""

    def __init__(self, spare: Iterable[Tileset] = (), **properties: float) -> None:
        sizes = {"width": COLUMNS, "height": ROWS, "tilewidth": TILE, "tileheight": TILE, "infinite": 0}
        self._root = element(None, "map", version=FORMAT, orientation="orthogonal", renderorder="right-down", **sizes)
        add_properties(self._root, properties)
        self._first: dict[Tileset, int] = {}
        for tileset in spare:
            self._first_gid(tileset)
        self._layer_ids, self.object_ids = count(1), count(1)
        self._grids: list[tuple[Element, TileLayer]] = []

    def gid(self, tile: Tile | None) -> int:
        return self._first_gid(tile.tileset) + tile.number | tile.flips if tile else 0

    def _first_gid(self, tileset: Tileset) -> int:
        if tileset not in self._first:
            first = 1 + sum(earlier.count for earlier in self._first)
            node = element(None, "tileset", firstgid=first, source=f"../assets/tiles/{tileset.name}.tsx")
            self._root.insert(len(self._root.findall("properties")) + len(self._first), node)
            self._first[tileset] = first
        return self._first[tileset]

    def tiles(self, name: str, offset: tuple[int, int] = (0, 0), tint: str = "", **properties: float) -> "TileLayer":
        node = self._layer("layer", name, tint, properties, width=COLUMNS, height=ROWS)
        if any(offset):
            node.attrib.update(offsetx=str(offset[0]), offsety=str(offset[1]))
        layer = TileLayer(random.Random(name))
        self._grids.append((element(node, "data", encoding="csv"), layer))
        return layer

    def objects(self, name: str, tint: str = "", **properties: float) -> "ObjectLayer":
        return ObjectLayer(self, self._layer("objectgroup", name, tint, properties, draworder="index"))

    def set_back(self, name: str, parallax: float) -> None:
        """Give a layer parallax about the middle of the screen, where it then lies as it was laid."""
        self._root.attrib.update(parallaxoriginx="320", parallaxoriginy="180")
        for node in self._root.iterfind(f"*[@name='{name}']"):
            node.set("parallaxx", str(parallax))

    def _layer(self, tag: str, name: str, tint: str, properties: Properties, **attributes: object) -> Element:
        node = element(self._root, tag, id=next(self._layer_ids), name=name, **attributes)
        if tint:
            node.set("tintcolor", f"#{tint}")
        add_properties(node, properties)
        return node

    def save(self, path: Path) -> None:
        for data, layer in self._grids:
            rows = (",".join(str(self.gid(layer.cells.get((x, y)))) for x in ACROSS) for y in range(ROWS))
            data.text = "\n" + ",\n".join(rows) + "\n"
        self._root.attrib.update(nextlayerid=str(next(self._layer_ids)), nextobjectid=str(next(self.object_ids)))
        write(self._root, path)


class TileLayer:
    """Places are in tiles."""

    def __init__(self, chance: random.Random) -> None:
        self.cells: dict[tuple[int, int], Tile] = {}
        self._chance = chance

    def put(self, stamp: Stamp, column: int, row: int) -> None:
        for y, tiles in enumerate(stamp, row):
            self.cells.update({(x, y): tile for x, tile in enumerate(tiles, column) if tile})

    def pair(self, stamp: Stamp, column: int, row: int) -> None:
        """Put a stamp, and its mirror image as far from the other side of the map."""
        self.put(stamp, column, row)
        self.put(flipped(stamp), COLUMNS - column - len(stamp[0]), row)

    def fill(self, stamp: Stamp, columns: range, rows: Iterable[int]) -> None:
        self.scatter([stamp], columns, rows)

    def scatter(self, stamps: Sequence[Stamp], columns: range, rows: Iterable[int]) -> None:
        """Fill each row with stamps of one width, picked at random."""
        for row in rows:
            for column in columns[:: len(stamps[0][0])]:
                self.put(stamps[int(self._chance.random() * len(stamps))], column, row)

    def frame(self, stamp: Stamp, columns: range, rows: range) -> None:
        """Stretch a three-by-three stamp over an area by repeating its middle."""
        for y in rows:
            for x in columns:
                self.put([[stamp[(y > rows[0]) + (y == rows[-1])][(x > columns[0]) + (x == columns[-1])]]], x, y)

    def clear(self, columns: range, rows: range) -> None:
        self.cells = {(x, y): tile for (x, y), tile in self.cells.items() if x not in columns or y not in rows}


class ObjectLayer:
    """Places are in pixels."""

    def __init__(self, owner: Map, node: Element) -> None:
        self._owner, self._node = owner, node

    def stand(self, stamp: Stamp, x: int, bottom: int, flip: bool = False) -> None:
        """Place a one-tile stamp by the middle of its bottom edge."""
        ((tile,),) = flipped(stamp) if flip else stamp
        assert tile
        width, height = tile.size
        self._object({}, gid=self._owner.gid(tile), x=x - width // 2, y=bottom, width=width, height=height)

    def group(self, tileset: Tileset, *spots: Spot, flip: bool = False) -> None:
        for name, x, bottom in spots:
            self.stand(tileset[name], x, bottom, flip)

    def facing_in(self, tileset: Tileset, *spots: Spot) -> None:
        """Place stamps that face right, turning those on the right of the map to face its middle."""
        for name, x, bottom in spots:
            self.stand(tileset[name], x, bottom, flip=x > COLUMNS * TILE / 2)

    def fighter(self, name: str, x: int, y: int) -> None:
        element(self._object({}, name=name, type="fighter", x=x, y=y), "point")

    def box(self, kind: str, x: int, y: int, width: int, height: int, /, **properties: str | float) -> Element:
        return self._object(properties, type=kind, x=x, y=y, width=width, height=height)

    def oval(self, kind: str, x: int, y: int, across: int, down: int, /, **properties: str | float) -> None:
        """An ellipse by its centre and radii."""
        element(self.box(kind, x - across, y - down, 2 * across, 2 * down, **properties), "ellipse")

    def polygon(self, kind: str, corners: Sequence[tuple[int, int]], /, **properties: str | float) -> None:
        left, top = corners[0]
        points = " ".join(f"{x - left},{y - top}" for x, y in corners)
        element(self._object(properties, type=kind, x=left, y=top), "polygon", points=points)

    def _object(self, properties: Properties, **attributes: object) -> Element:
        node = element(self._node, "object", id=next(self._owner.object_ids), **attributes)
        add_properties(node, properties)
        return node
