"""Small pictures of the rules at work, shared by the lessons, the lab, the riddles and the reference."""

from dataclasses import replace
from functools import cache

import pygame

from dojo_fights.data import wording
from dojo_fights.fights.unarmed.reference.figures import BONUS, FACES, PENALTY, in_sixths
from dojo_fights.ui import theme
from dojo_fights.ui.panels import badge, meter, panel
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import draw_text, text_width
from dojo_fights.widgets.monk_card import STATS
from dojo_rules import Check, Limb, Matchup, Side, Strike
from dojo_rules.unarmed.analysis import speed_ladder, strike_tree
from dojo_rules.unarmed.chi import MOST_CHI
from dojo_rules.unarmed.speed import Tier

FACE, LARGE_FACE = 17, 25
ROLLS = ("hit", "wound", "evade")
STAT_WORDS = {**{stat: name for stat, (name, _) in STATS.items()}, "W": "Wounds", "Ev": "Evade"}
_RUNGS = {
    Tier.OVER_THRICE: ("over 3×", f"{BONUS} to evade"),
    Tier.THRICE: ("3 times", f"foe {PENALTY} to hit"),
    Tier.TWICE: ("twice", f"{BONUS} to hit"),
    Tier.FASTER: ("faster", "strikes first"),
}
_LARGE_RUNG = 20  # From this height, a rung of the ladder is lettered large.
_PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}


@cache
def face_picture(face: int, lit: bool, size: int = FACE) -> pygame.Surface:
    """An unlit face is dark and sunken, so that passing does not rest on colour."""
    image = pygame.Surface((size, size + 1), pygame.SRCALPHA)
    edge, side, top = (theme.INK, "#aaa4c0", "#fffbee") if lit else ("#443c5e", "#1a1428", "#1a1428")
    pygame.draw.rect(image, edge, image.get_rect(), border_radius=3)
    pygame.draw.rect(image, side, (1, 1, size - 2, size - 1), border_radius=2)
    pygame.draw.rect(image, top, (1, 1, size - 2, size - 2), border_radius=2)
    colour = "#6e6690" if not lit else "#d0343c" if face in (1, 4) else "#2c2040"
    width = size // 5
    edge_gap = (size - 3 * width - 2) // 2
    for pip in _PIPS[face]:
        image.fill(colour, (edge_gap + pip % 3 * (width + 1), edge_gap + pip // 3 * (width + 1), width, width))
    return image


def draw_faces(surface: pygame.Surface, check: Check, x: int, y: int, pitch: int = FACE + 1, size: int = FACE) -> None:
    """The six faces, lit where they pass, each with a tick or a cross if there is room for it."""
    for face in FACES:
        left, passes = x + (face - 1) * pitch, check.passes(face)
        surface.blit(face_picture(face, passes, size), (left, y))
        if pitch > FACE + 2:
            mark, style = ("✓", theme.GOOD) if passes else ("✗", theme.BAD)
            draw_text(surface, mark, left + size // 2, y + size + 4, replace(style, size=1 + (size > FACE)), 0.5)


def reasons_in_a_line(check: Check) -> str:
    if len(check.modifiers) > 1 and not check.fixed_by:
        return f"{check.reasons[0]}, {sum(modifier.amount for modifier in check.modifiers):+} in all"
    return ", ".join(check.reasons)


def draw_roll(surface: pygame.Surface, box: pygame.Rect, name: str, check: Check, rolled: int | None = None) -> None:
    """One roll in a panel 68 high: its target, its reasons and its faces, with the one `rolled` ringed."""
    panel(surface, box)
    draw_text(surface, f"{name.upper()} {check.target}+", box.x + 9, box.y + 8, theme.HEADING)
    draw_text(surface, f"{in_sixths(check.chance)} pass", box.right - 9, box.y + 8, theme.MUTED, 1)
    draw_text(surface, reasons_in_a_line(check), box.x + 9, box.y + 20, theme.BODY)
    pitch = (box.w - 22 - FACE) // (len(FACES) - 1)
    draw_faces(surface, check, box.x + 11, box.y + 33, pitch)
    if rolled:
        ring = pygame.Rect(box.x + 8 + (rolled - 1) * pitch, box.y + 30, FACE + 6, FACE + 17)
        pygame.draw.rect(surface, theme.GOLD[3], ring, 2, border_radius=4)


def draw_ladder(surface: pygame.Surface, box: pygame.Rect, speed: int, rival_speed: int, title: str = "") -> None:
    """The speed that each tier takes against a rival, with those earned lit."""
    panel(surface, box)
    draw_text(surface, title or "SPEED LADDER", box.x + 9, box.y + 8, theme.HEADING)
    draw_text(surface, f"speed {speed} v {rival_speed}", box.right - 9, box.y + 8, theme.WARM, 1)
    pitch, needs = (box.h - 23) // len(_RUNGS), speed_ladder(rival_speed)
    for place, (rung, (name, gift)) in enumerate(_RUNGS.items()):
        row = pygame.Rect(box.x + 5, box.y + 20 + place * pitch, box.w - 10, pitch - 1)
        earned, y = speed >= needs[rung], row.centery - 3
        pygame.draw.rect(surface, theme.JADE[earned] if earned else theme.INK, row, border_radius=2)
        if pitch >= _LARGE_RUNG:
            picture("stat_speed").draw(surface, (row.x + 11, row.centery))
            draw_text(surface, str(needs[rung]), row.x + 22, y - 5, theme.LARGE if earned else theme.SILVER_TITLE)
            draw_text(surface, gift, row.x + row.w * 48 // 100, y - 5, theme.SPOKEN)
        else:
            draw_text(surface, str(needs[rung]), row.x + 12, y, theme.BADGE if earned else theme.QUIET_STRONG)
            draw_text(surface, gift, row.x + row.w * 52 // 100, y, theme.WARM if earned else theme.MUTED)
        draw_text(surface, name, row.x + row.w * 25 // 100, y, theme.BODY if earned else theme.FAINT)
        if earned:
            draw_text(surface, "✓", row.right - 4, y, theme.GOOD, 1)


def product(strike: Strike) -> str:
    return " × ".join(in_sixths(fork.goes_on) for fork in strike_tree(strike))


def draw_limbs(surface: pygame.Surface, box: pygame.Rect, matchup: Matchup, side: Side = Side.A) -> None:
    """A side's two knock-out chances multiplied out, in a panel 104 high."""
    panel(surface, box)
    draw_text(surface, "hit × wound × no dodge", box.centerx, box.y + 8, theme.MUTED, 0.5)
    for place, limb in enumerate(Limb):
        strike = matchup.strike(side, limb)
        _draw_limb_row(surface, box, place, limb, product(strike), float(strike.ko), wording.percent(strike.ko))


def draw_mix(surface: pygame.Surface, box: pygame.Rect, matchup: Matchup, side: Side = Side.A) -> None:
    """How often a side should use each limb under Read the Guard, in a panel 104 high."""
    panel(surface, box)
    draw_text(surface, "how often to use each limb", box.centerx, box.y + 8, theme.MUTED, 0.5)
    for place, limb in enumerate(Limb):
        share = matchup.strike_share(side, limb)
        guarded = f"he guards it {wording.percent(matchup.guard_share(side.other, limb), 0)}"
        _draw_limb_row(surface, box, place, limb, guarded, float(share), wording.percent(share, 0))


def _draw_limb_row(
    surface: pygame.Surface, box: pygame.Rect, place: int, limb: Limb, detail: str, share: float, figure: str
) -> None:
    x, y = box.x + 48, box.y + 24 + place * 40
    picture(limb).draw(surface, (box.x + 25, y + 15))
    draw_text(surface, limb.upper(), x, y, theme.HEADING)
    draw_text(surface, figure, box.right - 9, y, theme.STRONG, 1)
    draw_text(surface, detail, x, y + 12, theme.BODY)
    meter(surface, pygame.Rect(x, y + 23, box.right - 9 - x, 6), share)


def draw_glossary(surface: pygame.Surface, box: pygame.Rect) -> None:
    """What each stat stands for, in a panel 110 high."""
    panel(surface, box)
    for line, (stat, words) in enumerate(STAT_WORDS.items()):
        y = box.y + 9 + line * 12
        surface.fill(STATS[stat][1] if stat in STATS else "#80709c", (box.x + 10, y, 5, 7))
        draw_text(surface, stat, box.x + 21, y, theme.STRONG)
        draw_text(surface, words, box.x + 58, y, theme.BODY)


def dice_words(check: Check) -> str:
    return f"best of {check.dice}" if check.dice > 1 else "one die" if check.dice else "no roll"


def target_words(check: Check) -> str:
    """A roll that an art does without simply passes, or fails."""
    return f"{check.target}+" if check.dice else "✓" if check.chance else "✗"


def draw_chi(surface: pygame.Surface, chi: int, x: int, y: int, of: int = MOST_CHI) -> None:
    """`x` and `y` are the middle of the first pearl."""
    for place in range(of):
        picture("chi_socket").draw(surface, (x + 20 * place, y))
        if place < chi:
            picture("chi").draw(surface, (x + 20 * place, y))


def draw_tag(surface: pygame.Surface, text: str, x: int, y: int, fill: theme.Fill, align: float = 0) -> int:
    """A badge as wide as its text. Returns its width."""
    width = text_width(text, theme.BADGE) + 8
    badge(surface, pygame.Rect(x - int(width * align), y, width, 11), text, fill)
    return width


def draw_stars(surface: pygame.Surface, x: int, y: int, earned: int, of: int) -> None:
    """`x` is the middle of the row."""
    for place in range(of):
        picture("star").draw(surface, (x + 7 * (2 * place - of + 1), y), place < earned)
