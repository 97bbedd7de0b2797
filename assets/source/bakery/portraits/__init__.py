"""The portraits of monks and rivals: every face in three moods, large for the select screen and small for the HUD."""

from pathlib import Path

import numpy as np
import pygame

from bakery.painting.palette import indexed_surface
from bakery.portraits import kung, rivals, taj, wang
from bakery.portraits.framing import LARGE, SMALL, Mood
from bakery.portraits.painter import PortraitPainter

_GROUPS = {"wang": wang.FACES, "taj": taj.FACES, "kung": kung.FACES, "rival": rivals.FACES}


def bake(root: Path) -> None:
    folder = root / "assets" / "portraits"
    folder.mkdir(parents=True, exist_ok=True)
    for group, faces in _GROUPS.items():
        for paint in faces:
            name = f"{group}-{paint.__name__}"
            for frame, suffix in ((LARGE, ""), (SMALL, "-small")):
                painters = [PortraitPainter(name, frame, mood) for mood in Mood]
                for painter in painters:
                    paint(painter)
                sheet = np.hstack([painter.indices() for painter in painters])
                pygame.image.save(indexed_surface(sheet), folder / f"{name}{suffix}.png")
