"""What changes the rules of the coming meet: the local rule, every scroll that is known, and the school's habit."""

import pygame

from dojo_fights.data import habit_words
from dojo_fights.data.beaten_rivals import beaten_names
from dojo_fights.modes.campaign.run import CampaignRun
from dojo_fights.modes.campaign.screen_base import CampaignScene
from dojo_fights.system.input.actions import Hotspot
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.fitted_text import draw_fitted, fitting_style, text_height
from dojo_fights.ui.layer import CachedLayer
from dojo_fights.ui.menu import row
from dojo_fights.ui.panels import panel
from dojo_fights.ui.text import draw_text, shorten
from dojo_fights.widgets.scroll_icons import draw_tokens, what_it_does
from dojo_rules import HouseRule, Monk
from dojo_rules.campaign.content import CAPTAIN
from dojo_rules.unarmed.scrolls import SCROLLS

_RULE, _HABIT = row(2, SCREEN.centerx, 31, 314, 76, 4)
_OWN, _THEIRS = row(2, SCREEN.centerx, 110, 314, 236, 4)
_NAME_HEIGHT = 12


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
        rule = view.local_rule
        for box, heading, words in (
            (
                _RULE,
                f"Local rule: {SCROLLS[rule].name if rule else 'none'}",
                what_it_does(rule, view.rules) if rule else "",
            ),
            (_HABIT, self.run.here.master.name, self.habit_words()),
        ):
            panel(surface, box)
            draw_text(surface, heading.upper(), box.x + 8, box.y + 7, theme.HEADING)
            draw_fitted(surface, words, pygame.Rect(box.x + 8, box.y + 18, box.w - 16, box.h - 21))
        draw_tokens(surface, [rule] if rule else [], _RULE.right - 21, _RULE.y + 4)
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
        texts = [what_it_does(id, self.run.view.rules) for _, id in held]
        room = pygame.Rect(box.x + 26, box.y + 31, box.w - 32, box.h - 21 - _NAME_HEIGHT * len(held))
        style = fitting_style(["\n".join(texts)], room.size)
        crowded = text_height("\n".join(texts), room.w, style) > room.h
        y = room.y
        for (name, id), does in zip(held, texts, strict=True):
            height = room.h // len(held) if crowded else text_height(does, room.w, style)
            draw_tokens(surface, [id], box.x + 7, y - 9)
            draw_text(surface, SCROLLS[id].name.upper(), room.x, y - 10, theme.HEADING)
            draw_text(surface, shorten(name, 150, theme.WARM), box.right - 8, y - 10, theme.WARM, 1)
            draw_fitted(surface, does, pygame.Rect(room.x, y, room.w, height), style)
            y += height + _NAME_HEIGHT
