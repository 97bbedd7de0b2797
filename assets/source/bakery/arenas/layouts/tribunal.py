"""Lays out levels/tribunal.tmx: Magistrate Bao's court in Vermilion City, dark against the glare of noon."""

from bakery.arenas.kit import Kit
from bakery.arenas.layouts.common import lay_paving, lay_ring, lay_sky, place_fighters
from bakery.arenas.maps import ACROSS, Map

_STACKS = (range(6), range(34, 40))
_BAYS = (range(7, 15), range(25, 33))


def build(kit: Kit) -> Map:
    arena = Map(reflection=0.32)
    _capital(arena, kit)
    _hall(arena, kit)
    _court(arena, kit)
    _light(arena, kit)
    place_fighters(arena)
    air = arena.objects("air")
    air.box("motes", 110, 90, 420, 190, count=70, colour="a09870")
    return arena


def _capital(arena: Map, kit: Kit) -> None:
    lay_sky(arena, kit.archive.variants("sky"), 14)
    far = arena.objects("far roofs")
    far.facing_in(kit.bench, ("far tower", 208, 166), ("far palace", 160, 164), ("far palace", 440, 156))
    far.facing_in(kit.bench, ("far tower", 486, 160), ("far palace", 226, 190), ("far palace", 420, 190))
    arena.objects("palaces").facing_in(kit.bench, ("palace", 122, 184), ("palace", 516, 190))
    arena.set_back("palaces", 0.5)


def _hall(arena: Map, kit: Kit) -> None:
    tiles = kit.archive
    hall = arena.tiles("hall")
    lay_paving(hall, tiles, "floor")
    hall.fill(tiles["coffers"], ACROSS, [0])
    hall.fill(tiles["dado"], range(6, 34), [10])
    stacks = arena.tiles("files", tint="a098a8")
    for columns in _STACKS:
        stacks.scatter(tiles.variants("files"), columns, range(2, 14, 2))
    trim = arena.tiles("fretwork", (0, 8))
    for columns in _BAYS:
        trim.fill(tiles["fret"], columns, [3])
    beams = arena.tiles("beams")
    beams.fill(tiles["beam"], ACROSS, [2])
    lay_ring(arena.tiles("dock", (0, 4)), tiles["ring"])
    pillars = arena.tiles("pillars", (-8, 0))
    feet = arena.tiles("bases", (-8, 8))
    for column in (6, 33):
        pillars.fill(tiles["pillar"], range(column, column + 2), range(14))
        feet.put(tiles["pillar foot"], column, 13)


def _court(arena: Map, kit: Kit) -> None:
    arena.objects("notices", tint="c8c0b8").group(kit.notices, ("warrants", 46, 116), ("warrants", 594, 122))
    bench = arena.objects("bench")
    bench.group(kit.bench, ("screen", 320, 206), ("plaque", 320, 62), ("desk", 320, 232))
    bench.group(kit.bench, ("placard", 142, 234), ("placard", 498, 234))
    bench.facing_in(kit.bench, ("ladder", 612, 232), ("heap", 14, 232))
    arena.objects("polish").box("mirror", 0, 232, 640, 110, strength=0.2)
    officers = arena.objects("officers", tint="c8c0c8")
    officers.facing_in(kit.officers, ("clerk", 58, 242), ("bailiff", 114, 248), ("sergeant", 528, 248))
    officers.facing_in(kit.officers, ("archivist", 580, 244))
    officers.facing_in(kit.bench, ("heap", 24, 336), ("heap", 622, 344))


def _light(arena: Map, kit: Kit) -> None:
    lights = arena.objects("lights")
    lights.oval("vignette", 320, 160, 330, 170, colour="7878a0", bands=6)
    lights.oval("glow", 320, 270, 220, 40, colour="1c2024", core=0.4, bands=4)
    for left in (128, 184, 412, 464):
        lights.polygon("shaft", [(left, 66), (left + 30, 66), (left + 96, 330), (left + 50, 330)], colour="14120a")
        lights.oval("glow", left + 60, 284, 34, 7, colour="141408", core=0.7, bands=2)
    arena.objects("incense").group(kit.smoke, ("incense", 269, 204), ("incense", 371, 204))
