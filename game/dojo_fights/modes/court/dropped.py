"""Encounters and lists of fighters that are dropped on the window."""

from pathlib import Path

from dojo_fights.app.app import App
from dojo_fights.data.encounter_files import EncounterError, load_for_stage
from dojo_fights.data.saved_fighters import FIGHTERS, save_fighter, saving_fault
from dojo_fights.modes.court.mode import open_skirmish
from dojo_fights.replays.export_screen import tell
from dojo_fights.system.storage.document import read_json
from dojo_fights.system.storage.files import cause
from dojo_rules import RulesError


def open_encounter(app: App, path: Path) -> None:
    app.scene.lose_focus()  # A fight underneath should come back paused.
    try:
        open_skirmish(app, load_for_stage(path, app.store), path)
    except EncounterError as error:
        tell(app, "Cannot open it", f"{path.name}: {error.fault}.")


def import_fighters(app: App, path: Path) -> None:
    """Those whose names are taken are left out."""
    app.scene.lose_focus()
    try:
        incoming = FIGHTERS.check(read_json(path))
    except (OSError, RulesError) as error:
        tell(app, "Cannot read it", f"{path.name}: {cause(error) if isinstance(error, OSError) else error}.")
        return
    added, faults = 0, []
    for fighter in incoming:
        if fault := saving_fault(fighter, app.store[FIGHTERS].reload()):
            faults.append(fault)
        else:
            save_fighter(app.store, fighter)
            added += 1
    left_out = f" Left out: {len(faults)}, the first because {faults[0]}." if faults else ""
    tell(app, "Your fighters", f"Added from {path.name}: {added}.{left_out}", "menu_confirm")
