"""The ten best campaigns, and the summits that each brotherhood has taken."""

import pygame

from dojo_fights.data import wording
from dojo_fights.data.characters import FACES
from dojo_fights.data.wording import counted
from dojo_fights.modes.campaign.records.page import RecordsPage
from dojo_fights.modes.campaign.status_bar import silhouette
from dojo_fights.modes.campaign.trophies import draw_belt
from dojo_fights.ui import theme
from dojo_fights.ui.menu import row
from dojo_fights.ui.panels import panel
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import draw_text, shorten
from dojo_rules.campaign import HighScore
from dojo_rules.campaign.scoring import TABLE_LENGTH

_TABLE = pygame.Rect(164, 58, 468, 268)
_TITLES = pygame.Rect(8, 58, 150, 118)


class ScoresPage(RecordsPage):
    name, guidance = "High scores", "The ten best campaigns. Harder rivals multiply the score."

    def paint(self, surface: pygame.Surface) -> None:
        records = self.records
        panel(surface, _TITLES)
        draw_text(surface, "SUMMITS TAKEN", _TITLES.centerx, _TITLES.y + 9, theme.HEADING, 0.5)
        for brotherhood, spot in zip(FACES, row(len(FACES), _TITLES.centerx, _TITLES.y + 28, 25, gap=20), strict=True):
            crest, titles = picture(f"crest_{brotherhood}").frames[0], records.titles.count(brotherhood)
            surface.blit(crest if titles else silhouette(crest), spot)
            draw_text(surface, brotherhood.title(), spot.centerx, spot.y + 30, theme.MUTED, 0.5)
            draw_text(surface, str(titles), spot.centerx, spot.y + 44, theme.TITLE, 0.5)
        finished = f"{counted(records.campaigns, 'campaign')} finished"
        draw_text(surface, finished, _TITLES.centerx, _TITLES.bottom - 17, theme.WARM, 0.5)
        panel(surface, _TABLE)
        for place in range(TABLE_LENGTH):
            line = pygame.Rect(_TABLE.x + 5, _TABLE.y + 4 + 26 * place, _TABLE.w - 10, 25)
            entry = records.table[place] if place < len(records.table) else None
            latest = entry is not None and entry == records.latest
            pygame.draw.rect(surface, theme.CRIMSON[0] if latest else "#2c1e42", line, border_radius=2)
            draw_text(surface, str(place + 1), line.x + 19, line.y + 9, theme.HEADING if entry else theme.FAINT, 1)
            if entry:
                _draw_score(surface, line, entry, latest)
            elif place == 0:
                draw_text(surface, "Finish a campaign to sign the table.", line.x + 30, line.y + 9, theme.MUTED)


def _draw_score(surface: pygame.Surface, line: pygame.Rect, entry: HighScore, latest: bool) -> None:
    if entry.brotherhood in FACES:
        picture(f"crest_{entry.brotherhood}").draw(surface, (line.x + 38, line.centery))
    used = draw_text(surface, shorten(entry.name, 190, theme.STRONG), line.x + 57, line.y + 3, theme.STRONG)
    if latest:
        draw_text(surface, "◀ latest", line.x + used + 65, line.y + 3, theme.WARM)
    terms = (
        f"{entry.difficulty.title()}  ·  {' + '.join(wording.rule_names(entry.rules)) or 'Classic'}"
        + "  ·  Scrolls" * (not entry.as_written)
    )
    draw_text(surface, shorten(terms, 215, theme.MUTED), line.x + 57, line.y + 14, theme.MUTED)
    draw_belt(surface, entry.belt, (line.x + 300, line.centery))
    draw_text(surface, shorten(entry.belt.name, 40, theme.MUTED), line.x + 325, line.y + 9, theme.MUTED)
    draw_text(surface, shorten(f"{entry.score:,}", 90, theme.TITLE), line.right - 6, line.y + 5, theme.TITLE, 1)
