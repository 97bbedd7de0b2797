"""The pictures and animations of a map's tiles."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import pygame
import pytmx

from dojo_fights.arena.model import ArenaError, Frame, Look, Point

Tint = tuple[int, int, int, int]
NO_TINT: Tint = (255, 255, 255, 255)


def image_loader() -> Callable[..., Callable[..., pygame.Surface]]:
    """A loader for pytmx. It leaves flips to `Tiles`, as pytmx loses those of animated and collection tiles."""

    @cache
    def read(filename: str, transparent: str | None) -> pygame.Surface:
        if not Path(filename).is_file():
            raise ArenaError(f"the picture {filename} is missing")
        picture = pygame.image.load(filename)
        if transparent:
            picture.set_colorkey(f"#{transparent.removeprefix('#')}")
        return picture.convert_alpha()

    def load(filename: str, transparent: str | None, **_: object) -> Callable[..., pygame.Surface]:
        sheet = read(filename, transparent)
        return lambda area=None, _flips=None: sheet.subsurface(area) if area else sheet

    return load


class Tiles:
    """Looks up tiles by pytmx's own numbers, which count each flip of a tile apart."""

    def __init__(self, tiled: Any) -> None:
        self._tiled = tiled
        known = tiled.maxgid
        self._cheers = {
            gid: tiled.register_gid(tiled.get_tileset_from_gid(gid).firstgid + int(properties["cheer"]))
            for gid, properties in tiled.tile_properties.items()
            if "cheer" in properties
        }
        if tiled.maxgid > known:  # pytmx cuts out only the tiles that it has seen in use.
            tiled.reload_images()
        self._flips = {gid: flips for uses in tiled.gidmap.values() for gid, flips in uses}
        self._looks: dict[tuple[int, Tint, Point | None], Look] = {}

    def look(self, gid: int, tint: Tint, size: Point | None = None) -> Look:
        key = (gid, tint, size)
        if key not in self._looks:
            restyle = cache(lambda frame: _restyle(self._picture(frame), self._flips[gid], tint, size))
            cheer = self._frames(self._cheers[gid], restyle) if gid in self._cheers else ()
            self._looks[key] = Look(self._frames(gid, restyle), cheer)
        return self._looks[key]

    def _frames(self, gid: int, restyle: Callable[[int], pygame.Surface]) -> tuple[Frame, ...]:
        frames = self._tiled.tile_properties.get(gid, {}).get("frames") or [(gid, 1)]
        return tuple(Frame(restyle(frame), max(milliseconds, 1)) for frame, milliseconds in frames)

    def _picture(self, gid: int) -> pygame.Surface:
        picture: pygame.Surface | None = self._tiled.images[gid]
        if picture is None:
            raise ArenaError(f"tile {self._tiled.tiledgidmap[gid]} is in none of its tilesets")
        return picture


def _restyle(picture: pygame.Surface, flips: pytmx.TileFlags, tint: Tint, size: Point | None) -> pygame.Surface:
    if flips.flipped_diagonally:
        picture = pygame.transform.flip(pygame.transform.rotate(picture, -90), True, False)
    if flips.flipped_horizontally or flips.flipped_vertically:
        picture = pygame.transform.flip(picture, flips.flipped_horizontally, flips.flipped_vertically)
    if size and size != picture.size:
        picture = pygame.transform.scale(picture, size)
    if tint != NO_TINT:
        picture = picture.copy()
        picture.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
    return picture
