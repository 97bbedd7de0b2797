"""A live fight: asks the seats, answers the rules, and hands the events to the director."""

from collections.abc import Callable
from functools import cached_property, partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.app.scene import Scene
from dojo_fights.fights.pause_menu import FIGHT_IS_LOST, PauseScene
from dojo_fights.fights.unarmed import captions
from dojo_fights.fights.unarmed.cards import CARDS
from dojo_fights.fights.unarmed.die_log import die_log
from dojo_fights.fights.unarmed.director import UnarmedDirector
from dojo_fights.fights.unarmed.fight_setup import FightSetup
from dojo_fights.fights.unarmed.reference.screen import HowToPlayScene, how_to_play_button
from dojo_fights.fights.unarmed.replay.record import UnarmedReplay
from dojo_fights.replays import replay_store
from dojo_fights.system.input.actions import HORIZONTAL, Action, Control, Hotspot, steering
from dojo_fights.ui import theme
from dojo_fights.ui.panels import arrow
from dojo_fights.ui.prompts import draw_key, key_width
from dojo_fights.ui.text import shorten
from dojo_rules import Event, Limb, Side
from dojo_rules.seats import Seats, choose, steps
from dojo_rules.unarmed.match import Match
from dojo_rules.unarmed.prompts import BoutPrompt, Question

_AI_PAUSE = 0.3  # Long enough to see whose turn it is.
_LIMB_ACTIONS = {Limb.FIST: Action.FIST, Limb.KICK: Action.KICK}


class FightScene(Scene):
    """Calls `on_end` once, when the last victory has been shown."""

    def __init__(
        self,
        app: App,
        setup: FightSetup,
        match: Match,
        seats: Seats[BoutPrompt],
        on_end: Callable[["FightScene"], object],
    ) -> None:
        super().__init__(app)
        self.seats = seats
        self.setup, self.match, self.music = setup, match, setup.music
        self.director = UnarmedDirector(app.audio, setup, match.matchup, match.wins_needed, app.settings)
        self.asked: dict[Side, BoutPrompt] = {}  # Only while people may choose, so that an early press finds nothing.
        self._on_end: Callable[[FightScene], object] | None = on_end
        self._focus = dict.fromkeys(Side, Limb.FIST)
        # Two people choosing at once must not see each other's cursor.
        self._secret = match.matchup.guarded and len(setup.humans) > 1
        # A saved game that comes back already decided was kept when it was.
        self._kept = match.winner is not None
        replay_store.get_ready()
        # Two names, two questions and a remark share one line.
        self._short_names = {side: shorten(name, 64, theme.WARM) for side, name in setup.names.items()}
        self._take_up()

    @property
    def leaving_costs(self) -> str:
        return FIGHT_IS_LOST

    @cached_property
    def record(self) -> UnarmedReplay:
        """Only once the match has a winner."""
        return UnarmedReplay(self.setup, tuple(self.match.bouts))

    def controls(self) -> list[Control]:
        choosing = [control for side in self.asked for control in self._choices(side)]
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
            for side in (() if self._secret else self.asked)
            for limb, card in CARDS.items()
        ]

    def lose_focus(self) -> None:
        self._pause()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._keep_if_decided()
        # Both may have been changed in the pause menu.
        self.director.stage.calm, self.director.hud.hide_odds = self.app.settings.calm, self.app.settings.hide_odds
        self.director.update(seconds * self.app.pace)
        if not self.director.busy and not self.asked and self._on_end:
            self._go_on(self._on_end)

    def draw(self, surface: pygame.Surface) -> None:
        self.director.draw(surface)
        for side in self.asked:
            actor = self.director.actors[side]
            arrow(surface, actor.at((0, -130 + round(self.age * 4) % 2 * 2)), (0, 1))
            for limb, card in () if self._secret else CARDS.items():
                player = self.setup.keys_of(side)
                key = self.app.input.name_of(_LIMB_ACTIONS[limb], player)
                draw_key(surface, key, card.right - 4 - key_width(key), card.y + 24, self.app.input.on_pad(player))

    def _take_up(self) -> None:
        """Start the match, or catch up with one that is under way."""
        opening = [] if self.match.bout.choices else self.match.bout.events
        self.director.jump_to(self.match.matchup, self.match.events[: -len(opening) or None])
        if not self.match.choices:
            self.director.enter()
        self.director.perform(opening)

    def _go_on(self, on_end: Callable[["FightScene"], object]) -> None:
        if self.match.winner is not None:
            self._on_end = None
            on_end(self)
        elif events := next(steps(self.match, self.seats), None):
            self._show(events, _AI_PAUSE)
        else:
            self._ask()
            self.director.hud.turn_to(self.match.bout.attacker, None if self._secret else self._focus[min(self.asked)])

    def _ask(self) -> None:
        """An AI has answered by now, so it cannot have seen a person's choice."""
        self.asked = dict(sorted(self.match.prompts.items()))
        self.director.hud.question = captions.question(self.asked, self._short_names, self._secret)

    def _choices(self, side: Side) -> list[Control]:
        player = self.setup.keys_of(side)
        who = f"{self.setup.tag(side)} " if player else ""
        verb = "" if self.asked[side].question is Question.STRIKE else "guard "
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
        if self.asked and limb is not self._focus[side]:
            self._focus[side] = limb
            self.director.hud.preview(self.match.bout.attacker, limb)
            self.app.audio.play("menu_move")

    def _choose(self, side: Side, limb: Limb) -> None:
        self._focus[side] = limb
        if events := choose(self.match, self.seats, side, limb):
            self._show(events, 0)
        else:
            self.app.audio.play("menu_confirm")
            self._ask()

    def _show(self, events: list[Event], pause: float) -> None:
        self.asked, self.director.hud.question = {}, ""
        remark = captions.remark(self.match.matchup, events, self.seats, self._short_names, self.app.settings.hide_odds)
        self.director.perform(events, remark, pause)
        self._keep_if_decided()

    def _keep_if_decided(self) -> None:
        """At once, and not after the victory has been shown, so that leaving during it loses nothing."""
        if not self._kept and self.match.winner is not None:
            self._kept = True
            replay_store.keep(self.app.store, self.record)

    def open_log(self) -> None:
        self.app.push(die_log(self.app, self.match.matchup, self.setup.names, self.director.hud.events))

    def _pause(self) -> None:
        self.app.audio.play("menu_back")
        self.app.push(PauseScene(self.app, self.leaving_costs, [how_to_play_button(self.app)]))
