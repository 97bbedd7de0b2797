"""Time and memory to read lists and saved monks: `python -m tests.data.monk_import.measure`."""

import json
import time
import tracemalloc
from contextlib import suppress
from functools import partial
from itertools import islice

from dojo_fights.data.monk_import.reader import MOST_BYTES, read_bytes
from dojo_fights.data.monk_import.reading import RosterError
from dojo_fights.data.monk_import.writer import as_workbook
from dojo_fights.data.saved_monks import MONKS
from dojo_rules.unarmed.search import all_stats


def listing(count):
    rows = (f"Monk {at},{','.join(map(str, stats))}" for at, stats in enumerate(islice(all_stats(), count)))
    return "\n".join(["Name,Sp,Fsk,Fstr,Ksk,Kstr,T", *rows]).encode()


def report(what, work):
    start = time.process_time()
    with suppress(RosterError):
        work()
    seconds = time.process_time() - start
    tracemalloc.start()
    with suppress(RosterError):
        work()
    print(f"{what:32} {seconds * 1000:6.1f} ms {tracemalloc.get_traced_memory()[1] / 2**20:5.2f} MB")
    tracemalloc.stop()


if __name__ == "__main__":
    for count in (30, 300, 1000):
        own = tuple(read_bytes(listing(count)).characters)
        saved, workbook = json.dumps(MONKS.write(own)), as_workbook(own)
        report(f"a workbook of {count}", partial(read_bytes, workbook))
        report(f"a list of {count}", partial(read_bytes, listing(count)))
        report(f"monks.json with {count}", lambda saved=saved: MONKS.read(json.loads(saved)))
    for count in (1001, 30_000):
        report(f"refusing a list of {count}", partial(read_bytes, listing(count)))
    report("refusing a larger file", partial(read_bytes, bytes(MOST_BYTES + 1)))
