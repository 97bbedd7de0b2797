"""Turns the events of an unarmed bout into scripts, which keep the monks, the dice and the sound in step."""

from collections.abc import Sequence
from functools import partial
from itertools import zip_longest

import pygame

from dojo_fights.data import wording
from dojo_fights.data.settings import Settings
from dojo_fights.fights.unarmed.choreography import ceremony
from dojo_fights.fights.unarmed.choreography.exchange import StrikeShow
from dojo_fights.fights.unarmed.choreography.plan import Choreographer
from dojo_fights.fights.unarmed.fight_setup import FightSetup
from dojo_fights.fights.unarmed.hud import UnarmedHud
from dojo_fights.fights.unarmed.scroll_signs import draw_signs
from dojo_fights.stage.announcer import Announcer
from dojo_fights.stage.clock import Script, ScriptClock, together
from dojo_fights.stage.sliding_actor import SlidingActor
from dojo_fights.stage.stage import Stage, arena
from dojo_fights.system.audio import Audio
from dojo_fights.system.window import WIDTH
from dojo_fights.ui import theme
from dojo_rules import (
    EvadeRolled,
    Event,
    FirstStrikerDecided,
    KnockedOut,
    Matchup,
    Result,
    Rolled,
    Side,
    StrikeBegan,
    StrikeEnded,
)
from dojo_rules.unarmed.events import BlowBegan, BlowEnded, ChiChanged, ChiReason

_TUMBLE_SECONDS, _READING_SECONDS = 0.15, 0.22
_EVADE_TUMBLE_SECONDS, _PRESSED_TUMBLE_SECONDS = 0.66, 0.35
_ART_READING_SECONDS = 0.4
_PARRIED_HASTE = 1.6  # With no dice to wait for, the blow comes sooner, which pays for the frozen frame.
_PATIENCE_SECONDS = 7
_STRIKES_A_CHANT = 4
_FALLEN_LENGTH = 90  # Behind a fallen monk's origin.
_ABOVE_SUBTITLE, _SUBTITLE_Y = (WIDTH // 2, 83), 119  # Both clear the tallest monk's face.
_BREATH_CALLS = {ChiReason.BREATH: "SECOND BREATH", ChiReason.EVADE: "NOT YET!"}


class UnarmedDirector(ScriptClock):
    """Two monks, their hall and their HUD. Live play, replays and lessons all feed it events."""

    def __init__(self, audio: Audio, setup: FightSetup, matchup: Matchup, wins_needed: int, settings: Settings) -> None:
        super().__init__(Stage(audio, arena(setup.arena), settings.calm))
        self.announcer = Announcer()
        self.places = {Side.A: self.stage.arena.left, Side.B: self.stage.arena.right}
        self.stops_on_dice = False  # If set, the director becomes `paused` as each die lands.
        self._new_hud = partial(UnarmedHud, setup, wins_needed=wins_needed, hide_odds=settings.hide_odds)
        self._names, self._wins_needed = setup.names, wins_needed
        self._subtitle = Announcer(_SUBTITLE_Y)
        self.jump_to(matchup, ())

    @property
    def at_match_point(self) -> bool:
        """Whether the next knock-out could end a match of several bouts."""
        return max(self.hud.wins.values()) == self._wins_needed - 1 > 0

    @property
    def floor(self) -> tuple[int, int]:
        """How far left and right a monk can be driven."""
        return self.stage.arena.floor

    def jump_to(self, matchup: Matchup, events: Sequence[Event], unabridged: Sequence[Event] | None = None) -> None:
        """Drop what is playing, and show at once how things stand after `events`, which may span bouts.

        They may end in mid-strike. If strikes of their last round are left out, give `unabridged` events too.
        """
        self.cancel()
        self.stage.clear()
        self.announcer.hush()
        self._subtitle.hush()
        self.hud: UnarmedHud = self._new_hud(matchup)
        for event in events:
            self.hud.show(event)
        floor = self.floor
        walls = {Side.A: min(_FALLEN_LENGTH, floor[0]), Side.B: max(WIDTH - _FALLEN_LENGTH, floor[1])}
        self.actors = {
            side: SlidingActor(self.hud.setup.character(side).look, self.places[side], facing, walls[side])
            for side, facing in ((Side.A, 1), (Side.B, -1))
        }
        self.stage.actors = list(self.actors.values())
        self._plan = Choreographer(self.actors, floor)
        self._exchange = StrikeShow(self.stage, self.actors, self._plan)
        self._since_landing, self._waited, self._strikes = _READING_SECONDS, 0.0, 0
        self._round_over = bool(events) and isinstance(events[-1], KnockedOut)
        for event in unabridged or events:
            self._plan.follow(event)
        self._stand_as_planned()

    def music(self, playing: str | None) -> str | None:
        """The tune to play. It changes as a round is called, and not during the victory before."""
        if self._round_over:
            return playing
        return "brink" if self.at_match_point else self.hud.setup.music

    def enter(self) -> None:
        """Walk in, and make an entrance."""
        self.hud.caption = self.hud.setup.title
        self.run(ceremony.entrance(self.stage, max(actor.walk_in(1.0) for actor in self.stage.actors)))

    def perform(self, events: Sequence[Event], remark: str = "", pause: float = 0.0) -> None:
        """Play any run of events, also one that stops in mid-strike. A strike's `remark` shows from its `pause` on."""
        self._waited = 0.0
        for event, following in zip_longest(events, events[1:]):
            roll = following if isinstance(following, Rolled) else None
            match event:
                case FirstStrikerDecided():
                    self.run(self._opening(event))
                case StrikeBegan():
                    self.run(self._begin_strike(event, roll, remark, pause))
                case BlowBegan():
                    self.run(self._begin_blow(event, roll))
                case ChiChanged():
                    self.run(self._chi(event))
                case Rolled():
                    self.run(self._die(event))
                case StrikeEnded() | BlowEnded():
                    self.run(self._end_blow(event))
                case KnockedOut():
                    self.run(self._knock_out(event))

    def wait_for(self, side: Side, seconds: float) -> None:
        """A person is taking his time over a choice. In the end his rival taunts him, once."""
        if self._waited < _PATIENCE_SECONDS <= self._waited + seconds and not self._plan.move:
            ceremony.taunt(self.actors[side.other])
        self._waited += seconds

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        self._since_landing += seconds
        for each in (self.hud, self.announcer, self._subtitle, *self._exchange.signs):
            each.update(seconds)

    def draw(self, surface: pygame.Surface) -> None:
        self.stage.draw(surface)
        if not self.stage.gloom and not self.stage.impact:
            draw_signs(surface, self.actors, self.hud.acting)
        self.hud.draw(surface, close_up=self.stage.camera.zoom > 1)
        calls, banner = self._exchange.signs
        banner.draw(surface, self.stage.calm)
        for words in (calls, self._subtitle, self.announcer):
            words.draw(surface)

    def _stand_as_planned(self) -> None:
        for side, actor in self.actors.items():
            actor.x = self._plan.x[side]
        if self._plan.move:
            self._exchange.take_up()
        elif self._round_over:
            fallen = self._exchange.defender
            fallen.update(fallen.play(self._plan.reaction, then=None))
            ceremony.see_stars(self.stage, fallen)
            self._exchange.attacker.play("victory_loop")
        for each in self.stage.actors:
            each.cues.clear()

    def _show(self, event: Event) -> None:
        self._plan.follow(event)
        self.hud.show(event)

    def _opening(self, event: FirstStrikerDecided) -> Script:
        self.stage.effects.clear()
        self.hud.begin_round()
        self._round_over, self._strikes = False, 0
        if self.hud.at_decider:
            self.announcer.say("final", 0.9)
        else:
            self.announcer.say("round", 0.9, self.hud.round, _ABOVE_SUBTITLE if self.at_match_point else None)
        self.stage.sound("match_point" if self.at_match_point else "drum")
        if self.at_match_point:
            self._chant()
            if not self.hud.at_decider:
                self._subtitle.say("match_point", 0.9)
        yield from ceremony.take_places(self.actors, self._plan.homes)
        if event.die is not None:
            self.hud.caption = "Equal speed: a die decides who strikes first"
            if not self.hud.real_dice:
                self.hud.throw_first()
                self.stage.sound("dice_roll")
                yield 0.5
            self.stage.sound("die_land")
        self._show(event)
        self.hud.caption = wording.opening(self.hud.matchup, event, self._names)
        self._exchange.call_out(event.side, "FIRST STRIKE", theme.TITLE)
        yield 0.7
        self.announcer.say("fight", 0.55)
        self.stage.sound("gong")
        yield 0.45

    def _chant(self) -> None:
        self.stage.sound("crowd_chant")
        self.stage.cheer_left = 2.2

    def _begin_strike(self, began: StrikeBegan, roll: Rolled | None, remark: str, pause: float) -> Script:
        if began.guard is None:
            self.hud.caption = remark
            self.hud.turn_to(began.by, began.limb)
        yield pause
        if began.guard is not None:
            yield from self._reveal(began)
        self.hud.caption = remark
        self._show(began)
        self._strikes += 1
        if self.at_match_point and not self._strikes % _STRIKES_A_CHANT:
            self._chant()
        if began.art:
            self._exchange.gather()
        elif began.parried:
            self.stage.speed = _PARRIED_HASTE
            yield from (wait / _PARRIED_HASTE for wait in self._exchange.wind_up())
            yield from self._exchange.parry()
        else:
            if began.guard is not None:
                self._exchange.call_open()
            yield from self._close_in(roll)

    def _reveal(self, began: StrikeBegan) -> Script:
        """Arcade lingers on the cards. Plain `guard` keeps the pace of Classic, and has them face up at once."""
        seconds = self.hud.reveal(began)
        if not self.hud.matchup.has_chi:
            self.hud.played.update(seconds)
            seconds = 0
        turning = min(seconds, self.hud.FLIP_AT + 0.08)  # The sound's snap comes as the faces show.
        yield seconds - turning
        self.stage.sound("card_flip")
        yield turning

    def _begin_blow(self, began: BlowBegan, roll: Rolled | None) -> Script:
        if began.number == 1:
            yield from self._exchange.unleash()
        self._show(began)
        yield from self._close_in(roll)

    def _close_in(self, roll: Rolled | None) -> Script:
        """The first dice tumble while he closes in, so that they cost no time."""
        if roll is None or isinstance(roll, EvadeRolled) or self.hud.real_dice:
            yield from self._exchange.wind_up()
        else:
            yield from together(self._exchange.wind_up(), self._throw(roll, _TUMBLE_SECONDS))

    def _throw(self, roll: Rolled, seconds: float) -> Script:
        self.hud.throw(roll)
        self.stage.sound("dice_roll")
        yield seconds

    def _chi(self, change: ChiChanged) -> Script:
        if change.why in _BREATH_CALLS:
            yield 2 * _READING_SECONDS - self._since_landing  # For the failure to sink in.
            self._show(change)
            self.stage.sound("second_breath", self.actors[change.side].x)
            self._exchange.show_chi(change.side, _BREATH_CALLS[change.why])
            yield 0.25
            return
        self._show(change)
        self.stage.sound("chi_gain" if change.amount > 0 else "chi_spend", self.actors[change.side].x)
        if change.why is ChiReason.ART_EFFECT:
            self._exchange.show_chi(change.side)

    def _die(self, roll: Rolled) -> Script:
        evading = isinstance(roll, EvadeRolled)
        if evading:
            if not roll.again:
                self._hush_calls()  # They were placed for the wide view.
            self._exchange.hang()
        if not self.hud.rolling and not self.hud.real_dice:
            yield from self._suspense(roll) if isinstance(roll, EvadeRolled) else self._next_throw(roll)
        self._show(roll)
        self._since_landing = 0.0
        self.stage.sound("die_land")
        self.stage.sound("die_pass" if roll.passed else "die_fail")
        if self.stops_on_dice:
            yield 0.1  # For the die to settle.
            self._hush_calls()
            self.paused = True
            yield 0
        if evading:
            yield 0.3

    def _hush_calls(self) -> None:
        for sign in self._exchange.signs:
            sign.hush()
        self.stage.hush_callouts()

    def _next_throw(self, roll: Rolled) -> Script:
        yield _READING_SECONDS - self._since_landing
        yield from self._throw(roll, _TUMBLE_SECONDS)

    def _suspense(self, roll: EvadeRolled) -> Script:
        self.stage.sound("suspense")
        yield _READING_SECONDS
        asked_at = self._since_landing
        yield from self.hud.await_throw(roll)
        pressed = self._since_landing > asked_at
        yield from self._throw(roll, _PRESSED_TUMBLE_SECONDS if pressed else _EVADE_TUMBLE_SECONDS)

    def _end_blow(self, ended: StrikeEnded | BlowEnded) -> Script:
        exchange, result, last = self._exchange, ended.result, isinstance(ended, StrikeEnded)
        if self._plan.art:  # Its effect needs the room that the dice are in.
            yield _ART_READING_SECONDS - self._since_landing
            self.hud.ring = None
        self._plan.follow(ended)
        if result is not Result.PARRIED:  # That one has met its answer already: the chi that it earns comes first.
            yield from exchange.release(result)
        self.hud.show(ended)
        if result is Result.KO:
            return
        turned = last and result in (Result.EVADED, Result.PARRIED)
        if turned:
            self.stage.cheer_left = 2.2 if self.at_match_point else 0.9
        yield from exchange.answer(result)
        yield from exchange.turn(result) if turned else exchange.drive(last)

    def _knock_out(self, event: KnockedOut) -> Script:
        winner = event.side.other
        self._show(event)
        self._round_over = True
        yield from self._exchange.fell(ends_match=self.hud.wins[winner] >= self._wins_needed)
        self.announcer.say("ko", 1.2)
        self.stage.sound("crowd_cheer")
        yield 0.5
        self.stage.speed = 1
        self.hud.caption = f"{self._names[winner]} wins round {self.hud.round}"
        yield from ceremony.victory(self.stage, self.actors[winner], self.actors[event.side])
