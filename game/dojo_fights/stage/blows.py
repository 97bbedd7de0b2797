"""Making two actors' animations meet. Any rule system's director can use these."""

from dojo_fights.stage.actor import Actor
from dojo_fights.stage.clock import Script
from dojo_fights.stage.sheets import Point
from dojo_fights.stage.stage import Stage

_OVERLAP = 3  # Pixels by which a blow overlaps its target.


def striking_distance(attacker: Actor, defender: Actor, move: str) -> int:
    """How far apart they stand when `move` just reaches its mark."""
    swing = attacker.body.animations[move]
    return defender.body.targets[swing.zone][0] + swing.reach[0] - _OVERLAP


class Blow:
    """One attack, played in pieces so that dice can fall between them."""

    def __init__(self, stage: Stage, attacker: Actor, defender: Actor, move: str) -> None:
        self.attacker, self.defender = attacker, defender
        self._stage, self._move = stage, move
        self._swing = attacker.body.animations[move]
        self._target = defender.body.targets[self._swing.zone]
        self._mark = defender.at(self._target)[0]

    @property
    def point(self) -> Point:
        """Where the blow lands."""
        return self._mark, self.attacker.y + self._swing.reach[1]

    def wind_up(self) -> Script:
        """Close the distance and hold the wound-up pose."""
        self._stage.to_front(self.attacker)
        yield self.attacker.hop(self._mark - (self._swing.reach[0] - _OVERLAP) * self.attacker.facing)
        yield self.coil()

    def coil(self) -> float:
        """Wind up on the spot, and return the seconds that it takes."""
        return self.attacker.play(self._move, hold=self._swing.contact - 2)

    def hang(self) -> None:
        """Freeze with the limb on its way."""
        last = self._swing.contact - 1
        if self.attacker.frame_number != last:
            self.attacker.play(self._move, start=last, hold=last)

    def release(self, reaction: str, then: str | None = "idle") -> Script:
        """Meet the kind of `reaction` that suits the blow's height."""
        return self.meet(f"{reaction}_{self._swing.zone}", then)

    def meet(self, name: str, then: str | None = "idle") -> Script:
        """Ends at the instant of contact, with both actors on their contact frames."""
        answer = self.defender.body.animations[name]
        lead = answer.seconds(stop=answer.contact)
        self.hang()
        yield self._swing.frames[self._swing.contact - 1].seconds - lead
        self.defender.play(name, then=then)
        yield lead
        self.attacker.play(self._move, start=self._swing.contact)

    def hit_stop(self, seconds: float) -> Script:
        self._stage.speed = 0
        yield seconds
        self._stage.speed = 1

    def recover(self, home: float) -> Script:
        yield self.attacker.seconds_left
        yield self.attacker.hop(home)
