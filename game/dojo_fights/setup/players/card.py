"""A player at a glance: colour, favourite monk, controls and head-to-head records."""

import pygame

from dojo_fights.data.characters import Character
from dojo_fights.data.player_book import PlayerBook
from dojo_fights.data.players import NamedPlayer
from dojo_fights.setup.players.editing import DEVICE_NAMES
from dojo_fights.ui import theme
from dojo_fights.ui.panels import panel, paragraph
from dojo_fights.ui.player_colours import PLAYER_COLOURS
from dojo_fights.ui.text import draw_text, shorten
from dojo_fights.widgets.name_plate import draw_name_plate
from dojo_fights.widgets.portraits import LARGE, framed_portrait

CARD = pygame.Rect(262, 36, 370, 306)
RIVALS_IN_VIEW = 7


def rivals_of(book: PlayerBook, player: NamedPlayer) -> list[NamedPlayer]:
    """Those whom he has met, the most often first."""
    met = {rival: sum(book.head_to_head(player, rival)) for rival in book.players}
    return sorted((rival for rival in met if met[rival]), key=lambda rival: -met[rival])


def draw_note(surface: pygame.Surface, heading: str, text: str) -> None:
    panel(surface, CARD)
    draw_text(surface, heading.upper(), CARD.centerx, CARD.centery - 36, theme.TITLE, 0.5)
    paragraph(surface, text, CARD.x + 60, CARD.centery - 10, CARD.w - 120, theme.WARM, 0.5)


def draw_player_card(
    surface: pygame.Surface, book: PlayerBook, player: NamedPlayer, favourite: Character | None, page: int
) -> None:
    panel(surface, CARD)
    fill, x = PLAYER_COLOURS[player.colour], CARD.x + 104
    frame = pygame.Rect(CARD.x + 10, CARD.y + 10, LARGE + 4, LARGE + 4)
    if favourite:
        framed_portrait(surface, favourite.look, frame.topleft, LARGE)
    else:
        panel(surface, frame, (theme.INK, theme.INK))
        draw_text(surface, "?", frame.centerx, frame.centery - 7, theme.SILVER_TITLE, 0.5)
    draw_name_plate(surface, pygame.Rect(x, frame.y, CARD.right - 10 - x, 32), player.name, fill, lit=True)
    facts = {"Favourite monk": favourite.name if favourite else "None yet", "Controls": DEVICE_NAMES[player.device]}
    for line, (label, value) in enumerate(facts.items()):
        y = frame.y + 47 + 18 * line
        draw_text(surface, label, x, y, theme.MUTED)
        draw_text(surface, shorten(value.upper(), 170, theme.STRONG), x + 82, y, theme.STRONG)
    draw_text(surface, "HEAD TO HEAD", CARD.centerx, CARD.y + 106, theme.HEADING, 0.5)
    rivals = rivals_of(book, player)
    if not rivals:
        draw_text(surface, "No matches yet against another named player.", CARD.centerx, CARD.y + 130, theme.MUTED, 0.5)
    for line, rival in enumerate(rivals[page * RIVALS_IN_VIEW :][:RIVALS_IN_VIEW]):
        plate, theirs = pygame.Rect(CARD.right - 144, CARD.y + 122 + 25 * line, 134, 21), PLAYER_COLOURS[rival.colour]
        won, lost = book.head_to_head(player, rival)
        draw_name_plate(surface, plate, rival.name, theirs)
        draw_text(surface, f"{won}-{lost}", CARD.x + 172, plate.y + 3, theme.TITLE if won > lost else theme.LARGE, 0.5)
        bar = pygame.Rect(CARD.x + 11, plate.y + 6, 110, 9)
        surface.fill(theme.INK, bar.inflate(2, 2))
        surface.fill(theirs[0], bar)
        surface.fill(fill[1], (*bar.topleft, bar.w * won // (won + lost), bar.h))
