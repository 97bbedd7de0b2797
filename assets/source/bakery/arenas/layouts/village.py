"""Lays out levels/village.tmx: a lane below the rice terraces, late in the day, with the safe gate at its right."""

from bakery.arenas.kit import Kit
from bakery.arenas.layouts.common import LANE, lay_sky, place_fighters, plant_crown
from bakery.arenas.maps import ACROSS, Map
from bakery.arenas.scenery.hangings import LANTERN_RISE
from bakery.arenas.tilesets import flipped

_GATE = 588


def build(kit: Kit) -> Map:
    arena = Map()
    _hills(arena, kit)
    _lane(arena, kit)
    _cottages(arena, kit)
    _life(arena, kit)
    _light(arena, kit)
    place_fighters(arena, LANE)
    air = arena.objects("air")
    air.box("motes", 0, 90, 640, 240, count=64, colour="b08840", wind=-6)
    return arena


def _hills(arena: Map, kit: Kit) -> None:
    sky = lay_sky(arena, kit.sky.variants("golden"), 14)
    sky.fill(kit.verges["turf"], ACROSS, range(11, 14))
    arena.tiles("sun", (0, -2)).put(kit.sky["sun"], 27, 3)
    clouds = arena.tiles("clouds", drift=1.4)
    for size, column, row in ((2, 24, 4), (1, 12, 2), (0, 32, 3), (2, 2, 1), (1, 34, 1), (0, 19, 3)):
        clouds.put(kit.sky[f"golden cloud {size}"], column, row)
    arena.objects("geese", drift=5.3).group(kit.landscape, ("birds", 360, 76))
    hills = arena.objects("hills")
    hills.group(kit.landscape, *(("golden far range", x, 136 + x % 13) for x in (70, 200, 370, 590)))
    hills.group(kit.landscape, ("golden far range", 480, 172))
    hills.group(kit.terraces, ("far", 200, 150), ("far", 30, 150), ("far", 350, 178), ("far", 560, 186))
    hills.group(kit.terraces, ("far", 460, 206), ("mid", 130, 196), ("mid", 262, 192), ("mid", 500, 232))
    hills.group(kit.landscape, ("golden grove", 170, 192), ("golden grove", 330, 196))
    hills.group(kit.terraces, ("near", 200, 232), ("near", 320, 240), ("near", 460, 244))
    hills.stand(kit.wheel["wheel"], 306, 224)


def _lane(arena: Map, kit: Kit) -> None:
    lane = arena.tiles("lane")
    lane.scatter(kit.cottages.variants("earth"), ACROSS, [14])
    lane.scatter(kit.verges.variants("flood"), ACROSS, range(19, 23))
    lane.fill(kit.cottages["wattle"], range(8, 34), [12])
    arena.tiles("bank").scatter(kit.verges.variants("bank"), ACROSS, [18])
    arena.objects("shadows").group(kit.farm, ("long shadow", 46, 264), ("long shadow", 368, 264))
    for row, slip in ((19, 0), (20, -13), (21, -6), (22, -19)):
        rice = arena.tiles(f"rice {row - 18}", (slip, 18))
        rice.scatter(kit.crops.variants("rice"), range(0, 40, 2), [row])


def _cottages(arena: Map, kit: Kit) -> None:
    tiles = kit.cottages
    shaded, lit = arena.objects("far boughs", tint="98a0a8"), arena.objects("trees")
    plant_crown(shaded, lit, kit, "persimmon", 130, 186)
    walls, trim = arena.tiles("walls"), arena.tiles("doors")
    for columns in (range(-1, 9), range(22, 28)):
        walls.scatter(tiles.variants("daub"), columns, [10])
        walls.fill(tiles["footing"], columns, [13])
        for row in range(10, 14):
            trim.put(tiles["post"], columns[-1], row)
            trim.put(flipped(tiles["post"]), columns[0], row)
    walls.fill(tiles["stockade"], range(32, 40), [9])
    trim.put(tiles["door"], 3, 10)
    for column in (0, 6, 24):
        trim.put(tiles["window"], column, 10)
    roofs = arena.objects("roofs")
    roofs.stand(kit.fire["steam"], 420, 124)
    roofs.group(kit.farm, ("haystack", 170, 228), ("harvest", 434, 198), ("wide thatch", 68, 168), ("thatch", 400, 168))
    roofs.group(kit.farm, ("gate", _GATE, 228), ("gate roof", _GATE, 124))
    arena.tiles("weeds", (0, 3)).scatter(kit.verges.variants("tufts"), range(8, 34), [13])


def _life(arena: Map, kit: Kit) -> None:
    folk = arena.objects("villagers", tint="a08c9c")
    folk.facing_in(kit.townsfolk, ("granny", 80, 228), ("pedlar", 20, 232), ("farmer", 522, 230), ("lady", 484, 228))
    folk.facing_in(kit.crops, ("white hen", 120, 234), ("brown hen", 262, 232), ("white hen", 380, 232))


def _light(arena: Map, kit: Kit) -> None:
    lights = arena.objects("lights")
    lights.oval("vignette", 380, 60, 420, 230, colour="8878a8", bands=8)
    lights.oval("glow", 472, 86, 170, 110, colour="140a00", bands=7)
    lights.oval("glow", 320, 266, 320, 30, colour="181002", core=0.7, bands=3)
    lights.oval("glow", _GATE - 8, 242, 66, 22, colour="482800", bands=4)
    for foot in (120, 250, 400):
        lights.polygon("shaft", [(470, 88), (foot + 60, 280), (foot, 280)], colour="0c0802")
    lanterns = arena.objects("lanterns")
    for x in (_GATE - 42, _GATE + 40):
        lights.oval("glow", x, 148, 26, 26, colour="401c04", bands=4, flicker=0.14)
        lanterns.stand(kit.lanterns["small"], x, 148 + LANTERN_RISE)
