"""The illustrations, by the names that the campaign knows them by."""

from collections.abc import Callable

from bakery.story.plate import Plate
from bakery.story.scenes import endings, opening, sons

SCENES: dict[str, Callable[[Plate], None]] = {
    "father": opening.father,
    "wang": sons.wang,
    "taj": sons.taj,
    "kung": sons.kung,
    "ban": opening.ban,
    "summit": opening.summit,
    "ending-wang": endings.three_bowls,
    "ending-taj": endings.bell,
    "ending-kung": endings.descent,
    "defeat": endings.defeat,
}
