"""SDL's virtual joysticks, which reach the game as real ones do."""

import ctypes

import pygame

from dojo_fights.system.sdl import _sdl as sdl

XBOX, PS4, PS5, SWITCH = (0x045E, 0x028E), (0x054C, 0x09CC), (0x054C, 0x0CE6), (0x057E, 0x2009)  # Vendor and product.
UNKNOWN = (0x1234, 0x5678)


class _Description(ctypes.Structure):
    _fields_ = (
        ("numbers", ctypes.c_uint16 * 8),
        ("masks", ctypes.c_uint32 * 2),
        ("name", ctypes.c_char_p),
        ("callbacks", ctypes.c_void_p * 7),
    )


class VirtualPad:
    """SDL keeps a layout until the process ends, so an UNKNOWN pad that gets one needs a name of its own."""

    def __init__(self, player, make=XBOX, name="Test pad"):
        self.player = player
        sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
        kind, hats = (3, 1) if make == UNKNOWN else (1, 0)  # An arcade stick, or a game controller.
        self._description = _Description((1, kind, 6, 15, hats, *make, 0), (0, 0), name.encode())
        self._joystick = None
        self.plug()

    def plug(self):
        self._joystick = pygame.joystick.Joystick(sdl.SDL_JoystickAttachVirtualEx(ctypes.byref(self._description)))
        self._handle = ctypes.c_void_p(sdl.SDL_JoystickFromInstanceID(self._joystick.get_instance_id()))
        self.player.step()

    def unplug(self):
        if self._joystick:
            instances = [sdl.SDL_JoystickGetDeviceInstanceID(index) for index in range(sdl.SDL_NumJoysticks())]
            sdl.SDL_JoystickDetachVirtual(instances.index(self._joystick.get_instance_id()))
            self._joystick = None
            self.player.step()

    @property
    def side(self):
        return self.player.app.input.pads.plugged[self._joystick.get_instance_id()].side

    def hold(self, button, down=True):
        """By its number, or by its name on a known pad."""
        number = button if isinstance(button, int) else getattr(pygame, f"CONTROLLER_BUTTON_{button.upper()}")
        sdl.SDL_JoystickSetVirtualButton(self._handle, number, down)
        self.player.step()

    def press(self, *buttons):
        for button in buttons:
            self.hold(button)
            self.hold(button, down=False)

    def move(self, axes):
        """Each axis to a place from -1 to 1, all in one frame."""
        for axis, value in axes.items():
            sdl.SDL_JoystickSetVirtualAxis(self._handle, axis, round(32767 * value))
        self.player.step()

    def push(self, x, y):
        self.move({0: x, 1: y})
        self.move({0: 0, 1: 0})

    def hat(self, *ways):
        """1 is up, 2 right, 4 down and 8 left."""
        for way in ways:
            for value in (way, 0):
                sdl.SDL_JoystickSetVirtualHat(self._handle, 0, value)
                self.player.step()
