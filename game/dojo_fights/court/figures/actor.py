"""A fighter with weapons, armour and wounds."""

from collections.abc import Sequence
from dataclasses import replace

from dojo_fights.roster import Look
from dojo_fights.stage.actor import Actor
from dojo_fights.stage.sheets import Body, Point, body, sheet

_BORROWED = {
    **dict.fromkeys(("cut", "flourish", "throw", "shoot"), "punch_high"),
    **dict.fromkeys(("sprint", "run"), "walk"),
    **dict.fromkeys(("guard", "frightened", "dying"), "idle"),
    **dict.fromkeys(("draw", "taunt"), "ready"),
    **dict.fromkeys(("kneel", "treat"), "bow"),
    **{"thrust": "punch_mid", "fall": "ko_mid", "cheer": "victory_loop"},
}
_ATTACKS = {"hands": ("punch_high", "punch_mid", "kick_high", "kick_mid"), "bow": ("shoot",), "iron-balls": ("throw",)}


class ArmedActor(Actor):
    loops = Actor.loops | {"sprint", "guard", "dying", "frightened", "run", "cheer"}

    def __init__(self, look: Look, place: Point, facing: int, carried: Sequence[str], armour: str | None) -> None:
        self.carried, self.armour = tuple(carried), armour
        self.drawn: tuple[str, ...] = ()
        self.wound = 0
        super().__init__(look, place, facing)

    def wield(self, drawn: Sequence[str]) -> None:
        self.drawn = tuple(drawn)

    def attacks(self) -> tuple[str, ...]:
        return _ATTACKS.get(self.drawn[0] if self.drawn else "hands", ("cut", "thrust"))

    def _embody(self) -> None:
        look = replace(self.look, face="novice") if self.look.face == "child" else self.look
        bare = body(look.body)
        moves = {name: bare.animations[source] for name, source in _BORROWED.items()}
        moves["sprint"] = replace(moves["run"], frames=tuple(replace(frame, dx=0) for frame in moves["run"].frames))
        moves["run"] = moves["sprint"]
        self.body, self._sheet = Body(bare.targets, {**bare.animations, **moves}), sheet(look)
