"""The colours that people may choose, by name. Commands read them too, so this needs no pygame."""

PLAYER_COLOURS = {
    "orange": ("#dc6218", "#fb9c1e"),
    "sky": ("#2c8cb0", "#56c4d8"),
    "green": ("#2a8c5a", "#62c878"),
    "pink": ("#c8487c", "#f088a4"),
    "yellow": ("#b48c14", "#f0d040"),
    "violet": ("#7448c0", "#a884f0"),
    "red": ("#b42434", "#f0584c"),
    "silver": ("#706a96", "#c4c0d8"),
}
