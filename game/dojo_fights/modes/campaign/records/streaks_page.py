"""The longest runs of wins in the party modes."""

import pygame

from dojo_fights.app.app import App
from dojo_fights.data import wording
from dojo_fights.data.streaks import KEPT, STREAKS, Streak
from dojo_fights.modes.campaign.records.page import PAGE, RecordsPage
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.menu import row
from dojo_fights.ui.panels import panel
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import draw_text, shorten
from dojo_fights.widgets.portraits import SMALL, Mood, framed_portrait


class StreaksPage(RecordsPage):
    name, guidance = "Streaks", "The longest runs of wins, from the Party menu."

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._streaks = app.store[STREAKS].reload()

    def paint(self, surface: pygame.Surface) -> None:
        tables = (("King of the ring", self._streaks.king), ("Survival", self._streaks.survival))
        for (name, streaks), box in zip(tables, row(2, SCREEN.centerx, PAGE.y, 309, PAGE.h), strict=True):
            panel(surface, box)
            draw_text(surface, name.upper(), box.centerx, box.y + 9, theme.HEADING, 0.5)
            for place, streak in enumerate(streaks[:KEPT]):
                _draw_streak(surface, pygame.Rect(box.x + 6, box.y + 25 + 48 * place, box.w - 12, 46), streak)
            if not streaks:
                picture("trophy").draw(surface, (box.centerx, box.centery + 20))
                draw_text(surface, "No streak yet.", box.centerx, box.centery + 34, theme.MUTED, 0.5)


def _draw_streak(surface: pygame.Surface, line: pygame.Rect, streak: Streak) -> None:
    character, conditions = streak.character.character(), streak.conditions
    pygame.draw.rect(surface, "#2c1e42", line, border_radius=2)
    framed_portrait(surface, character.look, (line.x + 3, line.y + 3), SMALL, Mood.TRIUMPHANT, lit=False)
    draw_text(surface, shorten(streak.holder.upper(), 180, theme.STRONG), line.x + 51, line.y + 6, theme.STRONG)
    draw_text(surface, f"{character.monk}  ·  seed {conditions.seed}", line.x + 51, line.y + 19, theme.WARM)
    terms = f"{conditions.difficulty.title()}  ·  {wording.house_rules(conditions.rules)}"
    draw_text(surface, terms, line.x + 51, line.y + 31, theme.MUTED)
    draw_text(surface, str(streak.wins), line.right - 8, line.y + 9, theme.TITLE, 1)
    draw_text(surface, "in a row", line.right - 8, line.y + 31, theme.MUTED, 1)
