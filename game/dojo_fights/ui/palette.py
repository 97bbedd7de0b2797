"""Palette swaps. Fighters and portraits are 8-bit pictures whose indices name a material and a tone."""

import json
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any

import pygame

from dojo_fights.system.paths import ASSETS

_RIM_SHARE = 0.4


@cache
def _data() -> Any:
    return json.loads((ASSETS / "palette.json").read_text(encoding="utf-8"))


def ramp(name: str) -> list[pygame.Color]:
    """Five tones: line, deep, shadow, base, light."""
    return [pygame.Color(f"#{code}") for code in _data()["ramps"][name]]


def dress(picture: pygame.Surface, colours: Mapping[str, str]) -> None:
    """Recolour an 8-bit picture in place. `colours` maps materials to ramps; the rest use their own name's ramp."""
    picture.set_palette(colour_table(tuple(colours.items())))
    picture.set_colorkey(0)


@lru_cache(maxsize=64)
def colour_table(colours: tuple[tuple[str, str], ...]) -> list[pygame.Color]:
    """Index 0 is transparent. Each material then has six: its ramp's five tones, and a back-lit rim."""
    rim = pygame.Color(f"#{_data()['rim']}")
    table = [pygame.Color(255, 0, 255)]
    for material in _data()["materials"]:
        tones = ramp(dict(colours).get(material, material))
        table += [*tones, tones[2].lerp(rim, _RIM_SHARE)]
    return table
