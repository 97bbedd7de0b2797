"""Lays out levels/kung.tmx: the timber hall of the bell and the forge, open to a bamboo gorge in the rain."""

from bakery.arenas.kit import Kit
from bakery.arenas.layouts.common import lay_boards, lay_sky, place_fighters
from bakery.arenas.maps import ACROSS, Map
from bakery.arenas.scenery.hangings import LANTERN_RISE
from bakery.arenas.tilesets import FLIP_DOWN, flipped

_FALL = 320
_FURNACE = (572, 230)


def build(kit: Kit) -> Map:
    arena = Map(reflection=0.22)
    _gorge(arena, kit)
    _hall(arena, kit)
    _furnish(arena, kit)
    _light(arena, kit)
    place_fighters(arena)
    air = arena.objects("air")
    air.box("motes", 500, 110, 120, 130, count=26, colour="ff8830", wind=-5)
    air.box("motes", 250, 130, 140, 90, count=20, colour="608880")
    air.box("petals", 150, 50, 340, 220, count=7, wind=-7, colour="70c068")
    return arena


def _gorge(arena: Map, kit: Kit) -> None:
    lay_sky(arena, kit.sky.variants("rain"), 14)
    far = arena.objects("far peaks")
    far.facing_in(kit.landscape, ("gorge far spire", 284, 206), ("gorge far spire", 380, 214))
    far.facing_in(kit.landscape, ("gorge mid twins", 214, 190), ("gorge mid twins", 450, 184))
    far.group(kit.gorge, ("ledge", _FALL, 244))
    fall = arena.tiles("waterfall", (0, 2))
    fall.put(kit.falls["brink"], 18, 5)
    fall.fill(kit.falls["water"], range(18, 19), range(7, 14, 2))
    cliffs = arena.objects("cliffs")
    cliffs.facing_in(kit.gorge, ("stack", 280, 226), ("stack", 361, 234))
    cliffs.facing_in(kit.gorge, ("cliff", 60, 226), ("cliff", 216, 228), ("cliff", 426, 236))
    cliffs.facing_in(kit.gorge, ("far bamboo 0", 170, 226), ("far bamboo 1", 466, 226))
    cliffs.facing_in(kit.falls, ("spray", 300, 208), ("spray", 340, 208), ("spray", 320, 218))
    cliffs.facing_in(kit.gorge, ("boulders", 250, 230), ("boulders", 394, 232))
    cliffs.facing_in(kit.gorge, ("near bamboo 0", 20, 226), ("near bamboo 1", 150, 226), ("near bamboo 0", 488, 226))
    arena.tiles("rain").fill(kit.rain["rain"], range(0, 32, 4), (7, 13))


def _hall(arena: Map, kit: Kit) -> None:
    tiles = kit.timber
    floor = arena.tiles("floor")
    lay_boards(floor, kit.grounds, 14)
    floor.fill(tiles["fence"], range(32), [12])
    floor.scatter(tiles.variants("planks"), range(32, 40), range(2, 14, 2))
    frame = arena.tiles("frame")
    frame.pair(tiles["brace"], 10, 3)
    frame.fill(tiles["rafters"], ACROSS, [0])
    frame.scatter(tiles.variants("beam"), ACROSS, [2])
    frame.pair(tiles["ring"], 7, 15)
    frame.pair(flipped(tiles["ring"], FLIP_DOWN), 7, 17)
    posts = arena.tiles("posts", (8, 0))
    for column in (8, 29):
        posts.scatter(tiles.variants("post"), range(column, column + 1), range(0, 14, 2))
        posts.put(tiles["lashing"], column, 2)
        posts.put(tiles["post foot"], column, 13)
    arena.objects("wet boards").box("mirror", 0, 230, 640, 130, strength=0.24)


def _furnish(arena: Map, kit: Kit) -> None:
    props = arena.objects("props")
    props.group(kit.forge, ("bell", 80, 188), ("furnace", *_FURNACE), ("staves", 514, 232), ("striker", 2, 156))
    props.stand(kit.banners["kung"], 486, 160)
    crowd = arena.objects("crowd", tint="a0b0b0")
    crowd.facing_in(kit.crowd, ("kung wrestler", 62, 242), ("kung monk", 104, 240), ("kung novice", 136, 242))
    crowd.facing_in(kit.pupils, ("kung staff", 20, 242), ("kung smith", 616, 242))
    crowd.facing_in(kit.crowd, ("kung guard", 480, 246))
    crowd.stand(kit.forge["anvil"], 572, 246)
    near = arena.objects("near leaves", tint="e0f0f0")
    near.facing_in(kit.gorge, ("leaves", 40, 364), ("leaves", 604, 368))


def _light(arena: Map, kit: Kit) -> None:
    x, bottom = _FURNACE
    lights = arena.objects("lights")
    lights.oval("vignette", 320, 160, 270, 140, colour="607890")
    lights.oval("glow", _FALL, 110, 100, 90, colour="0a100e", bands=5)
    lights.oval("glow", 320, 272, 222, 42, colour="182420", core=0.5, bands=4)
    lights.oval("glow", 100, 130, 70, 70, colour="141204", bands=4)
    lights.oval("glow", x, bottom - 36, 84, 78, colour="602400", bands=6, flicker=0.2)
    lights.oval("glow", x - 10, bottom + 22, 110, 26, colour="502000", bands=4)
    for left, width in ((250, 14), (286, 24), (352, 18)):
        lights.polygon(
            "shaft",
            [(left + 40, 48), (left + width + 40, 48), (left + width - 40, 280), (left - 50, 280)],
            colour="080c0a",
            bands=4,
        )
    flames = arena.objects("flames")
    for lamp in (204, 436):
        lights.oval("glow", lamp, 82, 34, 34, colour="481c00", bands=5, flicker=0.14)
        flames.stand(kit.lanterns["tall"], lamp, 82 + LANTERN_RISE)
    flames.group(kit.fire, ("flames", x - 7, bottom - 24), ("flames", x + 7, bottom - 24))
