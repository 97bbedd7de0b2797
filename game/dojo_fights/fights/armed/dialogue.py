"""What is said in a fight, and how each encounter ends."""

from dojo_fights.data.wuxia_content import Encounter
from dojo_fights.fights.armed import wording
from dojo_rules.wuxia import Snapshot, Status
from dojo_rules.wuxia.events import Ending, FightDecided

INSULTS = (
    "My grandmother swats flies with more art!",
    "Did your master teach you that, or your goat?",
    "I have seen fiercer dumplings.",
    "Your stance is a ladder in a gale.",
    "Shall I wait while you find your courage?",
    "Even your shadow is ashamed to follow you.",
)
JEERS = ("Is that all?", "Come, then!", "I am over here.", "Ha!")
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


def epilogue(encounter: Encounter, decided: FightDecided, end: Snapshot) -> str:
    """How the story ends, and what became of the Dying."""
    called = wording.names(end)
    sharing = {
        fate: [called[one.who] for one in end.fighters if one.status is status] for status, fate in _FATES.items()
    }
    fates = [f"{' and '.join(names)} {fate}." for fate, names in sharing.items() if names]
    written = encounter.epilogues
    story = written.get(decided.why) or written.get(decided.winner) or _duel(decided, end)
    return " ".join([story, *fates])


def _duel(decided: FightDecided, end: Snapshot) -> str:
    if decided.why is Ending.JUDGED:
        return f"The gong ends round {end.round}, and the judges count the wounds."
    loser = next(one for one in end.fighters if one.side is not decided.winner)
    name = wording.names(end)[loser.who]
    return f"In round {end.round}, {name} can fight no more. The quarrel is settled, and the court is swept."
