"""Game pads as they come and go. Only CONTROLLER events are used; their JOY twins are ignored."""

import pygame
from pygame._sdl2 import controller

from dojo_rules import Side


class Pads:
    def __init__(self) -> None:
        controller.init()
        self._open: dict[int, controller.Controller] = {}
        self._players: dict[int, Side] = {}
        for index in range(controller.get_count()):
            self.plug(index)

    def plug(self, device_index: int) -> None:
        try:
            if not controller.is_controller(device_index):
                return
            pad = controller.Controller(device_index)
            instance = pad.as_joystick().get_instance_id()
        except pygame.error:  # Unplugged again before we came to it.
            return
        self._open[instance] = pad  # A pad may be announced twice.
        self.player_of(instance)

    def unplug(self, instance: int) -> None:
        self._open.pop(instance, None)
        self._players.pop(instance, None)

    def player_of(self, instance: int) -> Side:
        """A new pad takes the side that has fewer, so one that is plugged back in returns to its player."""
        if instance not in self._players:
            self._players[instance] = min(Side, key=list(self._players.values()).count)
        return self._players[instance]
