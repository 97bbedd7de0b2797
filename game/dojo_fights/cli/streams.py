"""Standard output and error, wherever they lead: a terminal, a file, a pipe, a full disk or nowhere."""

import errno
import io
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TextIO

from dojo_fights.system.errors import UserError
from dojo_fights.system.storage.files import cause

# All that a terminal obeys or that turns the text round, apart from tab and line feed.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


class ReaderLeft(Exception):
    """The program that was reading the output, such as `head`, has closed the pipe."""


def prepare() -> None:
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # Closed by the caller, or the game was started without a console.
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115 (open until the end)
        elif isinstance(stream, io.TextIOWrapper):
            # Windows would write a file or pipe in a code page that lacks most scripts.
            keep = stream.isatty() or os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding=None if keep else "utf-8", errors="replace")


def harmless(text: str) -> str:
    """`text` with its control characters spelt out, since names and paths in it come from anywhere."""
    return _CONTROLS.sub(lambda control: ascii(control[0])[1:-1], text)


@contextmanager
def writing() -> Iterator[None]:
    """Goes round every write to standard output."""
    try:
        yield
        sys.stdout.flush()
    except OSError as error:
        _discard(sys.stdout)
        if error.errno in (errno.EPIPE, errno.EINVAL):  # Windows reports a closed pipe as EINVAL.
            raise ReaderLeft from error
        raise UserError(f"the output cannot be written: {cause(error)}") from error


def complain(text: str) -> None:
    try:
        print(f"dojo: {harmless(text)}", file=sys.stderr, flush=True)
    except OSError:  # There is nowhere left to say so, and a lost warning must not stop the work.
        _discard(sys.stderr)


def _discard(stream: TextIO) -> None:
    """Drop what is left in the buffer, or Python would try it again on exit and print an error."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
