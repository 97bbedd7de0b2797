"""Where the monks stand and which moves they make: a function of the round's events, and of nothing else.

Playing and jumping both go through it, so they cannot disagree. It only reads dice that have been shown.
"""

import zlib
from collections.abc import Mapping, Sequence

from dojo_fights.stage.actor import Actor
from dojo_fights.stage.blows import striking_distance
from dojo_rules import Event, FirstStrikerDecided, Limb, Result, Rolled, Side, StrikeBegan, StrikeEnded
from dojo_rules.unarmed.events import BlowBegan, BlowEnded

_PREFIXES = {Limb.FIST: "punch_", Limb.KICK: "kick_"}
_REACTIONS = {Result.MISSED: "block", Result.SHRUGGED: "shrug", Result.EVADED: "dodge", Result.PARRIED: "parry"}
# How far the defender is driven back. Below 0, he turns the exchange and takes that ground instead.
_DRIVE = {Result.MISSED: 26, Result.SHRUGGED: 58, Result.EVADED: -34, Result.PARRIED: -26}
_ART_DRIVE = 14  # More, for each blow of an art.
_GAP = 134  # Between two monks who have closed with each other.
_NOT_WORTH_A_STEP = 18
_LAUNCHERS = ("punch_rising", "art_")


class Choreographer:
    """After `follow`, `x` is where each monk is once that event has been acted out."""

    def __init__(self, actors: Mapping[Side, Actor], floor: tuple[int, int]) -> None:
        for side, actor in actors.items():
            actor.aim_at(actors[side.other])
        self.homes = {side: round(actor.x) for side, actor in actors.items()}
        self.x = dict(self.homes)
        self.by = Side.A
        self.art: str | None = None
        self.move = ""  # The attacker's animation, from when a blow begins until it has ended.
        self.reaction = ""  # The defender's, to the last blow that ended.
        self._actors, self._floor = actors, floor
        self._strikes = {
            (side, limb): sorted(name for name in actor.body.animations if name.startswith(prefix))
            for side, actor in actors.items()
            for limb, prefix in _PREFIXES.items()
        }
        self._rounds = self._whim = 0
        self._last_moves: dict[Side, str] = {}

    def follow(self, event: Event) -> None:
        match event:
            case FirstStrikerDecided():
                self._rounds += 1
                faces = "".join(actor.look.face for actor in self._actors.values())
                self.x, self._last_moves, self._whim = dict(self.homes), {}, zlib.crc32(faces.encode(), self._rounds)
            case StrikeBegan():
                self.by, self.art = event.by, event.art
                if not event.art:
                    self._begin(self._strike(event.limb))
            case BlowBegan():
                self._begin(self.art_move(event.number) or self._strike(event.strike.limb))
            case Rolled():
                self._whim = zlib.crc32(bytes(event.dice), self._whim)
            case StrikeEnded(result=Result.KO):
                self.reaction, self.move = self._knock_out(), ""
            case StrikeEnded() | BlowEnded():
                self.reaction, self.move = self.defence(event.result), ""
                self._give_ground(event.result, pressing_on=isinstance(event, BlowEnded))

    def art_move(self, number: int) -> str | None:
        """The animation of one of the art's blows. The plain art has none of its own."""
        moves = sorted(name for name in self._actors[self.by].body.animations if name.startswith(f"art_{self.art}"))
        turns = moves[1:] if number > 1 and moves[1:] else moves[:1]  # Only the first blow has the long wind-up.
        return turns[number % len(turns)] if turns else None

    def defence(self, result: Result) -> str:
        return f"{_REACTIONS[result]}_{self._zone}"

    @property
    def _zone(self) -> str:
        return self._actors[self.by].body.animations[self.move].zone

    def _pick(self, names: Sequence[str]) -> str:
        self._whim = zlib.crc32(b"next", self._whim)
        return names[self._whim % len(names)]

    def _strike(self, limb: Limb) -> str:
        """The animation for a strike; never the one that he used last."""
        return self._pick([name for name in self._strikes[self.by, limb] if name != self._last_moves.get(self.by)])

    def _begin(self, move: str) -> None:
        attacker, defender = self._actors[self.by], self._actors[self.by.other]
        self.move = self._last_moves[self.by] = move
        self.x[self.by] = self.x[self.by.other] - striking_distance(attacker, defender, move) * attacker.facing

    def _knock_out(self) -> str:
        if self._zone == "high" and self.move.startswith(_LAUNCHERS):
            return "ko_high_launch"
        return self._pick(("ko_mid", "ko_mid_crumple")) if self._zone == "mid" else f"ko_{self._zone}"

    def _give_ground(self, result: Result, pressing_on: bool) -> None:
        by, way = self.by, self._actors[self.by].facing
        left, right = self._floor
        if pressing_on:  # The next blow closes whatever gap this one opens.
            self.x[by.other] = min(max(self.x[by.other] + _ART_DRIVE * way, left), right)
            return
        gap = min(_GAP, right - left)
        drive = _DRIVE[result] + (_ART_DRIVE if self.art else 0)
        # A cornered monk can give no more, and it is the other who has to make room.
        first, last = (left + gap, right) if way > 0 else (left, right - gap)
        self.x[by.other] = min(max(self.x[by.other] + drive * way, first), last)
        facing_him = self.x[by.other] - gap * way
        if abs(facing_him - self.x[by]) > _NOT_WORTH_A_STEP or not left <= self.x[by] <= right:
            self.x[by] = facing_him
