import pygame
import pytest

from dojo_fights.data import wuxia_content
from dojo_fights.fights.armed.figures import armed_picture
from dojo_fights.system.paths import ASSETS

pytestmark = pytest.mark.usefixtures("player")  # Pictures are converted for a window.


def distinct(frames):
    return len({pygame.image.tobytes(frame, "RGBA") for frame in frames})


def test_every_weapon_and_armour_has_its_own_icon():
    icons = [armed_picture(f"icon_{name}").frames[0] for name in (*wuxia_content.weapons(), *wuxia_content.armour())]
    assert {icon.size for icon in icons} == {(24, 24)}
    assert distinct(icons) == len(icons)


@pytest.mark.parametrize(("name", "size"), [("d10", (20, 22)), ("d10_river", (20, 22)), ("d10_small", (11, 11))])
def test_a_die_has_ten_faces(name, size):
    frames = armed_picture(name).frames
    assert (len(frames), distinct(frames), frames[0].size) == (10, 10, size)


@pytest.mark.parametrize("name", ["clash", "slash", "aura", "chi_burst", "d10_tumble"])
def test_effects_move_and_are_over_within_half_a_second(name):
    effect = armed_picture(name)
    assert distinct(effect.frames) == len(effect.frames) >= 6
    assert effect.seconds <= 0.5


@pytest.mark.parametrize("name", ["arrow", "iron_ball"])
def test_missiles_are_anchored_at_the_head(name):
    missile = armed_picture(name)
    assert abs(missile.frames[0].get_bounding_rect().right - missile.anchor[0]) <= 2


def test_the_art_stays_under_six_megabytes():
    assert sum(path.stat().st_size for path in (ASSETS / "armed").rglob("*.*")) < 6_000_000
