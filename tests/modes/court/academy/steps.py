"""Taking the wuxia lessons."""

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
