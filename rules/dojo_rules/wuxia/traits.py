"""Chi colours, skills and wound levels (W7, W39)."""

from enum import IntEnum, StrEnum


class Colour(StrEnum):
    """A colour of chi. It also stands for its attribute."""

    JADE = "jade"
    CRIMSON = "crimson"
    GOLD = "gold"
    WHITE = "white"
    SILVER = "silver"

    @property
    def attribute(self) -> str:
        return _ATTRIBUTES[self]


class Skill(StrEnum):
    FIGHT = "fight"
    ATHLETICS = "athletics"
    MELEE = "melee"
    DODGE = "dodge"
    INITIATIVE = "initiative"
    CONFIDENCE = "confidence"
    PERSUADE = "persuade"
    INSPIRE = "inspire"
    LEARNING = "learning"
    MEDICINE = "medicine"
    RANGED = "ranged"

    @property
    def colour(self) -> Colour:
        return _COLOURS[self]


class Level(IntEnum):
    """Counts full Healths of damage. Below Dying, that many colours have stopped."""

    HEALTHY = -1
    BATTERED = 0
    INJURED = 1
    WOUNDED = 2
    STAGGERING = 3
    LAST_LEGS = 4
    DYING = 5

    @property
    def label(self) -> str:
        return self.name.replace("_", " ").title()

    @property
    def action_penalty(self) -> int:
        return (0, 0, -5, -10, -10, -10)[max(self, 0)]

    @property
    def sprint_penalty(self) -> int:
        return (0, -5, -10, -10, -20, -20)[max(self, 0)]


def level_of(damage: int, health: int) -> Level:
    return Level(min(damage // health, Level.DYING)) if damage else Level.HEALTHY


_ATTRIBUTES = dict(zip(Colour, ("Might", "Speed", "Presence", "Genius", "Wu Wei"), strict=True))
_COLOURS = {
    skill: colour
    for colour, skills in {
        Colour.JADE: (Skill.FIGHT, Skill.ATHLETICS),
        Colour.CRIMSON: (Skill.MELEE, Skill.DODGE, Skill.INITIATIVE),
        Colour.GOLD: (Skill.CONFIDENCE, Skill.PERSUADE, Skill.INSPIRE),
        Colour.WHITE: (Skill.LEARNING, Skill.MEDICINE),
        Colour.SILVER: (Skill.RANGED,),
    }.items()
    for skill in skills
}
