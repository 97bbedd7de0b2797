"""Giving a scroll to one of the five, with what it would do for each."""

from fractions import Fraction
from functools import partial

import pygame

from dojo_fights.data import wording
from dojo_fights.data.campaign_content import as_character
from dojo_fights.modes.campaign.choice_dialog import ChoiceDialog
from dojo_fights.modes.campaign.line_up import PLACES, LineUp
from dojo_fights.modes.campaign.odds_table import gain_in_points
from dojo_fights.modes.campaign.run import CampaignRun
from dojo_fights.modes.campaign.screen_base import CampaignScene, DrawnMenu
from dojo_fights.system.input.actions import Action, Control
from dojo_fights.ui import theme
from dojo_fights.ui.layer import CachedLayer
from dojo_fights.ui.menu import Button
from dojo_fights.ui.panels import panel
from dojo_fights.ui.text import draw_text
from dojo_fights.widgets.scroll_icons import draw_wide_note, what_it_does
from dojo_rules.campaign import Learn, Proceed
from dojo_rules.campaign.appraisal import ways_to_learn
from dojo_rules.unarmed.scrolls import SCROLLS

_GAINS = [pygame.Rect(box.x, 263, box.w, 26) for box in PLACES]
_NOTE = pygame.Rect(4, 291, 632, 40)


class LearnScene(CampaignScene):
    menu: DrawnMenu

    def __init__(self, run: CampaignRun, scroll: str, may_leave: bool = False) -> None:
        """A stranger's gift can be declined here; a reward, only by going back for another."""
        super().__init__(run)
        self._scroll, self._may_leave, stable = scroll, may_leave, run.view.stable
        self.way_back = self.app.pop
        self._line_up = self.animate(LineUp([as_character(member) for member in stable]))
        self._ways = [ways_to_learn(scroll, place, member) for place, member in enumerate(stable)]
        self._foot = CachedLayer(_NOTE.unionall(_GAINS).inflate(2, 2))
        spots = [Button("Teach", partial(self._teach, ways), self._hint(ways)) for ways in self._ways]
        self.menu = DrawnMenu(self.app.audio, spots, PLACES)

    def choices(self) -> list[Control]:
        leave = Control(Action.MORE, "Leave it behind", partial(self._finish, Proceed()))
        return [*super().choices(), *[leave] * self._may_leave]

    def draw(self, surface: pygame.Surface) -> None:
        self.draw_setting(surface, "Who learns it?")
        self._line_up.draw(surface, self.age, self.menu.focus)
        self._foot.draw(surface, (self.menu.focus, self.odds.progress), self._paint_foot)
        self.draw_guide(surface, self.menu.hint)

    def _paint_foot(self, surface: pygame.Surface) -> None:
        for place, box in enumerate(_GAINS):
            panel(surface, box, lit=place == self.menu.focus)
            if best := self.odds.best(self.run.view, self._ways[place]):
                _, before, after = best
                text, style = gain_in_points(before, after)
                draw_text(surface, text, box.x + 38, box.y + 6, style, 0.5)
                draw_text(surface, wording.percent(before), box.right - 7, box.y + 4, theme.MUTED, 1)
                draw_text(surface, f"→ {wording.percent(after)}", box.right - 7, box.y + 14, theme.WARM, 1)
        panel(surface, _NOTE, theme.INDIGO)
        draw_wide_note(surface, self._scroll, self.run.view.rules, _NOTE.inflate(-14, -4))

    def _hint(self, ways: list[Learn]) -> str:
        held = self.run.view.stable[ways[0].place].monk.scrolls
        if len(ways) > 1:
            return "Two scrolls are all that a monk can carry. The figure is for the better swap."
        if held:
            return f"Carries {SCROLLS[held[0]].name}: {what_it_does(held[0], self.run.view.rules)}"
        return "The figure is the gain in the chance of a bout, averaged over three sample bouts."

    def _teach(self, ways: list[Learn]) -> None:
        if len(ways) == 1:
            self._finish(ways[0])
            return
        items = [self._swap_button(lesson, lesson.instead_of) for lesson in ways if lesson.instead_of]
        message = f"To learn {SCROLLS[self._scroll].name}, {self.run.view.stable[ways[0].place].name} gives one up."
        self.app.push(ChoiceDialog(self.app, "Hands full", items, message))

    def _swap_button(self, lesson: Learn, old: str) -> Button:
        worth = self.odds.worth(self.run.view, lesson)
        hint = what_it_does(old, self.run.view.rules) + (f"\nWith this swap: {_shift(*worth)}" if worth else "")
        return Button(f"Give up {SCROLLS[old].name}", partial(self._finish, lesson), hint)

    def _finish(self, decision: Learn | Proceed) -> None:
        self.app.back_to(self)
        self.app.pop()
        self.app.audio.play("chi_gain" if isinstance(decision, Learn) else "menu_back")
        self.run.go(decision)


def _shift(before: Fraction, after: Fraction) -> str:
    return f"{wording.percent(before)} → {wording.percent(after)}"
