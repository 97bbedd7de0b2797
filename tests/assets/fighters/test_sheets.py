"""The baked bodies and heads are complete, and go together."""

from functools import cache
from itertools import combinations

import pygame
import pytest

from dojo_fights.data.characters import built_in
from dojo_fights.stage.sheets import body, figure
from dojo_fights.ui.palette import colour_table
from dojo_rules.unarmed.arts import ARTS, PLAIN_ART
from tests.assets.fighters.baked import BODIES, HEADS, KNOCKOUTS, STRIKES, SURVIVED, frames, near, shape

CEREMONY = ("stand", "bow", "entrance", "ready", "taunt", "victory", "victory_loop")
FOOTWORK = ("idle", "walk", "advance", "retreat", "driven", "rise")


def every_frame(name):
    return [frame for moves in body(name).aimed.values() for animation in moves.values() for frame in animation.frames]


def indices(name, head, frame):
    return pygame.image.tobytes(figure(name, head, frame.assembly)[0], "P")


@pytest.mark.parametrize("name", BODIES)
def test_every_body_has_every_animation_and_every_art(name):
    arts = [f"art_{art}" for art in ARTS if art != PLAIN_ART]
    assert set(body(name).animations) >= {*STRIKES, *SURVIVED, *KNOCKOUTS, *CEREMONY, *FOOTWORK, *arts}


@pytest.mark.parametrize("name", BODIES)
def test_frames_have_a_figure_above_the_floor_and_known_cues(name):
    for frame in every_frame(name):
        assert frame.rect.w * frame.rect.h > 1500
        assert frame.offset[1] + frame.rect.h <= 6
        assert frame.seconds >= 0.017
        assert frame.cue in (None, "step", "jump", "land", "whoosh", "shout", "thud")


@pytest.mark.parametrize("head", HEADS)
def test_every_head_has_every_face_and_sway_that_a_body_asks_for(head):
    for name, frame in _asked():
        assert figure(name, head, frame.assembly)[0].width >= frame.rect.w


@cache
def _asked():
    """A frame for each face, and for each sway."""
    every = [(name, frame) for name in BODIES for frame in every_frame(name)]
    return list(
        {key: (name, frame) for name, frame in every for key in (frame.assembly.face, frame.assembly.sway)}.values()
    )


@pytest.mark.parametrize("name", BODIES)
def test_a_figure_has_a_head_on_its_anchor_and_only_indices_that_a_look_colours(name):
    for frame in (*frames(name, "idle")[:2], *frames(name, "block_high"), frames(name, "ko_high")[-1]):
        assert near(shape(name, frame), frame.head, 0)
        assert max(indices(name, "masked", frame)) < len(colour_table(tuple(built_in()[0].look.colours.items())))


def test_the_heads_differ():
    stance = frames("wang", "idle")[0]
    for a, b in combinations([indices("wang", head, stance) for head in HEADS], 2):
        assert sum(x != y for x, y in zip(a, b, strict=False)) > 60
