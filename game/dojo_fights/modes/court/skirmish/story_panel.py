"""A skirmish's title, briefing and last lines."""

from collections.abc import Callable
from functools import partial

from dojo_fights.data.wuxia_content import LONGEST_STORY, LONGEST_TERM, LONGEST_TITLE
from dojo_fights.fights.armed import dialogue
from dojo_fights.modes.court.skirmish.draft import SIDE_NAMES
from dojo_fights.modes.court.skirmish.panel_screen import SkirmishPanel
from dojo_fights.screens.text_entry import PROSE, TextEntry
from dojo_fights.ui import theme
from dojo_fights.ui.form import FormRow
from dojo_rules import Side
from dojo_rules.wuxia.events import Ending

_ENDINGS = {
    Ending.ESCORTED: "If escorted",
    Ending.WARD_FELL: "If the ward falls",
    Ending.TOO_LATE: "If too late",
    Ending.JUDGED: "If judged",
    Ending.DEFEATED: "If beaten",
}
_USUAL = "Left empty, the game says: {}"


class StoryPanel(SkirmishPanel):
    def heading(self) -> tuple[str, str, theme.Fill]:
        return "Story", "Shown before and after the fight", theme.INDIGO

    def rows(self) -> list[FormRow]:
        encounter, setup = self.draft.encounter, self.draft.setup
        ours = encounter.people[0] if encounter.people else Side.A
        title = "It heads the briefing, and names the replay."
        rows = [FormRow("Title", title, encounter.title, press=self._ask_title, verb="Type")]
        for label, entry, longest, usual in (
            ("Briefing", "story", LONGEST_STORY, dialogue.story(setup)),
            ("To win", "win", LONGEST_TERM, dialogue.aim(setup, ours)),
            ("To lose", "loss", LONGEST_TERM, dialogue.aim(setup, ours.other)),
        ):
            accept = partial(self._set_text, entry)
            rows.append(self._row(label, _USUAL.format(usual), getattr(encounter, entry), longest, accept))
        for key, label, hint in (
            *((side, f"If {SIDE_NAMES[side].lower()} wins", "The last line, when that side wins.") for side in Side),
            *((why, label, "The last line for this ending, in place of a side's.") for why, label in _ENDINGS.items()),
        ):
            text = encounter.epilogues.get(key, "")
            rows.append(self._row(label, hint, text, LONGEST_STORY, partial(self._set_epilogue, str(key))))
        return [*rows, FormRow("Clear all", "Empty every text but the title.", press=self._clear)]

    def _row(self, label: str, hint: str, text: str, longest: int, accept: Callable[[str], object]) -> FormRow:
        def ask() -> None:
            self.app.push(TextEntry(self.app, label, text, accept, longest=longest, keys=PROSE, appending=True))

        return FormRow(label, text or hint, text, press=ask, verb="Type")

    def _ask_title(self) -> None:
        def objection(text: str) -> str | None:
            return None if text else "A skirmish needs a title."

        title, accept = self.draft.encounter.title, partial(self._set_text, "title")
        self.app.push(
            TextEntry(self.app, "Title", title, accept, objection=objection, longest=LONGEST_TITLE, keys=PROSE)
        )

    def _set_text(self, entry: str, text: str) -> None:
        self.draft.change(**{entry: text})

    def _set_epilogue(self, key: str, text: str) -> None:
        lines = {**self.draft.encounter.epilogues, key: text}
        self.draft.change(epilogues={ending: line for ending, line in lines.items() if line})

    def _clear(self) -> None:
        self.draft.change(story="", win="", loss="", epilogues={})
