import re
import shutil

import pytest

from dojo_fights.data.lesson_progress import PROGRESS, LessonProgress
from dojo_fights.fights.unarmed.director import UnarmedDirector
from dojo_fights.fights.unarmed.reference.example import usual
from dojo_fights.fights.unarmed.reference.figures import fill
from dojo_fights.fights.unarmed.reference.pages import reference
from dojo_fights.modes.academy.content import lessons
from dojo_fights.modes.academy.lessons.screen import CLICK_TO_GO_ON, LessonPhase
from dojo_fights.screens.teacher import SpeechBand
from dojo_rules import Result, Rolled, StrikeEnded
from tests import paths
from tests.faces import hidden_faces
from tests.modes.academy.steps import BUTTONS, right_option, take_lesson

RULES = {f"{letter}{number + 1}" for letter, count in (("U", 17), ("G", 4), ("C", 6)) for number in range(count)}
TWO_ROWS = 38  # A third would fill the band to its edges.
STAGED_RESULTS = {
    "strike": [Result.KO, Result.KO],
    "chi": [Result.EVADED, Result.PARRIED],
    "arts": [Result.KO, Result.MISSED],
    "hitting": [Result.MISSED, Result.SHRUGGED],
    "wounding": [Result.SHRUGGED, Result.MISSED, Result.KO],
    "evading": [Result.EVADED, Result.KO],
    "ones-and-sixes": [Result.MISSED, Result.KO],
    "fist-or-kick": [Result.EVADED],
    "survivor": [Result.KO],
    "guard": [Result.PARRIED, Result.PARRIED, Result.KO],
}


def begin(player, lesson_id):
    player.choose("Academy", "Lessons")
    place = [lesson.id for lesson in lessons()].index(lesson_id)
    player.click(player.scene.hotspots()[place].rect.center)
    return player.scene


def texts(step):
    tasks = [task.wrong for task in (step.quiz, step.strike) if task]
    return [step.say, step.then, *tasks, *(step.strike.notes if step.strike else ())]


def test_every_rule_is_taught_and_is_in_the_reference():
    assert {rule for lesson in lessons() for rule in lesson.teaches} == RULES
    assert {entry.rule for page in reference() for entry in page.entries} - {""} == RULES


def test_no_figure_is_typed_into_what_master_pei_says():
    said = [text for lesson in lessons() for step in lesson.steps for text in texts(step)]
    written = [re.sub(r"\b[UC]\d+", "", entry.text) for page in reference() for entry in page.entries]
    assert [text for text in said + written if re.search(r"\d", text)] == []
    assert fill("{points} {builds} {even} {easiest} {penalty} {low_half}", usual().matchup) == "20 42,504 4+ 2+ -1 1-3"


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.id)
def test_a_lesson_plays_out_as_it_is_told(player, monkeypatch, lesson):
    scene, shown = begin(player, lesson.id), {}
    perform = UnarmedDirector.perform

    def note_and_perform(ring, events, **how):
        if scene.step.strike:
            shown.setdefault(scene.place, []).extend(events)
        perform(ring, events, **how)

    monkeypatch.setattr(UnarmedDirector, "perform", note_and_perform)
    band = SpeechBand()
    for _ in take_lesson(player):
        assert scene.teacher.fits, scene.teacher.words
        assert not hidden_faces(player, scene.director, most=0.1), scene.teacher.words
        for text in texts(scene.step):
            band.say(fill(text, scene.matchup, 6))
            assert band.height <= TWO_ROWS and "{" not in band.words, text
    results = [event.result for events in shown.values() for event in events if isinstance(event, StrikeEnded)]
    assert results == STAGED_RESULTS.get(lesson.id, [])
    for place, events in shown.items():
        assert tuple(event.die for event in events if isinstance(event, Rolled)) == lesson.steps[place].strike.dice
    assert player.app.store[PROGRESS].reload().lessons == (lesson.id,)


def test_a_lesson_by_pad_leads_to_the_next(player):
    begin(player, "hitting")
    list(take_lesson(player, lambda meaning: player.button(BUTTONS[meaning])))
    player.button("a")
    assert player.scene.lesson.id == "wounding"
    player.button("b")
    assert player.screen_name == "LessonListScene"


def test_a_lesson_by_mouse(player):
    scene = begin(player, "hitting")

    def click(_):
        if scene.phase is LessonPhase.BUILDING:
            player.click(scene.board.rows.area.center)
        elif scene.phase in (LessonPhase.CHOOSING, LessonPhase.ANSWERING):
            player.click(scene.menu.rects[right_option(scene)].center)
        else:
            player.click(CLICK_TO_GO_ON.center)

    list(take_lesson(player, click))
    player.tap("escape")
    assert player.screen_name == "LessonListScene"
    assert player.app.store[PROGRESS].value.lessons == ("hitting",)


def test_stepping_back_redoes_the_step_and_then_goes_to_the_one_before(player):
    scene = begin(player, "hitting")
    next(each for each in take_lesson(player) if each.place == 2 and each.phase is LessonPhase.LISTENING)
    player.tap("left")
    assert (scene.place, scene.phase, scene.matchup.a.ksk) == (2, LessonPhase.CHOOSING, 5)
    assert not any(isinstance(event, Rolled) for event in scene.director.hud.events)
    player.tap("pageup")
    assert (scene.place, scene.phase, scene.matchup.a.ksk) == (1, LessonPhase.BUILDING, 3)
    player.button("leftshoulder", "leftshoulder")
    assert scene.place == 0
    list(take_lesson(player))
    assert player.app.store[PROGRESS].value.lessons == ("hitting",)


def test_stepping_back_into_a_bout_finds_its_chi_as_it_was(player):
    scene = begin(player, "chi")
    next(each for each in take_lesson(player) if each.place == 2)
    assert scene.director.hud.meters["a"].chi == 1
    player.tap("left")
    assert (scene.place, scene.director.hud.meters["a"].chi, scene.bout.attacker) == (1, 0, "b")


def test_a_wrong_choice_is_explained_and_rolls_nothing(player):
    scene = begin(player, "fist-or-kick")
    player.tap("f")
    assert scene.phase is LessonPhase.CHOOSING
    assert "9.3% against 22.2%" in scene.teacher.words
    player.wait(7, frame=1)
    assert scene.teacher.words == scene.step.say
    player.tap("escape")
    assert player.app.store[PROGRESS].value.lessons == ()


def test_a_wrong_answer_may_be_tried_again(player):
    begin(player, "points")
    scene = next(scene for scene in take_lesson(player) if scene.phase is LessonPhase.ANSWERING)
    player.choose("Two")
    assert scene.phase is LessonPhase.ANSWERING and "✗" in scene.teacher.words
    player.choose("One")
    assert scene.phase is LessonPhase.LISTENING


def test_the_ring_waits_on_a_die_while_master_pei_explains_it(player):
    scene = begin(player, "ones-and-sixes")
    player.tap("g")
    player.wait(6, frame=1)
    assert scene.director.paused and scene.director.hud.events[-1].die == 1
    assert scene.teacher.words.startswith("A 1 always fails")


def test_the_list_ends_with_the_weapons_lesson(player):
    player.choose("Academy", "Lessons")
    player.tap("up", "return")
    assert player.scene.title == "Weapon lessons"


def test_the_sample_file_opens_whole(home, player):
    home.mkdir(exist_ok=True)
    shutil.copy(paths.SAMPLES / "academy.json", home)
    assert player.app.store[PROGRESS].reload() == LessonProgress(("points", "first"), {"one-point": 3, "mirror": 1})
    player.choose("Academy", "Lessons")
    player.tap("return")
    assert player.scene.lesson.id == "strike"


@pytest.mark.parametrize("damage", [{"stars": {"mirror": 4}}, {"stars": {"mirror": "3"}}, {"lessons": [1]}])
def test_nonsense_in_the_file_is_named(damage):
    with pytest.raises(ValueError, match=r"mirror|lessons\[0\]"):
        PROGRESS.read({"version": 1, **damage})


def test_the_reference_is_one_key_away_in_a_fight(player):
    player.choose("Quick fight")
    player.tap("return")
    player.await_turn()
    fight = player.scene
    player.tap("h", "left")
    assert player.scene.place == len(player.scene.tabs) - 1
    player.click(player.scene.tabs[2].center)
    assert player.scene.place == 2
    player.tap("h")
    assert player.scene is fight
