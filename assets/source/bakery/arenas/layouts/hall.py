"""Lays out levels/dojo.tmx: the temple hall at dusk."""

from bakery.arenas.kit import Kit
from bakery.arenas.maps import ACROSS, Map
from bakery.arenas.scenery.floors import JOIST_SLANTS
from bakery.arenas.scenery.hangings import LANTERN_RISE
from bakery.arenas.tilesets import FLIP_DOWN, flipped

_WINDOW = (range(5, 10), range(5, 11))
_VERANDA = (range(28, 36), range(4, 14))
_LANTERNS = (
    ("round", 244, 86, 12),
    ("round", 398, 78, 12),
    ("small", 118, 76, 9),
    ("tall", 516, 92, 9),
    ("small", 494, 80, 7),
)
_CENSER = (56, 283)


def build(kit: Kit) -> Map:
    hall = Map(reflection=0.28)
    _view(hall, kit)
    _walls(hall, kit)
    _floor(hall, kit)
    _furnish(hall, kit)
    _light(hall, kit)
    fighters = hall.objects("fighters")
    fighters.fighter("left", 235, 276)
    fighters.fighter("right", 405, 276)
    air = hall.objects("air")
    air.box("motes", 110, 100, 420, 170, count=44)
    air.box("petals", 430, 70, 150, 170, count=5, wind=-9, colour="f0a0b4")
    return hall


def _view(hall: Map, kit: Kit) -> None:
    sky = hall.tiles("sky")
    for row, band in enumerate(kit.sky.variants("dusk"), 3):
        sky.fill(band, ACROSS, [row])
    sky.fill(kit.sky["far mist"], ACROSS, range(10, 14))
    hall.tiles("sun", (-2, -4)).put(kit.sky["sun"], 19, 5)
    clouds = hall.tiles("clouds", drift=1.37)
    for size, column, row in (
        (2, 15, 5),
        (1, 21, 6),
        (0, 17, 7),
        (1, 5, 6),
        (2, 29, 7),
        (0, 26, 5),
        (0, 10, 7),
        (1, 36, 6),
        (2, 0, 5),
    ):
        clouds.put(kit.sky[f"dusk cloud {size}"], column, row)
    peaks = hall.objects("peaks")
    for name, x, bottom in (
        *(("far range", x, 168 + x % 7) for x in (90, 160, 285, 362, 470, 545)),
        ("mid spire", 268, 182),
        ("mid twins", 384, 192),
        ("mid twins", 122, 186),
        ("mid spire", 540, 188),
        ("mid twins", 470, 200),
        ("mid twins", 318, 212),
        ("near twins", 262, 226),
        ("near twins", 392, 228),
        ("near twins", 560, 224),
    ):
        peaks.stand(kit.landscape[f"dusk {name}"], x, bottom, flip=x > 345)
    peaks.stand(kit.landscape["pagoda"], 542, 122)
    peaks.stand(kit.landscape["pine"], 256, 172)
    peaks.stand(kit.blossom["bough 1"], 444, 108)
    peaks.stand(kit.blossom["bough 2"], 448, 128)
    mist = hall.tiles("mist", drift=-2.53)
    mist.fill(kit.sky["near bank"], ACROSS, [12])
    hall.objects("distance").oval("vignette", 320, 130, 120, 150, colour="b0a8c8", bands=2)


def _walls(hall: Map, kit: Kit) -> None:
    tiles = kit.walls
    wall = hall.tiles("wall")
    for row, name in enumerate(("rafters", "brackets", "lintel", "fret")):
        wall.fill(tiles[name], ACROSS, [row])
    wall.scatter(tiles.variants("brick"), ACROSS, range(4, 11))
    wall.fill(tiles["rail"], ACROSS, [11])
    wall.fill(tiles["panel"], ACROSS, [12])
    wall.fill(tiles["lattice"], *_WINDOW)
    wall.clear(*_VERANDA)
    wall.fill(tiles["balustrade"], _VERANDA[0], [12])
    wall.fill(tiles["blind"], range(33, 36), [4])
    wall.put(tiles["blind roll"], 33, 5)
    wall.clear(range(14, 26), range(4, 14))
    wall.pair(tiles["gate wall"], 14, 4)
    wall.pair(flipped(tiles["gate wall"], FLIP_DOWN), 14, 9)

    trim = hall.tiles("trim")
    trim.frame(tiles["frame"], *_WINDOW)
    trim.frame(tiles["frame"], _VERANDA[0], range(4, 15))
    trim.pair(tiles["gate ring"], 14, 3)
    trim.pair(flipped(tiles["gate ring"], FLIP_DOWN), 14, 9)
    trim.put(tiles["plaque"], 17, 1)

    pillars = hall.tiles("pillars")
    for row in range(14):
        pillars.pair(tiles["pillar band" if row == 4 else "pillar shaft"], 12, row)

    banners = hall.objects("banners")
    for name, x, bottom in (("wang", 56, 178), ("taj", 180, 178), ("kung", 590, 178)):
        banners.stand(kit.banners[name], x, bottom)


def _floor(hall: Map, kit: Kit) -> None:
    boards = hall.tiles("boards")
    for distance, row in enumerate((14, 15, 16, 17, 19)):
        boards.scatter(kit.floors.variants(f"boards {distance}"), ACROSS, [row])
    boards.scatter(kit.floors.variants("boards 4"), ACROSS, [22])
    joists = hall.tiles("joists")
    for slant in JOIST_SLANTS:
        for repeat in range(3):
            joists.pair(kit.floors[f"joist {slant}"], 20 + slant * 5 // 2 + slant * repeat, 14 + 4 * repeat)
    ring = hall.tiles("ring")
    ring.pair(kit.floors["ring"], 8, 15)
    ring.pair(flipped(kit.floors["ring"], FLIP_DOWN), 8, 17)
    hall.objects("polish").box("mirror", 0, 224, 640, 136, strength=0.3)
    hall.tiles("sill", (0, -4)).fill(kit.walls["sill"], ACROSS, [14])
    hall.tiles("pillar bases", (0, 6)).pair(kit.walls["pillar base"], 12, 12)


def _furnish(hall: Map, kit: Kit) -> None:
    dais = hall.tiles("dais")
    for column in range(0, 10, 2):
        dais.pair(kit.floors["dais"], column, 13)
    dais.pair(kit.floors["dais end"], 10, 13)
    back = hall.objects("back row", tint="84749c")
    back.stand(kit.props["drum"], 62, 225)
    back.stand(kit.props["gong"], 584, 224, flip=True)
    back.stand(kit.props["seat"], 514, 224, flip=True)
    for name, x, bottom in (
        ("wang guard", 104, 222),
        ("taj guard", 150, 221),
        ("kung guard", 468, 222),
        ("master", 514, 208),
    ):
        back.stand(kit.crowd[name], x, bottom, flip=x > 320)
    front = hall.objects("front row", tint="9c88ac")
    for name, x, bottom in (
        ("wang cook", 84, 232),
        ("wang novice", 111, 233),
        ("wang monk", 134, 231),
        ("taj monk", 166, 232),
        ("taj scholar", 484, 232),
        ("kung wrestler", 548, 233),
        ("kung monk", 581, 232),
        ("kung novice", 447, 238),
    ):
        front.stand(kit.crowd[name], x, bottom, flip=x > 320)
    pillars = hall.tiles("great pillars")
    for row in range(15):
        pillars.pair(kit.walls["great pillar band" if row == 4 else "great pillar shaft"], -1, row)
    pillars.pair(kit.walls["great pillar base"], -1, 15)
    near = hall.objects("near props", tint="bca4bc")
    near.stand(kit.props["censer"], *_CENSER)
    near.stand(kit.smoke["incense"], _CENSER[0], _CENSER[1] - 44)
    near.stand(kit.props["vase"], 610, 290, flip=True)


def _light(hall: Map, kit: Kit) -> None:
    lights = hall.objects("lights")
    lights.oval("vignette", 320, 184, 240, 142, colour="505084")
    lights.oval("glow", 320, 272, 222, 45, colour="28201e", core=0.5, bands=4)
    for x, y, across in ((_CENSER[0], _CENSER[1] - 3, 28), (610, 287, 20)):
        lights.oval("shadow", x, y, across, 5, bands=2)
    for left, width, top, slant in (
        (86, 16, 120, 106),
        (112, 18, 104, 116),
        (140, 13, 88, 128),
        (462, 26, 124, -110),
        (500, 16, 150, -96),
    ):
        corners = [(left, top), (left + width, top), (left + width + slant, 280), (left + slant, 280)]
        lights.polygon("shaft", corners, colour="1c1014", bands=4)
    lanterns = hall.objects("lanterns")
    for name, x, y, size in _LANTERNS:
        lights.oval("glow", x, y, size * 4, size * 4, colour="5c2a04", bands=6, flicker=0.14)
        lanterns.stand(kit.lanterns[name], x, y + LANTERN_RISE)
