"""Bakes the Weapons Court's figures and pictures.

A fighter is a puppet that the game puts together, so that any face goes with any armour and weapons. `moves/` poses
him for each class of weapon, `rig` closes his hands on it, `pieces` paints each distinct trunk, limb and head once,
and `puppet` lists the pieces of every frame. `weapons` are painted at every angle.
"""

from pathlib import Path

from bakery.armed import child, pictures, weapons
from bakery.armed.atlas import save_sheet, save_table
from bakery.armed.moves import repertoire
from bakery.armed.moves.styles import STYLES
from bakery.armed.puppet import Puppet
from bakery.fighters.schools import SCHOOLS


def bake(root: Path) -> None:
    folder = root / "assets" / "armed"
    pictures.bake(folder / "pictures")
    child.bake(folder / "child")
    bake_weapons(folder / "weapons")
    for brotherhood in SCHOOLS:
        bake_body(brotherhood, folder / brotherhood)


def bake_weapons(folder: Path) -> None:
    for name, weapon in weapons.WEAPONS.items():
        save_sheet(weapons.cutouts(weapon), folder / name)


def bake_body(brotherhood: str, folder: Path) -> None:
    school = SCHOOLS[brotherhood]
    puppet = Puppet(school)
    tables = {name: puppet.describe(style, repertoire(school, style)) for name, style in STYLES.items()}
    for layer, cutouts in puppet.pieces.layers.items():
        save_sheet(cutouts, folder / layer)
    for name, table in tables.items():
        save_table(table, folder / f"moves-{name}")
