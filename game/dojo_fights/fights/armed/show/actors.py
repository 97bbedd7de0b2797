"""The fighters' bodies, kept in step with a snapshot: what they hold, how they stand, where, and facing whom."""

import math
from collections.abc import Collection, Mapping, Sequence

from dojo_fights.fights.armed.fight_setup import ArmedFightSetup
from dojo_fights.fights.armed.figures import ArmedActor
from dojo_fights.fights.armed.show.lane import spread
from dojo_fights.stage.clock import Script
from dojo_fights.stage.sheets import Point
from dojo_fights.stage.stage import Stage
from dojo_fights.system.window import WIDTH
from dojo_rules import Side
from dojo_rules.look import Look
from dojo_rules.wuxia import Fighter
from dojo_rules.wuxia.fighter import Role
from dojo_rules.wuxia.snapshot import FighterState, Snapshot, Status

_DEPTHS = (260, 252, 266, 262, 252, 257)  # Of the feet in a crowd, so that neighbours overlap cleanly.
_LONGEST_HOP, _LONGEST_RETREAT = 56, 100
_RUN_SPEED, _SPRINT_SPEED = 260, 440  # Pixels a second.
_OFFSTAGE = 90
_MELEE = 6  # From this many on their feet, neighbours overlap.
_SHORTEST_SPRINT = 24
_WALL = 66  # Stops a man who is thrown down, so that his head stays in frame.
_HEIGHT, _CHILD_HEIGHT, _KNEELING_HEIGHT, _LYING_HEIGHT = 130, 86, 104, 58


def embody(fighter: Fighter, look: Look, place: Point, facing: int, drawn: Sequence[str] | None = None) -> ArmedActor:
    """The fighter in his gear, by default with his first weapon in hand."""
    carried = [weapon.id for weapon in fighter.weapons]
    actor = ArmedActor(look, place, facing, carried, fighter.armour.id if fighter.armour else None)
    actor.wield(carried[:1] if drawn is None else drawn)
    actor.play("idle")
    return actor


class FightActors:
    def __init__(self, stage: Stage, fight_setup: ArmedFightSetup, now: Snapshot) -> None:
        self.now = now
        self._stage, self._lane = stage, fight_setup.setup.numbers.lane
        self._runs: dict[int, tuple[float, float]] = {}  # Where each runner is going, and how fast.
        self._fallen: dict[int, float] = {}
        homes, crowd = self.homes(), len(now.fighters) > len(Side)
        self.actors = [
            embody(
                one.fighter,
                fight_setup.looks[one.who],
                (homes.get(one.who, -_OFFSTAGE), _DEPTHS[one.who % len(_DEPTHS) * crowd]),
                1 if one.side is Side.A else -1,
            )
            for one in now.fighters
        ]
        self.follow(now)
        for one, actor in zip(now.fighters, self.actors, strict=True):
            self._face_nearest(one, homes)
            actor.update(self.rest(one.who) + one.who / 3)
            actor.x = homes.get(one.who, -_OFFSTAGE)
            actor.cues.clear()
        self.restack()

    def __getitem__(self, who: int) -> ArmedActor:
        return self.actors[who]

    def homes(self) -> dict[int, int]:
        return spread(self.now, self._lane, self._fallen)

    def over(self, who: int) -> Point:
        """Just above his head."""
        one = self.now.fighters[who]
        height = _CHILD_HEIGHT if self[who].is_child else _HEIGHT
        if not one.fighting:
            height = _KNEELING_HEIGHT if one.status is Status.YIELDED else _LYING_HEIGHT
        return self[who].at((0, -height))

    def follow(self, now: Snapshot) -> None:
        for one, actor in zip(now.fighters, self.actors, strict=True):
            actor.wound = max(0, one.level)
        self.now = now

    def rest(self, who: int) -> float:
        """Take up the pose that he holds between actions. Returns the seconds that it takes."""
        one, actor = self.now.fighters[who], self[who]
        actor.wield([weapon.id for weapon in one.drawn])
        if one.fighting:
            pose = "guard" if one.wards or one.barring else "idle"
            if actor.playing != pose:
                actor.play(pose)
            return 0.0
        pose = "fall" if actor.is_child else {Status.DYING: "dying", Status.DEAD: "ko_mid"}.get(one.status, "kneel")
        if actor.playing == pose:
            return 0.0
        actor.play(pose, start=len(actor.body.animations[pose].frames) - 1 if pose == "ko_mid" else 0, then=None)
        return actor.seconds_left

    def face(self, who: int, x: float) -> None:
        if round(x) != round(self[who].x):
            self[who].facing = 1 if x > self[who].x else -1

    def run(self, who: int, x: float, fast: bool = False) -> float:
        actor, speed = self[who], _SPRINT_SPEED if fast else _RUN_SPEED
        self.face(who, x)
        actor.play("sprint")
        self._runs[who] = x, speed
        self._stage.spawn("dust", actor.at((-24, 0)), actor.facing)
        return abs(x - actor.x) / speed

    def go(self, who: int, x: float, sprinting: bool = False) -> float:
        """Hop a short way, and run a long one. Returns the seconds that it takes."""
        actor = self[who]
        ahead = (x - actor.x) * actor.facing
        if ahead > _LONGEST_HOP or ahead < -_LONGEST_RETREAT or (sprinting and abs(ahead) > _SHORTEST_SPRINT):
            return self.run(who, x, sprinting)
        return actor.hop(x) if abs(ahead) > 2 else 0.0

    def halt(self, who: int, x: float) -> None:
        self._runs.pop(who, None)
        self[who].x = x

    def flee(self, who: int) -> float:
        return self.run(who, WIDTH + _OFFSTAGE if self[who].x > WIDTH / 2 else -_OFFSTAGE, fast=True)

    def regroup(self, sprinter: int | None = None) -> Script:
        """Everyone still standing goes to his place, and takes his pose."""
        seconds = 0.0
        standing = [one for one in self.now.fighters if one.fighting]
        self._fallen = {one.who: self[one.who].x for one in self.now.fighters if not one.fighting}
        homes = self.homes()
        for one in standing:
            seconds = max(seconds, self.go(one.who, homes[one.who], sprinting=one.who == sprinter))
        yield seconds
        for one in standing:
            self.halt(one.who, homes[one.who])
            self._face_nearest(one, homes)
            self.rest(one.who)
        self.restack()

    def restack(self) -> None:
        order = sorted(self.now.fighters, key=lambda one: (one.fighting, self[one.who].y))
        self._stage.actors = [self[one.who] for one in order if one.status is not Status.FLED]

    def spotlight(self, lit: Collection[int]) -> None:
        """A melee has no room to keep everyone apart, so if any are `lit` the rest stand behind, in shade."""
        melee = sum(one.fighting and not self[one.who].is_child for one in self.now.fighters) >= _MELEE
        for who, actor in enumerate(self.actors):
            actor.shaded = melee and bool(lit) and who not in lit
        shaded = {id(actor) for actor in self.actors if actor.shaded}
        self._stage.actors.sort(key=lambda actor: id(actor) not in shaded)

    def update(self, seconds: float) -> None:
        for actor in self.actors:
            if actor.playing.startswith("ko_"):
                actor.x = max(_WALL, min(WIDTH - _WALL, actor.x))
        for who, (x, speed) in list(self._runs.items()):
            actor = self[who]
            actor.x += math.copysign(min(abs(x - actor.x), speed * seconds), x - actor.x)
            if abs(x - actor.x) < 1:
                del self._runs[who]
                actor.play("idle")

    def _face_nearest(self, one: FighterState, homes: Mapping[int, int]) -> None:
        foes = [other for other in self.now.foes(one) if other.fighter.role is not Role.CITIZEN]
        if foes:
            self.face(one.who, homes[min(foes, key=one.gap).who])
