"""One attack on the stage: a blow, a shot, a poem or a threat. It hangs in the air while the dice fall."""

from dataclasses import dataclass

import pygame

from dojo_fights.fights.armed import dialogue
from dojo_fights.fights.armed.figures import armed_picture
from dojo_fights.fights.armed.hud.tags import Bubble
from dojo_fights.fights.armed.show.actors import FightActors
from dojo_fights.fights.armed.show.armed_stage import is_blade, parry_sound, wound_sound
from dojo_fights.stage.blows import Blow
from dojo_fights.stage.clock import Script
from dojo_fights.stage.effects import Sprite
from dojo_fights.stage.sheets import Point
from dojo_fights.stage.stage import Stage
from dojo_rules.wuxia import events
from dojo_rules.wuxia.checks import Purpose
from dojo_rules.wuxia.gear import Weapon

_MISSILE_SPEED = 1100  # Pixels a second.
_STEP_IN = 34  # How far in front of his ward a guardian stands.
_FLIGHT_PAST = 400
_OVERHEAD = (0, -108)  # Where a missile passes a man who ducks.
_REBOUND_SECONDS = 0.14


def spawn(stage: Stage, name: str, at: Point, facing: int = 1) -> None:
    """Play one of the court's own effects."""
    art = armed_picture(name)
    stage.effects.append(Sprite(at, art.seconds, picture=art, mirrored=facing < 0))


def say(stage: Stage, at: Point, lines: tuple[str, ...], seconds: float) -> None:
    stage.effects.append(Bubble(at, seconds, text=stage.cosmetics.choice(lines)))


@dataclass(kw_only=True)
class _Missile(Sprite):
    to: Point

    def draw(self, surface: pygame.Surface) -> None:
        x, y = pygame.Vector2(self.at).lerp(self.to, min(1.0, self.age / self.lifetime))
        self.picture.draw(surface, (round(x), round(y)), self.picture.frame_at(self.age), self.mirrored)


class _Shot(Blow):
    """A blow that crosses the gap by itself."""

    missile = "arrow"

    @property
    def point(self) -> Point:
        return self.defender.at(self.defender.body.targets["mid"])

    def wind_up(self) -> Script:
        self._stage.to_front(self.attacker)
        yield self.attacker.play(self._move, hold=self._swing.contact - 2)

    def hang(self) -> None:
        """The aim is held as it is."""

    def release(self, reaction: str, then: str | None = "idle") -> Script:
        ducks = reaction == "dodge"
        name, start = f"{reaction}_{'high' if ducks else 'mid'}", self.attacker.at(self._swing.reach)
        answer, end = self.defender.body.animations[name], self.defender.at(_OVERHEAD) if ducks else self.point
        lead = answer.seconds(stop=answer.contact)
        flight = max(lead, 0.05, abs(end[0] - start[0]) / _MISSILE_SPEED)
        self.attacker.play(self._move, start=self._swing.contact)
        self._fly(start, end, flight)
        yield flight - lead
        self.defender.play(name, then=then)
        yield lead
        if ducks:
            self._fly(end, (end[0] + _FLIGHT_PAST * self.attacker.facing, end[1]), _FLIGHT_PAST / _MISSILE_SPEED)

    def _fly(self, start: Point, end: Point, seconds: float) -> None:
        art = armed_picture(self.missile)
        self._stage.effects.append(_Missile(start, seconds, picture=art, mirrored=self.attacker.facing < 0, to=end))


class AttackAnimation:
    def __init__(self, stage: Stage, cast: FightActors, began: events.AttackBegan) -> None:
        self.began = began
        self.blow: Blow | None = None  # None for a threat, which touches nobody.
        self._stage, self._cast = stage, cast
        self._parried = False
        self._attacker, self._defender = cast[began.who], cast[began.defender]

    def open(self) -> Script:
        began, cast = self.began, self._cast
        cast.face(began.who, cast[began.target].x)
        if began.defender != began.target:
            self._stage.to_front(self._defender)
            if cast[began.target].is_child:
                cast[began.target].play("frightened")
            post = cast[began.target].x - _STEP_IN * self._attacker.facing
            yield cast.go(began.defender, post)
            cast.halt(began.defender, post)
            self._defender.play("guard")
        self._defender.facing = -self._attacker.facing
        if began.kind is not Purpose.ATTACK:
            say(self._stage, cast.over(began.who), dialogue.POEMS if began.weapon else dialogue.THREATS, 2.0)
        if began.weapon is None:
            yield max(0.7, self._attacker.play("taunt"))
            return
        self._lead_with(began.who, began.weapon)
        moves = [move for move in self._attacker.attacks() if began.weapon.id != "feet" or move.startswith("kick")]
        move = "flourish" if began.kind is Purpose.POEM else self._stage.cosmetics.choice(moves)
        self.blow = (_Shot if began.weapon.ranged else Blow)(self._stage, self._attacker, self._defender, move)
        if isinstance(self.blow, _Shot) and not began.weapon.sharp:
            self.blow.missile = "iron_ball"
        yield from self.blow.wind_up()

    def foil(self, result: events.AttackResolved) -> Script:
        """Ends at the instant when the attack is stopped."""
        stage, defender, defence = self._stage, self._defender, result.defence
        if self.blow is None:
            stage.sound("die_fail")
            defender.play("taunt")
        elif defence and defence.weapon:
            self._lead_with(result.defender, defence.weapon)
            yield from self.blow.release("block")
            if defence.weapon.id == "feet":
                defender.play("kick_mid", start=defender.body.animations["kick_mid"].contact)
            stage.sound(parry_sound(result.weapon, defence.weapon), defender.x)
            if defence.weapon.bare or (result.weapon and result.weapon.bare):
                stage.spawn("spark_block", self.blow.point, self._attacker.facing)
            else:
                spawn(stage, "clash", self.blow.point, self._attacker.facing)
                self._parried = True
            stage.shake = 2
        else:
            yield from self.blow.release("dodge")
            stage.sound("dodge", defender.x)

    def land(self, harm: int, fells: bool = False, floors: bool = False) -> Script:
        """Ends at contact. A blow that `fells` ends his fight, and one that `floors` throws him down."""
        stage, victim, facing = self._stage, self._defender, self._attacker.facing
        if self.blow is None:
            stage.sound("crowd_gasp")
            victim.play("shrug_high")
            return
        yield from self.blow.release("ko" if floors else "shrug", then=None if floors else "idle")
        point, weapon = self.blow.point, self.began.weapon
        stage.sound("ko" if fells else wound_sound(weapon) if harm else "block", victim.x)
        if is_blade(weapon):
            spawn(stage, "slash", point, facing)
        stage.spawn("spark_ko" if fells else "spark_hit" if harm else "spark_block", point, facing)
        if harm:
            stage.spawn("sweat", victim.at(victim.frame.head), facing)
            stage.shake = min(9, 2 + harm // 5)
        if fells:
            stage.shout(self._attacker)
            stage.impact = None if stage.calm else point
        victim.flashing = bool(harm) and not stage.calm

    def close(self, regroup: bool) -> Script:
        attacker = self._attacker
        if self._parried and attacker.playing == "cut":  # It is thrown back, or it would go on through his guard.
            raised = attacker.animation.contact - 2
            attacker.play("cut", start=raised, hold=raised)
            yield _REBOUND_SECONDS
            attacker.play("idle")
        yield max(attacker.seconds_left, self._defender.seconds_left)
        if regroup:
            yield from self._cast.regroup()

    def _lead_with(self, who: int, weapon: Weapon) -> None:
        """An actor fights with the first thing that he holds."""
        others = [held.id for held in self._cast.now.fighters[who].drawn if held != weapon]
        self._cast[who].wield([] if weapon.bare else [weapon.id, *others])
