"""Each city in miniature, by its id. All are drawn about column 32 and stand on row 50."""

from collections.abc import Callable

from bakery.painting.palette import ramp
from bakery.story.nature import cloud, crown
from bakery.story.plate import Plate, edge

_LINE = "1c1028"
_LAMP = "ffd27a"
# Shadow, base and light.
_THATCH, _TILES, _JADE = "8c5c34 c8984c f0d080", "2c3c60 48648c 88a8c4", "14504c 2c8868 74c88c"
_GILT, _INDIGO, _SAFFRON = "b8701c f0b434 fff0a0", "283078 4468c0 94bcf4", "a83c20 ec7c1c ffc450"
_PLASTER, _RED, _TIMBER = "a08ca0 e6d4c4 fff4e0", "701c30 b82c38 ec5c4c", "3d1820 69302a 9c5636"
_STONE = "4c4870 7c7498 b8a8b8"
_BLOSSOM = "783464 ac4c80 dc749c f8a8c0 ffdce0"


def paint(city: str) -> Plate:
    plate = Plate(64, 52)
    _CITIES[city](plate)
    return plate.outline(_LINE)


def _block(plate: Plate, x: int, foot: int, half: int, height: int, colours: str) -> None:
    wall = plate.area(x - half, foot - height, 2 * half, height)
    plate.tones(wall, ramp(colours), 1 + (edge(wall, -1, 0) | edge(wall, 0, -1)) * 1 - edge(wall, 3, 0))


def _hall(plate: Plate, x: int, foot: int, half: int, roof: str, walls: str, height: int = 5) -> None:
    """One storey with lit windows, under a roof that turns up at the eaves."""
    _block(plate, x, foot, half, height, walls)
    eaves, across = foot - height, abs(plate.x + 0.5 - x)
    plate.paint(plate.area(x - half, eaves, 2 * half, 1), _LINE)
    plate.paint(plate.area(x - half + 1, eaves + 2, 2 * half - 2, 2) & ((across + 1) % 4 < 2), _LAMP)
    rise = 4 + half // 5
    up = eaves - 1 - plate.y
    tiles = (up >= 0) & (up < rise) & (across < half + 3 - abs(up) ** 0.7 * 2.1)
    tiles |= (up == 1) & (abs(across - half - 3) < 1) | (up == 2) & (across == half + 3.5)
    ribs = (plate.x % 2 == 0) & (up > 0)
    plate.tones(tiles, ramp(roof), 1 + (ribs & (plate.x < x) | (up == rise - 1)) * 1 - (ribs & (plate.x > x + 1)))


def _rampart(plate: Plate, foot: int, half: int, height: int, colours: str) -> None:
    _block(plate, 32, foot, half, height, colours)
    plate.paint(plate.area(32 - half, foot - height - 1, 2 * half, 1) & (plate.x % 3 > 0), ramp(colours)[2])
    plate.paint(plate.oval(32, foot, 3.2, height - 2) & (plate.y < foot), _LINE)


def _willow(plate: Plate) -> None:
    plate.paint(plate.strip("15,48 16,38 14,28", 3, 1), "4c2632")
    hang = plate.oval(15, 33, 12, 12) & (plate.y < 39 + plate.x * 5 % 7) & ((plate.x % 3 > 0) | (plate.y < 33))
    plate.blend(hang, "3c7448 68a450 9cc860 d8e888", 1.15 - plate.distance(11, 22, 24, 24) - (plate.x % 3 == 0) * 0.3)
    _hall(plate, 51, 44, 5, _THATCH, _PLASTER)
    _hall(plate, 34, 49, 9, _THATCH, _PLASTER, 7)
    plate.box("69302a", 32, 44, 4, 5)


def _ferry(plate: Plate) -> None:
    for x in (12, 18, 24, 33, 39):
        plate.box("3d1820", x, 45, 1, 5)
    _block(plate, 26, 46, 16, 2, "69302a 9c5636 e0a066")
    _hall(plate, 20, 44, 7, _THATCH, _TIMBER, 6)
    plate.put(junk(22), 49, 53)


def junk(size: int = 13) -> Plate:
    plate = Plate(size + 2, size + 4)
    sail = (
        plate.oval(size * 0.42, size * 0.62, size * 0.42, size * 0.58) & (plate.x > size * 0.3) & (plate.y < size - 3)
    )
    plate.tones(sail, ramp(_RED), 2 - ((plate.y + plate.x // 4) % 3 == 0) * 1)
    plate.box("3d1820", int(size * 0.3), 1, 1, size)
    hull = plate.oval(size / 2 + 1, size - 3, size / 2, 5) & ~plate.oval(size / 2 + 1, size - 4, size / 2, 3)
    plate.tones(hull & (plate.y > size - 4), ramp(_TIMBER), 1 + edge(hull, 0, -1) * 1)
    return plate


def _post(plate: Plate) -> None:
    _block(plate, 24, 46, 6, 18, "946058 cc9868 f4cc90")
    _hall(plate, 24, 28, 5, _TILES, _TIMBER)
    _hall(plate, 43, 44, 7, _TILES, _PLASTER)
    _rampart(plate, 50, 19, 7, "946058 cc9868 f4cc90")
    plate.box("e6dcd6", 41, 19, 1, 15)
    plate.paint(plate.facet("42,19 52,19 47,21 52,24 42,24"), "56c4d8")


def _forge(plate: Plate) -> None:
    plate.put(cloud(26, 11, 3, "484060 68607c 8c84a0 b8acbc"), 49, 16)
    _block(plate, 45, 46, 4, 28, "3c3450 5c5470 8c84a0")
    plate.box("f87c34", 42, 17, 6, 2)
    plate.box("ffd656", 44, 15, 2, 3)
    _hall(plate, 30, 50, 15, _JADE, _STONE, 9)
    _hall(plate, 30, 35, 8, _JADE, _TIMBER)
    plate.blend(plate.oval(30, 50, 5, 7) & (plate.y < 50), "fff2b8 ffc45c f87c34 d03c2c", plate.distance(30, 50, 5, 7))


def _temple(plate: Plate) -> None:
    _block(plate, 32, 50, 19, 3, _STONE)
    for foot, half in ((47, 11), (37, 8), (28, 5)):
        _hall(plate, 32, foot, half, _SAFFRON, _PLASTER if half > 9 else _RED)
    plate.box("f0be44", 31, 13, 2, 5)
    plate.box("fff3b0", 31, 10, 1, 4)


def _terrace(plate: Plate) -> None:
    for foot, half in ((50, 22), (45, 17)):
        _block(plate, 32, foot, half, 5, "68609c b0a8cc f0e8f0")
    plate.tones(plate.area(29, 40, 6, 10), ramp(_STONE), plate.y % 2 * 2)
    _hall(plate, 32, 40, 11, _INDIGO, _PLASTER, 6)
    _hall(plate, 32, 29, 5, _INDIGO, _PLASTER)
    plate.paint(plate.oval(32, 13, 5.5) & ~plate.oval(34, 11, 4.8), "fff6e0")


def _court(plate: Plate) -> None:
    _block(plate, 32, 42, 25, 10, _RED)
    _hall(plate, 32, 33, 12, _GILT, _RED, 6)
    _hall(plate, 32, 22, 7, _GILT, _RED)
    for x in (19, 45):
        _hall(plate, x, 42, 5, _GILT, _PLASTER)
    _rampart(plate, 50, 28, 8, _RED)
    for x in (8, 56):
        _hall(plate, x, 42, 3, _GILT, _RED)


def _garden(plate: Plate) -> None:
    plate.put(crown(8, 6, 1, _BLOSSOM, 2.4), 17, 42)
    _hall(plate, 33, 49, 10, _TILES, _TIMBER, 7)
    _hall(plate, 33, 37, 7, _TILES, _PLASTER)
    plate.box("69302a", 52, 26, 1, 23)
    _block(plate, 56, 38, 3, 11, _INDIGO)
    plate.paint(plate.oval(56, 34, 2) | plate.oval(56, 30.5, 1.2), "fff4e0")
    for x, y in ((13, 47), (19, 48), (47, 48)):
        plate.blend(plate.oval(x, y, 2.8), "e0a066 9c5636 69302a", plate.distance(x - 1, y - 1, 4, 4), 0)
        plate.box("d0343c", x - 1, y - 4, 2, 2)


def _gate(plate: Plate) -> None:
    for x in (17, 47):
        _hall(plate, x, 41, 4, _TILES, _RED)
    _rampart(plate, 50, 20, 9, _STONE)
    _hall(plate, 32, 40, 8, "8880b8 d8cce4 fffbee", _RED, 7)
    _hall(plate, 32, 29, 4, "8880b8 d8cce4 fffbee", _RED)
    plate.paint(plate.oval(32, 50, 2.2, 6) & (plate.y < 50), _LAMP)


def _summit(plate: Plate) -> None:
    _block(plate, 32, 50, 12, 3, _STONE)
    _hall(plate, 32, 47, 7, _GILT, _RED, 8)
    _hall(plate, 32, 35, 3, _GILT, _RED, 4)
    plate.box("fff2b8", 30, 41, 4, 6)
    plate.box("fff3b0", 31, 23, 2, 4)


_CITIES: dict[str, Callable[[Plate], None]] = {
    painter.__name__.lstrip("_"): painter
    for painter in (_willow, _ferry, _post, _forge, _temple, _terrace, _court, _garden, _gate, _summit)
}
