"""Choosing the kind of file that the player's monks are written to."""

from collections.abc import Sequence
from functools import partial

from dojo_fights.app.app import App
from dojo_fights.data.characters import Character
from dojo_fights.data.monk_import.writer import ExportKind, write_into
from dojo_fights.data.wording import counted
from dojo_fights.screens.dialog import Dialog
from dojo_fights.system.storage.files import cause
from dojo_fights.ui.menu import Button

_CHOICES = {
    ExportKind.WORKBOOK: ("Workbook", "An .xlsx file, which opens in columns in any spreadsheet and any country."),
    ExportKind.COMMAS: ("CSV with commas", "Plain text, for other programs and for Excel where a half is 0.5."),
    ExportKind.SEMICOLONS: ("CSV with semicolons", "Plain text, for Excel where a half is 0,5, as in most of Europe."),
}


def offer_export(app: App, own: Sequence[Character]) -> None:
    buttons = [Button(label, partial(_export, app, own, kind), hint) for kind, (label, hint) in _CHOICES.items()]
    message = f"{counted(len(own), 'monk')}, with looks and arts."
    app.push(Dialog(app, "Export", [*buttons, Button("Cancel", app.pop)], message))


def _export(app: App, own: Sequence[Character], kind: ExportKind) -> None:
    folder = app.store.folder / "exports"
    try:
        path = app.store.writer(lambda: write_into(folder, own, kind))
        title, message = "Exported", f"{counted(len(own), 'monk')} written to\n{path}"
    except OSError as error:
        title, message = "Not exported", f"{folder} cannot be written: {cause(error)}."
    app.pop()
    app.push(Dialog(app, title, [Button("Close", app.pop)], message, width=320))
