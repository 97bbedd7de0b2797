"""One side's dice: its River, and the last roll, grouped into sets."""

import math
from collections.abc import Sequence

import pygame
from pygame import draw

from dojo_fights.fights.armed.hud.dice import Die
from dojo_fights.fights.armed.hud.trays import (
    DICE_Y,
    RIVER_TEXT,
    WATER,
    LargeTray,
    SmallTray,
    TrayRoll,
    placed,
    river_width,
)
from dojo_fights.stage.sheets import Point
from dojo_fights.ui import theme
from dojo_fights.ui.panels import arrow, panel
from dojo_fights.ui.text import draw_text
from dojo_rules import Side
from dojo_rules.wuxia import score
from dojo_rules.wuxia.river import Play, RiverMove
from dojo_rules.wuxia.sets import Faces
from dojo_rules.wuxia.snapshot import FighterState

THROW_SECONDS, FLIGHT_SECONDS = 0.26, 0.4
_COUNT_RATE = 90  # Points a second.


class Table:
    def __init__(self, owner: FighterState, widest_river: int) -> None:
        self._side, self._right, self._widest_river = owner.side, owner.side is Side.B, widest_river
        self.preview: Play | None = None  # What its owner is thinking of doing.
        self._detail = False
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

    def set_detail(self, detail: bool) -> None:
        self._detail = detail
        self._choose_tray()
        for die, slot in self._slots():
            die.put(slot)

    def clear(self) -> None:
        self.roll: TrayRoll | None = None
        self._sets: list[list[Die]] = []
        self._typing = False
        self._score = 0
        self._counted = 0.0

    def throw(self, roll: TrayRoll, sets: Sequence[Faces]) -> None:
        """Dice that were typed in are on the table already, and only slide into their sets."""
        typed = [die for dice in self._sets for die in dice] if self._typing else []
        if sorted(die.face for die in typed) != sorted(face for faces in sets for face in faces):
            typed = []  # The lab rolls what was left untyped.
        self.clear()
        self.roll = roll
        self._score = self._counted = score(sets[0])
        self._choose_tray()
        box = self._tray.box
        hand = (box.right - 24 if self._right and self._detail else box.x + 24, box.centery + 8)
        self._sets = [_take(typed, faces) if typed else [Die(face, hand) for face in faces] for faces in sets]
        for die, slot in self._slots():
            die.send(slot, THROW_SECONDS - die.face * 0.008, tumbles=die.at == hand)

    def await_faces(self, roll: TrayRoll, faces: Faces) -> None:
        """Show the `faces` typed so far, and a gap for each die to come."""
        self.clear()
        self.roll, self._typing = roll, True
        self._choose_tray()
        self._sets = [[Die(face, slot) for face, slot in zip(faces, self._tray.slots([roll.check.pool]), strict=False)]]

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
        assert self.roll
        self._score, self.roll.unleashed = play.score, play.move is RiverMove.UNLEASH
        for die, slot in [*self._slots(), *((die, self._pool(at)) for at, die in enumerate(self._banked))]:
            if die in moved:
                die.wet = True
                die.send(slot, FLIGHT_SECONDS - 0.08, 52 if self.roll.unleashed else 34, 0.08 * moved.index(die))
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

    def draw_water(self, surface: pygame.Surface) -> None:
        if not self._size:
            return
        full = len(self._banked) == self._size
        panel(surface, self._river, (WATER[0], WATER[1]), lit=full)
        water = self._river.inflate(-6, -6)
        for wave in range(14):
            drift = self._seconds * (10 + wave * 7 % 13) * (1 + len(self._banked)) * (-1 if self._right else 1)
            x = water.x - 10 + (wave * 37 + drift) % (water.w + 10)
            ripple = pygame.Rect(x, water.y + 1 + wave * 11 % 27, 4 + wave % 4 * 2, 1)
            surface.fill(WATER[2 + wave % (3 if self._banked else 2)], ripple.clip(water))
        for place in range(len(self._banked), self._size):
            _draw_gap(surface, self._pool(place), 8, WATER[2])
        draw_text(surface, "RIVER", self._river.centerx, self._river.bottom - 12, RIVER_TEXT, 0.5)

    def draw_river(self, surface: pygame.Surface) -> None:
        """Its dice, which fly over everything else."""
        marked = self._marked()
        for place, die in enumerate(self._banked):
            bob = round(math.sin(self._seconds * 2.5 + place * 2))
            die.draw(surface, lift=bob + 3 * (die in marked))
        for die in self._leaving:
            die.draw(surface, scoring=False)
        if self.preview:
            way = 1 if (self.preview.move is RiverMove.UNLEASH) != self._right else -1
            for die in marked:
                y = self._river.bottom + 22 if self._detail or die.wet else self._tray.box.bottom + 8
                arrow(surface, (die.at[0] + 2 * way + way * (int(self._seconds * 8) % 3), y), (way, 0), WATER[5])

    def draw_roll(self, surface: pygame.Surface) -> None:
        if self.roll is None:
            return
        large, marked = self._tray.large, self._marked()
        thrown = self._at_rest or any(die.wet for die in self._dice() if not die.landed)
        self.roll.score = round(self._counted) if thrown and not self._typing else None
        self._tray.draw(surface, self.roll)
        half = 18 if large else 9
        if self._typing:
            for place, at in enumerate(self._tray.slots([self.roll.check.pool])[len(self._sets[0]) :]):
                _draw_gap(surface, at, half, theme.GOLD[1 if place else 3])
        elif self._at_rest:
            best, y = [die.at[0] for die in self._sets[0]], self._sets[0][0].at[1] + half + 4 + large
            surface.fill(theme.GOLD[3], (min(best) - half, y, max(best) - min(best) + 2 * half + 1, 1 + large))
        for die in sorted((die for dice in self._sets for die in dice), key=lambda die: die.wet):
            die.draw(surface, die in self._sets[0] or die in marked, 3 * (die in marked), large)

    @property
    def _at_rest(self) -> bool:
        return all(die.landed for dice in self._sets for die in dice)

    def _seat(self, owner: FighterState) -> None:
        self.who, self._size = owner.who, owner.river_size
        self._river = placed(self._side, 4, river_width(self._size))
        self._banked = [Die(face, self._pool(place), wet=True) for place, face in enumerate(owner.river)]
        self.clear()

    def _choose_tray(self) -> None:
        """With room for all that the River could add."""
        dice = max(sum(map(len, self._sets)), self.roll.check.pool if self.roll else 0) + len(self._banked)
        self._tray: SmallTray | LargeTray = (
            SmallTray(self._side, self._size) if self._detail else LargeTray(self._side, dice, self._widest_river)
        )

    def _pool(self, place: int) -> Point:
        return self._river.centerx + 24 * place - 12 * (self._size - 1), DICE_Y

    def _slots(self) -> list[tuple[Die, Point]]:
        if self.roll is None:
            return []
        sizes = [self.roll.check.pool] if self._typing else [len(dice) for dice in self._sets]
        return list(zip((die for dice in self._sets for die in dice), self._tray.slots(sizes), strict=False))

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


def _draw_gap(surface: pygame.Surface, at: Point, half: int, colour: str) -> None:
    """The outline of a die that is not there."""
    x, y = at
    draw.polygon(surface, colour, [(x, y - half - 1), (x + half, y + 1), (x, y + half), (x - half, y + 1)], 1)


def _take(dice: list[Die], faces: Faces) -> list[Die]:
    """Remove a die of each face from the list, and return them."""
    taken = []
    for face in faces:
        taken.append(next(die for die in reversed(dice) if die.face == face))
        dice.remove(taken[-1])
    return taken
