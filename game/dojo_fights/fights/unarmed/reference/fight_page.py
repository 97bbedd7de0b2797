"""The reference's first page in a fight: what each of the two monks needs, with each attack that he has."""

from collections import Counter
from collections.abc import Sequence

import pygame

from dojo_fights.data import wording
from dojo_fights.data.stat_words import plain_reasons
from dojo_fights.fights.unarmed.plates import draw_stats_in_words
from dojo_fights.fights.unarmed.reference import exhibits
from dojo_fights.fights.unarmed.reference.example import Example
from dojo_fights.ui import theme
from dojo_fights.ui.panels import panel, paragraph
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import draw_text, shorten
from dojo_fights.widgets.portraits import SMALL, framed_portrait
from dojo_rules import Check, Limb, Matchup, Side, Strike
from dojo_rules.unarmed.chi import ART_COST, art_keys

_BOXES = {Side.A: pygame.Rect(12, 56, 304, 286), Side.B: pygame.Rect(324, 56, 304, 286)}
_COLUMNS = {"TO HIT": 90, "TO WOUND": 184, "FOE EVADES": 265}
_STAT_LINES = (("Sp", "T", "Ev"), ("Fsk", "Fstr", "Ksk", "Kstr"))


def paint_fight(pair: Example, hide_odds: bool, surface: pygame.Surface) -> None:
    matchup = pair.matchup
    for side, box in _BOXES.items():
        panel(surface, box, lit=side is pair.reader)
        framed_portrait(surface, pair.look(side), (box.x + 7, box.y + 7), SMALL)
        name = shorten(pair.setup.names[side].upper(), box.w - 64, theme.TITLE)
        draw_text(surface, name, box.x + 55, box.y + 7, theme.TITLE)
        for line, stats in enumerate(_STAT_LINES):
            draw_stats_in_words(surface, matchup.monk(side), stats, box.x + 54, box.y + 26 + 12 * line)
        draw_text(surface, _opening(matchup, side), box.x + 55, box.y + 50, theme.WARM)
        for heading, x in _COLUMNS.items():
            draw_text(surface, heading, box.x + x, box.y + 63, theme.HEADING, 0.5)
        height = 46 if matchup.has_chi else 72
        row = pygame.Rect(box.x + 6, box.y + 74, box.w - 12, height)
        for limb in Limb:
            strike = matchup.strike(side, limb)
            _draw_attack(surface, row, limb, [strike], "" if hide_odds else wording.percent(strike.ko, 0))
            row = row.move(0, height + 3)
        if matchup.has_chi:
            _draw_art(surface, row, matchup, side, hide_odds)
        else:
            paragraph(surface, _reminder(matchup), row.x + 5, row.y + 10, row.w - 10, theme.WARM)


def _opening(matchup: Matchup, side: Side) -> str:
    if matchup.first is None:
        return "Level speed: a die decides who strikes first."
    return "Strikes first." if matchup.first is side else "Strikes second."


def _reminder(matchup: Matchup) -> str:
    if matchup.guarded:
        return (
            "The defender guards one limb in secret, and parries it. These are the rolls of a limb that he leaves open."
        )
    return (
        "A knock-out takes a hit, a wound and a failed evade. The first roll that goes the other way ends the strike."
    )


def _draw_art(surface: pygame.Surface, row: pygame.Rect, matchup: Matchup, side: Side, hide_odds: bool) -> None:
    art = matchup.art(side)
    draw_text(surface, art.name.upper(), row.x + 4, row.y + 5, theme.HEADING)
    draw_text(surface, f"{ART_COST} chi, never parried", row.right - 4, row.y + 5, theme.MUTED, 1)
    paragraph(surface, art.does, row.x + 4, row.y + 17, row.w - 8, theme.WARM)
    blows = [blow for limb in art_keys(art).values() for blow in matchup.art_blows(side, limb)]
    kinds = Counter(blows)
    label = " / ".join(f"{blow.limb}{f' ×{count}' * (count > 1)}" for blow, count in kinds.items())
    _draw_attack(surface, pygame.Rect(row.x, row.y + 40, row.w, 56), "art", list(kinds), "", label)
    if not hide_odds:
        note = "Each K.O. is against a foe with no chi for a second evade."
        draw_text(surface, note, row.centerx, row.y + 100, theme.MUTED, 0.5)


def _contests(checks: Sequence[Check]) -> list[str]:
    """The stats that set the targets. An evade with no modifier needs no words."""
    explained = (check for check in checks if not check.fixed_by and (check.rival_stat or check.modifiers))
    return list(dict.fromkeys(plain_reasons(check)[0] for check in explained))


def _draw_attack(
    surface: pygame.Surface, row: pygame.Rect, icon: str, blows: Sequence[Strike], knock_out: str, label: str = ""
) -> None:
    """Where there are two `blows`, each column has both their targets."""
    pygame.draw.rect(surface, theme.INK, row, border_radius=3)
    label = label or (f"K.O. {knock_out}" if knock_out else icon)
    picture(icon).draw(surface, (row.x + 26, row.centery - 5))
    draw_text(surface, label, row.x + 26, row.centery + 14, theme.WARM, 0.5)
    rolls = [[getattr(blow, roll) for blow in blows] for roll in exhibits.ROLLS]
    y = row.centery - 14 - 5 * max(len(_contests(checks)) for checks in rolls)
    for checks, column in zip(rolls, _COLUMNS.values(), strict=True):
        targets, notes, x = [exhibits.target_words(check) for check in checks], _contests(checks), row.x - 6 + column
        bonus = sum(modifier.amount for modifier in checks[0].modifiers) * (not checks[0].fixed_by)
        lines = [*notes, exhibits.dice_words(checks[0]) + f", {bonus:+}" * bool(bonus)]
        draw_text(surface, "/".join(targets if len(set(targets)) > 1 else targets[:1]), x, y, theme.TITLE, 0.5)
        for line, words in enumerate(lines):
            draw_text(surface, words, x, y + 19 + 10 * line, theme.BODY if words in notes else theme.MUTED, 0.5)
