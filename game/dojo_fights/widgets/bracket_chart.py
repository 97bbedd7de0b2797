"""A knockout bracket, drawn from left to right."""

from collections.abc import Mapping, Sequence

import pygame

from dojo_fights.data.characters import Person
from dojo_fights.ui import theme
from dojo_fights.ui.panels import dim, panel
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import Style, draw_text, shorten, text_width
from dojo_fights.widgets.portraits import SMALL, Mood, portrait
from dojo_rules import Side
from dojo_rules.tournaments.bracket import Bracket
from dojo_rules.tournaments.tournament import Tie

_AREA = pygame.Rect(12, 44, 616, 264)
_GUTTER = 16
_TALLEST_SLOT = 26
_EYE_LINE = 18  # Of a small portrait; a low slot shows the strip around it.
_TWO_LINES = 22
_FROM_THE_END = ("Final", "Semi-final", "Quarter-final")


def draw_entrant(
    surface: pygame.Surface,
    box: pygame.Rect,
    character: Person,
    player: str = "",
    lost: bool = False,
    score: int | None = None,
) -> None:
    """A face, a name and who plays him, on a line of any height. People have a star."""
    roomy = box.h >= _TWO_LINES
    face = pygame.Rect(0, 0, SMALL if roomy else 24, min(box.h, SMALL))
    face.midleft = box.midleft
    crop = face.move_to(center=(SMALL // 2, _EYE_LINE)).clamp((0, 0, SMALL, SMALL))
    surface.fill(theme.BROTHERHOODS[character.look.brotherhood][1], face)
    surface.blit(portrait(character.look, SMALL, Mood.BEATEN if lost else Mood.DETERMINED), face, crop)
    dim(surface, 0.5 * lost, face)
    style, x, y = theme.QUIET_STRONG if lost else theme.STRONG, face.right + 4, box.centery - 3
    right = box.right - 3
    if score is not None:
        right -= draw_text(surface, str(score), right, y, style if lost else theme.HEADING, 1) + 4
    if player and roomy:
        draw_text(surface, starred(player, right - x, theme.WARM), x, y + 5, theme.WARM)
        y -= 5
    elif player:  # There is room for one name, and the face says which monk it is.
        style = style if lost else theme.HEADING
        if text_width(player, style) > right - x:
            style = theme.FAINT if lost else theme.WARM
        draw_text(surface, starred(player, right - x, style), x, y, style)
        return
    name = character.name.upper()
    if text_width(name, style) > right - x:  # Plain letters are narrower.
        name, style = character.name, theme.FAINT if lost else theme.OUTLINED
    draw_text(surface, shorten(name, right - x, style), x, y, style)


def starred(player: str, room: int, style: Style) -> str:
    """The star gives way before any of the name does."""
    return f"★ {player}" if text_width(f"★ {player}", style) <= room else shorten(player, room, style)


class BracketChart:
    def __init__(self, bracket: Bracket, characters: Sequence[Person], players: Mapping[int, str]) -> None:
        """`players` has a tag for each place in the draw that a human plays."""
        self._bracket, self._characters = bracket, characters
        self._players = players
        self._height = min(_TALLEST_SLOT, _AREA.h // len(bracket.stages[0]) // 2 - 1)
        self._pitch = (_AREA.w + _GUTTER) // (len(bracket.stages) + 1)

    def stage_name(self, stage: int) -> str:
        left = len(self._bracket.stages) - 1 - stage
        return _FROM_THE_END[left] if left < len(_FROM_THE_END) else f"Round of {2 << left}"

    def draw(
        self, surface: pygame.Surface, seconds: float, next_up: Tie | None, moving: Tie | None, moved: float
    ) -> None:
        """The winner of the tie that is `moving` has `moved` that share of the way to his next place."""
        bracket = self._bracket
        for stage, ties in enumerate(bracket.stages):
            x = self._slot(stage, 0, Side.A).centerx
            draw_text(surface, self.stage_name(stage).upper(), x, _AREA.y - 12, theme.OUTLINED, 0.5)
            for tie in ties:
                self._draw_lines(surface, tie)
        champion_slot = self._onward(bracket.stages[-1][0])
        picture("trophy").loop(surface, (champion_slot.centerx, champion_slot.y - 4), seconds)
        self._draw_slot(surface, champion_slot, None if moving else bracket.champion, lit=bracket.champion is not None)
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
        top = middle - self._height if side is Side.A else middle
        return pygame.Rect(_AREA.x + stage * self._pitch, top, self._pitch - _GUTTER, self._height)

    def _onward(self, tie: Tie) -> pygame.Rect:
        if tie.stage + 1 == len(self._bracket.stages):
            return self._slot(tie.stage, 0, Side.A).move(self._pitch, self._height // 2)
        return self._slot(tie.stage + 1, tie.place // 2, Side.B if tie.place % 2 else Side.A)

    def _draw_lines(self, surface: pygame.Surface, tie: Tie) -> None:
        x, y = self._slot(tie.stage, tie.place, Side.B).topright
        end, bend = self._onward(tie).midleft, x + _GUTTER // 2
        path = [(x, y), (bend, y), (bend, end[1]), end]
        pygame.draw.lines(surface, theme.INK, False, path, 3)
        pygame.draw.lines(surface, theme.GOLD[1 if tie.winner is None else 4], False, path)

    def _draw_slot(
        self, surface: pygame.Surface, slot: pygame.Rect, entrant: int | None, tie: Tie | None = None, lit: bool = False
    ) -> None:
        panel(surface, slot, theme.CRIMSON if lit else theme.NIGHT, lit)
        if entrant is None:
            draw_text(surface, "bye" if tie and tie.bye else "?", slot.centerx, slot.centery - 3, theme.FAINT, 0.5)
            return
        lost = tie is not None and tie.winner not in (None, entrant)
        score = tie.score[tie.side_of(entrant) or Side.A] if tie and tie.score else None
        character, player = self._characters[entrant], self._players.get(entrant, "")
        draw_entrant(surface, slot.inflate(-4, -4 if slot.h == _TALLEST_SLOT else -2), character, player, lost, score)
