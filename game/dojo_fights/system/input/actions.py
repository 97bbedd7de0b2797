"""What a player can mean, and how a screen says what it listens for."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

import pygame

from dojo_rules import Side


class Action(Enum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    CONFIRM = auto()
    BACK = auto()
    FIST = auto()
    KICK = auto()
    ART = auto()
    HURRY = auto()
    PAUSE = auto()
    MORE = auto()  # A screen's second view: the detail in a fight, the rival in monk select.
    HELP = auto()
    SHEET = auto()  # An armed fighter's character sheet.
    PAGE_BACK = auto()  # These two are what a presenter's clicker sends.
    PAGE_ON = auto()
    ERASE = auto()  # A letter, or the face of a real die.
    FULLSCREEN = auto()
    MUTE = auto()


DIRECTIONS = {Action.UP: (0, -1), Action.LEFT: (-1, 0), Action.DOWN: (0, 1), Action.RIGHT: (1, 0)}
VERTICAL = (Action.UP, Action.DOWN)
HORIZONTAL = (Action.LEFT, Action.RIGHT)


class Press(NamedTuple):
    """A key or button went down. It acts as the first of its `meanings` that the screen listens for.

    `player` is the side whose device it was, or None for what both players share.
    """

    meanings: tuple[Action, ...]
    player: Side | None = None


class Pointer(NamedTuple):
    position: tuple[int, int]
    clicked: bool


class Typed(NamedTuple):
    text: str


class Composing(NamedTuple):
    """What an input method has so far, which is not yet typed. It is empty once that is given up."""

    text: str


class Control(NamedTuple):
    """Something that a screen does on an action. The prompts are drawn from these, so they cannot disagree.

    With a `player`, the other side's devices are ignored. With no `label`, there is no prompt.
    """

    action: Action
    label: str
    run: Callable[[], object]
    player: Side | None = None

    def answers(self, action: Action, player: Side | None) -> bool:
        return action is self.action and (self.player is None or player in (None, self.player))


class Hotspot(NamedTuple):
    """Where the mouse works. A click hovers first."""

    rect: pygame.Rect
    click: Callable[[], object]
    hover: Callable[[], object] = lambda: None


def steering(
    label: str, move: Callable[[int, int], object], actions: tuple[Action, ...] = (), player: Side | None = None
) -> list[Control]:
    """Controls that call `move(dx, dy)`; for all four directions unless `actions` names fewer."""
    return [Control(action, label, partial(move, *DIRECTIONS[action]), player) for action in actions or DIRECTIONS]
