"""Times a brotherhood's poses and a class of weapon's holds into animations. "name@3" is for wound 3 and worse."""

from bakery.armed.moves import attacks, gestures, shared, wounds
from bakery.armed.moves.style import Style
from bakery.fighters.moves.school import School
from bakery.fighters.moves.timeline import Animation


def repertoire(school: School, style: Style) -> dict[str, Animation]:
    return {
        name: animation
        for family in (shared, attacks, gestures, wounds)
        for name, animation in family.animations(school, style).items()
    }
