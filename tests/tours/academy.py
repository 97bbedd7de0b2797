"""Every screen of the Academy."""

from dojo_fights.fights.unarmed.reference.pages import reference
from dojo_fights.modes.academy.content import lessons, riddle_entries
from tests.modes.academy.steps import build, push, take_lesson


def tour(player):
    player.choose("Academy")
    player.wait(1)
    yield "academy"
    for visit in (_lessons, _lab, _riddles, _reference):
        yield from visit(player)
        player.tap("escape")
    player.tap("escape")


def _lessons(player):
    player.choose("Lessons")
    player.wait(1)
    yield "lessons"
    player.tap("return")
    seen = set()
    for lesson in lessons():
        for scene in take_lesson(player):
            state = (scene.phase, scene.step.show, scene.director.paused, scene.bout.offers_breath)
            if state not in seen:
                seen.add(state)
                player.wait(1.5, frame=0.5)
                yield f"lesson {lesson.id} {scene.place + 1} {scene.phase.name.lower()}"
        if lesson is lessons()[0]:
            yield "lesson learned"
        player.choose("All lessons" if lesson is lessons()[-1] else "Next lesson")
    player.wait(1)
    yield "lessons all learned"


def _lab(player):
    player.choose("Rules lab")
    player.wait(0.5)
    yield "lab strike"
    push(player, *["Speed:"] * 9)
    push(player, "Read the Guard", "Speed defends")
    player.wait(0.5)
    yield "lab over the points, house rules"
    push(player, "Read the Guard", "Speed defends")
    player.tap("tab")
    player.wait(0.5)
    yield "lab speed"
    push(player, "Bring in another")
    player.tap("f", "return")
    yield "lab typing a monk"
    player.tap("escape", "tab")
    player.wait(0.5)
    yield "lab step opening"
    player.tap("return")
    player.wait(4)
    push(player, "die to 6", "die to 5")
    player.wait(2)
    yield "lab step wound"
    push(player, "die to 1")
    player.wait(6)
    yield "lab step knock-out"
    player.tap("tab")
    yield "lab tally ready"
    player.tap("return")
    player.wait(1.5)
    yield "lab tally rolling"
    player.until(lambda: not player.scene.page.rolling, frame=1)
    yield "lab tally done"
    player.tap("tab")
    player.wait(1.5)
    yield "lab heat map"
    push(player, "Classic:", "Chi:", "His art", "His art")
    player.until(lambda: len(player.scene.page.cells) == 144, frame=1 / 60)
    yield "lab arcade heat map"
    for tab in ("STRIKE", "SPEED", "TALLY"):
        push(player, tab)
        yield f"lab arcade {tab.lower()}"
    push(player, "STEP", "GO ON", *["Strike:"] * 3, "die to 6", "die to 6", "die to 1")
    player.wait(4, frame=0.5)
    yield "lab arcade step"
    player.tap("h")
    yield "rules of this fight"
    player.tap("escape")


def _riddles(player):
    player.choose("Riddles")
    player.wait(1)
    yield "riddles"
    player.tap("return")
    player.wait(1)
    yield "riddle"
    build(player, riddle_entries()[0].riddle.best)
    player.tap("return")
    player.wait(0.5)
    yield "riddle solved"
    player.tap("escape")
    player.choose("The circle")
    player.tap("right", "right", "tab")
    player.wait(1)
    yield "riddle of three, hint"
    player.tap("escape")


def _reference(player):
    player.choose("The rules")
    player.wait(0.5)
    for page in reference():
        yield f"rules {page.title.lower()}"
        player.tap("right")
