"""The player's own encounter files."""

import json
import re
from contextlib import suppress
from dataclasses import fields
from pathlib import Path

from dojo_fights.data import wuxia_content
from dojo_fights.data.saved_fighters import FIGHTERS
from dojo_fights.data.wuxia_content import Encounter, EncounterTexts
from dojo_fights.system.errors import UserError
from dojo_fights.system.storage.document import read_json
from dojo_fights.system.storage.files import cause, home, output_file
from dojo_fights.system.storage.store import Store
from dojo_rules import RulesError
from dojo_rules.plain import require, to_plain
from dojo_rules.wuxia.sheets import setup_entries

MOST_ENTRANTS = 12  # More would hide each other on the stage.
_MARK = rb"\x00*".join(bytes([byte]) for byte in b'"entrants"')  # In UTF-16 too, as some editors save it.


class EncounterError(UserError):
    def __init__(self, path: Path, fault: str) -> None:
        self.fault = "".join(char if char.isprintable() else "?" for char in fault)  # It may quote the file.
        super().__init__(f"{path}: {self.fault}")


def own_folder() -> Path:
    return home() / "encounters"


def own_files() -> list[Path]:
    with suppress(OSError):
        found = [path for path in own_folder().iterdir() if path.suffix.lower() == ".json" and path.name[0] != "."]
        return sorted(found, key=lambda path: path.name.casefold())
    return []


def own_path(name: str) -> Path:
    """Only the letters and digits of `name` are used, so it cannot lead out of the folder."""
    words = re.findall(r"\w+", name.casefold().removesuffix(".json")) or ["skirmish"]
    return own_folder() / f"{'-'.join(words)}.json"


def load_encounter(path: Path, store: Store) -> Encounter:
    """Raises `EncounterError`."""
    try:
        require(path.is_file() or not path.exists(), "it is not a file")
        return wuxia_content.read_encounter(read_json(path), store[FIGHTERS].reload())
    except OSError as error:
        raise EncounterError(path, cause(error)) from None
    except RulesError as error:
        raise EncounterError(path, str(error)) from None


def load_for_stage(path: Path, store: Store) -> Encounter:
    """The same, for one that is to be played in the window."""
    encounter = load_encounter(path, store)
    if (count := len(encounter.setup.entrants)) > MOST_ENTRANTS:
        raise EncounterError(path, f"it has {count} entrants, but the stage holds {MOST_ENTRANTS}")
    return encounter


def save_encounter(path: Path, encounter: Encounter) -> None:
    """Fighters who are not shipped are written out whole, so that the file opens anywhere. Raises `UserError`."""
    usual = EncounterTexts()
    texts = {entry.name: getattr(encounter, entry.name) for entry in fields(usual)}
    said = {name: to_plain(value) for name, value in texts.items() if value != getattr(usual, name)}
    data = {**said, **setup_entries(encounter.setup, wuxia_content.fighters().values())}
    if path.parent == own_folder():
        with suppress(OSError):  # Writing will name the cause.
            path.parent.mkdir(parents=True, exist_ok=True)
    with output_file(path, "saved encounter", _MARK) as file:
        file.write(json.dumps(data, indent=2, ensure_ascii=False).encode() + b"\n")
