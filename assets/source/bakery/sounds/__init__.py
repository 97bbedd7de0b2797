"""Synthesises every sound effect and piece of music."""

import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from . import arcade, arms, arts, combat, cues, tunes, voices
from .dsp import Rng, Wave
from .mastering import master_effect, master_loop, write


class Effect(NamedTuple):
    recipe: Callable[[Rng], Wave]
    lufs: float  # Of its loudest 200 ms. This column is the game's mix.
    seconds: float
    variants: int = 1


_ART_LUFS = -15.5
_EFFECTS = {
    "whoosh_fist": Effect(combat.whoosh_fist, -20, 0.2, 4),
    "whoosh_kick": Effect(combat.whoosh_kick, -19, 0.3, 4),
    "block": Effect(combat.block, -17, 0.2, 4),
    "hit": Effect(combat.hit, -13.5, 0.3, 4),
    "dodge": Effect(combat.dodge, -16, 0.34, 3),
    "ko": Effect(combat.ko, -7, 1.9),
    "thud": Effect(combat.thud, -13.5, 0.6, 2),
    "step": Effect(combat.step, -29, 0.14, 4),
    "jump": Effect(combat.jump, -23, 0.26, 2),
    "land": Effect(combat.land, -21, 0.26, 2),
    "swish": Effect(arms.swish, -19, 0.28, 3),
    "clash": Effect(arms.clash, -15, 0.7, 3),
    "knock": Effect(arms.knock, -16.5, 0.26, 3),
    "slash": Effect(arms.slash, -14, 0.3, 2),
    "bow_release": Effect(arms.bow_release, -18, 0.36, 2),
    "arrow_hit": Effect(arms.arrow_hit, -15.5, 0.32, 2),
    "unsheathe": Effect(arms.unsheathe, -20, 0.7, 2),
    "chi": Effect(arms.chi, -18, 0.65, 2),
    "aura": Effect(arms.aura, -18, 0.85),
    "river_bank": Effect(arms.river_bank, -19, 0.38, 3),
    "river_unleash": Effect(arms.river_unleash, -14, 1.3),
    "dice_roll": Effect(cues.dice_roll, -22, 0.22, 4),
    "die_land": Effect(cues.die_land, -22, 0.14, 4),
    "die_pass": Effect(cues.die_pass, -18, 0.3, 2),
    "die_fail": Effect(cues.die_fail, -20, 0.17, 3),
    "suspense": Effect(cues.suspense, -15, 1.1),
    "gong": Effect(cues.great_gong, -13, 3.8),
    "drum": Effect(cues.drum, -12, 1.1),
    "card_down": Effect(arcade.card_down, -21, 0.18),
    "card_flip": Effect(arcade.card_flip, -20, 0.24, 2),
    "chi_gain": Effect(arcade.chi_gain, -18, 0.7),
    "chi_spend": Effect(arcade.chi_spend, -19, 0.42),
    "breath_offer": Effect(arcade.breath_offer, -18, 0.6),
    "second_breath": Effect(arcade.second_breath, -17, 0.65),
    "parry": Effect(arcade.parry, -14, 0.7, 2),
    "open_line": Effect(arcade.open_line, -18, 0.34, 2),
    "match_point": Effect(arcade.match_point, -13, 1.5),
    "art_call": Effect(arcade.art_call, -14, 1.0),
    "art_plain": Effect(arts.plain, _ART_LUFS, 0.6),
    "art_rising_crane": Effect(arts.rising_crane, _ART_LUFS, 0.9),
    "art_still_water": Effect(arts.still_water, _ART_LUFS, 1.2),
    "art_hundred_hands": Effect(arts.hundred_hands, _ART_LUFS, 0.44),
    "art_untouchable": Effect(arts.untouchable, _ART_LUFS, 0.8),
    "art_sheathed_blade": Effect(arts.sheathed_blade, _ART_LUFS, 0.85),
    "art_sudden_wind": Effect(arts.sudden_wind, _ART_LUFS, 0.9),
    "art_hornet": Effect(arts.hornet, _ART_LUFS, 0.48),
    "art_night_scythe": Effect(arts.night_scythe, _ART_LUFS, 0.9),
    "art_temple_bell": Effect(arts.temple_bell, _ART_LUFS, 1.5),
    "art_thunder_fist": Effect(arts.thunder_fist, _ART_LUFS, 1.3),
    "art_black_bear": Effect(arts.black_bear, _ART_LUFS, 0.8),
    "art_laughing_mountain": Effect(arts.laughing_mountain, _ART_LUFS, 0.9),
    "crowd_chant": Effect(voices.crowd_chant, -19, 2.2),
    "crowd_cheer": Effect(voices.crowd_cheer, -16, 2.9, 2),
    "crowd_gasp": Effect(voices.crowd_gasp, -19, 1.1, 2),
    "menu_move": Effect(cues.menu_move, -23, 0.12, 3),
    "menu_confirm": Effect(cues.menu_confirm, -17, 0.5),
    "menu_back": Effect(cues.menu_back, -19, 0.36),
    "menu_refuse": Effect(cues.menu_refuse, -19, 0.28),
    "select": Effect(cues.select, -14, 0.95),
    "advance": Effect(cues.advance, -16, 0.8),
    "firework": Effect(cues.firework, -17, 1.4, 3),
    "victory": Effect(tunes.victory, -12.5, 3.0),
    "defeat": Effect(tunes.defeat, -14.5, 3.0),
}
_SHOUT_LUFS = -16
_SHOUT_SECONDS = 0.42
_MUSIC = {
    "menu": (tunes.menu, -16.5),
    "fight": (tunes.fight, -19),
    "final": (tunes.final, -18),
    "brink": (tunes.brink, -18),
    "ceremony": (tunes.ceremony, -15.5),
}


def _rng(name: str) -> Rng:
    """A stream for each file, so that changing one sound leaves the others as they are."""
    return np.random.default_rng(zlib.crc32(name.encode()))


def _effects() -> Iterator[tuple[str, Wave]]:
    for name, effect in _EFFECTS.items():
        for variant in range(effect.variants):
            stem = f"{name}-{variant + 1}" if effect.variants > 1 else name
            yield stem, master_effect(effect.recipe(_rng(stem)), effect.lufs, effect.seconds)
    for name, throat in voices.SHOUTERS.items():
        for variant in range(len(throat.words)):
            stem = f"shout_{name}-{variant + 1}"
            yield stem, master_effect(voices.shout(_rng(stem), throat, variant), _SHOUT_LUFS, _SHOUT_SECONDS)


def bake(root: Path) -> None:
    folder = root / "assets" / "sounds"
    stale = set(folder.glob("*.ogg"))
    for stem, wave in _effects():
        path = folder / f"{stem}.ogg"
        write(path, wave)
        stale.discard(path)
    for path in stale:  # The game finds variants by listing the folder, so it would go on playing these.
        path.unlink()
    for name, (compose, lufs) in _MUSIC.items():
        wave, seconds = compose(_rng(name))
        write(root / "assets" / "music" / f"{name}.ogg", master_loop(wave, lufs, seconds), loops=True)
