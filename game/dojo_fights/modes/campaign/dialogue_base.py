"""Somebody speaks to the player's monks, with his portrait over a box of words."""

from collections.abc import Callable, Sequence
from typing import Protocol

import pygame

from dojo_fights.modes.campaign.run import CampaignRun
from dojo_fights.modes.campaign.screen_base import CampaignScene, bob
from dojo_fights.modes.campaign.speech import Speech
from dojo_fights.modes.campaign.status_bar import draw_status
from dojo_fights.stage.actor import Actor
from dojo_fights.stage.stage import Stage, arena
from dojo_fights.system.input.actions import Action, Control, Hotspot
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.panels import arrow, dim, panel, two_tone
from dojo_fights.ui.text import draw_text, shorten
from dojo_fights.widgets.portraits import LARGE, Mood, portrait
from dojo_rules.campaign import CampaignView, Member, Summary
from dojo_rules.look import Look

_BOX = pygame.Rect(4, 286, 632, 60)
_PORTRAIT = pygame.Rect(452, 116, 176, 171)
_SLIDE_SECONDS = 0.3
_FIRST_X, _SPREAD = 60, 330


class Speaker(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def look(self) -> Look: ...


class DialogueScene(CampaignScene):
    def __init__(
        self, run: CampaignRun, speaker: Speaker, epithet: str, place: str, then: Callable[[], object]
    ) -> None:
        super().__init__(run)
        self._then, self._speaker, self._epithet = then, speaker, epithet
        self.status: tuple[CampaignView, Summary] | None = None  # For the bar to show, in place of how things stand.
        self.stage = self.animate(Stage(self.app.audio, arena(place), self.app.settings.calm))

    def say(self, lines: Sequence[str], mood: Mood) -> None:
        self.speech = Speech(lines, _BOX.w - 40)
        self._face = pygame.transform.scale_by(portrait(self._speaker.look, LARGE, mood, mirrored=True), 2)

    def line_up(self, monks: Sequence[Member], first_move: str) -> None:
        floor, pitch = self.stage.arena.left[1], _SPREAD // max(3, len(monks) - 1)
        self.stage.actors = [Actor(each.look, (_FIRST_X + pitch * place, floor), 1) for place, each in enumerate(monks)]
        for actor in self.stage.actors:
            actor.play(first_move, then="victory_loop" if first_move == "victory" else "stand")

    def choices(self) -> list[Control]:
        return [Control(Action.CONFIRM, "Next", self._next), Control(Action.MORE, "Skip", self._then)]

    def targets(self) -> list[Hotspot]:
        return [Hotspot(SCREEN, self._next)]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.speech.update(seconds * self.app.pace)

    def draw_dialogue(self, surface: pygame.Surface, title: str, guidance: str, awaits_press: bool = True) -> None:
        colours = theme.BROTHERHOODS[self._speaker.look.brotherhood]
        self.stage.draw(surface)
        frame = _PORTRAIT.move(round(200 * max(0.0, 1 - self.age / _SLIDE_SECONDS) ** 2), 0)
        panel(surface, frame, colours, lit=True)
        dim(surface, 0.35, frame.inflate(-6, -6))
        nod = 0 if self.speech.written else bob(self.age * 2)
        surface.blit(self._face, self._face.get_rect(midbottom=(frame.centerx, frame.bottom + nod)))
        draw_status(surface, title, *(self.status or (self.run.view, self.run.summary)))
        panel(surface, _BOX, lit=True)
        strip = pygame.Rect(_BOX.x + 3, _BOX.y + 3, _BOX.w - 6, 15)
        two_tone(surface, strip, colours)
        used = draw_text(surface, self._speaker.name.upper(), strip.right - 8, strip.y + 4, theme.HEADING, 1)
        draw_text(surface, self._epithet, strip.right - used - 18, strip.y + 4, theme.WARM, 1)
        self.speech.draw(surface, _BOX.x + 14, _BOX.y + (22 if self.speech.lines > 1 else 27))
        words, style = self.guide(guidance, theme.MUTED)
        draw_text(surface, shorten(words, _BOX.w - 40, style), _BOX.x + 14, _BOX.bottom - 13, style)
        if self.speech.written and awaits_press:
            arrow(surface, (_BOX.right - 16, _BOX.bottom - 11 + bob(self.age)), (0, 1))

    def _next(self) -> None:
        self.app.audio.play("menu_move")
        if not self.speech.advance():
            self._then()
