"""The two steps that a bout is made of: its opening (U5-U7), and one strike (U11-U16, G1-G3, C1-C5)."""

from collections.abc import Sequence
from dataclasses import replace

from dojo_rules.dice import Dice
from dojo_rules.side import Side
from dojo_rules.unarmed import events
from dojo_rules.unarmed.checks import SIDES, Check, Strike
from dojo_rules.unarmed.chi import ART_COST, BREATHE, PASS, BoutState, art_keys
from dojo_rules.unarmed.events import ChiReason, Result
from dojo_rules.unarmed.hooks import ChiChange
from dojo_rules.unarmed.matchup import Matchup
from dojo_rules.unarmed.monk import Limb
from dojo_rules.unarmed.prompts import BoutPrompt, Question
from dojo_rules.unarmed.scroll_rules import first_by_scroll
from dojo_rules.unarmed.speed import Opening, first_by_roll, first_striker

_LIMBS = tuple(limb.value for limb in Limb)


class Unanswered(Exception):
    """The step cannot go on until these prompts are answered."""

    def __init__(self, prompts: Sequence[BoutPrompt]) -> None:
        self.prompts = prompts


class BoutStep:
    """One run through a step, on the `answers` and `faces` that it has had so far. New faces come from `dice`.

    A step that lacks an answer raises `Unanswered`, and is run again from its start once it has one. A generator
    would save the repeat, but then a bout could not be copied, or go on after its dice had raised an error.
    """

    def __init__(
        self, matchup: Matchup, state: BoutState | None, dice: Dice | None, answers: Sequence[str], faces: Sequence[int]
    ) -> None:
        self.state = state
        self.events: list[events.Event] = []
        self.faces = list(faces)
        self._matchup, self._dice, self._answers = matchup, dice, answers
        self._answers_used = self._faces_used = 0

    def open(self) -> Side:
        """Returns who strikes first."""
        matchup, die = self._matchup, None
        first, why = first_striker(matchup.a, matchup.b, matchup.survivor)
        if (bent := first_by_scroll(matchup.a, matchup.b)) and bent[0] is not first:
            self.events.append(events.FirstStrikerDecided(bent[0], Opening.SCROLL, None, bent[1].id, state=self.state))
            return bent[0]
        if first is None:
            (die,) = self._throw(Side.A, None)
            first = first_by_roll(die)
        self.events.append(events.FirstStrikerDecided(first, why, die, state=self.state))
        return first

    def strike(self, by: Side) -> Result:
        matchup = self._matchup
        arts = art_keys(matchup.art(by)) if self._chi(by) >= ART_COST else {}
        prompts = [BoutPrompt(Question.STRIKE, by, matchup, (*_LIMBS, *arts), state=self.state)]
        if matchup.guarded:
            prompts.append(BoutPrompt(Question.GUARD, by.other, matchup, _LIMBS, state=self.state))
        key, *guards = self._ask(prompts)
        limb, guard = arts.get(key) or Limb(key), Limb(guards[0]) if guards else None
        art = matchup.art(by).id if key in arts else None
        self.events.append(began := events.StrikeBegan(by, limb, guard, art, state=self.state))
        if art:
            result = self._art(by, key, limb)
        elif began.parried:
            result = Result.PARRIED
            self._gain(by.other, 1, ChiReason.PARRY)
        else:
            result = self._blow(by, matchup.strike(by, limb))
        self.events.append(events.StrikeEnded(by, limb, tuple(self.faces), result, guard, art, state=self.state))
        if result is Result.KO:
            self.events.append(events.KnockedOut(by.other, state=self.state))
        return result

    def _art(self, by: Side, key: str, limb: Limb) -> Result:
        assert self.state
        art, blows = self._matchup.art(by), self._matchup.art_blows(by, limb)
        self._gain(by, -ART_COST, ChiReason.ART)
        self._apply(by, art.before)
        for number, strike in enumerate(blows, 1):
            self.state = replace(self.state, art_key=key, blow=number - 1)
            self.events.append(events.BlowBegan(by, strike, number, len(blows), state=self.state))
            if (result := self._blow(by, strike)) is Result.KO:
                break
            if number < len(blows):
                self.events.append(events.BlowEnded(by, strike.limb, result, state=self.state))
        else:
            self._apply(by, art.after)
        self.state = replace(self.state, art_key=None, blow=0)
        return result

    def _blow(self, by: Side, strike: Strike) -> Result:
        if not self._roll(events.HitRolled, by, strike.limb, strike.hit):
            return Result.MISSED
        if not self._roll(events.WoundRolled, by, strike.limb, strike.wound):
            return Result.SHRUGGED
        return Result.EVADED if self._roll(events.EvadeRolled, by, strike.limb, strike.evade) else Result.KO

    def _roll(self, kind: type[events.Rolled], by: Side, limb: Limb, check: Check, again: bool = False) -> bool:
        if not check.dice:
            return bool(check.chance)
        roller = by.other if kind is events.EvadeRolled else by
        faces = self._throw(roller, check)
        if ones := check.rerolls_ones * faces.count(1):
            fresh = iter(self._throw(roller, replace(check, dice=ones, rerolls_ones=False)))
            faces = tuple(next(fresh) if face == 1 else face for face in faces)
        self.events.append(rolled := kind(by, limb, max(faces), check, faces, again, ones, state=self.state))
        if rolled.passed or again or not self._chi(roller):
            return rolled.passed
        if roller is by:
            offer = BoutPrompt(Question.BREATH, by, self._matchup, (BREATHE, PASS), check, self.state, rolled)
            if self._ask([offer])[0] == PASS:
                return False
        self._gain(roller, -1, ChiReason.BREATH if roller is by else ChiReason.EVADE)
        return self._roll(kind, by, limb, check, again=True)

    def _chi(self, side: Side) -> int:
        return self.state.chi(side) if self.state else 0

    def _apply(self, by: Side, change: ChiChange | None) -> None:
        if change:
            self._gain(by, change.own, ChiReason.ART_EFFECT)
            self._gain(by.other, change.rival, ChiReason.ART_EFFECT)

    def _gain(self, side: Side, amount: int, why: ChiReason) -> None:
        if before := self.state:
            self.state = before.gaining(side, amount)
            if gained := self.state.chi(side) - before.chi(side):
                self.events.append(events.ChiChanged(side, gained, why, state=self.state))

    def _throw(self, roller: Side, check: Check | None) -> tuple[int, ...]:
        start = self._faces_used
        self._faces_used += check.dice if check else 1
        if self._dice is None:
            (typed,) = self._ask([BoutPrompt(Question.DICE, roller, self._matchup, check=check, state=self.state)])
            self.faces[start : self._faces_used] = map(int, typed.split())
        else:
            self.faces += [self._dice.roll(SIDES) for _ in range(len(self.faces), self._faces_used)]
        return tuple(self.faces[start : self._faces_used])

    def _ask(self, prompts: Sequence[BoutPrompt]) -> Sequence[str]:
        start = self._answers_used
        self._answers_used += len(prompts)
        if self._answers_used > len(self._answers):
            raise Unanswered(prompts)
        return self._answers[start : self._answers_used]
