"""Lays out levels/courtyard.tmx: the Weapons Court on an autumn noon. Most who watch sit on the wall, out of reach."""

from bakery.arenas.kit import Kit
from bakery.arenas.layouts.common import LANE, lay_paving, lay_sky, place_fighters, plant_crown
from bakery.arenas.maps import ACROSS, Map


def build(kit: Kit) -> Map:
    arena = Map()
    _beyond(arena, kit)
    _walls(arena, kit)
    _gatehouse(arena, kit)
    _furnish(arena, kit)
    lights = arena.objects("lights")
    lights.oval("vignette", 320, 90, 420, 220, colour="8880b8", bands=8)
    lights.oval("glow", 620, -20, 300, 190, colour="141408", bands=8)
    for left, width in ((520, 26), (572, 16), (420, 14)):
        lights.polygon(
            "shaft", [(left, 0), (left + width, 0), (left + width - 130, 270), (left - 150, 270)], colour="080802"
        )
    place_fighters(arena, LANE)
    arena.objects("leaves").box("petals", -4, 60, 648, 300, count=22, wind=11, colour="ffd040")
    return arena


def _beyond(arena: Map, kit: Kit) -> None:
    lay_sky(arena, kit.sky.variants("noon"), 10)
    clouds = arena.objects("clouds", drift=2.2)
    clouds.group(kit.landscape, ("cumulus 0", 170, 84), ("cumulus 1", 470, 62), ("cumulus 1", 20, 40))
    arena.objects("peaks").facing_in(kit.landscape, *(("noon far range", x, 164 + x % 11) for x in (50, 190, 450, 600)))
    shaded, lit = arena.objects("far boughs", tint="c0a0a8"), arena.objects("trees")
    for name, x, bottom in (("ginkgo", 84, 176), ("maple", 566, 186)):
        plant_crown(shaded, lit, kit, name, x, bottom)


def _walls(arena: Map, kit: Kit) -> None:
    tiles = kit.court
    wall = arena.tiles("wall")
    lay_paving(wall, kit.grounds, "brick")
    wall.scatter(tiles.variants("plaster"), ACROSS, [9])
    wall.fill(tiles["dado"], ACROSS, [12])
    path = arena.tiles("path")
    path.pair(tiles["path"], 13, 14)
    path.scatter([*tiles.variants("ginkgo litter"), [[None, None]]], range(12), range(14, 23))
    path.scatter([*tiles.variants("maple litter"), [[None, None]]], range(28, 40), range(14, 23))
    trim = arena.tiles("coping", (0, -6))
    trim.fill(tiles["coping"], ACROSS, [8])
    windows = arena.tiles("windows")
    windows.pair(tiles["lattice"], 10, 10)
    windows.fill(tiles["wall shadow"], ACROSS, [14])
    ground = arena.objects("ground")
    ground.group(kit.armoury, ("dapple", 60, 276), ("dapple", 560, 268), ("dapple", 610, 350), ("dapple", 40, 366))
    arena.tiles("end walls").pair(tiles["end wall"], 0, 7)


def _gatehouse(arena: Map, kit: Kit) -> None:
    beams = arena.tiles("gatehouse")
    beams.fill(kit.walls["brackets"], range(17, 23), [3])
    beams.fill(kit.walls["fret"], range(17, 23), [4])
    beams.fill(kit.walls["brackets"], range(16, 24), [6])
    beams.fill(kit.walls["lintel"], range(16, 24), [7])
    beams.pair(kit.court["door"], 17, 8)
    pillars = arena.tiles("pillars", (0, 4))
    for row in range(6, 12):
        pillars.pair(kit.walls["pillar band" if row == 8 else "pillar shaft"], 15, row)
    pillars.pair(kit.walls["pillar base"], 15, 12)
    arena.objects("roofs").group(kit.armoury, ("roof", 320, 54), ("wide roof", 320, 104))
    arena.tiles("plaque").put(kit.walls["plaque"], 17, 6)


def _furnish(arena: Map, kit: Kit) -> None:
    top = arena.objects("on the wall", tint="d8d0e0")
    top.group(kit.pennants, ("saffron", 220, 130), ("indigo", 456, 130), ("jade", 506, 130))
    top.facing_in(kit.crowd, ("wang novice", 130, 133), ("kung monk", 164, 133), ("taj scholar", 458, 133))
    top.facing_in(kit.pupils, ("wang sitter", 528, 133))
    props = arena.objects("in the shade", tint="b8a8c8")
    props.facing_in(kit.props, ("rack", 72, 232), ("rack", 568, 232))
    props.facing_in(kit.armoury, ("lion", 228, 234), ("lion", 412, 234), ("dummy", 124, 232), ("target", 514, 232))
    arena.objects("vats").group(kit.armoury, ("vat", 44, 344), ("vat", 598, 344))
