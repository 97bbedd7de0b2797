"""The presenter's tour of the unarmed rules."""

from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.fights.unarmed.fight_setup import FightSetup
from dojo_fights.fights.unarmed.reference.figures import fill
from dojo_fights.modes.academy.boards import Boards
from dojo_fights.modes.academy.content import Exhibit, TourEntry, character_of, tour_entries
from dojo_fights.modes.academy.lab.screen import LabScene
from dojo_fights.modes.academy.lab.state import LabState
from dojo_fights.modes.academy.practice_ring import PracticeRing
from dojo_fights.modes.academy.staged_bout import StagedBout
from dojo_fights.screens.presenter import PresenterScene, TourStep
from dojo_fights.screens.teacher import draw_dice_label
from dojo_rules import Event, Rolled, Side

_LEAD_IN = 1.5  # Seconds for the room to read, and look up.


class _ShownSetup(FightSetup):
    """Nobody plays these monks, neither a person nor the AI."""

    def tag(self, side: Side) -> str:
        return ""


def start_tour(app: App) -> None:
    steps = [
        TourStep(
            entry.chapter,
            partial(fill, entry.say, entry.ring.matchup),
            partial(RingSlide, app, entry),
            partial(_open_lab, app, entry),
        )
        for entry in tour_entries()
    ]
    app.push(PresenterScene(app, steps))


def _stage(app: App, entry: TourEntry) -> tuple[StagedBout, list[Event]]:
    """The bout as the entry leaves it, and the events of its strike."""
    bout = StagedBout(entry.ring.matchup, entry.ring.state, app.dice, app.choices)
    if entry.opening or entry.strike:
        bout.open(entry.opening.die if entry.opening else None)
    bout.stage(entry.strike)
    return bout, bout.play_alone() if entry.strike else []


def _open_lab(app: App, entry: TourEntry) -> None:
    matchup = entry.ring.matchup
    lab = LabScene(app, LabState(character_of(matchup.a), character_of(matchup.b), matchup, entry.ring.state))
    lab.open_page(entry.lab)
    if entry.opening or entry.strike:
        lab.ring_page.follow(_stage(app, entry)[0].keys, entry.until)
    app.audio.play("menu_confirm")
    app.push(lab)


class RingSlide:
    def __init__(self, app: App, entry: TourEntry) -> None:
        self._entry, self._boards, matchup = entry, Boards(), entry.ring.matchup
        setup = _ShownSetup(character_of(matchup.a), character_of(matchup.b), (), entry.chapter)
        self.director = director = PracticeRing(app, setup, matchup)
        bout, strike = _stage(app, entry)
        director.reset(setup, matchup, bout.events[:1] if entry.strike else (), entry.ring.state)
        director.hud.detail = entry.show is Exhibit.STATS
        if entry.strike:
            director.perform(strike, pause=_LEAD_IN)
            director.skip_dice(entry.after)
            director.paused, director.stops_on_dice = False, entry.until is not None
        elif entry.opening:
            director.perform(bout.events[:1])
        elif entry.show in (Exhibit.HIT, Exhibit.WOUND, Exhibit.EVADE):
            director.hud.turn_to(director.hud.attacker, matchup.best_limb(director.hud.attacker))

    def update(self, seconds: float) -> None:
        director = self.director
        director.update(seconds)
        if director.paused:
            director.paused = sum(isinstance(event, Rolled) for event in director.hud.events) == self._entry.until

    def draw(self, surface: pygame.Surface) -> None:
        entry = self._entry
        self.director.draw(surface)
        self._boards.draw(surface, entry.show, self.director.hud, left_is_free=True)
        if (entry.strike and entry.strike.dice) or (entry.opening and entry.opening.die):
            draw_dice_label(surface, staged=True)
