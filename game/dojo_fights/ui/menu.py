"""Buttons with one focus, for keys, pad and mouse alike."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

import pygame

from dojo_fights.system.audio import Audio
from dojo_fights.system.input.actions import HORIZONTAL, VERTICAL, Action, Control, Hotspot, steering
from dojo_fights.ui import theme
from dojo_fights.ui.panels import panel
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import draw_text, shorten


@dataclass(frozen=True)
class Button:
    label: str
    run: Callable[[], object]
    hint: str = ""
    icon: str | None = None


@dataclass(frozen=True)
class Setting:
    """A value that left and right step through; confirming steps it forward. Meant for a column."""

    label: str
    value: Callable[[], str]
    step: Callable[[int], object]
    hint: str = ""


def switch(label: str, is_on: Callable[[], bool], toggle: Callable[[], object], hint: str = "") -> Setting:
    return Setting(label, lambda: "On" if is_on() else "Off", lambda _: toggle(), hint)


def column(count: int, centre_x: int, top: int, width: int, height: int = 20, gap: int = 4) -> list[pygame.Rect]:
    return [pygame.Rect(centre_x - width // 2, top + place * (height + gap), width, height) for place in range(count)]


def row(count: int, centre_x: int, top: int, width: int, height: int = 20, gap: int = 6) -> list[pygame.Rect]:
    left = centre_x - (count * (width + gap) - gap) // 2
    return [pygame.Rect(left + place * (width + gap), top, width, height) for place in range(count)]


def neighbour(rects: Sequence[pygame.Rect], start: int, dx: int, dy: int) -> int:
    """The nearest rectangle in a direction, preferring those in line, and wrapping round at the edge."""
    here = rects[start]

    def distance(place: int) -> tuple[bool, bool, int]:
        there = rects[place]
        along = (there.centerx - here.centerx) * dx + (there.centery - here.centery) * dy
        aside = abs(there.centery - here.centery if dx else there.centerx - here.centerx)
        in_line = aside < (here.h + there.h if dx else here.w + there.w) / 2
        return not in_line, along < 0, along + aside if along else 10**6

    others = (place for place, rect in enumerate(rects) if rect.center[dy != 0] != here.center[dy != 0])
    return min(others, key=distance, default=start)


class Menu:
    def __init__(
        self, audio: Audio, items: Sequence[Button | Setting], rects: Sequence[pygame.Rect], large: int = 0
    ) -> None:
        """The first `large` buttons are lettered at twice the size."""
        self._large = large
        self.items = items
        self.rects = rects
        self.focus = 0
        self._audio = audio

    @property
    def hint(self) -> str:
        return self.items[self.focus].hint

    def controls(self) -> list[Control]:
        adjusts = isinstance(self.items[self.focus], Setting)
        ways = VERTICAL if len({rect.y for rect in self.rects}) > 1 else ()
        across = HORIZONTAL if len({rect.x for rect in self.rects}) > 1 and not adjusts else ()
        moves = steering("Move", self._move, (*ways, *across)) if ways or across else []
        if adjusts:
            changes = steering("Change", lambda dx, _: self._activate(dx), HORIZONTAL)
            return [*moves, *changes, Control(Action.CONFIRM, "", self._activate)]
        return [*moves, Control(Action.CONFIRM, "Choose", self._activate)]

    def hotspots(self) -> list[Hotspot]:
        hotspots = []
        for place, (item, rect) in enumerate(zip(self.items, self.rects, strict=True)):
            hover = partial(self._focus_on, place)
            if isinstance(item, Setting):
                back_arrow = pygame.Rect(_value_box(rect).x - 6, rect.y, 20, rect.h)
                hotspots.append(Hotspot(back_arrow, partial(self._activate, -1), hover))
            hotspots.append(Hotspot(rect, self._activate, hover))
        return hotspots

    def draw(self, surface: pygame.Surface) -> None:
        for place, (item, rect) in enumerate(zip(self.items, self.rects, strict=True)):
            focused = place == self.focus
            panel(surface, rect, theme.CRIMSON if focused else theme.NIGHT, focused)
            style, y = theme.HEADING if focused else theme.STRONG, rect.centery - 4
            if isinstance(item, Setting):
                box = _value_box(rect)
                draw_text(surface, item.label.upper(), rect.x + 9, y, style)
                draw_text(surface, shorten(item.value(), box.w - 16, theme.WARM), box.centerx, y, theme.WARM, 0.5)
                for mark, x, align in (("◀", box.left, 0), ("▶", box.right, 1)):
                    draw_text(surface, mark, x, y, theme.WARM if focused else theme.FAINT, align)
            elif place < self._large:
                if item.icon:
                    picture(item.icon).draw(surface, (rect.x + 17, rect.centery))
                big = replace(style, size=2)
                draw_text(surface, item.label.upper(), rect.centerx + 10 * bool(item.icon), y - 3, big, 0.5)
            elif item.icon:
                picture(item.icon).draw(surface, (rect.x + 15, rect.centery))
                draw_text(surface, item.label.upper(), rect.x + 29, y, style)
            else:
                draw_text(surface, shorten(item.label.upper(), rect.w - 10, style), rect.centerx, y, style, 0.5)

    def _move(self, dx: int, dy: int) -> None:
        self._focus_on(neighbour(self.rects, self.focus, dx, dy))

    def _focus_on(self, place: int) -> None:
        if place != self.focus:
            self.focus = place
            self._audio.play("menu_move")

    def _activate(self, step: int = 1) -> None:
        item = self.items[self.focus]
        self._audio.play("menu_confirm")
        if isinstance(item, Setting):
            item.step(step)
        else:
            item.run()


def _value_box(rect: pygame.Rect) -> pygame.Rect:
    width = rect.w * 2 // 5
    return pygame.Rect(rect.right - 9 - width, rect.y, width, rect.h)
