"""The seed of an event, which players may type to share their dice."""

from dojo_fights.app.app import App
from dojo_fights.data.conditions import LARGEST_SEED
from dojo_fights.screens.text_entry import DIGITS, TextEntry
from dojo_fights.ui.menu import Setting

_HINT = "The same seed gives the same draw, draft and dice. Choose it to type one; left draws another."


def seed_setting(app: App) -> Setting:
    def accept(text: str) -> None:
        app.next_seed = int(text)

    def change(step: int) -> None:
        if step < 0:
            app.new_seed()
            return
        text, digits = str(app.next_seed), len(str(LARGEST_SEED))
        app.push(TextEntry(app, "Seed", text, accept, objection=_objection, longest=digits, keys=DIGITS))

    return Setting("Seed", lambda: str(app.next_seed), change, _HINT)


def _objection(text: str) -> str | None:
    return None if text.isdecimal() else f"A seed is a whole number from 0 to {LARGEST_SEED}."
