"""Load pictures and odds as a fight opens, so that no frame stalls in the middle of a blow."""

import pygame

from dojo_fights.fights.armed.fight_setup import ArmedFightSetup
from dojo_fights.fights.armed.figures import armed_picture
from dojo_fights.fights.armed.show.actors import embody
from dojo_fights.ui.pictures import picture
from dojo_fights.widgets.portraits import SMALL, Mood, portrait
from dojo_rules import Side
from dojo_rules.wuxia import hit_chance

_ARMED = ("arrow", "iron_ball", "clash", "slash", "aura", "chi_burst", "d10_small")
_DICE = [size + kind for size in ("d10", "d10_large") for kind in ("", "_river", "_tumble")]
_SHARED = ("spark_hit", "spark_block", "spark_ko", "sweat", "dust", "dust_fall")
_POOLS = range(1, 17)  # A forecast of damage counts the dice of even a very rare margin.


def preload(fight_setup: ArmedFightSetup) -> None:
    scratch = pygame.Surface((1, 1))
    for entrant, look in zip(fight_setup.setup.entrants, fight_setup.looks, strict=True):
        for drawn in ([], *([weapon.id] for weapon in entrant.fighter.weapons)):
            embody(entrant.fighter, look, (0, 0), 1, drawn).draw(scratch)
        for mood in Mood:
            portrait(look, SMALL, mood)
            portrait(look, SMALL, mood, entrant.side is Side.B)
    for name in (*_ARMED, *_DICE):
        armed_picture(name)
    for name in _SHARED:
        picture(name)
    for pool in _POOLS:
        hit_chance(pool, pool)  # Fills the rules' cache of odds.
