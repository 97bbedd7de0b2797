"""The player's five against the rival's five, as far as they are known."""

from fractions import Fraction

import pygame

from dojo_fights.data import wording
from dojo_fights.ui import theme
from dojo_fights.ui.panels import badge, chance_meter, dim, panel
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import Style, draw_text, shorten, text_width
from dojo_fights.widgets.portraits import SMALL, portrait
from dojo_fights.widgets.scroll_icons import draw_tokens
from dojo_fights.widgets.stat_signs import draw_body, draw_limbs
from dojo_rules.campaign import Opponent
from dojo_rules.campaign.content import STABLE

ROWS = [pygame.Rect(4, 103 + 45 * place, 153, 44) for place in range(STABLE)]
COLUMNS = [pygame.Rect(207 + 86 * place, 31, 84, ROWS[-1].bottom - 31) for place in range(STABLE)]
TABLE = ROWS[0].unionall(COLUMNS)
_HEAD_HEIGHT, _CROPPED_FACE = 70, 29
_AHEAD = Style(("#f0fff0", "#8fdc8e"), bold=True, size=2)
_BEHIND = Style(("#ffd0c0", "#f5705a"), bold=True, size=2)


def head(place: int) -> pygame.Rect:
    return pygame.Rect(COLUMNS[place].topleft, (COLUMNS[place].w, _HEAD_HEIGHT))


def draw_opponent(surface: pygame.Surface, place: int, opponent: Opponent, lit: bool, can_scout: bool) -> None:
    box, look = head(place), opponent.look
    panel(surface, box, theme.CRIMSON if lit else theme.NIGHT, lit)
    name, style = opponent.name.upper(), theme.HEADING if lit else theme.STRONG
    if text_width(name, style) > box.w - 8:
        name, style = shorten(opponent.name, box.w - 6, theme.OUTLINED), theme.OUTLINED
    draw_text(surface, name, box.centerx, box.y + 4, style, 0.5)
    face = pygame.Rect(box.centerx - SMALL // 2, box.y + 16, SMALL, SMALL)
    if opponent.monk:
        face = pygame.Rect(box.x + 4, box.y + 14, SMALL, _CROPPED_FACE)
    surface.fill(theme.BROTHERHOODS[look.brotherhood][1], face)
    surface.blit(
        portrait(look, SMALL, mirrored=True),
        face,
        (0, (SMALL - face.h) // 2 + 1, *face.size) if opponent.monk else None,
    )
    if opponent.monk:
        draw_body(surface, opponent.monk, face.right + 2, face.y + 4)
        draw_limbs(surface, opponent.monk, box.x + 4, face.bottom + 3)
        for line, id in enumerate(opponent.monk.scrolls):
            draw_tokens(surface, [id], box.right - 18, face.y - 1 + 13 * line)
    if opponent.captain:
        picture("star").draw(surface, (face.x + 4, face.y + 3), 1)
    if not opponent.monk:
        dim(surface, 0.5, face)
        tab = pygame.Rect(box.x + 10, box.bottom - 16, box.w - 20, 12)
        badge(surface, tab, "SCOUT" if can_scout else "UNKNOWN", theme.JADE if can_scout else theme.NIGHT)


def draw_chance(
    surface: pygame.Surface, mine: int, theirs: int, chance: Fraction | str, lit: bool, fielded: bool
) -> None:
    cell = pygame.Rect(COLUMNS[theirs].x, ROWS[mine].y, COLUMNS[theirs].w, ROWS[mine].h)
    pygame.draw.rect(surface, "#46305e" if lit else "#2c1e42" if fielded else "#1e142e", cell, border_radius=2)
    if fielded:
        pygame.draw.rect(surface, theme.GOLD[1], cell, 1, border_radius=2)
    if isinstance(chance, str):
        draw_text(surface, chance, cell.centerx, cell.centery - 4, theme.QUIET_STRONG, 0.5)
        return
    draw_text(surface, wording.percent(chance, 0), cell.centerx, cell.y + 9, _AHEAD if chance >= 0.5 else _BEHIND, 0.5)
    draw_meter(surface, pygame.Rect(cell.x + 10, cell.bottom - 13, cell.w - 20, 6), chance)


def gain_in_points(before: Fraction, after: Fraction) -> tuple[str, Style]:
    if before == after:
        return "0", theme.SILVER_TITLE
    return f"{float(after - before) * 100:+.1f}", _AHEAD if after > before else _BEHIND


def draw_meter(surface: pygame.Surface, bar: pygame.Rect, chance: Fraction) -> None:
    chance_meter(surface, bar, chance)
    surface.fill("#80709c", (bar.centerx, bar.y, 1, bar.h))
