"""Plays the Academy's screens by posted input."""

from dojo_fights.fights.unarmed.reference.figures import fill
from dojo_fights.modes.academy.lessons.choices import cards_of
from dojo_fights.modes.academy.lessons.screen import LessonPhase
from dojo_rules.unarmed.advice import FREE_STATS

KEYS = {"go": "return", "right": "right", "down": "down"}
BUTTONS = {"go": "a", "right": "dpad_right", "down": "dpad_down"}


def right_card(scene):
    """In a fair bout, the last card: the kick, the art, or passing."""
    keys = list(cards_of(scene.bout.prompt).values())
    return keys.index(scene.bout.wanted(scene.bout.prompt)) if scene.step.strike else len(keys) - 1


def right_option(scene):
    if scene.phase is LessonPhase.CHOOSING:
        return right_card(scene)
    return [button.label for button in scene.menu.items].index(fill(scene.step.quiz.answer, scene.matchup))


def take_lesson(player, press=None, frame=0.5):
    """Do as Master Pei says until the lesson is over. Yields before each input."""
    scene = player.scene
    press = press or (lambda meaning: player.tap(KEYS[meaning]))
    while player.scene is scene:
        player.until(lambda: scene.phase is not LessonPhase.WATCHING or player.scene is not scene, frame)
        if player.scene is not scene:
            return
        yield scene
        if scene.phase is LessonPhase.BUILDING:
            press("right")
        elif scene.phase in (LessonPhase.CHOOSING, LessonPhase.ANSWERING) and scene.menu.focus != right_option(scene):
            press("down")
        else:
            press("go")


def build(player, target):
    """Turn the monk of the riddle on screen into `target`: take points first, then place them."""
    scene = player.scene
    for key, sign in (("left", -1), ("right", 1)):
        for stat in FREE_STATS:
            player.tap(*[key] * (sign * (target.stats[stat] - scene.answer.monk.stats[stat])), "down")


def knob(player, words):
    return next(knob for knob in player.scene.knob_panel.knobs if words in knob.label or words in knob.hint)


def push(player, *names):
    """Click the right half of each of the lab's knobs that has these words."""
    for words in names:
        rect = knob(player, words).rect
        player.click((rect.right - 3, rect.centery))
