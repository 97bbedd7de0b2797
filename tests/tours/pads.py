"""Pads of each make, setting up an unknown one, and a name typed through an input method."""

import pygame

from dojo_fights.screens.text_entry import TextEntry
from tests.virtual_pad import PS5, SWITCH, UNKNOWN, VirtualPad


def tour(player):
    pads = [VirtualPad(player, PS5, "PS5 Controller"), VirtualPad(player, SWITCH, "Nintendo Switch Pro Controller")]
    try:
        pads[0].press("dpad_down")
        player.wait(0.3)
        yield "connected"
        player.app.notices.waiting.clear()
        player.choose("Options", "Controls")
        player.wait(0.3)
        yield "two-makes"
        player.tap("escape", "escape")
        pads += [VirtualPad(player), VirtualPad(player)]
        for pad in pads:
            pad.unplug()
        player.app.notices.waiting.clear()
        pads[-1].plug()
        yield "whose-pad"
        player.choose("2P")
        pads.append(stick := VirtualPad(player, UNKNOWN, "Generic USB Joystick"))
        yield "unknown"
        stick.press(0)
        stick.hat(1, 4, 4)
        yield "set-up"
        stick.hat(8, 2)
        stick.press(0, 1, 2, 3, 11, 11)
        yield "set-up-skipping"
        player.tap("escape")
    finally:
        for pad in pads:
            pad.unplug()
    player.app.notices.waiting.clear()
    player.app.push(TextEntry(player.app, "Name", "", print))
    player.type("李")
    player.post(pygame.TEXTEDITING, text="xiao shan", start=9, length=0)
    player.step()
    yield "composing"
    player.app.pop()
