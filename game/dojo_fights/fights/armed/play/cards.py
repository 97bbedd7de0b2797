"""Drawing an option's card."""

from dataclasses import replace

import pygame

from dojo_fights.data.wording import percent
from dojo_fights.fights.armed.figures import armed_picture
from dojo_fights.fights.armed.hud.chi import draw_bead
from dojo_fights.fights.armed.hud.dice import draw_small
from dojo_fights.fights.armed.hud.plates import FILLS, draw_face
from dojo_fights.fights.armed.hud.trays import RIVER_TITLE
from dojo_fights.fights.armed.play.card_text import CardText
from dojo_fights.fights.armed.play.headings import Heading
from dojo_fights.system.caches import budgeted
from dojo_fights.ui import theme
from dojo_fights.ui.panels import meter, panel
from dojo_fights.ui.text import Style, draw_text, shorten, text_width, wrap
from dojo_rules import Side
from dojo_rules.wuxia.river import Play, RiverMove

TALL, PLAIN_TALL = 44, 56  # The plain view has no line of sums above its cards.
WIDE_BUTTON = 78  # Holds a word in large type.
_LOW = 26  # A button of the plain view.
_NARROW = theme.SPOKEN  # Never gilt: thin gold letters are lost on an orange card.
_CLEAR = "#ff00ff"


@budgeted(32)
def card_picture(
    face: CardText, size: tuple[int, int], lit: bool, side: Side, heading: Heading | None
) -> pygame.Surface:
    """With a pixel of outline all round. The one in focus has its side's colour. Only the plain view has headings."""
    picture = pygame.Surface((size[0] + 2, size[1] + 2))
    picture.fill(_CLEAR)
    picture.set_colorkey(_CLEAR)
    box = pygame.Rect((1, 1), size)
    panel(picture, box, FILLS[side] if lit else theme.NIGHT, lit)
    style = theme.HEADING if lit else theme.STRONG
    if face.play:
        _draw_river(picture, box, face, face.play, lit)
    elif box.h < TALL:
        word = face.brief or face.title.split()[0]
        text, large = (word.upper(), replace(style, size=2)) if box.w >= WIDE_BUTTON else (word, _NARROW)
        if box.h >= _LOW and text_width(text, large) <= box.w - 6:
            draw_text(picture, text, box.centerx, box.centery - 7, large, 0.5)
        else:
            _draw_fitted(picture, word, box, box.centery - 3, style)
    elif face.note or face.figure or face.chance is not None or face.beads or face.icon:
        _draw_figures(picture, box, face, lit, box.y + _figures_y(box, heading))
        _draw_words(picture, box, face, lit, heading)
    else:
        _draw_title(picture, box, face.title, style, large=heading is not None)
    return picture


def _draw_title(surface: pygame.Surface, box: pygame.Rect, title: str, style: Style, large: bool) -> None:
    """For a card that has nothing else."""
    words = title.upper()
    forms = [(words, replace(style, size=2)), (title, _NARROW)] if large else []
    for text, form in forms:
        if all(text_width(word, form) <= box.w - 8 for word in text.split()) and len(wrap(text, box.w - 8, form)) < 3:
            words, style = text, form
            break
    lines, pitch = wrap(words, box.w - 8, style), 9 * style.size + 2
    for place, line in enumerate(lines):
        y = box.centery - 7 * style.size // 2 + pitch * place - pitch * (len(lines) - 1) // 2
        _draw_fitted(surface, line, box, y, style)


def _figures_y(box: pygame.Rect, heading: Heading | None) -> int:
    """The middle of the row of figures, from the card's top."""
    if heading is None:
        return 22
    return 28 if heading.mark else 33 if box.h == PLAIN_TALL else 31


def _draw_words(surface: pygame.Surface, box: pygame.Rect, face: CardText, lit: bool, heading: Heading | None) -> None:
    style, note = theme.HEADING if lit else theme.STRONG, heading.note if heading else face.note
    if heading is None:
        _draw_fitted(surface, face.title, box, box.y + 5, style)
    else:
        style = replace(style, size=2) if heading.bold else _NARROW
        draw_text(surface, heading.words, box.centerx, box.y + (4 if heading.mark else 5), style, 0.5)
        if heading.mark:
            draw_text(surface, heading.mark, box.centerx, box.bottom - 19, _NARROW, 0.5)
        if heading.mark or box.h < PLAIN_TALL:
            return
    _draw_fitted(surface, note, box, box.bottom - 11, theme.OUTLINED if lit else theme.MUTED)


def _draw_fitted(surface: pygame.Surface, text: str, box: pygame.Rect, y: int, style: Style) -> None:
    if style.bold and text_width(text.upper(), style) <= box.w - 8:
        text = text.upper()
    elif style.bold:  # Plain letters are narrower.
        text, style = text[:1].upper() + text[1:], theme.OUTLINED
    draw_text(surface, shorten(text, box.w - 6, style), box.centerx, y, style, 0.5)


def _draw_figures(surface: pygame.Surface, box: pygame.Rect, face: CardText, lit: bool, y: int) -> None:
    figure = face.figure or ("" if face.chance is None else percent(face.chance, 0))
    style = theme.TITLE if lit else theme.SILVER_TITLE
    beads = 23 * len(face.beads)
    if text_width(figure, style) + beads > box.w - 8:
        style = _NARROW
    if text_width(figure, style) + beads > box.w - 8:
        style = theme.HEADING if lit else theme.STRONG
    width = text_width(figure, style) + beads
    icon = face.icon if width + 28 <= box.w - 8 else None
    people = face.people if not face.icon and width + 26 * len(face.people) <= box.w - 8 else ()
    x = box.centerx - (width + 28 * bool(icon) + 26 * len(people)) // 2
    for look in people:
        frame = pygame.Rect(x + 1, y - 8, 23, 18)
        surface.fill(theme.BROTHERHOODS[look.brotherhood][1], frame)
        draw_face(surface, look, frame)
        x += 26
    if icon:
        armed_picture(f"icon_{icon}").draw(surface, (x + 12, y + 1))
        x += 28
    x += draw_text(surface, figure, x, y - 7 * style.size // 2, style)
    for colour, amount in face.beads:
        draw_bead(surface, colour, (x + 9, y))
        draw_text(surface, str(amount), x + 17, y - 3, theme.STRONG)
        x += 23


def _draw_river(surface: pygame.Surface, box: pygame.Rect, face: CardText, play: Play, lit: bool) -> None:
    name = theme.SILVER_TITLE if not lit else theme.TITLE if play.move is RiverMove.KEEP else RIVER_TITLE
    label = theme.WARM if lit else theme.MUTED
    top, large = box.y + (4 if face.note else 7), box.h == PLAIN_TALL
    used = draw_text(surface, face.title.upper(), box.x + 9, top, name)
    draw_small(surface, play.moved, box.x + 14 + used, top + 7)
    draw_text(surface, face.figure, box.right - 9, top, theme.TITLE if lit else theme.SILVER_TITLE, 1)
    style = theme.SPOKEN if large and text_width(face.note, theme.SPOKEN) <= box.w - 18 else theme.OUTLINED
    draw_text(surface, face.note, box.x + 9, box.y + (21 if not large else 30 - 7 * style.size // 2), style)
    y, left = box.bottom - (12 if face.note else 14), () if face.river_lost else play.river
    after = "" if left else " lost" if play.river else " empty"
    used = draw_text(surface, f"River after:{after}", box.x + 9, y, label)
    draw_small(surface, left, box.x + 13 + used, y + 3)
    if face.chance is not None:
        y = box.y + 21 if face.note and not large else y
        used = draw_text(surface, percent(face.chance, 0), box.right - 9, y, theme.STRONG, 1)
        meter(surface, pygame.Rect(box.right - 53 - used, y + 1, 40, 6), float(face.chance))
