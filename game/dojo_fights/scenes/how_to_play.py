"""The rules on one screen."""

import pygame

from dojo_fights.input.actions import Action, Control
from dojo_fights.scene import Scene
from dojo_fights.scenes.backdrop import draw_backdrop
from dojo_fights.ui import theme
from dojo_fights.ui.panels import arrow, panel, paragraph
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import draw_text

_ROLLS = (
    ("HIT 4+", 5, "+1 for each point that your skill (Fsk or Ksk) is above the foe's same skill, -1 for each below."),
    ("WOUND 4+", 4, "+1 for each point that your strength (Fstr or Kstr) is above the foe's T, -1 for each below."),
    ("EVADE 5+", 2, "The defender's last chance. If this die fails, he is knocked out and the round is yours."),
)
_NOTES = (
    (
        "A STRIKE",
        "Monks take turns. Choose fist or kick; each card shows its chance of a knock-out. "
        "The first die to stop a strike ends it. A 1 always fails and a 6 always succeeds.",
    ),
    (
        "SPEED",
        "The faster monk strikes first; if level, a die decides.\nTwice as fast: +1 to hit.\n"
        "Three times: the foe has -1 to hit.\nMore than three times: +1 to evade.",
    ),
    (
        "THE MONK",
        "20 points buy speed (Sp), fist skill and strength (Fsk, Fstr), kick skill and strength (Ksk, Kstr), "
        "toughness (T) and one wound (W). Every build has one that beats it.",
    ),
    (
        "HONEST DICE",
        "You and the AI roll the same dice, and nothing ever nudges them. "
        "The bar at the top is your exact chance to win the round, worked out again after every die.",
    ),
)


class HowToPlayScene(Scene):
    def controls(self) -> list[Control]:
        others = [Control(action, "", self.app.pop) for action in (Action.CONFIRM, Action.HELP)]
        return [Control(Action.BACK, "Back", self.app.pop), *others]

    def draw(self, surface: pygame.Surface) -> None:
        draw_backdrop(surface, self.age, "How to play")
        for step, (name, face, text) in enumerate(_ROLLS):
            box = pygame.Rect(20 + step * 203, 44, 194, 88)
            panel(surface, box, theme.CRIMSON, lit=True)
            picture("die").draw(surface, (box.x + 28, box.centery), face - 1)
            draw_text(surface, name, box.x + 54, box.y + 10, theme.TITLE)
            paragraph(surface, text, box.x + 54, box.y + 32, 132, theme.WARM)
            if step:
                arrow(surface, (box.x - 1, box.centery), (1, 0))
        for place, (heading, text) in enumerate(_NOTES):
            box = pygame.Rect(20 + place % 2 * 304, 146 + place // 2 * 92, 296, 82)
            panel(surface, box)
            draw_text(surface, heading, box.x + 12, box.y + 11, theme.HEADING)
            paragraph(surface, text, box.x + 12, box.y + 27, box.w - 24)
