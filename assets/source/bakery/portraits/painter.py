"""The portrait painter's brushes.

Shapes are paths such as "20,30 28,12! 44,40": points of a smooth curve in the large cell's pixels, y down, with `!` on
a sharp corner. A semicolon parts several paths. The same shapes are painted afresh in either frame.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from bakery.painting.cel import Cel
from bakery.painting.geometry import Curve, disc, ribbon, spline
from bakery.painting.palette import BASE, DEEP, LIGHT, LINE, RIM, SHADOW
from bakery.painting.pixels import EMPTY, Mask, grow, shift
from bakery.portraits import stamps
from bakery.portraits.framing import LARGE, Framing, Mood

_MARGIN = 8  # Keeps outlines off the edges at which a drawing leaves the cell.
_Y_UP = (1, -1)
TAPERED = (0.2, 0.9, 1, 0.7, 0.1)
POINTED = (0.8, 1, 0.9, 0.6, 0.05)
SPIKED = (1, 1, 0.75, 0.4, 0.05)
STREAMER = (0.4, 0.8, 1, 0.9, 0.1)
EVEN = (1.0, 1.0)


class PortraitPainter:
    """One cell of a sheet, painted back to front. While `on_head` is set, shapes follow the tilt of the head."""

    def __init__(self, name: str, frame: Framing, mood: Mood) -> None:
        self.name, self.frame, self.mood = name, frame, mood
        self.large = frame is LARGE
        self.on_head = False
        side = frame.size + 2 * _MARGIN
        self.cel = Cel(side, side, (_MARGIN, _MARGIN))

    def indices(self) -> NDArray[np.uint8]:
        self._soften_contours()
        self._backlight_hair()
        indices = self.cel.indices()
        # Grids bring their own contour, which must not be outlined a second time.
        indices[~self.cel.painted & ~grow(self.cel.tone > LINE)] = 0
        return indices[_MARGIN:-_MARGIN, _MARGIN:-_MARGIN]

    def area(self, paths: str) -> Mask:
        return _union([self.cel.fill(spline(points)) for points in self._curves(paths)])

    def strip(self, paths: str, width: float, profile: Sequence[float] = TAPERED) -> Mask:
        widths = [share * width * self.frame.scale for share in profile]
        return _union([self.cel.fill(ribbon(points, widths)) for points in self._curves(paths)])

    def stroke(self, paths: str) -> Mask:
        return _union([self.cel.stroke(points) for points in self._curves(paths)])

    def form(self, path: str, material: str, bias: float = 0, cast: int = 2, line: int | None = LINE) -> Mask:
        """A rounded shape that shades itself."""
        outline = spline(self._curves(path)[0])
        return self.cel.part(outline, material, bias=bias, cast=self._depth(cast), line=line)

    def flat(self, mask: Mask, material: str, tone: int, cast: int = 0, line: int | None = LINE) -> Mask:
        """A shape in one tone, to be modelled with `tint`."""
        self.cel.lay(mask, cast=self._depth(cast), line=line)
        self.cel.dye(mask, material, tone)
        return mask

    def tint(self, paths: str, tone: int, within: Mask) -> None:
        self.cel.tone[self.area(paths) & within] = tone

    def crease(self, paths: str, tone: int, within: Mask) -> None:
        """Fine lines, which the small frame has no room for."""
        if self.large:
            self.cel.tone[self.stroke(paths) & within] = tone

    def folds(self, paths: str, width: float, within: Mask) -> None:
        self.cel.shade(self.strip(paths, width) & within, -1)

    def band(self, path: str, width: float, material: str, profile: Sequence[float] = EVEN, cast: int = 1) -> Mask:
        """A strip of cloth, lit along its top."""
        mask = self.flat(self.strip(path, width, profile), material, BASE, cast)
        self.cel.tone[mask & ~shift(mask, 0, -1)] = SHADOW
        self.cel.tone[mask & ~shift(mask, 0, 1) & shift(mask, 0, -1)] = LIGHT
        return mask

    def locks(self, paths: str, width: float, shine: str = "", profile: Sequence[float] = POINTED) -> None:
        """Overlapping locks of hair, each drawn from root to tip, which gleam where they cross the `shine` area."""
        for path in paths.split(";"):
            lock = self.strip(path, width, profile)
            self.cel.shade(grow(lock) & ~lock & self.cel.made_of("skin"), -1)
            root = self.cel.fill(disc(self._curves(path)[0][0], width * self.frame.scale * 0.7))
            self.cel.tone[grow(lock) & ~root & self.cel.made_of("hair")] = DEEP
            self.cel.dye(lock, "hair", SHADOW)
            ridge = shift(self.strip(path, width * 0.5), 0, -1) & lock
            self.cel.tone[ridge] = BASE
            if shine:
                self.tint(shine, LIGHT, ridge)

    def features(self, *names: str) -> None:
        """Place this monk's own pixel grids."""
        self.borrow(self.name, *names)

    def borrow(self, owner: str, *names: str) -> None:
        """Place pixel grids that were drawn for another face."""
        for name in names:
            for stamp in stamps.read(owner, self.frame.name, self.mood)[name]:
                half = np.array(stamp.cells.shape[::-1]) / 2
                self._press(stamp, self.frame.pose(stamp.corner + half, self.mood) - half)

    def ornaments(self, name: str, points: str) -> None:
        """Centre one of the grids that all monks share on each point."""
        for centre in self._curves(points)[0] * _Y_UP:
            for stamp in stamps.read("shared", self.frame.name, self.mood)[name]:
                self._press(stamp, centre - np.array(stamp.cells.shape[::-1]) / 2)

    def _soften_contours(self) -> None:
        """Darken bright skin in the steps of its outline, which rounds them off."""
        clear = ~self.cel.painted
        step = (shift(clear, 1, 0) | shift(clear, -1, 0)) & (shift(clear, 0, 1) | shift(clear, 0, -1))
        self.cel.tone[step & self.cel.made_of("skin") & (self.cel.tone >= BASE)] = SHADOW

    def _backlight_hair(self) -> None:
        """Keeps black hair from sinking into a dark ground."""
        hair, clear = self.cel.made_of("hair") & (self.cel.tone > LINE), ~self.cel.painted
        self.cel.shade(hair & (shift(clear, -1, 0) | shift(clear, 0, 1)), 1)
        self.cel.tone[hair & shift(clear, 1, 0)] = RIM

    def _press(self, stamp: stamps.Stamp, corner: Curve) -> None:
        left, top = np.floor(corner + 0.5).astype(int) + _MARGIN
        for (row, column), character in np.ndenumerate(stamp.cells):
            if character != EMPTY and top + row < len(self.cel.tone):
                pixel = np.zeros(self.cel.tone.shape, bool)
                pixel[top + row, left + column] = True
                self.cel.dye(pixel, *stamps.KEY[character])

    def _depth(self, cast: int) -> int:
        return int(cast * self.frame.scale)

    def _curves(self, paths: str) -> list[Curve]:
        curves = [_points(path) for path in paths.split(";")]
        if self.on_head:
            curves = [self.frame.pose(points, self.mood) for points in curves]
        return [self.frame.place(points) * _Y_UP for points in curves]


def _points(path: str) -> Curve:
    words = [word.rstrip("!") for word in path.split() for _ in range(1 + word.endswith("!"))]
    return np.array([word.split(",") for word in words], float)


def _union(masks: list[Mask]) -> Mask:
    union: Mask = np.logical_or.reduce(masks)
    return union
