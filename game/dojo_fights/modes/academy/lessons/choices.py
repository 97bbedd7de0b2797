"""The pupil's choices, as a column of large cards on his side of the ring."""

from collections.abc import Sequence

import pygame

from dojo_fights.fights.unarmed.cards import ART, draw_emblem
from dojo_fights.modes.academy.boards import LEFT
from dojo_fights.system.audio import Audio
from dojo_fights.system.input.actions import Action, Control
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Button, Menu
from dojo_fights.ui.panels import panel
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import draw_text, wrap
from dojo_rules import Limb
from dojo_rules.unarmed.chi import ART_COST, BREATHE, PASS
from dojo_rules.unarmed.outlook import better_art_key
from dojo_rules.unarmed.prompts import BoutPrompt, Question

_ACTIONS = {Limb.FIST: Action.FIST, Limb.KICK: Action.KICK, ART: Action.ART, BREATHE: Action.FIST, PASS: Action.KICK}
_HEADINGS = {Question.STRIKE: "You strike", Question.GUARD: "You guard", Question.BREATH: "Roll again?"}
_HEAD, _GAP = 25, 2
_LIMB_CARD, _CARD, _ART_CARD = 60, 46, 28  # Two limbs and an art end above the chi.


def cards_of(prompt: BoutPrompt) -> dict[str, str]:
    """The key that each card gives. An art is one card, even if it may use either limb."""
    cards = {key: key for key in prompt.keys if key in _ACTIONS}
    if prompt.question is Question.STRIKE and prompt.state and prompt.state.chi(prompt.side) >= ART_COST:
        cards[ART] = better_art_key(prompt.matchup, prompt.side, prompt.state)
    return cards


class ChoiceColumn(Menu):
    """With a `prompt`, the buttons are its cards by name, and each has the key that it has in a fight."""

    def __init__(self, audio: Audio, buttons: Sequence[Button], prompt: BoutPrompt | None = None) -> None:
        heights = {Limb.FIST: _LIMB_CARD, Limb.KICK: _LIMB_CARD, ART: _ART_CARD} if prompt else {}
        places, y = [], LEFT.y + _HEAD
        for button in buttons:
            places.append(pygame.Rect(LEFT.x, y, LEFT.w, heights.get(button.label, _CARD)))
            y = places[-1].bottom + _GAP
        super().__init__(audio, buttons, places)
        self.buttons, self._prompt = buttons, prompt

    def controls(self) -> list[Control]:
        verb = "guard " * (self._prompt is not None and self._prompt.question is Question.GUARD)
        cards = self.buttons if self._prompt else ()
        direct = [Control(_ACTIONS[card.label], f"{verb}{card.label}".capitalize(), card.run) for card in cards]
        return [*direct, *super().controls()]

    def draw(self, surface: pygame.Surface) -> None:
        prompt = self._prompt
        panel(surface, pygame.Rect(LEFT.topleft, (LEFT.w, _HEAD - _GAP)), theme.SAFFRON, lit=True)
        heading = _HEADINGS[prompt.question] if prompt else "Your answer"
        draw_text(surface, heading.upper(), LEFT.centerx, LEFT.y + 4, theme.LARGE, 0.5)
        for place, (button, box) in enumerate(zip(self.buttons, self.rects, strict=True)):
            focused = place == self.focus
            panel(surface, box, theme.CRIMSON if focused else theme.NIGHT, focused)
            if prompt:
                _draw_card(surface, box, button.label, prompt, focused)
                continue
            lines = wrap(button.label, box.w - 14, theme.SPOKEN)
            for line, words in enumerate(lines):
                draw_text(surface, words, box.centerx, box.centery + 1 + 18 * line - 9 * len(lines), theme.SPOKEN, 0.5)


def _draw_card(surface: pygame.Surface, box: pygame.Rect, name: str, prompt: BoutPrompt, focused: bool) -> None:
    guards, left = prompt.question is Question.GUARD, box.x + 52
    draw_text(surface, name.upper(), left, box.y + 6, theme.TITLE if focused else theme.SILVER_TITLE)
    if name == ART:
        picture("chi").draw(surface, (box.x + 25, box.centery + 4))
        draw_text(surface, f"{ART_COST} chi", box.right - 9, box.y + 6, theme.SPOKEN, 1)
        return
    if name != PASS:
        draw_emblem(surface, "evade" if name == BREATHE else name, guards, (box.x + 25, box.centery))
    if name in (Limb.FIST, Limb.KICK):
        strike = prompt.matchup.strike(prompt.side.other if guards else prompt.side, Limb(name))
        hit, wound = ("he hits", "wounds") if guards else ("hit", "wound")
        notes = [f"{hit} {strike.hit.target}+", f"{wound} {strike.wound.target}+"]
    else:
        notes = ["for 1 chi" if name == BREATHE else "keep the chi"]
    for line, note in enumerate(notes):
        draw_text(surface, note, left, box.y + 23 + 17 * line, theme.SPOKEN)
