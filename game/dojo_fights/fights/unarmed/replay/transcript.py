"""A bout as the command line prints it, for people and for programs."""

from collections.abc import Iterator, Mapping, Sequence

from dojo_fights.data import wording
from dojo_fights.replays.replay import TranscriptLine
from dojo_rules import Bout, Event, FirstStrikerDecided, KnockedOut, Matchup, Rolled, Side, StrikeBegan, StrikeEnded
from dojo_rules.unarmed.chi import BoutState
from dojo_rules.unarmed.chi_review import whole_strikes
from dojo_rules.unarmed.events import BlowBegan, BlowEnded, ChiChanged, ChiReason

_CHI = {
    ChiReason.PARRY: "reads it",
    ChiReason.BREATH: "takes a second breath",
    ChiReason.EVADE: "rolls to evade again",
    ChiReason.ART: "pays for the art",
    ChiReason.ART_EFFECT: "feels the art",
}


def strikes_json(bout: Bout) -> list[dict[str, object]]:
    return [_strike_json(strike) for strike in whole_strikes(bout.events)]


def bout_lines(bout: Bout, names: Mapping[Side, str]) -> Iterator[TranscriptLine]:
    for event in bout.events:
        match event:
            case FirstStrikerDecided():
                yield TranscriptLine(f"{wording.opening(bout.matchup, event, names)}.")
            case StrikeBegan():
                yield TranscriptLine(f"\n{choice(bout.matchup.during(event), event, names)}", "yellow")
            case Rolled(dice=dice, check=check):
                roll = f"{wording.ROLL_NAMES[type(event)]:<5} [{' '.join(map(str, dice))}] needs {check.target}+"
                yield TranscriptLine(f"  {roll}  {'pass' if event.passed else 'fail'}  ({', '.join(check.reasons)})")
            case BlowBegan(strike=strike, number=number, of=of) if of > 1:
                yield TranscriptLine(f"  blow {number} of {of}: {strike.limb}")
            case ChiChanged(side=side, amount=amount, why=why, state=BoutState() as state):
                yield TranscriptLine(f"  {names[side]} {_CHI[why]}: {amount:+} chi, to {state.chi(side)}", "cyan")
            case StrikeEnded(result=result) | BlowEnded(result=result):
                yield TranscriptLine(f"  {wording.RESULTS[result]}", "bold")
            case KnockedOut(side=side):
                yield TranscriptLine(f"\n{names[side.other]} wins.", "bold green")


def choice(matchup: Matchup, began: StrikeBegan, names: Mapping[Side, str], hide_odds: bool = False) -> str:
    by, limb = began.by, began.limb
    if began.art:
        return f"{names[by]}: {matchup.art(by).name}, which cannot be parried"
    if began.guard:
        return f"{names[by]}: {limb}; {names[by.other]} guards against the {began.guard}"
    if hide_odds:
        return f"{names[by]} chooses the {limb}"
    if limb is matchup.best_limb(by):
        return f"{names[by]}: {wording.reasoning(matchup, by)}"
    chosen, other = (wording.percent(matchup.strike(by, each).ko) for each in (limb, limb.other))
    return f"{names[by]}: {limb} {chosen}, passing over {limb.other} {other}"


def _strike_json(events: Sequence[Event]) -> dict[str, object]:
    strike = events[-1]
    assert isinstance(strike, StrikeEnded)
    guard = {"guard": strike.guard} if strike.guard else {}
    plain = {"by": strike.by, "limb": strike.limb, **guard, "rolls": strike.rolls, "result": strike.result}
    if strike.state is None:
        return dict(plain)
    rerolls = [wording.ROLL_NAMES[type(event)] for event in events if isinstance(event, Rolled) and event.again]
    return {**plain, "art": strike.art, "rerolls": rerolls, "chi": {side: strike.state.chi(side) for side in Side}}
