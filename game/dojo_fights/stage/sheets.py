"""The baked fighters. Points are relative to a fighter's origin on the floor: x forward, y down."""

import json
import lzma
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any
from zipfile import ZipFile, ZipInfo

import pygame

from dojo_fights.system.caches import budgeted
from dojo_fights.system.paths import ASSETS

IN_FRONT = 128  # Added to the palette index of a body's pixel that hides the head.
REEL = 16  # Pictures that are compressed together. Neighbours are alike, so this saves a third.

_FOLDER = ASSETS / "fighters"
_BODY_BYTES, _HEAD_BYTES, _FRAME_BYTES = 280_000, 60_000, 700  # About what each takes once it is read.
_WHOLE = bytes(index % IN_FRONT for index in range(256))
_ONLY_IN_FRONT = bytes(max(index - IN_FRONT, 0) for index in range(256))
_UNDRESSED = [pygame.Color(index, 0, 0) for index in range(256)]  # Blits between equal palettes keep the indices.
_ANIMATION = re.compile(rb'(\{"frames":\[(?:\{[^{}]*\},?)*\][^{}]*(?:\{[^{}]*\}[^{}]*)*\})')
_MEMBER_HEADER = 39  # Bytes before a zip member's LZMA data, apart from its name.

Point = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Assembly:
    """What an unarmed frame is put together from."""

    picture: int = 0
    neck: Point = (0, 0)
    face: str = ""
    sway: str = ""


@dataclass(frozen=True)
class Frame:
    rect: pygame.Rect
    offset: Point
    seconds: float
    dx: int  # How far the origin moves forward as this frame begins.
    air: bool  # Both feet are off the floor, so he may be moved without sliding.
    cue: str | None
    head: Point
    assembly: Assembly = field(default=Assembly(), kw_only=True)


@dataclass(frozen=True)
class Animation:
    frames: tuple[Frame, ...]
    contact: int  # The frame on which a blow lands, given or taken.
    reach: Point
    zone: str

    def seconds(self, start: int = 0, stop: int | None = None) -> float:
        return sum(frame.seconds for frame in self.frames[start:stop])


@dataclass(frozen=True)
class Body:
    targets: Mapping[str, Point]
    animations: Mapping[str, Animation]
    stature: str = ""
    aimed: Mapping[str, Mapping[str, Animation]] = field(default_factory=dict)  # `animations`, by a rival's stature.

    @property
    def height(self) -> int:
        """To the crown, on guard."""
        return 12 - self.animations["idle"].frames[0].head[1]

    def against(self, rival: "Body") -> "Body":
        """With his strikes aimed at the rival's face and ribs."""
        return replace(self, animations=self.aimed.get(rival.stature, self.animations))


class _Pack:
    """A baked body or head. Its pictures stay on disk until they are drawn."""

    def __init__(self, kind: str, name: str) -> None:
        self._path = _FOLDER / kind / f"{name}.zip"
        with ZipFile(self._path) as archive:
            self._members = {member.filename: member for member in archive.infolist()}
            self.facts, self.animations = read_index(archive.read("index.json"))
        self.boxes = [pygame.Rect(box) for box in self.facts.pop("boxes")]

    def cut(self, number: int, indices: bytes = _WHOLE) -> pygame.Surface:
        reel, place = divmod(number, REEL)
        start, box = sum(box.w * box.h for box in self.boxes[number - place : number]), self.boxes[number]
        pixels = _reel(self._path, self._members[str(reel)]).read(start, start + box.w * box.h)
        return _indexed(pixels.translate(indices), box.size)


class _Reel:
    """Unpacked only as far as it has been played, since all of it would take a whole frame's time."""

    def __init__(self, path: Path, member: ZipInfo) -> None:
        self.size = member.file_size
        with path.open("rb") as file:  # Not through zipfile, which cannot stop in the middle of a member.
            file.seek(member.header_offset + _MEMBER_HEADER + len(member.filename))
            self._packed = file.read(member.compress_size)
        filters = [{"id": lzma.FILTER_LZMA1, "dict_size": max(self.size, 4096)}]
        self._unpacker = lzma.LZMADecompressor(lzma.FORMAT_RAW, filters=filters)
        self._pixels = bytearray()

    def read(self, start: int, stop: int) -> bytes:
        if stop > len(self._pixels):
            self._pixels += self._unpacker.decompress(self._packed, stop - len(self._pixels))
            self._packed = b""
        return bytes(self._pixels[start:stop])


class _Repertoire(Mapping[str, Animation]):
    """Each animation stays packed until it is played: all of them would take most of a megabyte a body."""

    def __init__(self, packed: Mapping[str, bytes], pack: _Pack) -> None:
        self._packed, self._pack = packed, pack

    def __getitem__(self, name: str) -> Animation:
        return _animation(self._packed[name], self._pack)

    def __iter__(self) -> Iterator[str]:
        return iter(self._packed)

    def __len__(self) -> int:
        return len(self._packed)


_reel = budgeted(16, lambda reel: 2 * reel.size)(_Reel)  # The unpacker keeps a copy.


def read_index(text: bytes) -> tuple[Any, list[bytes]]:
    """Baked JSON in which each animation is a number, and the JSON of each. Parsing them all would be slow."""
    parts = _ANIMATION.split(text)
    animations = parts[1::2]
    parts[1::2] = [b"%d" % number for number in range(len(animations))]
    return json.loads(b"".join(parts)), animations


def _indexed(indices: bytes, size: Point) -> pygame.Surface:
    image = pygame.image.frombytes(indices, size, "P")
    image.set_palette(_UNDRESSED)
    image.set_colorkey(0)
    return image


def body(name: str) -> Body:
    return _body(name)[0]


def silhouette(body_name: str) -> pygame.Mask:
    """A small one, for which the body need not be read."""
    return pygame.mask.from_surface(pygame.image.load(_FOLDER / "silhouettes" / f"{body_name}.png"))


def figure(body_name: str, head_name: str, assembly: Assembly) -> tuple[pygame.Surface, Point]:
    """One frame of that body with that head, in no colours yet, and its top left corner."""
    image, corner = _assembled(body_name, head_name, assembly)
    return image.copy(), corner


@budgeted(96)
def _assembled(body_name: str, head_name: str, assembly: Assembly) -> tuple[pygame.Surface, Point]:
    trunk, head = _body(body_name)[1], _head(head_name)
    face, box = head.facts["faces"][assembly.face], trunk.boxes[assembly.picture]
    tails = zip(head.facts["tails"][assembly.sway], face["roots"], strict=True)
    layers = [
        *((head.cut(tail), head.boxes[tail].move(assembly.neck).move(root)) for tail, root in tails),
        (trunk.cut(assembly.picture), box),
        (head.cut(face["picture"]), head.boxes[face["picture"]].move(assembly.neck)),
        (trunk.cut(assembly.picture, _ONLY_IN_FRONT), box),
    ]
    whole = box.unionall([place for _, place in layers])
    image = _indexed(bytes(whole.w * whole.h), whole.size)
    image.blits([(layer, place.move(-whole.x, -whole.y)) for layer, place in layers])
    return image, whole.topleft


@budgeted(16, lambda _: _HEAD_BYTES)
def _head(name: str) -> _Pack:
    return _Pack("heads", name)


@budgeted(16, lambda _: _BODY_BYTES)
def _body(name: str) -> tuple[Body, _Pack]:
    pack = _Pack("bodies", name)
    facts, pack.facts = pack.facts, None

    def packed(entries: Mapping[str, int]) -> dict[str, bytes]:
        return {move: pack.animations[number] for move, number in entries.items()}

    common = packed(facts["animations"])
    aimed = {stature: _Repertoire(common | packed(strikes), pack) for stature, strikes in facts["strikes"].items()}
    targets = {zone: tuple(point) for zone, point in facts["targets"].items()}
    return Body(targets, aimed[facts["stature"]], facts["stature"], aimed), pack


@budgeted(160, lambda animation: _FRAME_BYTES * len(animation.frames))
def _animation(packed: bytes, pack: _Pack) -> Animation:
    entry = json.loads(packed)
    frames = tuple(
        Frame(
            pack.boxes[frame["picture"]],
            pack.boxes[frame["picture"]].topleft,
            frame["ms"] / 1000,
            frame.get("dx", 0),
            frame.get("air", False),
            frame.get("cue"),
            tuple(frame["head"]),
            assembly=Assembly(frame["picture"], tuple(frame["neck"]), frame["face"], frame["sway"]),
        )
        for frame in entry["frames"]
    )
    return Animation(frames, entry.get("contact", 0), tuple(entry.get("reach", (0, 0))), entry.get("zone", ""))
