"""A round robin: the standings, and the matches of the round."""

from collections.abc import Mapping, Sequence

import pygame

from dojo_fights.data.characters import Person
from dojo_fights.ui import theme
from dojo_fights.ui.layer import CachedLayer
from dojo_fights.ui.panels import panel
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import draw_text, shorten
from dojo_fights.widgets.bracket_chart import draw_entrant
from dojo_rules import Side
from dojo_rules.tournaments.round_robin import RoundRobin, Standing
from dojo_rules.tournaments.tournament import Tie

_TABLE = pygame.Rect(8, 32, 388, 276)
_ROUND = pygame.Rect(404, 32, 228, 276)
_HEAD = 18
_TALLEST_ROW = 40
_NAME_WIDTH = 170
_OVERHANG = 2  # Accents stand out of a low line.
_COLUMNS = {"WON": 220, "LOST": 250, "BOUTS": 284, "TIE-BREAK": 346}


class LeagueTable:
    """Drawn like a `BracketChart`. After a result the lines glide to their new places."""

    def __init__(self, league: RoundRobin, characters: Sequence[Person], players: Mapping[int, str]) -> None:
        self._league, self._characters, self._players = league, characters, players
        self._pitch = min(_TALLEST_ROW, (_TABLE.h - _HEAD - 2) // len(characters))
        self._standings = self._before = league.standings
        self._decided = 0
        self._lines: dict[int, CachedLayer] = {}  # By entrant.
        self._table, self._round = CachedLayer(_TABLE.inflate(2, 2)), CachedLayer(_ROUND.inflate(2, 2))
        self._round_bottom = _ROUND.bottom

    def stage_name(self, stage: int) -> str:
        return f"Day {stage + 1} of {self._league.rounds}" if stage < self._league.rounds else "Play-off"

    def draw(
        self, surface: pygame.Surface, seconds: float, next_up: Tie | None, moving: Tie | None, moved: float
    ) -> None:
        decided = sum(tie.score is not None for ties in self._league.stages for tie in ties)
        # Work the standings out a frame after the result is saved, so that no one frame does both.
        if decided != self._decided and (moved or not moving):
            self._decided, self._before, self._standings = decided, self._standings, self._league.standings
        lit, glided = next_up or moving, moved if moving and moved else 1
        state = (decided, lit and (lit.stage, lit.place))
        self._table.draw(surface, (state, self._decided, glided), lambda on: self._draw_standings(on, glided, lit))
        self._round.draw(surface, state, lambda on: self._draw_round(on, lit))
        if self._round_bottom < _ROUND.bottom - 90:
            picture("trophy").loop(surface, (_ROUND.centerx, (self._round_bottom + _ROUND.bottom) // 2 + 36), seconds)

    def _draw_standings(self, surface: pygame.Surface, moved: float, lit: Tie | None) -> None:
        panel(surface, pygame.Rect(_TABLE.topleft, (_TABLE.w, _HEAD + 2 + self._pitch * len(self._standings))))
        draw_text(surface, "STANDINGS", _TABLE.x + 26, _TABLE.y + 6, theme.HEADING)
        for heading, x in _COLUMNS.items():
            draw_text(surface, heading, _TABLE.x + x, _TABLE.y + 6, theme.MUTED, 0.5)
        lines_before = {standing.entrant: line for line, standing in enumerate(self._before)}
        for line, standing in reversed(list(enumerate(self._standings))):
            y = (
                _TABLE.y
                + _HEAD
                + round(self._pitch * pygame.math.smoothstep(lines_before[standing.entrant], line, moved))
            )
            self._draw_line(surface, standing, y, bool(lit and lit.side_of(standing.entrant)))

    def _draw_line(self, surface: pygame.Surface, standing: Standing, y: int, lit: bool) -> None:
        """Each is painted once, since all of them move on every frame of a glide."""
        if standing.entrant == self._league.champion:  # His trophy is taller than a low line.
            self._draw_standing(surface, standing, y, lit)
            return
        height = self._pitch + 2 * _OVERHANG
        if standing.entrant not in self._lines:
            self._lines[standing.entrant] = CachedLayer(pygame.Rect(0, 0, _TABLE.right, height))
        strip = surface.subsurface(0, y - _OVERHANG, _TABLE.right, height)
        self._lines[standing.entrant].draw(
            strip, (standing, lit), lambda on: self._draw_standing(on, standing, _OVERHANG, lit)
        )

    def _draw_standing(self, surface: pygame.Surface, standing: Standing, y: int, lit: bool) -> None:
        line = pygame.Rect(_TABLE.x + 3, y, _TABLE.w - 6, self._pitch - 1)
        surface.fill(theme.CRIMSON[0] if lit else "#32244a", line)
        middle, entrant = line.centery - 3, standing.entrant
        if entrant == self._league.champion:
            picture("trophy_small").draw(surface, (line.x + 11, line.centery + 1))
        else:
            draw_text(surface, str(standing.place), line.x + 11, middle, theme.HEADING, 0.5)
        box = pygame.Rect(line.x + 23, y, _NAME_WIDTH, line.h)
        draw_entrant(surface, box, self._characters[entrant], self._players.get(entrant, ""))
        difference = f"{standing.bout_difference:+}" if standing.bout_difference else "0"
        cells = (standing.wins, standing.losses, difference, standing.tie_break or "")
        styles = (theme.STRONG, theme.BODY, theme.BODY, theme.WARM)
        for cell, x, style in zip(cells, _COLUMNS.values(), styles, strict=True):
            draw_text(surface, str(cell), _TABLE.x + x, middle, style, 0.5)

    def _draw_round(self, surface: pygame.Surface, lit: Tie | None) -> None:
        league = self._league
        stage = lit.stage if lit else len(league.stages) - 1
        ties = league.stages[stage]
        idle = [place for place in range(len(self._characters)) if not any(tie.side_of(place) for tie in ties)]
        resting = idle if stage < league.rounds else [tie.entrants[Side.A] for tie in ties if tie.bye]
        matches = [tie for tie in ties if not tie.bye]
        box = pygame.Rect(_ROUND.topleft, (_ROUND.w, _HEAD + 2 + 32 * len(matches) + 14 * len(resting)))
        panel(surface, box)
        draw_text(surface, self.stage_name(stage).upper(), box.centerx, box.y + 6, theme.HEADING, 0.5)
        for line, tie in enumerate(matches):
            self._draw_match(surface, pygame.Rect(box.x + 3, box.y + _HEAD + 32 * line, box.w - 6, 30), tie, tie is lit)
        for place in resting:
            name = shorten(self._players.get(place) or self._characters[place].name, 150, theme.MUTED)
            draw_text(surface, f"Bye: {name}", box.centerx, box.bottom - 13, theme.MUTED, 0.5)
        self._round_bottom = box.bottom

    def _draw_match(self, surface: pygame.Surface, box: pygame.Rect, tie: Tie, lit: bool) -> None:
        surface.fill(theme.CRIMSON[0] if lit else "#32244a", box)
        for line, side in enumerate(Side):
            place, half = tie.entrants[side], pygame.Rect(box.x, box.y + 15 * line, box.w, 15)
            character, tag = self._characters[place], self._players.get(place, "")
            score = tie.score[side] if tie.score else None
            draw_entrant(surface, half, character, tag, tie.winner not in (None, place), score)
