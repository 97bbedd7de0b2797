"""What several of the builder's screens show: a name plate, and chances against a field of rivals."""

from collections.abc import Sequence
from fractions import Fraction

import pygame

from dojo_fights import wording
from dojo_fights.builder.appraisal import Appraisal
from dojo_fights.builder.points import signed
from dojo_fights.input.actions import Action, Control, Hotspot
from dojo_fights.roster import Character, Look
from dojo_fights.ui import theme
from dojo_fights.ui.panels import meter, panel, two_tone
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.portraits import LARGE, SMALL, framed_portrait, portrait
from dojo_fights.ui.scroll_list import ScrollList
from dojo_fights.ui.text import draw_text, shorten
from dojo_rules.unarmed.advice import Change

PLATE = pygame.Rect(8, 32, 172, 124)
FIELD = pygame.Rect(460, 32, 172, 311)
_ROW = 20
_PAGE = 10
_EYES = pygame.Rect(6, 9, 26, 18)  # Of a small portrait.


def draw_plate(surface: pygame.Surface, character: Character, box: pygame.Rect = PLATE, mirrored: bool = False) -> None:
    look, room = character.look, box.w - 18
    panel(surface, box)
    two_tone(surface, pygame.Rect(box.x + 3, box.y + 3, box.w - 6, 28), theme.BROTHERHOODS[look.brotherhood])
    name = shorten(character.name.upper() or "NO NAME YET", room, theme.STRONG)
    draw_text(surface, name, box.x + 9, box.y + (8 if character.epithet else 13), theme.STRONG)
    draw_text(surface, shorten(character.epithet, room, theme.WARM), box.x + 9, box.y + 20, theme.WARM)
    framed_portrait(surface, look, (box.x + 5, box.y + 35), LARGE, mirrored=mirrored, lit=False)
    x = box.x + 129
    picture(f"crest_{look.brotherhood}").draw(surface, (x, box.y + 53))
    draw_text(surface, character.order, x, box.y + 72, theme.MUTED, 0.5)
    draw_text(surface, "code", x, box.y + 94, theme.FAINT, 0.5)
    draw_text(surface, shorten(str(character.monk), 78, theme.WARM), x, box.y + 105, theme.WARM, 0.5)


def draw_field(
    surface: pygame.Surface, rivals: Sequence[Character], appraisal: Appraisal, change: Change | None = None
) -> None:
    """With a `change`, each bar also shows where that would take it."""
    panel(surface, FIELD)
    left, right = FIELD.x + 8, FIELD.right - 8
    draw_text(surface, "TO WIN A ROUND", left, FIELD.y + 7, theme.HEADING)
    draw_text(surface, "on average", left, FIELD.y + 17, theme.MUTED)
    draw_text(surface, wording.percent(appraisal.average, 0), right, FIELD.y + 9, theme.TITLE, 1)
    for line, (rival, chance) in enumerate(zip(rivals, appraisal.chances, strict=True)):
        _draw_rival(surface, FIELD.y + 31 + _ROW * line, rival, chance, change.chances[line] if change else chance)
    top = FIELD.bottom - 37
    surface.fill(theme.GOLD[1], (left, top, right - left, 1))
    draw_text(surface, "Worst foe of all", left, top + 7, theme.MUTED)
    if appraisal.counters:
        worst = appraisal.counters[0]
        draw_text(surface, str(worst.monk), left, top + 19, theme.WARM)
        draw_text(surface, f"wins {wording.percent(worst.win)}", right, top + 19, theme.BAD, 1)
    else:
        meter(surface, pygame.Rect(left, top + 20, right - left, 5), appraisal.searched, theme.GOLD[1])


def draw_face(surface: pygame.Surface, look: Look, topleft: tuple[int, int]) -> None:
    """Small enough for a row of a list."""
    surface.fill(theme.BROTHERHOODS[look.brotherhood][1], (topleft, _EYES.size))
    surface.blit(portrait(look, SMALL), topleft, _EYES)


def paged_controls(rows: ScrollList) -> list[Control]:
    """A list's own controls and, if it is long, a leap to the next page."""

    def turn_page() -> None:
        last = rows.count - 1
        rows.focus_on(0 if rows.focus == last else min(last, rows.focus + _PAGE))

    return rows.controls() + ([Control(Action.MORE, "Page", turn_page)] if rows.count > _PAGE else [])


def select_only(rows: ScrollList) -> list[Hotspot]:
    """A row is chosen by a click. Were it by hovering, the way to a button would choose another."""
    return [Hotspot(spot.rect, spot.hover) for spot in rows.hotspots(lambda: None)]


def _draw_rival(surface: pygame.Surface, y: int, rival: Character, chance: Fraction, then: Fraction) -> None:
    draw_face(surface, rival.look, (FIELD.x + 8, y))
    x, right = FIELD.x + 12 + _EYES.w, FIELD.right - 8
    draw_text(surface, shorten(rival.name, 86, theme.BODY), x, y + 1, theme.BODY)
    draw_text(surface, wording.percent(chance), right, y + 1, theme.STRONG, 1)
    bar = pygame.Rect(x, y + 11, 92, 6)
    meter(surface, bar, float(chance), "#35a373" if chance >= 0.5 else "#d0343c")
    if then != chance:
        start, end = sorted(round((bar.w - 2) * each) for each in (chance, then))
        surface.fill("#fff3b0" if then > chance else "#6c4a5c", (bar.x + 1 + start, bar.y + 1, end - start, bar.h - 2))
        text, style = signed(then - chance)
        draw_text(surface, text, right, y + 10, style, 1)
