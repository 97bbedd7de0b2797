"""The card that announces a match."""

from collections.abc import Callable

import pygame

from dojo_fights.app.app import App
from dojo_fights.app.scene import Scene
from dojo_fights.fights.unarmed.fight_setup import FightSetup
from dojo_fights.fights.unarmed.plates import draw_stats
from dojo_fights.screens.backdrop import draw_backdrop
from dojo_fights.system.input.actions import Action, Control, Hotspot
from dojo_fights.system.window import SCREEN, WIDTH
from dojo_fights.ui import theme
from dojo_fights.ui.panels import caption, panel
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import draw_text, shorten
from dojo_fights.widgets.odds_panel import draw_odds_panel
from dojo_fights.widgets.portraits import LARGE, portrait
from dojo_rules import Side
from dojo_rules.unarmed.match import Match

_SECONDS, _SLIDE_SECONDS = 2.2, 0.22
_BAND = pygame.Rect(0, 44, WIDTH, 2 * LARGE)


class FaceOffScene(Scene):
    def __init__(self, app: App, setup: FightSetup, match: Match, fight: Callable[[], Scene]) -> None:
        super().__init__(app)
        self.music = setup.music
        self._setup, self._match, self._fight = setup, match, fight
        self._faces = {
            side: pygame.transform.scale_by(portrait(setup.character(side).look, LARGE, mirrored=side is Side.B), 2)
            for side in Side
        }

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
        if self.age > _SECONDS:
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
        if self._match.choices:  # The odds from the start no longer hold.
            score = "-".join(map(str, self._match.score.values()))
            caption(surface, f"RESUMING AT {score}", SCREEN.centerx, 254, theme.HEADING)
        elif not self.app.settings.hide_odds:
            draw_odds_panel(surface, (230, 220), self._match.matchup, 2 * self._match.wins_needed - 1)

    def _begin(self) -> None:
        self.app.replace(self._fight())

    def _draw_corner(self, surface: pygame.Surface, side: Side) -> None:
        character, inwards = self._setup.character(side), 1 if side is Side.A else -1
        dark, light = theme.BROTHERHOODS[character.look.brotherhood]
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
        box = pygame.Rect(0, 220, 218, 78)
        box.centerx = edge + inwards * 115 + shift
        panel(surface, box)
        name = shorten(self._setup.names[side].upper(), box.w - 12, theme.TITLE)
        draw_text(surface, name, box.centerx, box.y + 10, theme.TITLE, 0.5)
        about = f"{self._setup.tag(side)}  ·  {character.epithet}"
        draw_text(surface, shorten(about, box.w - 12, theme.WARM), box.centerx, box.y + 31, theme.WARM, 0.5)
        draw_stats(surface, character.monk, box.x + 18, box.y + 49, pitch=26)
