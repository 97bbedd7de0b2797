"""One-line tips for a new player, each at the moment that it matters, and only once."""

from collections.abc import Iterator, Mapping

import pygame

from dojo_fights.app.app import App
from dojo_fights.fights.unarmed.hud import UnarmedHud
from dojo_fights.fights.unarmed.offers import TRAY, draw_tray
from dojo_fights.system.input.actions import Action, Control, Hotspot
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.panels import badge, panel
from dojo_fights.ui.text import draw_text, text_width
from dojo_rules import EvadeRolled, Side, WoundRolled
from dojo_rules.unarmed.chi import ART_COST
from dojo_rules.unarmed.prompts import BoutPrompt, Question

# Settings store the names of those that have been seen.
TIPS = {
    "strike": "Pick a limb. One clean blow wins the round.",
    "hit": "Reach the target to hit. More skill makes it lower.",
    "dice": "Skill sets the target to hit. The highest die counts.",
    "wound": "A hit must also wound: strength against toughness.",
    "evade": "Last chance! The defender evades, or is knocked out.",
    "guess": "Both choose in secret. Strike where there is no guard.",
    "guard": "Guess the limb. The right guard parries the strike.",
    "chi": "A parry wins chi. One buys a second roll, two your art.",
    "breath": "Spend 1 chi to roll again, or save up for your art.",
    "art": "With 2 chi you can use your art. No guard stops it.",
    "saving": "Chi that you keep buys a second evade. {key} weighs it up.",
    "rival art": "With 2 chi your rival may use an art. No guard stops it.",
    "habit": "Rivals have habits. Look for one between the cards.",
    "detail": "The stats in play are under each name. {key} shows all.",
}
_HOLD_SECONDS, _DEAF_SECONDS = 4.0, 0.5
_READ_SECONDS = 0.8  # A tip about a choice that was gone sooner comes once more.
_ENOUGH_TO_READ = 4  # Strikes.
_TOP, _WIDTH = 265, 392  # A tip about a choice takes the place of the caption.


class FirstFightTips:
    """A tip about a choice stays until it is made. One about a die holds the fight, until a press or for a while."""

    def __init__(self, app: App) -> None:
        self.tip: str | None = None
        self.holds = False
        self._app = app
        self._age = 0.0
        self._shown: list[str] = []

    def update(self, seconds: float, hud: UnarmedHud, asked: Mapping[Side, BoutPrompt]) -> None:
        settings = self._app.settings
        self._age += seconds
        if self.tip and self.tip not in settings.tips_seen and self._had_its_chance(self.tip):
            self._app.change_settings(tips_seen=(*settings.tips_seen, self.tip))
        if not settings.tips or (self.holds and self._age > _HOLD_SECONDS):
            self.dismiss()
        if settings.tips and not self.tip:
            self.tip = next((tip for tip in _fitting(hud, asked) if tip not in settings.tips_seen), None)
            if self.tip:
                self.holds, self._age = not asked, 0.0
                self._shown.append(self.tip)

    def dismiss(self) -> None:
        self.tip, self.holds = None, False

    def controls(self) -> list[Control]:
        if not self.tip:
            return []
        go_on = [Control(Action.CONFIRM, "Go on", self._go_on), Control(Action.KICK, "", self._go_on)]
        skip = Control(Action.DOWN, "No tips", lambda: self._app.change_settings(tips=False))
        return [*go_on, skip] if self.holds else [skip]

    def hotspots(self) -> list[Hotspot]:
        return [Hotspot(SCREEN, self._go_on)] if self.holds else []

    def draw(self, surface: pygame.Surface) -> None:
        if not self.tip:
            return
        words = TIPS[self.tip].format(key=self._app.input.name_of(Action.MORE))
        if self.holds:  # The camera may have closed in, and no card can be played.
            box, style = TRAY.inflate(-12, -12), theme.SPOKEN
            draw_tray(surface, theme.JADE)
        else:
            box, style = pygame.Rect(0, _TOP, max(_WIDTH, text_width(words, theme.STRONG) + 48), 25), theme.STRONG
            box.centerx = SCREEN.centerx
            panel(surface, box, theme.JADE, lit=True)
        badge(surface, pygame.Rect(box.x + 7, box.centery - 5, 26, 11), "TIP", theme.CRIMSON)
        draw_text(surface, words, box.centerx + 15, box.centery - 7 * style.size // 2, style, 0.5)

    def _had_its_chance(self, tip: str) -> bool:
        return self.holds or self._age > _READ_SECONDS or self._shown.count(tip) > 1

    def _go_on(self) -> None:
        if self._age > _DEAF_SECONDS:
            self.dismiss()


def _fitting(hud: UnarmedHud, asked: Mapping[Side, BoutPrompt]) -> Iterator[str]:
    ring = hud.ring
    if not asked and ring and ring.check and not hud.dice_panels.finished:
        if ring.kind is EvadeRolled:  # Before it lands: afterwards there is no last chance to speak of.
            yield from ["evade"] if not ring.faces else []
        elif ring.faces:
            yield "wound" if ring.kind is WoundRolled else "dice" if ring.count > 1 else "hit"
    for side, prompt in asked.items():
        if prompt.question is Question.BREATH:
            yield "breath"
        elif prompt.question is Question.GUARD:
            yield "guard"
            if prompt.state and prompt.state.chi(side.other) >= ART_COST:
                yield "rival art"
        elif prompt.question is Question.STRIKE:
            yield "guess" if hud.matchup.guarded else "strike"
            if prompt.state and hud.strikes and hud.strikes[-1].parried and hud.strikes[-1].by is not side:
                yield "chi"
            if prompt.state and prompt.state.chi(side) >= ART_COST:
                yield from ("art", "saving")
            if prompt.state and len(hud.strikes) >= _ENOUGH_TO_READ:
                yield "habit"
            if hud.strikes and not hud.detail:
                yield "detail"
