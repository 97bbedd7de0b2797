"""What is said in a fight, and how each encounter ends."""

from dojo_fights.data.wuxia_content import Encounter
from dojo_fights.fights.armed import wording
from dojo_rules import Side
from dojo_rules.wuxia import Setup
from dojo_rules.wuxia.events import Ending, FightDecided
from dojo_rules.wuxia.snapshot import Snapshot, Status
from dojo_rules.wuxia.traits import Level

THREATS = (
    "Look at my hands. Do they shake? Now look at yours.",
    "Ask at the temple who I am, and then ask why they whisper.",
    "Go home while you can still walk there.",
    "I have counted your mistakes. You cannot afford another.",
)
INSULTS = (
    "My grandmother swats flies with more art!",
    "Did your master teach you that, or your goat?",
    "I have seen fiercer dumplings.",
    "Your stance is a ladder in a gale.",
    "Shall I wait while you find your courage?",
    "Even your shadow is ashamed to follow you.",
)
POEMS = (
    "Autumn moon, so round: your guard has the same great hole.",
    "One plum petal falls, and lands with more force than you.",
    "The geese have flown south. They had seen you draw your sword.",
)
LAST_WORDS = (
    "The river does not mourn the rain. Go on without me.",
    "Take what breath I have left, and spend it well.",
    "Tell them at the temple that I did not step back.",
)

_FATES = {Status.SAVED: "will live", Status.DEAD: "will be buried under the pines"}


def story(setup: Setup) -> str:
    """For an encounter that tells none."""
    left, right = (sum(one.side is side for one in setup.entrants) for side in Side)
    return f"{left} against {right}{', by the rules as written' if setup.as_written else ''}."


def aim(setup: Setup, side: Side) -> str:
    """How this side wins, for an encounter that does not say."""
    called = wording.names(Snapshot.opening(setup))
    foes = [one.fighter.name for one in setup.entrants if one.side is not side]
    beaten = f"{foes[0]} is" if len(foes) == 1 else f"All of {foes[0]}'s side are"
    beaten += f" {'on ' * (setup.ends_at is Level.LAST_LEGS)}{setup.ends_at.label}"
    if escort := setup.escort:
        ours = setup.entrants[escort.ward].side is side
        return f"{called[escort.ward]} {f'reaches yard {escort.goal}' if ours else 'falls, or time runs out'}."
    return f"{beaten}." if setup.as_written else f"{beaten}, or the more hurt after round {setup.numbers.round_limit}."


def epilogue(encounter: Encounter, decided: FightDecided, end: Snapshot) -> str:
    """How the story ends, and what became of the Dying."""
    called = wording.names(end)
    sharing = {
        fate: [called[one.who] for one in end.fighters if one.status is status] for status, fate in _FATES.items()
    }
    fates = [f"{wording.listed(names)} {fate}." for fate, names in sharing.items() if names]
    written = encounter.epilogues
    story = written.get(decided.why) or written.get(decided.winner) or _duel(decided, end)
    return " ".join([story, *fates])


def _duel(decided: FightDecided, end: Snapshot) -> str:
    if decided.why is Ending.JUDGED:
        return f"The gong ends round {end.round}, and the judges count the wounds."
    called, losers = wording.names(end), [one.who for one in end.fighters if one.side is not decided.winner]
    if decided.why is not Ending.DEFEATED:
        return f"In round {end.round} the escort {'comes through' if decided.why is Ending.ESCORTED else 'fails'}."
    name = called[losers[0]] + "'s side" * (len(losers) > 1)
    return f"In round {end.round}, {name} can fight no more. The quarrel is settled, and the court is swept."
