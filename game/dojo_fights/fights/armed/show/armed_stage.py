"""A stage on which weapons are heard."""

from dojo_fights.data import wuxia_content
from dojo_fights.fights.armed.figures import ArmedActor
from dojo_fights.stage.actor import Actor
from dojo_fights.stage.stage import Stage
from dojo_rules.wuxia.gear import Weapon


def is_blade(weapon: Weapon | None) -> bool:
    return weapon is not None and weapon.sharp and not weapon.ranged


def parry_sound(attack: Weapon | None, guard: Weapon) -> str:
    if guard.bare or attack is None or attack.bare:
        return "block"
    return "clash" if is_blade(guard) and (is_blade(attack) or attack.ranged) else "knock"


def wound_sound(weapon: Weapon | None) -> str:
    if weapon is None or not weapon.sharp:
        return "hit"
    return "arrow_hit" if weapon.ranged else "slash"


class ArmedStage(Stage):
    def shout(self, actor: Actor) -> None:
        """A grown voice goes by the build, and the child has none."""
        if actor.look.face == "child":
            self.sound("shout_high", actor.x)
        else:
            super().shout(actor)

    def _cue(self, actor: Actor, cue: str) -> None:
        if cue == "whoosh" and isinstance(actor, ArmedActor) and actor.drawn:
            weapon = wuxia_content.weapons()[actor.drawn[0]]
            if actor.playing == "shoot":
                cue = "bow_release"
            elif is_blade(weapon) and not actor.playing.startswith("dodge"):
                cue = "swish"
            elif actor.playing in ("cut", "thrust"):
                cue = "whoosh_kick"
        super()._cue(actor, cue)
