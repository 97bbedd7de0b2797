"""Watching a replay: pause, step either way, change speed and skip."""

from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.app.scene import Scene
from dojo_fights.replays.export_screen import make_gif
from dojo_fights.replays.playback import Playback
from dojo_fights.replays.replay import Replay
from dojo_fights.system.input.actions import HORIZONTAL, VERTICAL, Action, Control, Hotspot, steering
from dojo_fights.ui import theme
from dojo_fights.ui.panels import diamond, meter, panel
from dojo_fights.ui.text import draw_text

_SPEEDS = {"1/4×": 0.25, "1/2×": 0.5, "1×": 1.0, "2×": 2.0, "4×": 4.0}
_PANEL = pygame.Rect(4, 137, 156, 31)  # Below either rule system's dice and cards.
_SWITCH = pygame.Rect(_PANEL.topleft, (_PANEL.w, 16))
_TIMELINE = pygame.Rect(_PANEL.x + 10, _PANEL.y + 20, _PANEL.w - 20, 5)
_PANEL_SECONDS = 2.0  # Then it hides, unless the replay has stopped or somebody touches something.
_CLICKABLE_STEPS = 50


class ViewerScene(Scene):
    def __init__(self, app: App, replay: Replay) -> None:
        super().__init__(app)
        self.replay, self.music = replay, replay.card.music
        self.playback = Playback(replay.timeline(app.audio, app.settings))
        self.speed = "1×"
        self._debrief = replay.debrief(app)

    def controls(self) -> list[Control]:
        playback = self.playback
        return [
            Control(Action.CONFIRM, "Again" if playback.ended else "Play" if playback.paused else "Pause", self._play),
            *steering("Step", self._step, HORIZONTAL),
            *steering("Speed", self._change_speed, VERTICAL),
            Control(Action.FIST, "Skip", partial(self._skip, -1)),
            Control(Action.KICK, "Skip", partial(self._skip, 1)),
            *([Control(Action.HELP, "Debrief", partial(self.app.push, self._debrief))] if self._debrief else []),
            *playback.timeline.controls(self.app),
            Control(Action.MORE, "Make GIF", partial(make_gif, self.app, self.replay)),
            Control(Action.BACK, "Back", self.back),
        ]

    def hotspots(self) -> list[Hotspot]:
        steps = self.playback.timeline.steps
        stops = min(steps, _CLICKABLE_STEPS)
        width = _TIMELINE.w / stops
        marks = [
            Hotspot(
                pygame.Rect(_TIMELINE.x + (stop - 0.5) * width, _SWITCH.bottom, width + 1, _PANEL.h - _SWITCH.h),
                partial(self.playback.seek, steps * stop // stops),
            )
            for stop in range(stops + 1)
        ]
        return [Hotspot(_SWITCH, self._play), *marks]

    def lose_focus(self) -> None:
        if not self.playback.paused:
            self.playback.toggle_pause()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.playback.update(seconds * self.app.pace * _SPEEDS[self.speed])

    def draw(self, surface: pygame.Surface) -> None:
        playback = self.playback
        playback.timeline.draw(surface)
        if playback.paused or playback.ended or min(self.age, self.app.idle_seconds) < _PANEL_SECONDS:
            self._draw_deck(surface)

    def _draw_deck(self, surface: pygame.Surface) -> None:
        playback, timeline, y = self.playback, self.playback.timeline, _PANEL.y + 6
        panel(surface, _PANEL)
        state = "THE END" if playback.ended else "PAUSED" if playback.paused else "▶ REPLAY"
        draw_text(surface, state, _PANEL.x + 8, y, theme.HEADING)
        meter(surface, _TIMELINE, playback.begun / timeline.steps)
        for step in timeline.chapters[1:]:
            surface.fill(theme.GOLD[4], (_TIMELINE.x + _TIMELINE.w * step // timeline.steps, _TIMELINE.y - 1, 1, 7))
        diamond(surface, (_TIMELINE.x + _TIMELINE.w * playback.begun // timeline.steps, _TIMELINE.centery), lit=True)
        draw_text(surface, f"{playback.begun}/{timeline.steps}", _PANEL.centerx + 16, y, theme.MUTED, 0.5)
        draw_text(surface, self.speed, _PANEL.right - 8, y, theme.WARM, 1)

    def _play(self) -> None:
        self.app.audio.play("menu_confirm")
        if self.playback.ended:
            self.playback.play_from(0)
        else:
            self.playback.toggle_pause()

    def _step(self, dx: int, _: int) -> None:
        self.app.audio.play("menu_move")
        (self.playback.step_on if dx > 0 else self.playback.step_back)()

    def _skip(self, way: int) -> None:
        self.app.audio.play("menu_move")
        self.playback.skip(way)

    def _change_speed(self, _: int, dy: int) -> None:
        names = list(_SPEEDS)
        speed = names[max(0, min(names.index(self.speed) - dy, len(names) - 1))]
        self.app.audio.play("menu_refuse" if speed == self.speed else "menu_move")
        self.speed = speed


def watch(app: App, replay: Replay, step: int = 0) -> None:
    """Open the viewer at a step, or go back to it if this replay is being watched already."""
    viewer = next((each for each in app.scenes if isinstance(each, ViewerScene) and each.replay is replay), None)
    if viewer:
        app.back_to(viewer)
    else:
        app.push(viewer := ViewerScene(app, replay))
    viewer.playback.play_from(step)
