"""Acts out strikes: the approach, the blow, its answer, and the ground that changes hands."""

from collections.abc import Mapping

from dojo_fights.data import wording
from dojo_fights.fights.unarmed.choreography import framing
from dojo_fights.fights.unarmed.choreography.arts import ART_SHOWS
from dojo_fights.fights.unarmed.choreography.plan import Choreographer
from dojo_fights.stage.actor import Actor
from dojo_fights.stage.announcer import Announcer
from dojo_fights.stage.banner import Banner
from dojo_fights.stage.blows import Blow
from dojo_fights.stage.clock import Script
from dojo_fights.stage.sheets import Point
from dojo_fights.stage.sliding_actor import SlidingActor
from dojo_fights.stage.stage import Stage
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import Style, text_width
from dojo_rules import Result, Side

_CALLOUTS = {
    Result.MISSED: Style(("#f0faff", "#b0dcff", "#7fb0ec"), bold=True, size=2),
    Result.SHRUGGED: theme.TITLE,
    Result.EVADED: Style(("#f0fff0", "#8fdc8e", "#35a373"), bold=True, size=2),
}
_CHI = Style(("#fff0ff", "#d0a0ff", "#9a5ce8"), bold=True, size=2)
_SLOW_MOTION = 0.3
_FREEZE_SECONDS = 0.26
_GATHER_SECONDS = 0.8
_SKID_SECONDS = 0.22
_TAIL_SECONDS = 0.12  # The next move may cut this much off the last, which is only settling.
_LEAN_IN, _LEAN_SECONDS = 10, 0.12  # A gap that the wind-up itself closes.
_READ_AT = (SCREEN.centerx, 104)


class StrikeShow:
    """Each script acts out what the `plan` has just decided."""

    _blow: Blow

    def __init__(self, stage: Stage, actors: Mapping[Side, SlidingActor], plan: Choreographer) -> None:
        self._stage, self._actors, self._plan = stage, actors, plan
        self._calls, self._banner = Announcer(), Banner()
        self.signs = self._calls, self._banner

    @property
    def attacker(self) -> SlidingActor:
        return self._actors[self._plan.by]

    @property
    def defender(self) -> SlidingActor:
        return self._actors[self._plan.by.other]

    def take_up(self) -> None:
        """Stand at once as `wind_up` would leave them."""
        self._blow = Blow(self._stage, self.attacker, self.defender, self._plan.move)
        self._stage.to_front(self.attacker)
        self.attacker.update(self._blow.coil())

    def gather(self) -> None:
        """The hall darkens round one monk, and his art is named."""
        assert self._plan.art
        stage, attacker, show = self._stage, self.attacker, ART_SHOWS[self._plan.art]
        stage.to_front(attacker)
        stage.gloom = 0.7
        stage.sound("art_call", attacker.x)
        self._banner.show(show.word, show.colour, attacker.facing, _GATHER_SECONDS + 0.15)
        if move := self._plan.art_move(1):
            Blow(stage, attacker, self.defender, move).coil()
        shot = framing.art_shot(attacker)
        stage.push_in(*shot)
        feet = shot.subject[0], attacker.y
        stage.flourish(show.aura, feet, attacker.facing, behind=True, lifetime=_GATHER_SECONDS)

    def unleash(self) -> Script:
        yield _GATHER_SECONDS
        self._stage.camera.pull_out()
        self._stage.gloom = 0.45

    def call_open(self) -> None:
        self._calls.say("open", 0.5, at=self._beside(self._plan.by.other, picture("word_open").width))
        self._stage.sound("open_line", self.defender.x)

    def wind_up(self) -> Script:
        """From wherever the last blow left him, with a hop only if he is out of reach. An art rushes in."""
        attacker, spot, move = self.attacker, self._plan.x[self._plan.by], self._plan.move
        if self.defender.playing == "taunt":
            self.defender.play("idle")
        self._blow = Blow(self._stage, attacker, self.defender, move)
        self._stage.to_front(attacker)
        if attacker.playing == move and attacker.frame_number < attacker.animation.contact:
            self._skid(attacker, spot)
            yield max(_SKID_SECONDS, attacker.seconds_left)
            return
        if abs(spot - attacker.x) > _LEAN_IN and not move.startswith("art_"):
            yield attacker.hop(spot)
        seconds = self._blow.coil()
        if round(attacker.x) != spot:
            seconds = max(seconds, _LEAN_SECONDS)
        attacker.slide(spot, seconds)
        yield seconds

    def hang(self) -> None:
        """Close in on the blow, stopped an instant short of its mark."""
        self._blow.hang()
        self._stage.speed, self._stage.gloom = 0.15, 0.6
        if shot := framing.evade_shot(self.attacker, self.defender):
            self._stage.push_in(*shot)

    def call_out(self, side: Side, words: str, style: Style) -> None:
        """It takes the place of any word that is still up."""
        self._calls.hush()
        self._stage.hush_callouts()
        self._stage.call_out(words, self._beside(side, text_width(words, style)), style, brisk=True)

    def show_chi(self, side: Side, words: str = "") -> None:
        actor = self._actors[side]
        self._stage.flourish("chi_burst", actor.at(actor.body.targets["mid"]))
        if words:
            self.call_out(side, words, _CHI)

    def release(self, result: Result) -> Script:
        """Ends at the instant of contact."""
        stage, blow = self._stage, self._blow
        stage.speed = 1
        if result is not Result.KO:
            stage.camera.pull_out()
        if not self._plan.art:
            stage.gloom = 0
        yield from blow.meet(self._plan.reaction, None if result is Result.KO else "idle")
        if self._plan.art:
            show = ART_SHOWS[self._plan.art]
            at = (blow.point[0], self.defender.y) if show.grounded else blow.point
            stage.flourish(show.effect, at, self.attacker.facing, behind=show.grounded)
            stage.sound(show.effect, at[0])

    def parry(self) -> Script:
        """Ends with the picture frozen."""
        stage = self._stage
        stage.speed = 1
        yield from self._blow.meet(self._plan.defence(Result.PARRIED))
        stage.speed = 0
        stage.darken_at_once(0.55)
        stage.sound("parry", self.defender.x)
        stage.sound("block", self.defender.x)
        stage.flourish("spark_parry", self._blow.point, self.attacker.facing)
        self._calls.say("read", _FREEZE_SECONDS + 0.3, at=_READ_AT)

    def answer(self, result: Result) -> Script:
        """The moment after contact, of a blow that has failed."""
        stage, blow, defender, facing = self._stage, self._blow, self.defender, self.attacker.facing
        if result is Result.PARRIED:
            yield from blow.hit_stop(_FREEZE_SECONDS)
            return
        self.call_out(self._plan.by.other, wording.RESULTS[result].upper(), _CALLOUTS[result])
        if result is Result.EVADED:
            stage.sound("dodge", defender.x)
            stage.sound("crowd_gasp")
            stage.speed = _SLOW_MOTION
            yield 0.2
            stage.speed = 1
        elif result is Result.SHRUGGED:
            stage.sound("hit", defender.x)
            stage.spawn("spark_hit", blow.point, facing)
            stage.spawn("sweat", self._crown(defender), facing)
            stage.shake = 2
            yield from blow.hit_stop(0.08)
        else:
            stage.sound("block", defender.x)
            stage.spawn("spark_block", blow.point, facing)
            yield from blow.hit_stop(0.04)

    def drive(self, last: bool) -> Script:
        """The defender skids back, and the attacker keeps after him. Unless it is the `last`, another blow follows."""
        attacker, defender, plan = self.attacker, self.defender, self._plan
        self._skid(defender, plan.x[plan.by.other])
        if not last:
            yield _SKID_SECONDS
            return
        if round(attacker.x) != plan.x[plan.by]:
            yield attacker.seconds_left - _TAIL_SECONDS
            attacker.hop(plan.x[plan.by])
        yield max(attacker.seconds_left, defender.seconds_left - _TAIL_SECONDS)
        self._settle()

    def turn(self, result: Result) -> Script:
        """The attacker is thrown back, and the defender steps into the ground that he held."""
        attacker, defender, plan = self.attacker, self.defender, self._plan
        if result is Result.PARRIED:
            self._stage.gloom = 0
        if result is Result.EVADED:
            yield attacker.seconds_left - _TAIL_SECONDS  # He has hit nothing, so the blow runs its course.
        self._stage.to_front(defender)
        attacker.play("driven")
        self._skid(attacker, plan.x[plan.by])
        yield 0.1
        if round(defender.x) != plan.x[plan.by.other]:
            defender.hop(plan.x[plan.by.other])
        yield 0.15
        self._settle()

    def fell(self, ends_match: bool) -> Script:
        """The knock-out, as far as the moment for the announcer."""
        stage, blow, victim, facing = self._stage, self._blow, self.defender, self.attacker.facing
        stage.sound("ko", victim.x)
        stage.shout(self.attacker)
        spark = "spark_hit" if self._plan.art else "spark_ko"  # An art has its own effect to be seen.
        stage.spawn(spark, framing.clear_of_face(victim, blow.point), facing)
        stage.spawn("sweat", self._crown(victim), facing)
        shot = framing.knock_out_shot(self.attacker, victim, blow.point, 3 if ends_match else 2)
        stage.push_in(*shot)
        if not stage.calm:
            stage.impact, stage.shake, victim.flashing = blow.point, 9, True
        yield from blow.hit_stop(0.07)
        victim.flashing = False
        yield from blow.hit_stop(0.23)
        stage.impact, stage.speed, stage.gloom, stage.cheer_left = None, _SLOW_MOTION, 0, 3.5
        stage.push_in(shot.subject, (SCREEN.centerx - 50 * facing, 160))
        yield 0.3
        stage.camera.pull_out()

    def _skid(self, actor: SlidingActor, x: int) -> None:
        if abs(x - actor.x) > _LEAN_IN:
            self._stage.spawn("dust", actor.at((-26, 0)), actor.facing)
            self._stage.spawn("dust", actor.at((14, 0)), -actor.facing)
        actor.slide(x, _SKID_SECONDS)

    def _settle(self) -> None:
        self._stage.gloom = 0
        for side, actor in self._actors.items():
            actor.slide(self._plan.x[side], 0)

    def _crown(self, actor: Actor) -> Point:
        """The back of the head, from which sweat can fly without hiding the face."""
        x, y = actor.frame.head
        return actor.at((x - 12, y - 8))

    def _beside(self, side: Side, width: int) -> Point:
        return framing.beside(self._stage.camera, self._actors[side], self._plan.x[side], width)
