"""Saving a skirmish as an encounter file, and asking before unsaved changes are lost."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from dojo_fights.app.app import App
from dojo_fights.data.encounter_files import own_path, save_encounter
from dojo_fights.data.wuxia_content import LONGEST_TITLE
from dojo_fights.modes.court.skirmish.draft import SkirmishDraft
from dojo_fights.replays.export_screen import tell
from dojo_fights.screens.dialog import Dialog, ask, closing
from dojo_fights.screens.text_entry import TextEntry
from dojo_fights.system.errors import UserError
from dojo_fights.ui.menu import Button

_Then = Callable[[], object]


def save(app: App, draft: SkirmishDraft, then: _Then = lambda: None) -> None:
    """`then` runs only once the file is written."""
    if draft.path is None:
        _save_as(app, draft, then)
        return
    buttons = [
        closing(app, "Save", partial(_write, app, draft, draft.path, then), f"Write over {draft.path.name}."),
        closing(app, "Save a copy", partial(_save_as, app, draft, then), "Among your encounters, under a new name."),
        Button("Back", app.pop),
    ]
    app.push(Dialog(app, "Save", buttons, width=260))


def once_safe(app: App, draft: SkirmishDraft, then: _Then) -> None:
    """Run `then` once the changes have been saved, or given up."""
    if not draft.unsaved:
        then()
        return
    buttons = [closing(app, "Save", partial(save, app, draft, then)), closing(app, "Discard", then)]
    app.push(Dialog(app, "Not saved", [*buttons, Button("Stay", app.pop)], "This skirmish has been changed."))


def _save_as(app: App, draft: SkirmishDraft, then: _Then) -> None:
    def named(name: str) -> None:
        path = own_path(name)
        write = partial(_write, app, draft, path, then)
        if path.exists():
            ask(app, "Replace?", f"You have a {path.name} already.", "Replace", closing(app, "", write).run)
        else:
            write()

    def objection(name: str) -> str | None:
        return None if any(letter.isalnum() for letter in name) else "A file's name needs a letter or a digit."

    app.push(TextEntry(app, "Save as", draft.encounter.title, named, objection=objection, longest=LONGEST_TITLE))


def _write(app: App, draft: SkirmishDraft, path: Path, then: _Then) -> None:
    try:
        app.store.writer(partial(save_encounter, path, draft.encounter))
    except UserError as error:
        tell(app, "Not saved", f"{error}.")
        return
    draft.note_saved(path)
    app.notices.add(f"Saved as {path}", seconds=4)
    then()
