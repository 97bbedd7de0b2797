"""One fighter in the court, who shows off whatever he has just been given."""

from itertools import count

import pygame

from dojo_fights.data import wuxia_content
from dojo_fights.fights.armed.figures import ArmedActor
from dojo_fights.fights.armed.show.actors import embody
from dojo_fights.stage.sheets import Point
from dojo_fights.stage.stage import Stage, arena
from dojo_fights.system.audio import Audio
from dojo_rules import Side
from dojo_rules.wuxia import Fighter
from dojo_rules.wuxia.setup import Entrant
from dojo_rules.wuxia.snapshot import FighterState


class FighterPreview:
    def __init__(self, audio: Audio, feet: Point) -> None:
        self.area = pygame.Rect(0, 0, 100, 140).move_to(midbottom=feet)
        self._stage = Stage(audio, arena(wuxia_content.encounters()[wuxia_content.DUEL].map))
        self._stage.gloom = 0.4
        self._feet, self._moves = feet, count()
        self._shown: Fighter | None = None
        self.actor: ArmedActor | None = None

    def update(self, seconds: float) -> None:
        self._stage.update(seconds)

    def perform(self) -> None:
        if self.actor:
            moves = ("cheer",) if self.actor.is_child else self.actor.attacks()
            self.actor.play(moves[next(self._moves) % len(moves)])

    def draw(self, surface: pygame.Surface, fighter: Fighter) -> None:
        if fighter != self._shown:
            self._dress(fighter)
        self._stage.draw(surface)

    def _dress(self, fighter: Fighter) -> None:
        before, self._shown = self._shown, fighter
        if not (before and _outside(before) == _outside(fighter)):
            drawn = [weapon.id for weapon in FighterState.entering(0, Entrant(fighter, Side.A, 0)).drawn]
            self.actor = embody(fighter, wuxia_content.look_of(fighter), self._feet, 1, drawn)
            self._stage.actors = [self.actor]
            if before and before.id == fighter.id and before.weapons != fighter.weapons:
                self.actor.play("draw" if drawn else "ready")
        elif len(fighter.techniques) > len(before.techniques):
            self.perform()


def _outside(fighter: Fighter) -> object:
    return wuxia_content.look_of(fighter), fighter.weapons, fighter.armour
