"""The two cards of a guarded strike: laid face down, turned over together, then moved aside for the dice."""

import math
from collections.abc import Mapping
from functools import lru_cache

import pygame

from dojo_fights.fights.unarmed.cards import ART, CHI_FILL, HANDS, draw_emblem
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.panels import diamond, two_tone
from dojo_fights.ui.text import draw_text
from dojo_rules import Side, StrikeBegan

_LAY, _FLIP, _SHOW, _PART = 0.16, 0.2, 0.3, 0.12  # Seconds for each stage.
FACES_SHOWN_FOR = _FLIP / 2 + _SHOW
_SIZE = (62, 72)
_Y, _TOGETHER, _APART = 98, 34, 177


class PlayedCards:
    """Until `turn_over` it is told only that a side has chosen, so it cannot give the choice away."""

    def __init__(self) -> None:
        self.began: StrikeBegan | None = None
        self._laid_for: dict[Side, float] = {}
        self._since_flip = 0.0

    @property
    def turning(self) -> bool:
        """Whether they are being turned over, and their faces do not show yet."""
        return self.began is not None and self._since_flip < _FLIP / 2

    def lay(self, side: Side) -> None:
        self._laid_for.setdefault(side, 0.0)

    def turn_over(self, began: StrikeBegan) -> float:
        """Returns the seconds until both have been seen."""
        for side in Side:
            self.lay(side)
        self.began, self._since_flip = began, min(0.0, min(self._laid_for.values()) - _LAY - 0.08)
        return _FLIP + _SHOW - self._since_flip

    def put_face_up(self, began: StrikeBegan) -> None:
        """At once, unless they are being turned over already."""
        if self.began is not began:
            self.began, self._laid_for, self._since_flip = began, dict.fromkeys(Side, _LAY), math.inf

    def update(self, seconds: float) -> None:
        self._since_flip += seconds
        for side in self._laid_for:
            self._laid_for[side] += seconds

    def draw(self, surface: pygame.Surface, colours: Mapping[Side, theme.Fill]) -> None:
        since = self._since_flip if self.began else 0.0
        turned, parted = _share(since / _FLIP), _eased((since - _FLIP - _SHOW) / _PART)
        for side, seconds in self._laid_for.items():
            way = -1 if side is Side.A else 1
            rest = SCREEN.centerx + way * (_TOGETHER + (_APART - _TOGETHER) * parted), _Y
            at = pygame.Vector2(HANDS[side].center).lerp(rest, _eased(seconds / _LAY))
            image = _back(colours[side])
            if self.began and turned >= 0.5:
                guards = side is not self.began.by
                name = self.began.guard if guards else ART if self.began.art else self.began.limb
                image = _face(str(name), guards, colours[side])
            if 0 < turned < 1:
                lift = 1 + 0.2 * math.sin(math.pi * turned)
                image = pygame.transform.scale_by(image, (max(0.06, abs(math.cos(math.pi * turned))), lift))
            surface.blit(image, image.get_rect(center=at))


def waiting_place(side: Side) -> pygame.Rect:
    """Where a side's card lies face down."""
    return pygame.Rect((0, 0), _SIZE).move_to(center=(SCREEN.centerx + _TOGETHER * (-1 if side is Side.A else 1), _Y))


def _share(value: float) -> float:
    return max(0.0, min(1.0, value))


def _eased(value: float) -> float:
    return 1 - (1 - _share(value)) ** 3


def _blank(colour: theme.Fill, fill: theme.Fill) -> tuple[pygame.Surface, pygame.Rect]:
    image = pygame.Surface(_SIZE, pygame.SRCALPHA)
    box = image.get_rect()
    for inset, tone in ((0, theme.INK), (2, colour[1]), (6, theme.INK)):
        pygame.draw.rect(image, tone, box.inflate(-inset, -inset), border_radius=4 - inset // 2)
    two_tone(image, box.inflate(-8, -8), fill)
    return image, box


@lru_cache(maxsize=4)
def _back(colour: theme.Fill) -> pygame.Surface:
    image, box = _blank(colour, (colour[0], colour[0]))
    image.set_clip(box.inflate(-8, -8))
    for offset in range(-box.h, box.w, 8):
        for top, bottom in ((offset, offset + box.h), (offset + box.h, offset)):
            pygame.draw.line(image, pygame.Color(colour[0]).lerp(theme.INK, 0.35), (top, 0), (bottom, box.h))
    for radius, tone in ((18, theme.INK), (17, theme.GOLD[3]), (15, theme.INK)):
        pygame.draw.circle(image, tone, box.center, radius)
    draw_text(image, "?", box.centerx, box.centery - 7, theme.TITLE, 0.5)
    for y in (11, box.h - 12):
        diamond(image, (box.centerx, y), lit=True)
    return image


@lru_cache(maxsize=16)
def _face(name: str, guards: bool, colour: theme.Fill) -> pygame.Surface:
    image, box = _blank(colour, CHI_FILL if name == ART else theme.NIGHT)
    draw_emblem(image, name, guards, (box.centerx, 32))
    draw_text(image, "GUARDS" if guards else "STRIKES", box.centerx, 6, theme.OUTLINED, 0.5)
    draw_text(image, name.upper(), box.centerx, 52, theme.SILVER_TITLE if guards else theme.TITLE, 0.5)
    return image
