"""A layout tells SDL which of an unknown pad's inputs is which, in SDL's own terms: `{"a": "b0", "dpup": "h0.1"}`."""

import re
from collections.abc import Mapping

import pygame

from dojo_fights.system import sdl
from dojo_fights.system.input.button_names import XBOX, ButtonNames

Layout = Mapping[str, str]

BUTTONS = {
    "a": pygame.CONTROLLER_BUTTON_A,
    "b": pygame.CONTROLLER_BUTTON_B,
    "x": pygame.CONTROLLER_BUTTON_X,
    "y": pygame.CONTROLLER_BUTTON_Y,
    "start": pygame.CONTROLLER_BUTTON_START,
    "rightshoulder": pygame.CONTROLLER_BUTTON_RIGHTSHOULDER,
    "leftshoulder": pygame.CONTROLLER_BUTTON_LEFTSHOULDER,
    "back": pygame.CONTROLLER_BUTTON_BACK,
    "rightstick": pygame.CONTROLLER_BUTTON_RIGHTSTICK,
}
# A direction on an axis becomes the stick, so that a slanting push is judged as a whole.
_STICK = {"dpup": "-lefty", "dpdown": "+lefty", "dpleft": "-leftx", "dpright": "+leftx"}
_INPUT = re.compile(r"b[0-9]{1,3}|[+-]a[0-9]{1,2}|h[0-9]\.[1248]")
_HAT_WAYS = {(0, 1): 1, (1, 0): 2, (0, -1): 4, (-1, 0): 8}
_PUSHED, _LET_GO = 0.6, 0.3


def sound_part(layout: Layout) -> Layout:
    """The valid entries of a layout, which comes from a file that players may edit."""
    return {part: raw for part, raw in layout.items() if part in BUTTONS | _STICK and _INPUT.fullmatch(raw)}


def sdl_mapping(guid: str, layout: Layout) -> str:
    parts = (f"{_STICK.get(part, part) if 'a' in raw else part}:{raw}," for part, raw in layout.items())
    return f"{guid},Pad,{''.join(parts)}"


def input_name(raw: str) -> str:
    """Buttons are named from 1, as such pads number them."""
    if raw[0] == "h":
        return {"1": "↑", "2": "→", "4": "↓", "8": "←"}[raw[-1]]
    return str(int(raw[1:]) + 1) if raw[0] == "b" else f"Axis {int(raw[2:]) + 1}{raw[0]}"


def names_in(layout: Layout) -> ButtonNames:
    """A button that was left out has no name, and so no prompt."""
    return {**XBOX, **{code: input_name(layout[part]) if part in layout else "" for part, code in BUTTONS.items()}}


class RawReader:
    """Turns one pad's JOY events into inputs. While one is held, no other counts."""

    def __init__(self) -> None:
        self._held: set[tuple[str, int]] = set()

    def read(self, event: pygame.Event) -> str | None:
        raw = None
        if event.type == pygame.JOYAXISMOTION:
            source = "axis", event.axis
            # A trigger rests at one end of its axis.
            moved = min(abs(event.value), abs(event.value - sdl.axis_at_rest(event.instance_id, event.axis)))
            if _LET_GO <= moved <= _PUSHED:
                return None
            if moved > _PUSHED:
                raw = f"{'+' if event.value > 0 else '-'}a{event.axis}"
        elif event.type == pygame.JOYHATMOTION:
            source = "hat", event.hat
            if all(event.value):
                return None
            if any(event.value):
                raw = f"h{event.hat}.{_HAT_WAYS[event.value]}"
        else:
            source = "button", event.button
            if event.type == pygame.JOYBUTTONDOWN:
                raw = f"b{event.button}"
        was_free = not self._held
        (self._held.add if raw else self._held.discard)(source)
        return raw if was_free else None
