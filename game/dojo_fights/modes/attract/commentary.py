"""What the narrator says of a bout. He explains the rules as they come up, and knows no more than the screen shows."""

from collections import Counter
from fractions import Fraction

from dojo_fights.data import wording
from dojo_fights.fights.unarmed.fight_setup import FightSetup
from dojo_rules import (
    Event,
    FirstStrikerDecided,
    KnockedOut,
    Matchup,
    Result,
    Rolled,
    Side,
    StrikeBegan,
    StrikeEnded,
    WoundRolled,
)
from dojo_rules.unarmed.events import ChiChanged, ChiReason

_FOILED = {
    Result.MISSED: (
        "Blocked! It took a {target} to hit, and the die shows {die}.",
        "{foe} turns it aside. A {die} is not enough.",
        "A {die}. {foe} saw that coming.",
    ),
    Result.SHRUGGED: (
        "It lands, but it took a {target} to wound. {foe} shrugs it off.",
        "A clean hit, and {foe} barely blinks.",
        "Only a {die} to wound. {foe} stands firm.",
    ),
    Result.EVADED: ("A {die}! {foe} slips away at the last instant.", "Dodged, with a {die}! What an escape."),
    Result.PARRIED: ("Read like a book! {foe} parries, and earns chi.", "{foe} guessed it. A parry needs no dice."),
}
_GUESSES = ("{name} strikes, and {foe} guards. Both choose in secret.", "What will {name} play?", "Can {foe} read it?")
_CHI_SPENT = {
    ChiReason.BREATH: "{name} spends 1 chi on a second breath, and rolls again.",
    ChiReason.EVADE: "Not yet! {name} spends 1 chi to evade again.",
}
_EVEN_MARGIN = Fraction(1, 12)
_AGAIN = ("{name} tries the {limb} again.", "The {limb} once more.", "{name} trusts the {limb}.")


class Commentary:
    def __init__(self, setup: FightSetup, matchup: Matchup, hide_odds: bool) -> None:
        self._setup, self._names, self._matchup, self._hide_odds = setup, setup.names, matchup, hide_odds
        self._seen: Counter[Side | Result] = Counter()
        self._last_roll: Rolled | None = None

    def welcome(self) -> str:
        a, b = self._setup.a, self._setup.b
        return f"{a.billing}, meets {b.billing}. One wound ends it."

    def before_strike(self, by: Side) -> str:
        name, limb, earlier = self._names[by], self._matchup.best_limb(by), self._count(by)
        if self._matchup.guarded:
            line = _GUESSES[(earlier + self._seen[by.other]) % len(_GUESSES)]
            return line.format(name=name, foe=self._names[by.other])
        if earlier:
            return _AGAIN[self._seen.total() % len(_AGAIN)].format(name=name, limb=limb)
        if self._hide_odds:
            return f"Fist or kick? {name} chooses the {limb}."
        return f"Fist or kick? {name} weighs the chances of a knock-out: {wording.reasoning(self._matchup, by)}."

    def on(self, event: Event) -> str | None:
        if isinstance(event, Rolled):
            self._last_roll = event
        match event:
            case FirstStrikerDecided():
                return f"{wording.opening(self._matchup, event, self._names)}."
            case StrikeBegan(by=by, art=str()):
                return f"Two chi for {self._matchup.art(by).name}! No guard can stop an art."
            case ChiChanged(side=side, why=why) if why in _CHI_SPENT:
                return _CHI_SPENT[why].format(name=self._names[side])
            case WoundRolled(by=by) if event.passed and event.state and event.state.art_key:
                return f"That wounds {self._names[by.other]}!"
            case WoundRolled(by=by, limb=limb) if event.passed:
                return f"That wounds! {self._names[by.other]} needs {self._matchup.strike(by, limb).evade.target}+."
            case StrikeEnded(by=by, result=result) if result in _FOILED:
                roll, lines = self._last_roll, _FOILED[result]
                return lines[self._count(result) % len(lines)].format(
                    foe=self._names[by.other], die=roll and roll.die, target=roll and roll.check.target
                )
            case KnockedOut(side=fallen):
                return f"Down goes {self._names[fallen]}! {self._verdict(fallen.other)}"
        return None

    def _verdict(self, winner: Side) -> str:
        chance = self._matchup.win_chance(winner)
        if self._hide_odds:
            return f"{self._names[winner]} takes the bout. Could you do better?"
        start = f"{self._names[winner]} began with {wording.percent(chance, 0)}"
        if abs(chance - Fraction(1, 2)) < _EVEN_MARGIN:
            return f"It could have gone either way: {start}."
        return f"{start}, and the dice agreed." if 2 * chance > 1 else f"An upset: {start}."

    def _count(self, what: Side | Result) -> int:
        """How often it has come up before."""
        self._seen[what] += 1
        return self._seen[what] - 1
