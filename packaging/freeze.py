"""Build a folder that runs without Python: `python packaging/freeze.py [OUT]`. Needs the `freeze` extra."""

import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent


def freeze(out: Path) -> None:
    with tempfile.TemporaryDirectory() as work:
        command = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level=ERROR"]
        subprocess.run([*command, f"--distpath={out}", f"--workpath={work}", str(HERE / "dojo.spec")], check=True)
    print(f"Built {out / 'dojo'}")


if __name__ == "__main__":
    freeze(Path(sys.argv[1]).resolve() if len(sys.argv) > 1 else HERE.parent / "dist")
