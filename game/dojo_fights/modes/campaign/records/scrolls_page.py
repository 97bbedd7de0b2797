"""Every scroll that a monk of the player has carried."""

import pygame

from dojo_fights.app.app import App
from dojo_fights.data.campaign_content import shipped
from dojo_fights.data.records import RECORDS
from dojo_fights.modes.campaign.records.page import ListPage
from dojo_fights.modes.campaign.status_bar import silhouette
from dojo_fights.ui import theme
from dojo_fights.ui.panels import paragraph
from dojo_fights.ui.text import draw_text
from dojo_fights.widgets.scroll_icons import large_icon, token, what_it_does
from dojo_rules import HouseRule
from dojo_rules.unarmed.scrolls import CARRIED_SCROLLS

_IDS = tuple(CARRIED_SCROLLS)


class ScrollsPage(ListPage):
    name, guidance = "Scrolls", "A scroll is found once one of your monks has carried it."

    def __init__(self, app: App) -> None:
        super().__init__(app, "Found", [id in app.store[RECORDS].value.scrolls for id in _IDS])

    def paint_entry(self, surface: pygame.Surface, place: int, line: pygame.Rect) -> None:
        id, found = _IDS[place], self.held[place]
        surface.blit(token(id) if found else silhouette(token(id)), line.move(3, 2))
        name, style = (CARRIED_SCROLLS[id].name.upper(), theme.STRONG) if found else ("? ? ?", theme.QUIET_STRONG)
        draw_text(surface, name, line.x + 24, line.y + 6, style)

    def paint_detail(self, surface: pygame.Surface, box: pygame.Rect) -> None:
        id, found = _IDS[self.focus], self.held[self.focus]
        scroll, x, width = CARRIED_SCROLLS[id], box.x + 14, box.w - 28
        icon = pygame.transform.scale_by(large_icon(id) if found else silhouette(large_icon(id)), 2)
        surface.blit(icon, icon.get_rect(midtop=(box.centerx, box.y + 10)))
        name, style = (scroll.name.upper(), theme.TITLE) if found else ("NOT FOUND", theme.SILVER_TITLE)
        draw_text(surface, name, box.centerx, box.y + 130, style, 0.5)
        y = box.y + 156
        forms = {"Classic": what_it_does(id, ()), "Arcade": what_it_does(id, [HouseRule.CHI])}
        if scroll.chi or not scroll.arcade:
            forms = {"Arcade" if scroll.chi else "Classic and Arcade": scroll.does}
        for heading, does in forms.items() if found else ():
            draw_text(surface, heading.upper(), x, y, theme.HEADING)
            y = paragraph(surface, does, x, y + theme.LINE, width) + 6
        keeper = next((order for order in shipped().brotherhoods if id in order.scrolls), None)
        where = f"the {keeper.name}" if keeper else "any brotherhood"
        draw_text(
            surface,
            f"Offered to {where}{', in Arcade' * bool(scroll.chi)}.",
            box.centerx,
            box.bottom - 18,
            theme.WARM,
            0.5,
        )
