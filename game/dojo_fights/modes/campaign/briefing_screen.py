"""What changes the rules of the coming meet: the local rule, every scroll that is known, and the school's habit."""

import pygame

from dojo_fights.data import habit_words
from dojo_fights.data.beaten_rivals import beaten_names
from dojo_fights.modes.campaign.run import CampaignRun
from dojo_fights.modes.campaign.screen_base import CampaignScene
from dojo_fights.system.input.actions import Hotspot
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.layer import CachedLayer
from dojo_fights.ui.menu import row
from dojo_fights.ui.panels import panel, paragraph
from dojo_fights.ui.text import draw_text, shorten
from dojo_fights.widgets.scroll_icons import draw_note, draw_tokens, what_it_does
from dojo_rules import HouseRule, Monk
from dojo_rules.campaign.content import CAPTAIN
from dojo_rules.unarmed.scrolls import SCROLLS

_RULE, _HABIT = row(2, SCREEN.centerx, 31, 314, 56, 4)
_OWN, _THEIRS = row(2, SCREEN.centerx, 90, 314, 256, 4)


class MeetBriefingScene(CampaignScene):
    music = None
    ignore_input_seconds = 0

    def __init__(self, run: CampaignRun) -> None:
        super().__init__(run)
        self.way_back = self.app.pop
        self._page = CachedLayer()

    def targets(self) -> list[Hotspot]:
        return [Hotspot(SCREEN, self.app.pop)]

    def draw(self, surface: pygame.Surface) -> None:
        self.draw_setting(surface, "Before the meet")
        self._page.draw(surface, None, self._paint)

    def habit_words(self) -> str:
        view, master = self.run.view, self.run.here.master
        captain = view.opponents[CAPTAIN]
        if HouseRule.CHI not in view.rules or not (captain.captain and captain.monk):
            return f"Taste: {master.taste}"
        if master.name in beaten_names(self.app.store):
            return "The school {}, {}, and {}.".format(*habit_words.statement(captain.monk))
        return f'"{habit_words.tell(captain.monk)}"'

    def _paint(self, surface: pygame.Surface) -> None:
        view = self.run.view
        for box, heading in ((_RULE, "Local rule"), (_HABIT, self.run.here.master.name)):
            panel(surface, box)
            draw_text(surface, heading.upper(), box.x + 8, box.y + 7, theme.STRONG)
        if view.local_rule:
            draw_note(surface, view.local_rule, view.rules, _RULE.x + 8, _RULE.y + 24, _RULE.w - 16)
        else:
            draw_text(surface, "None.", _RULE.x + 8, _RULE.y + 24, theme.MUTED)
        paragraph(surface, self.habit_words(), _HABIT.x + 8, _HABIT.y + 19, _HABIT.w - 16, theme.WARM)
        self._paint_scrolls(surface, _OWN, "Your scrolls", [member.monk for member in view.stable])
        self._paint_scrolls(
            surface, _THEIRS, "Theirs, as far as scouted", [foe.monk for foe in view.opponents if foe.monk]
        )

    def _paint_scrolls(self, surface: pygame.Surface, box: pygame.Rect, heading: str, monks: list[Monk]) -> None:
        panel(surface, box)
        draw_text(surface, heading.upper(), box.x + 8, box.y + 7, theme.STRONG)
        held = [(monk.name, id) for monk in monks for id in monk.scrolls]
        if not held:
            draw_text(surface, "None.", box.x + 8, box.y + 24, theme.MUTED)
        pitch = min(36, (box.h - 22) // max(1, len(held)))
        for line, (name, id) in enumerate(held):
            x, y, width = box.x + 26, box.y + 21 + pitch * line, box.w - 32
            draw_tokens(surface, [id], box.x + 7, y + 1)
            draw_text(surface, SCROLLS[id].name.upper(), x, y, theme.HEADING)
            draw_text(surface, shorten(name, 150, theme.WARM), box.right - 8, y, theme.WARM, 1)
            does = what_it_does(id, self.run.view.rules)
            if pitch < 3 * theme.LINE:
                does = shorten(does, width, theme.BODY)
            paragraph(surface, does, x, y + theme.LINE, width)
