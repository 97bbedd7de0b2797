"""Where the window stands on the desktop: what is remembered, and how that is fitted to today's displays."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from dojo_fights.system.storage.document import Format, dataclass_format

_TITLE_BAR, _THINNEST_TITLE_BAR, _BORDER = 40, 16, 8


class DesktopArea(NamedTuple):
    x: int
    y: int
    width: int
    height: int


@dataclass(frozen=True)
class WindowPlace:
    """The inside of the window while it is neither maximised nor full screen. With no size, nothing is remembered."""

    x: int = 0
    y: int = 0
    width: int = 0
    height: int = 0
    maximised: bool = False


WINDOW_PLACE: Format[WindowPlace] = dataclass_format("window.json", WindowPlace, WindowPlace())


def fitted(place: WindowPlace, displays: list[DesktopArea], canvas: tuple[int, int]) -> WindowPlace:
    """`place` if it is in view with its title bar, or else the nearest that is. The main display comes first."""
    display = max(displays, key=lambda each: _overlap(place, each))
    has_size = place.width >= canvas[0] // 2 and place.height >= canvas[1] // 2
    in_view = _overlap(place, display) == place.width * place.height
    if has_size and in_view and place.y >= display.y + _THINNEST_TITLE_BAR:
        return place
    left, top = display.x + _BORDER, display.y + _TITLE_BAR
    across, down = display.width - 2 * _BORDER, display.height - _TITLE_BAR - _BORDER
    keeps_size = has_size and place.width <= across and place.height <= down
    width, height = (place.width, place.height) if keeps_size else _first_size(across, down, canvas)
    if keeps_size and _overlap(place, display):
        x, y = max(left, min(place.x, left + across - width)), max(top, min(place.y, top + down - height))
    else:
        x, y = left + (across - width) // 2, top + (down - height) // 2
    return replace(place, x=x, y=y, width=width, height=height)


def _first_size(across: int, down: int, canvas: tuple[int, int]) -> tuple[int, int]:
    """A whole multiple of the canvas, unless that would be only the canvas itself."""
    scale = min(across / canvas[0], down / canvas[1])
    scale = int(scale) if scale >= 2 else max(scale, 0.5)
    return round(canvas[0] * scale), round(canvas[1] * scale)


def _overlap(place: WindowPlace, display: DesktopArea) -> int:
    across = min(place.x + place.width, display.x + display.width) - max(place.x, display.x)
    down = min(place.y + place.height, display.y + display.height) - max(place.y, display.y)
    return max(0, across) * max(0, down)
