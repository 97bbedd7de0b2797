"""A finished fight cut into steps for the replay viewer: each round's initiative, each turn, and the ending."""

import pygame

from dojo_fights.app.app import App
from dojo_fights.data.settings import Settings
from dojo_fights.fights.armed.character_sheet import open_sheet
from dojo_fights.fights.armed.fight_setup import ArmedFightSetup
from dojo_fights.fights.armed.show.director import ArmedDirector
from dojo_fights.system.audio import Audio
from dojo_fights.system.input.actions import Action, Control
from dojo_rules.wuxia import Fight, events

_OPENERS = (events.RoundBegan, events.TurnBegan, events.FightDecided)


class ArmedTimeline:
    def __init__(self, audio: Audio, fight_setup: ArmedFightSetup, fight: Fight, settings: Settings) -> None:
        self.director = ArmedDirector(audio, fight_setup, fight.opening, settings.calm)
        self.director.hud.detail = settings.detail
        self.director.tags_underfoot = True  # The viewer's controls are at the height of the tags overhead.
        self._events = fight.events
        starts = [at for at, event in enumerate(self._events) if at == 0 or isinstance(event, _OPENERS)]
        self._cuts = [*starts, len(self._events)]
        self.steps = len(starts)
        self.chapters = [
            step for step, at in enumerate(starts) if at == 0 or isinstance(self._events[at], events.RoundBegan)
        ]

    def cue(self, step: int) -> None:
        self.director.jump_to(self._events[: self._cuts[step]])

    def play(self, step: int) -> None:
        self.director.perform(self._events[self._cuts[step] : self._cuts[step + 1]])

    def draw(self, surface: pygame.Surface) -> None:
        self.director.draw(surface)

    def controls(self, app: App) -> list[Control]:
        return [Control(Action.SHEET, "Sheet", lambda: open_sheet(app, self.director.hud))]
