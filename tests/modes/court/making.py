"""Ways through the fighter editor and the skirmish screen, by posted input. They draw nothing, for speed."""

from pathlib import Path

import pygame

from tests.modes.court import steps

CASES = Path(__file__).parents[2] / "cases"


def tap(player, *keys):
    for key in keys:
        steps.press(player, key)


def name(player, text):
    assert player.screen_name == "TextEntry"
    player.post(pygame.TEXTINPUT, text=text)
    tap(player, "return")


def choose_row(player, *labels):
    """Click the label of each row of a form."""
    for label in labels:
        rect = player.scene.menu.rects[player.labels().index(label)]
        player.click((rect.x + 50, rect.y + 5))


def go_to(player, label):
    tap(player, *["down"] * ((player.labels().index(label) - player.scene.menu.focus) % len(player.labels())))


def step(player, label, by):
    go_to(player, label)
    tap(player, *["right" if by > 0 else "left"] * abs(by))


def row(player, label):
    return player.scene.menu.items[player.labels().index(label)]


def pick(player, fighter):
    """Choose from the list of fighters."""
    names = [one and one.name for one in player.scene.rows]
    tap(player, *["down"] * ((names.index(fighter) - player.scene.list.focus) % len(names)), "return")
