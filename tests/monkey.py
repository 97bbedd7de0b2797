"""Seeded random keys, clicks, text and pad input, sent to the real game."""

from random import Random

import pygame

from dojo_fights.screens.dialog import Dialog
from dojo_fights.system.input.actions import Action
from tests.player import FRAME

KEYS = ["up", "down", "left", "right", "w", "a", "s", "d", "f", "g", "k", "l", "return", "return", "tab", "h", "space"]
RARE_KEYS = ["escape", "q", "backspace", "m", "f11", "z", "f5"]
BUTTONS = ["a", "a", "x", "y", "dpad_up", "dpad_down", "dpad_left", "dpad_right", "leftshoulder", "back"]
RARE_BUTTONS = ["b", "start", "guide", "rightshoulder"]
TEXTS = ["a", "7", "W" * 30, "李", "4/2/1/5/4/3/1", "=1+1", "../x", " ", "\x00", "e\u0301", "😀", "-"]


class Monkey:
    def __init__(self, player, seed):
        self.player, self.random = player, Random(seed)
        self.events = 0
        self.seen = set()

    def play(self, events):
        """Up to four events arrive in a frame, as they do when somebody mashes."""
        target = self.events + events
        while self.events < target:
            for _ in range(self.random.randint(1, 4)):
                self._send()
            self._step(self.random.choice((FRAME, 0.1, 0.1, 0.5)))

    def find_the_way_out(self):
        """With Back and dialogs alone; where a screen has no Back, with its Choose. Raises if that never ends."""
        player = self.player
        for _ in range(300):
            if len(player.app.scenes) == 1:
                return
            labels = player.labels() if isinstance(player.scene, Dialog) else []
            if exits := [label for label in labels if label.startswith(("Leave", "Quit to", "Discard"))]:
                player.choose(exits[0])
            elif labels and self.random.random() < 0.5:
                player.button(*["dpad_down"] * self.random.randrange(6))  # The arrows may have been remapped.
                player.tap("return")
            elif any(control.action in (Action.BACK, Action.PAUSE) for control in player.scene.controls()):
                player.tap("escape")
            else:
                player.tap("return")
            self._step(0.3)
        raise AssertionError(f"no way out of {[type(scene).__name__ for scene in player.app.scenes]}")

    def _step(self, seconds):
        self.player.step(seconds)
        self.player.app.running = True  # Quitting would only end the run.
        self.seen.add(type(self.player.scene))

    def _send(self):
        player, random = self.player, self.random
        self.events += 1
        kind = random.random()
        if kind < 0.45:
            name = random.choice(RARE_KEYS if random.random() < 0.04 else KEYS)
            player.key(name)
            if name != "space":  # Left down, it hurries the fights along.
                player.key(name, down=False)
        elif kind < 0.65:
            name = random.choice(RARE_BUTTONS if random.random() < 0.04 else BUTTONS)
            button, pad = getattr(pygame, f"CONTROLLER_BUTTON_{name.upper()}"), random.randrange(3)
            for event in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
                player.post(event, button=button, instance_id=pad)
        elif kind < 0.9:
            self._click()
        elif kind < 0.93:
            player.post(pygame.MOUSEWHEEL, x=0, y=random.choice((-1, 1)))
        elif kind < 0.96:
            axis, pad = random.randrange(6), random.randrange(3)
            for value in (random.randint(-32768, 32767), 0):
                player.post(pygame.CONTROLLERAXISMOTION, axis=axis, value=value, instance_id=pad)
        elif kind < 0.997:
            player.post(pygame.TEXTINPUT, text=random.choice(TEXTS))
        else:
            player.post(random.choice((pygame.WINDOWFOCUSLOST, pygame.CONTROLLERDEVICEREMOVED)), instance_id=1)

    def _click(self):
        player, random = self.player, self.random
        hotspots = player.scene.hotspots()
        if hotspots and random.random() < 0.7:
            position = random.choice(hotspots).rect.center
        else:
            position = random.randrange(-20, 660), random.randrange(-20, 380)
        player.post(pygame.MOUSEMOTION, pos=position)
        button = pygame.BUTTON_RIGHT if random.random() < 0.02 else pygame.BUTTON_LEFT
        for event in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            player.post(event, pos=position, button=button)
