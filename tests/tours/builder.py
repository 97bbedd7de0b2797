"""Every screen of the builder."""

from unittest.mock import patch

from tests import paths

LISTS = paths.MONK_LISTS


def spend(player, *points):
    """From the first stat down."""
    for count in points:
        player.tap(*["right"] * count, "down")


def tour(player):
    player.choose("Builder")
    yield "builder-empty"
    player.choose("New")
    yield "editor-new"
    spend(player, 4, 5, 2)
    yield "editor-spending"
    player.choose("Done")
    yield "editor-points-left"
    player.choose("Stay", "Paste code")
    player.type("4/5/3/9/9/9")
    player.tap("return")
    yield "editor-bad-code"
    player.tap(*["backspace"] * 5)
    player.type("2/0/5")
    player.tap("return")
    player.tap(*["up"] * 4)
    yield "editor-all-spent"
    player.choose("Name")
    player.type("W" * 24)
    yield "editor-name"
    player.tap("return")
    player.type("The Widest Name Under Heaven")
    player.tap("return")
    player.choose("Look")
    player.tap("right", "down", "right", "right", *["down"] * 4, "right", "right")
    yield "look"
    player.choose("Body")
    player.wait(0.6)
    yield "look-body"
    player.tap("escape")
    player.choose("Art")
    player.tap("down", "down")
    player.until(lambda: len(player.scene.chances) == len(player.scene.arts), frame=1 / 60)
    yield "arts"
    player.tap("return")
    player.choose("House rules", "Style", "Done")
    player.until(lambda: player.scene.appraisal.known == len(player.scene.edited.rivals), frame=1 / 60)
    yield "editor-arcade"
    player.choose("Who beats me?")
    yield "who-beats-me-arcade"
    player.tap("escape")
    player.choose("House rules", "Style", "Done", "Rivals")
    player.tap("right", "return", "down", "return", "right")
    yield "rivals"
    player.tap("escape")
    player.choose("Who beats me?")
    player.until(lambda: player.scene.counter, frame=1 / 60)
    yield "who-beats-me"
    player.tap("return")
    yield "counter-chosen"
    player.choose("Add to my rivals", "House rules")
    yield "editor-rules"
    player.tap("escape", "escape")
    yield "editor-leave"
    player.choose("Stay", "Done")
    player.drop(LISTS / "samples" / "many-scripts.csv")
    yield "import"
    player.choose(player.labels()[1])
    yield "import-warnings"
    player.tap("escape", "left", "return")
    yield "builder-list"
    player.drop(LISTS / "samples" / "windows-western.csv")
    yield "import-code-page"
    player.choose("Encoding")
    yield "import-encoding"
    player.tap("escape", "escape")
    player.drop(LISTS / "samples" / "many-faults.csv")
    yield "import-faults"
    player.tap("escape")
    player.choose("Delete")
    yield "builder-delete"
    player.choose("Stay", "Export")
    yield "builder-export"
    player.choose("Workbook")
    yield "builder-exported"
    player.choose("Close", "Fight")
    yield "builder-trial"
    with patch("os.fsync", side_effect=OSError("No space left on device")):
        player.app.toggle_sound()
        player.app.quit()
    yield "quit-unsaved"
