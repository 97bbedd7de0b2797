"""Taking the wuxia lessons."""

from dojo_fights.modes.court.academy.boards import PLACES, board_picture
from dojo_fights.modes.court.academy.content import court_lessons

LEAP = 30  # Seconds that see any step through.


def begin(player, lesson_id):
    player.app.start_mode("court_lesson")
    player.scene.rows.focus = [lesson.id for lesson in court_lessons()].index(f"court-{lesson_id}")
    player.tap("return")
    return player.scene


def settle(player):
    player.step(LEAP)
    player.step()


def take_lesson(player, press=None):
    """To its end, with the cards in the order in which the cursor offers them."""
    scene = player.scene
    while player.scene is scene:
        (press or player.tap)("return")


def hidden_fighters(court, cards=()):
    """Those who stand behind a board or a card."""
    boxes = [board_picture(board).get_rect(topleft=PLACES[side].topleft) for side, board in court.boards.items()]
    assert all(box.bottom <= PLACES["a"].bottom for box in (*boxes, *cards))
    standing = [court.director.cast[one.who].x for one in court.director.hud.now.fighters if one.fighting]
    return [x for x in standing for box in (*boxes, *cards) if box.left - 10 < x < box.right + 10]
