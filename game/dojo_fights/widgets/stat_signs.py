"""A monk's six stats by their icons: with words and bars where there is room, and otherwise beside a legend."""

import pygame

from dojo_fights.data import stat_words
from dojo_fights.ui import theme
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import draw_text, text_width
from dojo_rules import Monk

COLOURS = {"Sp": "#56c4d8", "Fsk": "#ffd656", "Fstr": "#fb9c1e", "Ksk": "#f088a4", "Kstr": "#f5705a", "T": "#8fdc8e"}
ROW = 12  # From one line of icons to the next.
_LIMBS = (("Fsk", "Fstr"), ("Ksk", "Kstr"))
_ICON, _FIGURE = 13, 26  # The room for an icon, and for one with two digits after it.
_LIMBS_WIDTH = _ICON + 2 * _FIGURE + 4
_LEGEND = [stat_words.STATS[stat][1:] for stat in ("Fsk", "Fstr", "Sp", "T")]
_LEGEND_GAP = 4
_PIPS, _PIP_PITCH = 10, 3  # Pips are lower than the digits, or a lone one would read as a 1.
_EMPTY = "#3c2c4c"


def draw_icon(surface: pygame.Surface, stat: str, x: int, y: int) -> None:
    """It starts at `x`, and stands level with small text at `y`."""
    picture(stat_words.STATS[stat][2]).draw(surface, (x + 5, y + 3))


def draw_stat_sign(surface: pygame.Surface, stat: str, x: int, y: int) -> None:
    """Its icon, after its limb's if it has one, round a centre."""
    icons = [icon for icon in (stat_words.LIMB_ICONS.get(stat), stat_words.STATS[stat][2]) if icon]
    for place, icon in enumerate(icons):
        picture(icon).draw(surface, (x + 6 * (2 * place + 1 - len(icons)), y))


def draw_bars(surface: pygame.Surface, monk: Monk, box: pygame.Rect) -> None:
    """A line for each stat: its icon, its name, its value and a pip for each point."""
    pitch, left = box.h // len(COLOURS), box.right - _PIPS * _PIP_PITCH
    for line, (stat, colour) in enumerate(COLOURS.items()):
        value, x, y = monk.stats[stat], box.x, box.y + pitch * line + (pitch - 7) // 2
        draw_icon(surface, stat, x, y)
        draw_text(surface, stat_words.STATS[stat][0].capitalize(), x + _ICON, y, theme.BODY)
        draw_text(surface, str(value), left - 3, y, theme.STRONG, 1)
        for pip in range(_PIPS):
            surface.fill(colour if pip < value else _EMPTY, (left + _PIP_PITCH * pip, y + 2, 2, 4))
            if pip + _PIPS < value:  # A stat above ten marks its pips a second time.
                surface.fill("#fffbee", (left + _PIP_PITCH * pip, y, 2, 2))


def draw_build(surface: pygame.Surface, monk: Monk, x: int, y: int) -> None:
    """All six on two lines."""
    draw_limbs(surface, monk, x, y)
    draw_body(surface, monk, x + _LIMBS_WIDTH, y)


def draw_limbs(surface: pygame.Surface, monk: Monk, x: int, y: int) -> None:
    """A line for the fist and one for the kick, each with its skill and strength."""
    for line, stats in enumerate(_LIMBS):
        level = y + ROW * line
        pygame.draw.rect(surface, theme.INK, (x, level - 2, _LIMBS_WIDTH - 3, ROW - 1), border_radius=3)
        picture(stat_words.LIMB_ICONS[stats[0]]).draw(surface, (x + 6, level + 3))
        for place, stat in enumerate(stats):
            _draw_figure(surface, monk, stat, x + _ICON + 1 + _FIGURE * place, level)


def draw_body(surface: pygame.Surface, monk: Monk, x: int, y: int) -> None:
    """Speed over toughness."""
    for line, stat in enumerate(("Sp", "T")):
        _draw_figure(surface, monk, stat, x, y + ROW * line)


def draw_legend(surface: pygame.Surface, centre_x: int, y: int) -> None:
    """What the icons mean, on one line."""
    width = sum(_ICON + text_width(word, theme.BODY) + _LEGEND_GAP for word, _ in _LEGEND) - _LEGEND_GAP
    x = centre_x - width // 2
    pygame.draw.rect(surface, theme.INK, (x - 3, y - 3, width + 6, 13), border_radius=3)
    for word, icon in _LEGEND:
        picture(icon).draw(surface, (x + 5, y + 3))
        x += _ICON + draw_text(surface, word, x + _ICON, y, theme.BODY) + _LEGEND_GAP


def _draw_figure(surface: pygame.Surface, monk: Monk, stat: str, x: int, y: int) -> None:
    draw_icon(surface, stat, x, y)
    draw_text(surface, str(monk.stats[stat]), x + _ICON - 1, y, theme.STRONG)
