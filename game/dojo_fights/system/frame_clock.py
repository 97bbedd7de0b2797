"""When the next frame begins: at the display's refresh where showing a frame waits for it, and otherwise at 60 Hz."""

import time

FRAME_RATE = 60
_QUEUED_FRAMES = 4  # A driver may take this many at once before it starts to wait.


class FrameClock:
    """Drivers promise vsync without giving it, so it is believed only until frames outrun the display."""

    def __init__(self) -> None:
        self._last = self._due = time.perf_counter()
        self.expect_vsync(FRAME_RATE)

    def expect_vsync(self, refresh_rate: int) -> None:
        """Judge afresh, as the window may be on another display or no longer covered."""
        self._shortest_refresh = 1 / ((refresh_rate or FRAME_RATE) + 1)  # The rate may have been rounded down.
        self._lead = 0.0
        self._has_vsync = True

    def tick(self) -> float:
        """Wait if need be, and return the seconds since the last frame began."""
        now = time.perf_counter()
        # Each frame is due a period after the last was due, so that oversleeping does not add up.
        self._due = now if self._has_vsync else max(self._due + 1 / FRAME_RATE, now - 1 / FRAME_RATE)
        if self._due > now:
            time.sleep(self._due - now)
            now = time.perf_counter()
        seconds, self._last = now - self._last, now
        self._lead = max(0.0, self._lead + self._shortest_refresh - seconds)
        if self._lead > _QUEUED_FRAMES * self._shortest_refresh:
            self._has_vsync = False
        return seconds
