"""The shipped files, as the game's own mixer decodes them."""

import math
from array import array

import pygame
import pytest

from dojo_fights.system.audio import EFFECTS_VOLUME, MUSIC_VOLUME, effect_files, music_files

RATE = 44100
FULL_SCALE = 32768
STRIKE = [
    "whoosh_fist",
    "whoosh_kick",
    "block",
    "hit",
    "dodge",
    "step",
    "dice_roll",
    "die_land",
    "die_pass",
    "die_fail",
]
SHOUTS = ["shout_wang", "shout_taj", "shout_kung", "shout_high"]
MENU = ["menu_move", "menu_confirm", "menu_back", "menu_refuse", "select", "advance"]
OCCASIONS = ["ko", "thud", "jump", "land", "suspense", "gong", "drum", "crowd_cheer", "crowd_gasp", "firework"]
ARMS = ["swish", "knock", "slash", "bow_release", "arrow_hit", "river_bank"]
RINGING = ["clash", "unsheathe", "chi", "aura", "river_unleash"]
JINGLES = ["victory", "defeat"]
ARCADE = ["card_down", "card_flip", "chi_gain", "chi_spend", "breath_offer", "second_breath", "parry", "open_line"]
MATCH_POINT = ["match_point", "crowd_chant"]
ARTS = [name for name in effect_files() if name.startswith("art_")]
EFFECTS = STRIKE + SHOUTS + MENU + OCCASIONS + ARMS + RINGING + JINGLES + ARCADE + MATCH_POINT + ARTS
MUSIC_SECONDS = {"menu": (50, 70), "fight": (60, 80), "final": (40, 60), "brink": (20, 30), "ceremony": (25, 40)}


@pytest.fixture(scope="module")
def decoded():
    """Each name's variants, as interleaved stereo samples."""
    pygame.mixer.quit()
    pygame.mixer.init(RATE, -16, 2, allowedchanges=0)
    files = effect_files() | {name: [path] for name, path in music_files().items()}
    waves = {name: [array("h", pygame.mixer.Sound(path).get_raw()) for path in paths] for name, paths in files.items()}
    pygame.mixer.quit()
    return waves


def seconds(wave):
    return len(wave) / 2 / RATE


def decibels(level):
    return 20 * math.log10(max(level, 0.5) / FULL_SCALE)


def peak(wave):
    return decibels(max(max(wave), -min(wave)))


def rms(wave):
    return decibels(math.sqrt(sum(sample * sample for sample in wave) / len(wave)))


def opening(wave, length):
    return wave[: 2 * round(length * RATE)]


def test_every_sound_is_shipped_in_under_five_megabytes():
    assert sorted(effect_files()) == sorted(EFFECTS)
    assert sorted(music_files()) == sorted(MUSIC_SECONDS)
    paths = [*music_files().values(), *(path for paths in effect_files().values() for path in paths)]
    assert sum(path.stat().st_size for path in paths) < 5_000_000


@pytest.mark.parametrize("name", [*EFFECTS, *MUSIC_SECONDS])
def test_a_sound_is_audible_unclipped_and_centred(decoded, name):
    for wave in decoded[name]:
        assert -20 < peak(wave) < -1
        assert decibels(abs(sum(wave) / len(wave))) < -54


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_starts_and_ends_without_a_click(decoded, name):
    for wave in decoded[name]:
        assert peak(wave[:2]) < -44
        assert peak(wave[-64:]) < -50


@pytest.mark.parametrize("name", STRIKE + SHOUTS + ARMS)
def test_a_frequent_effect_is_prompt_short_and_varied(decoded, name):
    assert len({wave.tobytes() for wave in decoded[name]}) >= 2
    for wave in decoded[name]:
        assert seconds(wave) < 0.45
        assert peak(opening(wave, 0.015)) > peak(wave) - 26


@pytest.mark.parametrize("name", JINGLES)
def test_a_jingle_lasts_two_to_three_seconds(decoded, name):
    assert 2 <= seconds(decoded[name][0]) <= 3


def test_the_suspense_swells_for_900_ms(decoded):
    swell = opening(decoded["suspense"][0], 0.9)[::2]
    third = len(swell) // 3
    first, second, last = (rms(swell[part * third : (part + 1) * third]) for part in range(3))
    assert first + 3 < second < last - 3


@pytest.mark.parametrize("name", MUSIC_SECONDS)
def test_music_loops_without_a_gap_or_a_click(decoded, name):
    (wave,) = decoded[name]
    shortest, longest = MUSIC_SECONDS[name]
    assert shortest <= seconds(wave) <= longest
    for side in (wave[0::2], wave[1::2]):
        seam = side[-441:] + side[:441]
        corners = [abs(a - 2 * b + c) for a, b, c in zip(seam, seam[1:], seam[2:], strict=False)]
        assert max(corners[439:441]) <= 1.5 * max(corners[:439] + corners[441:])
        assert min(rms(side[-441:]), rms(side[:441])) > -45


def test_harder_blows_are_louder_and_the_fight_music_sits_under_them(decoded):
    blows = [rms(opening(decoded[name][0], 0.2)) for name in ("step", "block", "hit", "ko")]
    assert blows == sorted(blows)
    music = rms(decoded["fight"][0][::51]) + 20 * math.log10(MUSIC_VOLUME / EFFECTS_VOLUME)
    assert music < blows[1] - 4


@pytest.mark.parametrize("art", ARTS)
def test_a_knock_out_by_an_art_does_not_clip(decoded, art):
    effects = [opening(decoded[name][0], 0.4) for name in ("ko", "shout_kung", art)]
    music = opening(decoded["brink"][0], 0.4)
    pile = [MUSIC_VOLUME * tune + EFFECTS_VOLUME * sum(rest) for tune, *rest in zip(music, *effects, strict=True)]
    assert peak(pile) < 0


@pytest.mark.parametrize("shout", SHOUTS)
def test_a_knock_out_with_everything_at_once_does_not_clip(decoded, shout):
    effects = [opening(decoded[name][0], 0.4) for name in ("ko", shout, "crowd_cheer", "gong")]
    music = opening(decoded["final"][0], 0.4)
    pile = [MUSIC_VOLUME * tune + EFFECTS_VOLUME * sum(rest) for tune, *rest in zip(music, *effects, strict=True)]
    assert peak(pile) < -1
