"""Game pads as they come and go, and the side that each plays for."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

import pygame
from pygame._sdl2 import controller

from dojo_fights.system import sdl
from dojo_fights.system.input.button_names import XBOX, ButtonNames, names_for
from dojo_fights.system.input.layouts import Layout, names_in, sdl_mapping, sound_part
from dojo_fights.system.input.stick import Stick
from dojo_rules import Side


@dataclass(eq=False)
class Pad:
    """`side` is None until SDL has a layout for it."""

    name: str = "Pad"
    guid: str = ""  # The same for all pads of one model.
    serial: bytes = b""
    side: Side | None = None
    names: ButtonNames = field(default_factory=lambda: XBOX)
    stick: Stick = field(default_factory=Stick)
    handles: tuple[object, ...] = ()  # SDL sends events only while these are kept.


class PadStatus(Enum):
    READY = auto()
    SIDE_GUESSED = auto()  # Both players have lost a pad that looks just like it.
    UNKNOWN = auto()
    UNKNOWN_PRESSED = auto()


class PadNews(NamedTuple):
    pad: Pad
    status: PadStatus


class Pads:
    def __init__(self) -> None:
        controller.init()
        self.plugged: dict[int, Pad] = {}  # By SDL's instance id.
        self.news: list[PadNews] = []  # For whoever tells the players to empty.
        self._lost: dict[Side, Pad] = {}
        self._layouts: Mapping[str, Layout] | None = None

    def use_layouts(self, layouts: Mapping[str, Layout]) -> None:
        """Open every pad, with the players' own layouts for those that SDL does not know."""
        if layouts != self._layouts:
            starting, self._layouts = self._layouts is None, layouts
            for index in range(controller.get_count()):
                self.plug(index)
            if starting:
                self.news = [each for each in self.news if each.status is PadStatus.UNKNOWN]

    def plug(self, device_index: int) -> None:
        """A pad may be announced twice."""
        try:
            joystick = pygame.joystick.Joystick(device_index)
            instance, guid = joystick.get_instance_id(), joystick.get_guid()
            if layout := sound_part((self._layouts or {}).get(guid, {})):
                sdl.add_controller_mapping(sdl_mapping(guid, layout))
            known = controller.Controller(device_index) if controller.is_controller(device_index) else None
        except pygame.error:  # Unplugged again before we came to it.
            return
        is_new = instance not in self.plugged
        pad = self.plugged.setdefault(instance, Pad(joystick.get_name(), guid, sdl.serial_number(instance)))
        pad.handles = joystick, known
        pad.names = names_in(layout) if layout else names_for(sdl.controller_type(device_index))
        if known and pad.side is None:
            self.news.append(PadNews(pad, self._seat(pad)))
        elif is_new and joystick.get_numbuttons():  # Without buttons it is a sensor or a set of pedals.
            self.news.append(PadNews(pad, PadStatus.UNKNOWN))

    def unplug(self, instance: int) -> None:
        if (pad := self.plugged.pop(instance, None)) and pad.side:
            pad.handles = ()
            self._lost[pad.side] = pad

    def sender(self, instance: int) -> tuple[Pad, Side]:
        """The pad that a CONTROLLER event came from, and its side."""
        pad = self.plugged.get(instance) or self.plugged.setdefault(instance, Pad())
        if pad.side is None:
            self._seat(pad)
        assert pad.side
        return pad, pad.side

    def of(self, side: Side) -> Pad | None:
        return next((pad for pad in self.plugged.values() if pad.side is side), None)

    def can_be_laid_out(self, pad: Pad) -> bool:
        return pad.side is None or pad.guid in (self._layouts or {})

    def swap(self) -> None:
        self._lost = {side.other: pad for side, pad in self._lost.items()}
        for pad in self.plugged.values():
            pad.side = pad.side and pad.side.other

    def _seat(self, pad: Pad) -> PadStatus:
        """On the side that has fewer pads; between equals, on the side that lost it."""
        taken = [each.side for each in self.plugged.values()]
        free = [side for side in Side if taken.count(side) == min(map(taken.count, Side))]
        lost = {side: (each.guid, each.serial) for side, each in self._lost.items()}
        owners = [side for side in free if lost.get(side) == (pad.guid, pad.serial)]
        pad.side = (owners or free)[0]
        self._lost.pop(pad.side, None)
        return PadStatus.SIDE_GUESSED if len(owners) > 1 else PadStatus.READY
