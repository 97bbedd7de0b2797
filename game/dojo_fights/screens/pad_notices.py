"""Telling the players about a pad that has arrived, and asking whose it is when the game cannot tell."""

from functools import partial

from dojo_fights.app.app import App
from dojo_fights.screens.dialog import Dialog
from dojo_fights.screens.pad_layout_screen import PadLayoutScene
from dojo_fights.system.input.pads import Pad, PadNews, PadStatus
from dojo_fights.ui.menu import Button
from dojo_rules import Side

PLAYER_NAMES = {Side.A: "1P", Side.B: "2P"}


def tell_of_pad(app: App, news: PadNews) -> None:
    pad, status = news
    if status is PadStatus.UNKNOWN:
        app.notices.add(_unknown(pad))
    elif status is PadStatus.UNKNOWN_PRESSED:
        if not isinstance(app.scene, PadLayoutScene):
            app.notices.waiting.pop(_unknown(pad), None)
            app.scene.lose_focus()
            app.push(PadLayoutScene(app, pad))
    elif status is PadStatus.SIDE_GUESSED:
        app.scene.lose_focus()
        buttons = [Button(name, partial(_give, app, pad, side)) for side, name in PLAYER_NAMES.items()]
        app.push(Dialog(app, "Whose pad?", buttons, "Both pads are alike. Who holds the one that came back first?"))
    elif pad.side:
        app.notices.add(f"{pad.name} plays for {PLAYER_NAMES[pad.side]}. Swap pads in Options, Controls.", seconds=3)


def _unknown(pad: Pad) -> str:
    return f"The game does not know the buttons of {pad.name}. Press one of them to set it up."


def _give(app: App, pad: Pad, side: Side) -> None:
    if pad.side is not side:
        app.input.swap_pads()
    app.pop()
