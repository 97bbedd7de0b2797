"""Whether anything on a screen lies over a fighter's face."""

from unittest import mock

import pygame

from dojo_fights.stage.effects import Callout
from dojo_fights.system.window import SCREEN
from tests.bench.contact_sheet import without_the_fade

_FACE = (12, 14)  # From brow to mouth.


def hidden_share(screen, stage, actor):
    """How much of his face differs between the `screen` and the bare stage. Off the screen, none does."""
    bare = pygame.Surface(SCREEN.size)
    with mock.patch.object(Callout, "draw"):
        stage.draw(bare)
    face = pygame.Rect(0, 0, *(side * stage.camera.zoom for side in _FACE))
    face.center = stage.camera.on_screen(actor.at(actor.frame.head))
    if not (seen := face.clip(SCREEN)):
        return 0
    same = pygame.mask.from_threshold(screen.subsurface(seen), 0, (1, 1, 1), bare.subsurface(seen)).count()
    return (seen.w * seen.h - same) / (face.w * face.h)


def hidden_faces(player, director, most=0):
    """The sides of whose faces more than `most` is hidden."""
    screen = without_the_fade(player)
    return [side for side, actor in director.actors.items() if hidden_share(screen, director.stage, actor) > most]
