"""The belts, arenas and looks, and what each one still takes."""

import pygame

from dojo_fights.data.campaign_content import shipped
from dojo_fights.data.wording import counted
from dojo_fights.modes.campaign.records.page import PAGE, RecordsPage, draw_heading
from dojo_fights.modes.campaign.trophies import THUMBNAIL, draw_belt, draw_look, thumbnail
from dojo_fights.setup.arena_choice import SHIPPED, open_arenas
from dojo_fights.ui import theme
from dojo_fights.ui.menu import row
from dojo_fights.ui.panels import panel, paragraph
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import draw_text
from dojo_rules.campaign import Belt


class UnlocksPage(RecordsPage):
    name, guidance = (
        "Unlocked",
        "An arena takes a 3-0 win there, or wins with two brotherhoods. Nothing unlocks a stat.",
    )

    def paint(self, surface: pygame.Surface) -> None:
        panel(surface, PAGE)
        self._draw_belts(surface)
        self._draw_arenas(surface)
        self._draw_looks(surface)

    def _draw_belts(self, surface: pygame.Surface) -> None:
        belts = shipped().terms.belts
        worn = {belts[0].name, *(belt.name for belt in self.records.belts)}
        draw_heading(surface, "Belts", sum(belt.name in worn for belt in belts), len(belts), 66)
        for belt, spot in zip(belts, row(len(belts), PAGE.centerx, 78, 62), strict=True):
            earned = belt.name in worn
            draw_belt(surface, belt, spot.center, earned)
            draw_text(surface, belt.name, spot.centerx, 99, theme.STRONG if earned else theme.QUIET_STRONG, 0.5)
            words, style = ("earned", theme.GOOD) if earned else (_needs(belt), theme.FAINT)
            paragraph(surface, words, spot.x - 2, 110, spot.w + 4, style, 0.5)

    def _draw_arenas(self, surface: pygame.Surface) -> None:
        opened = [name for name in open_arenas(self.app) if name in SHIPPED]
        draw_heading(surface, "Arenas", len(opened), len(SHIPPED), 138)
        for (name, label), spot in zip(
            SHIPPED.items(), row(len(SHIPPED), PAGE.centerx, 153, *THUMBNAIL, 3), strict=True
        ):
            panel(surface, spot.inflate(2, 2), lit=name in opened)
            if name in opened:
                surface.blit(thumbnail(name), spot)
            else:
                picture("lock").draw(surface, spot.center)
            paragraph(
                surface, label, spot.x, spot.bottom + 5, spot.w, theme.BODY if name in opened else theme.FAINT, 0.5
            )

    def _draw_looks(self, surface: pygame.Surface) -> None:
        rivals, won = shipped().rivals, {outfit.id for outfit in self.records.outfits}
        draw_heading(surface, "Looks", sum(rival.id in won for rival in rivals), len(rivals), 224)
        for rival, spot in zip(rivals, row(len(rivals), PAGE.centerx, 239, 62), strict=True):
            draw_look(surface, rival.look, (spot.centerx - 20, spot.y), rival.id in won)
            y = paragraph(
                surface,
                rival.name,
                spot.x - 2,
                spot.y + 45,
                spot.w + 4,
                theme.BODY if rival.id in won else theme.FAINT,
                0.5,
            )
            if rival.id not in won:
                draw_text(surface, f"win as {rival.look.brotherhood.title()}", spot.centerx, y, theme.WARM, 0.5)


def _needs(belt: Belt) -> str:
    feat = " and ".join([counted(belt.wins, "win")] * bool(belt.wins) + ["summit"] * bool(belt.champion))
    level = belt.champion or belt.on
    return feat if level == "easy" else f"{feat}, {level}"
