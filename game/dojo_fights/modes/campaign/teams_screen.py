"""Both teams and the odds of every pairing: as the meet opens, and when the player must answer."""

from fractions import Fraction
from functools import partial

import pygame

from dojo_fights.modes.campaign.bout_screen import BoutScene, teams_of
from dojo_fights.modes.campaign.run import CampaignRun
from dojo_fights.modes.campaign.screen_base import CampaignScene, DrawnMenu
from dojo_fights.system.window import SCREEN
from dojo_fights.ui.menu import Button, Menu, row
from dojo_fights.widgets.meet_layout import TILES, MeetLayout, MeetState
from dojo_rules import Side
from dojo_rules.campaign import PLAYER, RIVAL, Answer

_PLACES = {PLAYER: (104, 338), RIVAL: (536, 338)}


class TeamsScene(CampaignScene):
    menu: Menu
    music = None
    ignore_input_seconds = 0.4  # The fist key also confirms.

    def __init__(self, run: CampaignRun) -> None:
        super().__init__(run)
        meet_view, self._view = run.meet_view, MeetLayout(teams_of(run), "YOU", _PLACES, vs_y=256)
        self._chance: Fraction | None = None
        self._pairings = self._board()
        if meet_view.waiting:
            hint = "Send a monk against the winner, who stays in the ring. Mind who is still to come."
            spots = [Button("Send", partial(run.go, Answer(place)), hint) for place in meet_view.waiting]
            tiles = [TILES[PLAYER][meet_view.teams[PLAYER].index(place)] for place in meet_view.waiting]
            self.menu = DrawnMenu(self.app.audio, spots, tiles)
        else:
            hint = "These are the two teams. The winner of a bout stays in, and the loser chooses who answers."
            fight = Button("Fight", lambda: self.app.replace(BoutScene(run)), hint)
            self.menu = Menu(self.app.audio, [fight], row(1, SCREEN.centerx, 302, 150))
            self.app.audio.play("drum")

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._view.update(seconds, self._out_front())
        if self._chance is None:
            self._pairings = self._board()
            self._chance = None if self.odds.busy else self.run.campaign.meet_chance()

    def draw(self, surface: pygame.Surface) -> None:
        meet_view, front = self.run.meet_view, self._out_front()
        self.draw_setting(surface, "Who answers?" if meet_view.waiting else "The meet")
        headings = {PLAYER: "Your team", RIVAL: self.run.here.master.name}
        fallen = {side: [meet_view.teams[side].index(place) for place in meet_view.fallen[side]] for side in Side}
        self._view.draw(surface, MeetState(headings, fallen, front, front, self._pairings, self._chance))
        if not meet_view.waiting:
            self.menu.draw(surface)
        self.draw_guide(surface, self.menu.hint)

    def _out_front(self) -> dict[Side, int]:
        meet_view = self.run.meet_view
        places = meet_view.fighting | ({PLAYER: meet_view.waiting[self.menu.focus]} if meet_view.waiting else {})
        return {side: meet_view.teams[side].index(places[side]) for side in Side}

    def _board(self) -> dict[tuple[int, int], Fraction | Side]:
        """By places in the teams: the winner of each bout fought, and the chance of each that still may be."""
        meet_view = self.run.meet_view
        chances = {pair: self.odds.chance(pairing) for pair, pairing in meet_view.pairings.items()}
        cells: dict[tuple[int, int], Fraction | Side | None] = {**chances, **meet_view.results}
        return {
            (meet_view.teams[PLAYER].index(mine), meet_view.teams[RIVAL].index(theirs)): cell
            for (mine, theirs), cell in cells.items()
            if cell is not None
        }
