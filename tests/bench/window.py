"""In a real window: the processor time to present a frame, the frame rate, and the share of a core when minimised."""

import os
import tempfile
import time

from dojo_fights.launch.game import run_frame, start
from dojo_fights.system.placement import WindowPlace

SIZES = ((640, 360), (1280, 720), (1279, 719), (1364, 705), (1800, 1013))


def play(app, seconds):
    """Frames a second, and the share of a core."""
    began, used, frames = time.perf_counter(), time.process_time(), 0
    while (passed := time.perf_counter() - began) < seconds:
        run_frame(app)
        app.idle_seconds, frames = 0, frames + 1
    return frames / passed, (time.process_time() - used) / passed


def measure(app, name):
    play(app, 4)
    rate, _ = play(app, 4)
    used = time.process_time()
    for _ in range(30):
        app.window.present()
    print(f"{name}: {(time.process_time() - used) / 30 * 1000:.1f} ms to present, {rate:.1f} frames a second")


def main():
    with tempfile.TemporaryDirectory() as os.environ["DOJO_HOME"]:
        app = start(1)
        for width, height in SIZES:
            app.window.show(WindowPlace(10, 40, width, height))
            measure(app, f"{width}x{height}")
        app.toggle_fullscreen()
        measure(app, "full screen")
        app.toggle_fullscreen()
        play(app, 1)
        app.window._window.minimize()
        play(app, 1)
        print(f"minimised: {play(app, 10)[1]:.1%} of a core")


if __name__ == "__main__":
    main()
