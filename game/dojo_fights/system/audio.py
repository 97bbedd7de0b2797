"""Sound effects and music. Calls only leave a request; one thread decodes, plays and fades, so no frame waits."""

import logging
import queue
import threading
import time
from collections import deque
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import ClassVar

import pygame

from dojo_fights.system.paths import ASSETS

# The files set the balance between sounds. These leave headroom for many at once, as the mixer has no limiter.
EFFECTS_VOLUME = 0.53
MUSIC_VOLUME = 0.3125

_RATE = 44100
_BUFFER_SAMPLES = 512
_CHANNELS = 24
_MOST_DECODED = 32  # All the effects would take 13 MB, and one is decoded in a few milliseconds.
_FADE_IN_SECONDS = 0.6
_FADE_OUT_SECONDS = 0.35
_FADE_STEP_SECONDS = 0.01
_DUCKED_LEVEL = 0.25
_DUCK_SECONDS = {"ko": 1.0, "victory": 2.2, "defeat": 2.2}

_log = logging.getLogger(__name__)


def effect_files() -> dict[str, list[Path]]:
    """Each effect's variants: `block-1.ogg` and `block-2.ogg` are both `block`."""
    variants: dict[str, list[Path]] = {}
    for path in sorted((ASSETS / "sounds").glob("*.ogg")):
        variants.setdefault(path.stem.partition("-")[0], []).append(path)
    return variants


def music_files() -> dict[str, Path]:
    return {path.stem: path for path in (ASSETS / "music").glob("*.ogg")}


class Audio:
    """Plays all sound. Without a sound device it is silent, and still refuses names that it does not know."""

    _latest: ClassVar["Audio | None"] = None

    def __init__(self) -> None:
        # A process has one mixer, and two threads must not share it, so a new Audio takes over from the last.
        if Audio._latest:
            Audio._latest.close()
        Audio._latest = self
        self._variants = {name: deque(paths) for name, paths in effect_files().items()}
        self._tracks = music_files()
        self._muted = self._paused = False
        self._player: _Player | None = None
        if _open_mixer():
            self._player = _Player()
            # The thread must be out of the mixer before pygame takes the mixer down.
            pygame.register_quit(self.close)

    def play(self, name: str, pan: float = 0.0) -> None:
        """Play the effect's next variant, from -1 (left) to 1 (right)."""
        variants = self._variants[name]
        path = variants[0]
        variants.rotate(-1)
        if not self._muted:
            self._ask(lambda player: player.play(path, pan, _DUCK_SECONDS.get(name, 0.0)))

    def play_music(self, name: str) -> None:
        """Fade over to a track and loop it. A track that is already playing carries on."""
        track = self._tracks[name]
        self._ask(lambda player: player.cue(track))

    def set_volumes(self, music: float, effects: float) -> None:
        """Each from 0 to 1. They are squared, so that equal steps sound about equal."""
        self._ask(lambda player: player.set_volumes(music**2, effects**2))

    @property
    def muted(self) -> bool:
        return self._muted

    @muted.setter
    def muted(self, muted: bool) -> None:
        self._muted = muted
        self._ask(lambda player: player.mute(muted))

    def pause(self, paused: bool) -> None:
        """Hold all sound where it is, and let the thread sleep."""
        if paused != self._paused:
            self._paused = paused
            self._ask(lambda player: player.pause(paused))

    def close(self) -> None:
        """Give the sound device back. Later calls are silent."""
        if self._player:
            self._player.finish()
            self._player = None
            pygame.mixer.quit()

    def _ask(self, request: "Callable[[_Player], None]") -> None:
        if self._player:
            self._player.requests.put(request)


def _open_mixer() -> bool:
    try:
        # With no changes allowed, SDL converts for the device, and panning always has two channels to work with.
        pygame.mixer.init(_RATE, -16, 2, _BUFFER_SAMPLES, allowedchanges=0)
    except (pygame.error, NotImplementedError):  # The second is how pygame reports a build without its mixer.
        return False
    pygame.mixer.set_num_channels(_CHANNELS)
    return True


def _decode(path: Path) -> "pygame.mixer.Sound":
    sound = pygame.mixer.Sound(path)
    sound.set_volume(EFFECTS_VOLUME)
    return sound


class _Player:
    """The thread that talks to the mixer. Between requests it moves the music's volume."""

    def __init__(self) -> None:
        self.requests: queue.SimpleQueue[Callable[[_Player], None]] = queue.SimpleQueue()
        self._sound = lru_cache(maxsize=_MOST_DECODED)(_decode)
        self._wanted: Path | None = None
        self._playing: Path | None = None
        self._music_volume = self._effects_volume = 1.0
        self._level = 0.0
        self._faded_at = time.monotonic()
        self._ducked_until = 0.0
        self._muted = self._paused = False
        self._finished = False
        self._thread = threading.Thread(target=self._run, name="audio", daemon=True)
        self._thread.start()

    def play(self, path: Path, pan: float, duck_seconds: float) -> None:
        sound = self._sound(path)
        pan = max(-1.0, min(1.0, pan))
        channel = pygame.mixer.find_channel(True)  # When all are busy, the oldest sound gives way.
        channel.stop()  # Ending a sound clears the channel's pan, so it has to end first.
        channel.set_volume(*(self._effects_volume * min(1.0, 1.0 + way * pan) for way in (-1, 1)))
        channel.play(sound)
        self._ducked_until = max(self._ducked_until, time.monotonic() + duck_seconds)

    def cue(self, track: Path) -> None:
        self._wanted = track

    def set_volumes(self, music: float, effects: float) -> None:
        self._music_volume, self._effects_volume = music, effects

    def mute(self, muted: bool) -> None:
        self._muted = muted
        if muted:
            pygame.mixer.stop()
            self._level = 0.0

    def pause(self, paused: bool) -> None:
        self._paused = paused
        (pygame.mixer.pause if paused else pygame.mixer.unpause)()
        (pygame.mixer.music.pause if paused else pygame.mixer.music.unpause)()

    def finish(self) -> None:
        self._finished = True
        self.requests.put(lambda _: None)  # Wakes a paused thread.
        self._thread.join()

    def _run(self) -> None:
        while not self._finished and pygame.mixer.get_init():
            try:
                self._serve()
                if not self._paused:
                    self._fade_music()
            except (pygame.error, OSError) as error:  # A damaged file silences only its own sound.
                _log.warning("A sound could not be played: %s", error)

    def _serve(self) -> None:
        try:
            request = self.requests.get(timeout=None if self._paused else _FADE_STEP_SECONDS)
        except queue.Empty:
            return
        request(self)

    def _fade_music(self) -> None:
        now = time.monotonic()
        elapsed, self._faded_at = now - self._faded_at, now
        if self._muted or not self._playing or self._playing != self._wanted:
            target = 0.0
        else:
            target = _DUCKED_LEVEL if now < self._ducked_until else 1.0
        if target > self._level:
            self._level = min(target, self._level + elapsed / _FADE_IN_SECONDS)
        else:
            self._level = max(target, self._level - elapsed / _FADE_OUT_SECONDS)
        pygame.mixer.music.set_volume(self._level * self._music_volume * MUSIC_VOLUME)
        if self._playing != self._wanted and self._level == 0.0:
            self._playing = self._wanted
            pygame.mixer.music.stop()
            if self._playing:
                pygame.mixer.music.load(self._playing)
                pygame.mixer.music.play(loops=-1)
