"""What monks say before and after a match, from assets/lines.json."""

import json
from enum import StrEnum
from functools import cache
from typing import Any

from dojo_fights.data.characters import Character
from dojo_fights.system.paths import ASSETS


class Occasion(StrEnum):
    FACE_OFF = "face_off"
    WIN = "win"
    LOSS = "loss"


def line(speaker: Character, rival: Character, occasion: Occasion, turn: int) -> str:
    """Words kept for this rival, if he has any. Otherwise `turn` picks from his usual ones, or from anyone's."""
    own = _lines()["monks"].get(speaker.name, _lines()["anyone"])
    usual: list[str] = own[occasion]
    return own.get("rivals", {}).get(rival.name, {}).get(occasion) or usual[turn % len(usual)]


@cache
def _lines() -> Any:
    return json.loads((ASSETS / "lines.json").read_text(encoding="utf-8"))
