"""A knockout bracket, drawn from left to right."""

from collections.abc import Collection, Sequence

import pygame

from dojo_fights.roster import Character
from dojo_fights.ui import theme
from dojo_fights.ui.panels import dim, panel
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.portraits import SMALL, Mood, portrait
from dojo_fights.ui.text import draw_text, shorten
from dojo_rules import Side
from dojo_rules.formats.bracket import Bracket, Tie

_AREA = pygame.Rect(12, 46, 616, 266)
_GUTTER = 24
_SLOT_HEIGHT = 26
_FACE = pygame.Rect(0, 8, SMALL, 22)
_FROM_THE_END = ("Final", "Semi-final", "Quarter-final")


def stage_name(bracket: Bracket, stage: int) -> str:
    left = len(bracket.stages) - 1 - stage
    return _FROM_THE_END[left] if left < len(_FROM_THE_END) else f"Round of {2 << left}"


class BracketChart:
    def __init__(self, bracket: Bracket, characters: Sequence[Character], players: Collection[int]) -> None:
        self._bracket, self._characters, self._players = bracket, characters, players
        self._pitch = (_AREA.w + _GUTTER) // (len(bracket.stages) + 1)

    def draw(
        self, surface: pygame.Surface, seconds: float, next_up: Tie | None, moving: Tie | None, moved: float
    ) -> None:
        """The winner of the tie that is `moving` has `moved` that share of the way to his next place."""
        bracket = self._bracket
        for stage, ties in enumerate(bracket.stages):
            x = self._slot(stage, 0, Side.A).centerx
            draw_text(surface, stage_name(bracket, stage).upper(), x, _AREA.y - 12, theme.OUTLINED, 0.5)
            for tie in ties:
                self._draw_lines(surface, tie)
        throne = self._onward(bracket.stages[-1][0])
        picture("trophy").loop(surface, (throne.centerx, throne.y - 4), seconds)
        self._draw_slot(surface, throne, None if moving else bracket.champion)
        on_the_way = self._onward(moving) if moving else None
        for tie in (tie for ties in bracket.stages for tie in ties):
            for side in Side:
                slot = self._slot(tie.stage, tie.place, side)
                self._draw_slot(
                    surface, slot, None if slot == on_the_way else tie.entrants.get(side), tie, tie is next_up
                )
        if moving and on_the_way and moving.winner is not None:
            start = self._slot(moving.stage, moving.place, moving.side_of(moving.winner) or Side.A)
            at = pygame.Vector2(start.topleft).smoothstep(on_the_way.topleft, moved)
            self._draw_slot(surface, pygame.Rect(at, start.size), moving.winner, lit=True)

    def _slot(self, stage: int, place: int, side: Side) -> pygame.Rect:
        middle = _AREA.y + round(_AREA.h * (place + 0.5) / len(self._bracket.stages[stage]))
        top = middle - _SLOT_HEIGHT - 1 if side is Side.A else middle + 1
        return pygame.Rect(_AREA.x + stage * self._pitch, top, self._pitch - _GUTTER, _SLOT_HEIGHT)

    def _onward(self, tie: Tie) -> pygame.Rect:
        if tie.stage + 1 == len(self._bracket.stages):
            return self._slot(tie.stage, 0, Side.A).move(self._pitch, _SLOT_HEIGHT // 2 + 1)
        return self._slot(tie.stage + 1, tie.place // 2, Side.B if tie.place % 2 else Side.A)

    def _draw_lines(self, surface: pygame.Surface, tie: Tie) -> None:
        x, y = self._slot(tie.stage, tie.place, Side.B).topright
        end, bend = self._onward(tie).midleft, x + _GUTTER // 2
        path = [(x, y - 1), (bend, y - 1), (bend, end[1]), end]
        pygame.draw.lines(surface, theme.INK, False, path, 3)
        pygame.draw.lines(surface, theme.GOLD[1 if tie.winner is None else 4], False, path)

    def _draw_slot(
        self, surface: pygame.Surface, slot: pygame.Rect, entrant: int | None, tie: Tie | None = None, lit: bool = False
    ) -> None:
        panel(surface, slot, theme.CRIMSON if lit else theme.NIGHT, lit)
        if entrant is None:
            draw_text(surface, "?", slot.centerx, slot.centery - 3, theme.FAINT, 0.5)
            return
        character, score = self._characters[entrant], tie.score if tie else None
        lost = tie is not None and tie.winner not in (None, entrant)
        face = pygame.Rect((slot.x + 2, slot.y + 2), _FACE.size)
        surface.fill(theme.BROTHERHOODS[character.look.brotherhood][1], face)
        surface.blit(portrait(character.look, SMALL, Mood.BEATEN if lost else Mood.DETERMINED), face, _FACE)
        dim(surface, 0.5 * lost, face)
        style = theme.QUIET_STRONG if lost else theme.STRONG
        x, mine = face.right + 4, entrant in self._players
        name = shorten(character.name.upper(), slot.right - x - 14, style)
        draw_text(surface, name, x, slot.y + (4 if mine else 9), style)
        if mine:
            draw_text(surface, "★ you", x, slot.y + 14, theme.WARM)
        if tie and score:
            draw_text(
                surface,
                str(score[tie.side_of(entrant) or Side.A]),
                slot.right - 5,
                slot.y + 9,
                style if lost else theme.HEADING,
                1,
            )
