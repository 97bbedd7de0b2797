"""An encounter's fighters, standing in its map."""

import pygame

from dojo_fights.app.app import App
from dojo_fights.fights.armed import wording
from dojo_fights.fights.armed.fight_setup import ArmedFightSetup
from dojo_fights.fights.armed.show.actors import FightActors
from dojo_fights.stage.stage import Stage, arena
from dojo_fights.ui import theme
from dojo_fights.ui.panels import caption
from dojo_fights.ui.text import text_width
from dojo_rules.wuxia.snapshot import Snapshot


class EncounterPreview:
    def __init__(self, app: App, fight_setup: ArmedFightSetup) -> None:
        """Everyone starts where the fight will put him."""
        self.stage = Stage(app.audio, arena(fight_setup.arena))
        self.cast = FightActors(self.stage, fight_setup, Snapshot.opening(fight_setup.setup))

    def stand_between(self, left: int, right: int) -> None:
        """Keep their order and their spacing, within a narrower part of the stage."""
        first, last = (pick(actor.x for actor in self.cast.actors) for pick in (min, max))
        for actor in self.cast.actors:
            actor.x = left + (actor.x - first) * (right - left) / (last - first)

    def draw_names(self, surface: pygame.Surface) -> None:
        """In a crowd, a name that would run into its neighbour goes a line higher."""
        called, ends = wording.names(self.cast.now), [0] * len(self.cast.actors)
        for who in sorted(range(len(called)), key=lambda who: self.cast[who].x):
            (x, y), half = self.cast.over(who), text_width(called[who], theme.WARM) // 2 + 7
            x = max(half, min(surface.width - half, x))
            line = next(line for line, end in enumerate(ends) if end <= x - half)
            ends[line] = x + half
            caption(surface, called[who], x, y - 10 - 16 * line, theme.WARM)
