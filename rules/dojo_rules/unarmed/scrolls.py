"""Scrolls, which each bend a rule for the monk who carries one, and local rules, which both monks carry.

A released one never changes, because saves and replays name it by its id: add another.
"""

from dataclasses import dataclass, replace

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
    arcade: "Scroll | None" = None  # Its form under `chi`, where three dice seldom fail and the evade decides more.

    def under(self, has_chi: bool) -> "Scroll":
        return self.arcade if has_chi and self.arcade else self

    def in_arcade(self, does: str, *effects: Effect) -> "Scroll":
        return replace(self, arcade=replace(self, does=does, effects=effects))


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


def _against_repeats(*changes: RollChange) -> tuple[Effect, ...]:
    return tuple(_defending(*changes, limb=limb, after=_foes(limb)) for limb in ("fist", "kick"))


def _scroll(id: str, name: str, does: str, *effects: Effect) -> Scroll:
    return Scroll(id, name, does, effects)


_FIRST_STRIKE = Mark(False, None, (*_UNPARRIED, "parried"), until=True)
_HARD_TO_EVADE = _plus(_EVADE, -1)
_PERFECT = (*_needs(2, 2), _HARD_TO_EVADE)
_LANDED = ("shrugged", "evaded")


def _set_up(id: str, name: str, limb: str) -> Scroll:
    """A limb that is prepared by the monk's own failure with the other."""
    other = "kick" if limb == "fist" else "fist"
    return _scroll(
        id,
        name,
        f"After your {other} misses, your {limb} hits and wounds on 2+.",
        _striking(*_needs(2, 2), limb=limb, after=_own(other, "missed")),
    ).in_arcade(
        f"After you miss or he parries you, your {limb} needs 2+, and he has -1 to evade it.",
        _striking(*_PERFECT, limb=limb, after=_own(None, "parried", "missed")),
    )


def _counter(id: str, name: str, limb: str, wound: int) -> Scroll:
    """A limb that answers the foe's failure with the same."""
    return _scroll(
        id,
        name,
        f"After his {limb} fails, yours hits on 2+ and wounds on {wound}+, and he has -1 to evade it.",
        _striking(*_needs(2, wound), _HARD_TO_EVADE, limb=limb, after=_foes(limb)),
    ).in_arcade(
        f"After you parry, your {limb} has +1 to wound, and he has -1 to evade it.",
        _striking(_plus(_WOUND, 1), _HARD_TO_EVADE, limb=limb, after=_foes(None, "parried")),
    )


def _on_changing_limb(changes: tuple[RollChange, ...], *results: str) -> tuple[Effect, ...]:
    pairs = (("fist", "kick"), ("kick", "fist"))
    return tuple(_striking(*changes, limb=then, after=_own(first, *results)) for first, then in pairs)


_CARRIED = (
    _set_up("hidden-foot", "Hidden Foot", "kick"),
    _set_up("returning-hand", "Returning Hand", "fist"),
    _counter("caught-leg", "Caught Leg", "kick", 2),
    _counter("open-door", "Open Door", "fist", 3),
    _scroll(
        "cracked-wall",
        "Cracked Wall",
        "After a blow is shrugged off, your other limb hits and wounds on 2+.",
        *_on_changing_limb(_needs(2, 2), "shrugged"),
    ).in_arcade(
        "After a blow hits in vain, your next needs 2+, and he has -1 to evade it.",
        _striking(*_PERFECT, after=_own(None, *_LANDED)),
    ),
    _scroll(
        "turning-wheel",
        "Turning Wheel",
        "When you change limb, you hit on 2+ and wound on 4+.",
        *_on_changing_limb(_needs(2, 4)),
    ).in_arcade(
        "When you change limb after rolling, you need 2+, and he has -1 to evade.", *_on_changing_limb(_PERFECT)
    ),
    _scroll(
        "leaping-carp",
        "Leaping Carp",
        "If your first strike is a kick, it hits on 2+ and wounds on 3+.",
        _striking(*_needs(2, 3), limb="kick", after=_FIRST_STRIKE),
    ).in_arcade(
        "If your first strike is a kick, it needs 3+, and he has -1 to evade it.",
        _striking(*_needs(3, 3), _HARD_TO_EVADE, limb="kick", after=_FIRST_STRIKE),
    ),
    _scroll(
        "long-memory",
        "Long Memory",
        "A foe who repeats a limb has -3 to hit and to wound.",
        *_against_repeats(_plus(_HIT, -3), _plus(_WOUND, -3)),
    ).in_arcade(
        "After he misses or you parry, you have +2 to evade his next strike.",
        _defending(_plus(_EVADE, 2), after=_foes(None, "parried", "missed")),
    ),
    _scroll(
        "coiled-snake",
        "Coiled Snake",
        "After you evade a blow or shrug one off, you hit and wound on 3+.",
        _striking(*_needs(3, 3), after=_foes(None, *_LANDED)),
    ).in_arcade(
        "After you evade or parry, you hit and wound on 3+.",
        _striking(*_needs(3, 3), after=_foes(None, "evaded", "parried")),
    ),
    _scroll(
        "deep-roots",
        "Deep Roots",
        "After you throw a fist, you have +2 to evade.",
        _defending(_plus(_EVADE, 2), after=_own("fist")),
    ).in_arcade(
        "After he parries you, he has -2 to hit, and you have +1 to evade.",
        _defending(_plus(_HIT, -2), _plus(_EVADE, 1), after=_own(None, "parried")),
    ),
    _scroll(
        "dripping-water",
        "Dripping Water",
        "After a blow hits in vain, you have +2 to hit and to wound.",
        _striking(_plus(_HIT, 2), _plus(_WOUND, 2), after=_own(None, *_LANDED)),
    ).in_arcade(
        "After a blow fails a roll, you have +2 to hit and to wound, and he has -1 to evade.",
        _striking(_plus(_HIT, 2), _plus(_WOUND, 2), _HARD_TO_EVADE, after=_own(None)),
    ),
    _scroll(
        "steady-hand",
        "Steady Hand",
        "Roll each 1 again, to hit and to wound.",
        _striking(RollChange(_HIT, rerolls_ones=True), RollChange(_WOUND, rerolls_ones=True)),
    ).in_arcade(
        "You have +1 to hit, and roll each 1 again: to hit, to wound and to evade.",
        _striking(RollChange(_HIT, bonus=1, rerolls_ones=True), RollChange(_WOUND, rerolls_ones=True)),
        _defending(RollChange(_EVADE, rerolls_ones=True)),
    ),
    Scroll("first-light", "First Light", "Strike first, unless he is faster by 5 or more.", head_start=5).in_arcade(
        "Strike first, unless he is faster by 5 or more. Your first strike has +2 to wound, and he -1 to evade.",
        _striking(_plus(_WOUND, 2), _HARD_TO_EVADE, after=_FIRST_STRIKE),
    ),
    _scroll(
        "last-leaf",
        "Last Leaf",
        "As the last of your team, you have +2 to evade.",
        _defending(_plus(_EVADE, 2), when=Condition.LAST),
    ).in_arcade(
        "As the last of your team, you have +2 to evade, but -1 to hit.",
        _defending(_plus(_EVADE, 2), when=Condition.LAST),
        _striking(_plus(_HIT, -1), when=Condition.LAST),
    ),
    _scroll(
        "iron-shirt",
        "Iron Shirt",
        "His fists have -1 to hit and to wound.",
        _defending(_plus(_HIT, -1), _plus(_WOUND, -1), limb="fist"),
    ).in_arcade(
        "His fists have -1 to wound, and you have +1 to evade them.",
        _defending(_plus(_WOUND, -1), _plus(_EVADE, 1), limb="fist"),
    ),
    _scroll(
        "bent-bamboo",
        "Bent Bamboo",
        "His kicks have -2 to hit and to wound.",
        _defending(_plus(_HIT, -2), _plus(_WOUND, -2), limb="kick"),
    ).in_arcade(
        "His kicks have -2 to hit, and you have +1 to evade them.",
        _defending(_plus(_HIT, -2), _plus(_EVADE, 1), limb="kick"),
    ),
    _scroll(
        "iron-palm",
        "Iron Palm",
        "Your fist rolls one more die to wound.",
        _striking(RollChange(_WOUND, more_dice=1), limb="fist"),
    ).in_arcade(
        "Your fist rolls each 1 to wound again, and he has -1 to evade it.",
        _striking(RollChange(_WOUND, rerolls_ones=True), _HARD_TO_EVADE, limb="fist"),
    ),
    _scroll(
        "tiger-tail",
        "Tiger Tail",
        "Your kick rolls one more die to hit, and a 1 to wound again.",
        _striking(RollChange(_HIT, more_dice=1), RollChange(_WOUND, rerolls_ones=True), limb="kick"),
    ).in_arcade(
        "Your kick rolls one more die to hit, and he has -1 to evade it.",
        _striking(RollChange(_HIT, more_dice=1), _HARD_TO_EVADE, limb="kick"),
    ),
    _scroll(
        "drunken-step",
        "Drunken Step",
        "You have +2 to evade, but -2 to hit.",
        _defending(_plus(_EVADE, 2)),
        _striking(_plus(_HIT, -2)),
    ).in_arcade(
        "You have +1 to evade, but -1 to hit and to wound.",
        _defending(_plus(_EVADE, 1)),
        _striking(_plus(_HIT, -1), _plus(_WOUND, -1)),
    ),
    _scroll(
        "patient-ox",
        "Patient Ox",
        "Against a faster monk, you have +1 to hit and to wound.",
        _striking(_plus(_HIT, 1), _plus(_WOUND, 1), when=Condition.SLOWER),
    ).in_arcade("A faster monk has -1 to evade your blows.", _striking(_HARD_TO_EVADE, when=Condition.SLOWER)),
    _scroll(
        "rising-tide",
        "Rising Tide",
        "While you hold the ring after a win, +2 to hit and to wound, and +1 to evade.",
        _striking(_plus(_HIT, 2), _plus(_WOUND, 2), when=Condition.SURVIVOR),
        _defending(_plus(_EVADE, 1), when=Condition.SURVIVOR),
    ),
    _scroll(
        "no-shadow",
        "No Shadow",
        "Roll a 1 to hit again, and he has -1 to evade your blows.",
        _striking(RollChange(_HIT, rerolls_ones=True), _HARD_TO_EVADE),
    ).in_arcade(
        "He has -1 to evade your blows, but you have -1 to wound.", _striking(_HARD_TO_EVADE, _plus(_WOUND, -1))
    ),
    Scroll(
        "deep-well",
        "Deep Well",
        "Begin each bout with 1 more chi, but you have -1 to wound.",
        (_striking(_plus(_WOUND, -1)),),
        ChiChange(own=1),
    ),
    Scroll(
        "empty-cup",
        "Empty Cup",
        "He begins each bout with 1 less chi, but you have -1 to hit and to wound.",
        (_striking(_plus(_HIT, -1), _plus(_WOUND, -1)),),
        ChiChange(rival=-1),
    ),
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
