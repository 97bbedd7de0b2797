"""The one clock on which events become animation, sound and dice."""

from collections import deque
from collections.abc import Iterator

from dojo_fights.stage.stage import Stage

Script = Iterator[float]  # Does something, then yields the seconds to wait before it goes on.


def together(*scripts: Script) -> Script:
    """Run scripts side by side, until the last has ended."""
    waits = dict.fromkeys(scripts, 0.0)
    while waits:
        script = min(waits, key=waits.__getitem__)
        if passed := waits[script]:
            yield passed
            waits = {each: wait - passed for each, wait in waits.items()}
        if (wait := next(script, None)) is None:
            del waits[script]
        else:
            waits[script] = max(0.0, wait)


class ScriptClock:
    """Runs scripts one after another. A frame is split where each wait ends, so any frame rate looks the same."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self._scripts: deque[Script] = deque()
        self._wait = 0.0
        self.paused = False

    @property
    def busy(self) -> bool:
        return bool(self._scripts)

    def run(self, script: Script) -> None:
        self._scripts.append(script)

    def cancel(self) -> None:
        self._scripts.clear()
        self._wait, self.paused = 0.0, False

    def update(self, seconds: float) -> None:
        while self._scripts and not self.paused and seconds >= self._wait:
            self.advance(self._wait)
            seconds -= self._wait
            wait = next(self._scripts[0], None)
            if wait is None:
                self._scripts.popleft()
            self._wait = max(0.0, wait or 0.0)
        if not self.paused:
            self._wait = max(0.0, self._wait - seconds)
            self.advance(seconds)

    def advance(self, seconds: float) -> None:
        """Move on everything that shares this clock."""
        self.stage.update(seconds)
