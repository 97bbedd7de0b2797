"""Lays out levels/summit.tmx: the Grandmaster's peak above a sea of cloud, at first light."""

from bakery.arenas.kit import Kit
from bakery.arenas.layouts.common import lay_sky, lay_stars, place_fighters
from bakery.arenas.maps import ACROSS, Map
from bakery.arenas.tilesets import FLIP_DOWN, flipped

_SUN = (320, 142)
# Size, middle and bottom of each pad of the pine.
_PADS = (
    (0, 548, 58),
    (1, 592, 50),
    (1, 630, 80),
    (2, 514, 76),
    (0, 480, 112),
    (2, 446, 122),
    (1, 534, 118),
    (2, 616, 108),
    (2, 570, 88),
    (2, 540, 72),
)


def build(kit: Kit) -> Map:
    arena = Map()
    _cloud_sea(arena, kit)
    _rock(arena, kit)
    _shrine(arena, kit)
    _light(arena)
    place_fighters(arena)
    air = arena.objects("air")
    air.box("motes", 0, 90, 640, 220, count=60, colour="c09870", wind=34)
    return arena


def _cloud_sea(arena: Map, kit: Kit) -> None:
    sky = lay_sky(arena, kit.sky.variants("dawn")[1:], 23)
    sky.fill(kit.sky["dawn far mist"], ACROSS, range(10, 12))
    sky.fill(kit.sky["dawn near mist"], ACROSS, range(12, 23))
    lay_stars(arena, kit.sky, 5)
    arena.objects("sun").stand(kit.summit["first light"], _SUN[0], _SUN[1] + 2)
    clouds = arena.tiles("clouds", drift=2.9)
    for size, column, row in ((2, 11, 6), (1, 22, 5), (0, 19, 7), (2, 30, 4), (1, 2, 4)):
        clouds.put(kit.sky[f"dawn cloud {size}"], column, row)
    far = arena.objects("far peaks")
    far.facing_in(
        kit.landscape, ("dawn far massif", 226, 176), ("dawn far massif", 450, 182), ("dawn far horn", 40, 196)
    )
    arena.tiles("far clouds", (0, 3)).fill(kit.sky["dawn far bank"], ACROSS, [8])
    peaks = arena.objects("peaks")
    peaks.facing_in(kit.landscape, ("dawn mid horn", 136, 214), ("dawn mid massif", 590, 202))
    arena.tiles("clouds below", (0, -2), drift=1.7).fill(kit.sky["dawn mid bank"], ACROSS, [10])
    arena.tiles("mist", (0, -2)).fill(kit.sky["dawn mid mist"], ACROSS, [12])
    arena.tiles("near clouds", (0, -6), drift=4.3).fill(kit.sky["dawn near bank"], ACROSS, [12])


def _rock(arena: Map, kit: Kit) -> None:
    ground = arena.tiles("ground")
    ground.scatter(kit.bedrock.variants("brink"), ACROSS, [13])
    ground.scatter(kit.bedrock.variants("slab"), ACROSS, (14, 17, 20))
    ring = arena.tiles("ring and cliff")
    ring.pair(kit.bedrock["ring"], 7, 15)
    ring.pair(flipped(kit.bedrock["ring"], FLIP_DOWN), 7, 17)
    ring.scatter(kit.bedrock.variants("face"), ACROSS, [19])
    arena.tiles("rising cloud", (0, 4), drift=6.1).fill(kit.sky["dawn near bank"], ACROSS, [21])


def _shrine(arena: Map, kit: Kit) -> None:
    arena.objects("flags in shadow", tint="9088b8").group(kit.flags, ("steep", 116, 216))
    shrine = arena.objects("shrine")
    shrine.group(kit.summit, ("mast", 26, 222), ("tor", 30, 240), ("stupa", 92, 234), ("stele", 470, 232))
    shrine.group(kit.summit, ("pine", 546, 236), ("stones", 186, 228), ("stones", 622, 244))
    shrine.group(kit.flags, ("falling", 116, 210), ("level", 292, 254))
    shrine.group(kit.flags, ("falling", 468, 210), ("steep", -64, 212), flip=True)
    shrine.group(kit.needles, *((f"pad {size}", x, bottom) for size, x, bottom in _PADS), flip=True)
    sons = arena.objects("the three sons", tint="b0a0c0")
    sons.facing_in(kit.pupils, ("wang elder", 60, 246), ("taj elder", 520, 240))
    sons.facing_in(kit.crowd, ("kung wrestler", 566, 246))


def _light(arena: Map) -> None:
    x, y = _SUN
    lights = arena.objects("lights")
    lights.oval("vignette", 320, 160, 300, 150, colour="7880b0")
    lights.oval("glow", x, y - 4, 200, 56, colour="281404", bands=7)
    for left, top, across in ((88, 235, 44), (470, 234, 22), (572, 238, 50), (58, 246, 22), (522, 240, 16)):
        lights.oval("shadow", left, top, across, 5, colour="9898b8", bands=2)
    lights.oval("glow", 320, 266, 220, 40, colour="281c10", core=0.4, bands=4)
