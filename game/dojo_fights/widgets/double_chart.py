"""A double-elimination bracket: the winners' half above the losers', or one at a time for a large field."""

from collections.abc import Callable, Iterator, Mapping, Sequence

import pygame

from dojo_fights.data.characters import Person
from dojo_fights.ui import theme
from dojo_fights.ui.layer import CachedLayer
from dojo_fights.ui.panels import caption, panel
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import draw_text
from dojo_fights.widgets.bracket_chart import draw_entrant
from dojo_rules import Side
from dojo_rules.tournaments.double_elimination import DoubleElimination, Feed, Half
from dojo_rules.tournaments.tournament import Tie

_AREA = pygame.Rect(18, 44, 614, 262)
_LOSERS_TOP = 222  # Where both halves are shown.
_GUTTER = 18
_TALLEST_SLOT = 26
_NARROW_SLOT = 20  # Its smaller face leaves room for the name.
_MOST_ON_ONE_PAGE = 8
_LINES = {Half.WINNERS: (theme.GOLD[1], theme.GOLD[4]), Half.LOSERS: ("#5c4c80", "#c4b8e0")}  # Before and after.

_Key = tuple[int, int]  # A tie's stage and place.


def stage_name(bracket: DoubleElimination, stage: int) -> str:
    half = bracket.rounds[stage].half
    stages = _stages_of(bracket, half)
    number = stages.index(stage) + 1
    if half is Half.FINAL:
        return "Grand final" if number == 1 else "Decider"
    return f"{half.capitalize()}' {'final' if number == len(stages) else f'round {number}'}"


def _draw_trophy(surface: pygame.Surface, foot: tuple[int, int], seconds: float) -> None:
    picture("trophy").loop(surface, foot, seconds)


class DoubleChart:
    """Drawn like a `BracketChart`. If it is `paged`, it shows the half that is being fought until it is turned."""

    def __init__(
        self,
        bracket: DoubleElimination,
        characters: Sequence[Person],
        players: Mapping[int, str],
        vacancy: str = "?",
        draw_prize: Callable[[pygame.Surface, tuple[int, int], float], None] = _draw_trophy,
    ) -> None:
        """The prize stands on the winner's slot, which says `vacancy` until it is filled."""
        self._vacancy, self._draw_prize = vacancy, draw_prize
        self._bracket, self._characters, self._players = bracket, characters, players
        self.paged = bracket.size > _MOST_ON_ONE_PAGE
        self.shows_losers = False
        self._followed: Tie | None = None
        self._boxes: dict[_Key, pygame.Rect] = {}
        self._cup = pygame.Rect()
        self._layer = CachedLayer(pygame.Rect(0, 28, 640, 284))

    def stage_name(self, stage: int) -> str:
        return stage_name(self._bracket, stage)

    def turn(self) -> None:
        self.shows_losers = not self.shows_losers

    def draw(
        self, surface: pygame.Surface, seconds: float, next_up: Tie | None, moving: Tie | None, moved: float
    ) -> None:
        if (lit := next_up or moving) and lit is not self._followed:
            self._followed = lit
            self.shows_losers = self.paged and self._bracket.rounds[lit.stage].half is Half.LOSERS
        decided = sum(tie.score is not None for tie in self._ties())
        state = (decided, self.shows_losers, next_up and _key(next_up), moving and _key(moving))
        self._layer.draw(surface, state, lambda on: self._paint(on, next_up, moving))
        if not self.shows_losers:
            self._draw_prize(surface, (self._cup.centerx, self._cup.y - 3), seconds)
        for entrant, start, end in self._journeys(moving):
            at = pygame.Vector2(start.topleft).smoothstep(end.topleft, min(moved, 1))
            self._draw_slot(surface, pygame.Rect(at, start.size), entrant, lit=True)

    def _ties(self) -> Iterator[Tie]:
        return (tie for ties in self._bracket.stages for tie in ties)

    def _lay_out(self) -> None:
        bracket, self._boxes = self._bracket, {}
        winners, losers, finals = (_stages_of(bracket, half) for half in Half)
        if self.shows_losers:
            self._lay_out_half(losers, _AREA, len(losers))
            return
        columns = 1 + (len(winners) if self.paged else max(len(winners), len(losers)))
        if self.paged:
            self._lay_out_half(winners, _AREA, columns)
        else:
            self._lay_out_half(winners, pygame.Rect(_AREA.topleft, (_AREA.w, _LOSERS_TOP - 18 - _AREA.y)), columns)
            self._lay_out_half(losers, pygame.Rect(_AREA.x, _LOSERS_TOP, _AREA.w, _AREA.bottom - _LOSERS_TOP), columns)
        pitch = (_AREA.w + _GUTTER) // columns
        x, width = _AREA.x + (columns - 1) * pitch, pitch - _GUTTER
        self._cup = pygame.Rect(x, 118, width, _TALLEST_SLOT)
        for number, stage in enumerate(finals):
            self._boxes[stage, 0] = pygame.Rect(x, 168 + 74 * number, width, 2 * _TALLEST_SLOT)

    def _lay_out_half(self, stages: Sequence[int], band: pygame.Rect, columns: int) -> None:
        pitch = (band.w + _GUTTER) // columns
        for column, stage in enumerate(stages):
            held = self._bracket.rounds[stage]
            slot = min(_TALLEST_SLOT if columns <= 5 else _NARROW_SLOT, band.h // held.width // 2 - 1)
            for place, row in enumerate(held.rows):
                middle = band.y + round(band.h * (row + 0.5) / held.width)
                self._boxes[stage, place] = pygame.Rect(
                    band.x + column * pitch, middle - slot, pitch - _GUTTER, 2 * slot
                )

    def _slot(self, tie: Tie, side: Side) -> pygame.Rect:
        box = self._boxes[_key(tie)]
        return pygame.Rect(box.x, box.y if side is Side.A else box.centery, box.w, box.h // 2)

    def _journeys(self, moving: Tie | None) -> Iterator[tuple[int, pygame.Rect, pygame.Rect]]:
        """Who leaves a decided tie, from which slot and for which. The other half lies off the screen."""
        if not moving or _key(moving) not in self._boxes:
            return
        for side, entrant in moving.entrants.items():
            start, wins = self._slot(moving, side), entrant == moving.winner
            if onward := self._bracket.feeds.get(Feed(moving.stage, moving.place, wins)):
                away = start.move_to(x=640) if wins else start.move_to(y=360)
                yield entrant, start, self._slot(*onward) if _key(onward[0]) in self._boxes else away
            elif wins:
                yield entrant, start, self._cup

    def _paint(self, surface: pygame.Surface, next_up: Tie | None, moving: Tie | None) -> None:
        self._lay_out()
        bracket = self._bracket
        numbers = {_key(tie): number for number, tie in enumerate(self._ties(), 1)}
        awaited = {
            (_key(tie), side): f"{'Winner' if feed.wins else 'Loser'} of {numbers[feed.stage, feed.place]}"
            for feed, (tie, side) in bracket.feeds.items()
        }
        shown = [tie for tie in self._ties() if _key(tie) in self._boxes]
        arriving = [end for _, _, end in self._journeys(moving)]
        for tie in shown:
            self._draw_line(surface, tie)
        for tie in shown:
            box = self._boxes[_key(tie)]
            if not tie.place:
                self._draw_heading(surface, tie, box)
            for side in Side:
                slot = self._slot(tie, side)
                entrant = None if slot in arriving else tie.entrants.get(side)
                self._draw_slot(surface, slot, entrant, tie, tie is next_up, awaited.get((_key(tie), side), ""))
            caption(surface, str(numbers[_key(tie)]), box.x - 5, box.centery - 4, theme.MUTED, 0.5)
        if not self.shows_losers:
            champion = None if moving else bracket.champion
            self._draw_slot(surface, self._cup, champion, lit=champion is not None, awaited=self._vacancy)

    def _draw_heading(self, surface: pygame.Surface, tie: Tie, box: pygame.Rect) -> None:
        half = self._bracket.rounds[tie.stage].half
        top = box.y if half is Half.FINAL else _LOSERS_TOP if half is Half.LOSERS and not self.paged else _AREA.y
        draw_text(surface, self.stage_name(tie.stage).upper(), box.centerx, top - 11, theme.OUTLINED, 0.5)

    def _draw_line(self, surface: pygame.Surface, tie: Tie) -> None:
        onward = self._bracket.feeds.get(Feed(tie.stage, tie.place, wins=True))
        if not onward or _key(onward[0]) not in self._boxes or self._bracket.is_final(tie):
            return
        start, end = self._boxes[_key(tie)].midright, self._slot(*onward).midleft
        bend = end[0] - _GUTTER + 4
        path = [start, (bend, start[1]), (bend, end[1]), end]
        pygame.draw.lines(surface, theme.INK, False, path, 3)
        pygame.draw.lines(surface, _LINES[self._bracket.rounds[tie.stage].half][tie.winner is not None], False, path)

    def _draw_slot(
        self,
        surface: pygame.Surface,
        slot: pygame.Rect,
        entrant: int | None,
        tie: Tie | None = None,
        lit: bool = False,
        awaited: str = "",
    ) -> None:
        panel(surface, slot, theme.CRIMSON if lit else theme.NIGHT, lit)
        if entrant is None:
            draw_text(surface, awaited, slot.centerx, slot.centery - 3, theme.FAINT, 0.5)
            return
        score = tie.score[tie.side_of(entrant) or Side.A] if tie and tie.score else None
        inner = slot.inflate(-4, -4 if slot.h == _TALLEST_SLOT else -2)
        lost = tie is not None and tie.loser == entrant
        draw_entrant(surface, inner, self._characters[entrant], self._players.get(entrant, ""), lost, score)


def _key(tie: Tie) -> _Key:
    return tie.stage, tie.place


def _stages_of(bracket: DoubleElimination, half: Half) -> list[int]:
    return [stage for stage, held in enumerate(bracket.rounds) if held.half is half]
