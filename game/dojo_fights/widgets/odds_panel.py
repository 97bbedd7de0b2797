"""The exact odds of a coming fight, in a panel."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import lru_cache

import pygame

from dojo_fights.data import wording
from dojo_fights.ui import theme
from dojo_fights.ui.panels import chance_meter, diamond, panel, two_tone
from dojo_fights.ui.text import draw_text, shorten
from dojo_rules import Matchup, Side
from dojo_rules.unarmed.match import match_chance

ODDS_PANEL_SIZE = (180, 112)

Fills = Mapping[Side, theme.Fill]
_USUAL: Fills = {side: theme.SIDES[side] for side in Side}


def draw_odds_panel(
    surface: pygame.Surface, topleft: tuple[int, int], matchup: Matchup, best_of: int, fills: Fills = _USUAL
) -> None:
    box = pygame.Rect(topleft, ODDS_PANEL_SIZE)
    panel(surface, box)
    heading = f"TO WIN THE BEST OF {best_of}" if best_of > 1 else "TO WIN ONE BOUT"
    draw_text(surface, heading, box.centerx, box.y + 7, theme.HEADING, 0.5)
    chance, rows = _figures(matchup, best_of)
    left, right = wording.shares(chance)
    draw_text(surface, left, box.left + 10, box.y + 20, theme.LARGE)
    draw_text(surface, right, box.right - 10, box.y + 20, theme.LARGE, 1)
    draw_odds_bar(surface, pygame.Rect(box.x + 10, box.y + 40, box.w - 20, 8), chance, fills)
    for line, (label, values) in enumerate(rows.items()):
        _draw_row(surface, box, box.y + 57 + 13 * line, label, values)


def draw_chances(
    surface: pygame.Surface, box: pygame.Rect, heading: str, chances: Sequence[tuple[Fraction, str]]
) -> None:
    """One monk's chance against each of several rivals, who are named."""
    panel(surface, box)
    draw_text(surface, heading, box.centerx, box.y + 10, theme.HEADING, 0.5)
    for line, (chance, name) in enumerate(chances):
        y = box.y + 28 + min(18, (box.h - 30) // len(chances)) * line
        draw_text(surface, shorten(f"v {name}", 84, theme.BODY), box.x + 10, y, theme.BODY)
        bar = pygame.Rect(box.x + 98, y, box.w - 142, 7)
        chance_meter(surface, bar, chance)
        draw_text(surface, wording.percent(chance, 0), box.right - 10, y, theme.STRONG, 1)


def draw_odds_bar(surface: pygame.Surface, bar: pygame.Rect, chance: Fraction | float, fills: Fills = _USUAL) -> None:
    """Side a's share from the left, side b's from the right."""
    surface.fill(theme.INK, bar.inflate(2, 2))
    split = round(bar.w * chance)
    two_tone(surface, bar, fills[Side.B])
    two_tone(surface, pygame.Rect(bar.topleft, (split, bar.h)), fills[Side.A])
    surface.fill(theme.INK, (bar.centerx, bar.y, 1, bar.h))
    diamond(surface, (bar.x + split, bar.centery), lit=True)


def _draw_row(surface: pygame.Surface, box: pygame.Rect, y: int, label: str, values: Sequence[str]) -> None:
    draw_text(surface, label, box.centerx, y, theme.MUTED, 0.5)
    draw_text(surface, values[0], box.left + 10, y, theme.WARM)
    draw_text(surface, values[1], box.right - 10, y, theme.WARM, 1)


@lru_cache(maxsize=8)
def _figures(matchup: Matchup, best_of: int) -> tuple[Fraction, dict[str, Sequence[str]]]:
    chance = match_chance(matchup, Side.A, best_of) if best_of > 1 else matchup.win_chance(Side.A)
    limbs = {side: matchup.best_limb(side) for side in Side}
    first = ["a die" if matchup.first is None else "yes" if matchup.first is side else "no" for side in Side]
    each_round = {"each round": wording.shares(matchup.win_chance(Side.A))}
    return chance, {
        **(each_round if best_of > 1 else {"speed": (str(matchup.a.sp), str(matchup.b.sp))}),
        "strikes first": first,
        "stronger limb" if matchup.guarded else "better limb": list(limbs.values()),
        "K.O. unguarded" if matchup.guarded else "its K.O. chance": [
            wording.percent(matchup.strike(side, limb).ko) for side, limb in limbs.items()
        ],
    }
