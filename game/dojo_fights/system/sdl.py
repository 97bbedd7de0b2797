"""Calls that pygame does not pass on, made to the SDL that it has loaded."""

import ctypes
import sys

import pygame

from dojo_fights.system.placement import DesktopArea

_MAXIMISED = 0x80

if sys.platform == "win32":
    # The copy that is loaded. Loading it by name would find a second one in the stand-alone folder.
    _loaded = ctypes.WinDLL("kernel32").GetModuleHandleW
    _loaded.restype = ctypes.c_void_p
    _sdl = ctypes.CDLL("SDL2", handle=_loaded("SDL2.dll"))
else:
    _sdl = ctypes.CDLL(pygame.base.__file__)  # A module's handle also finds what the module links to.
_sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
_sdl.SDL_JoystickFromInstanceID.restype = ctypes.c_void_p
_sdl.SDL_JoystickGetSerial.restype = ctypes.c_char_p


class _DisplayMode(ctypes.Structure):
    _fields_ = (("format_and_size", ctypes.c_int * 3), ("refresh_rate", ctypes.c_int), ("driver", ctypes.c_void_p))


def usable_areas() -> list[DesktopArea]:
    """Each display without its task bar or dock, the main one first."""
    areas = []
    for display in range(pygame.display.get_num_displays()):
        bounds = (ctypes.c_int * 4)()
        _sdl.SDL_GetDisplayUsableBounds(display, bounds)
        areas.append(DesktopArea(*bounds))
    return areas


def is_maximised(window: pygame.Window) -> bool:
    return bool(_sdl.SDL_GetWindowFlags(_handle(window)) & _MAXIMISED)


def refresh_rate(window: pygame.Window) -> int:
    """Of the display that the window is on; 0 if it does not say."""
    mode = _DisplayMode()
    _sdl.SDL_GetCurrentDisplayMode(_sdl.SDL_GetWindowDisplayIndex(_handle(window)), ctypes.byref(mode))
    return int(mode.refresh_rate)


def key_of(scancode: int) -> int:
    return int(_sdl.SDL_GetKeyFromScancode(scancode))


def controller_type(device_index: int) -> int:
    return int(_sdl.SDL_GameControllerTypeForIndex(device_index))


def serial_number(instance: int) -> bytes:
    """Of an open joystick. Many have none."""
    return _sdl.SDL_JoystickGetSerial(_joystick(instance)) or b""


def axis_at_rest(instance: int, axis: int) -> float:
    """From -1 to 1."""
    value = ctypes.c_int16()
    _sdl.SDL_JoystickGetAxisInitialState(_joystick(instance), axis, ctypes.byref(value))
    return value.value / 32768


def add_controller_mapping(mapping: str) -> None:
    _sdl.SDL_GameControllerAddMapping(mapping.encode())


def _joystick(instance: int) -> ctypes.c_void_p:
    return ctypes.c_void_p(_sdl.SDL_JoystickFromInstanceID(instance))


def _handle(window: pygame.Window) -> ctypes.c_void_p:
    return ctypes.c_void_p(_sdl.SDL_GetWindowFromID(window.id))
