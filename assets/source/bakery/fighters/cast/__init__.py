"""The bodies of the unarmed ring. Each module here describes one, as `FIGHTER`, and gives it its name."""

import importlib
import pkgutil

from bakery.fighters.fighter import Fighter
from bakery.fighters.moves.school import School
from bakery.fighters.moves.timeline import Beat
from bakery.fighters.schools import SCHOOLS


def bodies() -> dict[str, Fighter]:
    """Each brotherhood's plain body, then the described ones."""
    names = [module.name for module in pkgutil.iter_modules(__path__)]
    described = {name: importlib.import_module(f"{__name__}.{name}").FIGHTER for name in names}
    return {**{name: _plain(school) for name, school in SCHOOLS.items()}, **described}


def _plain(school: School) -> Fighter:
    proud = school.defiance.but(face="smile")
    return Fighter(
        school,
        entrance=[*school.flourish[1:2], Beat(school.defiance, 260, "land"), Beat(school.salute.but(face="bow"), 380)],
        taunt=[Beat(proud.gesturing((0, 0), (-6 * (beat % 2), 4 * (beat % 2))), 120) for beat in range(4)],
    )
