"""The two boards at the top of the skirmish screen: who plays each side, and who is on it."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

from dojo_fights.fights.armed.hud.plates import draw_face
from dojo_fights.modes.court.skirmish.draft import SIDE_NAMES, SkirmishDraft
from dojo_fights.ui import theme
from dojo_fights.ui.panels import meter, panel, two_tone
from dojo_fights.ui.text import draw_text
from dojo_rules import Side
from dojo_rules.look import Look

_BOARDS = {Side.A: pygame.Rect(4, 30, 312, 66), Side.B: pygame.Rect(324, 30, 312, 66)}
_TILE = 38


class SideBoard(NamedTuple):
    side: Side
    heading: pygame.Rect
    tiles: dict[int, pygame.Rect]  # By entrant.
    vacancy: pygame.Rect


def side_board(draft: SkirmishDraft, side: Side) -> SideBoard:
    box, members = _BOARDS[side], draft.on_side(side)
    pitch = min(_TILE + 4, (box.w - 8) // (len(members) + 1))
    *tiles, vacancy = (
        pygame.Rect(box.x + 6 + pitch * at, box.y + 22, pitch - 4, _TILE) for at in range(len(members) + 1)
    )
    heading = pygame.Rect(box.x + 3, box.y + 3, box.w - 6, 15)
    return SideBoard(side, heading, dict(zip(members, tiles, strict=True)), vacancy)


def draw_side_board(surface: pygame.Surface, board: SideBoard, draft: SkirmishDraft, looks: Sequence[Look]) -> None:
    side, strip = board.side, board.heading
    panel(surface, _BOARDS[side])
    two_tone(surface, strip, theme.SIDES[side])
    draw_text(surface, f"{SIDE_NAMES[side].upper()} SIDE", strip.x + 6, strip.y + 4, theme.STRONG)
    played = "A PERSON" if side in draft.encounter.people else "THE AI"
    draw_text(surface, f"PLAYED BY {played}", strip.right - 6, strip.y + 4, theme.HEADING, 1)
    for who, tile in board.tiles.items():
        one = draft.setup.entrants[who]
        surface.fill(theme.SIDES[side][0], tile)
        draw_face(surface, looks[who], tile.inflate(-4, -6).move(0, 3))
        if one.damage:
            left = 1 - one.damage / (draft.setup.most_damage(one.fighter) + 1)
            meter(surface, tile.move_to(height=6, bottom=tile.bottom), left, "#d0343c")
    surface.fill(theme.INK, board.vacancy)
    draw_text(surface, "+", board.vacancy.centerx, board.vacancy.centery - 7, theme.TITLE, 0.5)
