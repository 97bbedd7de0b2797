"""Typing in the faces of real dice: by number keys, by stepping along the six faces, or by clicking them."""

from collections.abc import Callable
from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.fights.unarmed import offers
from dojo_fights.fights.unarmed.fight_setup import FightSetup
from dojo_fights.fights.unarmed.offers import TRAY, TrayButton
from dojo_fights.fights.unarmed.ring_dice import RingDice
from dojo_fights.system.input.actions import HORIZONTAL, Action, Control, Hotspot, steering
from dojo_fights.ui import theme
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import draw_text
from dojo_rules.unarmed.checks import SIDES

_PITCH = 42
_LEFT = TRAY.centerx - _PITCH * SIDES // 2
FACES = {face + 1: pygame.Rect(_LEFT + _PITCH * face, TRAY.centery - 22, _PITCH, 44) for face in range(SIDES)}


class DiceEntry:
    """Fills in `dice`. A full roll has to be confirmed, because one that ends the match cannot be taken back."""

    def __init__(self, app: App, dice: RingDice, submit: Callable[[str], object]) -> None:
        self._app, self._dice, self._submit = app, dice, submit
        self._focus = 1

    @property
    def has_faces(self) -> bool:
        return bool(self._dice.faces)

    def type_text(self, text: str) -> None:
        if text in map(str, FACES) and not self._full:
            self._add(int(text))
        else:
            self._app.audio.play("menu_refuse")

    def controls(self) -> list[Control]:
        undo = [Control(Action.ERASE, "Undo", self._erase)] if self.has_faces else []
        if self._full:
            return [self._buttons[0].control, *undo]
        pick = Control(Action.CONFIRM, "Pick", partial(self._add, self._focus))
        return [*steering("Face", self._step, HORIZONTAL), pick, *undo]

    def hotspots(self) -> list[Hotspot]:
        if self._full:
            return offers.button_hotspots(self._buttons)
        return [Hotspot(box, partial(self._add, face), partial(self._point, face)) for face, box in FACES.items()]

    def draw(self, surface: pygame.Surface, setup: FightSetup, has_chi: bool) -> None:
        roller, count = self._dice.roller, self._dice.count
        offers.draw_tray(surface, self._dice.colour(setup))
        if roller:
            offers.draw_turn_tab(surface, roller, setup.tag(roller), "ROLL", setup.colours(roller), has_chi)
        if self._full:
            offers.draw_buttons(surface, self._app.input, self._buttons, 0)
            return
        for face, box in FACES.items():
            if face == self._focus:
                pygame.draw.rect(surface, theme.GOLD[3], box, border_radius=6)
            picture("die").draw(surface, box.center, face - 1)
        left, right = (TRAY.left + _LEFT) // 2, (TRAY.right + FACES[SIDES].right) // 2
        what, which = ("A DIE", "its") if count == 1 else (f"{count} DICE", "each")
        draw_text(surface, f"ROLL {what}", left, TRAY.centery - 7, theme.TITLE, 0.5)
        for line, words in enumerate((f"Pick {which} face,", f"or type 1 to {SIDES}")):
            draw_text(surface, words, right, TRAY.y + 10 + 19 * line, theme.SPOKEN, 0.5)

    @property
    def _full(self) -> bool:
        return len(self._dice.faces) == self._dice.count

    @property
    def _buttons(self) -> list[TrayButton]:
        done = Control(Action.CONFIRM, "Done", lambda: self._submit(" ".join(map(str, self._dice.faces))))
        undo = Control(Action.ERASE, "Undo", self._erase)
        return [TrayButton(done, "DONE", "that is the roll", theme.JADE), TrayButton(undo, "UNDO", "the last face")]

    def _add(self, face: int) -> None:
        self._focus = face
        self._dice.faces += (face,)
        self._app.audio.play("die_land")

    def _erase(self) -> None:
        self._dice.faces = self._dice.faces[:-1]
        self._app.audio.play("menu_back")

    def _step(self, dx: int, _: int) -> None:
        self._point((self._focus - 1 + dx) % SIDES + 1)

    def _point(self, face: int) -> None:
        if face != self._focus:
            self._focus = face
            self._app.audio.play("menu_move")
