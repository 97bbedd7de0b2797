"""The pupil's choices, as a column of large cards on his side of the ring."""

from collections.abc import Sequence

import pygame

from dojo_fights.fights.unarmed.cards import ART, draw_emblem
from dojo_fights.modes.academy.boards import LEFT
from dojo_fights.system.audio import Audio
from dojo_fights.system.input.actions import Action, Control
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Button, Menu, column
from dojo_fights.ui.panels import panel
from dojo_fights.ui.text import draw_text, wrap
from dojo_rules import Limb
from dojo_rules.unarmed.chi import ART_COST, BREATHE, PASS
from dojo_rules.unarmed.outlook import better_art_key
from dojo_rules.unarmed.prompts import BoutPrompt, Question

_ACTIONS = {Limb.FIST: Action.FIST, Limb.KICK: Action.KICK, ART: Action.ART, BREATHE: Action.FIST, PASS: Action.KICK}
_HEADINGS = {Question.STRIKE: "You strike", Question.GUARD: "You guard", Question.BREATH: "Roll again?"}
_HEAD, _CARD = 26, 46


def cards_of(prompt: BoutPrompt) -> dict[str, str]:
    """The key that each card gives. An art is one card, even if it may use either limb."""
    cards = {key: key for key in prompt.keys if key in _ACTIONS}
    if prompt.question is Question.STRIKE and prompt.state and prompt.state.chi(prompt.side) >= ART_COST:
        cards[ART] = better_art_key(prompt.matchup, prompt.side, prompt.state)
    return cards


class ChoiceColumn(Menu):
    """With a `prompt`, the buttons are its cards by name, and each has the key that it has in a fight."""

    def __init__(self, audio: Audio, buttons: Sequence[Button], prompt: BoutPrompt | None = None) -> None:
        super().__init__(audio, buttons, column(len(buttons), LEFT.centerx, LEFT.y + _HEAD, LEFT.w, _CARD, 3))
        self.buttons, self._prompt = buttons, prompt

    def controls(self) -> list[Control]:
        verb = "guard " * (self._prompt is not None and self._prompt.question is Question.GUARD)
        cards = self.buttons if self._prompt else ()
        direct = [Control(_ACTIONS[card.label], f"{verb}{card.label}".capitalize(), card.run) for card in cards]
        return [*direct, *super().controls()]

    def draw(self, surface: pygame.Surface) -> None:
        prompt = self._prompt
        panel(surface, pygame.Rect(LEFT.topleft, (LEFT.w, _HEAD - 3)), theme.SAFFRON, lit=True)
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
    guards = prompt.question is Question.GUARD
    if name != PASS:
        draw_emblem(surface, "evade" if name == BREATHE else name, guards, (box.x + 25, box.centery))
    draw_text(surface, name.upper(), box.x + 52, box.y + 9, theme.TITLE if focused else theme.SILVER_TITLE)
    if name in (Limb.FIST, Limb.KICK):
        strike = prompt.matchup.strike(prompt.side.other if guards else prompt.side, Limb(name))
        note = f"{'his: ' * guards}hit {strike.hit.target}+, wound {strike.wound.target}+"
    else:
        note = {ART: f"{ART_COST} chi, never parried", BREATHE: "1 chi", PASS: "keep the chi"}[name]
    draw_text(surface, note, box.x + 52, box.y + 30, theme.WARM)
