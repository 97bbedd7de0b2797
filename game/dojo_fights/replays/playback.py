"""Playing a timeline: straight through, or a step at a time in either direction."""

from dojo_fights.replays.replay import Timeline
from dojo_fights.system.audio import Audio


class Silence(Audio):
    """For a timeline that nobody hears. It leaves the sound device alone."""

    def __init__(self) -> None:
        pass

    def play(self, name: str, pan: float = 0.0) -> None:
        pass


class Playback:
    def __init__(self, timeline: Timeline) -> None:
        self.timeline = timeline
        self.begun = 0  # How many steps have been started or passed over.
        self.paused = False
        self._finishing = False  # Though paused, the current step plays to its end.
        timeline.cue(0)

    @property
    def ended(self) -> bool:
        return self.begun == self.timeline.steps and not self.timeline.director.busy

    def update(self, seconds: float) -> None:
        director = self.timeline.director
        if not director.busy:
            self._finishing = False
            if not self.paused:
                self._begin_step()
        # Between steps the fighters go on breathing; in the middle of one, a pause freezes them.
        if not self.paused or self._finishing or not director.busy:
            director.update(seconds)

    def toggle_pause(self) -> None:
        self.paused, self._finishing = not self.paused, False

    def step_on(self) -> None:
        """Finish the step that a pause froze, or play the next one, and stop there."""
        if self._finishing:
            self.seek(self.begun)
        if not self.timeline.director.busy:
            self._begin_step()
        self.paused = self._finishing = True

    def step_back(self) -> None:
        """Stop before the latest step."""
        self.seek(self.begun - 1)
        self.paused = True

    def skip(self, way: int) -> None:
        """To the next round or the end; or back to the start of this round, and from there to the one before."""
        chapters = self.timeline.chapters
        if way > 0:
            self.seek(next((step for step in chapters if step > self._in_hand), self.timeline.steps))
        else:
            self.seek(max((step for step in chapters if step < self._in_hand), default=0))

    def play_from(self, step: int) -> None:
        self.seek(step)
        self.paused = False

    def seek(self, step: int) -> None:
        self.begun, self._finishing = max(0, min(step, self.timeline.steps)), False
        self.timeline.cue(self.begun)

    @property
    def _in_hand(self) -> int:
        """The step that is playing, or else the one that comes next."""
        return self.begun - self.timeline.director.busy

    def _begin_step(self) -> None:
        if self.begun < self.timeline.steps:
            self.timeline.play(self.begun)
            self.begun += 1
