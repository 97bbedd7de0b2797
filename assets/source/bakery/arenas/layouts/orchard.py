"""Lays out levels/orchard.tmx: a wine shop's garden in Plum Wine Town, in the small hours, as the moon goes down."""

from bakery.arenas.kit import Kit
from bakery.arenas.layouts.common import NOTHING, lay_paving, lay_ring, lay_sky, lay_stars, place_fighters
from bakery.arenas.maps import ACROSS, Map
from bakery.arenas.scenery.hangings import LANTERN_RISE

_LANTERNS = ((34, 138), (118, 138), (500, 140))
# Each spray of blossom, by where it leaves its branch.
_TO_THE_LEFT = ((0, 470, 116), (1, 500, 82), (0, 548, 70), (1, 520, 126), (0, 560, 104), (1, 610, 60), (0, 640, 110))
_TO_THE_RIGHT = ((1, 560, 76), (0, 586, 120), (1, 530, 44))


def build(kit: Kit) -> Map:
    arena = Map()
    _town(arena, kit)
    _garden(arena, kit)
    _party(arena, kit)
    _light(arena, kit)
    place_fighters(arena)
    air = arena.objects("air")
    air.box("petals", 0, 40, 640, 280, count=30, colour="f0f8e8", wind=-12)
    air.box("petals", 100, 50, 540, 260, count=14, colour="f07888", wind=-9)
    air.box("motes", 120, 130, 400, 110, count=40, colour="c0e050")
    return arena


def _town(arena: Map, kit: Kit) -> None:
    lay_sky(arena, kit.lanes.variants("sky"), 14)
    lay_stars(arena, kit.sky, 7)
    arena.objects("moon").stand(kit.winery["moon"], 316, 164)
    arena.objects("clouds", drift=2.1).group(kit.winery, ("cloud", 250, 98), ("cloud", 400, 122), ("cloud", 540, 80))
    houses = arena.objects("houses")
    houses.group(kit.winery, ("far house", 240, 184), ("far cottage", 300, 186), ("far house", 410, 190))
    houses.group(kit.winery, ("far cottage", 356, 180), ("far cottage", 186, 180), ("far house", 490, 180))
    houses.group(kit.winery, ("far house", 590, 186))
    arena.set_back("houses", 0.5)
    behind = arena.objects("trees beyond the wall", tint="c8c0c0")
    behind.group(kit.sprays, ("red 1", 560, 184), ("red 0", 610, 178))
    behind.group(kit.sprays, ("red 1", 160, 186), flip=True)
    behind.group(kit.sprays, ("red 0", 30, 84), ("red 1", 60, 100), ("red 1", 20, 110), flip=True)


def _garden(arena: Map, kit: Kit) -> None:
    lanes = kit.lanes
    ground = arena.tiles("ground")
    lay_paving(ground, lanes, "pebbles")
    ground.scatter(lanes.variants("wall"), ACROSS, [10])
    arena.tiles("stream", (0, 6)).fill(lanes["stream"], ACROSS, [13])
    lay_ring(arena.tiles("ring", (0, 6)), lanes["ring"])
    fallen = arena.tiles("fallen petals")
    for columns in (range(8), range(30, 40)):
        fallen.scatter([*lanes.variants("fallen"), NOTHING], columns, range(15, 23))
    arena.objects("verses").stand(kit.winery["verses"], 320, 210)
    cups = arena.objects("cups", drift=7.0)
    cups.group(kit.winery, *(("cup", x, 231 + x % 3) for x in (60, 200, 292, 371, 460, 580)))


def _party(arena: Map, kit: Kit) -> None:
    shop = arena.objects("shop")
    shop.stand(kit.plums["trunk"], 536, 240)
    shop.group(kit.winery, ("shop", 76, 238), ("jars", 2, 246), ("vat", 622, 248), ("jars", 150, 242))
    shop.stand(kit.wineflag["flag"], 178, 152)
    blossom = arena.objects("blossom", tint="d8e0d8")
    blossom.group(kit.sprays, *((f"white {kind}", x - 40, y + 12) for kind, x, y in _TO_THE_LEFT))
    blossom.group(kit.sprays, *((f"white {kind}", x + 40, y + 12) for kind, x, y in _TO_THE_RIGHT), flip=True)
    guests = arena.objects("guests", tint="b8b8b8")
    guests.facing_in(kit.revellers, ("vintner", 42, 250), ("singer", 112, 250), ("poet", 504, 246), ("toper", 566, 250))
    guests.facing_in(kit.winery, ("table", 534, 254), ("vat", 18, 356), ("jars", 618, 350))


def _light(arena: Map, kit: Kit) -> None:
    lights = arena.objects("lights")
    lights.oval("vignette", 320, 160, 340, 170, colour="7888a8", bands=6)
    lights.oval("glow", 320, 272, 220, 40, colour="181c10", core=0.4, bands=4)
    lights.oval("glow", 76, 246, 80, 20, colour="482404", bands=4)
    lights.oval("glow", 520, 244, 76, 22, colour="301804", bands=4)
    lanterns = arena.objects("lanterns")
    for x, y in _LANTERNS:
        lights.oval("glow", x, y + 20, 38, 38, colour="481c08", bands=5, flicker=0.16)
        lanterns.stand(kit.lanterns["tall"], x, y + 20 + LANTERN_RISE)
