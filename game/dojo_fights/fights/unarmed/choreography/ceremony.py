"""Acts out what lies between the fighting: entrances, taking guard, taunts and victories."""

import math
from collections.abc import Mapping

from dojo_fights.stage.actor import Actor
from dojo_fights.stage.clock import Script, together
from dojo_fights.stage.stage import Stage
from dojo_rules import Side

_LONGEST_HOP = 90
_LONGEST_VICTORY = 1.25  # A longer one plays on under whatever comes next.
_CALL_SECONDS = 0.8


def entrance(stage: Stage, walk_seconds: float) -> Script:
    """Each monk's own. The round is called over the end of it."""
    yield walk_seconds
    yield max(actor.play("entrance", then="stand") for actor in stage.actors) - 0.5


def take_places(actors: Mapping[Side, Actor], homes: Mapping[Side, int]) -> Script:
    """It lasts long enough for the round to be called, even if both are ready."""
    yield from together(iter([_CALL_SECONDS]), *(_take_place(actor, homes[side]) for side, actor in actors.items()))


def taunt(actor: Actor) -> None:
    if actor.playing == "idle":
        actor.play("taunt")


def victory(stage: Stage, winner: Actor, fallen: Actor) -> Script:
    yield max(winner.seconds_left, fallen.seconds_left)
    see_stars(stage, fallen)
    yield min(winner.play("victory", then="victory_loop") + 0.35, _LONGEST_VICTORY)


def see_stars(stage: Stage, fallen: Actor) -> None:
    x, y = fallen.at(fallen.frame.head)
    stage.spawn("dizzy", (x, y - 20), lifetime=math.inf)


def _take_place(actor: Actor, home: int) -> Script:
    """The last round's winner is back first, and has time to taunt."""
    won = actor.playing.startswith("victory")
    if actor.playing.startswith("ko"):
        actor.play("rise", then="stand")
    if not won:
        yield actor.seconds_left
    if actor.playing != "idle":
        yield actor.play("ready")
    for hops in range(min(2, math.ceil(abs(home - round(actor.x)) / _LONGEST_HOP)), 0, -1):
        yield actor.hop(actor.x + (home - actor.x) / hops)
    actor.x = home
    if won:
        actor.play("idle")
        taunt(actor)
