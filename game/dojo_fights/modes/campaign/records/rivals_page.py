"""The built-in monks and the campaign's rivals, each with his habit once he has been beaten."""

import pygame

from dojo_fights.app.app import App
from dojo_fights.data import characters, habit_words, wording
from dojo_fights.data.beaten_rivals import beaten_names
from dojo_fights.data.campaign_content import as_character, shipped
from dojo_fights.modes.campaign.records.page import ListPage
from dojo_fights.ui import theme
from dojo_fights.ui.panels import diamond, paragraph
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import draw_text
from dojo_fights.widgets.portraits import LARGE, Mood, framed_portrait
from dojo_rules import Monk
from dojo_rules.unarmed.arts import ARTS


class RivalsPage(ListPage):
    name, guidance = "Rivals", "Beat a rival, in any mode or style, and his habits in Arcade are stated here."

    def __init__(self, app: App) -> None:
        # The Grandmaster has no build of his own, and none is shown.
        masters = (as_character(rival.as_captain(rival.monk or Monk(0, 0, 0, 0, 0, 0))) for rival in shipped().rivals)
        self.rivals = [*characters.built_in(), *masters]
        beaten = beaten_names(app.store)
        super().__init__(app, "Habits learned", [rival.name in beaten for rival in self.rivals])

    def paint_entry(self, surface: pygame.Surface, place: int, line: pygame.Rect) -> None:
        diamond(surface, (line.x + 10, line.centery), self.held[place])
        style = theme.STRONG if self.held[place] else theme.QUIET_STRONG
        draw_text(surface, self.rivals[place].name.upper(), line.x + 22, line.y + 6, style)

    def habits(self) -> tuple[str, ...]:
        """Of the rival in focus, as far as they are known."""
        return habit_words.statement(self.rivals[self.focus].monk) if self.held[self.focus] else ()

    def paint_detail(self, surface: pygame.Surface, box: pygame.Rect) -> None:
        rival, habits = self.rivals[self.focus], self.habits()
        draw_text(surface, rival.name.upper(), box.centerx, box.y + 10, theme.TITLE, 0.5)
        framed_portrait(
            surface, rival.look, (box.x + 10, box.y + 34), LARGE, Mood.BEATEN if habits else Mood.DETERMINED
        )
        x = box.x + 104
        draw_text(surface, rival.epithet, x, box.y + 36, theme.STRONG)
        paragraph(surface, f'"{habit_words.tell(rival.monk)}"', x, box.y + 52, box.right - x - 10, theme.WARM)
        art, x, width = ARTS[rival.monk.art], box.x + 12, box.w - 24
        draw_text(surface, art.name.upper(), x, box.y + 128, theme.HEADING)
        paragraph(surface, art.does, x, box.y + 139, width)
        for line, icon in enumerate(("fist_small", "stat_evade", "chi")):
            strip = pygame.Rect(x, box.y + 172 + 30 * line, width, 27)
            pygame.draw.rect(surface, "#2c1e42", strip, border_radius=2)
            picture(icon).draw(surface, (strip.x + 14, strip.centery))
            words, style = (wording.sentence(habits[line]), theme.GOOD) if habits else ("Not yet beaten.", theme.FAINT)
            draw_text(surface, words, strip.x + 30, strip.y + 10, style)
