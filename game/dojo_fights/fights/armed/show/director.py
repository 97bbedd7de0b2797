"""The armed fight's director. Live play, the lesson and replays all feed it events."""

import math
from collections.abc import Sequence

import pygame

from dojo_fights.fights.armed import dialogue, wording
from dojo_fights.fights.armed.fight_setup import ArmedFightSetup
from dojo_fights.fights.armed.hud.chi import TONES
from dojo_fights.fights.armed.hud.hud import ArmedHud
from dojo_fights.fights.armed.hud.ruler import BAND
from dojo_fights.fights.armed.hud.spacing import spaced
from dojo_fights.fights.armed.hud.table import FLIGHT_SECONDS, THROW_SECONDS
from dojo_fights.fights.armed.hud.tags import MOST_TAGS, TAG_PITCH, Bubble, Cry, Tag
from dojo_fights.fights.armed.hud.trays import RIVER_TEXT, RIVER_TITLE
from dojo_fights.fights.armed.show.actors import FightActors
from dojo_fights.fights.armed.show.armed_stage import ArmedStage, is_blade
from dojo_fights.fights.armed.show.attack_animation import AttackAnimation, say, spawn
from dojo_fights.fights.armed.show.lane import ruler_x
from dojo_fights.fights.armed.show.preload import preload
from dojo_fights.stage.announcer import Announcer
from dojo_fights.stage.clock import Script, ScriptClock
from dojo_fights.stage.effects import Callout
from dojo_fights.stage.sheets import Point
from dojo_fights.stage.stage import arena
from dojo_fights.system.audio import Audio
from dojo_fights.system.window import WIDTH
from dojo_fights.ui import theme
from dojo_fights.ui.text import Style, text_width
from dojo_rules import Side
from dojo_rules.wuxia import events
from dojo_rules.wuxia.checks import Purpose
from dojo_rules.wuxia.fighter import Role
from dojo_rules.wuxia.river import RiverMove
from dojo_rules.wuxia.snapshot import Snapshot, Status
from dojo_rules.wuxia.traits import Level

_HARM = Style(("#fff0d0", "#f5705a", "#d0343c"), bold=True, size=2)
_ILL = Style(("#ffd0c0", "#f5705a"), bold=True)
_WELL = Style(("#f0fff0", "#8fdc8e", "#35a373"), bold=True)
_FOILS = {Purpose.BLOCK: "BLOCKED", Purpose.DODGE: "DODGED", Purpose.RESIST: "UNMOVED", None: "NO RHYME"}
_FATES = {
    Status.YIELDED: "YIELDS",
    Status.FLED: "FLEES",
    Status.DYING: "FALLS",
    Status.SAVED: "WILL LIVE",
    Status.DEAD: "IS DEAD",
}
_MIDDLE = (0, -60)
_CRY_SECONDS = 0.8
_UNDER_DICE = 128  # The highest that a tag may stand.
_UNDER_SPEECH = 70  # A cry drops this far, past the face, to leave a speech legible.


class ArmedDirector(ScriptClock):
    def __init__(self, audio: Audio, fight_setup: ArmedFightSetup, opening: Snapshot, calm: bool) -> None:
        super().__init__(ArmedStage(audio, arena(fight_setup.arena), calm))
        self.announcer = Announcer(centre_y=150)
        self._fight_setup, self._opening = fight_setup, opening
        self.tags_underfoot = False
        self._tags = [Tag(fight_setup.setup.ends_at, number) for number in wording.namesake_numbers(opening)]
        self.hud = ArmedHud(fight_setup, opening)
        preload(fight_setup)
        self.jump_to(())

    def jump_to(self, happened: Sequence[events.WuxiaEvent]) -> None:
        """Drop what is playing, and show at once how things stand after the first events of the fight."""
        self.cancel()
        self.stage.clear()
        self.announcer.hush()
        detail, self.hud = self.hud.detail, ArmedHud(self._fight_setup, self._opening)
        self.hud.detail = detail
        self._began: events.AttackBegan | None = None
        self._exchange: AttackAnimation | None = None
        for event in happened:
            self._show(event)
        for _ in range(2):  # The dice come to rest, and then their total is counted.
            self.hud.update(60)
        self.cast: FightActors = FightActors(self.stage, self._fight_setup, self.hud.now)
        if happened and isinstance(happened[-1], events.SceneEnded):
            self._celebrate()

    def perform(self, happening: Sequence[events.WuxiaEvent]) -> None:
        for event in happening:
            self.run(self._script(event))

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        self.cast.update(seconds * self.stage.speed)
        self.hud.update(seconds)
        self.announcer.update(seconds)

    def draw(self, surface: pygame.Surface) -> None:
        self.cast.spotlight(self._in_play())
        surface.set_clip((0, 0, WIDTH, BAND.y))  # The ruler and the bottom panel hide the rest.
        self.stage.draw(surface)
        surface.set_clip(None)
        for who, foot in self.tag_feet().items():
            self._tags[who].draw(surface, self.hud.now.fighters[who], foot, self.hud.trailing[who], self.hud.detail)
        self.hud.draw(surface)
        self.announcer.draw(surface)

    def tag_feet(self) -> dict[int, Point]:
        """Who has a tag, and where. If there is no room for all, those in play have."""
        now = self.hud.now
        if len(now.fighters) <= len(Side) or self.hud.decided:
            return {}
        # The child's tag would cover a grown face, so it waits until there is a wound to show.
        tagged = [
            one.who for one in now.fighters if one.fighting and (one.damage or one.fighter.role is not Role.CITIZEN)
        ]
        if len(tagged) > MOST_TAGS:
            lit = self._in_play()
            tagged = [who for who in tagged if who in lit]
        heads = [self.cast.over(who) for who in tagged]
        feet = zip(tagged, spaced([x for x, _ in heads], TAG_PITCH), heads, strict=True)
        if self.tags_underfoot:
            return {who: (x, BAND.y - 2) for who, x, _ in feet}
        speaking = [effect.at[0] for effect in self.stage.effects if isinstance(effect, Callout)]
        return {who: (x, max(y, _UNDER_DICE)) for who, x, (_, y) in feet if all(abs(x - at) > 90 for at in speaking)}

    def _in_play(self) -> set[int]:
        """Whose turn it is, who is on the plates and whom a blow is meant for; between turns, whoever rolls."""
        acting = self.hud.now.acting
        if acting is None or self.hud.decided:
            return set() if self.hud.rolling is None else {self.hud.rolling}
        lit = {acting, *(table.who for table in self.hud.tables.values())}
        return lit | {self._began.target} if self._began and self._began.defender in lit else lit

    def _show(self, event: events.WuxiaEvent) -> None:
        self.hud.show(event)
        if isinstance(event, events.AttackBegan):
            self._began = event

    def _script(self, event: events.WuxiaEvent) -> Script:
        # A blow is seen to land before its damage is counted; all else is counted first.
        match event:
            case events.AttackResolved():
                yield from self._resolved(event)
            case events.DamageTaken(from_block=False):
                yield from self._struck(event)
            case _:
                self._show(event)
                self.cast.follow(event.after)
                yield from (
                    self._fighter_event(event) if isinstance(event, events.FighterEvent) else self._fight_event(event)
                )

    def _fight_event(self, event: events.WuxiaEvent) -> Script:
        match event:
            case events.RoundBegan():
                self.stage.sound("gong" if event.after.round == 1 else "drum")
                self.announcer.say("round", 0.8, event.after.round)
                yield 0.6 if event.after.round == 1 else 0.15
            case events.OrderSet():
                yield 0.35
            case events.FightDecided(why=why):
                self.stage.sound("gong")
                escort, lane = self._fight_setup.setup.escort, self._fight_setup.setup.numbers.lane
                if escort and why is events.Ending.ESCORTED:  # A crowd at the gate may have kept the ward from it.
                    self.stage.to_front(self.cast[escort.ward])
                    for foe in event.after.foes(event.after.fighters[escort.ward]):
                        self.cast.flee(foe.who)
                    yield self.cast.run(escort.ward, ruler_x(escort.goal, lane))
                yield 0.4
            case events.SceneEnded():
                self.stage.sound("crowd_cheer")
                yield self._celebrate()

    def _fighter_event(self, event: events.FighterEvent) -> Script:
        stage, cast, who = self.stage, self.cast, event.who
        actor = cast[who]
        match event:
            case events.DiceRolled():
                stage.sound("dice_roll", actor.x)
                yield THROW_SECONDS
                stage.sound("die_land", actor.x)
            case events.RollSettled():
                yield from self._river(event)
            case events.TurnBegan(extra=extra):
                cast.rest(who)
                yield self._call(who, "AGAIN!", theme.HEADING, 0.3) if extra else 0.05
            case events.Moved(sprinted=sprinted):
                yield from cast.regroup(who if sprinted else None)
            case events.AttackBegan():
                self._exchange = None
                yield from self._wind_up()
            case events.TechniqueUsed(technique=technique):
                spawn(stage, "chi_burst", actor.at(_MIDDLE), actor.facing)
                stage.sound("chi", actor.x)
                yield self._call(who, technique.name.upper(), Style(TONES[technique.colour][:0:-1], bold=True), 0.15)
            case events.AuraSpent():
                spawn(stage, "aura", actor.at(_MIDDLE), actor.facing)
                stage.sound("aura", actor.x)
                yield 0.1
            case events.WeaponsChanged():
                cast.rest(who)
                stage.sound("unsheathe" if any(map(is_blade, event.after.fighters[who].drawn)) else "step", actor.x)
                yield actor.play("draw")
            case events.Jeered():
                say(stage, cast.over(who), dialogue.INSULTS, 1.8)
                yield actor.play("taunt")
            case events.TaskTried(success=success):
                stage.sound("die_pass" if success else "die_fail")
                self._call(who, *(("CAUGHT IT", _WELL) if success else ("DROPPED IT", _ILL)))
                yield actor.play("taunt")
            case events.Treated():
                yield from self._treated(event)
            case events.SpeechGiven():
                yield from self._speech(event)
            case events.StatusChanged():
                yield from self._status_changed(event)
            case _:
                yield self._callout_only(event)

    def _callout_only(self, event: events.FighterEvent) -> float:
        """What needs only a word over his head. Returns the seconds to linger."""
        who = event.who
        match event:
            case events.PassageTried(barrier=barrier, success=success):
                self.stage.sound("dodge" if success else "block", self.cast[barrier].x)
                return self._call(who, *(("GETS PAST", _WELL) if success else ("STOPPED", _ILL)), 0.5)
            case events.PhysicianCame():
                self.stage.sound("die_pass")
                return self._call(who, "THE PHYSICIAN COMES", _WELL, 0.9)
            case events.GuardSet() | events.WayBarred():
                self.cast.rest(who)
                self.stage.sound("block", self.cast[who].x)
                return self._call(
                    who, "ON GUARD" if isinstance(event, events.GuardSet) else "BARS THE WAY", _WELL, 0.45
                )
            case events.Waited():
                return self._call(who, "WAITS", theme.STRONG, 0.4)
            case events.Stalled():
                return self._call(who, "STILL WAITING", _ILL, 0.6)
            case events.DamageTaken(amount=amount):
                return self._call(who, f"-{amount} BARE BLOCK", _ILL, 0.3)
            case events.LevelChanged(old=old, new=new) if max(old, new) > 0:
                return self._call(who, new.label.upper(), _ILL if new > old else _WELL, 0.35)
            case events.ColourStopped(colour=colour):
                self.stage.sound("die_fail")
                return self._call(who, f"{colour.upper()} STOPS", Style(TONES[colour][:0:-1], bold=True), 0.35)
            case events.Shaken(river_lost=lost):
                return self._call(who, "RIVER LOST" if lost else "SHAKEN", _ILL, 0.5)
        return 0.0

    def _river(self, event: events.RollSettled) -> Script:
        """Banked dice fly on while play goes ahead. Unleashing stops the fight, and for longest with several dice."""
        stage, actor, play = self.stage, self.cast[event.who], event.play
        routine = event.check.purpose is Purpose.INITIATIVE
        if play.move is RiverMove.KEEP:
            yield 0.0 if routine else 0.2
        elif play.move is RiverMove.BANK:
            stage.sound("whoosh_fist", actor.x)
            yield self._call(event.who, "BANKED", RIVER_TEXT, 0.15 if routine else 0.35)
            stage.sound("river_bank", actor.x)
        else:
            several = len(play.moved) > 1 and not routine
            gloom, stage.gloom = stage.gloom, 0.7 if several else max(stage.gloom, 0.3)
            stage.sound("river_unleash", actor.x)
            spawn(stage, "chi_burst", actor.at(_MIDDLE), actor.facing)
            yield FLIGHT_SECONDS
            if several:
                stage.sound("drum")
                stage.shout(actor)
                stage.shake = 5
            yield self._call(event.who, "UNLEASH!", RIVER_TITLE, 0.5 if several else 0.25)
            stage.gloom = gloom

    def _wind_up(self) -> Script:
        """Wind the attack up, unless that has been seen: a jump may have landed in the middle of it."""
        if self._exchange is None and self._began:
            self._exchange = AttackAnimation(self.stage, self.cast, self._began)
            yield from self._exchange.open()

    def _resolved(self, event: events.AttackResolved) -> Script:
        yield from self._wind_up()
        exchange = self._exchange
        assert exchange
        self._show(event)
        if event.hit and event.kind is Purpose.ATTACK and exchange.blow:
            exchange.blow.hang()
            self.stage.gloom = 0.45
            self.stage.sound("suspense" if event.critical else "die_pass")
            yield 0.25
            return
        if event.hit:
            yield from exchange.land(0)
        else:
            yield from exchange.foil(event)
            self._call(event.defender, _FOILS[event.defence.purpose if event.defence else None], _WELL)
        yield from self._follow_through(exchange, 0.06)

    def _struck(self, event: events.DamageTaken) -> Script:
        yield from self._wind_up()
        assert self._exchange
        level = event.after.fighters[event.who].level
        fells = level >= self._fight_setup.setup.ends_at
        self.stage.gloom = 0
        yield from self._exchange.land(event.amount, fells, floors=level is Level.DYING)
        self._show(event)
        self._call(event.who, *((f"-{event.amount}", _HARM) if event.amount else ("NO HARM", _WELL)))
        if fells:
            self.stage.cheer_left = 3
        self.cast.follow(event.after)
        yield from self._follow_through(self._exchange, 0.3 if fells else 0.11, fells)

    def _follow_through(self, exchange: AttackAnimation, stop: float, fells: bool = False) -> Script:
        if exchange.blow:
            yield from exchange.blow.hit_stop(stop)
            exchange.blow.defender.flashing, self.stage.impact = False, None
        if fells:
            self.stage.speed = 0.35
            yield 0.5
            self.stage.speed = 1
        self._exchange = None
        yield from exchange.close(regroup=not fells)

    def _status_changed(self, event: events.StatusChanged) -> Script:
        who, cast = event.who, self.cast
        self.stage.gloom = 0
        self._call(who, _FATES[event.status], _WELL if event.status is Status.SAVED else _ILL)
        if event.status is Status.FLED:
            yield cast.flee(who)
        else:
            yield max(0.5, cast.rest(who))
        yield from cast.regroup()

    def _treated(self, event: events.Treated) -> Script:
        healer, patient = self.cast[event.who], self.cast[event.patient]
        if event.patient != event.who:
            self.cast.face(event.who, patient.x)
            yield self.cast.run(event.who, patient.x - 46 * healer.facing)
        yield healer.play("treat")
        self.stage.sound("die_pass" if event.success else "die_fail")
        words = "NO USE" if not event.success else f"+{event.healed} HEALED" if event.healed else "BREATHING"
        yield self._call(event.patient, words, _WELL if event.success else _ILL, 0.4)
        yield from self.cast.regroup()

    def _speech(self, event: events.SpeechGiven) -> Script:
        self.stage.gloom = 0.65
        self.stage.sound("suspense")
        say(self.stage, self.cast.over(event.who), dialogue.LAST_WORDS, 2.6)
        yield 2.6
        self.stage.gloom = 0
        if event.success and event.ally is not None:
            spawn(self.stage, "aura", self.cast[event.ally].at(_MIDDLE))
            self.stage.sound("gong")
            self.hud.feature(event.ally)
            yield self._call(event.ally, "CHI AND AURA RESTORED", theme.HEADING, 0.8)

    def _celebrate(self) -> float:
        self.stage.cheer_left = math.inf
        winners = [one for one in self.hud.now.fighters if self.hud.decided and one.side is self.hud.decided.winner]
        poses = (self.cast[one.who].play("victory", then="victory_loop") for one in winners if one.fighting)
        return max(poses, default=0.0) * 0.6

    def _call(self, who: int, words: str, style: Style, linger: float = 0.0) -> float:
        """A word over his head, in place of any that is there. Returns `linger`, for a script to yield."""
        (x, y), half = self.cast.over(who), text_width(words, style) // 2 + 4
        x = max(half, min(WIDTH - half, x))
        if any(isinstance(effect, Bubble) and abs(effect.at[0] - x) < 100 + half for effect in self.stage.effects):
            y += _UNDER_SPEECH
        self.stage.effects = [
            effect for effect in self.stage.effects if not isinstance(effect, Cry) or abs(effect.at[0] - x) > 90
        ]
        self.stage.effects.append(Cry((x, y - 7 * style.size + 4), _CRY_SECONDS, text=words, style=style))
        return linger
