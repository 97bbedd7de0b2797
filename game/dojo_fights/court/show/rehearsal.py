"""Loading, as a fight's screen opens, what would otherwise stall it in the middle of a blow."""

import pygame

from dojo_fights.court.bill import Bill
from dojo_fights.court.figures import armed_picture
from dojo_fights.court.show.troupe import embody
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.portraits import SMALL, Mood, portrait
from dojo_rules import Side
from dojo_rules.wuxia import hit_chance

_ARMED = ("arrow", "iron_ball", "clash", "slash", "aura", "chi_burst", "d10", "d10_river", "d10_small", "d10_tumble")
_SHARED = ("spark_hit", "spark_block", "spark_ko", "sweat", "dust", "dust_fall")
_POOLS = range(1, 17)  # A forecast of damage counts the dice of even a very rare margin.


def rehearse(bill: Bill) -> None:
    nowhere = pygame.Surface((1, 1))
    for entrant, look in zip(bill.setup.entrants, bill.looks, strict=True):
        for drawn in ([], *([weapon.id] for weapon in entrant.fighter.weapons)):
            embody(entrant.fighter, look, (0, 0), 1, drawn).draw(nowhere)
        for mood in Mood:
            portrait(look, SMALL, mood)
            portrait(look, SMALL, mood, entrant.side is Side.B)
    for name in _ARMED:
        armed_picture(name)
    for name in _SHARED:
        picture(name)
    for pool in _POOLS:
        hit_chance(pool, pool)  # The rules remember how each pool falls.
