"""What the line above the cards says: the question before a strike, and the choices once they are revealed."""

from collections.abc import Mapping, Sequence

from dojo_fights.data import wording
from dojo_rules import Event, Matchup, Side, StrikeBegan
from dojo_rules.seats import Seats
from dojo_rules.unarmed.prompts import BoutPrompt, Question

_QUESTIONS = {Question.STRIKE: "fist or kick?", Question.GUARD: "guard against which?"}


def question(asked: Mapping[Side, BoutPrompt], names: Mapping[Side, str], both: bool) -> str:
    """`both`: two people choose at once. It reads the same whatever has been chosen so far."""
    words = {side: _QUESTIONS[prompt.question] for side, prompt in asked.items()}
    return "     ".join(f"{names[side]}: {words.get(side, 'ready')}" for side in (Side if both else asked))


def remark(
    matchup: Matchup, events: Sequence[Event], seats: Seats[BoutPrompt], names: Mapping[Side, str], hide_odds: bool
) -> str:
    """The choices that `events` reveal, with an AI's reason."""
    began = events[0]
    if not isinstance(began, StrikeBegan):
        return ""
    by = began.by
    reasons = {side: seats[side].reason for side in (by, by.other) if seats[side].reason and not hide_odds}
    if began.guard is not None:
        reveal = f"{names[by]}: {began.limb}  ·  {names[by.other]} guards {began.guard}"
        return "  ·  ".join([reveal, *(f"{names[side]} {why}" for side, why in reasons.items())][:2])
    if by in reasons:
        return f"{names[by]}: {wording.reasoning(matchup, by)}"
    return f"{names[by]} chooses the {began.limb}"
