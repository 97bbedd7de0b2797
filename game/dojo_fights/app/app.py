"""The scene stack, and one frame of the game: input, update, draw."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import pygame

from dojo_fights.app.disk_wait import wait_for_disk
from dojo_fights.app.scene import Scene
from dojo_fights.data.conditions import LARGEST_SEED
from dojo_fights.data.settings import LOUDEST, SETTINGS, Settings
from dojo_fights.data.wording import without_rule_numbers
from dojo_fights.system import memory
from dojo_fights.system.audio import Audio
from dojo_fights.system.caches import BUDGET
from dojo_fights.system.input.actions import Action, Composing, Control, Pointer, Press, Typed
from dojo_fights.system.input.bindings import Bindings
from dojo_fights.system.input.mashing import CLICK, MashGuard
from dojo_fights.system.input.pads import PadNews
from dojo_fights.system.input.translator import Meaning, Translator
from dojo_fights.system.storage.store import Store
from dojo_fights.system.window import GameWindow
from dojo_fights.ui.notices import Notices
from dojo_fights.ui.panels import dim
from dojo_fights.ui.prompts import PromptBar
from dojo_rules import SeededDice

_FADE_SECONDS = 0.2
_HURRY_SPEED = 3.5


class App:
    def __init__(
        self,
        window: GameWindow,
        seed: int,
        modes: Mapping[str, Callable[["App"], object]],
        replay_readers: Mapping[str, Callable[[object], Any]],
    ) -> None:
        """`modes` and `replay_readers` come from `launch`, since they lie in layers above this one."""
        self.window = window
        self.screen = window.canvas
        self.replay_readers = replay_readers
        self._modes = modes
        memory.share_one_heap()
        self.audio = Audio()
        self.input = Translator()
        self.notices = Notices()
        self.store = Store(lambda fault: self.notices.add(without_rule_numbers(fault)), partial(wait_for_disk, window))
        self.dice = SeededDice(seed)
        # Streams of their own, so that neither a menu nor an AI's choice uses up a fight's dice.
        self.lots = SeededDice(seed, "lots")
        self.choices = SeededDice(seed, "choices")
        self.next_seed = self.lots.roll(LARGEST_SEED)  # Menus show it and players may change it.
        self.scenes: list[Scene] = []
        self.running = True
        self.idle_seconds = 0.0  # Since anybody touched anything.
        self.on_drop: Callable[[Path], object] = lambda _: None
        self.on_pad: Callable[[PadNews], object] = lambda _: None
        self.warn_of_unsaved: Callable[[list[str]], object] = lambda _: self.stop()
        self._warning: Scene | None = None
        self._prompts = PromptBar(self.input)
        self._mashing = MashGuard()
        self._screen_asked_for = False
        self._fade = 0.0
        self._housekeeping_due = self._closed_a_screen = False
        self._asking: Scene | None = None
        self._still: pygame.Surface | None = None  # The stopped scenes under an overlay, until input may change them.
        self._apply_settings()

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def settings(self) -> Settings:
        return self.store[SETTINGS].value

    @property
    def pace(self) -> float:
        """How fast a fight should play now."""
        return self.settings.speed / 100 * (_HURRY_SPEED if self.input.hurrying else 1)

    def change_settings(self, **changes: Any) -> None:
        self.store[SETTINGS].change(lambda settings: replace(settings, **changes))
        self._apply_settings()

    def new_seed(self) -> int:
        """Use up `next_seed`, as an event begins. The next follows from it, so friends who share one share both."""
        seed = self.next_seed
        self.next_seed = SeededDice(seed, "next seed").roll(LARGEST_SEED)
        return seed

    def start_mode(self, name: str) -> None:
        self._modes[name](self)

    def push(self, scene: Scene) -> None:
        self._show([*self.scenes, scene])

    def pop(self) -> None:
        self._show(self.scenes[:-1])

    def replace(self, scene: Scene) -> None:
        """Swap the screen in view, with any overlays on it, for another."""
        self._show([*self.scenes[: self._first_visible()], scene])

    def back_to(self, scene: Scene) -> None:
        self._show(self.scenes[: self.scenes.index(scene) + 1])

    def home(self) -> None:
        self.back_to(self.scenes[0])

    def tidy_up(self) -> None:
        """For a screen that has replaced all that it shows: free the old, as when a screen closes."""
        BUDGET.open_screen()
        self._housekeeping_due = self._closed_a_screen = True

    def quit(self) -> None:
        """Stop, after one warning if something still cannot be saved."""
        if (unsaved := self.store.catch_up()) and self.scene is not self._warning:
            self.warn_of_unsaved(unsaved)
            self._warning = self.scene
        else:
            self.stop()

    def stop(self) -> None:
        self.running = False

    def toggle_fullscreen(self) -> None:
        if self.window.toggle_fullscreen():
            self.change_settings(fullscreen=self.window.fullscreen)
        else:
            self.notices.add("This display has no full screen mode.")

    def toggle_sound(self) -> None:
        self.change_settings(muted=not self.settings.muted)

    def update(self, seconds: float) -> None:
        self.store.note_depth(len(self.scenes))
        # Input comes first, so that a press is judged by the screen that the player was looking at.
        for event in pygame.event.get():
            self._handle(event)
        for press in self.input.stick_presses():
            self._act(press)
        self.window.update(seconds)
        self.audio.pause(self.window.minimised)
        if self.window.minimised:
            self.idle_seconds = 0.0
            self.input.pads.news.clear()
            return
        while self.input.pads.news:
            self.idle_seconds = 0.0
            self.on_pad(self.input.pads.news.pop(0))
        if self.scene.text_field:
            self.window.point_input_method_at(self.scene.text_field)
        for press in self.input.tick(seconds):
            self._press(press)
        if self._screen_asked_for:
            self._mashing.note_chosen_screen(self.scene.is_fight)
        self._mashing.tick(seconds)
        self.idle_seconds += seconds
        self._fade = max(0.0, self._fade - seconds)
        self.notices.update(seconds)
        for scene in self.scenes[::-1]:
            scene.update(seconds)
            if not scene.lets_run:
                break
        self._mashing.note_screen(self.scene.is_fight)
        self._screen_asked_for = False  # A change since the input was the screens' own doing.

    def draw(self) -> None:
        *below, top = self.scenes[self._first_visible() :]
        if below and self._still and not top.lets_run:
            self.screen.blit(self._still)
        else:
            for scene in below:
                scene.draw(self.screen)
            self._still = self.screen.copy() if below and not top.lets_run else None
        top.draw(self.screen)
        self._prompts.draw(self.screen, self.scene.controls())
        self.notices.draw(self.screen)
        dim(self.screen, self._fade / _FADE_SECONDS)
        BUDGET.end_frame()
        if self._housekeeping_due:
            memory.between_screens(self._closed_a_screen, left_a_mode=len(self.scenes) == 1)
            self._housekeeping_due = self._closed_a_screen = False

    def _apply_settings(self) -> None:
        settings = self.settings
        self.audio.muted = settings.muted
        self.audio.set_volumes(settings.music / LOUDEST, settings.effects / LOUDEST)
        self.input.bindings = Bindings(settings.keys)
        self.input.pads.use_layouts(settings.pad_layouts)
        self.window.whole_multiples = settings.whole_multiples

    def _first_visible(self) -> int:
        return max((place for place, scene in enumerate(self.scenes) if not scene.overlay), default=0)

    def _show(self, scenes: list[Scene]) -> None:
        before = self.scenes[self._first_visible()] if self.scenes else None
        self._closed_a_screen |= any(scene not in scenes for scene in self.scenes if not scene.overlay)
        self.scenes, self._still, self._screen_asked_for = scenes, None, True
        if self.scenes[self._first_visible()] is not before:
            self._fade = _FADE_SECONDS
            BUDGET.open_screen()
            self._housekeeping_due = before is not None  # Not on the way to the title, which has to be up at once.
        self.input.capture = self.input.capture_raw = None
        self.input.set_typing(self.scene.text_field is not None)
        if self.scene.music:
            self.audio.play_music(self.scene.music)

    def _handle(self, event: pygame.Event) -> None:
        self.window.handle(event)
        if event.type == pygame.QUIT:
            self._close_window()
        elif event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
            self.scene.lose_focus()
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self.notices.add("A pad was unplugged.", seconds=3)
            self.scene.lose_focus()
        elif event.type == pygame.DROPFILE:
            self.on_drop(Path(event.file))
        self._act(self.input.translate(event))

    def _act(self, meaning: Meaning | None) -> None:
        if meaning is None or self.window.minimised:  # A pad is heard even then.
            return
        self.idle_seconds = 0.0
        match meaning:
            case Typed(text=text):
                self.scene.type_text(text)
            case Composing(text=text):
                self.scene.compose_text(text)
            case Press() as press if not self._mashing.swallows(press):
                self._press(press)
            case Pointer() as pointer if not (pointer.clicked and self._mashing.swallows(CLICK)):
                self._point(pointer)

    def _close_window(self) -> None:
        """Scenes with unsaved work may ask first, but closing again while one is asking always works."""
        if self.scene is self._asking:
            self.quit()
            return
        leave: Callable[[], object] = self.quit
        for scene in self.scenes:
            leave = partial(scene.ask_before, leave)
        leave()
        self._asking = self.scene
        if self.running:
            self.window.bring_back()

    def _press(self, press: Press) -> None:
        self._still = None
        everywhere = [Control(Action.FULLSCREEN, "", self.toggle_fullscreen), Control(Action.MUTE, "", self._mute)]
        controls = self.scene.controls() + everywhere
        for action in press.meanings:
            for control in controls:
                if control.answers(action, press.player):
                    control.run()
                    return

    def _point(self, pointer: Pointer) -> None:
        for hotspot in self._prompts.hotspots(self.scene.controls()) + self.scene.hotspots():
            if hotspot.rect.collidepoint(pointer.position):
                hotspot.hover()
                if pointer.clicked:
                    self._still = None
                    hotspot.click()
                return

    def _mute(self) -> None:
        self.toggle_sound()
        self.notices.add("Sound off" if self.audio.muted else "Sound on", seconds=1)
