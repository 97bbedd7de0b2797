"""What the lines above the cards say: the choices once they are revealed, and what spending chi is worth."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from dojo_fights.data import wording
from dojo_rules import Matchup, Side, StrikeBegan
from dojo_rules.seats import Seats
from dojo_rules.unarmed.best_play import breath_values, options_of
from dojo_rules.unarmed.prompts import BoutPrompt


def art_line(matchup: Matchup, side: Side) -> str:
    art = matchup.art(side)
    return f"{art.name}: {art.does}"


class Remark(NamedTuple):
    choices: str
    reason: str = ""  # An AI's.
    art_does: str = ""

    @property
    def at_once(self) -> str:
        return f"{self.art_does or self.choices}\n{self.reason}".strip()

    @property
    def looking_back(self) -> str:
        """While new cards lie face down, the words about the old ones must not seem to be about them."""
        return f"Last strike  ·  {self.choices}\n{self.reason}".strip()


def remark(
    matchup: Matchup, began: StrikeBegan, seats: Seats[BoutPrompt], names: Mapping[Side, str], hide_odds: bool
) -> Remark:
    by, matchup = began.by, matchup.during(began)
    reasons = {side: seats[side].reason for side in (by, by.other) if seats[side].reason and not hide_odds}
    if began.guard is None:
        why = f": {wording.reasoning(matchup, by)}" if by in reasons else f" chooses the {began.limb}"
        return Remark(names[by] + why)
    reason = next((f"{names[side]} {why}" for side, why in reasons.items()), "")
    if began.art:
        return Remark(f"{names[by]}: {matchup.art(by).name}", reason, art_line(matchup, by))
    return Remark(f"{names[by]}: {began.limb}  ·  {names[by.other]} guards {began.guard}", reason)


def breath_note(prompt: BoutPrompt) -> str:
    return f"a new roll passes {wording.percent(prompt.check.chance, 0)} of the time" if prompt.check else ""


def breath_worth(prompt: BoutPrompt) -> dict[str, str]:
    """By the key of each answer."""
    return {key: f"{_percent(chance)} to win the round" for key, chance in breath_values(prompt).items()}


def art_worth(prompt: BoutPrompt) -> str:
    options = options_of(prompt)
    return f"To win the round: art {_percent(max(options.arts.values()))}, plain strike {_percent(options.plain)}"


def _percent(chance: float) -> str:
    return wording.percent(Fraction(chance))
