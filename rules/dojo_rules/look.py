"""What a fighter looks like. The rules only carry it; the game knows how to draw it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Look:
    brotherhood: str
    face: str
    colours: Mapping[str, str]  # From material to ramp.
    portrait: str | None = None  # A picture of his own, instead of his face's.
    body: str | None = None  # His build, costume and stance, instead of the plain ones that go with his face.

    def __hash__(self) -> int:
        return hash((self.brotherhood, self.face, frozenset(self.colours.items()), self.portrait, self.body))

    def ramp(self, material: str) -> str:
        return self.colours.get(material, material)

    def wearing(self, outfit: Mapping[str, str]) -> "Look":
        return replace(self, colours={**self.colours, **outfit})
