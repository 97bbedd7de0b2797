"""A live fight: takes the choices, asks the rules, and hands the events to the ring."""

from collections.abc import Callable
from functools import cached_property, partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.app.scene import Scene
from dojo_fights.fights.pause_menu import PauseScene
from dojo_fights.fights.unarmed.cards import CARDS
from dojo_fights.fights.unarmed.die_log import die_log
from dojo_fights.fights.unarmed.director import UnarmedDirector
from dojo_fights.fights.unarmed.fight_setup import FightSetup, Series
from dojo_fights.fights.unarmed.reference.screen import HowToPlayScene, how_to_play_button
from dojo_fights.fights.unarmed.replay.record import UnarmedReplay
from dojo_fights.fights.unarmed.turn import Turn
from dojo_fights.replays import replay_store
from dojo_fights.system.input.actions import HORIZONTAL, Action, Control, Hotspot, steering
from dojo_fights.ui import theme
from dojo_fights.ui.panels import arrow
from dojo_fights.ui.prompts import draw_key, key_width
from dojo_fights.ui.text import shorten
from dojo_rules import FirstStrikerDecided, Limb, Side
from dojo_rules.unarmed.ai import Difficulty, new_mind, observe_strike

LOST = "This fight will be lost."
_AI_PAUSE = 0.3  # Long enough to see whose turn it is.
_LIMB_ACTIONS = {Limb.FIST: Action.FIST, Limb.KICK: Action.KICK}


class FightScene(Scene):
    """Calls `on_end` once, when the last victory has been shown."""

    def __init__(self, app: App, setup: FightSetup, series: Series, on_end: Callable[["FightScene"], object]) -> None:
        super().__init__(app)
        self.setup, self.series, self.music = setup, series, setup.music
        self.ring = UnarmedDirector(app.audio, setup, series.matchup, series.wins_needed, app.settings)
        self.turn: Turn | None = None  # Only while people may choose, so that an early press finds nothing to act on.
        self._on_end: Callable[[FightScene], object] | None = on_end
        self._minds = {
            side: setup.minds.get(side) or new_mind(Difficulty.HARD, app.choices)
            for side in Side
            if side not in setup.humans
        }
        self._focus = dict.fromkeys(Side, Limb.FIST)
        # Two people choosing at once must not see each other's cursor.
        self._secret = series.matchup.guarded and len(setup.humans) > 1
        # A saved game that comes back already decided was kept when it was.
        self._kept = series.winner is not None
        replay_store.get_ready()
        # Two names, two questions and a remark share one line.
        self._short_names = {side: shorten(name, 64, theme.WARM) for side, name in setup.names.items()}
        self._take_up()

    @property
    def leaving_costs(self) -> str:
        return LOST

    @cached_property
    def record(self) -> UnarmedReplay:
        """Only once the series has a winner."""
        return UnarmedReplay(self.setup, tuple(self.series.bouts))

    def controls(self) -> list[Control]:
        choosing = [control for side in self._choosers() for control in self._choices(side)]
        return [
            *choosing,
            Control(Action.HURRY, "Hold: faster", lambda: None),
            Control(Action.MORE, "Log", self.open_log),
            Control(Action.HELP, "" if self._secret else "Rules", lambda: self.app.push(HowToPlayScene(self.app))),
            Control(Action.PAUSE, "Pause", self._pause),
        ]

    def hotspots(self) -> list[Hotspot]:
        return [
            Hotspot(card, partial(self._choose, side, limb), partial(self._focus_on, side, limb))
            for side in (() if self._secret else self._choosers())
            for limb, card in CARDS.items()
        ]

    def lose_focus(self) -> None:
        self._pause()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._keep_if_decided()
        # Both may have been changed in the pause menu.
        self.ring.stage.calm, self.ring.hud.hide_odds = self.app.settings.calm, self.app.settings.hide_odds
        self.ring.update(seconds * self.app.pace)
        if not self.ring.busy and self.turn is None and self._on_end:
            self._go_on(self._on_end)

    def draw(self, surface: pygame.Surface) -> None:
        self.ring.draw(surface)
        for side in self._choosers():
            actor = self.ring.actors[side]
            arrow(surface, actor.at((0, -130 + round(self.age * 4) % 2 * 2)), (0, 1))
            for limb, card in () if self._secret else CARDS.items():
                player = self.setup.keys_of(side)
                key = self.app.input.name_of(_LIMB_ACTIONS[limb], player)
                draw_key(surface, key, card.right - 4 - key_width(key), card.y + 24, self.app.input.on_pad(player))

    def _take_up(self) -> None:
        """Start the series, or catch up with one that is under way."""
        so_far = [event for bout in self.series.bouts if len(bout.events) > 1 for event in bout.events]
        self.ring.jump_to(self.series.matchup, so_far)
        if not so_far:
            self.ring.enter()
        if self.series.bouts and len(self.series.bouts[-1].events) == 1:
            self._open_round()

    def _go_on(self, on_end: Callable[["FightScene"], object]) -> None:
        if self.series.winner is not None:
            self._on_end = None
            on_end(self)
        elif not self.series.bouts or self.series.bouts[-1].winner is not None:
            self.series.next_bout()
            self._open_round()
        else:
            self._open_turn(Turn(self.series.matchup, self.series.bouts[-1].attacker, self._minds))

    def _open_round(self) -> None:
        opening = self.series.bouts[-1].events[0]
        assert isinstance(opening, FirstStrikerDecided)
        self.ring.open_round(opening, self.series.at_decider)

    def _open_turn(self, turn: Turn) -> None:
        if not turn.waiting_for:
            self._strike(turn, _AI_PAUSE)
            return
        self.turn = turn
        self.ring.hud.turn_to(turn.attacker, None if self._secret else self._focus[turn.waiting_for[0]])
        self.ring.hud.question = turn.question(self._short_names)

    def _choosers(self) -> list[Side]:
        return self.turn.waiting_for if self.turn else []

    def _choices(self, side: Side) -> list[Control]:
        player = self.setup.keys_of(side)
        who = f"{self.setup.tag(side)} " if player else ""
        verb = "" if self.turn and self.turn.attacker is side else "guard "
        direct = [
            Control(
                action,
                f"{who}{verb}{limb}" if who else f"{verb}{limb}".capitalize(),
                partial(self._choose, side, limb),
                player,
            )
            for limb, action in _LIMB_ACTIONS.items()
        ]
        if self._secret:
            return direct
        moves = steering(
            "Look", lambda dx, _: self._focus_on(side, Limb.FIST if dx < 0 else Limb.KICK), HORIZONTAL, player
        )
        # Between two people, Enter is one player's key and F already means the fist.
        confirm = Control(
            Action.CONFIRM, "" if player else "Choose", partial(self._choose, side, self._focus[side]), player
        )
        return [*direct, *moves, confirm]

    def _focus_on(self, side: Side, limb: Limb) -> None:
        if self.turn and limb is not self._focus[side]:
            self._focus[side] = limb
            self.ring.hud.preview(self.turn.attacker, limb)
            self.app.audio.play("menu_move")

    def _choose(self, side: Side, limb: Limb) -> None:
        assert self.turn
        self.turn.pick(side, limb)
        self._focus[side] = limb
        if self.turn.waiting_for:
            self.app.audio.play("menu_confirm")
            self.ring.hud.question = self.turn.question(self._short_names)
        else:
            self._strike(self.turn, 0)

    def _strike(self, turn: Turn, pause: float) -> None:
        self.turn, self.ring.hud.question = None, ""
        events = self.series.strike(turn.limb, turn.guard)
        observe_strike(self._minds, self.series.matchup, events)
        self.ring.perform(events, turn.remark(self._short_names, self.app.settings.hide_odds), pause)
        self._keep_if_decided()

    def _keep_if_decided(self) -> None:
        """At once, and not after the victory has been shown, so that leaving during it loses nothing."""
        if not self._kept and self.series.winner is not None:
            self._kept = True
            replay_store.keep(self.app.store, self.record)

    def open_log(self) -> None:
        self.app.push(die_log(self.app, self.series.matchup, self.setup.names, self.ring.hud.events))

    def _pause(self) -> None:
        self.app.audio.play("menu_back")
        self.app.push(PauseScene(self.app, self.leaving_costs, [how_to_play_button(self.app)]))
