"""Bakes one body: its frames, and the timing, cues and contact points that go with them."""

from functools import cache, partial
from pathlib import Path
from typing import Any

from bakery.fighters.body.trunk import knot_of
from bakery.fighters.fighter import STATURES, Fighter
from bakery.fighters.frames import paint_frame, still
from bakery.fighters.head_pack import face_key, sway_key
from bakery.fighters.heads.head import head_centre
from bakery.fighters.moves.timeline import Animation
from bakery.fighters.pack import Pack, point
from bakery.fighters.skeleton import Skeleton
from bakery.fighters.sway import Sway, sways


class BodyPack(Pack):
    def __init__(self, fighter: Fighter) -> None:
        super().__init__()
        self._school = fighter.school
        self._paint = cache(partial(paint_frame, fighter.school))
        self._resting = self._sways(fighter.animations()["idle"])[0]

    def describe(self, animation: Animation, like: Animation | None = None, height: int = 0) -> dict[str, Any]:
        """Its cloth sways as in the animation that it is `like`, so that the two share most of their pictures."""
        build, model = self._school.build, like or animation
        swaying = self._sways(model)
        if model.beats[-1].pose == self._school.stance:  # Or long silks would jump while the body is still.
            swaying[-1] = self._resting
        cloth, hair = zip(*swaying, strict=True)
        painted = [self._paint(still(beat), sway) for beat, sway in zip(animation.beats, cloth, strict=True)]
        frames = []
        for beat, frame, sway in zip(animation.beats, painted, hair, strict=True):
            skeleton, optional = Skeleton(build, beat.pose), {"dx": beat.dx, "air": beat.air, "cue": beat.cue}
            frames.append(
                {
                    "picture": self.add(frame.cutout),
                    "ms": beat.ms,
                    "head": point(head_centre(skeleton)),
                    "neck": point(skeleton.neck),
                    "face": face_key(beat.pose),
                    "sway": sway_key(sway, skeleton.neck[1]),
                    **{key: value for key, value in optional.items() if value},
                }
            )
        entry: dict[str, Any] = {"frames": frames}
        if animation.contact is not None:
            entry |= {"contact": animation.contact, "zone": animation.zone}
            blow = painted[animation.contact]
            if height and animation.limb:
                entry["reach"] = blow.tips[animation.limb]
            elif height:  # With no limb, it is the belly that strikes.
                entry["reach"] = max((blow.cutout.front_at(row), row) for row in range(-height - 2, -height + 3))
        return entry

    def _sways(self, animation: Animation) -> list[tuple[Sway, Sway]]:
        """Of the cloth and the hair, in each frame."""
        bodies = [Skeleton(self._school.build, beat.pose) for beat in animation.beats]
        cloth, hair = [knot_of(body) for body in bodies], [body.neck for body in bodies]
        return list(zip(sways(cloth, animation), sways(hair, animation), strict=True))


def bake_body(fighter: Fighter, path: Path) -> None:
    pack, school, usual = BodyPack(fighter), fighter.school, fighter.strikes("middle")
    facts = {
        "stature": fighter.stature,
        "targets": {zone: point(school.target(zone)) for zone in school.heights},
        "animations": {name: pack.describe(move) for name, move in fighter.animations().items()},
        "strikes": {
            stature: {
                name: pack.describe(move, usual[name], heights[move.zone or "mid"])
                for name, move in fighter.strikes(stature).items()
            }
            for stature, heights in STATURES.items()
        },
    }
    pack.save(path, facts)
