"""Typing in the faces of real ten-sided dice: by number keys, by stepping along the faces, or by clicking them."""

from collections.abc import Callable
from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.fights.armed import wording
from dojo_fights.fights.armed.figures import armed_picture
from dojo_fights.fights.armed.hud.hud import ArmedHud
from dojo_fights.fights.armed.hud.log import BOTTOM_PANEL
from dojo_fights.fights.armed.hud.plates import FILLS
from dojo_fights.fights.armed.hud.turn_sign import draw_turn_sign
from dojo_fights.system.input.actions import HORIZONTAL, Action, Control, Hotspot, steering
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Button, Menu, row
from dojo_fights.ui.panels import panel
from dojo_rules.wuxia import Prompt
from dojo_rules.wuxia.sets import SIDES, Faces

FACE_BOXES = row(SIDES, BOTTOM_PANEL.centerx, BOTTOM_PANEL.y, 56, BOTTOM_PANEL.h, 4)


class FaceEntry:
    """A full roll has to be confirmed, because one that ends the fight cannot be taken back."""

    def __init__(self, app: App, hud: ArmedHud, prompt: Prompt, submit: Callable[[Faces], object]) -> None:
        assert prompt.check
        self._audio, self._hud, self.prompt, self._pool = app.audio, hud, prompt, prompt.check.pool
        buttons = [Button("Done", lambda: submit(self.faces)), Button("Undo", self._erase)]
        self._confirm = Menu(app.audio, buttons, row(2, BOTTOM_PANEL.centerx, BOTTOM_PANEL.y + 8, 150, 40), large=2)
        self._focus = 0
        self._show(())

    def type_text(self, text: str) -> None:
        if text in map(str, range(SIDES)) and not self._full:
            self._add(int(text))
        else:
            self._audio.play("menu_refuse")

    def controls(self) -> list[Control]:
        undo = [Control(Action.ERASE, "Undo", self._erase)] if self.faces else []
        if self._full:
            return [*self._confirm.controls(), *undo]
        pick = Control(Action.CONFIRM, "Pick", partial(self._add, self._focus))
        return [*steering("Face", lambda dx, _: self._point((self._focus + dx) % SIDES), HORIZONTAL), pick, *undo]

    def hotspots(self) -> list[Hotspot]:
        if self._full:
            return self._confirm.hotspots()
        return [
            Hotspot(box, partial(self._add, face), partial(self._point, face)) for face, box in enumerate(FACE_BOXES)
        ]

    def draw(self, surface: pygame.Surface) -> None:
        side, name = self._hud.now.fighters[self.prompt.who].side, self._hud.names[self.prompt.who]
        call = f"roll {wording.dice_count(self._pool)}"
        hint = "Are these the faces on the table?" if self._full else "Type each face, 0 to 9. A ten is 0."
        draw_turn_sign(surface, side, name, call, hint)
        if self._full:
            self._confirm.draw(surface)
            return
        for face, box in enumerate(FACE_BOXES):
            panel(surface, box, FILLS[side] if face == self._focus else theme.NIGHT, face == self._focus)
            armed_picture("d10_large").draw(surface, box.center, face)

    @property
    def _full(self) -> bool:
        return len(self.faces) == self._pool

    def _show(self, faces: Faces) -> None:
        self.faces, self._confirm.focus = faces, 0
        self._hud.await_faces(self.prompt, faces)

    def _add(self, face: int) -> None:
        self._focus = face
        self._show((*self.faces, face))
        self._audio.play("die_land")

    def _erase(self) -> None:
        self._show(self.faces[:-1])
        self._audio.play("menu_back")

    def _point(self, face: int) -> None:
        if face != self._focus:
            self._focus = face
            self._audio.play("menu_move")
