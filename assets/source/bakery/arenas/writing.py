"""The characters on the cities' plaques, flags and jars, nine pixels square."""

from bakery.arenas.canvas import Canvas
from bakery.painting.pixels import Mask

_CHARACTERS = {
    "bright": "###.##### #.#.#...# #.#.##### ###.#...# #.#.##### #.#.#...# ###.#...# ...#....# ..#....##",
    "cloud": ".#######. ......... ......... ######### ...#..... ..#...... .#....#.. ########. ........#",
    "fair": "######### ....#.... .#..#..#. ..#.#.#.. ######### ....#.... ....#.... ....#.... ....#....",
    "gate": "####.#### #..#.#..# ####.#### #..#.#..# ####.#### #.......# #.......# #.......# #......##",
    "horse": ".#######. .#..#.... .######.. .#..#.... .######.. .#..#.... .######## #.#.#.#.# #.#.#..##",
    "public": "...#.#... ..#...#.. .#.....#. #...#...# ...#..... ...#..... ..#...#.. .#######. .......#.",
    "upright": "######### ....#.... ....#.... .#..#.... .#..####. .#..#.... .#..#.... .#..#.... #########",
    "wine": "#.####### ....#.#.. #.####### ..#.#.#.# ..##..### #.#.....# #.####### #.#.....# #.#######",
}


def written(canvas: Canvas, word: str, x: int, y: int, scale: int = 1) -> Mask:
    """Mask of a character whose top left corner is at (x, y)."""
    rows = ["".join(cell * scale for cell in row) for row in _CHARACTERS[word].split() for _ in range(scale)]
    return canvas.pattern(" ".join(rows), x, y)
