"""A rival speaks, in his own arena: a greeting before the meet, and the verdict after it."""

import math
from collections.abc import Callable, Sequence
from functools import partial

import pygame

from dojo_fights.modes.campaign.prepare_screen import PrepareScene
from dojo_fights.modes.campaign.run import CampaignRun
from dojo_fights.modes.campaign.screen_base import CampaignScene, bob
from dojo_fights.modes.campaign.speech import Speech
from dojo_fights.modes.campaign.status_bar import draw_lives, draw_status
from dojo_fights.modes.campaign.trophies import arena_names, draw_belt
from dojo_fights.stage.actor import Actor
from dojo_fights.stage.announcer import Announcer
from dojo_fights.stage.stage import Stage, arena
from dojo_fights.system.input.actions import Action, Control, Hotspot
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.panels import arrow, caption, dim, panel, two_tone
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import draw_text
from dojo_fights.widgets.portraits import LARGE, Mood, portrait
from dojo_rules.campaign import PLAYER, RIVAL, Member, Proceed

_BOX = pygame.Rect(4, 286, 632, 60)
_PORTRAIT = pygame.Rect(452, 116, 176, 171)
_SLIDE_SECONDS = 0.3
_FIRST_X, _SPREAD = 60, 330
_RESULT = pygame.Rect(0, 98, 220, 44).move_to(centerx=SCREEN.centerx)


class RivalDialogue(CampaignScene):
    def __init__(self, run: CampaignRun, monks: Sequence[Member], mood: Mood, then: Callable[[], object]) -> None:
        super().__init__(run)
        self._then, here = then, run.here
        self.speech = Speech(run.view.speech, _BOX.w - 50)
        self._look = here.master.look
        self._face = pygame.transform.scale_by(portrait(self._look, LARGE, mood, mirrored=True), 2)
        self.stage = Stage(self.app.audio, arena(here.city.arena), self.app.settings.calm)
        floor, pitch = self.stage.arena.left[1], _SPREAD // max(3, len(monks) - 1)
        self.stage.actors = [
            Actor(member.look, (_FIRST_X + pitch * place, floor), 1, "stand") for place, member in enumerate(monks)
        ]

    def choices(self) -> list[Control]:
        return [Control(Action.CONFIRM, "Next", self._next), Control(Action.MORE, "Skip", self._then)]

    def targets(self) -> list[Hotspot]:
        return [Hotspot(SCREEN, self._next)]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.stage.update(seconds)
        self.speech.update(seconds * self.app.pace)

    def draw_dialogue(self, surface: pygame.Surface, guidance: str) -> None:
        run, master = self.run, self.run.here.master
        self.stage.draw(surface)
        frame = _PORTRAIT.move(round(200 * max(0.0, 1 - self.age / _SLIDE_SECONDS) ** 2), 0)
        panel(surface, frame, theme.BROTHERHOODS[self._look.brotherhood], lit=True)
        dim(surface, 0.35, frame.inflate(-6, -6))
        nod = 0 if self.speech.written else bob(self.age * 2)
        surface.blit(self._face, self._face.get_rect(midbottom=(frame.centerx, frame.bottom + nod)))
        draw_status(surface, run.here.city.name, run.view, run.summary)
        panel(surface, _BOX, lit=True)
        strip = pygame.Rect(_BOX.x + 3, _BOX.y + 3, _BOX.w - 6, 15)
        two_tone(surface, strip, theme.BROTHERHOODS[self._look.brotherhood])
        used = draw_text(surface, master.name.upper(), strip.right - 8, strip.y + 4, theme.HEADING, 1)
        draw_text(surface, master.epithet, strip.right - used - 18, strip.y + 4, theme.WARM, 1)
        self.speech.draw(surface, _BOX.x + 14, _BOX.y + 27)
        draw_text(surface, guidance, _BOX.x + 14, _BOX.bottom - 15, theme.MUTED)
        if self.speech.written:
            arrow(surface, (_BOX.right - 16, _BOX.bottom - 11 + bob(self.age)), (0, 1))

    def _next(self) -> None:
        self.app.audio.play("menu_move")
        if not self.speech.advance():
            self._then()


class GreetingScene(RivalDialogue):
    def __init__(self, run: CampaignRun) -> None:
        super().__init__(run, run.view.stable, Mood.DETERMINED, lambda: self.app.replace(PrepareScene(run)))
        self.app.audio.play("drum")
        for actor in self.stage.actors:
            actor.play("bow", then="stand")
        if run.here is run.view.map[-1]:
            self.music = "final"

    def draw(self, surface: pygame.Surface) -> None:
        view, city = self.run.view, self.run.here.city
        retrained = view.history and city.rival_moves
        warning = "This rival has trained against the three that you fielded last."
        self.draw_dialogue(surface, warning if retrained else "Next: scout, train and pick three for the meet.")
        caption(surface, city.about, SCREEN.centerx, 38)


class VerdictScene(RivalDialogue):
    ignore_input_seconds = 0.6

    def __init__(self, run: CampaignRun) -> None:
        meet, meet_view = run.view.history[-1], run.meet_view
        mood = Mood.BEATEN if meet.won else Mood.TRIUMPHANT
        super().__init__(run, meet.fielded, mood, partial(run.go, Proceed()))
        self._won, self._score_line = meet.won, f"{len(meet_view.fallen[RIVAL])}-{len(meet_view.fallen[PLAYER])}"
        word = "victory" if meet.won else "defeat"
        self._announcer = self.animate(Announcer(centre_y=62))
        self._announcer.say(word, math.inf)
        self.app.audio.play(word)
        self.stage.cheer_left = math.inf if meet.won else 0
        for actor in self.stage.actors:
            actor.play(*(["victory"] if meet.won else ["bow"]), then="victory_loop" if meet.won else "stand")

    def draw(self, surface: pygame.Surface) -> None:
        self.draw_dialogue(surface, self._guidance())
        self._announcer.draw(surface)
        view, summary, city = self.run.view, self.run.summary, self.run.here.city
        panel(surface, _RESULT, lit=self._won)
        draw_text(surface, self._score_line, _RESULT.x + 30, _RESULT.y + 15, theme.TITLE, 0.5)
        if not self._won:
            draw_text(surface, "YOU LOSE A LIFE", _RESULT.x + 135, _RESULT.y + 9, theme.STRONG, 0.5)
            flickers = self.age < 1.5 and bob(self.age) and not self.app.settings.calm
            lives = view.lives + bool(flickers), view.lives + summary.losses
            draw_lives(surface, (_RESULT.x + 135, _RESULT.y + 29), *lives)
            return
        belt_x = _RESULT.x + (96 if city.seal else 135)
        draw_belt(surface, summary.belt, (belt_x, _RESULT.y + 17))
        draw_text(surface, f"{summary.belt.name} belt", belt_x, _RESULT.y + 32, theme.WARM, 0.5)
        if city.seal:
            picture(f"crest_{city.seal}").draw(surface, (_RESULT.x + 174, _RESULT.y + 17))
            draw_text(surface, f"Seal of {city.seal.title()}", _RESULT.x + 174, _RESULT.y + 32, theme.WARM, 0.5)

    def _guidance(self) -> str:
        here = self.run.here
        if self._won:
            place = "".join(f", and {name} as an arena" for name in arena_names([here.city.arena]))
            return f"Yours to keep: the look of {here.master.name} in the Builder{place}."
        if self.run.view.lives:
            return "You meet again. What you have seen stays known, but the rival may retrain."
        return "That was your last life."
