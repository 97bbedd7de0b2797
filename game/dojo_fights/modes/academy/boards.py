"""The boards on either side of the ring in a lesson and in the tour, in type that reads from across a room."""

import pygame

from dojo_fights.data import wording
from dojo_fights.data.stat_words import STATS, stat_value
from dojo_fights.fights.unarmed.hud import UnarmedHud
from dojo_fights.fights.unarmed.reference import exhibits
from dojo_fights.fights.unarmed.reference.figures import BONUS, PENALTY, in_sixths
from dojo_fights.modes.academy.content import Exhibit
from dojo_fights.ui import theme
from dojo_fights.ui.layer import CachedLayer
from dojo_fights.ui.panels import meter, panel, paragraph
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import Style, draw_text, text_width, wrap
from dojo_rules import Check, Limb, Matchup, Rolled, Side
from dojo_rules.unarmed.analysis import speed_ladder
from dojo_rules.unarmed.arts import Art
from dojo_rules.unarmed.chi import ART_COST
from dojo_rules.unarmed.speed import Tier

LEFT, RIGHT = pygame.Rect(3, 62, 172, 174), pygame.Rect(465, 62, 172, 174)
_LOW = pygame.Rect(RIGHT.x, 136, RIGHT.w, 103)  # Below the cards that are played under the guard.
_GIFTS = {
    Tier.OVER_THRICE: ("over 3 times", f"{BONUS} to evade"),
    Tier.THRICE: ("3 times", f"foe {PENALTY} to hit"),
    Tier.TWICE: ("twice as fast", f"{BONUS} to hit"),
    Tier.FASTER: ("faster", "first strike"),
}
_CHI_USES = (("+1", "a parry"), ("-1", "roll again"), (f"-{ART_COST}", "your art"))
_LINE, _LADDER_HEIGHT = 19, 192
_RUNG_NAMES = {False: Style(theme.MUTED.colours, size=2), True: Style(("#c4f4b4",), size=2)}


class Boards:
    def __init__(self) -> None:
        self._layer = CachedLayer(LEFT.union(RIGHT.move_to(height=_LADDER_HEIGHT)).inflate(4, 4))

    def draw(self, surface: pygame.Surface, show: Exhibit | None, hud: UnarmedHud, left_is_free: bool) -> None:
        dice = hud.dice_panels
        state = show, hud.matchup, hud.setup.names, dice.strike, dice.by, len(dice.landed), left_is_free
        self._layer.draw(surface, state, lambda layer: _paint(layer, show, hud, left_is_free))


def _paint(surface: pygame.Surface, show: Exhibit | None, hud: UnarmedHud, left_is_free: bool) -> None:
    matchup, dice = hud.matchup, hud.dice_panels
    match show:
        case Exhibit.STATS:
            _draw_stats(surface, RIGHT, hud, Side.B)
            if left_is_free:
                _draw_stats(surface, LEFT, hud, Side.A)
        case Exhibit.LADDER:
            _draw_ladder(surface, matchup)
        case Exhibit.LIMBS:
            _draw_limbs(surface, matchup, mix=False)
        case Exhibit.MIX if not left_is_free:  # Only while the pupil chooses, or it would hide the rival's card.
            _draw_limbs(surface, matchup, mix=True)
        case Exhibit.CHI:
            _draw_chi_uses(surface)
        case Exhibit.ART:
            _draw_art(surface, matchup.art(dice.by))
        case Exhibit.HIT | Exhibit.WOUND | Exhibit.EVADE:
            rolled = [roll for roll in dice.landed if wording.ROLL_NAMES[type(roll)] == show]
            _draw_roll(surface, show, getattr(dice.strike, show), rolled[-1] if rolled else None)


def _frame(surface: pygame.Surface, box: pygame.Rect, title: str, height: int) -> None:
    panel(surface, pygame.Rect(box.topleft, (box.w, height)))
    draw_text(surface, title.upper(), box.centerx, box.y + 7, theme.TITLE, 0.5)


def _draw_stats(surface: pygame.Surface, box: pygame.Rect, hud: UnarmedHud, side: Side) -> None:
    monk = hud.matchup.monk(side)
    _frame(surface, box, hud.setup.names[side], box.h)
    for line, stat in enumerate(monk.stats):
        y = box.y + 26 + 18 * line
        draw_text(surface, stat_value(monk, stat), box.x + 19, y, theme.LARGE, 0.5)
        draw_text(surface, exhibits.STAT_WORDS[stat].lower(), box.x + 38, y, theme.SPOKEN)


def _draw_roll(surface: pygame.Surface, name: str, check: Check, roll: Rolled | None) -> None:
    sides = [(STATS[check.stat][0], f"{check.value}{'' if check.rival_stat else '+'}")]
    if check.rival_stat:
        sides.append((f"v {STATS[check.rival_stat][1]}", str(check.rival_value)))
    if check.modifiers:
        sides.append(("speed", f"{sum(modifier.amount for modifier in check.modifiers):+}"))
    y = RIGHT.y + 30
    _frame(surface, RIGHT, f"{name} {check.target}+", 102 + _LINE * len(sides))
    for words, figure in sides:
        draw_text(surface, words, RIGHT.x + 9, y, theme.SPOKEN)
        draw_text(surface, figure, RIGHT.right - 9, y, theme.LARGE, 1)
        y += _LINE
    size = exhibits.LARGE_FACE
    exhibits.draw_faces(surface, check, RIGHT.x + 6, y + 3, size + 2, size)
    if roll:
        ring = pygame.Rect(RIGHT.x + 4 + (roll.die - 1) * (size + 2), y + 1, size + 4, size + 23)
        pygame.draw.rect(surface, theme.GOLD[3], ring, 2, border_radius=4)
    draw_text(surface, f"{in_sixths(check.chance)} pass", RIGHT.centerx, y + 51, theme.SPOKEN, 0.5)


def _draw_ladder(surface: pygame.Surface, matchup: Matchup) -> None:
    speed, needs = matchup.a.sp, speed_ladder(matchup.b.sp)
    _frame(surface, RIGHT, f"speed {speed} v {matchup.b.sp}", _LADDER_HEIGHT)
    for place, (rung, (name, gift)) in enumerate(_GIFTS.items()):
        row, earned = pygame.Rect(RIGHT.x + 4, RIGHT.y + 26 + 41 * place, RIGHT.w - 8, 39), speed >= needs[rung]
        pygame.draw.rect(surface, theme.JADE[1] if earned else theme.INK, row, border_radius=2)
        draw_text(surface, str(needs[rung]), row.x + 16, row.y + 12, theme.TITLE if earned else theme.SILVER_TITLE, 0.5)
        draw_text(surface, name, row.x + 33, row.y + 3, _RUNG_NAMES[earned])
        draw_text(surface, gift, row.x + 33, row.y + 21, theme.SPOKEN)
        if earned:
            draw_text(surface, "✓", row.right - 4, row.y + 3, _RUNG_NAMES[earned], 1)


def _draw_limbs(surface: pygame.Surface, matchup: Matchup, mix: bool) -> None:
    """The pupil's two chances of a knock-out multiplied out, or with `mix` how often he should use each limb."""
    _frame(surface, RIGHT, "how often" if mix else "knock-out", 158)
    for place, limb in enumerate(Limb):
        strike, y = matchup.strike(Side.A, limb), RIGHT.y + 32 + 62 * place
        share = matchup.strike_share(Side.A, limb) if mix else strike.ko
        picture(limb).draw(surface, (RIGHT.x + 26, y + 14))
        draw_text(surface, wording.percent(share, int(not mix)), RIGHT.right - 10, y + 2, theme.LARGE, 1)
        draw_text(surface, limb.upper(), RIGHT.x + 50, y + 6, theme.HEADING)
        meter(surface, pygame.Rect(RIGHT.x + 50, y + 21, RIGHT.w - 60, 8), float(share))
        guarded = f"guarded {wording.percent(matchup.guard_share(Side.B, limb), 0)}"
        detail = guarded if mix else exhibits.product(strike).replace(" ", "")
        draw_text(surface, detail, RIGHT.centerx, y + 37, theme.SPOKEN, 0.5)


def _draw_chi_uses(surface: pygame.Surface) -> None:
    _frame(surface, _LOW, "chi", _LOW.h)
    for place, (amount, use) in enumerate(_CHI_USES):
        y = _LOW.y + 30 + 23 * place
        draw_text(surface, amount, RIGHT.x + 34, y, theme.LARGE, 1)
        exhibits.draw_chi(surface, 1, RIGHT.x + 47, y + 8, of=1)
        draw_text(surface, use, RIGHT.x + 64, y, theme.SPOKEN)


def _draw_art(surface: pygame.Surface, art: Art) -> None:
    """What does not fit in large type is set in small."""
    name, top = art.name.removeprefix("The ").upper(), _LOW.y + 24
    panel(surface, _LOW)
    style = theme.TITLE if text_width(name, theme.TITLE) <= _LOW.w - 8 else theme.SPOKEN
    draw_text(surface, name, _LOW.centerx, _LOW.y + 5, style, 0.5)
    lines = wrap(art.does, _LOW.w - 12, theme.SPOKEN)
    if top + 18 * len(lines) > _LOW.bottom:
        paragraph(surface, art.does, _LOW.x + 8, top + 4, _LOW.w - 16, theme.WARM)
        return
    for line, words in enumerate(lines):
        draw_text(surface, words, _LOW.x + 7, top + 18 * line, theme.SPOKEN)
