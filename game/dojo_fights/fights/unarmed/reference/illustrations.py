"""The picture at the head of each page of the rules reference. Each is a worked example, from the rules."""

from collections.abc import Callable
from dataclasses import replace

import pygame

from dojo_fights.data import wording
from dojo_fights.fights.unarmed.reference import exhibits
from dojo_fights.fights.unarmed.reference.example import Example
from dojo_fights.ui import theme
from dojo_fights.ui.panels import arrow, panel, paragraph
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import draw_text, shorten
from dojo_fights.widgets.monk_card import STATS
from dojo_fights.widgets.odds_panel import draw_odds_bar
from dojo_fights.widgets.portraits import LARGE, framed_portrait
from dojo_rules import HouseRule, Limb, Side
from dojo_rules.unarmed.analysis import strike_tree, turn_knockout
from dojo_rules.unarmed.arts import ARTS
from dojo_rules.unarmed.chi import ART_COST
from dojo_rules.unarmed.monk import POINTS

AREA = pygame.Rect(12, 56, 616, 110)


def _strike(surface: pygame.Surface, pair: Example) -> None:
    by, limb = pair.reader, pair.matchup.best_limb(pair.reader)
    strike = pair.matchup.strike(by, limb)
    for place, (name, fork) in enumerate(zip(exhibits.ROLLS, strike_tree(strike), strict=True)):
        box = pygame.Rect(AREA.x + place * 208, AREA.y, 200, AREA.h)
        panel(surface, box, theme.CRIMSON, lit=True)
        picture("die").draw(surface, (box.x + 28, box.y + 30), fork.check.target - 1)
        draw_text(surface, f"{name.upper()} {fork.check.target}+", box.x + 54, box.y + 10, theme.TITLE)
        who = f"{pair.name(by)}'s {limb}" if fork.check.rival_stat else f"{pair.name(by.other)} rolls"
        draw_text(surface, f"{who}, {exhibits.dice_words(fork.check)}", box.x + 54, box.y + 31, theme.WARM)
        draw_text(surface, exhibits.reasons_in_a_line(fork.check), box.x + 54, box.y + 42, theme.WARM)
        pygame.draw.rect(surface, theme.INK, (box.x + 8, box.y + 55, box.w - 16, 36), border_radius=3)
        exhibits.draw_faces(surface, fork.check, box.x + 19, box.y + 59, 29)
        outcome = f"If it fails: {wording.RESULTS[fork.result]}" if fork.check.rival_stat else "If it fails: K.O."
        draw_text(surface, outcome, box.centerx, box.bottom - 14, theme.WARM, 0.5)
        if place:
            arrow(surface, (box.x - 1, box.centery), (1, 0))


def _monk(surface: pygame.Surface, pair: Example) -> None:
    character, monk = pair.setup.character(pair.reader), pair.matchup.monk(pair.reader)
    panel(surface, AREA, lit=True)
    framed_portrait(surface, character.look, (AREA.x + 13, AREA.y + 13), LARGE)
    left, spent = AREA.x + 110, 0
    draw_text(
        surface,
        f"HOW {pair.name(pair.reader).upper()} SPENT {POINTS - monk.unspent} POINTS",
        left,
        AREA.y + 14,
        theme.HEADING,
    )
    for place, (stat, value) in enumerate(monk.stats.items()):
        colour, x = STATS[stat][1] if stat in STATS else "#aaa4c0", left + 28 + place * 62
        for _ in range(0 if stat == "Ev" else min(value, POINTS - spent)):
            bead = pygame.Rect(left + spent * 24, AREA.y + 28, 22, 14)
            pygame.draw.rect(surface, colour, bead, border_radius=4)
            draw_text(surface, stat, bead.centerx, bead.y + 4, replace(theme.BODY, colours=(theme.INK,)), 0.5)
            spent += 1
        draw_text(surface, stat, x, AREA.y + 52, replace(theme.STRONG, colours=(colour,)), 0.5)
        draw_text(surface, f"{value}{'+' * (stat == 'Ev')}", x, AREA.y + 65, theme.SILVER_TITLE, 0.5)
        draw_text(surface, exhibits.STAT_WORDS[stat], x, AREA.y + 88, theme.MUTED, 0.5)


def _speed(surface: pygame.Surface, pair: Example) -> None:
    speeds = {side: pair.matchup.monk(side).sp for side in Side}
    faster = max(Side, key=speeds.__getitem__)
    title = f"{pair.name(faster).upper()}'S LADDER"
    exhibits.draw_ladder(surface, AREA.inflate(-232, 0), speeds[faster], speeds[faster.other], title)
    for side, x in zip(Side, (AREA.x, AREA.right - 110), strict=True):
        panel(surface, pygame.Rect(x, AREA.y, 110, AREA.h))
        framed_portrait(surface, pair.look(side), (x + 13, AREA.y + 7), LARGE, mirrored=side is Side.B)
        draw_text(surface, f"{pair.name(side)}: Sp {speeds[side]}", x + 55, AREA.y + 96, theme.WARM, 0.5)


def _odds(surface: pygame.Surface, pair: Example) -> None:
    matchup, box = pair.matchup, pygame.Rect(AREA.x + 208, AREA.y, AREA.w - 208, AREA.h)
    exhibits.draw_limbs(surface, pygame.Rect(AREA.topleft, (200, AREA.h)), matchup, pair.reader)
    panel(surface, box, lit=True)
    chance = matchup.win_chance(Side.A)
    for side, share in zip(Side, wording.shares(chance), strict=True):
        right, leads = side is Side.B, side is (matchup.first or Side.A)
        order = "first by a die" if matchup.first is None else "strikes first" if leads else "strikes second"
        turn = wording.percent(turn_knockout(matchup, side))
        look, x = pair.look(side), box.right - 104 if right else box.x + 104
        framed_portrait(surface, look, (box.right - 97 if right else box.x + 13, box.y + 13), LARGE, mirrored=right)
        draw_text(surface, order, x, box.y + 16, theme.MUTED, right)
        draw_text(
            surface,
            f"K.O. {turn}" if matchup.has_chi else f"{'p' if leads else 'q'} = {turn}",
            x,
            box.y + 30,
            theme.STRONG,
            right,
        )
        draw_text(surface, share, x, box.y + 56, theme.TITLE, right)
    draw_odds_bar(surface, pygame.Rect(box.x + 105, box.y + 82, box.w - 210, 9), chance)


def _guard(surface: pygame.Surface, pair: Example) -> None:
    matchup = replace(pair.matchup, rules={*pair.matchup.rules, HouseRule.GUARD})
    exhibits.draw_mix(surface, pygame.Rect(AREA.right - 200, AREA.y, 200, AREA.h), matchup, pair.reader)
    box = pygame.Rect(AREA.topleft, (408, AREA.h))
    panel(surface, box, lit=True)
    for column, guard in enumerate(Limb):
        x = box.x + 56 + column * 173
        draw_text(surface, f"HE GUARDS {guard.upper()}", x + 84, box.y + 8, theme.HEADING, 0.5)
        for row, limb in enumerate(Limb):
            cell, strike = pygame.Rect(x, box.y + 22 + row * 42, 168, 38), matchup.strike(pair.reader, limb)
            picture(limb).draw(surface, (box.x + 30, cell.centery))
            pygame.draw.rect(surface, theme.INK if limb is guard else theme.JADE[0], cell, border_radius=3)
            title = "PARRIED" if limb is guard else f"K.O. {wording.percent(strike.ko)}"
            draw_text(
                surface, title, cell.centerx, cell.y + 9, theme.QUIET_STRONG if limb is guard else theme.STRONG, 0.5
            )
            dice = "no dice" if limb is guard else f"best of {strike.hit.dice} to hit and to wound"
            paragraph(surface, dice, cell.x, cell.y + 22, cell.w, theme.MUTED if limb is guard else theme.WARM, 0.5)


def _chi(surface: pygame.Surface, pair: Example) -> None:
    uses = (
        ("+1", 1, "PARRY", "Guard the limb that he strikes with."),
        ("-1", 1, "BREATHE", "Roll a failed hit or wound again."),
        ("-1", 1, "EVADE", "A failed evade is rolled again."),
        (f"-{ART_COST}", ART_COST, "ART", f"{pair.matchup.art(pair.reader).name}: no guard stops it."),
    )
    for place, (amount, pearls, name, words) in enumerate(uses):
        box = pygame.Rect(AREA.x + place * 156, AREA.y, 148, AREA.h)
        panel(surface, box, theme.CRIMSON if place else theme.JADE, lit=True)
        draw_text(surface, name, box.centerx, box.y + 12, theme.TITLE, 0.5)
        draw_text(surface, amount, box.centerx - 10 * pearls + 8, box.y + 44, theme.SPOKEN, 1)
        exhibits.draw_chi(surface, pearls, box.centerx - 10 * pearls + 24, box.y + 52, pearls)
        paragraph(surface, words, box.x + 10, box.y + 76, box.w - 20, theme.WARM, 0.5)


def _arts(surface: pygame.Surface, pair: Example) -> None:
    """It fills the page."""
    box = pygame.Rect(AREA.topleft, (AREA.w, 286))
    panel(surface, box)
    pitch = (box.h - 10) // len(ARTS)
    for place, art in enumerate(ARTS.values()):
        row = pygame.Rect(box.x + 5, box.y + 6 + place * pitch, box.w - 10, pitch)
        owners = [side for side in Side if pair.matchup.art(side) is art and pair.in_a_fight]
        if owners or place % 2:
            pygame.draw.rect(surface, theme.CRIMSON[0] if owners else theme.INK, row, border_radius=2)
        y = row.y + (2 if owners else 7)
        draw_text(surface, art.name.upper(), row.x + 6, y, theme.HEADING if owners else theme.STRONG)
        draw_text(surface, " and ".join(map(pair.name, owners)), row.x + 6, row.y + 12, theme.WARM)
        draw_text(surface, shorten(art.does, row.w - 156, theme.BODY), row.x + 152, row.y + 2, theme.BODY)
        draw_text(surface, f"Good against: {art.good_against.lower()}", row.x + 152, row.y + 11, theme.MUTED)


ILLUSTRATIONS: dict[str, Callable[[pygame.Surface, Example], None]] = {
    "strike": _strike,
    "monk": _monk,
    "speed": _speed,
    "odds": _odds,
    "guard": _guard,
    "chi": _chi,
    "arts": _arts,
}
