"""A slow disk here is one that writes only once the window has been presented twice more."""

import errno
import os
import threading
from dataclasses import replace

import pygame
import pytest

from dojo_fights.app import disk_wait
from dojo_fights.data.settings import SETTINGS
from dojo_fights.system.storage.store import Store


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


class SlowDisk:
    def __init__(self, player, monkeypatch):
        self.shown, self.fault, self.meanwhile = [], None, lambda: None
        self._window, self.frames = player.app.window, threading.Semaphore(0)
        monkeypatch.setattr(self._window, "present", self._present)
        monkeypatch.setattr(os, "fsync", self._sync)

    def _present(self):
        self.shown.append(pixels(self._window.canvas))
        self.frames.release()
        meanwhile, self.meanwhile = self.meanwhile, lambda: None
        meanwhile()

    def _sync(self, _):
        assert self.frames.acquire(timeout=20) and self.frames.acquire(timeout=20), "the window has stopped"
        if self.fault:
            raise self.fault


@pytest.fixture
def disk(player, monkeypatch):
    player.step()
    monkeypatch.setattr(disk_wait, "SIGN_SECONDS", 600)
    return SlowDisk(player, monkeypatch)


def on_disk():
    return Store(pytest.fail)[SETTINGS].value


def test_the_last_picture_stays_until_the_decision_is_on_the_disk(player, disk):
    before, saved_early = pixels(player.app.screen), []
    disk.meanwhile = lambda: saved_early.append(on_disk().muted)
    player.tap("m")
    assert saved_early == [False] and set(disk.shown) == {before}
    assert on_disk().muted and pixels(player.app.screen) != before


def test_a_press_during_a_short_wait_is_kept(player, disk):
    disk.meanwhile = lambda: player.key("escape")
    player.tap("m")
    assert player.screen_name == "TitleScene"
    player.step()
    assert player.screen_name == "Dialog"


def test_a_long_wait_is_explained_and_drops_presses_but_not_a_closed_window(player, disk, monkeypatch):
    monkeypatch.setattr(disk_wait, "SIGN_SECONDS", 0)
    before = pixels(player.app.screen)
    disk.meanwhile = lambda: (player.key("escape"), player.post(pygame.QUIT))
    player.app.toggle_sound()
    assert before not in disk.shown and pixels(player.app.screen) == before
    player.step()
    assert player.screen_name == "TitleScene" and not player.app.running and on_disk().muted


def test_a_disk_that_fails_slowly_is_reported_and_tried_again_on_quitting(player, disk):
    disk.fault = OSError(errno.ENOSPC, "No space left on device")
    player.app.toggle_sound()
    assert player.app.settings.muted and not on_disk().muted
    assert any("no space left" in notice for notice in player.app.notices.waiting)
    disk.fault = None
    player.app.quit()
    assert not player.app.running and on_disk().muted


def test_a_replay_that_cannot_be_written_raises_on_the_main_thread(player, disk, home):
    disk.fault = OSError(errno.EIO, "Input/output error")
    with pytest.raises(OSError, match="Input/output"):
        player.app.store.add_file(home / "replays" / "one.json", b"{}")
    assert player.app.store.catch_up() == ["replays"]


def test_an_interrupt_lets_the_write_finish(player, disk):
    def interrupt():
        disk.frames.release()
        raise KeyboardInterrupt

    disk.meanwhile = interrupt
    with pytest.raises(KeyboardInterrupt):
        player.app.toggle_sound()
    assert on_disk().muted and not player.app.store.catch_up()


def test_another_copy_is_kept_out_during_the_wait_and_loses_nothing(player, disk, monkeypatch):
    other = Store(pytest.fail)[SETTINGS]
    copy = threading.Thread(target=other.change, args=[lambda settings: replace(settings, calm=True)])
    monkeypatch.setattr("dojo_fights.system.storage.files._LOCK_SECONDS", 60)
    disk.meanwhile = lambda: (copy.start(), disk.frames.release(3))
    player.app.toggle_sound()
    copy.join()
    assert on_disk().muted and on_disk().calm
