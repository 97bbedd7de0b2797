"""Times a school's key poses into the animations that the game plays."""

from bakery.fighters.moves import ceremony, defences, footwork, knockouts, strikes
from bakery.fighters.moves.school import School
from bakery.fighters.moves.timeline import Animation


def repertoire(school: School) -> dict[str, Animation]:
    return {
        name: animation
        for family in (footwork, ceremony, strikes, defences, knockouts)
        for name, animation in family.animations(school).items()
    }
