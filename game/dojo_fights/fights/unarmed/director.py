"""How the events of an unarmed bout look and sound."""

from collections.abc import Sequence
from functools import partial

import pygame

from dojo_fights.data import wording
from dojo_fights.data.settings import Settings
from dojo_fights.fights.unarmed.fight_setup import FightSetup
from dojo_fights.fights.unarmed.hud import UnarmedHud
from dojo_fights.stage.actor import Actor
from dojo_fights.stage.announcer import Announcer
from dojo_fights.stage.blows import Blow
from dojo_fights.stage.clock import Script, ScriptClock
from dojo_fights.stage.stage import Stage, arena
from dojo_fights.system.audio import Audio
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.panels import caption
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import Style
from dojo_rules import (
    EvadeRolled,
    Event,
    FirstStrikerDecided,
    KnockedOut,
    Limb,
    Matchup,
    Result,
    Rolled,
    Side,
    StrikeBegan,
    StrikeEnded,
)

_MOVES = {Limb.FIST: ("punch_high", "punch_mid"), Limb.KICK: ("kick_high", "kick_mid")}
_REACTIONS = {Result.MISSED: "block", Result.PARRIED: "block", Result.SHRUGGED: "shrug", Result.EVADED: "dodge"}
_CALLOUTS = {
    "block": Style(("#f0faff", "#b0dcff", "#7fb0ec"), bold=True),
    "shrug": theme.HEADING,
    "dodge": Style(("#f0fff0", "#8fdc8e", "#35a373"), bold=True, size=2),
}
_WOUND_DIE_SECONDS, _EVADE_DIE_SECONDS = 0.2, 0.9
_CALL_SECONDS = 0.5
_SLOW_MOTION = 0.3
_CENTRE_DIE = (SCREEN.centerx, 96)


class UnarmedDirector(ScriptClock):
    """Two monks, their hall and their HUD. Live play, replays and lessons all feed it events."""

    def __init__(self, audio: Audio, setup: FightSetup, matchup: Matchup, wins_needed: int, settings: Settings) -> None:
        super().__init__(Stage(audio, arena(setup.arena), settings.calm))
        self.announcer = Announcer()
        self.places = {Side.A: self.stage.arena.left, Side.B: self.stage.arena.right}
        self.stops_on_dice = False  # If set, the director becomes `paused` as each die lands.
        self._new_hud = partial(UnarmedHud, setup, wins_needed=wins_needed, hide_odds=settings.hide_odds)
        self._names = setup.names
        self._centre_die: tuple[int | None, str] | None = None  # Its face, unless it is tumbling, and what it needs.
        self._seconds = 0.0
        self.jump_to(matchup, ())

    def jump_to(self, matchup: Matchup, events: Sequence[Event]) -> None:
        """Drop what is playing, and show at once how things stand after `events`, which may span bouts."""
        self.cancel()
        self.stage.clear()
        self.announcer.hush()
        self._centre_die = None
        self.hud: UnarmedHud = self._new_hud(matchup)
        for event in events:
            self.hud.show(event)
        self.actors = {
            side: Actor(self.hud.setup.character(side).look, self.places[side], 1 if side is Side.A else -1)
            for side in Side
        }
        self.stage.actors = list(self.actors.values())
        if events and isinstance(last := events[-1], KnockedOut):
            fallen = self.actors[last.side]
            fallen.update(fallen.play("ko_high", then=None))
            fallen.cues.clear()
            self.actors[last.side.other].play("victory_loop")

    def enter(self) -> None:
        """Walk in and bow."""
        self.run(self._entrance(max(actor.walk_in(1.0) for actor in self.stage.actors)))

    def perform(self, events: Sequence[Event], remark: str = "", pause: float = 0.0) -> None:
        """Play any run of events, also one that stops in mid-strike. A strike's `remark` shows from its `pause` on."""
        for event in events:
            match event:
                case FirstStrikerDecided():
                    self.run(self._opening(event))
                case StrikeBegan():
                    self.run(self._wind_up(event, remark, pause))
                case Rolled():
                    self.run(self._die(event))
                case StrikeEnded(result=Result.KO):
                    self.run(self._land(event))
                case StrikeEnded():
                    self.run(self._foiled(event))
                case KnockedOut():
                    self.run(self._knock_out(event))

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        self._seconds += seconds
        self.hud.update(seconds)
        self.announcer.update(seconds)

    def draw(self, surface: pygame.Surface) -> None:
        self.stage.draw(surface)
        if self._centre_die:
            face, need = self._centre_die
            if face is None:
                picture("die_tumble").loop(surface, _CENTRE_DIE, self._seconds)
            else:
                picture("die").draw(surface, _CENTRE_DIE, face - 1)
            caption(surface, need, SCREEN.centerx, _CENTRE_DIE[1] + 27, theme.HEADING)
        self.hud.draw(surface)
        self.announcer.draw(surface)

    def _entrance(self, walk_seconds: float) -> Script:
        self.hud.caption = self.hud.setup.title
        yield walk_seconds
        yield max(actor.play("bow", then="stand") for actor in self.stage.actors) - 0.3

    def _opening(self, event: FirstStrikerDecided) -> Script:
        self.stage.effects.clear()
        self.hud.begin_round()
        self.stage.sound("drum")
        self.announcer.say(*(("final", 0.9) if self.hud.at_decider else ("round", 0.9, self.hud.round)))
        for actor in self.stage.actors:
            if actor.playing.startswith("ko"):
                actor.play("rise", then="stand")
        yield max(actor.seconds_left for actor in self.stage.actors)
        # Those who are on guard already wait too, or the next call would be written over this one.
        yield max(actor.play("ready") if actor.playing != "idle" else _CALL_SECONDS for actor in self.stage.actors)
        for side, actor in self.actors.items():
            if round(actor.x) != self.places[side][0]:
                actor.hop(self.places[side][0])
        yield 0.3
        if event.die is not None:
            self.hud.caption = "Equal speed: a die decides who strikes first"
            need = f"1-3 {self._names[Side.A]}  ·  4-6 {self._names[Side.B]}".upper()
            self._centre_die = None, need
            self.stage.sound("dice_roll")
            yield 0.5
            self._centre_die = event.die, need
            self.stage.sound("die_land")
        self.hud.show(event)
        self.hud.caption = wording.opening(self.hud.matchup, event, self._names)
        self.stage.call_out("FIRST STRIKE", self._over(self.actors[event.side]), theme.HEADING)
        yield 0.7
        self._centre_die = None
        self.announcer.say("fight", 0.55)
        self.stage.sound("gong")
        yield 0.45

    def _wind_up(self, began: StrikeBegan, remark: str, pause: float) -> Script:
        self.hud.caption = remark
        self.hud.turn_to(began.by, began.limb)
        yield pause
        self.hud.show(began)
        move = self.stage.cosmetics.choice(_MOVES[began.limb])
        self._blow = Blow(self.stage, self.actors[began.by], self.actors[began.by.other], move)
        if began.guard is not began.limb:
            self._throw_die()  # The hit die falls while he closes in, so that it costs no time.
        yield from self._blow.wind_up()

    def _recover(self, attacker: Side) -> Script:
        yield from self._blow.recover(self.places[attacker][0])
        yield self._blow.defender.seconds_left

    def _throw_die(self) -> None:
        self.hud.dice_panels.roll()
        self.stage.sound("dice_roll")

    def _die(self, roll: Rolled) -> Script:
        if not self.hud.dice_panels.rolling:
            yield 0.06
            self._throw_die()
            yield from self._suspense(roll) if isinstance(roll, EvadeRolled) else [_WOUND_DIE_SECONDS]
        self.hud.show(roll)
        self.stage.sound("die_land")
        self.stage.sound("die_pass" if roll.passed else "die_fail")
        if self._centre_die:
            self._centre_die = roll.die, self._centre_die[1]
        if self.stops_on_dice:
            yield 0.1  # For the die to settle.
            self.paused = True
            yield 0
        if self._centre_die:
            yield 0.3
            self._centre_die = None
            self.stage.speed, self.stage.gloom = 1, 0

    def _suspense(self, roll: EvadeRolled) -> Script:
        self._blow.hang()
        self.stage.speed, self.stage.gloom = 0.15, 0.6
        self.stage.sound("suspense")
        self._centre_die = None, f"{self._names[roll.by.other].upper()} NEEDS {roll.check.target}+"
        yield _EVADE_DIE_SECONDS

    def _foiled(self, ended: StrikeEnded) -> Script:
        blow = self._blow
        reaction, facing = _REACTIONS[ended.result], blow.attacker.facing
        yield from blow.release(reaction)
        self.hud.show(ended)
        self.stage.call_out(wording.RESULTS[ended.result].upper(), self._over(blow.defender), _CALLOUTS[reaction])
        if reaction == "dodge":
            self.stage.sound("dodge", blow.defender.x)
            self.stage.sound("crowd_gasp")
            self.stage.speed = _SLOW_MOTION
            yield 0.25
            self.stage.speed = 1
        elif reaction == "shrug":
            self.stage.sound("hit", blow.defender.x)
            self.stage.spawn("spark_hit", blow.point, facing)
            self.stage.spawn("sweat", self._crown(blow.defender), facing)
            self.stage.shake = 2
            yield from blow.hit_stop(0.08)
        else:
            self.stage.sound("block", blow.defender.x)
            self.stage.spawn("spark_block", blow.point, facing)
            yield from blow.hit_stop(0.04)
        yield from self._recover(ended.by)

    def _land(self, ended: StrikeEnded) -> Script:
        yield from self._blow.release("ko", then=None)
        self.hud.show(ended)

    def _knock_out(self, event: KnockedOut) -> Script:
        stage, blow, victim = self.stage, self._blow, self._blow.defender
        self.hud.show(event)
        stage.sound("ko", victim.x)
        stage.shout(blow.attacker)
        x, y = blow.point
        stage.spawn("spark_ko", (x - 10 * blow.attacker.facing, y), blow.attacker.facing)  # Clear of the victim's face.
        stage.spawn("sweat", self._crown(victim), blow.attacker.facing)
        if not stage.calm:
            stage.impact, stage.shake, victim.flashing = blow.point, 9, True
        yield from blow.hit_stop(0.07)
        victim.flashing = False
        yield from blow.hit_stop(0.23)
        stage.impact, stage.speed, stage.cheer_left = None, _SLOW_MOTION, 3.5
        yield 0.3
        self.announcer.say("ko", 1.2)
        stage.sound("crowd_cheer")
        yield 0.5
        stage.speed = 1
        yield from self._recover(event.side.other)
        yield from self._victory(event.side.other)

    def _victory(self, winner: Side) -> Script:
        fallen = self.actors[winner.other]
        x, y = fallen.at(fallen.frame.head)
        self.stage.spawn("dizzy", (x, y - 20), lifetime=float("inf"))
        self.hud.caption = f"{self._names[winner]} wins round {self.hud.round}"
        yield self.actors[winner].play("victory", then="victory_loop") + 0.35

    def _crown(self, actor: Actor) -> tuple[int, int]:
        """The back of the head, from which sweat can fly without hiding the face."""
        x, y = actor.frame.head
        return actor.at((x - 12, y - 8))

    def _over(self, actor: Actor) -> tuple[int, int]:
        return actor.at((-8, -146))
