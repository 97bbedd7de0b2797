"""One fighter's body: where he stands and which frame he shows."""

import math
from functools import lru_cache

import pygame

from dojo_fights.data.bodies import ring_body, ring_head
from dojo_fights.stage.sheets import Animation, Assembly, Body, Frame, Point, body, figure
from dojo_fights.system.caches import budgeted
from dojo_fights.ui.palette import colour_table
from dojo_rules.look import Look

_FLASH_PALETTE = [pygame.Color("#fffbee")] * 256
_REFLECTION_DEPTH, _REFLECTION_SQUASH = 40, 1.5
_REFLECTION_RIPPLE = (0, 1, 0, -1)
_REFLECTION_BAND = 2


class Actor:
    loops = frozenset({"idle", "walk", "stand", "victory_loop"})
    body: Body

    def __init__(self, look: Look, place: Point, facing: int, animation: str = "idle") -> None:
        """`facing` is 1 for right and -1 for left."""
        self.look = look
        self.x: float = place[0]
        self.y = place[1]
        self.facing = facing
        self.flashing = False
        self.cues: list[str] = []  # Those of the frames begun since the stage last took them.
        self._embody()
        self.play(animation)

    @property
    def animation(self) -> Animation:
        return self.body.animations[self.playing]

    @property
    def frame(self) -> Frame:
        return self.animation.frames[self.frame_number]

    @property
    def seconds_left(self) -> float:
        """Until the present animation ends; none for a loop or a held frame."""
        if self.playing in self.loops or self.frame_number == self._hold:
            return 0.0
        return self._frame_left + self.animation.seconds(self.frame_number + 1, self._hold)

    def at(self, point: Point) -> Point:
        """Where a point of his own is on the stage."""
        return round(self.x) + point[0] * self.facing, self.y + point[1]

    def aim_at(self, rival: "Actor") -> None:
        """From now on his strikes land at the height of that rival's face and ribs."""
        self.body = self.body.against(rival.body)

    def play(self, name: str, *, start: int = 0, hold: int | None = None, then: str | None = "idle") -> float:
        """Start an animation, and return the seconds until it ends or reaches the frame to `hold`.

        With no `then`, its last frame stays.
        """
        self.playing = name
        self._hold, self._then = hold, then
        self._loops_left = math.inf if name in self.loops else 0
        self._air_speed = 0.0
        self._begin(start)
        return self.animation.seconds(start, hold)

    def hop(self, x: float) -> float:
        """Jump to `x`, travelling only while both feet are off the floor."""
        seconds = self.play("advance" if (x - self.x) * self.facing > 0 else "retreat")
        self._air_speed = (x - self.x) / sum(frame.seconds for frame in self.animation.frames if frame.air)
        return seconds

    def walk_in(self, seconds: float) -> float:
        """Start as many whole strides back as take about `seconds`, so as to arrive where he stands now."""
        walk = self.body.animations["walk"]
        cycles = max(1, round(seconds / walk.seconds()))
        self.x -= cycles * sum(frame.dx for frame in walk.frames) * self.facing
        self.play("walk")
        self._loops_left, self._then = cycles - 1, "stand"
        return cycles * walk.seconds()

    def update(self, seconds: float) -> None:
        while seconds > 0 and self.frame_number != self._hold:
            step = min(seconds, self._frame_left)
            if self.frame.air:
                self.x += self._air_speed * step
            seconds -= step
            self._frame_left -= step
            if self._frame_left < 1e-9:
                self._next_frame()

    def draw(self, surface: pygame.Surface) -> None:
        image, topleft = self._image()
        if self.flashing:
            image = image.copy()
            image.set_palette(_FLASH_PALETTE)
        surface.blit(image, topleft)

    def draw_shadow(self, surface: pygame.Surface) -> None:
        (left, top), rect = self.frame.offset, self.frame.rect
        lift = max(0, -(top + rect.h))
        width = max(24, min(rect.w, 76 if rect.h > 60 else 130) - lift)
        shadow = _shadow(width)
        # Under the body when he lies; under the stance, not an outstretched limb, when he stands.
        centre = left + rect.w // 2 if rect.h <= 60 else max(-12, min(12, left + rect.w // 2))
        surface.blit(shadow, shadow.get_rect(center=self.at((centre, 0))))

    def draw_reflection(self, surface: pygame.Surface, strength: float) -> None:
        image, (left, top) = self._image()
        for depth in range(0, _REFLECTION_DEPTH, _REFLECTION_BAND):
            source = self.y - top - 1 - int(depth * _REFLECTION_SQUASH) - _REFLECTION_BAND
            if 0 <= source < image.height:
                image.set_alpha(round(255 * strength * (1 - depth / _REFLECTION_DEPTH)))
                ripple = _REFLECTION_RIPPLE[depth // _REFLECTION_BAND % 4]
                surface.blit(image, (left + ripple, self.y + depth), (0, source, image.width, _REFLECTION_BAND))
        image.set_alpha(None)  # It is drawn again as himself.

    def _embody(self) -> None:
        """Load what he is drawn from."""
        self.body = body(ring_body(self.look))

    def _image(self) -> tuple[pygame.Surface, Point]:
        mirrored = self.facing < 0
        image, corner = _coloured(self.look, self.frame.assembly, mirrored)
        left, top = self.at(corner)
        return image, (left - image.width if mirrored else left, top)

    def _begin(self, frame_number: int) -> None:
        self.frame_number = frame_number
        self._frame_left = self.frame.seconds
        self.x += self.frame.dx * self.facing
        if self.frame.cue:
            self.cues.append(self.frame.cue)

    def _next_frame(self) -> None:
        if self.frame_number + 1 < len(self.animation.frames):
            self._begin(self.frame_number + 1)
        elif self._loops_left:
            self._loops_left -= 1
            self._begin(0)
        elif self._then:
            self.play(self._then)
        else:
            self._hold = self.frame_number


@budgeted(12)
def _coloured(look: Look, assembly: Assembly, mirrored: bool) -> tuple[pygame.Surface, Point]:
    """A frame stays for several of the game's, and is drawn twice in each on a floor that reflects."""
    image, corner = figure(ring_body(look), ring_head(look), assembly)
    image.set_palette(colour_table(tuple(look.colours.items())))
    return pygame.transform.flip(image, True, False) if mirrored else image, corner


@lru_cache(maxsize=32)
def _shadow(width: int) -> pygame.Surface:
    shadow = pygame.Surface((width, 9), pygame.SRCALPHA)
    pygame.draw.ellipse(shadow, (18, 10, 28, 70), shadow.get_rect())
    pygame.draw.ellipse(shadow, (18, 10, 28, 130), shadow.get_rect().inflate(-width // 4, -4))
    return shadow
