"""The party menu."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame

from dojo_fights.app.app import App
from dojo_fights.competitions.dojo_tournament import begin_tournament, open_tournament
from dojo_fights.competitions.scoreboard_screen import open_scoreboard
from dojo_fights.competitions.tournament_progress import System
from dojo_fights.competitions.tournament_run import PARTY_TOURNAMENTS, draw_lots
from dojo_fights.data.conditions import Conditions
from dojo_fights.data.entrants import MonkEntrant
from dojo_fights.data.streaks import STREAKS, Table
from dojo_fights.modes.party import blind_build, draft_screen
from dojo_fights.modes.party.king_screen import start_king
from dojo_fights.modes.party.lobby_screen import LobbyScene
from dojo_fights.modes.party.setup_screen import PICTURE, PartySetupScene, draw_steps
from dojo_fights.modes.party.survival_screen import start_survival
from dojo_fights.setup.terms import Dial, Terms
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Button
from dojo_fights.ui.panels import caption
from dojo_fights.ui.text import shorten


def start_party(app: App) -> None:
    app.push(PartyScene(app))


def _start_tournament(system: System, app: App) -> None:
    title, slot = system.capitalize(), PARTY_TOURNAMENTS[system]
    systems, extras = Dial([System.BRACKET, System.DOUBLE_ELIMINATION], system), []
    if system is System.BRACKET:
        hint = "In double elimination a first defeat drops you to a second bracket, whose winner reaches the final."
        extras = [systems.setting("Elimination", hint, lambda each: "Single" if each is System.BRACKET else "Double")]
    if saved := app.store[slot].reload():
        systems.turn_to(saved.system)

    def start(conditions: Conditions, entrants: list[MonkEntrant]) -> None:
        begin_tournament(app, title, slot, draw_lots(systems.value if extras else system, conditions, entrants))

    open_tournament(app, title, slot, LobbyScene(app, title, Terms(app, every_arena=True), start, extras))


class _Mode(NamedTuple):
    name: str
    icon: str
    start: Callable[[App], object]
    players: str
    steps: tuple[str, ...]
    models: tuple[str, str]
    records: Table | None = None


_SAVED = "Every strike is saved, so you can stop and continue another day."
_MODES = (
    _Mode(
        "Versus",
        "menu_versus",
        lambda app: app.start_mode("versus"),
        "Two people, on one keyboard or with pads.",
        (
            "Any two monks, your saved ones too, over one, three or five rounds.",
            "In Arcade every strike is a bluff, and a good read earns chi.",
            "An evade handicap evens out an unfair pair.",
        ),
        ("Li Shan", "Bo Tan"),
    ),
    _Mode(
        "Snake draft",
        "menu_dice",
        draft_screen.start_draft,
        "Two people, or one against the AI.",
        draft_screen.STEPS,
        ("Mei Hua", "Lei Zhen"),
    ),
    _Mode(
        "Blind build",
        "menu_builder",
        blind_build.start_blind_build,
        "Two people, or one against the AI.",
        blind_build.STEPS,
        ("Wu Ying", "Master Pei"),
    ),
    _Mode(
        "Bracket",
        "menu_tournament",
        partial(_start_tournament, System.BRACKET),
        "3 to 16 entrants, in any mix of people and AI.",
        (
            "Lose a match and you are out, or two in double elimination. Byes fill an uneven draw.",
            "Matches between AIs can be watched or skipped.",
            _SAVED,
        ),
        ("Jin Yao", "Hei Xiong"),
    ),
    _Mode(
        "Round robin",
        "menu_party",
        partial(_start_tournament, System.ROUND_ROBIN),
        "3 to 16 entrants, in any mix of people and AI.",
        (
            "Everyone meets everyone, and the most wins take the cup.",
            "Level entrants are parted by head to head, then bout difference, and for the cup by a play-off.",
            _SAVED,
        ),
        ("Xiao Yu", "Da Fu"),
    ),
    _Mode(
        "King of the ring",
        "menu_records",
        start_king,
        "2 to 16 entrants, in any mix of people and AI.",
        (
            "One bout at a time. The winner stays, and the loser joins the queue.",
            "At equal speed the king strikes first.",
            "Win enough in a row to take the crown, or play on for the record.",
        ),
        ("Gao Feng", "Mei Hua"),
        "king",
    ),
    _Mode(
        "Survival",
        "menu_quick",
        start_survival,
        "King of the ring, for one person alone.",
        (
            "Hold the ring against a line of strangers.",
            "Each is more likely to beat your monk than the last.",
            "One knock-out ends the run. How long can you last?",
        ),
        ("Shen Long", "Hei Xiong"),
        "survival",
    ),
    _Mode(
        "Scoreboard",
        "trophy_small",
        open_scoreboard,
        "How the night stands.",
        (
            "Every match of Versus and the party modes scores for whoever played it.",
            "Give people their names with Who plays, in any mode. Guests score too.",
            "End the night for its final table. Head-to-head records last for good.",
        ),
        ("Da Fu", "Li Shan"),
    ),
)


class PartyScene(PartySetupScene):
    def __init__(self, app: App) -> None:
        buttons = [Button(mode.name, partial(mode.start, app), mode.players, mode.icon) for mode in _MODES]
        super().__init__(app, "Party", buttons)

    def update(self, seconds: float) -> None:
        self.pose(*_MODES[self.menu.focus].models)
        super().update(seconds)

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        mode = _MODES[self.menu.focus]
        draw_steps(surface, mode.name, mode.icon, mode.steps)
        if mode.records and (best := self.app.store[STREAKS].value.best(mode.records)):
            record = f"Record: {best.wins} in a row by {shorten(best.holder, 150, theme.HEADING)}"
            caption(surface, record, PICTURE.centerx, 168, theme.HEADING)
