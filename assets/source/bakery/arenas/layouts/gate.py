"""Lays out levels/gate.tmx: the temple's gate by moonlight. The middle is kept calm for the logo and the menus."""

from bakery.arenas.kit import Kit
from bakery.arenas.layouts.common import lay_sky, lay_stars
from bakery.arenas.maps import ACROSS, Map
from bakery.arenas.scenery.hangings import LANTERN_RISE

_GATE = range(12, 28)
_LANTERNS = (("round", 172, 174), ("round", 468, 174), ("tall", 76, 190))
_INNER_LANTERNS = ((288, 200), (352, 200))
_STONE_LANTERNS = ((180, 304), (460, 304))
# Size, middle and bottom of each bough.
_FAR_BOUGHS = (
    (0, 10, 70),
    (0, 62, 62),
    (0, 112, 76),
    (1, 44, 120),
    (1, 104, 128),
    (0, -4, 130),
    (1, 70, 96),
    (2, 110, 156),
    (0, 30, 40),
    (1, 100, 48),
)
_NEAR_BOUGHS = (
    (0, 24, 88),
    (0, 92, 80),
    (1, 132, 104),
    (2, 128, 128),
    (1, 6, 146),
    (2, 64, 138),
    (2, 150, 162),
    (2, 30, 106),
    (2, 84, 104),
)


def build(kit: Kit) -> Map:
    gate = Map(reflection=0.12)
    _sky(gate, kit)
    _mountains(gate, kit)
    _ground(gate, kit)
    _gatehouse(gate, kit)
    _garden(gate, kit)
    _light(gate, kit)
    fighters = gate.objects("fighters")
    fighters.fighter("left", 120, 320)
    fighters.fighter("right", 520, 320)
    air = gate.objects("air")
    air.box("petals", -4, 60, 648, 304, count=34, wind=17)
    air.box("petals", -4, 90, 200, 240, count=12, wind=5)
    air.box("motes", 150, 190, 340, 110, count=18, colour="c08840")
    return gate


def _sky(gate: Map, kit: Kit) -> None:
    lay_sky(gate, kit.sky.variants("night"), 18)
    lay_stars(gate, kit.sky, 8)
    gate.objects("moonlight").oval("glow", 544, 88, 150, 150, colour="202030", core=0.3, bands=7)
    gate.tiles("moon", (8, 0)).put(kit.sky["moon"], 30, 2)
    clouds = gate.tiles("clouds", drift=1.93)
    for size, column, row in ((2, 28, 6), (1, 35, 4), (0, 33, 7), (2, 12, 3), (1, 4, 7), (0, 22, 5)):
        clouds.put(kit.sky[f"night cloud {size}"], column, row)


def _mountains(gate: Map, kit: Kit) -> None:
    far = gate.objects("far peaks")
    for x, bottom in ((30, 214), (140, 206), (270, 222), (380, 224), (500, 212), (620, 206)):
        far.stand(kit.landscape["night far range"], x, bottom, flip=x > 560)
    sea = gate.tiles("far clouds", drift=1.13)
    sea.fill(kit.sky["far bank"], ACROSS, [12])
    gate.tiles("cloud sea").fill(kit.sky["far mist"], ACROSS, range(14, 18))
    peaks = gate.objects("peaks")
    peaks.stand(kit.landscape["night mid twins"], 96, 262)
    peaks.stand(kit.landscape["night mid spire"], 584, 256, flip=True)
    peaks.stand(kit.landscape["pagoda"], 586, 140)
    peaks.stand(kit.landscape["summit"], 320, 270)
    peaks.stand(kit.landscape["night mid twins"], 478, 284)
    mist = gate.tiles("near clouds", (0, -6), drift=2.71)
    mist.fill(kit.sky["near bank"], ACROSS, [15])
    gate.tiles("mist", (0, -6)).fill(kit.sky["near mist"], ACROSS, range(17, 19))


def _ground(gate: Map, kit: Kit) -> None:
    tiles = kit.courtyard
    ground = gate.tiles("ground")
    for column, slant in zip(range(20, 40, 4), (0, 1, 1, 2, 2), strict=True):
        ground.pair(tiles[f"paving {slant}"], column, 18)
    for column in range(-2, 10, 3):
        ground.pair(tiles["railing"], column, 16)
    ground.fill(tiles["terrace"], range(10, 30), [16])
    ground.scatter(tiles.variants("steps"), range(14, 26), [16])
    trim = gate.tiles("petals and posts")
    petals = tiles.variants("petals")
    trim.scatter(petals + petals[:1] * 3, range(11), range(18, 22))
    trim.scatter(petals + petals[:1] * 30, range(11, 40), range(18, 23))
    gate.objects("wet stone").box("mirror", 0, 288, 640, 72, strength=0.14)


def _gatehouse(gate: Map, kit: Kit) -> None:
    passage = gate.objects("passage lanterns")
    for x, y in _INNER_LANTERNS:
        passage.stand(kit.lanterns["small"], x, y + LANTERN_RISE)
    beams = gate.tiles("beams")
    beams.fill(kit.walls["brackets"], _GATE, [9])
    beams.fill(kit.walls["lintel"], _GATE, [10])
    beams.pair(kit.courtyard["door"], 13, 11)
    pillars = gate.tiles("pillars", (0, 2))
    for column in (12, 15):
        for row in range(10, 14):
            pillars.pair(kit.walls["pillar band" if row == 10 else "pillar shaft"], column, row)
        pillars.pair(kit.walls["pillar base"], column, 14)
    roof = gate.tiles("roof", (0, 2))
    roof.fill(kit.courtyard["roof"], range(15, 25), [5])
    roof.pair(kit.courtyard["roof end"], 9, 5)
    roof.pair(kit.courtyard["newel"], 13, 15)
    gate.tiles("plaque", (0, 2)).put(kit.walls["plaque"], 17, 9)


def _garden(gate: Map, kit: Kit) -> None:
    shaded = gate.objects("far boughs", tint="9484c0")
    for size, x, bottom in _FAR_BOUGHS:
        shaded.stand(kit.blossom[f"bough {size}"], x, bottom)
    garden = gate.objects("garden")
    garden.stand(kit.landscape["plum tree"], 80, 302)
    garden.stand(kit.landscape["bamboo"], 612, 298)
    garden.stand(kit.props["rocks"], 616, 308, flip=True)
    garden.stand(kit.props["rocks"], 4, 316)
    for size, x, bottom in _NEAR_BOUGHS:
        garden.stand(kit.blossom[f"bough {size}"], x, bottom)
    stones = gate.objects("stone lanterns", tint="c0b4d8")
    for x, bottom in _STONE_LANTERNS:
        stones.stand(kit.props["stone lantern"], x, bottom, flip=x > 320)


def _light(gate: Map, kit: Kit) -> None:
    lights = gate.objects("lights")
    lights.oval("vignette", 380, 120, 290, 170, colour="6868a0")
    lights.oval("glow", 390, 120, 90, 22, colour="0c141c", bands=3)
    lights.oval("shadow", 50, 304, 110, 16, colour="8888b0", bands=3)
    lights.oval("glow", 320, 284, 130, 40, colour="38200c", bands=4)
    for x in (130, 510):
        lights.oval("glow", x, 318, 92, 22, colour="38261c", bands=4, core=0.4)
    for x, y in _INNER_LANTERNS:
        lights.oval("glow", x, y, 30, 30, colour="301402", bands=4, flicker=0.2)
    for x, bottom in _STONE_LANTERNS:
        lights.oval("glow", x, bottom - 38, 36, 36, colour="502808", bands=5, flicker=0.2)
    lanterns = gate.objects("lanterns")
    for name, x, y in _LANTERNS:
        reach = 50 if name == "round" else 36
        lights.oval("glow", x, y, reach, reach, colour="502404", bands=6, flicker=0.14)
        lanterns.stand(kit.lanterns[name], x, y + LANTERN_RISE)
