"""The cel painter: closed curves in, pixels of (material, tone) out. Coordinates are y-up from the origin."""

import copy
from collections.abc import Iterable, Mapping
from typing import TypeAlias

import numpy as np
import pygame
from numpy.typing import NDArray

from bakery.painting import palette
from bakery.painting.geometry import Curve, Point, Points, heading, ribbon, spline
from bakery.painting.lighting import cushion_normals, tones_of
from bakery.painting.palette import BASE, DEEP, LIGHT, LINE, RIM, SHADOW, Colour
from bakery.painting.pixels import EMPTY, Grid, Mask, around, grow, scale2x, shift

Joint: TypeAlias = tuple[Point, float]  # Centre and radius of a circle in which two forms merge.
Key: TypeAlias = Mapping[str, tuple[str, int]]  # A grid's characters as (material, tone).


class Cel:
    """One picture, painted back to front. A material is a ramp's name or one of the palette's `materials`."""

    def __init__(self, width: int = 220, height: int = 180, origin: tuple[int, int] = (105, 166)) -> None:
        self.origin = origin
        self.material = np.zeros((height, width), np.int8)
        self.tone = np.zeros((height, width), np.int8)
        rows, columns = np.mgrid[:height, :width]
        self.x: NDArray[np.float64] = columns + 0.5 - origin[0]
        self.y: NDArray[np.float64] = origin[1] - rows - 0.5

    def copy(self) -> "Cel":
        twin = copy.copy(self)
        twin.material, twin.tone = self.material.copy(), self.tone.copy()
        return twin

    @property
    def painted(self) -> Mask:
        return self.material > 0

    def made_of(self, material: str) -> Mask:
        mask: Mask = self.material == palette.NUMBER[material]
        return mask

    def fill(self, outline: Curve) -> Mask:
        """Mask of the inside of an outline, by non-zero winding. Paints nothing."""
        a, b, y = outline, np.concatenate([outline[1:], outline[:1]]), self.y[:, 0]
        above = y[:, None] >= outline[:, 1]
        rows, edges = np.nonzero(above != (y[:, None] >= b[:, 1]))
        a, b = a[edges], b[edges]
        crossings = a[:, 0] + (b[:, 0] - a[:, 0]) * (y[rows] - a[:, 1]) / (b[:, 1] - a[:, 1])
        turns = np.zeros((len(y), self.x.shape[1] + 1), np.int8)
        np.add.at(turns, (rows, np.searchsorted(self.x[0], crossings)), np.where(above[rows, edges], 1, -1))
        mask: Mask = turns.cumsum(1, dtype=np.int8)[:, :-1] != 0
        return mask

    def stroke(self, points: Points) -> Mask:
        """Mask of a one-pixel curve with no doubled corners. Paints nothing."""
        curve = spline(points, closed=False, steps=24)
        cells: list[tuple[int, int]] = []
        for x, y in curve.tolist():
            row, column = int((self.origin[1] - y) // 1), int((x + self.origin[0]) // 1)
            if len(cells) > 1 and max(abs(row - cells[-2][0]), abs(column - cells[-2][1])) <= 1:
                cells.pop()
            cells.append((row, column))
        mask = np.zeros(self.tone.shape, bool)
        for row, column in cells:
            if 0 <= row < mask.shape[0] and 0 <= column < mask.shape[1]:
                mask[row, column] = True
        return mask

    def part(
        self,
        outline: Curve,
        material: str,
        bumps: Iterable[Curve] = (),
        joint: Joint | None = None,
        bias: float = 0,
        cast: int = 2,
        line: int | None = LINE,
        clip: Mask | None = None,
    ) -> Mask:
        """Paint a shaded form. `bumps` are muscles and `bias` brightens; see `lay` for `joint`, `cast` and `line`."""
        mask = self.fill(outline)
        normals = np.zeros((*mask.shape, 2))
        normals[mask] = cushion_normals(outline, self.x[mask], self.y[mask])
        for bump in bumps:
            raised = self.fill(bump) & mask
            normals[raised] = normals[raised] * 0.55 + cushion_normals(bump, self.x[raised], self.y[raised]) * 0.62
        if clip is not None:
            mask &= clip
        self.lay(mask, joint, cast, line)
        self.dye(mask, material)
        self.tone[mask] = tones_of(normals[mask], bias)
        self.tidy(mask)
        return mask

    def lay(self, mask: Mask, joint: Joint | None = None, cast: int = 2, line: int | None = LINE) -> None:
        """Drop a shadow `cast` deep and a contour of tone `line` on what lies beneath a new form, except at `joint`."""
        under = self.painted & ~mask
        if joint is not None:
            centre, radius = joint
            under &= (self.x[:1] - centre[0]) ** 2 + (self.y[:, :1] - centre[1]) ** 2 > radius**2
        if cast:
            self.shade(under & (shift(mask, -1, cast + 1) | shift(mask, 0, cast)), -1)
        if line is not None:
            edge = under & grow(mask)
            self.tone[edge] = np.minimum(self.tone[edge], line)

    def tidy(self, mask: Mask) -> None:
        """Merge orphan pixels into the tone that surrounds them."""
        tone = (self.tone + 1) * mask - 1
        near = np.array(around(tone))
        lone = (tone > LINE) & (near != tone).all(0)
        votes = (near[:, lone] == np.arange(DEEP, LIGHT + 1)[:, None, None]).sum(1)
        self.tone[lone] = np.where(votes.max(0) >= 3, DEEP + votes.argmax(0), tone[lone])

    def shade(self, mask: Mask, step: int) -> None:
        """Lighten or darken by whole tones, leaving lines alone."""
        mask = mask & (self.tone > LINE)
        self.tone[mask] = np.minimum(np.maximum(self.tone[mask] + step, DEEP), LIGHT)

    def fold(self, points: Points, width: float, clip: Mask) -> None:
        """A cloth fold: a dark sliver with a lit ridge beside it."""
        sliver = self.fill(ribbon(points, (0.6, width, width * 0.8, 0.3))) & clip
        ridge = clip & (shift(sliver, 1, -1) | shift(sliver, 0, -2)) & ~sliver
        self.tone[ridge & (self.tone == SHADOW)] = BASE
        self.shade(sliver, -1)
        self.tidy(clip)

    def dye(self, mask: Mask, material: str, tone: int | None = None) -> None:
        """Change the material, keeping the shading unless a `tone` is given."""
        self.material[mask] = palette.NUMBER[material]
        if tone is not None:
            self.tone[mask] = tone

    def stamp(
        self,
        cells: Grid,
        pivot: Point,
        at: Point,
        key: Key,
        angle: float = 0,
        joint: Joint | None = None,
        cast: int = 1,
        line: int | None = LINE,
    ) -> Mask:
        """Place a grid with its `pivot` (column, row) on `at`. Turned grids are sampled from a smoothed 4x copy."""
        characters, codes = np.unique(np.pad(cells, 1, constant_values=EMPTY), return_inverse=True)
        big = scale2x(scale2x(codes.reshape(cells.shape[0] + 2, -1)))
        (cos, sin), dx, dy = heading(angle), self.x[:1] - round(at[0]), self.y[:, :1] - round(at[1])
        column = np.floor((dx * cos + dy * sin + pivot[0] + 1) * 4 - 0.01).astype(int)
        row = np.floor((dx * sin - dy * cos + pivot[1] + 1) * 4 - 0.01).astype(int)
        sampled = big[row.clip(0, big.shape[0] - 1), column.clip(0, big.shape[1] - 1)]
        mask: Mask = (characters != EMPTY)[sampled]
        self.lay(mask, joint, cast, line)
        for code, character in enumerate(characters):
            if character != EMPTY:
                self.dye(sampled == code, *key[character])
        return mask

    def finished(self, rim: bool = True) -> tuple[NDArray[np.int8], NDArray[np.int8]]:
        """Materials and tones with the outline (lighter on lit tops) and the cool back rim added."""
        material, tone, body = self.material.copy(), self.tone.copy(), self.painted
        for right, down, on_top in ((0, 1, False), (-1, 0, False), (1, 0, False), (0, -1, True)):
            edge = (material == 0) & shift(body, right, down)
            material[edge] = shift(self.material, right, down)[edge]
            tone[edge] = np.where(on_top & (shift(self.tone, right, down)[edge] == LIGHT), DEEP, LINE)
        if rim:
            back = body & ~shift(body, 1, 0) & (tone > LINE) & (tone < BASE)
            tone[back & (shift(back, 0, 1) | shift(back, 0, -1) | shift(back, 1, 1) | shift(back, -1, -1))] = RIM
        return material, tone

    def surface(self, rim: Colour | None = palette.RIM_COLOUR) -> pygame.Surface:
        """The finished picture in RGBA."""
        material, tone = self.finished(rim is not None)
        colours = palette.colour_table(rim or palette.RIM_COLOUR)[material, tone]
        pixels = np.dstack([colours, (material > 0) * 255]).astype(np.uint8)
        return pygame.image.frombytes(pixels.tobytes(), (material.shape[1], material.shape[0]), "RGBA")

    def indices(self, rim: bool = True) -> NDArray[np.uint8]:
        """The finished picture as palette indices: 0 is clear, then six tones for each swappable material."""
        material, tone = self.finished(rim)
        if material.max() > len(palette.MATERIALS):
            raise ValueError(f"{palette.NAMES[material.max()]} is a ramp, but not a material of indexed pictures")
        return np.where(material > 0, 1 + (material - 1) * palette.TONES + tone, 0).astype(np.uint8)
