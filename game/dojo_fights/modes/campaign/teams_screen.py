"""Both teams and the odds of every pairing: as the meet opens, and when the player must answer."""

from fractions import Fraction
from functools import partial

import pygame

from dojo_fights.competitions.meet_screen import TILES
from dojo_fights.modes.campaign.bout_screen import BoutScene, teams_of
from dojo_fights.modes.campaign.run import CampaignRun
from dojo_fights.modes.campaign.screen_base import CampaignScene, Spots
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Button, Menu, row
from dojo_fights.ui.panels import caption
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import shorten
from dojo_fights.widgets.meet_board import draw_board
from dojo_fights.widgets.menu_actors import MenuActors
from dojo_fights.widgets.monk_tiles import draw_tile, stamp
from dojo_rules import Side
from dojo_rules.campaign import PLAYER, RIVAL, Answer

_PLACES = {PLAYER: (130, 330), RIVAL: (510, 330)}


class TeamsScene(CampaignScene):
    menu: Menu
    music = None
    deaf_seconds = 0.4  # The fist key also confirms.

    def __init__(self, run: CampaignRun) -> None:
        super().__init__(run)
        ring, self._teams, self._actors = run.ring, teams_of(run), MenuActors()
        self._pairings = {
            (i, j): odds_panel
            for i, mine in enumerate(ring.teams[PLAYER])
            for j, theirs in enumerate(ring.teams[RIVAL])
            if (odds_panel := self._odds_panel(mine, theirs)) is not None
        }
        if ring.answers:
            hint = "Send a monk against the winner, who stays in the ring. Mind who is still to come."
            spots = [Button("Send", partial(run.go, Answer(place)), hint) for place in ring.answers]
            tiles = [TILES[PLAYER][ring.teams[PLAYER].index(place)] for place in ring.answers]
            self.menu = Spots(self.app.audio, spots, tiles)
        else:
            hint = "These are the two teams. The winner of a bout stays in, and the loser chooses who answers."
            fight = Button("Fight", lambda: self.app.replace(BoutScene(run)), hint)
            self.menu = Menu(self.app.audio, [fight], row(1, SCREEN.centerx, 302, 150))
            self.app.audio.play("drum")

    def update(self, seconds: float) -> None:
        super().update(seconds)
        mine, theirs = (self._teams[side][monk] for side, monk in self._out_front().items())
        self._actors.cast({_PLACES[PLAYER]: mine.look, _PLACES[RIVAL]: theirs.facing(mine).look})
        self._actors.update(seconds)

    def draw(self, surface: pygame.Surface) -> None:
        ring, front = self.run.ring, self._out_front()
        self.draw_setting(surface, "Who answers?" if ring.answers else "The meet")
        self._actors.draw(surface)
        for side, owner in ((PLAYER, "Your team"), (RIVAL, self.run.here.master.name)):
            caption(surface, shorten(owner, 140, theme.WARM), TILES[side][0].centerx, 35)
            for monk, (box, place) in enumerate(zip(TILES[side], ring.teams[side], strict=True)):
                lit, fallen = monk == front[side], place in ring.fallen[side]
                draw_tile(surface, box, self._teams[side][monk], lit, fallen)
                if fallen or lit:
                    stamp(surface, box, "K.O." if fallen else "IN", side)
        draw_board(surface, self._teams, self._pairings, front, ring.chance, "YOU")
        picture("word_vs").draw(surface, (SCREEN.centerx, 256))
        if not ring.answers:
            self.menu.draw(surface)
        self.draw_guide(surface, self.menu.hint)

    def _out_front(self) -> dict[Side, int]:
        ring = self.run.ring
        places = ring.fighting | ({PLAYER: list(ring.answers)[self.menu.focus]} if ring.answers else {})
        return {side: ring.teams[side].index(places[side]) for side in Side}

    def _odds_panel(self, mine: int, theirs: int) -> Fraction | Side | None:
        """The winner of a bout that has been fought, or the chance of one that still may be."""
        ring = self.run.ring
        if mine in ring.fallen[PLAYER] or theirs in ring.fallen[RIVAL]:
            return ring.results.get((mine, theirs))
        if ring.answers and theirs == ring.fighting[RIVAL]:
            return ring.answers[mine]
        return self.run.view.odds[mine][theirs]
