"""Lays out levels/ferry.tmx: the deck of the Reed Ferry in the morning mist, with the river sliding past."""

from bakery.arenas.kit import Kit
from bakery.arenas.layouts.common import NOTHING, lay_boards, lay_ring, lay_sky, place_fighters
from bakery.arenas.maps import ACROSS, Map


def build(kit: Kit) -> Map:
    arena = Map(reflection=0.12)
    _river(arena, kit)
    _barge(arena, kit)
    _light(arena)
    place_fighters(arena)
    arena.objects("air").box("petals", 0, 60, 640, 240, count=26, colour="f0f0d8", wind=18)
    return arena


def _river(arena: Map, kit: Kit) -> None:
    """The nearer a thing is, the faster it drifts."""
    water, river = kit.water, kit.river
    sky = lay_sky(arena, [*water.variants("sky"), *water.variants("water")], 14)
    sky.fill(water["water 4"], ACROSS, (21, 22))
    arena.objects("sun").stand(river["sun"], 344, 124)
    glitter = arena.tiles("glitter")
    for row, columns in ((9, range(21, 22)), (10, range(20, 23)), (11, range(20, 23))):
        glitter.scatter(water.variants("glitter"), columns, [row])
    far = arena.objects("far hills", drift=0.7)
    far.facing_in(river, *(("far hills", x, 145) for x in (100, 250, 470)))
    islands = arena.objects("islands", drift=1.9)
    islands.facing_in(river, ("island", 210, 196), ("far reeds", 400, 162), ("island", 520, 196), ("junk", 410, 184))
    islands.group(river, ("mist", 110, 160), ("mist", 330, 150), ("mist", 530, 162), ("egrets", 250, 92))
    near = arena.objects("shallows", drift=4.7)
    near.group(river, ("fisher", 280, 186), ("far reeds", 90, 190), ("far reeds", 520, 192))
    arena.tiles("ripples", drift=8.3).scatter([*water.variants("ripples"), NOTHING], ACROSS, (11, 12))
    arena.objects("reeds", drift=12.1).group(river, ("reeds", 130, 216), ("reeds", 430, 222), ("reeds", 520, 214))
    arena.tiles("wash", (0, 4), drift=23.0).scatter(water.variants("ripples"), ACROSS, [21])


def _barge(arena: Map, kit: Kit) -> None:
    deck = arena.tiles("deck")
    lay_boards(deck, kit.deck, 14)
    deck.clear(ACROSS, range(20, 23))
    deck.fill(kit.deck["side"], ACROSS, [20])
    trim = arena.tiles("bulwark and ring")
    trim.fill(kit.deck["bulwark"], ACROSS, [12])
    lay_ring(arena.tiles("ring", (0, 4)), kit.deck["ring"])
    gear = arena.objects("gear")
    gear.group(kit.barge, ("sail", 98, 176), ("mast", 62, 238), ("catch", 540, 204), ("cabin", 590, 234))
    gear.group(kit.barge, ("sacks", 30, 244), ("basket", 166, 236), ("stove", 506, 240))
    gear.facing_in(kit.barge, ("coil", 36, 306), ("basket", 612, 304))
    gear.stand(kit.fire["steam"], 506, 212)
    gear.facing_in(kit.cormorants, ("cormorant", 150, 197), ("cormorant", 526, 95), ("cormorant", 582, 141))
    crew = arena.objects("crew", tint="b0b8b8")
    crew.facing_in(kit.bargemen, ("poleman", 96, 242), ("passenger", 134, 244), ("cook", 546, 240))
    crew.facing_in(kit.bargemen, ("hauler", 596, 248), ("boy", 30, 206))


def _light(arena: Map) -> None:
    lights = arena.objects("lights")
    lights.oval("vignette", 330, 150, 340, 180, colour="7890a8", bands=7)
    lights.oval("glow", 330, 270, 220, 40, colour="141a14", core=0.4, bands=4)
    lights.oval("glow", 530, 238, 56, 16, colour="381c04", bands=4, flicker=0.2)
    for x, y, across in ((40, 243, 50), (112, 242, 40), (590, 246, 30)):
        lights.oval("shadow", x, y, across, 5, colour="9098b0", bands=2)
