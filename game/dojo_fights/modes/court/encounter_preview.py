"""An encounter's fighters, standing in its map."""

import pygame

from dojo_fights.app.app import App
from dojo_fights.fights.armed.fight_setup import ArmedFightSetup
from dojo_fights.fights.armed.show.actors import FightActors
from dojo_fights.stage.stage import Stage, arena
from dojo_fights.ui import theme
from dojo_fights.ui.panels import caption
from dojo_rules.wuxia import FighterState, Snapshot


class EncounterPreview:
    def __init__(self, app: App, fight_setup: ArmedFightSetup) -> None:
        """Everyone starts where the fight will put him."""
        self.stage = Stage(app.audio, arena(fight_setup.arena))
        cast = tuple(FighterState.entering(who, entrant) for who, entrant in enumerate(fight_setup.setup.entrants))
        self.cast = FightActors(self.stage, fight_setup, Snapshot(cast))

    def stand_between(self, left: int, right: int) -> None:
        """Keep their order and their spacing, within a narrower part of the stage."""
        first, last = (pick(actor.x for actor in self.cast.actors) for pick in (min, max))
        for actor in self.cast.actors:
            actor.x = left + (actor.x - first) * (right - left) / (last - first)

    def draw_names(self, surface: pygame.Surface) -> None:
        for one in self.cast.now.fighters:
            x, y = self.cast.over(one.who)
            caption(surface, one.fighter.name, x, y - 10, theme.WARM)
