"""The picture at the head of each page of the rules reference. Each is a worked example, from the rules."""

from collections.abc import Callable
from dataclasses import replace

import pygame

from dojo_fights.data import characters, wording
from dojo_fights.fights.unarmed.reference import exhibits
from dojo_fights.ui import theme
from dojo_fights.ui.panels import arrow, panel, paragraph
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import draw_text
from dojo_fights.widgets.monk_card import STATS
from dojo_fights.widgets.odds_panel import draw_odds_bar
from dojo_fights.widgets.portraits import LARGE, framed_portrait
from dojo_rules import HouseRule, Limb, Matchup, Side
from dojo_rules.unarmed.analysis import strike_tree, turn_knockout
from dojo_rules.unarmed.monk import POINTS

AREA = pygame.Rect(12, 56, 616, 110)
_PUPIL, _RIVAL, _HARE = "Li Shan", "Gao Feng", "Shen Long"


def example() -> Matchup:
    return Matchup(characters.named(_PUPIL).monk, characters.named(_RIVAL).monk)


def _strike(surface: pygame.Surface) -> None:
    strike = example().strike(Side.A, Limb.KICK)
    for place, (name, fork) in enumerate(zip(exhibits.ROLLS, strike_tree(strike), strict=True)):
        box = pygame.Rect(AREA.x + place * 208, AREA.y, 200, AREA.h)
        panel(surface, box, theme.CRIMSON, lit=True)
        picture("die").draw(surface, (box.x + 28, box.y + 30), fork.check.target - 1)
        draw_text(surface, f"{name.upper()} {fork.check.target}+", box.x + 54, box.y + 13, theme.TITLE)
        who = f"{_PUPIL} kicks" if fork.check.rival_stat else f"{_RIVAL} rolls"
        draw_text(surface, f"{who}: {fork.check.reasons[0]}", box.x + 54, box.y + 36, theme.WARM)
        pygame.draw.rect(surface, theme.INK, (box.x + 8, box.y + 55, box.w - 16, 36), border_radius=3)
        exhibits.draw_faces(surface, fork.check, box.x + 19, box.y + 59, 29)
        outcome = f"If it fails: {wording.RESULTS[fork.result]}" if fork.check.rival_stat else "If it fails: K.O."
        draw_text(surface, outcome, box.centerx, box.bottom - 14, theme.WARM, 0.5)
        if place:
            arrow(surface, (box.x - 1, box.centery), (1, 0))


def _monk(surface: pygame.Surface) -> None:
    character = characters.named(_PUPIL)
    panel(surface, AREA, lit=True)
    framed_portrait(surface, character.look, (AREA.x + 13, AREA.y + 13), LARGE)
    left, spent = AREA.x + 110, 0
    draw_text(surface, f"HOW {_PUPIL.upper()} SPENT {POINTS} POINTS", left, AREA.y + 14, theme.HEADING)
    for place, (stat, value) in enumerate(character.monk.stats.items()):
        colour, x = STATS[stat][1] if stat in STATS else "#aaa4c0", left + 28 + place * 62
        for _ in range(0 if stat == "Ev" else value):
            bead = pygame.Rect(left + spent * 24, AREA.y + 28, 22, 14)
            pygame.draw.rect(surface, colour, bead, border_radius=4)
            draw_text(surface, stat, bead.centerx, bead.y + 4, replace(theme.BODY, colours=(theme.INK,)), 0.5)
            spent += 1
        draw_text(surface, stat, x, AREA.y + 52, replace(theme.STRONG, colours=(colour,)), 0.5)
        draw_text(surface, f"{value}{'+' * (stat == 'Ev')}", x, AREA.y + 65, theme.SILVER_TITLE, 0.5)
        draw_text(surface, exhibits.STAT_WORDS[stat], x, AREA.y + 88, theme.MUTED, 0.5)


def _speed(surface: pygame.Surface) -> None:
    hare, rival = characters.named(_HARE), characters.named(_RIVAL)
    exhibits.draw_ladder(surface, AREA.inflate(-232, 0), hare.monk.sp, rival.monk.sp, f"{_HARE.upper()}'S LADDER")
    for character, x in ((hare, AREA.x), (rival, AREA.right - 110)):
        panel(surface, pygame.Rect(x, AREA.y, 110, AREA.h))
        framed_portrait(surface, character.look, (x + 13, AREA.y + 7), LARGE, mirrored=character is rival)
        draw_text(surface, f"{character.name}: Sp {character.monk.sp}", x + 55, AREA.y + 96, theme.WARM, 0.5)


def _odds(surface: pygame.Surface) -> None:
    matchup, box = example(), pygame.Rect(AREA.x + 208, AREA.y, AREA.w - 208, AREA.h)
    exhibits.draw_limbs(surface, pygame.Rect(AREA.topleft, (200, AREA.h)), matchup)
    panel(surface, box, lit=True)
    chance = matchup.win_chance(Side.A)
    for side, share, letter in zip(Side, wording.shares(chance), "pq", strict=True):
        right = side is Side.B
        look, x = characters.named(matchup.monk(side).name).look, box.right - 104 if right else box.x + 104
        framed_portrait(surface, look, (box.right - 97 if right else box.x + 13, box.y + 13), LARGE, mirrored=right)
        draw_text(surface, "strikes second" if right else "strikes first", x, box.y + 16, theme.MUTED, right)
        draw_text(surface, f"{letter} = {turn_knockout(matchup, side)}", x, box.y + 30, theme.STRONG, right)
        draw_text(surface, share, x, box.y + 56, theme.TITLE, right)
    draw_odds_bar(surface, pygame.Rect(box.x + 105, box.y + 82, box.w - 210, 9), chance)


def _guard(surface: pygame.Surface) -> None:
    matchup = replace(example(), rules=(HouseRule.GUARD,))
    exhibits.draw_mix(surface, pygame.Rect(AREA.right - 200, AREA.y, 200, AREA.h), matchup)
    box = pygame.Rect(AREA.topleft, (408, AREA.h))
    panel(surface, box, lit=True)
    for column, guard in enumerate(Limb):
        x = box.x + 56 + column * 173
        draw_text(surface, f"HE GUARDS {guard.upper()}", x + 84, box.y + 8, theme.HEADING, 0.5)
        for row, limb in enumerate(Limb):
            cell, strike = pygame.Rect(x, box.y + 22 + row * 42, 168, 38), matchup.strike(Side.A, limb)
            picture(limb).draw(surface, (box.x + 30, cell.centery))
            pygame.draw.rect(surface, theme.INK if limb is guard else theme.JADE[0], cell, border_radius=3)
            title = "PARRIED" if limb is guard else f"K.O. {wording.percent(strike.ko)}"
            draw_text(
                surface, title, cell.centerx, cell.y + 9, theme.QUIET_STRONG if limb is guard else theme.STRONG, 0.5
            )
            dice = "no dice" if limb is guard else f"best of {strike.hit.dice} to hit and to wound"
            paragraph(surface, dice, cell.x, cell.y + 22, cell.w, theme.MUTED if limb is guard else theme.WARM, 0.5)


ILLUSTRATIONS: dict[str, Callable[[pygame.Surface], None]] = {
    "strike": _strike,
    "monk": _monk,
    "speed": _speed,
    "odds": _odds,
    "guard": _guard,
}
