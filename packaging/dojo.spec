# PyInstaller's recipe for the folder that runs without Python. `freeze.py` runs it.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules

ROOT = Path(SPECPATH).parent
shipped = [ROOT / "levels", *(path for path in (ROOT / "assets").iterdir() if path.name != "source")]

found = Analysis(
    [str(ROOT / "game" / "dojo_fights" / "__main__.py")],
    pathex=[str(ROOT / "game"), str(ROOT / "rules")],
    hiddenimports=collect_submodules("dojo_fights"),  # Modes and commands are imported by name.
    excludes=["numpy", "scipy", "tkinter", "mypy", "setuptools"],
    datas=[
        (str(path), str("dojo_fights" / (path if path.is_dir() else path.parent).relative_to(ROOT))) for path in shipped
    ],
)
code = PYZ(found.pure)
programs = [EXE(code, found.scripts, exclude_binaries=True, name="dojo")]
if sys.platform == "win32":  # There a program either always has a console or never does.
    programs.append(EXE(code, found.scripts, exclude_binaries=True, name="Dojo Fights", console=False))
COLLECT(*programs, found.binaries, found.datas, name="dojo")
