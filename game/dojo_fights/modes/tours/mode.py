"""Asks which rules to show to the room. Each tour belongs to the mode that teaches its rules."""

from functools import partial

from dojo_fights.app.app import App
from dojo_fights.screens.dialog import Dialog
from dojo_fights.ui.menu import Button

_TOURS = (
    ("The dojo", "unarmed_tour", "Fist and kick, on six-sided dice, and the Arcade style.", "menu_academy"),
    ("The Weapons Court", "wuxia_tour", "Swords, bows and chi, by the wuxia rules.", "menu_court"),
)


def start_tours(app: App) -> None:
    def begin(mode: str) -> None:
        app.pop()
        app.start_mode(mode)

    buttons = [Button(label, partial(begin, mode), hint, icon) for label, mode, hint, icon in _TOURS]
    message = "A tour of a few minutes, in large type. The arrows or a clicker turn its pages."
    app.push(Dialog(app, "Show the rules", buttons, message, width=260))
