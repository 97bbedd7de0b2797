"""The top of the fight screen: name plates, the round, and the bar of who is likely to win it."""

from collections.abc import Collection, Mapping
from fractions import Fraction

import pygame
from pygame import draw

from dojo_fights.data import wording
from dojo_fights.data.stat_words import LIMB_ICONS, STATS, stat_value
from dojo_fights.fights.unarmed.fight_setup import FightSetup
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.panels import diamond, panel, two_tone
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import Style, draw_text, shorten, text_width
from dojo_fights.ui.theme import GOLD, INK
from dojo_fights.widgets.portraits import SMALL, Mood, framed_portrait
from dojo_rules import Monk, Side

_PLATES = {Side.A: pygame.Rect(47, 3, 233, 40), Side.B: pygame.Rect(360, 3, 233, 40)}
_PORTRAITS = {Side.A: (4, 3), Side.B: (596, 3)}
_WIN_BAR = pygame.Rect(124, 48, 392, 7)
_LIMB_ICONS = {skill: LIMB_ICONS[skill] for skill in ("Fsk", "Ksk")}
_USUAL_COLOURS = {side: theme.SIDES[side] for side in Side}
_LIT_LABEL = Style(("#ffe27a",), edge=False)


def draw_plate(
    surface: pygame.Surface,
    setup: FightSetup,
    side: Side,
    wins: tuple[int, int],
    in_use: Collection[str],
    mood: Mood,
    detail: bool = True,
) -> None:
    """`wins` is the bouts won and the bouts needed. Only the stats `in_use` are shown, or in `detail` lit."""
    character, plate, right = setup.character(side), _PLATES[side], side is Side.B
    framed_portrait(surface, character.look, _PORTRAITS[side], SMALL, mood, right)
    draw.rect(surface, setup.colours(side)[1], (*_PORTRAITS[side], SMALL + 4, SMALL + 4), 2)
    panel(surface, plate)
    strip = pygame.Rect(plate.x + 3, plate.y + 3, plate.w - 6, 13 if detail else 19)
    two_tone(surface, strip, setup.colours(side))

    def inset(distance: int) -> int:
        return strip.right - distance if right else strip.x + distance

    won, needed = wins
    pitch, small_y = strip.h - 1, strip.centery - 3
    room = strip.w - pitch * needed - 5
    room -= draw_text(surface, setup.tag(side), inset(room), small_y, theme.STRONG, not right) + 10
    name = setup.names[side].upper()
    if not detail and text_width(name, theme.LARGE) <= room:
        draw_text(surface, name, inset(4), strip.y + 2, theme.LARGE, right)
    else:
        used = draw_text(surface, shorten(name, room, theme.STRONG), inset(5), small_y, theme.STRONG, right) + 8
        if detail and used + text_width(character.order, theme.OUTLINED) <= room:
            draw_text(surface, character.order, inset(5 + used), small_y, theme.OUTLINED, right)
    for bout in range(needed):
        centre = inset(strip.w - pitch // 2 - 1 - pitch * (needed - 1 - bout)), strip.centery
        _draw_win_mark(surface, centre, pitch // 2, bout < won)
    if detail:
        draw_stats(surface, character.monk, plate.x + 18, plate.y + 18, in_use)
    else:
        draw_stats_in_words(surface, character.monk, in_use, plate.centerx, plate.y + 26, 0.5)


def _draw_win_mark(surface: pygame.Surface, centre: tuple[int, int], radius: int, won: bool) -> None:
    draw.circle(surface, INK, centre, radius)
    draw.circle(surface, GOLD[3] if won else theme.NIGHT[1], centre, radius - 2)
    if won:
        draw.circle(surface, "#fffbee", (centre[0] - 1, centre[1] - 1), radius - 4)


def draw_stats_in_words(
    surface: pygame.Surface, monk: Monk, stats: Collection[str], x: int, y: int, align: float = 0
) -> None:
    """While either limb may come, a limb's icon heads its stats, to make room for both."""
    both_limbs = set(_LIMB_ICONS) <= set(stats)
    entries = []
    for stat in stats:
        name, short_name, icon = STATS[stat]
        if both_limbs:
            name, icon = short_name, _LIMB_ICONS.get(stat, icon if short_name == name else "")
        value = stat_value(monk, stat)
        width = 14 * bool(icon) + text_width(name, theme.BODY) + 3 + text_width(value, theme.HEADING)
        entries.append((icon, name, value, width))
    x -= int((sum(entry[-1] + 7 for entry in entries) - 7) * align)
    for icon, name, value, width in entries:
        if icon:
            picture(icon).draw(surface, (x + 6, y + 4))
        draw_text(surface, name, x + 14 * bool(icon), y, theme.BODY)
        draw_text(surface, value, x + width, y, theme.HEADING, 1)
        x += width + 7


def draw_stats(
    surface: pygame.Surface, monk: Monk, x: int, y: int, in_use: Collection[str] = (), pitch: int = 28
) -> None:
    for stat, value in monk.stats.items():
        lit = stat in in_use
        if lit:
            draw.rect(surface, "#5c3a34", (x - 13, y - 1, 26, 20), border_radius=2)
        draw_text(surface, stat, x, y, _LIT_LABEL if lit else theme.MUTED, 0.5)
        number = f"{value}+" if stat == "Ev" else str(value)
        draw_text(surface, number, x, y + 10, theme.HEADING if lit else theme.STRONG, 0.5)
        x += pitch


def draw_round(surface: pygame.Surface, number: int) -> None:
    for radius, colour in ((22, INK), (21, GOLD[2]), (20, GOLD[3]), (19, GOLD[1]), (18, INK), (17, theme.CRIMSON[0])):
        draw.circle(surface, colour, (SCREEN.centerx, 23), radius)
    draw_text(surface, "ROUND", SCREEN.centerx, 13, theme.WARM, 0.5)
    draw_text(surface, str(number), SCREEN.centerx, 22, theme.TITLE, 0.5)


def draw_win_bar(
    surface: pygame.Surface,
    chance: Fraction,
    glide: float,
    prize: str = "round",
    colours: Mapping[Side, theme.Fill] = _USUAL_COLOURS,
    decimals: int = 1,
) -> None:
    """Side a's exact `chance` of the `prize` in figures; the bar itself stands at `glide`, on its way there."""
    draw.rect(surface, INK, (3, _WIN_BAR.y - 3, SCREEN.w - 6, _WIN_BAR.h + 6), border_radius=3)
    split = round(_WIN_BAR.w * glide)
    two_tone(surface, _WIN_BAR, colours[Side.B])
    two_tone(surface, pygame.Rect(_WIN_BAR.topleft, (split, _WIN_BAR.h)), colours[Side.A])
    surface.fill(INK, (_WIN_BAR.centerx, _WIN_BAR.y, 1, _WIN_BAR.h))
    mark = min(max(split, 4), _WIN_BAR.w - 5)  # Against a figure, it would read as a plus sign.
    diamond(surface, (_WIN_BAR.x + mark, _WIN_BAR.centery), lit=True)
    left, right = wording.shares(chance, decimals)
    draw_text(surface, left, _WIN_BAR.left - 7, _WIN_BAR.y, theme.STRONG, 1)
    draw_text(surface, right, _WIN_BAR.right + 7, _WIN_BAR.y, theme.STRONG)
    draw_text(surface, f"wins the {prize}", 8, _WIN_BAR.y, theme.MUTED)
    draw_text(surface, f"wins the {prize}", SCREEN.w - 8, _WIN_BAR.y, theme.MUTED, 1)
