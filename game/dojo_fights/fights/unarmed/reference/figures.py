"""The figures that the Academy's texts leave blank, such as `{points}` or `{a.kick.hit}`, filled in from the rules."""

from fractions import Fraction
from functools import lru_cache
from types import SimpleNamespace

from dojo_fights.data import wording
from dojo_rules import Limb, Matchup, Side
from dojo_rules.unarmed.checks import EVEN_TARGET, SIDES, UNGUARDED_DICE, possible, speed_effects
from dojo_rules.unarmed.chi import ART_COST, MOST_CHI, STARTING_CHI
from dojo_rules.unarmed.monk import POINTS, USUAL_EV
from dojo_rules.unarmed.search import BUILDS
from dojo_rules.unarmed.speed import first_by_roll, tier

FACES = range(1, SIDES + 1)
# What a tier is worth, taken from a monk who has them all and from his rival.
BONUS, PENALTY = (f"{speed_effects(*speeds, False).hit_bonus:+}" for speeds in ((1, 0), (0, 1)))


def fill(text: str, matchup: Matchup, die: int | None = None) -> str:
    return text.format(**_figures(matchup, matchup.a.name, matchup.b.name), die=die)


def in_sixths(chance: Fraction) -> str:
    """As faces of one die where that is exact, as in "4/6". The best of several dice is a percentage."""
    faces = chance * SIDES
    return f"{faces}/{SIDES}" if faces.denominator == 1 else wording.percent(chance)


@lru_cache(maxsize=8)
def _figures(matchup: Matchup, *names: str) -> dict[str, object]:
    """The names are part of the key, because monks with the same stats are equal."""
    halves = {side: [face for face in FACES if first_by_roll(face) is side] for side in Side}
    return {
        "points": POINTS,
        "builds": f"{BUILDS:,}",
        "wounds": matchup.a.w,
        "usual_ev": f"{USUAL_EV}+",
        "even": f"{EVEN_TARGET}+",
        "lowest": FACES[0],
        "highest": FACES[-1],
        "easiest": f"{possible(FACES[0])}+",
        "hardest": f"{possible(FACES[-1])}+",
        "low_half": f"{halves[Side.A][0]}-{halves[Side.A][-1]}",
        "high_half": f"{halves[Side.B][0]}-{halves[Side.B][-1]}",
        "bonus": BONUS,
        "penalty": PENALTY,
        "unguarded_dice": UNGUARDED_DICE,
        "starting_chi": STARTING_CHI,
        "most_chi": MOST_CHI,
        "art_cost": ART_COST,
        "first": matchup.monk(matchup.first).name if matchup.first else "A die decides",
        **{side.value: _monk(matchup, side) for side in Side},
    }


def _monk(matchup: Matchup, side: Side) -> SimpleNamespace:
    monk = matchup.monk(side)
    stats = {stat.lower(): f"{value}+" if stat == "Ev" else value for stat, value in monk.stats.items()}
    return SimpleNamespace(
        **stats,
        **{limb.value: _limb(matchup, side, limb) for limb in Limb},
        name=monk.name,
        art=matchup.art(side),
        line=str(monk),
        unspent=monk.unspent,
        tier=tier(monk.sp, matchup.monk(side.other).sp).name,
        best=matchup.best_limb(side),
        win=wording.shares(matchup.win_chance(Side.A))[side is Side.B],
    )


def _limb(matchup: Matchup, side: Side, limb: Limb) -> SimpleNamespace:
    strike = matchup.strike(side, limb)
    return SimpleNamespace(
        hit=f"{strike.hit.target}+",
        wound=f"{strike.wound.target}+",
        evade=f"{strike.evade.target}+",
        evade_faces=in_sixths(strike.evade.chance),
        ko=wording.percent(strike.ko),
        share=wording.percent(matchup.strike_share(side, limb), 0),
    )
