"""Gathering the choices for one strike: the attacker's limb and, under Read the Guard, the defender's guard."""

from collections.abc import Mapping

from dojo_fights.data import wording
from dojo_rules import Limb, Matchup, Side
from dojo_rules.unarmed.ai import Mind


class Turn:
    """AI sides commit as the turn opens, before any person has chosen, so they cannot have seen his choice."""

    def __init__(self, matchup: Matchup, attacker: Side, minds: Mapping[Side, Mind]) -> None:
        self.attacker = attacker
        self._matchup = matchup
        self._choosers = (attacker, attacker.other) if matchup.guarded else (attacker,)
        self._picks: dict[Side, Limb] = {}
        self._reasons: dict[Side, str] = {}
        for side in self._choosers:
            if mind := minds.get(side):
                choose = mind.choose_limb if side is attacker else mind.choose_guard
                self._picks[side], self._reasons[side] = choose(matchup, side)

    @property
    def waiting_for(self) -> list[Side]:
        return [side for side in Side if side in self._choosers and side not in self._picks]

    @property
    def limb(self) -> Limb:
        return self._picks[self.attacker]

    @property
    def guard(self) -> Limb | None:
        return self._picks.get(self.attacker.other)

    def pick(self, side: Side, limb: Limb) -> None:
        self._picks[side] = limb

    def question(self, names: Mapping[Side, str]) -> str:
        """What is being asked. It reads the same whatever has been chosen so far."""
        asks = {self.attacker: "fist or kick?", self.attacker.other: "guard against which?"}
        if len(self._choosers) - len(self._reasons) == 1:
            (side,) = self.waiting_for
            return f"{names[side]}: {asks[side]}"
        return "     ".join(f"{names[side]}: {asks[side] if side in self.waiting_for else 'ready'}" for side in Side)

    def remark(self, names: Mapping[Side, str], hide_odds: bool = False) -> str:
        """The choices revealed, with an AI's reasons."""
        striker = names[self.attacker]
        reasons = {} if hide_odds else self._reasons
        if self.guard is not None:
            reveal = f"{striker}: {self.limb}  ·  {names[self.attacker.other]} guards {self.guard}"
            return "  ·  ".join([reveal, *(f"{names[side]} {why}" for side, why in reasons.items())][:2])
        if reasons:
            return f"{striker}: {wording.reasoning(self._matchup, self.attacker)}"
        return f"{striker} chooses the {self.limb}"
