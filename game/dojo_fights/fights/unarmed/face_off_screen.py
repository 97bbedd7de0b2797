"""The card that announces a match."""

from collections.abc import Callable

import pygame

from dojo_fights.app.app import App
from dojo_fights.app.scene import Scene
from dojo_fights.data import wording
from dojo_fights.data.habit_words import tell
from dojo_fights.data.lines import Occasion, line
from dojo_fights.fights.unarmed.fight_setup import FightSetup
from dojo_fights.screens.backdrop import draw_backdrop
from dojo_fights.system.input.actions import Action, Control, Hotspot
from dojo_fights.system.window import SCREEN, WIDTH
from dojo_fights.ui import theme
from dojo_fights.ui.layer import CachedLayer
from dojo_fights.ui.panels import badge, panel, two_tone
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import draw_text, shorten, text_width
from dojo_fights.widgets.portraits import LARGE, portrait
from dojo_fights.widgets.speech_bubble import draw_speech
from dojo_rules import Side
from dojo_rules.unarmed.match import Match, match_chance

_SLIDE_SECONDS = 0.22
_SECONDS, _SECONDS_A_LETTER = 2.2, 0.04  # Reading time is added for the longer speech. Any confirm key cuts it short.
_SPEAKS_AT = {Side.A: 0.35, Side.B: 0.7}
_BAND = pygame.Rect(0, 32, WIDTH, 2 * LARGE)
_ODDS = pygame.Rect(230, _BAND.bottom + 6, 180, 44)
_PLATES = {Side.A: pygame.Rect(6, _ODDS.y, 218, _ODDS.h), Side.B: pygame.Rect(416, _ODDS.y, 218, _ODDS.h)}
_SPEECH = {side: pygame.Rect(x, _ODDS.bottom + 11, 311, 92) for side, x in ((Side.A, 6), (Side.B, 323))}


class FaceOffScene(Scene):
    def __init__(self, app: App, setup: FightSetup, match: Match, fight: Callable[[], Scene]) -> None:
        super().__init__(app)
        self.music = setup.music
        self._setup, self._match, self._fight = setup, match, fight
        self._faces = {
            side: pygame.transform.scale_by(portrait(setup.character(side).look, LARGE, mirrored=side is Side.B), 2)
            for side in Side
        }
        self.words = {side: self._words(side) for side in Side}
        reading = _SECONDS_A_LETTER * max(map(len, self.words.values())) if setup.humans else 0
        self._seconds = _SECONDS + reading
        self._captions = CachedLayer()

    def controls(self) -> list[Control]:
        return [Control(Action.CONFIRM, "Fight", self._begin), Control(Action.PAUSE, "Pause", self.lose_focus)]

    def lose_focus(self) -> None:
        self._begin()
        self.app.scene.lose_focus()  # The fight has the pause menu, and knows what leaving would cost.

    def hotspots(self) -> list[Hotspot]:
        return [Hotspot(SCREEN, self._begin)]

    def update(self, seconds: float) -> None:
        if self.age < _SLIDE_SECONDS <= self.age + seconds:
            self.app.audio.play("drum")
        super().update(seconds)
        if self.age > self._seconds:
            self._begin()

    def draw(self, surface: pygame.Surface) -> None:
        draw_backdrop(surface, self.age, self._setup.title, self._setup.arena)
        for side in Side:
            self._draw_corner(surface, side)
        for y in (_BAND.top - 3, _BAND.bottom):
            surface.fill(theme.INK, (0, y, WIDTH, 3))
            surface.fill(theme.GOLD[3], (0, y + 1, WIDTH, 1))
        if self.age >= _SLIDE_SECONDS:
            picture("word_vs").draw(surface, _BAND.center)
            speakers = [side for side in Side if self.age >= _SPEAKS_AT[side]]
            self._captions.draw(surface, speakers, lambda layer: self._paint_captions(layer, speakers))

    def _begin(self) -> None:
        self.app.replace(self._fight())

    def _hints(self, side: Side) -> bool:
        return self._match.matchup.has_chi and side not in self._setup.humans

    def _words(self, side: Side) -> str:
        setup = self._setup
        if self._hints(side):
            return tell(setup.character(side).monk)
        turn = self.app.next_seed + len(setup.names[side.other]) + (side is Side.B)  # Mirrors say different things.
        return line(setup.character(side), setup.character(side.other), Occasion.FACE_OFF, turn)

    def _paint_captions(self, surface: pygame.Surface, speakers: list[Side]) -> None:
        for side, plate in _PLATES.items():
            panel(surface, plate)
            name = shorten(self._setup.names[side].upper(), plate.w - 12, theme.TITLE)
            draw_text(surface, name, plate.centerx, plate.y + 8, theme.TITLE, 0.5)
            about = "  ·  ".join(filter(None, (self._setup.tag(side), self._setup.character(side).epithet)))
            draw_text(surface, shorten(about, plate.w - 12, theme.WARM), plate.centerx, plate.y + 29, theme.WARM, 0.5)
            if self._match.matchup.has_chi:
                self._paint_art(surface, side)
            if side in speakers:
                bubble = draw_speech(surface, self.words[side], _SPEECH[side], plate.center)
                if self._hints(side):
                    badge(surface, pygame.Rect(bubble.x + 10, bubble.y - 8, 46, 13), "A HINT", theme.CRIMSON)
        if self._match.choices:  # The odds from the start no longer hold.
            panel(surface, _ODDS)
            draw_text(surface, "RESUMING AT", _ODDS.centerx, _ODDS.y + 7, theme.HEADING, 0.5)
            score = "-".join(map(str, self._match.score.values()))
            draw_text(surface, score, _ODDS.centerx, _ODDS.y + 21, theme.LARGE, 0.5)
        elif not self.app.settings.hide_odds:
            self._paint_odds(surface)

    def _paint_art(self, surface: pygame.Surface, side: Side) -> None:
        name, label = self._match.matchup.art(side).name, pygame.Rect(0, 0, 30, 13)
        ribbon = pygame.Rect(0, _BAND.bottom - 24, label.w + text_width(name, theme.LARGE) + 20, 22)
        ribbon.centerx = _PLATES[side].centerx
        ribbon.clamp_ip(_BAND.inflate(-12, 0))
        pygame.draw.rect(surface, theme.INK, ribbon, border_radius=4)
        badge(surface, label.move_to(midleft=(ribbon.x + 5, ribbon.centery)), "ART", theme.CRIMSON)
        draw_text(surface, name, ribbon.right - 8, ribbon.y + 3, theme.LARGE, 1)

    def _paint_odds(self, surface: pygame.Surface) -> None:
        chance = match_chance(self._match.matchup, Side.A, 2 * self._match.wins_needed - 1)
        left, right = wording.shares(chance)
        panel(surface, _ODDS)
        draw_text(surface, left, _ODDS.left + 8, _ODDS.y + 8, theme.LARGE)
        draw_text(surface, right, _ODDS.right - 8, _ODDS.y + 8, theme.LARGE, 1)
        draw_text(surface, "to win the match", _ODDS.centerx, _ODDS.y + 29, theme.WARM, 0.5)
        for side, x in ((Side.A, _ODDS.x + 8), (Side.B, _ODDS.right - 42)):
            two_tone(surface, pygame.Rect(x, _ODDS.y + 29, 34, 7), self._setup.colours(side))

    def _draw_corner(self, surface: pygame.Surface, side: Side) -> None:
        inwards, light = 1 if side is Side.A else -1, self._setup.colours(side)[0]
        dark = pygame.Color(light).lerp(theme.INK, 0.35)
        edge = 0 if side is Side.A else WIDTH
        shift = -inwards * round(360 * max(0.0, 1 - self.age / _SLIDE_SECONDS) ** 2)
        seam = [(SCREEN.centerx + 30 + shift, _BAND.top), (SCREEN.centerx - 30 + shift, _BAND.bottom)]
        pygame.draw.polygon(surface, dark, [(edge, _BAND.top), *seam, (edge, _BAND.bottom)])
        for streak in range(22):
            run = (streak * 97 + self.age * (300 + streak * 53 % 260)) % 330 - 60
            x, y = edge + inwards * round(run) + shift, _BAND.top + 3 + streak * 7
            pygame.draw.line(surface, light, (x - inwards * 40, y), (x + inwards * 16, y), 1 + streak % 3)
        pygame.draw.line(surface, theme.GOLD[3], seam[0], seam[1], 3)
        face = self._faces[side]
        surface.blit(face, face.get_rect(midbottom=(edge + inwards * 140 + shift, _BAND.bottom)))
