"""The colours of assets/palette.json, and the two kinds of picture that can be made from them."""

import json
from pathlib import Path
from typing import TypeAlias

import numpy as np
import pygame
from numpy.typing import NDArray

from dojo_fights.ui.palette import dress

Colour: TypeAlias = tuple[int, int, int]

LINE, DEEP, SHADOW, BASE, LIGHT, RIM = range(6)
TONES = 6
RIM_SHARE = 0.4

_DATA = json.loads((Path(__file__).resolve().parents[3] / "palette.json").read_text(encoding="utf-8"))

MATERIALS: tuple[str, ...] = tuple(_DATA["materials"])
RAMPS: tuple[str, ...] = tuple(_DATA["ramps"])
# The swappable materials come first, so that a material's number gives its place in an indexed picture.
NAMES = ("", *MATERIALS, *(name for name in RAMPS if name not in MATERIALS))
NUMBER = {name: number for number, name in enumerate(NAMES)}
# What the materials with no ramp of their own look like until the game dresses them.
DEFAULT_COLOURS = {"top": "saffron", "trousers": "indigo", "sash": "crimson", "wrap": "linen", "hair": "ink"}


def rgb(code: str) -> Colour:
    red, green, blue = bytes.fromhex(code)
    return red, green, blue


RIM_COLOUR = rgb(_DATA["rim"])


def ramp(name: str) -> list[Colour]:
    """Five tones (line, deep, shadow, base, light) of a named ramp, or of hex codes parted by spaces."""
    return [rgb(code) for code in _DATA["ramps"].get(name) or name.split()]


def colour_table(rim: Colour) -> NDArray[np.uint8]:
    """RGB by [material number, tone]."""
    table = np.zeros((len(NAMES), TONES, 3))
    table[1:, :RIM] = [ramp(DEFAULT_COLOURS.get(name, name)) for name in NAMES[1:]]
    table[:, RIM] = table[:, SHADOW] * (1 - RIM_SHARE) + np.array(rim) * RIM_SHARE
    return table.astype(np.uint8)


def indexed_surface(indices: NDArray[np.uint8]) -> pygame.Surface:
    """An 8-bit picture in the default colours, ready to save or to dress."""
    height, width = indices.shape
    picture = pygame.image.frombytes(indices.tobytes(), (width, height), "P")
    dress(picture, DEFAULT_COLOURS)
    return picture
