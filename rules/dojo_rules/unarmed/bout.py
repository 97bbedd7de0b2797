"""One bout, from the first strike to a knock-out, run from prompt to prompt."""

from dataclasses import replace
from fractions import Fraction

from dojo_rules.dice import Dice, happens
from dojo_rules.errors import RulesError
from dojo_rules.side import Side
from dojo_rules.unarmed.best_play import best_answer, best_breath
from dojo_rules.unarmed.bout_step import BoutStep, Unanswered
from dojo_rules.unarmed.chi import ART_COST, BoutState, art_keys
from dojo_rules.unarmed.events import Event, Result
from dojo_rules.unarmed.matchup import Matchup
from dojo_rules.unarmed.monk import Limb
from dojo_rules.unarmed.prompts import BoutPrompt, Question


class Bout:
    """Starts at once, rolling for the first strike if need be. Both sides roll the same `dice`.

    Call `strike` for the `attacker` until there is a `winner`, or `play_out` to leave it to the AI. The game itself
    goes through `prompts` and `answer` (see `seats`), which are private. With no `dice`, it asks for every roll.
    """

    def __init__(self, matchup: Matchup, dice: Dice | None, *, state: BoutState | None = None) -> None:
        """Under `chi`, a `state` starts it with other amounts of chi, for study."""
        self.matchup = matchup
        self.attacker: Side = matchup.first or Side.A
        self.present = matchup  # With the marks that scrolls have left for the strike that is due.
        self.state = (state or matchup.opening_state) if matchup.has_chi else None  # As the strike under way began.
        self.winner: Side | None = None
        self.events: list[Event] = []
        self.choices: list[str] = []  # Every answer that has been revealed; of two at once, the attacker's first.
        self._dice = dice
        self._asked: list[BoutPrompt] = []
        self._secret: dict[Side, str] = {}
        self._step_start = 0  # Where the step under way begins among the `events`.
        self._step_answers: list[str] = []
        self._step_faces: list[int] = []
        self._run([])

    @property
    def prompts(self) -> dict[Side, BoutPrompt]:
        return {prompt.side: prompt for prompt in self._asked if prompt.side not in self._secret}

    def answer(self, side: Side, key: str) -> list[Event]:
        if (prompt := self.prompts.get(side)) is None:
            raise RulesError("the bout is over" if self.winner else f"side {side} has nothing to choose now")
        prompt.require_offered(key)
        given = {**self._secret, side: str(key)}
        if len(given) < len(self._asked):
            self._secret = given
            return []
        return self._run([given[each.side] for each in self._asked])

    def strike(self, limb: Limb, guard: Limb | None = None, *, art: bool = False) -> list[Event]:
        """Resolve the attacker's strike and return its events. Under `guard`, give the defender's choice too.

        Under `chi` he uses his `art` if told to, and takes a second breath wherever that helps him.
        """
        if self.winner is not None:
            raise RulesError("the bout is over")
        if guard is None and self.matchup.guarded:
            raise RulesError("the defender must guard against fist or kick (G1)")
        if guard is not None and not self.matchup.guarded:
            raise RulesError("nobody guards without the house rule 'guard'")
        key = Limb(limb).value
        if art:
            if self.state is None or self.state.chi(self.attacker) < ART_COST:
                raise RulesError(f"an art needs the house rule 'chi', and {ART_COST} chi (C5)")
            keys = art_keys(self.matchup.art(self.attacker))
            key = next((each for each in keys if keys[each] == key), next(iter(keys)))
        if self._step_answers:
            raise RulesError("a strike is under way")
        events = self._run([key] if guard is None else [key, Limb(guard).value])
        while self._asked and self._asked[0].question is Question.BREATH:
            events += self._run([best_breath(self._asked[0])])
        return events

    def play_out(self, choices: Dice | None = None) -> Side:
        """Let the AI play both sides until the end, and return the winner.

        Under `guard` both mix by G4, and under `chi` by its exact odds. They draw from `choices`, a stream apart from
        the dice of the fight.
        """
        while self.matchup.has_scrolls and not self.matchup.guarded and self.winner is None:
            self.strike(self.present.best_limb(self.attacker))
        if not self.matchup.guarded:
            limbs = {side: self.matchup.best_limb(side) for side in Side}
            while self.winner is None:
                self.strike(limbs[self.attacker])
            return self.winner
        if choices is None:
            raise RulesError("under 'guard' the AI needs a stream of `choices` to mix its limbs (G4)")
        while self.matchup.has_chi and self.winner is None:
            self._run([best_answer(prompt, choices) for prompt in self._asked])
        while self.matchup.has_scrolls and self.winner is None:
            guard = self.present.guard_share(self.attacker.other, Limb.FIST)
            self.strike(draw_limb(1 - guard, choices), draw_limb(guard, choices))
        fists = {side: self.matchup.strike_share(side, Limb.FIST) for side in Side}
        guards = {side: self.matchup.guard_share(side, Limb.FIST) for side in Side}
        while self.winner is None:
            self.strike(draw_limb(fists[self.attacker], choices), draw_limb(guards[self.attacker.other], choices))
        return self.winner

    def _run(self, keys: list[str]) -> list[Event]:
        """Go on with these answers, as far as the next prompt. If the dice raise an error, nothing has changed."""
        seen, answers, faces = len(self.events), self._step_answers + keys, self._step_faces
        asked: list[BoutPrompt] = []
        while self.winner is None and not asked:
            step = BoutStep(self.present, self.state, self._dice, answers, faces)
            try:
                self._take(step)
            except Unanswered as waiting:
                asked, faces = list(waiting.prompts), step.faces
            if marks := self.present.marks:
                step.events = [replace(event, marks=marks) for event in step.events]
            self.events[self._step_start :] = step.events
            if not asked:
                self.present = self.present.after(step.events[-1])
                self.state, self._step_start, answers, faces = step.state, len(self.events), [], []
        self._asked, self._secret, self._step_answers, self._step_faces = asked, {}, answers, faces
        self.choices += keys
        return self.events[seen:]

    def _take(self, step: BoutStep) -> None:
        if not self._step_start:
            self.attacker = step.open()
        elif step.strike(self.attacker) is Result.KO:
            self.winner = self.attacker
        else:
            self.attacker = self.attacker.other


def draw_limb(fist_share: Fraction, choices: Dice) -> Limb:
    return Limb.FIST if happens(fist_share, choices) else Limb.KICK
