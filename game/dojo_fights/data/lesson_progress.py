"""Which lessons the player has finished, and the stars that his answers to riddles have earned."""

from dataclasses import dataclass, field, replace

from dojo_fights.system.storage.document import Format, dataclass_format
from dojo_rules.plain import require
from dojo_rules.unarmed.riddles import MOST_STARS


@dataclass(frozen=True)
class LessonProgress:
    """Both go by id. Ids that this release does not know are kept."""

    lessons: tuple[str, ...] = ()
    stars: dict[str, int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for riddle, stars in self.stars.items():
            require(0 <= stars <= MOST_STARS, f"{riddle!r:.40} has {stars} stars, but must have 0 to {MOST_STARS}")

    def with_lesson(self, lesson: str) -> "LessonProgress":
        return self if lesson in self.lessons else replace(self, lessons=(*self.lessons, lesson))

    def with_stars(self, riddle: str, stars: int) -> "LessonProgress":
        return replace(self, stars={**self.stars, riddle: max(stars, self.stars.get(riddle, 0))})


PROGRESS: Format[LessonProgress] = dataclass_format("academy.json", LessonProgress, LessonProgress())
