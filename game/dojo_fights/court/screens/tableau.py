"""A scene's cast, standing in its map."""

import pygame

from dojo_fights.app import App
from dojo_fights.court.bill import Bill
from dojo_fights.court.show.troupe import Troupe
from dojo_fights.stage.stage import Stage, arena
from dojo_fights.ui import theme
from dojo_fights.ui.panels import caption
from dojo_rules.wuxia import Snapshot, Standing


class Tableau:
    def __init__(self, app: App, bill: Bill) -> None:
        """Everyone starts where the fight will put him."""
        self.stage = Stage(app.audio, arena(bill.arena))
        cast = tuple(Standing.entering(who, entrant) for who, entrant in enumerate(bill.setup.entrants))
        self.troupe = Troupe(self.stage, bill, Snapshot(cast))

    def stand_between(self, left: int, right: int) -> None:
        """Keep their order and their spacing, within a narrower part of the stage."""
        first, last = (pick(actor.x for actor in self.troupe.actors) for pick in (min, max))
        for actor in self.troupe.actors:
            actor.x = left + (actor.x - first) * (right - left) / (last - first)

    def draw_names(self, surface: pygame.Surface) -> None:
        for one in self.troupe.now.fighters:
            x, y = self.troupe.over(one.who)
            caption(surface, one.fighter.name, x, y - 10, theme.WARM)
