"""A meet between its bouts: both teams, the two monks out in front, and the odds of every pairing."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

import pygame

from dojo_fights.data.characters import Character
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.panels import caption
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import shorten
from dojo_fights.widgets.meet_board import draw_board
from dojo_fights.widgets.menu_actors import MenuActors
from dojo_fights.widgets.monk_tiles import TILE, draw_tile, stamp
from dojo_fights.widgets.stat_signs import draw_legend
from dojo_rules import Side

TILES = {
    side: [pygame.Rect((x, 45 + 46 * place), TILE) for place in range(3)] for side, x in ((Side.A, 8), (Side.B, 479))
}
_LEGEND_Y = 210


@dataclass(frozen=True)
class MeetState:
    """Monks are known by their place in their team."""

    headings: Mapping[Side, str]
    fallen: Mapping[Side, Collection[int]]
    in_ring: Mapping[Side, int | None]
    out_front: Mapping[Side, int | None]  # The one in the ring, or under the cursor.
    pairings: Mapping[tuple[int, int], Fraction | Side]
    chance: Fraction | None  # None while it is being solved.


class MeetLayout:
    def __init__(
        self, teams: Mapping[Side, Sequence[Character]], whose: str, feet: Mapping[Side, tuple[int, int]], vs_y: int
    ) -> None:
        """The odds are side a's, whose tag is `whose`."""
        self._teams, self._whose, self._feet, self._vs_y = teams, whose, feet, vs_y
        self._actors = MenuActors()

    def update(self, seconds: float, out_front: Mapping[Side, int | None]) -> None:
        front = {side: self._teams[side][monk] for side, monk in out_front.items() if monk is not None}
        if len(front) == len(Side):
            front[Side.B] = front[Side.B].facing(front[Side.A])
        self._actors.cast({self._feet[side]: character.look for side, character in front.items()})
        self._actors.update(seconds)

    def draw(self, surface: pygame.Surface, state: MeetState) -> None:
        self._actors.draw(surface)
        for side, team in self._teams.items():
            caption(surface, shorten(state.headings[side], 140, theme.WARM), TILES[side][0].centerx, 33)
            for monk, (box, character) in enumerate(zip(TILES[side], team, strict=True)):
                fallen = monk in state.fallen[side]
                draw_tile(surface, box, character, monk == state.out_front[side], fallen)
                if fallen or monk == state.in_ring[side]:
                    stamp(surface, box, "K.O." if fallen else "IN", side)
        draw_board(surface, self._teams, state.pairings, state.out_front, state.chance, self._whose)
        draw_legend(surface, SCREEN.centerx, _LEGEND_Y)
        if None not in state.out_front.values():
            picture("word_vs").draw(surface, (SCREEN.centerx, self._vs_y))
