"""The seed of an event, which players may type to share their dice."""

from dojo_fights.app.app import App
from dojo_fights.data.conditions import LARGEST_SEED
from dojo_fights.screens.text_entry import DIGITS, TextEntry
from dojo_fights.ui.menu import Setting

_HINT = "The same seed gives the same draw, draft and dice. Choose it to type one; left draws another."


class SeedChoice:
    def __init__(self, app: App) -> None:
        self._app = app
        self.value = app.new_seed()

    def setting(self) -> Setting:
        return Setting("Seed", lambda: str(self.value), self._change, _HINT)

    def _change(self, step: int) -> None:
        if step < 0:
            self.value = self._app.new_seed()
            return
        text, digits = str(self.value), len(str(LARGEST_SEED))
        self._app.push(
            TextEntry(self._app, "Seed", text, self._accept, objection=_objection, longest=digits, keys=DIGITS)
        )

    def _accept(self, text: str) -> None:
        self.value = int(text)


def _objection(text: str) -> str | None:
    return None if text.isdecimal() else f"A seed is a whole number from 0 to {LARGEST_SEED}."
