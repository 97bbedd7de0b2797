"""The colours that people may choose, by name."""

from dojo_fights.ui.theme import SIDES, Fill

PLAYER_COLOURS: dict[str, Fill] = {
    "orange": SIDES["a"],
    "sky": SIDES["b"],
    "green": ("#2a8c5a", "#62c878"),
    "pink": ("#c8487c", "#f088a4"),
    "yellow": ("#b48c14", "#f0d040"),
    "violet": ("#7448c0", "#a884f0"),
    "red": ("#b42434", "#f0584c"),
    "silver": ("#706a96", "#c4c0d8"),
}
