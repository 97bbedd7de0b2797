"""The Strike page in the Arcade style: fist, kick and art side by side, with the chi that the two monks hold."""

from collections import Counter
from collections.abc import Sequence

import pygame

from dojo_fights.data import wording
from dojo_fights.fights.unarmed.reference import exhibits
from dojo_fights.ui import theme
from dojo_fights.ui.panels import panel
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import draw_text, shorten
from dojo_rules import Limb, Matchup, Side, Strike
from dojo_rules.unarmed.chi import ART_COST, BoutState, art_keys
from dojo_rules.unarmed.chi_odds import as_fraction
from dojo_rules.unarmed.chi_outcomes import strike_outcomes
from dojo_rules.unarmed.outlook import better_art_key

_BOXES = [pygame.Rect(4 + 212 * place, 100, 208, 233) for place in range(3)]
_ROLL_PITCH = 41


def paint_attacks(surface: pygame.Surface, matchup: Matchup, by: Side, state: BoutState) -> None:
    options = matchup.chi_odds.options(by, state)
    for limb, box in zip(Limb, _BOXES, strict=False):
        used = 0 if options.best_art else options.strike_share(limb)
        note = f"use it {_percent(used, 0)}; guarded {_percent(options.guard_share(limb), 0)}"
        _draw_attack(surface, box, limb, note, [matchup.strike(by, limb)], lit=not options.best_art)
        wins = f"{_percent(options.unguarded[limb])}; parried, {_percent(options.parried)}"
        _draw_foot(surface, box, "if it is open", strike_outcomes(matchup, by, state, limb)[None], f"wins {wins}")
    art, key, box = matchup.art(by), better_art_key(matchup, by, state), _BOXES[-1]
    blows = matchup.art_blows(by, art_keys(art)[key])
    kinds = ", ".join(f"{blow.limb}{f' ×{count}' * (count > 1)}" for blow, count in Counter(blows).items())
    _draw_attack(surface, box, "art", f"{art.name.removeprefix('The ')}: {kinds}", blows, bool(options.best_art))
    if options.arts:
        wins = f"wins {_percent(options.arts[key])}; a plain strike, {_percent(options.plain)}"
        _draw_foot(surface, box, "never parried", strike_outcomes(matchup, by, state, key)[None], wins)
    else:
        draw_text(surface, f"needs {ART_COST} chi", box.centerx, box.bottom - 52, theme.SPOKEN, 0.5)
        draw_text(surface, "Turn up Chi, beside his stats.", box.centerx, box.bottom - 28, theme.MUTED, 0.5)


def _percent(chance: float, decimals: int = 1) -> str:
    return wording.percent(as_fraction(chance), decimals)


def _draw_attack(
    surface: pygame.Surface, box: pygame.Rect, name: str, note: str, blows: Sequence[Strike], lit: bool
) -> None:
    panel(surface, box, lit=lit)
    picture(name).draw(surface, (box.x + 25, box.y + 22))
    draw_text(surface, name.upper(), box.x + 49, box.y + 8, theme.TITLE if lit else theme.SILVER_TITLE)
    draw_text(surface, shorten(note, box.w - 55, theme.WARM), box.x + 49, box.y + 27, theme.WARM)
    for place, roll in enumerate(exhibits.ROLLS):
        node = pygame.Rect(box.x + 6, box.y + 43 + _ROLL_PITCH * place, box.w - 12, _ROLL_PITCH - 2)
        checks = list(dict.fromkeys(getattr(blow, roll) for blow in blows))
        pygame.draw.rect(surface, theme.INK, node, border_radius=3)
        targets = "/".join(map(exhibits.target_words, checks))
        draw_text(surface, f"{roll.upper()} {targets}", node.x + 5, node.y + 5, theme.TITLE)
        if len(checks) == 1:
            chance = wording.percent(checks[0].chance, 0)
            draw_text(surface, chance, node.right - 5, node.y + 5, theme.SPOKEN, 1)
        dice = draw_text(surface, exhibits.dice_words(checks[0]), node.right - 5, node.y + 26, theme.MUTED, 1)
        reasons = "; ".join(map(exhibits.reasons_in_a_line, checks))
        draw_text(surface, shorten(reasons, node.w - 16 - dice, theme.BODY), node.x + 5, node.y + 26, theme.BODY)


def _draw_foot(surface: pygame.Surface, box: pygame.Rect, when: str, knock_out: float, wins: str) -> None:
    foot = pygame.Rect(box.x + 6, box.bottom - 65, box.w - 12, 40)
    panel(surface, foot, theme.CRIMSON)
    draw_text(surface, "K.O.", foot.x + 8, foot.y + 6, theme.TITLE)
    draw_text(surface, _percent(knock_out), foot.right - 8, foot.y + 6, theme.TITLE, 1)
    draw_text(surface, f"{when}, with second rolls", foot.centerx, foot.y + 26, theme.WARM, 0.5)
    draw_text(surface, wins, box.centerx, box.bottom - 17, theme.BODY, 0.5)
