"""Time and memory for replays of the usual length, of ten times that, and at the limit."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from dojo_fights.fights.unarmed.replay.stored import MOST_STRIKES
from dojo_fights.replays.files import encode
from tests.replays.samples import load, record

USUAL = 12  # Strikes.
DOJO = "import sys; from dojo_fights.cli import main; sys.exit(main())"


def milliseconds(work):
    started = time.process_time()
    work()
    return f"{(time.process_time() - started) * 1000:.1f} ms"


def command(*args):
    """Processor time and peak memory, with Python's start."""
    child = subprocess.Popen([sys.executable, "-c", DOJO, "replay", *map(str, args)], stdout=subprocess.DEVNULL)
    usage = os.wait4(child.pid, 0)[2]
    return f"{usage.ru_utime + usage.ru_stime:.2f} s, {usage.ru_maxrss / 1024:.0f} MB"


def measure(strikes, folder):
    path, gif = folder / "replay.json", folder / "replay.gif"
    path.write_bytes(encode(record(strikes)))
    replay = load(path)
    print(f"{strikes} strikes, {path.stat().st_size / 1000:.0f} kB")
    print(f"  read and check {milliseconds(lambda: load(path))}; review {milliseconds(lambda: replay.review)}")
    print(f"  --json {command(path, '--json')}")
    if strikes < MOST_STRIKES:
        print(f"  --gif {command(path, '--gif', gif)}; {gif.stat().st_size / 10**6:.1f} MB of GIF")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for length in (USUAL, 10 * USUAL, MOST_STRIKES):
            measure(length, Path(scratch))
