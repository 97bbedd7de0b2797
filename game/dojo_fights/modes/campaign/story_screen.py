"""The opening and the endings: pictures on a hand scroll."""

import math
from collections.abc import Callable, Sequence

import pygame

from dojo_fights.modes.campaign.run import CampaignRun
from dojo_fights.modes.campaign.screen_base import CampaignScene, bob
from dojo_fights.modes.campaign.speech import Speech
from dojo_fights.screens.backdrop import draw_backdrop
from dojo_fights.system.caches import budgeted
from dojo_fights.system.input.actions import Action, Control, Hotspot
from dojo_fights.system.paths import ASSETS
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.panels import arrow, diamond, dim, panel, screen_title
from dojo_rules.campaign import StoryPage

_PICTURE = pygame.Rect(80, 50, 480, 200)
_SCROLL = _PICTURE.inflate(36, 20)
_WORDS = pygame.Rect(62, 278, 516, 44)
_UNROLL_SECONDS, _WIPE_SECONDS = 0.6, 0.4
_ROLLER = ("#1e0a1c", "#62182c", "#8c2630", "#c24c3c", "#c24c3c", "#8c2630", "#8c2630", "#62182c", "#3e1026", "#1e0a1c")


@budgeted(8)
def story_picture(name: str) -> pygame.Surface:
    return pygame.image.load(ASSETS / "story" / f"{name}.png").convert()


class StoryScene(CampaignScene):
    def __init__(self, run: CampaignRun, title: str, pages: Sequence[StoryPage], then: Callable[[], object]) -> None:
        super().__init__(run)
        self._title, self._then = title, then
        self._pictures = [story_picture(page.picture) for page in pages]
        self._rains = pages[0].picture == "defeat"
        self.speech = Speech([page.text for page in pages], _WORDS.w - 44)
        self._before, self._turned_at = 0, 0.0
        self.app.audio.play("gong")

    def choices(self) -> list[Control]:
        earlier = [Control(Action.LEFT, "Earlier", self._earlier)] if self.speech.page else []
        onward = [Control(Action.CONFIRM, "Next", self._next), Control(Action.RIGHT, "", self._next)]
        return [*earlier, *onward, Control(Action.MORE, "Skip", self._then)]

    def targets(self) -> list[Hotspot]:
        return [Hotspot(SCREEN, self._next)]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.speech.update(seconds * self.app.pace)

    def draw(self, surface: pygame.Surface) -> None:
        draw_backdrop(surface, self.age)
        dim(surface, 0.4)
        screen_title(surface, self._title.upper())
        self._draw_scroll(surface)
        panel(surface, _WORDS)
        self.speech.draw(surface, _WORDS.x + 22, _WORDS.y + 12, 0.5)
        if self.speech.written:
            arrow(surface, (_WORDS.right - 14, _WORDS.bottom - 10 + bob(self.age)), (0, 1))
        count = len(self._pictures)
        for page in range(count if count > 1 else 0):
            diamond(surface, (SCREEN.centerx + 7 * (2 * page + 1 - count), 334), page <= self.speech.page)

    def _draw_scroll(self, surface: pygame.Surface) -> None:
        unrolled = _SCROLL.inflate(-round(_SCROLL.w * max(0.0, 1 - self.age / _UNROLL_SECONDS) ** 2), 0)
        surface.set_clip(unrolled.inflate(0, 2))
        surface.fill(theme.INK, _SCROLL.inflate(0, 2))
        surface.fill("#d8b884", _SCROLL)
        for y in (_SCROLL.top, _SCROLL.bottom - 4):
            surface.fill(theme.CRIMSON[1], (_SCROLL.x, y, _SCROLL.w, 4))
            for x in range(_SCROLL.x + 2, _SCROLL.right, 6):
                surface.fill(theme.GOLD[3], (x, y + 1, 2, 2))
        surface.fill(theme.GOLD[0], _PICTURE.inflate(4, 4))
        surface.blit(self._pictures[self._before], _PICTURE)
        wiped = min(1.0, (self.age - self._turned_at) / _WIPE_SECONDS)
        surface.blit(self._pictures[self.speech.page], _PICTURE, (0, 0, round(_PICTURE.w * wiped), _PICTURE.h))
        surface.set_clip(unrolled.clip(_PICTURE))
        self._draw_weather(surface)
        surface.set_clip(None)
        for x in (unrolled.left - len(_ROLLER), unrolled.right):
            _draw_roller(surface, x)

    def _draw_weather(self, surface: pygame.Surface) -> None:
        """Rain on a defeat, and drifting motes on the rest."""
        for drop in range(46 if self._rains else 22):
            x, y, speed = drop * 181, drop * 73, 1 + drop * 37 % 10 / 10
            if self._rains:
                fallen = self.age * 190 * speed
                left, top = _PICTURE.x + (x - fallen / 4) % _PICTURE.w, _PICTURE.y + (y + fallen) % _PICTURE.h
                pygame.draw.line(surface, "#8494c0", (left, top), (left - 2, top + 8))
            else:
                left = _PICTURE.x + (x + self.age * 9 * speed) % _PICTURE.w
                top = _PICTURE.y + (y - self.age * 4 * speed + 4 * math.sin(self.age + drop)) % _PICTURE.h
                surface.fill(theme.GOLD[4], (left, top, 1 + (drop % 4 == 0), 1))

    def _next(self) -> None:
        page = self.speech.page
        if not self.speech.advance():
            self.app.audio.play("menu_confirm")
            self._then()
        elif self.speech.page != page:
            self._turned_from(page)

    def _earlier(self) -> None:
        self._turned_from(self.speech.page)
        self.speech.turn_to(self.speech.page - 1)

    def _turned_from(self, page: int) -> None:
        self._before, self._turned_at = page, self.age
        self.app.audio.play("whoosh_fist")


def _draw_roller(surface: pygame.Surface, x: int) -> None:
    for column, colour in enumerate(_ROLLER):
        surface.fill(colour, (x + column, _SCROLL.top - 4, 1, _SCROLL.h + 8))
    for y in (_SCROLL.top - 10, _SCROLL.bottom + 3):
        knob = pygame.Rect(x - 2, y, len(_ROLLER) + 4, 7)
        pygame.draw.rect(surface, theme.INK, knob.inflate(2, 2), border_radius=3)
        pygame.draw.rect(surface, theme.GOLD[2], knob, border_radius=2)
        surface.fill(theme.GOLD[3], (knob.x + 2, y + 1, 7, 4))
        surface.fill(theme.GOLD[4], (knob.x + 3, y + 1, 2, 3))
