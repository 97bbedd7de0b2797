"""The brush alphabet of the logo and the announcer. It has only the letters that they use."""

from dataclasses import dataclass

import numpy as np

from bakery.interface.canvas import SpriteCanvas
from bakery.painting.geometry import Curve, spline
from bakery.painting.pixels import Mask, shift

SLANT = 0.2
_BLUNT = 12  # A stroke that is still this wide at its end splits into bristles.


def _stem(x: int) -> str:
    return f"{x - 1},98,29 {x},76,24 {x},36,23 {x},4,21"


_BOWL = "-3,86,15 30,91,20 57,84,23 62,65,23 46,49,19 16,43,12"
_ARMS = "4,87,20 36,89,22 68,94,17 | 10,47,17 34,49,19 57,53,14"

# Each stroke is a run of x,y,width, in hundredths of a capital's height.
_LETTERS = {
    "A": "42,98,25 27,55,22 4,2,19 | 39,97,24 55,52,24 72,3,23 | 6,27,15 40,31,18 78,37,11",
    "B": f"{_stem(14)} | -3,86,15 28,91,20 52,85,22 55,68,21 40,54,17 16,50,12"
    " | 18,51,12 46,50,19 64,34,24 57,15,22 34,8,19 4,7,14",
    "C": "68,74,17 58,89,20 34,87,22 14,60,26 15,27,25 37,10,22 60,15,17 75,32,4",
    "D": f"{_stem(15)} | -5,87,15 28,91,21 58,79,24 67,50,25 52,20,22 6,5,15",
    "E": f"{_stem(14)} | {_ARMS} | 6,9,20 38,10,22 70,14,18",
    "F": f"13,98,28 14,74,24 14,30,23 12,-5,16 | {_ARMS}",
    "G": "72,82,16 56,91,20 32,85,22 13,57,26 16,24,25 37,10,21 64,20,15 | 39,46,15 58,48,18 78,50,15"
    " | 66,50,22 66,25,21 64,-4,14",
    "H": f"{_stem(13)} | {_stem(62)} | -3,46,16 38,50,20 80,56,11",
    "I": "13,98,31 14,76,26 14,36,25 14,3,23",
    "J": "14,88,17 42,90,21 70,94,15 | 47,94,25 48,60,24 46,26,25 31,8,22 12,12,18 0,32,5",
    "K": f"{_stem(13)} | 71,98,25 48,70,21 18,44,15 | 27,60,17 51,32,25 80,0,22",
    "L": f"{_stem(14)} | 5,10,20 36,10,22 66,15,18",
    "M": "16,98,26 13,55,22 9,3,20 | 18,95,22 33,62,21 48,26,14 | 78,95,20 63,62,19 47,26,13"
    " | 80,98,26 83,55,24 86,3,22",
    "N": f"{_stem(12)} | 13,94,22 39,52,24 64,7,20 | 67,101,25 67,60,21 66,2,19",
    "O": "50,90,12 24,83,23 12,50,26 19,18,24 41,9,20 62,26,23 68,59,25 59,85,21 34,91,10",
    "P": f"{_stem(14)} | -3,86,15 30,91,20 58,83,23 64,62,23 47,43,19 16,36,12",
    "R": f"{_stem(14)} | {_BOWL} | 32,48,18 53,25,24 77,0,21",
    "S": "66,77,17 54,90,20 28,89,22 15,72,24 30,54,23 53,42,24 59,24,25 42,9,23 18,10,20 -3,24,12",
    "T": "-3,85,19 38,89,23 80,94,17 | 38,90,25 38,45,25 37,1,21",
    "U": "12,98,28 12,66,24 14,28,24 35,9,21 58,24,17 | 64,98,27 64,60,23 65,3,20",
    "V": "8,98,29 22,55,25 37,1,18 | 73,101,25 56,55,21 37,1,14",
    "W": "7,98,27 16,55,23 26,2,18 | 52,78,18 39,40,19 26,2,14 | 51,80,20 62,40,21 73,2,18"
    " | 98,101,24 86,55,20 73,2,14",
    "'": "14,102,24 12,86,20 6,68,8",
    "Y": "6,98,27 20,70,23 38,44,20 | 74,100,25 56,70,21 37,44,18 | 38,52,24 38,26,24 37,0,21",
    "!": "15,102,32 14,70,25 13,34,12 | 12,19,23 12,12,26 12,5,24 12,0,12",
    ".": "12,19,23 12,12,26 12,5,24 12,0,12",
    "0": "43,90,12 21,83,22 11,50,24 17,18,23 36,9,19 54,26,21 59,59,23 52,85,20 30,91,10",
    "1": "36,93,20 20,80,18 2,70,9 | 35,99,27 35,55,25 35,3,24",
    "2": "7,70,18 20,88,20 44,89,22 55,70,24 38,43,22 9,12,22 | 1,10,20 36,10,22 68,14,18",
    "3": "5,79,17 24,91,20 48,86,22 49,66,20 22,52,13 | 22,53,13 48,46,21 56,27,25 40,9,22 18,10,19 0,23,12",
    "4": "44,98,23 24,62,20 5,30,18 | -1,30,18 36,31,20 74,34,15 | 50,98,24 50,50,23 50,1,21",
    "5": "12,88,20 38,89,21 64,93,16 | 17,96,21 14,72,19 11,48,17"
    " | 9,53,14 34,57,19 54,44,23 55,22,24 36,8,21 16,10,18 0,22,12",
    "6": "55,94,19 30,83,21 12,50,24 15,20,22 35,8,19 55,21,21 55,44,21 38,54,17 16,44,10",
    "7": "0,86,20 32,88,22 66,90,19 | 57,91,22 38,50,24 23,1,23",
    "8": "52,84,15 33,92,17 14,78,20 28,56,20 52,40,22 54,18,21 33,7,18 11,19,20 15,39,19 42,58,16 54,75,18 46,89,11",
    "9": "52,58,10 31,46,17 12,57,21 13,80,21 33,92,19 53,80,22 56,50,24 39,18,22 13,5,17",
}


@dataclass
class Lettering:
    """`body` is where the brush went, and `streaks` the marks of its bristles."""

    body: Mask
    streaks: Mask

    def moved(self, right: int) -> "Lettering":
        return Lettering(shift(self.body, right, 0), shift(self.streaks, right, 0))

    def __or__(self, other: "Lettering") -> "Lettering":
        return Lettering(self.body | other.body, self.streaks & ~other.body | other.streaks)


def _stroke(nodes: Curve) -> tuple[Curve, list[Curve]]:
    """The outline of a stroke, with a slanting head and a frayed tail, and the lines of its bristles."""
    path = spline(nodes[:, :2], closed=False, steps=8)
    half = np.interp(np.linspace(0, 1, len(path)), np.linspace(0, 1, len(nodes)), nodes[:, 2])[:, None] / 2
    along = np.gradient(path, axis=0)
    along /= np.hypot(along[:, :1], along[:, 1:])
    across = along[:, ::-1] * (-1, 1) * half

    def tip(end: int, profile: tuple[tuple[float, float], ...]) -> list[Curve]:
        return [path[end] + across[end] * side + along[end] * half[end] * reach for side, reach in profile]

    frayed = ((0.95, 0.1), (0.5, -0.15), (0.25, 0.55), (-0.2, 0.1), (-0.8, 1.0))
    tail = tip(-1, frayed if nodes[-1, 2] > _BLUNT else ((0, 0.7),))
    head = tip(0, ((-1.15, -0.55), (0.1, -0.35)))
    outline = np.vstack([path + across, tail, (path - across)[::-1], head])
    bristles = [(path + across * side)[int(len(path) * start) :: 2] for side, start in ((0.45, 0.78), (-0.2, 0.62))]
    return outline, bristles


def _letter(canvas: SpriteCanvas, char: str, height: float, stretch: float, baseline: float) -> Lettering:
    def placed(curve: Curve) -> Curve:
        slanted: Curve = curve @ np.array([[stretch, 0], [SLANT, 1]]) * height / 100 + (canvas.x.min() + 12, baseline)
        return slanted

    letter = Lettering(canvas.nothing(), canvas.nothing())
    for stroke in _LETTERS[char].split("|"):
        outline, bristles = _stroke(np.array([node.split(",") for node in stroke.split()], float))
        body = canvas.polygon(placed(outline))
        letter |= Lettering(body, body & np.any([canvas.line(*placed(bristle)) for bristle in bristles], 0))
    return letter


def write(
    canvas: SpriteCanvas, text: str, height: float, baseline: float, centre: int = 0, stretch: float = 1
) -> Lettering:
    """A line of capitals, each pushed up against the last. Paints nothing."""
    columns = np.arange(canvas.x.shape[1])
    line = Lettering(canvas.nothing(), canvas.nothing())
    space = 0
    for char in text:
        if char == " ":
            space = round(height / 3)
            continue
        letter = _letter(canvas, char, height, stretch, baseline)
        if line.body.any():
            right = np.where(line.body, columns, -len(columns)).max(1)
            left = np.where(letter.body, columns, len(columns)).min(1)
            clearance = max((np.roll(right, rows) - left).max() for rows in range(-2, 3))
            letter = letter.moved(clearance + 2 + space)
        line, space = line | letter, 0
    used = canvas.x[line.body]
    return line.moved(centre - round((used.min() + used.max()) / 2))
