"""The panels on either side of the ring during a lesson."""

import pygame

from dojo_fights.fights.unarmed.hud import UnarmedHud
from dojo_fights.fights.unarmed.reference import exhibits
from dojo_fights.modes.academy.content import Exhibit, Lesson, LessonStep
from dojo_fights.screens.teacher import NAME, Teacher
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Menu
from dojo_fights.ui.panels import arrow, diamond, panel, paragraph
from dojo_fights.ui.text import draw_text
from dojo_fights.widgets.portraits import LARGE

_LEFT = pygame.Rect(3, 60, 178, 104)
RIGHT = pygame.Rect(459, 60, 178, 0)
ANSWERS = pygame.Rect(76, 292, 488, 54)
# Not the right side, where one click too many on a stat would skip what Master Pei says about it.
CLICK_TO_GO_ON = pygame.Rect(0, 0, RIGHT.x, SCREEN.h)
WORDS_WIDTH = _LEFT.w - 16
_HEIGHTS = {Exhibit.STATS: 110, Exhibit.LADDER: 88, Exhibit.LIMBS: 104, Exhibit.MIX: 104}
_ROLL_HEIGHT = 68


def task_top(step: LessonStep) -> int:
    """Where the stats to change begin."""
    return RIGHT.y + (_HEIGHTS.get(step.show, _ROLL_HEIGHT) + 5 if step.show else 0)


def draw_teacher(
    surface: pygame.Surface, teacher: Teacher, lesson: Lesson, place: int, waiting: bool, seconds: float
) -> None:
    box = pygame.Rect(_LEFT.topleft, (_LEFT.w, _LEFT.h + teacher.height))
    panel(surface, box, lit=True)
    teacher.draw_face(surface, (box.x + 6, box.y + 6), LARGE)
    x, y = box.x + 96, box.y + 10
    draw_text(surface, NAME.upper(), x, y, theme.HEADING)
    paragraph(surface, lesson.title, x, y + 13, box.right - 6 - x, theme.WARM)
    for step in range(len(lesson.steps)):
        diamond(surface, (x + 5 + 13 * step, y + 46), step <= place)
    for rule in lesson.steps[place].teaches:
        x += exhibits.draw_tag(surface, rule, x, y + 68, theme.INDIGO) + 3
    teacher.draw_words(surface, box.x + 8, box.y + 97)
    if waiting:
        arrow(surface, (box.right - 14, box.bottom + 2 + round(seconds * 3) % 2), (0, 1))


def draw_answers(surface: pygame.Surface, menu: Menu) -> None:
    panel(surface, ANSWERS)
    draw_text(surface, "YOUR ANSWER", ANSWERS.centerx, ANSWERS.y + 8, theme.HEADING, 0.5)
    menu.draw(surface)


def draw_dice_label(surface: pygame.Surface, step: LessonStep) -> None:
    if step.spar:
        exhibits.draw_tag(surface, "FAIR DICE", SCREEN.centerx, 60, theme.JADE, 0.5)
    elif step.strike or (step.opening and step.opening.die):
        exhibits.draw_tag(surface, "STAGED DICE", SCREEN.centerx, 60, theme.CRIMSON, 0.5)


def draw_exhibit(surface: pygame.Surface, step: LessonStep, hud: UnarmedHud) -> None:
    box, matchup = pygame.Rect(RIGHT.topleft, (RIGHT.w, task_top(step) - RIGHT.y - 5)), hud.matchup
    match step.show:
        case Exhibit.STATS:
            exhibits.draw_glossary(surface, box)
        case Exhibit.LADDER:
            exhibits.draw_ladder(surface, box, matchup.a.sp, matchup.b.sp)
        case Exhibit.LIMBS:
            exhibits.draw_limbs(surface, box, matchup)
        case Exhibit.MIX:
            exhibits.draw_mix(surface, box, matchup)
        case Exhibit.HIT | Exhibit.WOUND | Exhibit.EVADE as roll:
            track, place = hud.dice_panels, exhibits.ROLLS.index(roll)
            rolled = track.landed[place].die if place < len(track.landed) else None
            exhibits.draw_roll(surface, box, roll, getattr(track.strike, roll), rolled)
