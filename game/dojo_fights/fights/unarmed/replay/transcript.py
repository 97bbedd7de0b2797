"""A bout as the command line prints it, for people and for programs."""

from collections.abc import Iterator, Mapping

from dojo_fights.data import wording
from dojo_fights.replays.replay import TranscriptLine
from dojo_rules import Bout, FirstStrikerDecided, KnockedOut, Matchup, Rolled, Side, StrikeBegan, StrikeEnded


def strikes_json(bout: Bout) -> list[dict[str, object]]:
    return [_strike_json(event) for event in bout.events if isinstance(event, StrikeEnded)]


def bout_lines(bout: Bout, names: Mapping[Side, str]) -> Iterator[TranscriptLine]:
    for event in bout.events:
        match event:
            case FirstStrikerDecided():
                yield TranscriptLine(f"{wording.opening(bout.matchup, event, names)}.")
            case StrikeBegan():
                yield TranscriptLine(f"\n{choice(bout.matchup, event, names)}", "yellow")
            case Rolled(dice=dice, check=check):
                roll = f"{wording.ROLL_NAMES[type(event)]:<5} [{' '.join(map(str, dice))}] needs {check.target}+"
                yield TranscriptLine(f"  {roll}  {'pass' if event.passed else 'fail'}  ({', '.join(check.reasons)})")
            case StrikeEnded(result=result):
                yield TranscriptLine(f"  {wording.RESULTS[result]}", "bold")
            case KnockedOut(side=side):
                yield TranscriptLine(f"\n{names[side.other]} wins.", "bold green")


def choice(matchup: Matchup, began: StrikeBegan, names: Mapping[Side, str], hide_odds: bool = False) -> str:
    by, limb = began.by, began.limb
    if began.guard:
        return f"{names[by]}: {limb}; {names[by.other]} guards against the {began.guard}"
    if hide_odds:
        return f"{names[by]} chooses the {limb}"
    if limb is matchup.best_limb(by):
        return f"{names[by]}: {wording.reasoning(matchup, by)}"
    chosen, other = (wording.percent(matchup.strike(by, each).ko) for each in (limb, limb.other))
    return f"{names[by]}: {limb} {chosen}, passing over {limb.other} {other}"


def _strike_json(strike: StrikeEnded) -> dict[str, object]:
    guard = {"guard": strike.guard} if strike.guard else {}
    return {"by": strike.by, "limb": strike.limb, **guard, "rolls": strike.rolls, "result": strike.result}
