"""The folder of replays. A file's name says when it was fought and whether it may be cleared away."""

import importlib
import re
import secrets
import unicodedata
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from dojo_fights.replays.files import encode
from dojo_fights.replays.replay import Replay
from dojo_fights.replays.tally import TALLY
from dojo_fights.system.storage.files import cause
from dojo_fights.system.storage.store import Store

MOST_RECENT = 50  # Of matches, and as many again of bouts in runs, so that a long run clears no match away.

_RECENT, _IN_A_RUN, _FAVOURITE = "recent-", "bout-", "favourite-"
_STAMP = "%Y%m%d-%H%M%S-%f"
_OUR_NAME = re.compile(rf"(?:{_RECENT}|{_IN_A_RUN}|{_FAVOURITE})(\d{{8}}-\d{{6}}-\d{{6}})-[a-z0-9-]*\.json")
_LONGEST_SLUG = 24


class StoredReplay(NamedTuple):
    path: Path
    when: datetime

    @property
    def favourite(self) -> bool:
        """Kept for good. So is a file that the player put there under a name of his own."""
        return not (self.path.name.startswith((_RECENT, _IN_A_RUN)) and _OUR_NAME.fullmatch(self.path.name))


def folder(store: Store) -> Path:
    return store.folder / "replays"


def entries(store: Store) -> list[StoredReplay]:
    """Newest first. No file is opened."""
    found = []
    with suppress(OSError):
        for path in folder(store).glob("*.json"):
            with suppress(OSError, ValueError, OverflowError):  # Another copy of the game may just have moved it.
                found.append(StoredReplay(path, _when(path)))
    return sorted(found, key=lambda entry: (entry.when, entry.path.name), reverse=True)


def get_ready() -> None:
    """Load what `keep` needs as a fight opens. A hitch at the last blow would give away that it is the last."""
    importlib.import_module("filelock")


def keep(store: Store, replay: Replay) -> None:
    """Save a match that has just been decided, and count its dice. Trouble is reported, never raised."""
    if not replay.card.real_dice:
        throws = list(replay.throws())
        store[TALLY].change(lambda tally: tally.with_match(throws))
    newest = folder(store) / _name(replay, datetime.now(UTC), favourite=False)
    try:
        store.add_file(newest, encode(replay))
        store.writer(lambda: _remove_oldest(store, _prefix(replay), newest))
    except OSError as error:
        store.report(f"The replay cannot be kept in {folder(store)}: {cause(error)}.")


def _remove_oldest(store: Store, prefix: str, newest: Path) -> None:
    of_its_kind = (entry for entry in entries(store) if entry.path.name.startswith(prefix))
    # A clock that was set back must not cost the match just fought.
    recent = [entry for entry in of_its_kind if not entry.favourite and entry.path != newest]
    for entry in recent[MOST_RECENT - 1 :]:
        entry.path.unlink(missing_ok=True)


def set_favourite(entry: StoredReplay, replay: Replay, favourite: bool) -> StoredReplay:
    """Raises `OSError`."""
    return StoredReplay(entry.path.rename(entry.path.with_name(_name(replay, entry.when, favourite))), entry.when)


def slug(replay: Replay) -> str:
    """The fighters' names as any file system takes them, as in `li-shan-v-bo-tan`."""
    return "-v-".join(map(_plain_letters, replay.card.names.values()))


def _plain_letters(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    return "-".join(re.findall("[a-z0-9]+", letters))[:_LONGEST_SLUG].strip("-") or "monk"


def _prefix(replay: Replay) -> str:
    return _IN_A_RUN if replay.card.in_a_run else _RECENT


def _name(replay: Replay, when: datetime, favourite: bool) -> str:
    # The random part keeps two copies of the game, or a coarse clock, from choosing the same name.
    return f"{_FAVOURITE if favourite else _prefix(replay)}{when:{_STAMP}}-{slug(replay)}-{secrets.token_hex(2)}.json"


def _when(path: Path) -> datetime:
    if ours := _OUR_NAME.fullmatch(path.name):
        return datetime.fromisoformat(f"{ours[1].replace('-', 'T', 1).replace('-', '.')}Z")
    return datetime.fromtimestamp(path.stat().st_mtime, UTC)
