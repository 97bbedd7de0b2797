"""Saving pictures as strips of frames, with an index.json that lists each strip's frames, pace and anchor."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path

import pygame

from bakery.interface.canvas import Picture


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
    pygame.image.save(strip, path)
    return {"frames": len(picture.frames), "ms": picture.ms, "anchor": picture.anchor or (width // 2, height // 2)}
