"""Lays out levels/template.tmx: a plain veranda with one of each thing that an arena needs, for a player to copy."""

from bakery.arenas.kit import Kit
from bakery.arenas.layouts.common import lay_boards, lay_sky, place_fighters
from bakery.arenas.maps import ACROSS, Map
from bakery.arenas.scenery.hangings import LANTERN_RISE


def build(kit: Kit) -> Map:
    arena = Map([kit.courtyard, kit.props, kit.blossom, kit.smoke], reflection=0.2)
    sky = lay_sky(arena, kit.sky.variants("night"), 14)
    sky.fill(kit.sky["far mist"], ACROSS, range(11, 14))
    peaks = arena.objects("peaks")
    peaks.group(kit.landscape, *(("night far range", x, 180) for x in (60, 190, 330, 460, 590)))
    peaks.facing_in(kit.landscape, ("night mid twins", 200, 216), ("night mid spire", 430, 220))
    peaks.facing_in(kit.landscape, ("night mid spire", 30, 230), ("night mid twins", 560, 222))
    arena.set_back("peaks", 0.4)
    arena.tiles("clouds", drift=2.0).fill(kit.sky["near bank"], ACROSS, [12])

    lay_boards(arena.tiles("floor"), kit.floors, 14)
    walls = arena.tiles("walls")
    for row, name in enumerate(("rafters", "brackets", "lintel")):
        walls.fill(kit.walls[name], ACROSS, [row])
    walls.fill(kit.walls["balustrade"], ACROSS, [12])
    pillars = arena.tiles("pillars")
    for row in range(13):
        pillars.pair(kit.walls["pillar band" if row == 3 else "pillar shaft"], 4, row)
    pillars.pair(kit.walls["pillar base"], 4, 13)
    arena.objects("banners").facing_in(kit.banners, ("wang", 30, 160), ("kung", 610, 160))
    crowd = arena.objects("crowd", tint="b4a0c4")
    crowd.facing_in(kit.crowd, ("wang monk", 36, 238), ("taj monk", 128, 236), ("kung monk", 512, 236))

    lights = arena.objects("lights")
    lights.oval("vignette", 320, 170, 280, 150, colour="7070a8")
    lights.oval("glow", 320, 272, 220, 42, colour="28201e", core=0.5, bands=4)
    lanterns = arena.objects("lanterns")
    for x in (136, 504):
        lights.oval("glow", x, 82, 48, 48, colour="502404", bands=6, flicker=0.14)
        lanterns.stand(kit.lanterns["round"], x, 82 + LANTERN_RISE)
    place_fighters(arena)
    arena.objects("air").box("motes", 110, 100, 420, 170, count=44)
    return arena
