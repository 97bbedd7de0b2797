from enum import StrEnum


class Side(StrEnum):
    """Side a stands on the left."""

    A = "a"
    B = "b"

    @property
    def other(self) -> "Side":
        return Side.B if self is Side.A else Side.A
