"""One side's dice: its River, and beside it the last roll, grouped into sets."""

import math
from collections.abc import Sequence

import pygame
from pygame import draw

from dojo_fights.fights.armed.hud.dice import Die
from dojo_fights.stage.sheets import Point
from dojo_fights.system.window import WIDTH
from dojo_fights.ui import theme
from dojo_fights.ui.panels import arrow, caption, panel
from dojo_fights.ui.text import Style, draw_text, shorten, text_width
from dojo_rules import Side
from dojo_rules.wuxia import score
from dojo_rules.wuxia.checks import PoolCheck
from dojo_rules.wuxia.river import Play, RiverMove
from dojo_rules.wuxia.sets import Faces
from dojo_rules.wuxia.snapshot import FighterState

THROW_SECONDS, FLIGHT_SECONDS = 0.26, 0.4
_TOP, _HEIGHT, _INNER_EDGE = 47, 44, 293
_DICE_Y = _TOP + 17
_PITCH, _SET_GAP, _TOTAL_WIDTH = 21, 6, 50
_WATER = ("#10203c", "#143458", "#1c5078", "#2c8cb0", "#56c4d8", "#b0f4f0")
RIVER_TEXT = Style(("#f0ffff", "#b0f4f0", "#56c4d8"), bold=True)
RIVER_TITLE = Style(RIVER_TEXT.colours, bold=True, size=2)
_COUNT_RATE = 90  # Points a second.


class Table:
    def __init__(self, owner: FighterState) -> None:
        self._right = owner.side is Side.B
        self.preview: Play | None = None  # What its owner is thinking of doing.
        self._seconds = 0.0
        self._leaving: list[Die] = []
        self._banked: list[Die] = []
        self._seat(owner)

    @property
    def river(self) -> Faces:
        return tuple(die.face for die in self._banked)

    @property
    def sets(self) -> tuple[Faces, ...]:
        return tuple(tuple(die.face for die in dice) for dice in self._sets)

    def belongs_to(self, owner: FighterState) -> None:
        """Catch up with a fighter. River dice that he has lost drop out of the picture."""
        if owner.who != self.who:
            self._seat(owner)
        elif not owner.river:
            self._drop(self._banked)
            self._banked = []

    def clear(self) -> None:
        self.check: PoolCheck | None = None
        self._sets: list[list[Die]] = []
        self._name = ""  # The roll's skill and target.
        self._score = 0
        self._counted = 0.0
        self._unleashed = False

    def throw(self, check: PoolCheck, sets: Sequence[Faces], name: str) -> None:
        self.clear()
        self.check, self._name = check, name
        self._score = self._counted = score(sets[0])
        hand = (self._tray.right - 14 if self._right else self._tray.x + 14, _DICE_Y + 8)
        self._sets = [[Die(face, hand) for face in faces] for faces in sets]
        for die, slot in self._slots():
            die.send(slot, THROW_SECONDS - die.face * 0.008, tumbles=True)

    def settle(self, play: Play) -> None:
        if play.move is RiverMove.KEEP:
            return
        rolled = [die for dice in self._sets for die in dice]
        source, sink = (rolled, self._banked) if play.move is RiverMove.BANK else (self._banked, rolled)
        self._drop(_take(self._banked, play.discarded))
        moved = _take(source, play.moved)
        sink += moved
        self._banked.sort(key=lambda die: die.face)
        self._sets = [[die for die in rolled if die.face == faces[0]] for faces in play.sets]
        self._score, self._unleashed = play.score, play.move is RiverMove.UNLEASH
        for die, slot in [*self._slots(), *((die, self._pool(at)) for at, die in enumerate(self._banked))]:
            if die in moved:
                die.wet = True
                die.send(slot, FLIGHT_SECONDS - 0.08, 52 if self._unleashed else 34, 0.08 * moved.index(die))
            else:
                die.send(slot, FLIGHT_SECONDS / 2)

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        for die in self._dice():
            die.update(seconds)
        self._leaving = [die for die in self._leaving if not die.landed]
        if self._at_rest:
            step = _COUNT_RATE * seconds
            self._counted += max(-step, min(step, self._score - self._counted))

    def draw(self, surface: pygame.Surface) -> None:
        if self._size:
            self._draw_river(surface)
        if self.check:
            self._draw_tray(surface, self.check)
        marked = self._marked()
        for place, die in enumerate(self._banked):
            bob = round(math.sin(self._seconds * 2.5 + place * 2))
            die.draw(surface, lift=bob + 3 * (die in marked))
        for die in sorted((die for dice in self._sets for die in dice), key=lambda die: die.wet):
            die.draw(surface, die in self._sets[0] or die in marked, 3 * (die in marked))
        for die in self._leaving:
            die.draw(surface, scoring=False)
        if self.preview:
            way = 1 if (self.preview.move is RiverMove.UNLEASH) != self._right else -1
            for die in marked:
                tip = die.at[0] + 2 * way + way * (int(self._seconds * 8) % 3), _TOP + _HEIGHT + 22
                arrow(surface, tip, (way, 0), _WATER[5])

    @property
    def _at_rest(self) -> bool:
        return all(die.landed for dice in self._sets for die in dice)

    def _seat(self, owner: FighterState) -> None:
        self.who, self._size = owner.who, owner.river_size
        width = max(44, 10 + 24 * self._size)
        self._river = self._placed(4, width)
        self._tray = self._placed(width + 7, _INNER_EDGE - width - 7)
        self._banked = [Die(face, self._pool(place), wet=True) for place, face in enumerate(owner.river)]
        self.clear()

    def _placed(self, inset: int, width: int) -> pygame.Rect:
        return pygame.Rect(WIDTH - inset - width if self._right else inset, _TOP, width, _HEIGHT)

    def _pool(self, place: int) -> Point:
        return self._river.centerx + 24 * place - 12 * (self._size - 1), _DICE_Y

    def _slots(self) -> list[tuple[Die, Point]]:
        """Sets stand apart, and close up only as far as the tray demands."""
        offsets: list[tuple[Die, int]] = []
        for number, dice in enumerate(self._sets):
            offsets += [(die, _PITCH * place + _SET_GAP * number) for place, die in enumerate(dice, len(offsets))]
        room = self._tray.w - _TOTAL_WIDTH - 28
        squeeze = min(1.0, room / max(1, offsets[-1][1]))
        left = self._tray.x + 16 + (_TOTAL_WIDTH - 4) * self._right
        return [(die, (left + round(offset * squeeze), _DICE_Y)) for die, offset in offsets]

    def _dice(self) -> list[Die]:
        return [*self._banked, *self._leaving, *(die for dice in self._sets for die in dice)]

    def _drop(self, dice: list[Die]) -> None:
        for die in dice:
            die.send((die.at[0] + (60 if self._right else -60) * (1 + self._size), die.at[1] + 50), FLIGHT_SECONDS)
        self._leaving += dice

    def _marked(self) -> list[Die]:
        if self.preview is None:
            return []
        banking = self.preview.move is RiverMove.BANK
        return _take([die for dice in self._sets for die in dice] if banking else [*self._banked], self.preview.moved)

    def _draw_river(self, surface: pygame.Surface) -> None:
        full = len(self._banked) == self._size
        panel(surface, self._river, (_WATER[0], _WATER[1]), lit=full)
        water = self._river.inflate(-6, -6)
        for wave in range(14):
            drift = self._seconds * (10 + wave * 7 % 13) * (1 + len(self._banked)) * (-1 if self._right else 1)
            x = water.x - 10 + (wave * 37 + drift) % (water.w + 10)
            ripple = pygame.Rect(x, water.y + 1 + wave * 11 % 27, 4 + wave % 4 * 2, 1)
            surface.fill(_WATER[2 + wave % (3 if self._banked else 2)], ripple.clip(water))
        for place in range(len(self._banked), self._size):
            x, y = self._pool(place)
            draw.polygon(surface, _WATER[2], [(x, y - 9), (x + 8, y + 1), (x, y + 8), (x - 8, y + 1)], 1)
        draw_text(surface, "RIVER", self._river.centerx, self._river.bottom - 12, RIVER_TEXT, 0.5)

    def _draw_tray(self, surface: pygame.Surface, check: PoolCheck) -> None:
        tray, thrown = self._tray, self._at_rest or any(die.wet for die in self._dice() if not die.landed)
        panel(surface, tray, (_WATER[1], _WATER[2]) if self._unleashed else theme.NIGHT, self._unleashed)
        x = tray.x + _TOTAL_WIDTH // 2 + 2 if self._right else tray.right - _TOTAL_WIDTH // 2 - 2
        draw_text(surface, check.purpose.upper(), x, tray.y + 5, theme.WARM, 0.5)
        name = shorten(self._name, tray.w - 12, theme.WARM)
        half = text_width(name, theme.WARM) // 2 + 6
        caption(surface, name, tray.right - half if self._right else tray.x + half, tray.bottom + 5, theme.WARM)
        if not thrown:
            return
        total, style = round(self._counted) + check.modifier, RIVER_TITLE if self._unleashed else theme.TITLE
        draw_text(surface, str(total), x, tray.y + 15, style, 0.5)
        if self._at_rest:
            best = [die.at[0] for die in self._sets[0]]
            surface.fill(theme.GOLD[3], (min(best) - 9, _DICE_Y + 13, max(best) - min(best) + 19, 1))
        labelled = "".join(f"  {term.value:+} {term.label}" for term in check.terms)
        if text_width(labelled, theme.BODY) > tray.w - 42:
            labelled = "".join(f"  {term.value:+}" for term in check.terms)
        sum_x, align = (tray.right - 7, 1) if self._right else (tray.x + 7, 0)
        draw_text(surface, f"Set {round(self._counted)}{labelled}", sum_x, tray.bottom - 11, theme.BODY, align)


def _take(dice: list[Die], faces: Faces) -> list[Die]:
    """Remove a die of each face from the list, and return them."""
    taken = []
    for face in faces:
        taken.append(next(die for die in reversed(dice) if die.face == face))
        dice.remove(taken[-1])
    return taken
