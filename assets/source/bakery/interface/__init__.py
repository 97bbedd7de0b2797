"""The font, lettering, dice, icons and effects. index.json lists each strip's frames, pace and anchor."""

import json
from pathlib import Path

import pygame

from bakery.interface import badges, campaign, dice, limbs, logo, particles, prizes, sparks, words
from bakery.interface.canvas import Picture
from bakery.interface.font import bake_font


def _save(picture: Picture, path: Path) -> dict[str, object]:
    width, height = picture.frames[0].size
    strip = pygame.Surface((width * len(picture.frames), height), pygame.SRCALPHA)
    strip.fblits([(frame, (width * place, 0)) for place, frame in enumerate(picture.frames)])
    pygame.image.save(strip, path)
    return {"frames": len(picture.frames), "ms": picture.ms, "anchor": picture.anchor or (width // 2, height // 2)}


def bake(root: Path) -> None:
    bake_font(root / "assets" / "font")
    folder = root / "assets" / "interface"
    folder.mkdir(parents=True, exist_ok=True)
    lines = [
        f'  "{name}": {json.dumps(_save(picture, folder / f"{name}.png"))}'
        for painter in (logo, words, dice, limbs, sparks, particles, badges, prizes, campaign)
        for name, picture in painter.pictures().items()
    ]
    (folder / "index.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
