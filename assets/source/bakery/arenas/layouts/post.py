"""Lays out levels/post.tmx: the drill yard of Swallow Post under the long wall, as a storm comes over the steppe."""

from bakery.arenas.kit import Kit
from bakery.arenas.layouts.common import NOTHING, lay_ring, lay_sky, place_fighters
from bakery.arenas.maps import ACROSS, Map


def build(kit: Kit) -> Map:
    arena = Map()
    _steppe(arena, kit)
    _yard(arena, kit)
    _light(arena)
    place_fighters(arena)
    arena.objects("air").box("petals", 0, 110, 640, 200, count=26, colour="d8c878", wind=110)
    return arena


def _steppe(arena: Map, kit: Kit) -> None:
    steppe = kit.steppe
    lay_sky(arena, kit.yard.variants("sky"), 14)
    far = arena.objects("weather")
    far.group(steppe, ("shower", 236, 152), ("rainbow", 384, 180))
    far.stand(kit.lightning["bolt"], 268, 162)
    far.facing_in(steppe, *(("far hill", x, 166 + x % 9) for x in (150, 250, 345, 470, 600)))
    high = arena.objects("thunderheads", drift=2.3)
    high.group(steppe, *(("thunderhead", x, y) for x, y in ((99, 92), (230, 100), (370, 78), (470, 66), (541, 88))))
    arena.objects("scud", drift=6.7).group(steppe, ("scud", 90, 50), ("scud", 290, 62), ("scud", 500, 44))
    hills = arena.objects("hills")
    hills.group(steppe, ("hill", 344, 190), ("low hill", 214, 190), ("low hill", 470, 192), ("low hill", 620, 190))
    arena.set_back("hills", 0.6)


def _yard(arena: Map, kit: Kit) -> None:
    tiles, relay = kit.yard, kit.relay
    ground = arena.tiles("ground")
    ground.scatter(tiles.variants("earth"), ACROSS, (14, 17, 20))
    arena.tiles("wall").scatter(tiles.variants("wall"), ACROSS, [11])
    lay_ring(arena.tiles("track", (0, 4)), tiles["ring"])
    arena.tiles("weeds", (0, 2)).scatter([*tiles.variants("grass"), NOTHING], ACROSS, [13])
    post = arena.objects("post")
    post.group(kit.pennants, ("saffron", 486, 184), ("indigo", 200, 184))
    post.group(relay, ("stable", 76, 230), ("roof", 80, 124), ("tower", 572, 232), ("lookout", 572, 72))
    post.group(relay, ("signpost", 320, 230), ("mail", 478, 236), ("puddle", 52, 282), ("puddle", 596, 274))
    post.group(relay, ("puddle", 380, 336), ("hay", 26, 330), ("mail", 612, 336))
    post.group(kit.swallows, ("pair", 190, 130), ("pair", 440, 120))
    horses = arena.objects("horses", tint="d8d0d0")
    horses.group(kit.horses, ("bay", 42, 236), ("grey", 126, 240))
    couriers = arena.objects("couriers", tint="b8b4c0")
    couriers.facing_in(kit.couriers, ("groom", 78, 248), ("runner", 528, 242), ("postmaster", 566, 244))
    couriers.facing_in(kit.couriers, ("boy", 604, 246))


def _light(arena: Map) -> None:
    lights = arena.objects("lights")
    lights.oval("vignette", 350, 170, 340, 160, colour="7078a8", bands=6)
    lights.oval("glow", 330, 272, 230, 40, colour="1c1c10", core=0.4, bands=4)
    lights.polygon("shaft", [(420, 70), (470, 70), (400, 300), (300, 300)], colour="100e04")
    lights.oval("shadow", 566, 232, 80, 7, colour="9098b0", bands=2)
    for x, y, across in ((34, 235, 40), (120, 239, 40), (72, 247, 16), (566, 243, 58)):
        lights.oval("shadow", x, y, across, 4, colour="9098b0", bands=2)
