"""Lays out levels/taj.tmx: the sword school on its cliff, in falling snow under a crescent moon."""

from bakery.arenas.kit import Kit
from bakery.arenas.layouts.common import lay_paving, lay_sky, lay_stars, place_fighters
from bakery.arenas.maps import ACROSS, Map
from bakery.arenas.scenery.fire import BRAZIER_RISE
from bakery.arenas.tilesets import FLIP_DOWN, flipped

_BRAZIERS = ((166, 240), (474, 240))
# Which sword, and where it is planted.
_ON_THE_KNOLL = ((3, 506, 170), (2, 520, 158), (3, 578, 152), (2, 594, 158), (1, 612, 168), (3, 566, 184))
_IN_THE_DRIFTS = ((0, 22, 322), (1, 44, 328), (2, 66, 336), (0, 612, 330), (1, 586, 338), (2, 500, 356))


def build(kit: Kit) -> Map:
    arena = Map(reflection=0.14)
    _mountains(arena, kit)
    _terrace(arena, kit)
    _school(arena, kit)
    _swords(arena, kit)
    _light(arena, kit)
    place_fighters(arena)
    arena.objects("near snow").box("petals", -4, -4, 648, 368, count=60, wind=-22, colour="ffffff")
    return arena


def _mountains(arena: Map, kit: Kit) -> None:
    lay_sky(arena, kit.sky.variants("frost"), 14)
    lay_stars(arena, kit.sky, 7)
    arena.objects("moonlight").oval("glow", 392, 96, 130, 130, colour="101c28", core=0.3, bands=7)
    arena.tiles("moon", (8, 0)).put(kit.sky["crescent"], 21, 3)
    clouds = arena.tiles("clouds", drift=-2.3)
    for size, column, row in ((2, 25, 7), (1, 16, 4), (0, 33, 3), (2, 4, 5), (1, 36, 6)):
        clouds.put(kit.sky[f"frost cloud {size}"], column, row)
    peaks = arena.objects("peaks")
    peaks.group(kit.landscape, ("frost far massif", 350, 204), ("frost far massif", 590, 190))
    peaks.group(kit.landscape, ("frost far horn", 468, 208), ("frost mid horn", 246, 216))
    peaks.group(kit.landscape, ("frost mid massif", 410, 244))
    arena.tiles("mist", drift=-3.1).fill(kit.sky["frost bank"], ACROSS, [12])
    rocks = arena.objects("cliffs")
    rocks.group(kit.blades, ("cliff", 96, 228), ("great sword", 550, 186))
    rocks.group(kit.blades, ("knoll", 562, 228))


def _terrace(arena: Map, kit: Kit) -> None:
    ground = arena.tiles("ground")
    lay_paving(ground, kit.grounds, "slate")
    ground.scatter(kit.grounds.variants("snow"), ACROSS, range(20, 23))
    ground_snow = arena.tiles("snow")
    ground_snow.pair(kit.grounds["swept ring"], 0, 14)
    ground_snow.pair(flipped(kit.grounds["swept ring"], FLIP_DOWN), 0, 17)
    ground_snow.fill(kit.school["parapet"], range(8, 40), [12])


def _school(arena: Map, kit: Kit) -> None:
    tiles = kit.school
    walls, openings = arena.tiles("walls"), arena.tiles("openings")
    for columns, top, bottom in ((range(1, 7), 3, 7), (range(10), 8, 13)):
        walls.scatter(tiles.variants("wall"), columns, range(top, bottom))
        walls.fill(tiles["frieze"], columns, [top])
    walls.fill(tiles["footing"], range(10), [13])
    openings.fill(tiles["window"], range(1, 7), [4])
    openings.put(tiles["window"], 0, 9)
    openings.put(tiles["door"], 2, 9)
    roofs = arena.objects("roofs")
    roofs.group(kit.blades, ("roof", 64, 54), ("wide roof", 84, 134))
    roofs.stand(kit.blades["flagpole"], 208, 226)
    roofs.stand(kit.banners["taj"], 212, 186)


def _swords(arena: Map, kit: Kit) -> None:
    swords = arena.objects("swords")
    swords.group(kit.blades, ("footprints", 220, 372), ("drift", 420, 232), ("drift", 600, 236))
    swords.facing_in(kit.blades, ("rack", 320, 228), ("rack", 124, 228))
    swords.group(kit.blades, ("drift", 30, 334), ("drift", 616, 342), ("drift", 130, 362), ("drift", 500, 366))
    swords.group(kit.blades, *((f"sword {style}", x, bottom) for style, x, bottom in _ON_THE_KNOLL + _IN_THE_DRIFTS))
    crowd = arena.objects("pupils", tint="94a0d0")
    crowd.facing_in(kit.crowd, ("taj guard", 18, 238), ("taj scholar", 126, 240), ("taj monk", 516, 242))
    crowd.facing_in(kit.pupils, ("taj fencer", 566, 240), ("taj child", 84, 242), ("taj elder", 610, 244))


def _light(arena: Map, kit: Kit) -> None:
    lights = arena.objects("lights")
    lights.oval("vignette", 350, 170, 300, 160, colour="7880b0")
    lights.oval("glow", 320, 272, 220, 36, colour="141c24", core=0.5, bands=4)
    lights.oval("glow", 56, 228, 50, 14, colour="401c04", bands=3)
    for x, across in ((18, 16), (106, 40), (516, 20), (566, 16), (610, 18)):
        lights.oval("shadow", x, 239, across, 4, colour="9098c0", bands=2)
    fires = arena.objects("braziers")
    for x, bottom in _BRAZIERS:
        lights.oval("glow", x, bottom - BRAZIER_RISE, 46, 46, colour="4c2000", bands=6, flicker=0.22)
        lights.oval("glow", x, bottom, 60, 13, colour="401c00", bands=4)
        fires.stand(kit.fire["brazier"], x, bottom)
        fires.box("motes", x - 10, bottom - 90, 20, 46, count=5, colour="ff9040")
    fires.box("petals", -3, -4, 648, 300, count=110, wind=-12, colour="c4d0f0")
