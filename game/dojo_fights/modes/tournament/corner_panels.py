"""What the corner shows around its stats: the odds, the rolls that each limb needs, and the two monks' cards."""

from fractions import Fraction

import pygame

from dojo_fights.data import wording
from dojo_fights.data.characters import Character
from dojo_fights.ui import theme
from dojo_fights.ui.panels import chance_meter, panel, paragraph
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import Style, draw_text, shorten, wrap
from dojo_fights.widgets.portraits import SMALL, framed_portrait
from dojo_rules import Limb, Matchup, Side

_ODDS = pygame.Rect(152, 33, 336, 44)
_ROLLS = {Side.A: pygame.Rect(152, 244, 166, 52), Side.B: pygame.Rect(322, 244, 166, 52)}
_CARDS = {Side.A: pygame.Rect(8, 33, 138, 44), Side.B: pygame.Rect(494, 33, 138, 44)}
_BETTER, _WORSE = Style(theme.GOOD.colours, bold=True), Style(theme.BAD.colours, bold=True)


def draw_odds(surface: pygame.Surface, before: Fraction, now: Fraction, best_of: int, hidden: bool) -> None:
    panel(surface, _ODDS, lit=True)
    if hidden:
        draw_text(surface, f"BEST OF {best_of}", _ODDS.centerx, _ODDS.y + 15, theme.TITLE, 0.5)
        return
    draw_text(surface, "YOUR CHANCE", _ODDS.x + 10, _ODDS.y + 7, theme.HEADING)
    draw_text(surface, f"of this best of {best_of}", _ODDS.x + 10, _ODDS.y + 17, theme.MUTED)
    used = draw_text(surface, wording.percent(now, 0), _ODDS.right - 10, _ODDS.y + 9, theme.TITLE, 1)
    bar = pygame.Rect(_ODDS.x + 9, _ODDS.y + 29, _ODDS.w - 18, 9)
    chance_meter(surface, bar, now)
    if now != before:
        draw_text(surface, f"{wording.percent(before, 0)} →", _ODDS.right - 18 - used, _ODDS.y + 9, theme.LARGE, 1)
        surface.fill(theme.GOLD[4], (bar.x + round((bar.w - 2) * before), bar.y - 1, 2, bar.h + 2))


def draw_rolls(surface: pygame.Surface, before: Matchup, now: Matchup) -> None:
    """A target that your moves have changed is green if that helps you, and red if not."""
    for side, box in _ROLLS.items():
        panel(surface, box)
        heading = "YOU NEED" if side is Side.A else "RIVAL NEEDS"
        draw_text(surface, heading, box.x + 8, box.y + 7, theme.HEADING)
        if now.first is side:
            draw_text(surface, "strikes first", box.right - 8, box.y + 7, theme.WARM, 1)
        for line, limb in enumerate(Limb):
            y, was, strike = box.y + 22 + 14 * line, before.strike(side, limb), now.strike(side, limb)
            picture(f"{limb}_small").draw(surface, (box.x + 14, y + 3))
            for x, roll, old, new in ((26, "to hit", was.hit, strike.hit), (88, "to wound", was.wound, strike.wound)):
                helps = (new.target < old.target) == (side is Side.A)
                style = theme.STRONG if new.target == old.target else _BETTER if helps else _WORSE
                draw_text(surface, f"{new.target}+", box.x + x, y, style)
                draw_text(surface, roll, box.x + x + 18, y, theme.MUTED)


def draw_card(surface: pygame.Surface, side: Side, character: Character, notes: list[tuple[str, Style]]) -> None:
    width = _CARDS[side].w - 14
    heights = [len(wrap(note, width, style)) * theme.LINE + 2 for note, style in notes]
    box = _CARDS[side].copy()
    box.h += sum(heights) + 5 * bool(notes)
    panel(surface, box)
    framed_portrait(surface, character.look, (box.x + 2, box.y + 2), SMALL, mirrored=side is Side.B, lit=False)
    draw_text(surface, shorten(character.name.upper(), 88, theme.HEADING), box.x + 46, box.y + 8, theme.HEADING)
    for line, text in enumerate(wrap(character.epithet, 88, theme.MUTED)[:2]):
        draw_text(surface, text, box.x + 46, box.y + 20 + 10 * line, theme.MUTED)
    y = box.y + 47
    for note, style in notes:
        y = paragraph(surface, note, box.x + 7, y, width, style) + 2
