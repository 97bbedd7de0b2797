"""Things to hold and to stand about. Those in hand are painted on a plate as large as the scene."""

import numpy as np
import pygame

from bakery.arenas.canvas import Field
from bakery.painting.geometry import Point, heading
from bakery.painting.palette import ramp
from bakery.story.plate import Plate, edge
from bakery.story.scenes.people import SIZE
from dojo_fights.system.paths import ASSETS

_LINE = "1c0a16"
_WOOD, _GOLD, _STEEL = "3d1820 69302a 9c5636 e0a066", "80461e c2822a f0be44 fff3b0", "6c7a98 a4b4cc e0ecf8 ffffff"


def borrowed(name: str, column: int = 0, row: int = 0, cells: tuple[int, int] = (1, 1)) -> Plate:
    """One of the arenas' baked pictures, or a cell of one of their sheets."""
    sheet = pygame.image.load(ASSETS / "tiles" / f"{name}.png")
    width, height = sheet.width // cells[0], sheet.height // cells[1]
    return Plate.from_surface(sheet.subsurface(column * width, row * height, width, height))


def dizzy_stars() -> Plate:
    strip = pygame.image.load(ASSETS / "interface" / "dizzy.png")
    return Plate.from_surface(strip.subsurface(0, 0, strip.width // 8, strip.height))


def lantern(scene: Plate, x: int, y: int) -> None:
    scene.glow(x, y - 20, 70, "ff8838", 0.55)
    scene.put(borrowed("lanterns", 0, 0, (12, 3)), x, y)


def _axes(plate: Plate, at: Point, degrees: float) -> tuple[Field, Field]:
    """Each pixel's distance along a line through a point, and across it."""
    (cos, sin), x, y = heading(degrees), plate.x - at[0], at[1] - plate.y
    return x * cos + y * sin, y * cos - x * sin


def staff(grip: Point, degrees: float, behind: float, ahead: float) -> Plate:
    plate = Plate(*SIZE)
    along, across = _axes(plate, grip, degrees)
    pole = (abs(across) < 2.1) & (along > -behind) & (along < ahead)
    plate.tones(pole, ramp(_WOOD), 2.2 + across * 0.7)
    plate.tones(pole & ((along > ahead - 9) | (along < 9 - behind)), ramp(_GOLD), 2.2 + across * 0.7)
    return plate.outline(_LINE)


def sword(grip: Point, degrees: float, length: float = 74, sheathed: bool = False) -> Plate:
    plate = Plate(*SIZE)
    along, across = _axes(plate, grip, degrees)
    blade = (along > 7) & (abs(across) < np.minimum(2.6, (length - along) * 0.3))
    plate.tones(blade, ramp("110e2a 20235c 2f428f 466fc4" if sheathed else _STEEL), 2 + across * 0.8)
    plate.tones((abs(along) < 9) & (abs(across) < 1.8), ramp("crimson"), 2 + along % 3 / 2)
    fittings = (abs(along - 8.5 - abs(across) * 0.2) < 1.6) & (abs(across) < 6.5) | (np.hypot(along + 10, across) < 2.7)
    plate.tones(fittings, ramp(_GOLD), 2.2 + across * 0.2)
    return plate.outline(_LINE)


def seat() -> Plate:
    """The father's seat: a low throne of red lacquer with a round back."""
    plate = Plate(84, 84)
    back = plate.oval(42, 36, 33, 34) & (plate.y < 62)
    plate.blend(back, "8c2630 62182c 3e1026", plate.distance(36, 26, 40, 44))
    ring = plate.distance(42, 36, 33, 34)
    plate.blend(back & ((ring > 0.88) | (abs(ring - 0.72) < 0.02)), _GOLD, 0.9 - plate.y / 90)
    legs = plate.shape("8,68! 20,68! 16,76 17,82! 6,82! 9,76; 76,68! 64,68! 68,76 67,82! 78,82! 75,76")
    frame = legs | plate.area(3, 63, 78, 8)
    plate.tones(frame, ramp("3e1026 62182c 8c2630 c24c3c"), 2 + edge(frame, -1, -1) * 1 - edge(frame, 2, 2))
    plate.paint(plate.area(8, 66, 68, 2) & (plate.x % 6 < 4), "f0be44")
    cushion = plate.shape("9,63! 9,58 42,56 75,58 75,63!")
    plate.blend(cushion, _GOLD, (66 - plate.y) / 11)
    return plate.outline(_LINE)


def bowl() -> Plate:
    plate = Plate(22, 12)
    body = plate.oval(11, 3, 9.5, 7) & (plate.y > 2) | plate.area(7, 9, 8, 2)
    plate.blend(body, "fffbee e6dcd6 aaa4c0", plate.distance(8, 3, 13, 9), 0)
    plate.paint(body & (plate.y == 6) & (plate.x % 3 > 0), "466fc4")
    plate.paint(plate.oval(11, 3, 9.5, 2), "fffbee")
    plate.paint(plate.oval(11, 3, 7.5, 1.2), "c2822a")
    return plate.outline(_LINE)


def bell() -> Plate:
    """Cast from sword steel, with the crest of each hall on its waist."""
    plate = Plate(100, 112)
    half = np.interp(plate.y, (12, 15, 22, 34, 84, 98, 106), (6, 20, 29, 34, 38, 43, 48))
    across = (plate.x - 49.5) / half
    sag = plate.y - np.sqrt((1 - across**2).clip(0)) * 4
    body = (abs(across) < 1) & (plate.y > 11) & (sag < 105)
    sheen = np.interp(across, (-1, -0.8, -0.5, -0.3, 0.1, 0.7, 0.9, 1), (2, 4, 6.4, 4.6, 3.4, 1.4, 1.2, 3))
    sheen += plate.chequer * 0.3
    for ridge in (24, 50, 86, 96):
        sheen += ((abs(sag - ridge) < 1) * 1.0 - (abs(sag - ridge - 2) < 1)) * 1.3
    studs = (sag > 29) & (sag < 47) & (np.arcsin(across.clip(-1, 1)) * 4.5 % 1 < 0.45)
    sheen += studs * ((sag % 6 < 2) * 1.6 - (abs(sag % 6 - 3) < 1) * 1.4)
    plate.paint(plate.oval(50, 9, 9, 8) & ~plate.oval(50, 9, 4.5, 4), "6c7a98")
    plate.tones(body, ramp("1c2040 2c3458 485880 6c84a8 9cb8d0 d4e8ec fffbee"), sheen)
    plate.tones(body & (sag > 99), ramp(_GOLD), sheen * 0.6)
    for x, name in ((25, "wang"), (75, "kung"), (50, "taj")):
        plate.put(
            Plate.from_surface(pygame.image.load(ASSETS / "interface" / f"crest_{name}.png")), x, 85 if x == 50 else 83
        )
    return plate.outline(_LINE)
