"""A fighter with weapons, armour and wounds."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import pygame

from dojo_fights.data.characters import body_of
from dojo_fights.fights.armed.figures.atlas import shared_palette
from dojo_fights.fights.armed.figures.equipment import Equipment
from dojo_fights.fights.armed.figures.moves import HANDLING, Part, PuppetFrame, armed_body
from dojo_fights.stage.actor import Actor
from dojo_fights.stage.sheets import Animation, Point
from dojo_fights.system.caches import budgeted
from dojo_fights.ui.palette import dress
from dojo_rules.look import Look

_WOUNDS = range(6)
_GLOW_SECONDS = 0.09
_SHADE, _SHADE_SHARE = "#241838", 0.55
# What follows the animations that do not end in the stance, unless the caller says otherwise.
_SEQUELS = {"kneel": None, "fall": None, "victory": "victory_loop", "rise": "ready", "bow": "ready"}


class ArmedActor(Actor):
    loops = Actor.loops | {"sprint", "guard", "dying", "frightened", "run", "cheer"}

    def __init__(self, look: Look, place: Point, facing: int, carried: Sequence[str], armour: str | None) -> None:
        self.armour = armour
        self.is_child = look.face == "child"
        if self.is_child:
            self._kit = Equipment("child", ("body",), ())
        else:
            layers = ("body", *([armour] if armour else []), look.face)
            self._kit = Equipment(
                body_of(look), layers, tuple(weapon for weapon in _known(carried) if weapon != "hands")
            )
        self.shaded = False  # He stands by, in a crowd.
        self._wound = 0
        self._clock = 0.0
        super().__init__(look, place, facing)

    @property
    def carried(self) -> tuple[str, ...]:
        return self._kit.carried

    @property
    def drawn(self) -> tuple[str, ...]:
        return self._kit.drawn

    @property
    def wound(self) -> int:
        return self._wound

    @wound.setter
    def wound(self, level: int) -> None:
        if level not in _WOUNDS:
            raise ValueError(f"a wound level is from 0 to 5, not {level}")
        if level != self._wound:
            self._wound = level
            self._change()

    @property
    def animation(self) -> Animation:
        return self._animation

    def wield(self, drawn: Sequence[str]) -> None:
        """The first leads. A move under way is finished with the weapon that began it."""
        if not self.is_child and _known(drawn) != self._kit.drawn:
            self._kit = replace(self._kit, drawn=tuple(drawn))
            self._change()

    def attacks(self) -> tuple[str, ...]:
        return HANDLING[self._kit.lead].attacks

    def play(self, name: str, *, start: int = 0, hold: int | None = None, then: str | None = "idle") -> float:
        self._animation, self._shown = self.body.animations[name], self._kit
        return super().play(name, start=start, hold=hold, then=_SEQUELS.get(name, then) if then == "idle" else then)

    def update(self, seconds: float) -> None:
        self._clock += seconds
        super().update(seconds)

    def _embody(self) -> None:
        kit = self._kit
        self.body = armed_body(kit.build, kit.lead, 0 if self.is_child else self._wound, kit.draws_from_hip)

    def _change(self) -> None:
        """Loops and final poses show a new weapon or wound at once."""
        self._embody()
        at_rest = self.frame_number == self._hold == len(self._animation.frames) - 1
        if (self.playing in self.loops or at_rest) and self.playing in self.body.animations:
            self._animation, self._shown = self.body.animations[self.playing], self._kit
            self.frame_number %= len(self._animation.frames)
            if at_rest:
                self.frame_number = self._hold = len(self._animation.frames) - 1

    def _image(self) -> tuple[pygame.Surface, Point]:
        frame, kit, mirrored = self.frame, self._shown, self.facing < 0
        phase = int(self._clock / _GLOW_SECONDS) % kit.phases
        assert isinstance(frame, PuppetFrame)
        picture, offset = _dressed(self.look, kit, frame.parts, phase)
        left, top = self.at(offset)
        image = pygame.transform.flip(picture, mirrored, False)
        if self.shaded:
            image.set_palette(_shaded_colours(self.look))
        return image, (left - image.width if mirrored else left, top)


def _known(weapons: Sequence[str]) -> tuple[str, ...]:
    if unknown := [weapon for weapon in weapons if weapon not in HANDLING]:
        raise ValueError(f"no figure is drawn with the weapon {unknown[0]!r}")
    return tuple(weapons)


@budgeted(256)
def _dressed(look: Look, kit: Equipment, parts: tuple[Part, ...], phase: int) -> tuple[pygame.Surface, Point]:
    """Enough are kept for everyone's loops."""
    picture, offset = kit.picture(parts, phase)
    picture.set_palette(_colours(look))
    picture.set_colorkey(0)
    return picture, offset


@lru_cache(maxsize=32)
def _colours(look: Look) -> list[pygame.Color]:
    """The sheets' palette with his own skin and clothes in it. Steel and light come after those, and stay."""
    swatch = pygame.Surface((1, 1), depth=8)
    swatch.set_palette(shared_palette())
    dress(swatch, look.colours)
    return list(swatch.get_palette())


@lru_cache(maxsize=32)
def _shaded_colours(look: Look) -> list[pygame.Color]:
    return [colour.lerp(_SHADE, _SHADE_SHARE) for colour in _colours(look)]
