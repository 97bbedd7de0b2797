import os
from types import SimpleNamespace

import pygame
import pytest

from dojo_fights.screens.text_entry import TextEntry
from dojo_fights.system import frame_clock
from dojo_fights.system.placement import DesktopArea, WindowPlace, fitted
from dojo_fights.system.scaling import view_in
from dojo_fights.system.window import SCREEN, GameWindow
from tests.staged import MISS, stage_fight

FULL_HD, ON_THE_LEFT = DesktopArea(0, 0, 1920, 1040), DesktopArea(-2560, 0, 2560, 1440)


@pytest.mark.parametrize(
    ("room", "whole", "view"),
    [
        ((1279, 719), False, (0, 0, 1278, 719)),
        ((1364, 705), False, (55, 0, 1253, 705)),
        ((1000, 900), False, (0, 169, 1000, 562)),
        ((1920, 1080), True, (0, 0, 1920, 1080)),
        ((1919, 1080), True, (319, 180, 1280, 720)),
        ((320, 180), True, (0, 0, 320, 180)),
    ],
)
def test_the_canvas_fills_the_window_unless_whole_multiples_are_asked_for(room, whole, view):
    assert view_in(room, SCREEN.size, whole) == view


@pytest.mark.parametrize(
    ("stored", "displays", "shown"),
    [
        ((), [FULL_HD], (320, 176, 1280, 720)),
        ((), [DesktopArea(0, 0, 1280, 720)], (42, 40, 1195, 672)),
        ((0, 20, 960, 1020), [FULL_HD], (0, 20, 960, 1020)),
        ((-2000, 90, 1000, 600, True), [FULL_HD, ON_THE_LEFT], (-2000, 90, 1000, 600, True)),
        ((-2000, 90, 1000, 600, True), [FULL_HD], (460, 236, 1000, 600, True)),
        ((-2500, 90, 2400, 1300), [FULL_HD], (320, 176, 1280, 720)),
        ((1800, -300, 1000, 600), [FULL_HD], (912, 40, 1000, 600)),
        ((10**30, 5, -7, 10**30), [FULL_HD], (320, 176, 1280, 720)),
    ],
)
def test_a_remembered_place_is_fitted_to_the_displays_that_are_there(stored, displays, shown):
    assert fitted(WindowPlace(*stored), displays, SCREEN.size) == WindowPlace(*shown)


@pytest.mark.parametrize("width", [700, 853, 1000])
def test_every_pixel_is_as_wide_as_the_next_and_only_its_seams_are_blended(width):
    window = GameWindow()
    window.show(WindowPlace(10, 50, width, 600))
    pygame.event.pump()
    for x in range(1, SCREEN.width, 4):
        window.canvas.fill("white", (x, 0, 1, SCREEN.height))
    window.present()
    shown, scale = window._scaler.renderer.to_surface(), width / SCREEN.width
    row = [shown.get_at((x, 300)).r / 255 for x in range(width)]
    lines = [row[round((x - 1.5) * scale) : round((x + 2.5) * scale)] for x in range(5, SCREEN.width - 4, 4)]
    assert all(sum(line) == pytest.approx(scale, abs=0.35) for line in lines)  # Unblended, they differ by a whole 1.
    assert all(sum(value > 0.1 for value in line) < scale + 2 for line in lines)


@pytest.mark.parametrize(
    ("whole", "corner", "field"), [(False, (0, 69), (248, 194, 503, 34)), (True, (180, 170), (339, 250, 322, 22))]
)
def test_the_mouse_and_the_input_method_follow_the_picture(player, monkeypatch, whole, corner, field):
    window, rects = player.app.window, []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", rects.append)
    player.app.change_settings(whole_multiples=whole)
    window.show(WindowPlace(10, 50, 1000, 700))
    player.app.push(TextEntry(player.app, "Name", "", print))
    player.scene.text_field = pygame.Rect(159, 80, 322, 22)
    player.step()

    def on_canvas(x, y):
        window.handle(event := pygame.Event(pygame.MOUSEMOTION, pos=(x, y), window=window._window))
        return event.pos

    left, top = corner
    assert (on_canvas(left, top), on_canvas(999 - left, 699 - top)) == ((0, 0), (639, 359))
    assert not SCREEN.collidepoint(on_canvas(left, top - 1))
    assert rects == [field]


def test_sdl_is_told_about_scaled_displays_and_input_methods_before_it_starts(monkeypatch):
    seen, init = {}, pygame.display.init
    for name in ("SDL_WINDOWS_DPI_AWARENESS", "SDL_IME_SHOW_UI"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(pygame.display, "init", lambda: (seen.update(os.environ), init()))
    GameWindow()
    assert (seen["SDL_WINDOWS_DPI_AWARENESS"], seen["SDL_IME_SHOW_UI"]) == ("permonitorv2", "1")


def test_nothing_goes_on_while_minimised(player, monkeypatch):
    paused = []
    monkeypatch.setattr(player.app.audio, "pause", paused.append)
    player.post(pygame.WINDOWMINIMIZED)
    player.wait(60, frame=20)
    player.button("a")
    assert (player.screen_name, player.scene.age, paused[-1]) == ("TitleScene", 0, True)
    player.post(pygame.WINDOWRESTORED)
    player.wait(2, frame=1)
    assert (player.screen_name, player.scene.age, paused[-1]) == ("TitleScene", 2, False)
    stage_fight(player, MISS)
    player.post(pygame.WINDOWMINIMIZED)
    player.step()
    assert player.screen_name == "PauseScene"


@pytest.mark.parametrize(
    ("reported", "shown_every", "rate", "sleeps"),
    [
        (60, 1e-9, 60, True),
        (0, 0.016, 60, True),  # How SDL imitates vsync.
        (144, 1e-9, 60, True),
        (60, 1 / 60.05, 60.05, False),
        (59, 1 / 59.94, 59.94, False),
        (144, 1 / 144, 144, False),
    ],
)
def test_frames_follow_the_display_or_else_come_at_sixty(monkeypatch, reported, shown_every, rate, sleeps):
    fake = SimpleNamespace(now=0.0, slept=False, perf_counter=lambda: fake.now)

    def sleep(seconds):
        fake.now, fake.slept = fake.now + seconds + 0.0007, True

    fake.sleep = sleep
    monkeypatch.setattr(frame_clock, "time", fake)
    clock, frames, shown_at = frame_clock.FrameClock(), [], 0.0
    clock.expect_vsync(reported)
    for _ in range(1500):
        frames.append(clock.tick())
        fake.now = shown_at = max(fake.now + 0.002, shown_at + shown_every)
    assert (1000 / sum(frames[500:]), fake.slept) == (pytest.approx(rate, abs=0.01), sleeps)
