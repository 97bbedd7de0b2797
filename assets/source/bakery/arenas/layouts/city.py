"""Lays out levels/city.tmx: the night market on the quay, with the canal bridge beyond and the cobbles still wet."""

from bakery.arenas.kit import Kit
from bakery.arenas.layouts.common import lay_paving, lay_sky, lay_stars, place_fighters
from bakery.arenas.maps import ACROSS, Map
from bakery.arenas.scenery.hangings import LANTERN_RISE

_SIGNS = (("tea sign", 174, 150, "0c4030"), ("inn sign", 466, 142, "48102c"), ("rice sign", 14, 174, "502404"))
_LANTERNS = ((146, 166), (494, 166), (608, 160))


def build(kit: Kit) -> Map:
    arena = Map(reflection=0.3)
    _skyline(arena, kit)
    _street(arena, kit)
    _stalls(arena, kit)
    _light(arena, kit)
    place_fighters(arena)
    arena.objects("air").box("motes", 20, 110, 600, 150, count=50, colour="c88040")
    return arena


def _skyline(arena: Map, kit: Kit) -> None:
    sky = lay_sky(arena, kit.sky.variants("town"), 12)
    sky.fill(kit.shops["canal"], ACROSS, (12, 13))
    lay_stars(arena, kit.sky, 6)
    arena.objects("sky lanterns", drift=1.6).group(kit.market, ("sky lanterns", 270, 122), ("sky lanterns", 560, 112))
    arena.objects("fireworks").group(kit.fireworks, ("gold", 250, 124), ("jade", 414, 122), ("rose", 312, 118))
    far = arena.objects("far roofs", tint="b0a8d0")
    far.group(kit.landscape, ("city tower", 366, 170), ("city hall", 270, 172), ("city hall", 430, 178))
    far.group(kit.landscape, *(("city house", x, 178 + x % 7) for x in (190, 226, 312, 350, 396, 456)))
    far.group(kit.landscape, *(("city house", x, 192) for x in range(184, 480, 39)))
    arena.objects("bridge").group(kit.market, ("bridge", 320, 194))
    arena.objects("water").box("mirror", 160, 192, 320, 50, strength=0.6)
    arena.objects("boats").group(kit.market, ("sampan", 312, 203))
    glints = arena.tiles("glints", (4, 0))
    for index, column in enumerate((14, 16, 19, 23, 25)):
        glints.put(kit.shops[f"glints {index % 2}"], column, 12)


def _street(arena: Map, kit: Kit) -> None:
    tiles = kit.shops
    windows = tiles.variants("window") + tiles.variants("window")[:2]
    arena.tiles("quay", (0, 10)).fill(kit.courtyard["railing"], range(10, 31), [12])
    street = arena.tiles("street")
    lay_paving(street, kit.grounds, "cobbles")
    for columns in (range(10), range(30, 40)):
        street.scatter(tiles.variants("shelves"), columns, [10])
        street.scatter(windows, columns, [6])
        street.fill(kit.walls["rail"], columns, [9])
    street.scatter(windows, range(1, 7), [2])
    street.scatter(windows, range(34, 40), [2])
    arena.objects("guests", tint="b098a8").facing_in(kit.townsfolk, ("lady", 92, 166), ("scholar", 540, 168))
    trim = arena.tiles("balconies")
    for columns, awning in ((range(10), "red awning"), (range(30, 40), "blue awning")):
        trim.fill(kit.walls["balustrade"], columns, [7])
        trim.fill(kit.walls["rail"], columns, [9])
        trim.fill(tiles[awning], columns, [10])
    posts = arena.tiles("posts")
    for row in (*range(6, 10), *range(11, 14)):
        posts.pair(tiles["post"], 9, row)
    roofs = arena.objects("roofs")
    roofs.group(kit.market, ("roof", 64, 40), ("roof", 592, 40), ("wide roof", 82, 102), ("wide roof", 558, 102))


def _stalls(arena: Map, kit: Kit) -> None:
    arena.objects("sellers", tint="c8b0b0").facing_in(kit.townsfolk, ("cook", 64, 228), ("granny", 574, 226))
    stalls = arena.objects("stalls")
    stalls.group(kit.market, ("dumpling stall", 64, 238), ("fruit stall", 574, 238))
    arena.objects("puddles").box("mirror", 0, 238, 640, 122, strength=0.26)
    crowd = arena.objects("crowd", tint="a490ac")
    crowd.facing_in(kit.townsfolk, ("merchant", 122, 242), ("urchin", 150, 244), ("porter", 12, 246))
    crowd.facing_in(kit.townsfolk, ("pedlar", 488, 242), ("lady", 522, 242), ("farmer", 628, 248))
    crowd.facing_in(kit.market, ("jars", 22, 340), ("jars", 624, 348))


def _light(arena: Map, kit: Kit) -> None:
    lights = arena.objects("lights")
    lights.oval("vignette", 320, 170, 310, 140, colour="6868a0")
    lights.oval("glow", 320, 272, 210, 40, colour="2c201c", core=0.5, bands=4)
    for x in (70, 570):
        lights.oval("glow", x, 204, 90, 40, colour="301802", bands=5)
        lights.oval("glow", x, 252, 110, 24, colour="482004", bands=4)
    lamps = arena.objects("lamps")
    for name, x, bottom, colour in _SIGNS:
        lights.oval("glow", x, bottom - 24, 36, 46, colour=colour, bands=5)
        lamps.stand(kit.market[name], x, bottom)
    for x, y in _LANTERNS:
        lights.oval("glow", x, y + 10, 32, 32, colour="502404", bands=5, flicker=0.16)
        lamps.stand(kit.lanterns["small"], x, y + 10 + LANTERN_RISE)
    lamps.group(kit.garlands, *(("lamps", x, 46) for x in range(160, 481, 160)))
    lamps.group(kit.fire, ("steam", 40, 192), ("steam", 88, 198))
