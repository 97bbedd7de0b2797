"""The end of a fight, over the winners' poses."""

import math
from collections.abc import Sequence

import pygame

from dojo_fights.app.scene import Scene
from dojo_fights.data.wuxia_content import EncounterKind
from dojo_fights.fights.armed import dialogue
from dojo_fights.fights.armed.hud.log import BOTTOM_PANEL
from dojo_fights.fights.armed.play.fight_screen import ArmedFightScene
from dojo_fights.stage.announcer import Announcer
from dojo_fights.system.input.actions import Action, Control, Hotspot
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Button, Menu, row
from dojo_fights.ui.panels import caption, panel, paragraph
from dojo_fights.ui.text import draw_text, shorten, wrap
from dojo_rules import Side
from dojo_rules.wuxia import events
from dojo_rules.wuxia.river import RiverMove

_BOX = pygame.Rect(BOTTOM_PANEL.x, 277, BOTTOM_PANEL.w, 70)
_INPUT_DELAY = 0.6  # So that a press meant for the fight does not dismiss its ending.


class EndingScene(Scene):
    """Back does what the last button does."""

    overlay = True
    lets_run = True

    def __init__(self, screen: ArmedFightScene, buttons: Sequence[Button]) -> None:
        super().__init__(screen.app)
        fight_setup, hud = screen.fight_setup, screen.director.hud
        assert hud.decided
        winner = hud.decided.winner
        self.lost = fight_setup.humans == (winner.other,)
        self.story = dialogue.epilogue(fight_setup.encounter, hud.decided, hud.now)
        self._screen, self._leave = screen, buttons[-1]
        is_duel = fight_setup.encounter.kind is EncounterKind.DUEL
        self._headline = f"{hud.names[hud.tables[winner].who]} wins" if is_duel else fight_setup.title
        left, right = (_tally(screen.fight.events, side) for side in Side)
        self._tally = "   ·   ".join(f"{label} {left[label]} : {right[label]}" for label in left)
        self._tally += "   ·   Real dice" * screen.fight.typed
        extra = theme.LINE * (len(wrap(self.story, _BOX.w - 12, theme.WARM)) - 1)
        self._box = pygame.Rect(_BOX.x, _BOX.y - extra, _BOX.w, _BOX.h + extra)
        self.menu = Menu(self.app.audio, buttons, row(len(buttons), SCREEN.centerx, _BOX.bottom - 26, 140))
        mood = "defeat" if self.lost else "victory"
        self._announcer = Announcer(centre_y=76)  # Where the dice were, and clear of the winners' faces.
        self._announcer.say(mood, math.inf)
        self.app.audio.play(mood)

    def controls(self) -> list[Control]:
        if self.age < _INPUT_DELAY:
            return []
        log = Control(Action.MORE, "Log", self._screen.open_log)
        sheet = Control(Action.SHEET, "Sheet", self._screen.open_sheet)
        return [*self.menu.controls(), log, sheet, Control(Action.BACK, self._leave.label, self._leave.run)]

    def hotspots(self) -> list[Hotspot]:
        return self.menu.hotspots() if self.age >= _INPUT_DELAY else []

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._announcer.update(seconds)

    def draw(self, surface: pygame.Surface) -> None:
        panel(surface, self._box, lit=True)
        headline = shorten(self._headline.upper(), _BOX.w - 20, theme.TITLE)
        draw_text(surface, headline, SCREEN.centerx, self._box.y + 6, theme.TITLE, 0.5)
        paragraph(surface, self.story, _BOX.x + 6, self._box.y + 27, _BOX.w - 12, theme.WARM, 0.5)
        self.menu.draw(surface)
        caption(surface, self._tally, SCREEN.centerx, self._box.y - 10, theme.BODY)
        self._announcer.draw(surface)


def _tally(happened: Sequence[events.WuxiaEvent], side: Side) -> dict[str, int]:
    ours = {one.who for one in happened[-1].after.fighters if one.side is side}
    rolls = [event for event in happened if isinstance(event, events.RollSettled) and event.who in ours]
    blows = [event.amount for event in happened if isinstance(event, events.DamageTaken) and event.who not in ours]
    return {
        "Best roll": max((roll.total for roll in rolls), default=0),
        "Hardest blow": max(blows, default=0),
        "Dice banked": sum(len(roll.play.moved) for roll in rolls if roll.play.move is RiverMove.BANK),
        "Dice unleashed": sum(len(roll.play.moved) for roll in rolls if roll.play.move is RiverMove.UNLEASH),
    }
