"""Write Tiled tilesets (.tsx): sheets of equal tiles, and collections of single pictures."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count, product
from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

import pygame

TILE = 16
FORMAT = "1.8"
FLIP_ACROSS, FLIP_DOWN = 1 << 31, 1 << 30

Properties = Mapping[str, str | int | float]


@dataclass(frozen=True)
class Tile:
    tileset: "Tileset"
    number: int
    size: tuple[int, int]
    flips: int = 0


Stamp = list[list[Tile | None]]


def flipped(stamp: Stamp, flip: int = FLIP_ACROSS) -> Stamp:
    turned = [row[::-1] for row in stamp] if flip == FLIP_ACROSS else stamp[::-1]
    return [[tile and replace(tile, flips=tile.flips ^ flip) for tile in row] for row in turned]


def element(parent: Element | None, tag: str, /, **attributes: object) -> Element:
    texts = {name: str(value) for name, value in attributes.items()}
    return Element(tag, texts) if parent is None else SubElement(parent, tag, texts)


def add_properties(node: Element, properties: Properties) -> None:
    if properties:
        holder = element(node, "properties")
        for name, value in properties.items():
            if isinstance(value, str):
                element(holder, "property", name=name, type="color", value=f"#ff{value}")
            else:
                element(holder, "property", name=name, type=type(value).__name__, value=value)


def write(root: Element, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    indent(root, " ")
    root.tail = "\n"
    ElementTree(root).write(path, encoding="UTF-8", xml_declaration=True)


class Tileset:
    """Named stamps. `count` is how many tile numbers the tileset takes up in a map."""

    def __init__(self, name: str) -> None:
        self.name, self.count = name, 0
        self._stamps: dict[str, Stamp] = {}
        self._pictures: dict[int, pygame.Surface] = {}

    def __getitem__(self, name: str) -> Stamp:
        return self._stamps[name]

    def variants(self, name: str) -> list[Stamp]:
        """The stamps called `name 0`, `name 1` and so on."""
        return [stamp for key, stamp in self._stamps.items() if key.rpartition(" ")[0] == name and key[-1].isdigit()]


class Collection(Tileset):
    """Pictures of any size, each in its own file, to be placed as tile objects."""

    def add(self, name: str, picture: pygame.Surface) -> None:
        self._stamps[name] = [[Tile(self, self.count, picture.size)]]
        self._pictures[self.count] = picture
        self.count += 1

    def save(self, folder: Path) -> None:
        width, height = map(max, zip(*(picture.size for picture in self._pictures.values()), strict=True))
        sizes = {"tilewidth": width, "tileheight": height, "tilecount": self.count, "columns": 0}
        root = element(None, "tileset", version=FORMAT, name=self.name, **sizes)
        (folder / self.name).mkdir(parents=True, exist_ok=True)
        for name, (number, picture) in zip(self._stamps, self._pictures.items(), strict=True):
            source = f"{self.name}/{name.replace(' ', '-')}.png"
            pygame.image.save(picture, folder / source)
            tile = element(root, "tile", id=number)
            element(tile, "image", width=picture.width, height=picture.height, source=source)
        write(root, folder / f"{self.name}.tsx")


class Sheet(Tileset):
    """A grid of tiles. A stamp keeps its shape on the sheet, so that it can be picked up whole in Tiled."""

    def __init__(self, name: str, columns: int, size: tuple[int, int] = (TILE, TILE)) -> None:
        super().__init__(name)
        self._columns, self._size = columns, size
        self._taken: set[int] = set()
        self._animations: dict[int, tuple[Sequence[tuple[int, int]], Properties]] = {}

    def add(self, name: str, picture: pygame.Surface) -> None:
        """Cut a picture into a stamp, leaving out its empty tiles."""
        width, height = self._size
        stamp: Stamp = []
        for row, numbers in enumerate(self._reserve(picture.width // width, picture.height // height)):
            stamp.append([])
            for column, number in enumerate(numbers):
                cut = self._pictures[number] = picture.subsurface(column * width, row * height, width, height)
                stamp[-1].append(Tile(self, number, self._size) if cut.get_bounding_rect() else None)
        self._stamps[name] = stamp

    def animate(
        self, name: str, frames: Sequence[pygame.Surface], timing: Sequence[tuple[int, int]] | int, **properties: int
    ) -> int:
        """Add an animated tile, and return its number. `timing` is (frame, milliseconds) pairs, or one even pace."""
        (numbers,) = self._reserve(len(frames), 1)
        self._pictures.update(zip(numbers, frames, strict=True))
        steps = [(frame, timing) for frame in range(len(frames))] if isinstance(timing, int) else timing
        self._animations[numbers[0]] = ([(numbers[frame], time) for frame, time in steps], properties)
        self._stamps[name] = [[Tile(self, numbers[0], self._size)]]
        return numbers[0]

    def _reserve(self, across: int, down: int) -> list[list[int]]:
        """The tile numbers of the first free block of this size."""
        corners = (row * self._columns + column for row in count() for column in range(self._columns - across + 1))
        offsets = [row * self._columns + column for row, column in product(range(down), range(across))]
        corner = next(each for each in corners if self._taken.isdisjoint(each + offset for offset in offsets))
        self._taken.update(corner + offset for offset in offsets)
        self.count = (max(self._taken) // self._columns + 1) * self._columns
        return [[corner + row * self._columns + column for column in range(across)] for row in range(down)]

    def save(self, folder: Path) -> None:
        width, height = self._size
        sheet = pygame.Surface((self._columns * width, self.count // self._columns * height), pygame.SRCALPHA)
        for number, picture in self._pictures.items():
            row, column = divmod(number, self._columns)
            sheet.blit(picture, (column * width, row * height), special_flags=pygame.BLEND_RGBA_ADD)
        sizes = {"tilewidth": width, "tileheight": height, "tilecount": self.count, "columns": self._columns}
        root = element(None, "tileset", version=FORMAT, name=self.name, **sizes)
        element(root, "image", source=f"{self.name}.png", width=sheet.width, height=sheet.height)
        for number, (steps, properties) in sorted(self._animations.items()):
            tile = element(root, "tile", id=number)
            add_properties(tile, properties)
            animation = element(tile, "animation")
            for frame, milliseconds in steps:
                element(animation, "frame", tileid=frame, duration=milliseconds)
        write(root, folder / f"{self.name}.tsx")
        pygame.image.save(sheet, folder / f"{self.name}.png")
