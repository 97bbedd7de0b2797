"""Plays the real game without a window, by posting the events that a keyboard, mouse or pad would."""

import pygame

from dojo_fights.fights.unarmed.fight_screen import FightScene
from dojo_fights.launch.game import start
from dojo_fights.launch.title_menu import GROUPS
from dojo_rules import SeededDice

FRAME = 1 / 60


class Player:
    def __init__(self, seed=1):
        self.app = start(seed)
        self._table_dice = SeededDice(seed, "table")
        pygame.event.clear()

    @property
    def scene(self):
        return self.app.scene

    @property
    def screen_name(self):
        return type(self.scene).__name__

    def step(self, seconds=FRAME):
        self.app.update(seconds)
        self.app.draw()

    def wait(self, seconds, frame=0.1):
        for _ in range(round(seconds / frame)):
            self.step(frame)

    def until(self, condition, frame=0.25, limit=600):
        """Let up to `limit` seconds of game time pass."""
        for _ in range(round(limit / frame)):
            if condition():
                return
            self.step(frame)
        raise AssertionError(f"still waiting on {self.screen_name}")

    def reach(self, screen_name):
        self.until(lambda: self.screen_name == screen_name)

    def post(self, kind, **attributes):
        pygame.event.post(pygame.Event(kind, attributes))

    def key(self, name, down=True):
        scancode = getattr(pygame, f"KSCAN_{name.upper()}")
        self.post(pygame.KEYDOWN if down else pygame.KEYUP, scancode=scancode, key=0, mod=0, unicode="")

    def tap(self, *names):
        for name in names:
            self.key(name)
            self.key(name, down=False)
            self.step()

    def button(self, *names, pad=0):
        for name in names:
            button = getattr(pygame, f"CONTROLLER_BUTTON_{name.upper()}")
            self.post(pygame.CONTROLLERBUTTONDOWN, button=button, instance_id=pad)
            self.post(pygame.CONTROLLERBUTTONUP, button=button, instance_id=pad)
            self.step()

    def click(self, position):
        self.post(pygame.MOUSEMOTION, pos=position, rel=(0, 0), buttons=(0, 0, 0))
        self.post(pygame.MOUSEBUTTONDOWN, pos=position, button=pygame.BUTTON_LEFT)
        self.post(pygame.MOUSEBUTTONUP, pos=position, button=pygame.BUTTON_LEFT)
        self.step()

    def labels(self):
        return [item.label for item in self.scene.menu.items]

    def choose(self, *labels):
        """Click each menu item in turn, once the screen takes input. On the title, a mode is found in its group."""
        for label in labels:
            self.until(self.scene.hotspots)
            if self.screen_name == "TitleScene" and label not in self.labels():
                self.choose(*(group.label for group in GROUPS if label in (entry.label for entry in group.entries)))
            self.click(self.scene.menu.rects[self.labels().index(label)].center)

    def await_turn(self):
        """Wait until someone may choose, and say whether the fight is still on."""
        self.until(lambda: self.screen_name != "FaceOffScene")
        self.until(lambda: not isinstance(self.scene, FightScene) or self.scene.asked)
        return isinstance(self.scene, FightScene)

    def fight(self, strike=None):
        """Play the fight that is starting to its end; by default with each chooser's own keys and better limb."""
        self.until(lambda: isinstance(self.scene, FightScene))
        fight = self.scene
        while self.await_turn() and self.scene is fight:
            side = min(fight.asked)
            if self.answer_between_choices(side):
                continue
            limb = fight.match.matchup.best_limb(fight.match.bout.attacker)
            if fight.match.matchup.guarded and side is not fight.match.bout.attacker:
                limb = limb.other if len(fight.match.bout.events) % 3 else limb
            if strike:
                strike(side, limb)
            else:
                has_art = len(fight.asked[side].keys) > 2
                self.tap(self.keys_of(side)[2 if has_art else limb == "kick"])
        return fight

    def keys_of(self, side):
        """The fist, kick and art keys of a side of the fight on screen."""
        return {"a": "fgt", "b": "klo"}[self.scene.setup.keys_of(side) or side]

    def answer_between_choices(self, side):
        """Take a second breath or roll real dice, if that is what `side` is asked, and say whether it was."""
        prompt = self.scene.asked[side]
        if prompt.question == "breath":
            self.tap(self.keys_of(side)[0])
        elif prompt.question == "dice":
            self.tap(*(str(self._table_dice.roll(6)) for _ in range(prompt.dice)), "return")
        return prompt.question in ("breath", "dice")

    def save_picture(self, path, scale=2):
        pygame.image.save(pygame.transform.scale_by(self.app.screen, scale), path)

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        self.step()

    def drop(self, path):
        self.post(pygame.DROPFILE, file=str(path))
        self.step()
