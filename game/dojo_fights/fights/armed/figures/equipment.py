"""What a figure wears and holds, and how that makes a picture of a frame."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import pygame

from dojo_fights.fights.armed.figures.atlas import Atlas, Cutout, atlas, shared_palette
from dojo_fights.fights.armed.figures.moves import HANDLING, Part
from dojo_fights.stage.sheets import Point

_GLOW_PHASES = {"god-weapon": 3}
_IN_HAND = {"held", "nocked", "half", "drawn"}  # The last three are a bow's.
_CROSSING = 30  # Degrees between two weapons on one back.
_FLOOR = 4  # A point driven lower than this is in the ground.


@dataclass(frozen=True)
class Equipment:
    build: str
    layers: tuple[str, ...]  # The body's, then those of its armour and face.
    carried: tuple[str, ...]
    drawn: tuple[str, ...] = ()

    @property
    def lead(self) -> str:
        return self.drawn[0] if self.drawn else "hands"

    @property
    def phases(self) -> int:
        return _GLOW_PHASES.get(self.lead, 1)

    @cached_property
    def second(self) -> str | None:
        """The weapon in the off hand."""
        others = [weapon for weapon in self.drawn[1:] if weapon != "hands" and HANDLING[weapon].one_handed]
        return others[0] if others and HANDLING[self.lead].one_handed else None

    @cached_property
    def homes(self) -> list[tuple[str, str]]:
        """Each carried weapon, and where it is stowed. The largest has the back; a blade gives way to the hip."""
        homes: list[tuple[str, str]] = []
        for weapon in sorted(self.carried, key=lambda weapon: HANDLING[weapon].one_handed):
            crowded = HANDLING[weapon].one_handed and any(home == "back" for _, home in homes)
            homes.append((weapon, "belt" if weapon == "iron-balls" else "hip" if crowded else "back"))
        return homes

    @property
    def draws_from_hip(self) -> bool:
        return next((home != "back" for weapon, home in self.homes if weapon == self.lead), False)

    @property
    def sheets(self) -> list[Atlas]:
        smears = (self.lead,) if "cut" in HANDLING[self.lead].attacks else ()
        return [atlas(f"{self.build}/{layer}") for layer in (*self.layers, *smears)]

    def picture(self, parts: Sequence[Part], phase: int) -> tuple[pygame.Surface, Point]:
        """The frame in the sheets' own colours, and its offset from the figure's origin."""
        cutouts = list(self._cutouts(parts, phase))
        box = cutouts[0][1].unionall([place for _, place, _ in cutouts])
        picture = pygame.Surface((box.w, min(box.bottom, _FLOOR) - box.top), depth=8)
        # With equal palettes, blitting copies indices instead of matching colours.
        picture.set_palette(shared_palette())
        picture.blits([(sheet, place.move(-box.x, -box.y), area) for sheet, place, area in cutouts], doreturn=False)
        return picture, box.topleft

    def _cutouts(self, parts: Sequence[Part], phase: int) -> Iterator[Cutout]:
        holding, sheets = any(part[0] in _IN_HAND for part in parts), self.sheets
        for kind, x, y, number in parts:
            if kind in ("piece", "shut" if self.second else "open"):
                yield from [sheet.cutout(number, (x, y)) for sheet in sheets if number in sheet.places]
            elif kind in _IN_HAND:
                state = f"held{phase}" if kind == "held" else kind
                yield atlas(f"weapons/{self.lead}").cutout(f"{state}:{number}", (x, y))
            elif kind == "off" and self.second:
                yield atlas(f"weapons/{self.second}").cutout(f"held0:{number}", (x, y))
            elif kind in ("back", "hip", "belt"):
                yield from self._stowed(kind, (x, y), int(number), holding)

    def _stowed(self, place: str, at: Point, aim: int, holding: bool) -> Iterator[Cutout]:
        in_hand = [self.lead if holding else None, self.second]
        for weapon, home in self.homes:
            state = "left" if weapon in in_hand else "stowed"
            if state == "left":
                in_hand.remove(weapon)
            if home == place:
                sheet = atlas(f"weapons/{weapon}")
                if f"{state}:{aim}" in sheet.places:
                    yield sheet.cutout(f"{state}:{aim}", at)
                aim = (aim + _CROSSING) % 360
