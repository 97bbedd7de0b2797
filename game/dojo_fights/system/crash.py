"""What happens on an error that nobody foresaw. Its notes say what became of the saves."""

import platform
import sys
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from dojo_fights.system.storage.files import home


def log(error: BaseException) -> str:
    """Write a log, and return what to tell the player."""
    details = "".join(traceback.format_exception(error))
    entry = f"--- {datetime.now():%Y-%m-%d %H:%M:%S}  {platform.platform()}  Python {platform.python_version()}\n"
    saves = " ".join(getattr(error, "__notes__", ["Your saves are intact."]))
    apology = f"Dojo Fights stopped on an unexpected error ({type(error).__name__}). {saves}"
    for path in (home() / "crash.log", Path(tempfile.gettempdir()) / "dojo-fights-crash.log"):
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("a", encoding="utf-8", errors="replace") as file:
                file.write(f"{entry}{sys.argv}\n{details}\n")
            return f"{apology} The details are in {path}"
    return f"{apology} No log could be written, so here are the details:\n{details}"
