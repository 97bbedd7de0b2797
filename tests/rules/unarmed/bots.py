"""Seats that stand in for people in the Arcade style. They see only prompts and events, and never a rival's habit."""

from dojo_rules import StrikeBegan
from dojo_rules.dice import one_of
from dojo_rules.seats import Seat
from dojo_rules.unarmed.arcade_ai import best_reply, rival_prompt
from dojo_rules.unarmed.best_play import best_answer, best_breath
from dojo_rules.unarmed.habit_reading import HabitReader
from dojo_rules.unarmed.prompts import Question


class ExactMix(Seat):
    def __init__(self, choices):
        self.choices = choices

    def answer(self, prompt):
        return best_answer(prompt, self.choices)


class Coin(ExactMix):
    def answer(self, prompt):
        return one_of(prompt.keys, self.choices)


class StrongerLimb(ExactMix):
    """Always strikes with his stronger limb and guards against the rival's. He spends chi as well as can be."""

    def answer(self, prompt):
        best = best_answer(prompt, self.choices)
        if best not in ("fist", "kick"):
            return best
        return prompt.matchup.best_limb(prompt.side if prompt.question is Question.STRIKE else prompt.side.other)


class Learner(Seat):
    """Learns each rival's habits from the strikes that he has seen. Keep him, and he remembers them by name."""

    def __init__(self, choices=None):
        self.readers = {}

    def answer(self, prompt):
        self.asked = prompt
        if prompt.question is Question.BREATH:
            return best_breath(prompt)
        return best_reply(prompt, self._reader().forecast(rival_prompt(prompt)).fist)

    def watch(self, events):
        for event in events:
            if isinstance(event, StrikeBegan):
                self._reader().watch(self.asked.matchup, self.asked.side.other, event)

    def _reader(self):
        rival = self.asked.matchup.monk(self.asked.side.other).name
        if rival not in self.readers:
            self.readers[rival] = HabitReader(doubt=0.05)
        return self.readers[rival]
