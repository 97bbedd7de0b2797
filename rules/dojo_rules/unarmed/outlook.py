"""What a player is shown as he chooses: each attack's chance of a knock-out, and his chance in the whole match."""

from collections.abc import Sequence
from fractions import Fraction

from dojo_rules.side import Side
from dojo_rules.unarmed.checks import Strike
from dojo_rules.unarmed.chi import ART_COST, BoutState, art_keys
from dojo_rules.unarmed.matchup import Matchup
from dojo_rules.unarmed.monk import Limb


def limb_knock_out(matchup: Matchup, by: Side, limb: Limb, state: BoutState | None) -> Fraction:
    """If it is not parried, and with no second breath. The defender's second evade (C4) is counted."""
    return _knock_out([matchup.strike(by, limb)], state.chi(by.other) if state else 0)


def art_knock_out(matchup: Matchup, by: Side, state: BoutState) -> Fraction:
    """The same for his art, used by its `better_art_key`."""
    art = matchup.art(by)
    limb = art_keys(art)[better_art_key(matchup, by, state)]
    struck = state.gaining(by.other, art.before.rival) if art.before else state
    return _knock_out(matchup.art_blows(by, limb), struck.chi(by.other))


def better_art_key(matchup: Matchup, by: Side, state: BoutState) -> str:
    """No guard stops an art, so where it leaves the limb open, one of the two is simply better."""
    able = state.gaining(by, max(0, ART_COST - state.chi(by)))
    values = matchup.chi_odds.options(by, able).arts
    return max(values, key=values.__getitem__)


def match_chance_from(this_bout: Fraction, later_bouts: Fraction, to_win: int, to_lose: int) -> Fraction:
    """A side's chance in a match that ends once it has won `to_win` more bouts, or lost `to_lose`."""
    if to_win <= 0 or to_lose <= 0:
        return Fraction(to_win <= 0)
    won = match_chance_from(later_bouts, later_bouts, to_win - 1, to_lose)
    lost = match_chance_from(later_bouts, later_bouts, to_win, to_lose - 1)
    return this_bout * won + (1 - this_bout) * lost


def _knock_out(blows: Sequence[Strike], defender_chi: int) -> Fraction:
    if not blows:
        return Fraction(0)
    blow, later = blows[0], blows[1:]
    saved = blow.ko * blow.evade.chance if defender_chi and blow.evade.dice else 0
    after_saving = saved and saved * _knock_out(later, defender_chi - 1)
    return blow.ko - saved + after_saving + (1 - blow.ko) * _knock_out(later, defender_chi)
