"""A review in plain words."""

from dojo_fights.data import wording
from dojo_fights.fights.unarmed.replay.record import UnarmedReplay
from dojo_rules import FirstStrikerDecided, Side, StrikeEnded
from dojo_rules.unarmed.arts import ARTS
from dojo_rules.unarmed.review import Luck, Moment, for_side

_TO_WINNER_AND_LOSER = {
    Luck.EXPECTED: ("the dice ran true", "the dice brought no rescue"),
    Luck.NARROW: ("the dice did the rest", "the dice did not make up the gap"),
    Luck.UPSET: ("the dice were kind", "the dice were unkind"),
    Luck.GREAT_UPSET: ("the dice were very kind", "the dice were cruel"),
}


def viewpoint(record: UnarmedReplay) -> Side:
    """A lone player's side, or else the winner's."""
    humans = list(record.setup.humans)
    return humans[0] if len(humans) == 1 else record.winner


def sentence(record: UnarmedReplay, hide_odds: bool = False) -> str:
    side, alone = viewpoint(record), len(record.setup.humans) == 1
    luck = _TO_WINNER_AND_LOSER[record.review.luck][side is not record.winner]
    whom = "you" if alone else record.setup.names[side]
    if hide_odds:
        return f"For {whom}, {luck}."
    # A lone player's rival always has the better limb, unless there are guards to guess.
    cause = "The guesses" if record.matchup.guarded else "Your choices" if alone else "The choices"
    return f"{cause} gave {whom} {wording.percent(record.review.choices(side), 0)}; {luck}."


def when(record: UnarmedReplay, moment: Moment) -> str:
    strike = f"strike {moment.strike}" if moment.strike else "opening"
    return f"Round {moment.bout}, {strike}" if record.wins_needed > 1 else strike.capitalize()


def happening(record: UnarmedReplay, moment: Moment) -> str:
    event, names = moment.event, record.setup.names
    if isinstance(event, FirstStrikerDecided):
        return wording.opening(record.bouts[moment.bout - 1].matchup, event, names)
    blow = ARTS[event.art].name if event.art else event.limb
    return f"{names[event.by]}'s {blow.removeprefix('The ')}: {wording.RESULTS[event.result]}"


def slip(record: UnarmedReplay, moment: Moment) -> str:
    event = moment.event
    assert isinstance(event, StrikeEnded) and moment.slip
    if event.guard is None:
        matchup = record.bouts[moment.bout - 1].matchup.during(event)
        chosen, other = (matchup.strike(event.by, limb).ko for limb in (event.limb, event.limb.other))
        if chosen >= other:
            return f"{event.limb}, when the {event.limb.other} would have left the scrolls better placed"
        return f"{event.limb} (K.O. {wording.percent(chosen)}), not {event.limb.other} ({wording.percent(other)})"
    if moment.slip.side is event.by:
        return f"a {event.limb} into the guard; the {event.limb.other} was open"
    return f"guarded the {event.guard}; a {event.limb} came"


def swing(moment: Moment, side: Side) -> str:
    chosen, after = (wording.percent(for_side(chance, side)) for chance in (moment.chosen, moment.after))
    return after if moment.chosen == moment.after else f"{chosen} → {after}"
