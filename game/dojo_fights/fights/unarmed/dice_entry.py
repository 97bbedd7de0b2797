"""Typing in the faces of real dice: by number keys, by stepping along the six faces, or by clicking them."""

from collections.abc import Callable
from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.fights.unarmed.offers import OFFER_TOP, RingButton, draw_offers, offer_places
from dojo_fights.fights.unarmed.ring_dice import RingDice
from dojo_fights.system.input.actions import HORIZONTAL, Action, Control, Hotspot, steering
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.panels import caption, panel
from dojo_fights.ui.pictures import picture
from dojo_rules.unarmed.checks import SIDES

_PITCH = 39
_TRAY = pygame.Rect(SCREEN.centerx - _PITCH * SIDES // 2 - 4, OFFER_TOP, _PITCH * SIDES + 8, 50)
FACES = {face + 1: pygame.Rect(_TRAY.x + 4 + _PITCH * face, _TRAY.y + 3, _PITCH, 44) for face in range(SIDES)}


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
            return [self._offers[0].control, *undo]
        pick = Control(Action.CONFIRM, "Pick", partial(self._add, self._focus))
        return [*steering("Face", self._step, HORIZONTAL), pick, *undo]

    def hotspots(self) -> list[Hotspot]:
        if self._full:
            places = offer_places(self._app.input, self._offers)
            return [Hotspot(box, offer.control.run) for box, offer in zip(places, self._offers, strict=True)]
        return [Hotspot(box, partial(self._add, face), partial(self._point, face)) for face, box in FACES.items()]

    def draw(self, surface: pygame.Surface) -> None:
        if self._full:
            draw_offers(surface, self._app.input, self._offers, 0)
            return
        panel(surface, _TRAY, lit=True)
        for face, box in FACES.items():
            if face == self._focus:
                pygame.draw.rect(surface, theme.GOLD[3], box, border_radius=6)
            picture("die").draw(surface, box.center, face - 1)
        what = "the die, and type its face" if self._dice.count == 1 else f"{self._dice.count} dice, and type each face"
        caption(surface, f"Roll {what}: 1 to {SIDES}", SCREEN.centerx, _TRAY.bottom + 4, theme.HEADING)

    @property
    def _full(self) -> bool:
        return len(self._dice.faces) == self._dice.count

    @property
    def _offers(self) -> list[RingButton]:
        done = Control(Action.CONFIRM, "Done", lambda: self._submit(" ".join(map(str, self._dice.faces))))
        return [RingButton(done, "DONE", theme.JADE), RingButton(Control(Action.ERASE, "Undo", self._erase), "UNDO")]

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
