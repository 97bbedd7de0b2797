"""Saving pictures as strips of frames, with an index.json that lists each strip's frames, pace and anchor."""

import json
import struct
from collections.abc import Iterable, Mapping
from pathlib import Path

import pygame

from bakery.interface.canvas import Picture

_LARGE = 150_000  # Pixels. A strip with more is saved with a palette, and so takes a quarter of the memory.


def save_strips(folder: Path, sets: Iterable[Mapping[str, Picture]]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    lines = [
        f'  "{name}": {json.dumps(_save(picture, folder / f"{name}.png"))}'
        for pictures in sets
        for name, picture in pictures.items()
    ]
    (folder / "index.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def _save(picture: Picture, path: Path) -> dict[str, object]:
    width, height = picture.frames[0].size
    strip = pygame.Surface((width * len(picture.frames), height), pygame.SRCALPHA)
    strip.fblits([(frame, (width * place, 0)) for place, frame in enumerate(picture.frames)])
    pygame.image.save(_with_palette(strip) if strip.width * height > _LARGE else strip, path)
    return {"frames": len(picture.frames), "ms": picture.ms, "anchor": picture.anchor or (width // 2, height // 2)}


def _with_palette(strip: pygame.Surface) -> pygame.Surface:
    """Index 0 is clear. Every other pixel must be opaque."""
    pixels = list(struct.iter_unpack("4B", pygame.image.tobytes(strip, "RGBA")))
    colours = sorted({pixel for pixel in set(pixels) if pixel[3]})
    assert all(colour[3] == 255 for colour in colours)
    indices = {colour: index for index, colour in enumerate(colours, 1)}
    indexed = pygame.image.frombytes(bytes(indices.get(pixel, 0) for pixel in pixels), strip.size, "P")
    indexed.set_palette([(255, 0, 255), *colours])
    indexed.set_colorkey(0)
    return indexed
