"""A live fight: asks the seats, answers the rules, and hands the events to the director."""

from collections.abc import Callable
from functools import cached_property, partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.app.scene import Scene
from dojo_fights.data.beaten_rivals import note_beaten
from dojo_fights.fights.pause_menu import FIGHT_IS_LOST, PauseScene
from dojo_fights.fights.unarmed import captions
from dojo_fights.fights.unarmed.choosing import Choosing
from dojo_fights.fights.unarmed.coach import FirstFightTips
from dojo_fights.fights.unarmed.dice_entry import DiceEntry
from dojo_fights.fights.unarmed.die_log import die_log
from dojo_fights.fights.unarmed.director import UnarmedDirector
from dojo_fights.fights.unarmed.fight_setup import FightSetup
from dojo_fights.fights.unarmed.reference.screen import HowToPlayScene, how_to_play_button
from dojo_fights.fights.unarmed.replay.record import UnarmedReplay
from dojo_fights.replays import replay_store
from dojo_fights.system.input.actions import Action, Control, Hotspot
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Button
from dojo_fights.ui.text import shorten
from dojo_rules import Event, KnockedOut, Side, StrikeBegan
from dojo_rules.seats import Seats, choose, steps
from dojo_rules.unarmed.match import Match
from dojo_rules.unarmed.prompts import BoutPrompt, Question

_AI_PAUSE = 0.3  # Long enough to see whose turn it is.


class FightScene(Scene):
    """Calls `on_end` once, when the last victory has been shown."""

    is_fight = True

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
        self.coach = FirstFightTips(app)
        self._choosing = Choosing(app, setup, lambda: self.director.hud, self._answer)
        self._entry: DiceEntry | None = None
        self._remark: captions.Remark | None = None  # On the latest strike of this round.
        self.learned_habits = False  # Whether this is the first win over the AI's monk.
        self._on_end: Callable[[FightScene], object] | None = on_end
        # A saved game that comes back already decided was kept when it was.
        self._kept = match.winner is not None
        replay_store.get_ready()
        self._short_names = {side: shorten(name, 90, theme.WARM) for side, name in setup.names.items()}
        self._take_up()
        self._follow_settings()

    @property
    def asked(self) -> dict[Side, BoutPrompt]:
        """Empty unless people may answer now, so that an early press finds nothing."""
        return self.match.prompts if self._entry else self._choosing.asked

    @property
    def leaving_costs(self) -> str:
        return FIGHT_IS_LOST

    @cached_property
    def record(self) -> UnarmedReplay:
        """Only once the match has a winner."""
        return UnarmedReplay(self.setup, tuple(self.match.bouts), self.match.real_dice)

    def controls(self) -> list[Control]:
        answers = [] if self.coach.holds else (self._entry or self._choosing).controls()
        has_button = self._entry or not self.app.input.on_pad(None)  # A pad erases with the fist's button.
        undo = [Control(Action.ERASE, "Undo roll", self._undo)] if self._may_undo and has_button else []
        crowded = len(self.asked) > 1
        return [
            *answers,
            *undo,
            *self.coach.controls(),
            Control(Action.HURRY, "" if self.asked else "Hold: faster", lambda: None),
            Control(Action.MORE, "Less" if self.app.settings.detail else "Detail", self._toggle_detail),
            Control(
                Action.HELP,
                "" if crowded else "Rules",
                lambda: self.app.push(HowToPlayScene(self.app, self.match.matchup, self.setup)),
            ),
            Control(Action.PAUSE, "Pause", self._pause),
        ]

    def hotspots(self) -> list[Hotspot]:
        return self.coach.hotspots() or (self._entry or self._choosing).hotspots()

    def type_text(self, text: str) -> None:
        if self._entry:
            self._entry.type_text(text)

    def lose_focus(self) -> None:
        self._pause()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._keep_if_decided()
        self._follow_settings()
        if not self.coach.holds:
            self.director.update(seconds * self.app.pace)
            self._choosing.update(seconds * self.app.pace)
        if not self.director.busy and not self.asked and not self.coach.holds and self._on_end:
            self._go_on(self._on_end)
        if self.asked and not self._entry:
            self.director.wait_for(min(self.asked), seconds)
        if self.app.scene is self and (tune := self.director.music(self.music)) and tune != self.music:
            self.music = tune
            self.app.audio.play_music(tune)
        if self.setup.humans:
            self.coach.update(seconds, self.director.hud, self.asked)

    def draw(self, surface: pygame.Surface) -> None:
        self.director.draw(surface)
        if self._entry:
            self._entry.draw(surface, self.setup, self.match.matchup.has_chi)
        elif not self.coach.holds:
            self._choosing.draw(surface, tip_showing=bool(self.coach.tip))
        self.coach.draw(surface)

    def open_log(self) -> None:
        self.app.push(
            die_log(self.app, [bout.matchup for bout in self.match.bouts], self.setup.names, self.director.hud.events)
        )

    def _take_up(self) -> None:
        """Start the match, or catch up with one that is under way."""
        opening = [] if self.match.bout.choices else self.match.bout.events
        self._jump_to(self.match.events[: -len(opening) or None])
        if not self.match.choices:
            self.director.enter()
        self.director.perform(opening)

    def _jump_to(self, events: list[Event]) -> None:
        self.director.jump_to(self.match.matchup, events)
        for meter in self.director.hud.meters.values():
            meter.start_at(meter.chi)

    def _follow_settings(self) -> None:
        """They may have been changed in the pause menu, and the director may have made a new HUD."""
        hud, settings = self.director.hud, self.app.settings
        self.director.stage.calm, hud.hide_odds, hud.detail = settings.calm, settings.hide_odds, settings.detail
        hud.same_monks = hud.wins_needed == self.match.wins_needed and not self.match.pauses  # Not in a meet.
        hud.real_dice = self.match.real_dice
        hud.own_throws = () if self.match.real_dice else self.setup.humans

    def _go_on(self, on_end: Callable[["FightScene"], object]) -> None:
        if self.match.winner is not None:
            self._on_end = None
            on_end(self)
        elif (prompt := next(iter(self.match.prompts.values()))).question is Question.DICE:
            self._entry = DiceEntry(self.app, self.director.hud.ask_for(prompt), partial(self._answer, prompt.side))
        elif events := next(steps(self.match, self.seats), None):
            self._show(events, _AI_PAUSE)
            if prompt.question is Question.BREATH and not self.app.settings.hide_odds:
                self.director.hud.caption = f"{self._short_names[prompt.side]} {self.seats[prompt.side].reason}"
        else:  # An AI has answered by now, so it cannot have seen a person's choice.
            if self._remark and self.match.matchup.guarded and prompt.question is not Question.BREATH:
                self.director.hud.caption = self._remark.looking_back
            self._choosing.ask(self.match.prompts)

    def _answer(self, side: Side, key: str) -> None:
        self.coach.dismiss()
        self._entry = None
        if events := choose(self.match, self.seats, side, key):
            self._show(events, 0)

    def _show(self, events: list[Event], pause: float) -> None:
        if isinstance(began := events[0], StrikeBegan):
            hide_odds = self.app.settings.hide_odds
            self._remark = captions.remark(self.match.matchup, began, self.seats, self._short_names, hide_odds)
            self.director.perform(events, self._remark.at_once, pause)
        else:
            self.director.perform(events)
        if any(isinstance(event, KnockedOut) for event in events):
            self._remark = None
        self._keep_if_decided()

    @property
    def _may_undo(self) -> bool:
        typing = self._entry is not None and self._entry.has_faces
        return bool(self.asked) and not typing and self.match.can_take_back_roll

    def _undo(self) -> None:
        self.app.back_to(self)
        self.app.audio.play("menu_back")
        self.match.take_back_roll()
        self.coach.dismiss()
        self._entry, self._remark, self._choosing.asked = None, None, {}
        self._jump_to(self.match.events)

    def _keep_if_decided(self) -> None:
        """At once, and not after the victory has been shown, so that leaving during it loses nothing."""
        if not self._kept and self.match.winner is not None:
            self._kept = True
            replay_store.keep(self.app.store, self.record)
            if list(self.setup.humans) == [self.match.winner] and not self.match.real_dice:
                rival = self.match.matchup.monk(self.match.winner.other)
                self.learned_habits = note_beaten(self.app.store, rival)

    def _toggle_detail(self) -> None:
        self.app.audio.play("menu_move")
        self.app.change_settings(detail=not self.app.settings.detail)

    def _pause(self) -> None:
        self.app.audio.play("menu_back")
        items = [
            how_to_play_button(self.app, self.match.matchup, self.setup),
            Button("Every die so far", self.open_log),
        ]
        if self._may_undo:
            items.append(Button("Undo the last roll", self._undo))
        self.app.push(PauseScene(self.app, self.leaving_costs, items))
