"""Writing monks as a CSV file that a spreadsheet opens safely, and that reads back the same."""

import csv
import io
from collections.abc import Iterable, Sequence
from itertools import count
from pathlib import Path

from dojo_fights.data.characters import Character
from dojo_fights.data.looks import COLOURS
from dojo_fights.data.monk_import.reading import LOOK_FIELDS
from dojo_fights.data.monk_import.spreadsheet import guard
from dojo_fights.system.storage.files import write_atomically
from dojo_rules.unarmed.monk import STAT_NAMES


def as_csv(characters: Iterable[Character]) -> bytes:
    text = io.StringIO()
    # Text is always quoted, so that a spreadsheet set to semicolons cannot cut a formula out of a name.
    table = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    table.writerow(["Name", *STAT_NAMES, "Epithet", *(field.title() for field in LOOK_FIELDS), "Art"])
    for character in characters:
        *stats, ev = character.monk.stats.values()
        look = character.look
        looks = [look.brotherhood, look.face, *map(look.ramp, COLOURS), look.portrait or "", look.body or ""]
        table.writerow([guard(character.name), *stats, f"{ev}+", guard(character.epithet), *looks, character.monk.art])
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel garbles accents.


def write_new(path: Path, characters: Iterable[Character]) -> None:
    """Raises `FileExistsError` rather than overwrite anything, and leaves no half-written file."""
    content = as_csv(characters)
    path.touch(exist_ok=False)
    try:
        write_atomically(path, content)
    except OSError:
        path.unlink()
        raise


def write_into(folder: Path, characters: Sequence[Character]) -> Path:
    """To monks.csv, or if that exists to monks-2.csv and so on. No monk's name goes into a file's."""
    folder.mkdir(parents=True, exist_ok=True)
    paths = (folder / ("monks.csv" if number == 1 else f"monks-{number}.csv") for number in count(1))
    path = next(path for path in paths if not path.exists())
    write_new(path, characters)
    return path
