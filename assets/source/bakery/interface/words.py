"""The announcer's words: brush letters cast in bevelled metal."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pygame

from bakery.interface.brush import Lettering, write
from bakery.interface.canvas import CRIMSON, GOLD, INK, WHITE, Picture, SpriteCanvas, bounds
from bakery.painting.palette import Colour, ramp
from bakery.painting.pixels import grow, shift
from dojo_fights.fights.unarmed.choreography.arts import ART_SHOWS
from dojo_rules.unarmed.arts import ARTS


@dataclass(frozen=True)
class Finish:
    """`face` runs from the top of a letter to its foot; `side` is the ramp of its border and thickness."""

    face: Sequence[Colour]
    side: Sequence[Colour]


GILT = Finish(ramp("fffbee fff3b0 ffe27a ffd656 f0be44 fba52a e08c2c c2682a"), CRIMSON)
FIRE = Finish(ramp("fff8d0 fff3b0 ffd656 ffb62e fb9c1e f07a1c e2541e c8342c"), CRIMSON)
BLOOD = Finish(ramp("ffd9a6 ff9a5c ff6a48 f4443c e02c38 c41e36 a01834 781634"), [*CRIMSON[:2], GOLD[3], WHITE])
IVORY = Finish(ramp("ffffff fffbee fffbee fff0d0 ffe2a8 f7cf8a eab070 cf8a58"), CRIMSON)
STEEL = Finish(ramp("fffbee e0e4f4 c0cce8 a4b4dc 8496c8 6c7ab0 565e98 444478"), ramp("0e0816 1a1428 20235c 2f428f"))
ICE = Finish(ramp("ffffff f0ffff d0f8f8 b0f4f0 84dce4 56c4d8 3ca4c8 2c8cb0"), ramp("indigo"))


def cast(canvas: SpriteCanvas, letters: Lettering, finish: Finish, depth: int = 3) -> None:
    """Paint letters with a banded face, a bevel, a border, a thickness below and an ink line round it all."""
    body = letters.body
    border = grow(grow(body))
    block = np.any([shift(border, step // 2, step) for step in range(depth + 1)], 0)
    canvas.paint(grow(block), INK)
    canvas.paint(block, finish.side[1])
    canvas.paint(border, finish.side[2])
    canvas.paint(border & ~shift(border, 0, 1) | border & ~shift(border, 1, 0), finish.side[3])
    canvas.paint(grow(body), finish.side[0])

    top, foot = np.percentile(canvas.y[body], (99, 1))
    chequer = (canvas.x + canvas.y) % 2
    band = ((top - canvas.y + chequer - 0.5) / (top - foot) * (len(finish.face) - 1)).astype(int)
    lit = body & ~(shift(body, 0, 1) & shift(body, 1, 0))
    shaded = body & ~(shift(body, 0, -1) & shift(body, -1, 0) & shift(body, -1, -2)) & ~lit
    canvas.paint_tones(body, finish.face, band + 2 * (shaded | letters.streaks & ~lit) - 3 * lit)
    canvas.paint(lit & (band < 3), WHITE)


def _word(text: str, height: int, finish: Finish, stretch: float = 1.08) -> pygame.Surface:
    canvas = SpriteCanvas(height * (len(text) + 1) + 24, height * 2)
    cast(canvas, write(canvas, text, height, -height // 2, stretch=stretch), finish, depth=height // 12)
    return canvas.surface()


def _tinted(colour: str) -> Finish:
    """Pale letters that stand out on a dark band of the same ramp."""
    tones = ramp(colour)
    return Finish([WHITE] * 4 + [tones[4]] * 3 + [tones[3]], tones)


def pictures() -> dict[str, Picture]:
    words = {
        "word_fight": _word("FIGHT!", 48, FIRE, 1.15),
        "word_ko": _word("K.O.", 48, BLOOD, 1.35),
        "word_final": _word("FINAL ROUND", 34, FIRE),
        "word_vs": _word("VS", 42, FIRE, 1.15),
        "word_champion": _word("CHAMPION", 38, GILT),
        "word_victory": _word("VICTORY", 38, GILT),
        "word_defeat": _word("DEFEAT", 38, STEEL),
        "word_read": _word("READ!", 44, ICE, 1.15),
        "word_open": _word("OPEN!", 24, FIRE, 1.15),
        "word_match_point": _word("MATCH POINT", 22, GILT, 1.15),
        **{show.word: _word(ARTS[show.id].name.upper(), 30, _tinted(show.colour)) for show in ART_SHOWS.values()},
    }
    # ROUND and its number are cut to the same rows, so that they share a baseline when centred on one line.
    heading = _word("ROUND", 34, IVORY)
    digits = [_word(digit, 34, FIRE, 1.15) for digit in "0123456789"]
    word, number = heading.get_bounding_rect(), bounds(digits)
    rows = word.union(number)
    return {name: Picture([frame.subsurface(frame.get_bounding_rect())]) for name, frame in words.items()} | {
        "word_round": Picture([heading.subsurface(word.x, rows.y, word.width, rows.height)]),
        "big_digits": Picture([digit.subsurface(number.x, rows.y, number.width, rows.height) for digit in digits]),
    }
