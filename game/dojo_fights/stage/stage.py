"""An arena with actors and effects in it, and camera effects: close-ups, slow motion, shake, dimming, impact."""

import math
from random import Random

import pygame

from dojo_fights.arena import Arena, ArenaError, catalogue
from dojo_fights.arena.fallback import fallback_arena
from dojo_fights.data.characters import body_of
from dojo_fights.stage.actor import Actor
from dojo_fights.stage.camera import Camera
from dojo_fights.stage.effects import Callout, Sprite, StageEffect
from dojo_fights.stage.sheets import Point
from dojo_fights.system.audio import Audio
from dojo_fights.system.window import WIDTH
from dojo_fights.ui.panels import dim
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import Style

_HIGH_VOICES = {"ponytail", "buns"}
_SHAKE_DECAY = 16  # Pixels a second.
_GLOOM_RATE = 4


def arena(name: str) -> Arena:
    """`name` may come from a save or a replay, so it can be anything."""
    try:
        return catalogue.open_arena(name)
    except ArenaError:
        return fallback_arena(name)


class Stage:
    def __init__(self, audio: Audio, place: Arena, calm: bool = False) -> None:
        self.calm = calm  # No shake, flashes or close-ups.
        self.arena = place
        self.actors: list[Actor] = []  # The last is drawn in front, over the effects.
        self.effects: list[StageEffect] = []
        self.speed = 1.0  # Below 1 is slow motion; 0 is hit-stop.
        self.gloom = 0.0  # How dark the arena should get behind the fighters.
        self.impact: Point | None = None  # While set, the arena is replaced by rays from this point.
        self.shake = 0.0
        self.camera = Camera()
        self.cheer_left = 0.0
        self.cosmetics = Random(0)  # Never the dice: how a fight looks cannot change how it goes.
        self._audio = audio
        self._seconds = 0.0
        self._gloom = 0.0
        self._jolt = (0, 0)

    def clear(self) -> None:
        """Drop every effect and camera effect."""
        self.effects.clear()
        self.camera.pull_out()
        self.speed, self.gloom, self.impact, self.shake, self.cheer_left = 1.0, 0.0, None, 0.0, 0.0

    def push_in(self, subject: Point, shown_at: Point, zoom: int = 2) -> None:
        if not self.calm:
            self.camera.push_in(subject, shown_at, zoom)

    def darken_at_once(self, gloom: float) -> None:
        self.gloom = gloom
        if not self.calm:
            self._gloom = gloom

    def to_front(self, actor: Actor) -> None:
        self.actors.remove(actor)
        self.actors.append(actor)

    def sound(self, name: str, x: float = WIDTH / 2) -> None:
        self._audio.play(name, (x / WIDTH - 0.5) * 1.2)

    def shout(self, actor: Actor) -> None:
        self.sound("shout_high" if actor.look.face in _HIGH_VOICES else f"shout_{body_of(actor.look)}", actor.x)

    def spawn(self, name: str, at: Point, facing: int = 1, lifetime: float | None = None) -> None:
        """Play an effect once, or loop it for `lifetime` seconds."""
        art = picture(name)
        self.effects.append(Sprite(at, lifetime or art.seconds, picture=art, mirrored=facing < 0))

    def flourish(self, name: str, at: Point, facing: int = 1, behind: bool = False, lifetime: float = 0) -> None:
        """Like `spawn`, for an effect that keeps its own pace."""
        art = picture(name)
        self.effects.append(
            Sprite(at, lifetime or art.seconds, brisk=True, behind=behind, picture=art, mirrored=facing < 0)
        )

    def call_out(self, text: str, at: Point, style: Style, brisk: bool = False) -> None:
        self.effects.append(Callout(at, 0.65, brisk=brisk, text=text, style=style))

    def hush_callouts(self) -> None:
        self.effects = [effect for effect in self.effects if not isinstance(effect, Callout)]

    def update(self, seconds: float) -> None:
        """`seconds` are real; the camera uses them as they are, and all else at `speed`."""
        self.shake = max(0.0, self.shake - _SHAKE_DECAY * seconds)
        reach = math.ceil(self.shake)
        self._jolt = (self.cosmetics.randint(-reach, reach), self.cosmetics.randint(-reach, reach) // 2)
        self._gloom += max(-_GLOOM_RATE * seconds, min(_GLOOM_RATE * seconds, self.gloom - self._gloom))
        if self.calm:  # It can be chosen in the middle of a close-up.
            self.camera.pull_out()
        self.camera.update(seconds)
        real, seconds = seconds, seconds * self.speed
        self._seconds += seconds
        self.cheer_left = max(0.0, self.cheer_left - seconds)
        for effect in self.effects:
            effect.age += real if effect.brisk else seconds
        self.effects = [effect for effect in self.effects if effect.age < effect.lifetime]
        for actor in self.actors:
            actor.update(seconds)
            while actor.cues:
                self._cue(actor, actor.cues.pop(0))

    def draw(self, surface: pygame.Surface) -> None:
        if self.impact:
            _draw_rays(surface, self.impact, self._jolt[0])
        else:
            self.arena.draw_back(surface, self._seconds, self.cheer_left > 0, self.calm)
            for actor in self.actors:
                if self.arena.reflection:
                    actor.draw_reflection(surface, self.arena.reflection)
                actor.draw_shadow(surface)
            dim(surface, self._gloom)
        # The victim, then the sparks, then the attacker: a spark must not hide the fist that made it.
        backdrops = [effect for effect in self.effects if effect.behind]
        sprites = [effect for effect in self.effects if not isinstance(effect, Callout) and not effect.behind]
        things: list[Actor | StageEffect] = [*backdrops, *self.actors[:-1], *sprites, *self.actors[-1:]]
        for thing in things:
            thing.draw(surface)
        if not self.impact:
            self.arena.draw_front(surface, self._seconds)
        self.camera.enlarge(surface)
        for effect in self.effects:
            if isinstance(effect, Callout):
                effect.draw(surface)
        if self.shake and not self.calm:
            surface.scroll(*self._jolt)

    def _cue(self, actor: Actor, cue: str) -> None:
        if cue == "shout":
            self.shout(actor)
            return
        if cue == "whoosh":
            cue = "whoosh_kick" if actor.playing.startswith("kick") else "whoosh_fist"
        self.sound(cue, actor.x)
        if cue in ("jump", "land"):
            self.spawn("dust", actor.at((-24, 0)), actor.facing)
        elif cue == "thud":
            self.spawn("dust_fall", actor.at((0, 0)), actor.facing)
            self.shake = max(self.shake, 4)


def _draw_rays(surface: pygame.Surface, centre: Point, turn: int) -> None:
    surface.fill("#260a1e")
    for ray in range(18):
        angle, spread = ray * 20 + turn, 2 + ray * 7 % 5
        corners = [centre + pygame.Vector2(WIDTH, 0).rotate(angle + side * spread) for side in (-1, 1)]
        pygame.draw.polygon(surface, "#961c36" if ray % 3 else "#d0343c", [centre, *corners])
