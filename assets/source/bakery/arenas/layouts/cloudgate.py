"""Lays out levels/cloudgate.tmx: the ledge before Cloud Gate at sunset, with the summit above and the first snow."""

from bakery.arenas.kit import Kit
from bakery.arenas.layouts.common import lay_paving, lay_ring, lay_sky, place_fighters
from bakery.arenas.maps import ACROSS, Map
from bakery.arenas.scenery.fire import BRAZIER_RISE
from bakery.arenas.scenery.hangings import LANTERN_RISE

_GATE = 548


def build(kit: Kit) -> Map:
    arena = Map()
    _peaks(arena, kit)
    _ledge(arena, kit)
    _light(arena, kit)
    place_fighters(arena)
    arena.objects("air").box("petals", 0, 0, 640, 330, count=70, colour="ffe8e8", wind=58)
    return arena


def _peaks(arena: Map, kit: Kit) -> None:
    gatehouse = kit.gatehouse
    lay_sky(arena, kit.ledge.variants("sky"), 14)
    arena.objects("sun").stand(gatehouse["sun"], 168, 162)
    streaks = arena.objects("high cloud", drift=1.8)
    streaks.group(gatehouse, ("streak", 130, 106), ("streak", 250, 78), ("streak", 440, 96))
    far = arena.objects("far peaks")
    far.group(gatehouse, ("far ridge", 90, 178), ("far ridge", 250, 184), ("far ridge", 420, 170), flip=True)
    far.stand(gatehouse["summit"], 326, 194)
    banks = arena.objects("cloud", drift=3.4)
    banks.group(gatehouse, *(("cloud", x, 190 + x % 11) for x in (60, 165, 290, 400, 500, 610)))
    ridges = arena.objects("ridges")
    ridges.group(gatehouse, ("near ridge", 130, 228), ("near ridge", 250, 244), ("near ridge", 410, 232), flip=True)
    arena.set_back("ridges", 0.6)


def _ledge(arena: Map, kit: Kit) -> None:
    gatehouse = kit.gatehouse
    ground = arena.tiles("ground")
    lay_paving(ground, kit.ledge, "flags")
    ground.fill(kit.ledge["kerb"], ACROSS, [13])
    lay_ring(arena.tiles("ring", (0, 4)), kit.ledge["ring"])
    gate = arena.objects("gate")
    gate.group(kit.chain, *(("chain", x, 222) for x in range(120, 480, 80)))
    gate.facing_in(gatehouse, *(("snow", x, y) for x, y in ((30, 288), (620, 292), (120, 344), (530, 348))))
    gate.group(kit.landscape, ("pine", 18, 148))
    gate.group(gatehouse, ("cliff", 596, 236), ("tower", _GATE, 240), ("crag", 40, 236))
    gate.facing_in(kit.foxes, ("fox", _GATE - 14, 94), ("statue", _GATE - 48, 247), ("statue", _GATE + 48, 247))
    pilgrims = arena.objects("pilgrims", tint="c0a8b8")
    pilgrims.facing_in(kit.pilgrims, ("porter", 70, 244), ("cub", 46, 149), ("thief", 26, 248), ("keeper", 626, 254))
    mist = arena.objects("mist", drift=11.0)
    mist.group(gatehouse, ("mist", 110, 238), ("mist", 300, 230), ("mist", 520, 242))


def _light(arena: Map, kit: Kit) -> None:
    lights = arena.objects("lights")
    lights.oval("vignette", 300, 150, 350, 180, colour="8078a8", bands=6)
    lights.oval("glow", 310, 270, 230, 40, colour="241410", core=0.4, bands=4)
    lights.oval("glow", _GATE, 246, 50, 14, colour="401808", bands=4)
    lights.oval("glow", 116, 242 - BRAZIER_RISE, 36, 36, colour="401804", bands=5, flicker=0.25)
    lights.oval("glow", 116, 242, 56, 12, colour="301404", bands=3)
    fire = arena.objects("fire")
    fire.stand(kit.fire["brazier"], 116, 242)
    for x in (_GATE - 72, _GATE + 72):
        lights.oval("glow", x, 152, 28, 28, colour="401804", bands=4, flicker=0.16)
        fire.stand(kit.lanterns["small"], x, 152 + LANTERN_RISE)
