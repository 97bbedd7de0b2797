"""Plays the Academy's screens by posted input."""

from dojo_fights.fights.unarmed.reference.figures import fill
from dojo_fights.modes.academy.lessons.screen import LessonPhase
from dojo_rules import Side
from dojo_rules.unarmed.advice import FREE_STATS

KEYS = {"go": "return", "right": "right", "fist": "f", "kick": "g"}
BUTTONS = {"go": "a", "right": "dpad_right", "fist": "x", "kick": "y"}


def right_limb(scene):
    staged = scene.step.strike
    return scene.bout.wanted(staged) if staged else scene.matchup.best_limb(Side.A)


def right_option(scene):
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
        elif scene.phase is LessonPhase.CHOOSING:
            press(right_limb(scene))
        elif scene.phase is LessonPhase.ANSWERING and scene.menu.focus != right_option(scene):
            press("right")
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
