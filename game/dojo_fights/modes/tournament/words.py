"""A run in words."""

from dojo_fights.data.wording import counted
from dojo_fights.widgets.double_chart import stage_name
from dojo_rules.cups.run import CupRun
from dojo_rules.cups.shelf import Finish, RunRecord
from dojo_rules.tournaments.tournament import Tie

FINISHES = {
    Finish.SEVENTH: "Seventh",
    Finish.FIFTH: "Fifth",
    Finish.FOURTH: "Fourth",
    Finish.THIRD: "Third",
    Finish.FINALIST: "Finalist",
    Finish.CHALLENGER: "Challenger",
    Finish.CHAMPION: "Champion",
}


def style_name(arcade: bool) -> str:
    return "Arcade" if arcade else "Classic"


def match_name(run: CupRun, tie: Tie | None) -> str:
    return stage_name(run.bracket, tie.stage) if tie else "Title match"


def wins_and_losses(record: RunRecord) -> str:
    return "".join("W" if won else "L" for won in record.matches)


def day_line(day: str, record: RunRecord) -> str:
    """The result of a cup of the day, to paste to a friend."""
    finish = f"{FINISHES[record.finish]} {'★' * record.stars}".strip()
    parts = (style_name(record.arcade), record.monk.name, finish, wins_and_losses(record))
    return " · ".join([f"Dojo Fights {day}", *parts, f"{counted(record.moves_left, 'move')} left"])
