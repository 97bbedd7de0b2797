"""Build a folder that runs without Python: `python packaging/freeze.py [OUT]`. Needs the `freeze` extra."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
_NOT_NEEDED = ("numpy", "scipy", "tkinter", "mypy", "setuptools")


def freeze(out: Path) -> None:
    shipped = [ROOT / "levels", *(path for path in (ROOT / "assets").iterdir() if path.name != "source")]
    with tempfile.TemporaryDirectory() as work:
        command = [sys.executable, "-m", "PyInstaller", "--name=dojo", "--noconfirm", "--log-level=ERROR"]
        command += [f"--distpath={out}", f"--workpath={work}", f"--specpath={work}"]
        command += [f"--paths={ROOT / 'game'}", f"--paths={ROOT / 'rules'}"]
        command.append("--collect-submodules=dojo_fights")  # Modes and commands are imported by name.
        command += [f"--exclude-module={module}" for module in _NOT_NEEDED]
        for path in shipped:
            folder = (path if path.is_dir() else path.parent).relative_to(ROOT)
            command.append(f"--add-data={path}{os.pathsep}{Path('dojo_fights') / folder}")
        subprocess.run([*command, str(ROOT / "game" / "dojo_fights" / "__main__.py")], check=True)
    print(f"Built {out / 'dojo'}")


if __name__ == "__main__":
    freeze(Path(sys.argv[1]).resolve() if len(sys.argv) > 1 else ROOT / "dist")
