"""The bar along the top: lives, supplies, score and seals."""

import pygame

from dojo_fights.system.caches import budgeted
from dojo_fights.system.window import WIDTH
from dojo_fights.ui import theme
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import draw_text, shorten
from dojo_rules.campaign import CampaignView, Summary

_BAR = pygame.Rect(0, 0, WIDTH, 27)
_LIVES_X = 322
_MOST_LANTERNS = 6


def draw_status(surface: pygame.Surface, title: str, view: CampaignView, summary: Summary) -> None:
    surface.fill(theme.INK, _BAR)
    surface.fill(theme.GOLD[1], (0, _BAR.bottom, WIDTH, 1))
    draw_text(surface, shorten(title.upper(), 276, theme.TITLE), 8, 6, theme.TITLE)
    draw_text(surface, "Lives", _LIVES_X, 1, theme.MUTED, 0.5)
    draw_lives(surface, (_LIVES_X, 18), view.lives, view.most_lives)
    for x, label, value in ((374, "Moves", view.training), (414, "Scouts", view.scouts), (474, "Score", summary.score)):
        draw_text(surface, label, x, 1, theme.MUTED, 0.5)
        draw_text(surface, f"{value:,}", x, 10, theme.LARGE, 0.5)
    draw_text(surface, "Seals", 533, 1, theme.MUTED, 0.5)
    draw_text(surface, str(len(view.seals)), 533, 10, theme.LARGE, 0.5)
    for place, seal in enumerate(stop.city.seal for stop in view.map if stop.city.seal):
        crest = picture(f"crest_{seal}").frames[0]
        surface.blit(crest if seal in view.seals else silhouette(crest), (552 + 28 * place, 1))


def draw_lives(surface: pygame.Surface, centre: tuple[int, int], left: int, total: int) -> None:
    if total > _MOST_LANTERNS:
        draw_text(surface, str(left), centre[0], centre[1] - 3, theme.STRONG, 0.5)
        return
    for life in range(total):
        picture("life").draw(surface, (centre[0] + 11 * (2 * life + 1 - total) // 2, centre[1]), int(life < left))


@budgeted(48)  # A page of the records has up to 25.
def silhouette(image: pygame.Surface) -> pygame.Surface:
    """Something that is still to be won."""
    shade = pygame.transform.grayscale(image)
    shade.fill("#584870", special_flags=pygame.BLEND_RGB_MULT)
    shade.fill("#100a18", special_flags=pygame.BLEND_RGB_ADD)
    return shade
