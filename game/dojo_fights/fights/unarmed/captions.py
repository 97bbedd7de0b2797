"""What the line above the cards says once the choices are revealed."""

from collections.abc import Mapping, Sequence

from dojo_fights.data import wording
from dojo_rules import Event, Matchup, Side, StrikeBegan
from dojo_rules.seats import Seats
from dojo_rules.unarmed.prompts import BoutPrompt


def art_line(matchup: Matchup, side: Side) -> str:
    art = matchup.art(side)
    return f"{art.name}: {art.does}"


def remark(
    matchup: Matchup, events: Sequence[Event], seats: Seats[BoutPrompt], names: Mapping[Side, str], hide_odds: bool
) -> str:
    """The choices that `events` reveal, with an AI's reason."""
    began = events[0]
    if not isinstance(began, StrikeBegan):
        return ""
    by, matchup = began.by, matchup.during(began)
    reasons = {side: seats[side].reason for side in (by, by.other) if seats[side].reason and not hide_odds}
    if began.guard is None:
        why = f": {wording.reasoning(matchup, by)}" if by in reasons else f" chooses the {began.limb}"
        return names[by] + why
    reveal = f"{names[by]}: {began.limb}  ·  {names[by.other]} guards {began.guard}"
    if began.art:
        reveal = art_line(matchup, by)
    return "\n".join([reveal, *(f"{names[side]} {why}" for side, why in reasons.items())][:2])
