import re
import shutil
from pathlib import Path

import pytest

from dojo_fights.data.lesson_progress import PROGRESS, LessonProgress
from dojo_fights.fights.armed.preferences import PREFERENCES
from dojo_fights.modes.academy.content import lessons
from dojo_fights.modes.court.academy.content import court_lessons, rule_boards, tour_chapters
from dojo_fights.modes.court.academy.staging import after, opening
from dojo_rules.errors import RulesError
from tests.modes.court.academy.steps import begin, settle, take_lesson

STEPS = [step for lesson in (*court_lessons(), *tour_chapters()) for step in lesson.steps]


def test_no_figure_is_typed_in():
    texts = [said.say for step in STEPS for said in (step, *step.cards)]
    texts += [lesson.summary for lesson in court_lessons()]
    texts += [text for board in rule_boards().values() for row in board.rows for text in row]
    assert not [text for text in texts if re.search(r"\d", re.sub(r"{.*?}", "", text))]


def test_a_step_goes_on_from_a_choice_only_if_one_card_leads_on():
    for lesson in court_lessons():
        for step, following in zip(lesson.steps, (*lesson.steps[1:], None), strict=True):
            onward = sum(not card.again for card in step.cards)
            assert not step.cards or onward == 1 or (onward and (not following or following.situation)), step.say
    assert all(any(step.cards for step in lesson.steps) for lesson in court_lessons())


def test_a_move_that_the_rules_do_not_offer_is_an_error():
    with pytest.raises(RulesError, match="attack:1:bow cannot be played"):
        after(opening("duel"), ("attack:1:bow",))


def test_a_poor_card_is_played_out_and_then_asked_again_and_the_river_is_seen_to_fill_and_empty(player):
    scene = begin(player, "dice")
    player.tap("return", "right", "pagedown")
    settle(player)
    assert player.labels() == ["keep", "bank"]
    player.tap("return")
    assert "gone for good" in scene.teacher.words
    player.tap("return")
    assert (scene.place, scene.choosing, scene.menu.focus) == (3, True, 1)
    player.tap("return")
    settle(player)
    table = scene.court.director.hud.table_of(0)
    assert (table.river, table.sets[0]) == ((7, 7), (9, 9))
    player.tap("return", "return")
    player.choose("unleash")
    settle(player)
    table = scene.court.director.hud.table_of(0)
    assert (table.river, table.sets[0]) == ((), (7, 7, 7))


def test_stepping_back_takes_back_the_card_and_then_the_step(player):
    scene = begin(player, "damage")
    player.tap("return", "return")
    player.choose("aura:1")
    settle(player)
    assert scene.court.director.hud.now.fighters[1].damage == 13
    player.tap("left")
    assert (scene.place, scene.choosing, scene.court.director.hud.now.fighters[1].damage) == (2, True, 0)
    player.tap("pageup", "left", "left")
    assert scene.place == 0 and "45" in scene.teacher.words


def test_a_lesson_by_pad_is_remembered_beside_a_released_file_and_leads_to_the_next(home, player):
    home.mkdir(exist_ok=True)
    shutil.copy(Path(__file__).parents[3] / "samples" / "academy.json", home)
    player.choose("Weapon lessons")
    player.button("a")
    take_lesson(player, lambda _: player.button("a"))
    learned = LessonProgress(("points", "first", "court-dice"), {"one-point": 3, "mirror": 1})
    assert player.app.store[PROGRESS].reload() == learned
    player.choose("Next lesson")
    assert player.scene.lesson.id == "court-weapons"
    assert not {lesson.id for lesson in court_lessons()} & {lesson.id for lesson in lessons()}


def test_the_last_lesson_wins_the_courts_cup_and_leads_to_the_lab(player):
    player.app.store[PROGRESS].save(LessonProgress(tuple(lesson.id for lesson in court_lessons()[:-1])))
    player.choose("Weapons Court", "Lessons")
    player.tap("return")
    assert player.app.store[PREFERENCES].reload().won == ()
    take_lesson(player)
    assert player.app.store[PREFERENCES].reload().won == ("lesson",)
    player.choose("Go on")
    assert player.screen_name == "LabSetupScene"
