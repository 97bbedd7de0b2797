"""Lays out levels/wang.tmx: an open pavilion on the lotus pond, with the sun rising behind the great statue."""

from bakery.arenas.kit import Kit
from bakery.arenas.layouts.common import NOTHING, lay_paving, lay_sky, place_fighters
from bakery.arenas.maps import ACROSS, Map
from bakery.arenas.tilesets import FLIP_DOWN, flipped


def build(kit: Kit) -> Map:
    arena = Map(reflection=0.24)
    _far_shore(arena, kit)
    _pond(arena, kit)
    _deck(arena, kit)
    _pavilion(arena, kit)
    _light(arena)
    place_fighters(arena)
    air = arena.objects("air")
    air.box("motes", 130, 80, 380, 170, count=36, colour="b08848")
    air.box("petals", -4, 70, 648, 280, count=9, wind=9)
    return arena


def _far_shore(arena: Map, kit: Kit) -> None:
    lay_sky(arena, kit.sky.variants("sunrise"), 10)
    arena.objects("sunlight").oval("glow", 320, 92, 170, 110, colour="28180a", core=0.3, bands=6)
    arena.tiles("sun", (0, -2)).put(kit.sky["halo"], 16, 2)
    clouds = arena.tiles("clouds", drift=1.21)
    for size, column, row in ((2, 8, 5), (1, 25, 4), (0, 13, 6), (2, 28, 6), (1, 1, 4), (0, 36, 5)):
        clouds.put(kit.sky[f"sunrise cloud {size}"], column, row)
    arena.objects("egrets", drift=6.1).group(kit.landscape, ("birds", 190, 98))
    hills = arena.objects("hills")
    hills.facing_in(kit.landscape, *(("sunrise far range", x, 160 + x % 9) for x in (40, 150, 254, 388, 490, 606)))
    hills.facing_in(kit.landscape, ("sunrise mid twins", 70, 164), ("sunrise mid twins", 566, 168))
    hills.group(kit.landscape, ("sunrise tower", 452, 156), ("sunrise hall", 186, 158))
    hills.facing_in(kit.landscape, *(("sunrise grove", x, 162 + x % 4) for x in (20, 122, 250, 410, 495, 610)))


def _pond(arena: Map, kit: Kit) -> None:
    water = arena.tiles("water")
    for row, band in enumerate(kit.pavilion.variants("water"), 10):
        water.fill(band, ACROSS, [row])
    water.fill(kit.pavilion["water 4"], ACROSS, range(20, 23))
    arena.objects("still water").box("mirror", 0, 160, 640, 70, strength=0.34)
    ripples = arena.tiles("ripples")
    ripples.scatter(kit.pavilion.variants("ripples") + [NOTHING] * 3, ACROSS, (10, 11, 12, 21, 22))
    pond = arena.objects("pond")
    pond.facing_in(kit.pond, ("pads 0", 196, 186), ("pads 1", 440, 184), ("pads 1", 70, 184), ("pads 0", 570, 182))
    pond.facing_in(kit.lotus, ("far 0", 160, 196), ("far 1", 478, 194), ("far 1", 44, 198), ("far 0", 604, 196))
    pond.group(kit.pond, ("statue", 320, 218), ("pads 1", 222, 208), ("pads 0", 420, 210))
    arena.objects("heron", tint="c8b8cc").facing_in(kit.pond, ("heron", 470, 200))
    reeds = arena.objects("lotus", tint="c8c0d8")
    reeds.facing_in(kit.lotus, ("mid 0", 200, 228), ("mid 1", 84, 214), ("mid 0", 556, 214), ("far 1", 440, 222))


def _deck(arena: Map, kit: Kit) -> None:
    deck = arena.tiles("deck")
    lay_paving(deck, kit.grounds, "marble")
    deck.clear(ACROSS, range(20, 23))
    inlay = arena.tiles("inlay")
    inlay.pair(kit.grounds["lotus inlay"], 8, 15)
    inlay.pair(flipped(kit.grounds["lotus inlay"], FLIP_DOWN), 8, 17)
    inlay.fill(kit.pavilion["kerb"], ACROSS, [20])
    for column in range(-1, 13, 4):
        inlay.pair(kit.pavilion["balustrade"], column, 12)
    inlay.fill(kit.pavilion["kerb"][:1], range(15, 25), [13])
    arena.objects("polish").box("mirror", 0, 224, 640, 96, strength=0.22)
    near = arena.objects("near lotus")
    near.facing_in(kit.pond, ("pads 0", 250, 358), ("pads 1", 380, 356))
    near.facing_in(kit.lotus, ("near 0", 30, 358), ("near 1", 104, 372), ("mid 1", 176, 368))
    near.facing_in(kit.lotus, ("near 1", 612, 356), ("near 0", 540, 370), ("mid 0", 462, 372))


def _pavilion(arena: Map, kit: Kit) -> None:
    tiles = kit.pavilion
    brackets = arena.tiles("brackets", (0, -4))
    brackets.pair(tiles["spandrel"], 8, 2)
    drapes = arena.objects("drapes")
    drapes.facing_in(kit.drapes, ("drape", 40, 186), ("drape", 600, 186))
    pillars = arena.tiles("pillars")
    for column, foot in ((7, 13), (-1, 14)):
        for row in range(foot):
            pillars.pair(tiles["pillar band" if row == 5 else "pillar shaft"], column, row)
        pillars.pair(tiles["pillar base"], column, foot)
    eaves = arena.tiles("eaves")
    eaves.fill(tiles["fretwork"], ACROSS, [0])
    eaves.fill(tiles["valance"], ACROSS, [1])
    crowd = arena.objects("monks", tint="b4a0b8")
    crowd.facing_in(kit.crowd, ("wang guard", 38, 238), ("wang cook", 92, 240), ("wang novice", 62, 246))
    crowd.facing_in(kit.crowd, ("wang monk", 548, 240), ("wang novice", 482, 238))
    crowd.facing_in(kit.pupils, ("wang elder", 584, 242), ("wang sweeper", 610, 240), ("wang sitter", 156, 238))


def _light(arena: Map) -> None:
    lights = arena.objects("lights")
    lights.oval("vignette", 320, 150, 290, 150, colour="8078a8")
    lights.oval("glow", 320, 270, 230, 42, colour="241a10", core=0.5, bands=4)
    for foot in (60, 170, 430, 540):
        lights.polygon("shaft", [(320, 76), (foot + 44, 290), (foot, 290)], colour="0e0a04")
