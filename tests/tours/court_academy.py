"""The wuxia lessons, tour and lab."""

from tests.modes.court.academy.steps import begin, settle, take_lesson


def tour(player):
    player.app.start_mode("court_lesson")
    player.wait(1, frame=0.5)
    yield "weapon lessons"
    player.tap("escape")
    begin(player, "missiles")
    settle(player)
    yield "a lesson's cards"
    player.tap("return")
    settle(player)
    yield "what a card led to"
    take_lesson(player)
    yield "learned"
    player.tap("escape", "escape")
    player.app.start_mode("wuxia_tour")
    player.tap("right", "right")
    settle(player)
    yield "wuxia tour"
    player.tap("tab")
    yield "wuxia chapters"
    player.tap("up", "return")
    settle(player)
    yield "wuxia tour, wounds"
    player.tap("escape")
    player.app.start_mode("court_lab")
    yield "lab setup"
    player.tap("left", "left", "down", "right", "down", "down", "down", "down", "right")
    yield "lab setup, changed"
    player.tap("tab")
    for name, keys in (
        ("lab, setting dice", "952"),
        ("lab, stopped on a roll", ("0", "return")),
        ("lab, undone", ("backspace",)),
    ):
        settle(player)
        for key in keys:
            player.tap(key)
            settle(player)
        yield name
    player.tap("escape")
