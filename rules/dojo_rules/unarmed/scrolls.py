"""Scrolls, which each bend a rule for the monk who carries one, and local rules, which both monks carry.

A released one never changes, because saves and replays name it by its id: add another.
"""

from dataclasses import dataclass

from dojo_rules.unarmed.hooks import ChiChange, Condition, Effect, Mark, Roll, RollChange

_HIT, _WOUND, _EVADE = Roll
_UNPARRIED = ("missed", "shrugged", "evaded")


@dataclass(frozen=True)
class Scroll:
    id: str
    name: str
    does: str
    effects: tuple[Effect, ...] = ()
    chi: ChiChange | None = None  # As the bout begins.
    head_start: int = 0  # He strikes first against a monk who is less than this much faster.
    slower_first: bool = False


def _striking(
    *changes: RollChange, limb: str | None = None, after: Mark | None = None, when: Condition | None = None
) -> Effect:
    return Effect(changes, False, limb, after, when)


def _defending(
    *changes: RollChange, limb: str | None = None, after: Mark | None = None, when: Condition | None = None
) -> Effect:
    return Effect(changes, True, limb, after, when)


def _plus(roll: Roll, bonus: int) -> RollChange:
    return RollChange(roll, bonus=bonus)


def _needs(hit: int, wound: int) -> tuple[RollChange, ...]:
    return RollChange(_HIT, at_most=hit), RollChange(_WOUND, at_most=wound)


def _own(limb: str | None, *results: str) -> Mark:
    return Mark(False, limb, results or _UNPARRIED)


def _foes(limb: str | None, *results: str) -> Mark:
    return Mark(True, limb, results or _UNPARRIED)


def _against_repeats(change: RollChange) -> tuple[Effect, ...]:
    return tuple(_defending(change, limb=limb, after=_foes(limb)) for limb in ("fist", "kick"))


def _scroll(id: str, name: str, does: str, *effects: Effect) -> Scroll:
    return Scroll(id, name, does, effects)


_FIRST_STRIKE = Mark(False, None, (*_UNPARRIED, "parried"), until=True)

_CARRIED = (
    _scroll(
        "hidden-foot",
        "Hidden Foot",
        "After your fist misses, your kick hits and wounds on 2+.",
        _striking(*_needs(2, 2), limb="kick", after=_own("fist", "missed")),
    ),
    _scroll(
        "returning-hand",
        "Returning Hand",
        "After your kick misses, your fist hits and wounds on 2+.",
        _striking(*_needs(2, 2), limb="fist", after=_own("kick", "missed")),
    ),
    _scroll(
        "cracked-wall",
        "Cracked Wall",
        "After a blow is shrugged off, your other limb hits and wounds on 2+.",
        _striking(*_needs(2, 2), limb="kick", after=_own("fist", "shrugged")),
        _striking(*_needs(2, 2), limb="fist", after=_own("kick", "shrugged")),
    ),
    _scroll(
        "turning-wheel",
        "Turning Wheel",
        "When you change limb, you hit and wound on 3+.",
        _striking(*_needs(3, 3), limb="kick", after=_own("fist")),
        _striking(*_needs(3, 3), limb="fist", after=_own("kick")),
    ),
    _scroll(
        "caught-leg",
        "Caught Leg",
        "After his kick misses, your kick hits and wounds on 2+.",
        _striking(*_needs(2, 2), limb="kick", after=_foes("kick", "missed")),
    ),
    _scroll(
        "open-door",
        "Open Door",
        "After his fist misses, your fist hits and wounds on 2+.",
        _striking(*_needs(2, 2), limb="fist", after=_foes("fist", "missed")),
    ),
    _scroll(
        "leaping-carp",
        "Leaping Carp",
        "If your first strike is a kick, it hits and wounds on 3+.",
        _striking(*_needs(3, 3), limb="kick", after=_FIRST_STRIKE),
    ),
    _scroll(
        "long-memory",
        "Long Memory",
        "A foe who repeats a limb has -2 to hit.",
        *_against_repeats(_plus(_HIT, -2)),
    ),
    _scroll(
        "coiled-snake",
        "Coiled Snake",
        "After you evade or parry, you hit and wound on 2+.",
        _striking(*_needs(2, 2), after=_foes(None, "evaded", "parried")),
    ),
    _scroll(
        "deep-roots",
        "Deep Roots",
        "After you throw a fist, he has -1 to wound.",
        _defending(_plus(_WOUND, -1), after=_own("fist")),
    ),
    _scroll(
        "dripping-water",
        "Dripping Water",
        "After your blow is shrugged off or evaded, you have +2 to wound.",
        _striking(_plus(_WOUND, 2), after=_own(None, "shrugged", "evaded")),
    ),
    _scroll(
        "steady-hand",
        "Steady Hand",
        "Roll each 1 again, to hit and to wound.",
        _striking(RollChange(_HIT, rerolls_ones=True), RollChange(_WOUND, rerolls_ones=True)),
    ),
    Scroll("first-light", "First Light", "Strike first, unless he is faster by 5 or more.", head_start=5),
    _scroll(
        "last-leaf",
        "Last Leaf",
        "As the last of your team, you have +2 to evade.",
        _defending(_plus(_EVADE, 2), when=Condition.LAST),
    ),
    _scroll("iron-shirt", "Iron Shirt", "His fists have -2 to wound.", _defending(_plus(_WOUND, -2), limb="fist")),
    _scroll("bent-bamboo", "Bent Bamboo", "His kicks have -2 to hit.", _defending(_plus(_HIT, -2), limb="kick")),
    _scroll(
        "iron-palm",
        "Iron Palm",
        "Your fist rolls one more die to wound.",
        _striking(RollChange(_WOUND, more_dice=1), limb="fist"),
    ),
    _scroll(
        "tiger-tail",
        "Tiger Tail",
        "Your kick rolls one more die to hit.",
        _striking(RollChange(_HIT, more_dice=1), limb="kick"),
    ),
    _scroll(
        "drunken-step",
        "Drunken Step",
        "You have +2 to evade, but -1 to hit.",
        _defending(_plus(_EVADE, 2)),
        _striking(_plus(_HIT, -1)),
    ),
    _scroll(
        "patient-ox",
        "Patient Ox",
        "Against a faster monk, you have +2 to wound.",
        _striking(_plus(_WOUND, 2), when=Condition.SLOWER),
    ),
    _scroll(
        "rising-tide",
        "Rising Tide",
        "While you hold the ring after a win, +1 to hit and to wound.",
        _striking(_plus(_HIT, 1), _plus(_WOUND, 1), when=Condition.SURVIVOR),
    ),
    _scroll("no-shadow", "No Shadow", "He has -1 to evade your blows.", _striking(_plus(_EVADE, -1))),
    Scroll("deep-well", "Deep Well", "Begin each bout with 1 more chi.", chi=ChiChange(own=1)),
    Scroll("empty-cup", "Empty Cup", "He begins each bout with 1 less chi.", chi=ChiChange(rival=-1)),
)

_LOCAL = (
    _scroll("wet-boards", "Wet Boards", "All kicks have -1 to hit.", _striking(_plus(_HIT, -1), limb="kick")),
    _scroll("padded-hands", "Padded Hands", "All fists have -1 to wound.", _striking(_plus(_WOUND, -1), limb="fist")),
    _scroll("iron-rings", "Iron Rings", "All fists have +1 to wound.", _striking(_plus(_WOUND, 1), limb="fist")),
    _scroll("sprung-floor", "Sprung Floor", "All kicks have +1 to hit.", _striking(_plus(_HIT, 1), limb="kick")),
    _scroll("narrow-ring", "Narrow Ring", "Everyone has -1 to evade.", _defending(_plus(_EVADE, -1))),
    Scroll("elders-first", "Elders First", "The slower monk strikes first.", slower_first=True),
    _scroll("never-twice", "Never Twice", "A repeated limb has -1 to hit.", *_against_repeats(_plus(_HIT, -1))),
    _scroll(
        "loud-crowd",
        "Loud Crowd",
        "The winner of a bout has +1 to hit in the next.",
        _striking(_plus(_HIT, 1), when=Condition.SURVIVOR),
    ),
    _scroll(
        "noon-heat",
        "Noon Heat",
        "The winner of a bout has -1 to wound in the next.",
        _striking(_plus(_WOUND, -1), when=Condition.SURVIVOR),
    ),
    _scroll(
        "last-stand",
        "Last Stand",
        "The last of each team has +1 to wound.",
        _striking(_plus(_WOUND, 1), when=Condition.LAST),
    ),
    _scroll(
        "hot-blood",
        "Hot Blood",
        "After a miss, the next strike has +2 to hit.",
        _striking(_plus(_HIT, 2), after=_own(None, "missed")),
    ),
    Scroll("thin-air", "Thin Air", "Everyone begins with 1 less chi.", chi=ChiChange(own=-1)),
    Scroll("holy-spring", "Holy Spring", "Everyone begins with 1 more chi.", chi=ChiChange(own=1)),
)

CARRIED_SCROLLS = {scroll.id: scroll for scroll in _CARRIED}
LOCAL_RULES = {scroll.id: scroll for scroll in _LOCAL}
SCROLLS = CARRIED_SCROLLS | LOCAL_RULES
