"""Asking for a line of text: typed or pasted in any script, or picked from keys on screen with a pad or mouse."""

import unicodedata
from collections.abc import Callable
from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.screens.dialog import MenuScene
from dojo_fights.system.input import clipboard
from dojo_fights.system.input.actions import Action, Control
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Button, Menu, row
from dojo_fights.ui.panels import dim, panel, paragraph
from dojo_fights.ui.text import draw_text, text_width

LETTERS = ("ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", "0123456789-'/")
PROSE = (*LETTERS, ".,:;!?()")
DIGITS = ("0123456789",)
_WIDTH = 360
_FIELD_HEIGHT = 22


class TextEntry(MenuScene):
    """`accept` gets the text after this scene has closed. `objection` returns why a text will not do, if it won't."""

    overlay = True
    text_field: pygame.Rect
    back_label = "Cancel"

    def __init__(
        self,
        app: App,
        title: str,
        text: str,
        accept: Callable[[str], object],
        *,
        objection: Callable[[str], str | None] = lambda _: None,
        longest: int = 24,
        keys: tuple[str, ...] = LETTERS,
        appending: bool = False,
    ) -> None:
        super().__init__(app)
        self.text, self.composing, self.complaint = text, "", ""
        self._title, self._accept, self._objection, self._longest = title, accept, objection, longest
        self._appending = appending
        self._untouched = bool(text) and not appending  # The first letter replaces what was offered.
        self._box = pygame.Rect(0, 0, _WIDTH, 128 + 23 * len(keys))
        self._box.center = SCREEN.centerx, SCREEN.centery - 6
        self.text_field = pygame.Rect(self._box.x + 19, self._box.y + 36, _WIDTH - 38, _FIELD_HEIGHT)
        top = self._box.y + 92
        buttons = [Button(key, partial(self._pick, key)) for line in keys for key in line]
        rects = [
            rect for at, line in enumerate(keys) for rect in row(len(line), SCREEN.centerx, top + 23 * at, 22, gap=3)
        ]
        commands = [
            Button("Space", partial(self.type_text, " ")),
            Button("Erase", self._erase),
            Button("Paste", lambda: self.type_text(clipboard.paste())),
            Button("Done", self._done),
        ]
        rects += row(len(commands), SCREEN.centerx, top + 23 * len(keys) + 3, 76)
        self.menu = Menu(app.audio, buttons + commands, rects)

    def controls(self) -> list[Control]:
        return [
            Control(Action.PAUSE, "Done", self._done),
            Control(Action.ERASE, "Erase", self._erase),
            *super().controls(),
        ]

    def type_text(self, text: str) -> None:
        before = "" if self._untouched else self.text
        self.text = unicodedata.normalize("NFC", before + _printable(text))[: self._longest]
        self._untouched, self.composing, self.complaint = False, "", ""

    def compose_text(self, text: str) -> None:
        self.composing = _printable(text)

    def draw(self, surface: pygame.Surface) -> None:
        dim(surface, 0.65)
        panel(surface, self._box, lit=True)
        draw_text(surface, self._title.upper(), SCREEN.centerx, self._box.y + 12, theme.TITLE, 0.5)
        self._draw_field(surface)
        self.menu.draw(surface)

    def _draw_field(self, surface: pygame.Surface) -> None:
        field = self.text_field
        surface.fill(theme.INK, field)
        text = "" if self._untouched and self.composing else self.text
        width, pending = text_width(text, theme.STRONG), text_width(self.composing, theme.HEADING)
        whole = width + pending + bool(width and pending)
        x = min(field.x + 8, field.right - 8 - whole)
        surface.set_clip(field)
        if self._untouched and text:
            surface.fill(theme.INDIGO[1], (x - 2, field.y + 4, width + 4, _FIELD_HEIGHT - 8))
        draw_text(surface, text, x, field.y + 8, theme.STRONG)
        draw_text(surface, self.composing, x + whole, field.y + 8, theme.HEADING, 1)
        surface.fill(theme.GOLD[3], (x + whole - pending, field.bottom - 3, pending, 1))
        surface.set_clip(None)
        if self.age % 1 < 0.6:
            surface.fill(theme.GOLD[4], (x + whole + 2, field.y + 5, 1, _FIELD_HEIGHT - 10))
        paragraph(surface, self.complaint, field.x, field.bottom + 6, field.w, theme.BAD)

    def _pick(self, key: str) -> None:
        starts_word = self._untouched or self.text[-1:] in ("", " ", "-")
        starts_sentence = self.text.rstrip()[-1:] in ("", ".", "!", "?")
        self.type_text(key if (starts_sentence if self._appending else starts_word) else key.lower())

    def _erase(self) -> None:
        self.text, self._untouched, self.complaint = "" if self._untouched else self.text[:-1], False, ""

    def _done(self) -> None:
        text = " ".join(self.text.split())
        self.complaint = self._objection(text) or ""
        if self.complaint:
            self.app.audio.play("menu_refuse")
        else:
            self.app.pop()
            self._accept(text)


def _printable(text: str) -> str:
    return "".join(" " if char.isspace() else char for char in text if char.isspace() or char.isprintable())
