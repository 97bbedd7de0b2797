"""The interface's colours and text styles."""

from dojo_fights.ui.player_colours import PLAYER_COLOURS
from dojo_fights.ui.text import Style

INK = "#120a1c"
GOLD = ("#381a1c", "#80461e", "#c2822a", "#f0be44", "#fff3b0")  # Dark to light.

# Fills are a lower and an upper tone.
Fill = tuple[str, str]
NIGHT: Fill = ("#1e142e", "#281a3a")
CRIMSON: Fill = ("#6c1630", "#8c2234")
JADE: Fill = ("#14524e", "#1d7060")
INDIGO: Fill = ("#283278", "#34489c")
SAFFRON: Fill = ("#9c3224", "#bc4a1e")
BROTHERHOODS = {"wang": SAFFRON, "taj": INDIGO, "kung": JADE}
SIDES = {"a": PLAYER_COLOURS["orange"], "b": PLAYER_COLOURS["sky"]}

_GILT = ("#fff8d0", "#ffe27a", "#f0be44", "#e08c2c")
_IVORY = ("#fffbee", "#fffbee", "#e6d2c0")

TITLE = Style(_GILT, bold=True, size=2)
SILVER_TITLE = Style(("#e6dcd6", "#aaa4c0"), bold=True, size=2)
LARGE = Style(_IVORY, bold=True, size=2)
HEADING = Style(_GILT, bold=True)
STRONG = Style(_IVORY, bold=True)
QUIET_STRONG = Style(("#8c7ca4",), bold=True)
BADGE = Style(("#fffbee",), bold=True, edge=False)
BODY = Style(("#d4c8e0",), edge=False)
WARM = Style(("#ffe2a8",), edge=False)
MUTED = Style(("#b4a4c8",), edge=False)
FAINT = Style(("#80709c",), edge=False)
GOOD = Style(("#8fdc8e",), edge=False)
BAD = Style(("#f5907a",), edge=False)
OUTLINED = Style(("#fff0d0",))  # For text that stands on the arena.
SPOKEN = Style(("#fff0d0",), size=2)  # For sentences that a room has to read.

LINE = 11  # From one line of text to the next.
