"""Close-ups and words keep every face in sight, for the tallest and the smallest."""

from itertools import product

import pygame
import pytest

from dojo_fights.fights.unarmed.choreography import framing
from dojo_fights.fights.unarmed.offers import TRAY
from dojo_fights.stage.actor import Actor
from dojo_fights.stage.blows import striking_distance
from dojo_fights.stage.camera import Camera
from dojo_fights.system.window import SCREEN
from tests.staged import character

MONKS = ("Hei Xiong", "Xiao Yu", "Li Shan", "Wu Ying")
FLOOR = 276
RING = pygame.Rect(0, 0, SCREEN.w, TRAY.top)
pytestmark = pytest.mark.usefixtures("screen")


def blows(a, b):
    """Both actors in place for each of the attacker's moves."""
    attacker, defender = Actor(character(a).look, (0, FLOOR), 1), Actor(character(b).look, (380, FLOOR), -1)
    attacker.aim_at(defender)
    for move in attacker.body.animations:
        if move.startswith(("punch_", "kick_", "art_")):
            attacker.x = defender.x - striking_distance(attacker, defender, move)
            attacker.play(move)
            yield attacker, defender


def face(actor, frame, shot=None):
    camera = Camera()
    if shot:
        camera.push_in(*shot)
        camera.update(10)
    box = pygame.Rect(0, 0, 12 * camera.zoom, 14 * camera.zoom)
    box.center = camera.on_screen(actor.at(frame.head))
    return box


@pytest.mark.parametrize("a", MONKS)
def test_an_art_keeps_his_face_on_the_screen_as_he_gathers_himself(a):
    for attacker, _ in blows(a, "Li Shan"):
        shot, art = framing.art_shot(attacker), attacker.animation
        assert all(SCREEN.contains(face(attacker, frame, shot)) for frame in art.frames[: art.contact - 1])


@pytest.mark.parametrize(("a", "b"), list(product(MONKS, repeat=2)))
def test_the_evade_die_and_the_knock_out_show_both_faces(a, b):
    close = []
    for attacker, defender in blows(a, b):
        move, both = attacker.animation, (attacker, defender)
        defender.play("idle")
        attacker.frame_number = move.contact - 1
        close.append(shot := framing.evade_shot(*both))
        assert all(face(actor, actor.frame, shot).bottom <= TRAY.top + 2 for actor in both), attacker.playing
        defender.play(f"ko_{move.zone}")
        attacker.frame_number = move.contact
        shot = framing.knock_out_shot(*both, attacker.at(move.reach), 3)
        assert all(RING.contains(face(actor, actor.frame, shot)) for actor in both), attacker.playing
    assert close.count(None) <= 2  # Only a leaping or sweeping art ever has to do without.


@pytest.mark.parametrize("x", [320, 560])
@pytest.mark.parametrize("name", MONKS)
def test_a_word_keeps_off_the_face_of_one_who_leans_back_or_is_cornered(name, x):
    for move in ("dodge_high", "dodge_mid", "shrug_high", "shrug_mid", "block_high"):
        actor = Actor(character(name).look, (x, FLOOR), -1, move)
        centre, top = framing.beside(Camera(), actor, x, 150)
        word = pygame.Rect(centre - 75, top - 12, 150, 26)  # As it rises.
        assert SCREEN.contains(word) and word.bottom <= TRAY.top
        assert word.collidelist([face(actor, frame) for frame in actor.animation.frames]) == -1, move
