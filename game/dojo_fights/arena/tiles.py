"""The pictures and animations of a map's tiles."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import pygame
import pytmx

from dojo_fights.arena.model import ArenaError, Frame, Look, Point

Tint = tuple[int, int, int, int]
_NO_TINT: Tint = (255, 255, 255, 255)


class _Source(NamedTuple):
    filename: str
    transparent: str | None
    area: tuple[int, int, int, int] | None = None
    flips: object = None  # Not to be trusted: pytmx loses those of animated and collection tiles.


def note_source(filename: str, transparent: str | None, **_: object) -> Callable[..., _Source]:
    """An image loader for pytmx that only notes where each tile is, so that pictures not in use are never read."""
    return partial(_Source, filename.replace("\\", "/"), transparent)


class Tiles:
    """Looks up tiles by pytmx's own numbers, which count each flip of a tile apart."""

    def __init__(self, tiled: Any) -> None:
        self._tiled = tiled
        for tileset in tiled.tilesets:
            _refuse_shifted(tileset)
        known = tiled.maxgid
        self._cheers = {
            gid: tiled.register_gid(tiled.get_tileset_from_gid(gid).firstgid + int(properties["cheer"]))
            for gid, properties in tiled.tile_properties.items()
            if "cheer" in properties
        }
        if tiled.maxgid > known:  # pytmx finds only the tiles that it has seen in use.
            tiled.reload_images()
        self._flips = {gid: flips for uses in tiled.gidmap.values() for gid, flips in uses}
        self._files: dict[str, pygame.Surface] = {}
        self._looks: dict[tuple[int, Tint, Point | None], Look] = {}

    def look(self, gid: int, tint: Tint, size: Point | None = None) -> Look:
        key = (gid, tint, size)
        if key not in self._looks:
            style = (self._flips[gid], tint, size)
            cheer = self._frames(self._cheers[gid], *style) if gid in self._cheers else ()
            self._looks[key] = Look(self._frames(gid, *style), cheer)
        return self._looks[key]

    def _frames(self, gid: int, flips: pytmx.TileFlags, tint: Tint, size: Point | None) -> tuple[Frame, ...]:
        steps = self._tiled.tile_properties.get(gid, {}).get("frames") or [(gid, 1)]
        pictures = {frame: _restyle(self._picture(frame), flips, tint, size) for frame in dict(steps)}
        return tuple(Frame(pictures[frame], max(milliseconds, 1)) for frame, milliseconds in steps)

    def _picture(self, gid: int) -> pygame.Surface:
        source: _Source | None = self._tiled.images[gid]
        if source is None:
            raise ArenaError(f"tile {self._tiled.tiledgidmap[gid]} is in none of its tilesets")
        if source.filename not in self._files:
            self._files[source.filename] = _read(source)
        sheet = self._files[source.filename]
        if source.area and not sheet.get_rect().contains(source.area):
            raise ArenaError(f"the picture {source.filename} is smaller than its tileset says")
        return sheet.subsurface(source.area) if source.area else sheet


def _refuse_shifted(tileset: Any) -> None:
    if any(map(int, tileset.offset)):
        raise ArenaError(f"tileset '{tileset.name}' shifts its tiles; set its Drawing Offset to 0")
    if getattr(tileset, "objectalignment", "unspecified") not in ("unspecified", "bottomleft"):
        raise ArenaError(f"tileset '{tileset.name}' shifts its objects; set its Object Alignment to Bottom Left")


def _read(source: _Source) -> pygame.Surface:
    if not Path(source.filename).is_file():
        raise ArenaError(f"the picture {source.filename} is missing")
    try:
        picture = pygame.image.load(source.filename)
    except pygame.error as error:
        raise ArenaError(f"the picture {source.filename} cannot be read ({error})") from error
    if source.transparent:
        picture.set_colorkey(f"#{source.transparent.removeprefix('#')}")
    return picture.convert_alpha()


def _restyle(picture: pygame.Surface, flips: pytmx.TileFlags, tint: Tint, size: Point | None) -> pygame.Surface:
    if flips.flipped_diagonally:
        picture = pygame.transform.flip(pygame.transform.rotate(picture, -90), True, False)
    if flips.flipped_horizontally or flips.flipped_vertically:
        picture = pygame.transform.flip(picture, flips.flipped_horizontally, flips.flipped_vertically)
    if size and size != picture.size:
        picture = pygame.transform.scale(picture, size)
    if tint != _NO_TINT:
        picture = picture.copy()
        picture.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
    return picture
