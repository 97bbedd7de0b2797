"""The two steps that a bout is made of: its opening (U5-U7), and one strike (U11-U16, G1-G3)."""

from collections.abc import Sequence

from dojo_rules.dice import Dice
from dojo_rules.side import Side
from dojo_rules.unarmed import events
from dojo_rules.unarmed.checks import SIDES, Check, Strike
from dojo_rules.unarmed.events import Result
from dojo_rules.unarmed.matchup import Matchup
from dojo_rules.unarmed.monk import Limb
from dojo_rules.unarmed.prompts import BoutPrompt, Question
from dojo_rules.unarmed.speed import first_by_roll, first_striker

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

    def __init__(self, matchup: Matchup, dice: Dice | None, answers: Sequence[str], faces: Sequence[int]) -> None:
        self.events: list[events.Event] = []
        self.faces = list(faces)
        self._matchup, self._dice, self._answers = matchup, dice, answers
        self._answers_used = self._faces_used = 0

    def open(self) -> Side:
        """Returns who strikes first."""
        matchup, die = self._matchup, None
        first, why = first_striker(matchup.a, matchup.b, matchup.survivor)
        if first is None:
            (die,) = self._throw(Side.A, None)
            first = first_by_roll(die)
        self.events.append(events.FirstStrikerDecided(first, why, die))
        return first

    def strike(self, by: Side) -> Result:
        matchup = self._matchup
        prompts = [BoutPrompt(Question.STRIKE, by, matchup, _LIMBS)]
        if matchup.guarded:
            prompts.append(BoutPrompt(Question.GUARD, by.other, matchup, _LIMBS))
        limb, *guards = map(Limb, self._ask(prompts))
        guard = guards[0] if guards else None
        self.events.append(events.StrikeBegan(by, limb, guard))
        result = Result.PARRIED if guard is limb else self._roll_blow(by, matchup.strike(by, limb))
        self.events.append(events.StrikeEnded(by, limb, tuple(self.faces), result, guard))
        if result is Result.KO:
            self.events.append(events.KnockedOut(by.other))
        return result

    def _roll_blow(self, by: Side, strike: Strike) -> Result:
        if not self._roll(events.HitRolled, by, strike.limb, strike.hit):
            return Result.MISSED
        if not self._roll(events.WoundRolled, by, strike.limb, strike.wound):
            return Result.SHRUGGED
        return Result.EVADED if self._roll(events.EvadeRolled, by, strike.limb, strike.evade) else Result.KO

    def _roll(self, kind: type[events.Rolled], by: Side, limb: Limb, check: Check) -> bool:
        faces = self._throw(by.other if kind is events.EvadeRolled else by, check)
        self.events.append(rolled := kind(by, limb, max(faces), check, faces))
        return rolled.passed

    def _throw(self, roller: Side, check: Check | None) -> tuple[int, ...]:
        start = self._faces_used
        self._faces_used += check.dice if check else 1
        if self._dice is None:
            (typed,) = self._ask([BoutPrompt(Question.DICE, roller, self._matchup, check=check)])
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
