"""How an answer stands: against each rival, and against the marks for the stars."""

from dataclasses import dataclass
from fractions import Fraction

import pygame

from dojo_fights.data import wording
from dojo_fights.fights.unarmed.reference.exhibits import draw_ladder, draw_stars
from dojo_fights.modes.academy.content import character_of
from dojo_fights.ui import theme
from dojo_fights.ui.panels import diamond, panel, two_tone
from dojo_fights.ui.text import draw_text
from dojo_fights.widgets.stat_signs import draw_stat_sign
from dojo_rules import Matchup, Monk, Side
from dojo_rules.unarmed.advice import FREE_STATS
from dojo_rules.unarmed.riddles import MOST_STARS, Riddle

_FIRST_CARD = pygame.Rect(459, 80, 178, 66)
_SCORE = pygame.Rect(3, 23, 634, 54)
_BAR = pygame.Rect(134, 46, 410, 9)


@dataclass(frozen=True)
class AnswerScore:
    """Worked out once for each change, and not on every frame."""

    riddle: Riddle
    monk: Monk
    matchups: list[Matchup]
    chances: list[Fraction]
    strikes: list[tuple[str, str]]  # Each side's better limb and its targets.
    score: Fraction
    marks: tuple[Fraction, ...]
    stars: int

    @staticmethod
    def of(riddle: Riddle, monk: Monk) -> "AnswerScore":
        matchups = riddle.matchups(monk)
        chances = [matchup.win_chance(Side.A) for matchup in matchups]
        strikes = [(_strike_text(matchup, Side.A), _strike_text(matchup, Side.B)) for matchup in matchups]
        return AnswerScore(
            riddle, monk, matchups, chances, strikes, riddle.score(monk), riddle.marks, riddle.stars(monk)
        )

    @property
    def hardest(self) -> Monk:
        return self.riddle.rivals[self.chances.index(min(self.chances))]


def _strike_text(matchup: Matchup, side: Side) -> str:
    strike = matchup.strike(side, matchup.best_limb(side))
    return f"{strike.limb}: hit {strike.hit.target}+, wound {strike.wound.target}+, evade {strike.evade.target}+"


def draw_rivals(surface: pygame.Surface, answer: AnswerScore) -> None:
    for place, rival in enumerate(answer.riddle.rivals):
        card = _FIRST_CARD.move(0, place * (_FIRST_CARD.h + 2))
        panel(surface, card, lit=rival is answer.hardest)
        strip = pygame.Rect(card.x + 3, card.y + 3, card.w - 6, 18)
        two_tone(surface, strip, theme.BROTHERHOODS[character_of(rival).look.brotherhood])
        draw_text(surface, rival.name.upper(), strip.x + 5, strip.y + 5, theme.STRONG)
        chance = wording.percent(answer.chances[place])
        draw_text(surface, chance, strip.right - 4, strip.y + 2, theme.LARGE, 1)
        for column, stat in enumerate(FREE_STATS):
            x = card.x + 16 + 29 * column
            draw_stat_sign(surface, stat, x, card.y + 27)
            draw_text(surface, str(rival.stats[stat]), x, card.y + 35, theme.STRONG, 0.5)
        for line, (who, strike_text) in enumerate(zip(("you", "foe"), answer.strikes[place], strict=True)):
            draw_text(surface, who, card.x + 7, card.y + 45 + 9 * line, theme.MUTED)
            draw_text(surface, strike_text, card.x + 27, card.y + 45 + 9 * line, theme.BODY)
    if len(answer.matchups) == 1:
        box = pygame.Rect(_FIRST_CARD.x, 219, _FIRST_CARD.w, 63)
        draw_ladder(surface, box, answer.hardest.sp, answer.monk.sp, "FOE'S TIERS")


def draw_score(surface: pygame.Surface, answer: AnswerScore, shown_score: float, best_so_far: int) -> None:
    """`shown_score` eases towards the score. The bar spans little more than the marks, to keep them apart."""
    panel(surface, _SCORE, lit=True)
    riddle = answer.riddle
    what = "to beat them all" if riddle.meet else "against the hardest" if len(riddle.rivals) > 1 else "to win"
    draw_text(surface, wording.percent(answer.score), 66, _SCORE.y + 12, theme.TITLE, 0.5)
    draw_text(surface, what, 66, _SCORE.y + 34, theme.MUTED, 0.5)
    goal, par = float(answer.marks[0]), float(answer.marks[-1])
    low = max(0.0, goal - 2 * (par - goal))

    def x_of(chance: float) -> int:
        return _BAR.x + max(0, round(_BAR.w * (chance - low) / (par - low)))

    surface.fill(theme.INK, _BAR.inflate(2, 2))
    two_tone(surface, pygame.Rect(_BAR.topleft, (x_of(shown_score) - _BAR.x, _BAR.h)), theme.SIDES[Side.A])
    draw_text(surface, f"{low:.0%}", _BAR.x, _BAR.bottom + 6, theme.FAINT)
    for stars, mark in enumerate(answer.marks, 1):
        x, met = x_of(float(mark)), answer.stars >= stars
        diamond(surface, (x, _BAR.centery), met)
        draw_stars(surface, x, _BAR.y - 10, stars * met, stars)
        label = wording.percent(mark) if stars < MOST_STARS else f"best {wording.percent(mark)}"
        draw_text(surface, label, x, _BAR.bottom + 6, theme.WARM if met else theme.MUTED, 0.5)
    draw_text(surface, "YOURS", 604, _SCORE.y + 14, theme.HEADING, 0.5)
    draw_stars(surface, 604, _SCORE.y + 33, best_so_far, MOST_STARS)
