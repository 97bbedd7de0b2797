"""The arts (C5, C6). A released art never changes, because saves and replays name it by its id: add another."""

from dataclasses import dataclass

from dojo_rules.unarmed.hooks import ChiChange, Roll, RollChange

PLAIN_ART = "plain"
_HIT, _WOUND, _EVADE = Roll


@dataclass(frozen=True)
class ArtBlow:
    """An unguarded strike (G3) but for its `changes`. With no `limb`, the monk chooses one for the whole art."""

    limb: str | None = None
    changes: tuple[RollChange, ...] = ()


@dataclass(frozen=True)
class Art:
    """Its `blows` follow one another until one knocks out. `after` applies if none does."""

    id: str
    name: str
    does: str
    good_against: str
    blows: tuple[ArtBlow, ...]
    before: ChiChange | None = None
    after: ChiChange | None = None

    @property
    def has_choice_of_limb(self) -> bool:
        return any(blow.limb is None for blow in self.blows)


def _blow(limb: str | None, *changes: RollChange) -> ArtBlow:
    return ArtBlow(limb, changes)


def _dice(hit: int, wound: int) -> tuple[RollChange, ...]:
    return RollChange(_HIT, dice=hit), RollChange(_WOUND, dice=wound)


_ALL = (
    Art(PLAIN_ART, "The Open Way", "One strike with either limb that cannot be parried.", "Anyone", (ArtBlow(),)),
    Art(
        "rising-crane",
        "The Rising Crane",
        "A leaping kick with two dice to hit. It is 1 harder to evade.",
        "Monks with little toughness or kick skill",
        (_blow("kick", *_dice(2, 3), RollChange(_EVADE, bonus=-1)),),
    ),
    Art(
        "still-water",
        "Still Water",
        "A palm that wounds by fist skill in place of strength.",
        "Tough monks with little fist skill",
        (_blow("fist", RollChange(_WOUND, stat="Fsk")),),
    ),
    Art(
        "hundred-hands",
        "The Hundred Hands",
        "Three punches in a row, one die a roll.",
        "Monks with little toughness",
        (_blow("fist", *_dice(1, 1)),) * 3,
    ),
    Art(
        "untouchable",
        "The Untouchable",
        "Either limb, one die a roll, wounding by speed. If it fails, 1 chi comes back.",
        "Monks too tough for his strength",
        (_blow(None, *_dice(1, 1), RollChange(_WOUND, stat="Sp")),),
        after=ChiChange(own=1),
    ),
    Art(
        "sheathed-blade",
        "The Sheathed Blade",
        "One cutting kick, one die a roll and +1 to wound. It cannot be evaded.",
        "Monks who keep their chi to evade with",
        (_blow("kick", *_dice(1, 1), RollChange(_WOUND, bonus=1), RollChange(_EVADE, dice=0)),),
    ),
    Art(
        "sudden-wind",
        "The Sudden Wind",
        "Two flying kicks that hit by speed against speed, with one die each.",
        "Slow monks who are skilled against kicks",
        (_blow("kick", RollChange(_HIT, dice=1, stat="Sp", rival_stat="Sp")),) * 2,
    ),
    Art(
        "hornet",
        "The Hornet's Sting",
        "A jab that hits by speed in place of skill, with two dice. It wounds without a roll.",
        "Tough monks",
        (_blow("fist", RollChange(_HIT, dice=2, stat="Sp"), RollChange(_WOUND, dice=0)),),
    ),
    Art(
        "night-scythe",
        "The Night Scythe",
        "A low sweep that hits without a roll, and has two dice to wound.",
        "Monks who are skilled against kicks",
        (_blow("kick", *_dice(0, 2)),),
    ),
    Art(
        "temple-bell",
        "The Temple Bell",
        "A punch and then a kick, each with two dice to hit.",
        "Monks who are open to both limbs",
        (_blow("fist", *_dice(2, 3)), _blow("kick", *_dice(2, 3))),
    ),
    Art(
        "thunder-fist",
        "The Thunder Fist",
        "A punch that hits by its strength in place of skill.",
        "Monks who are skilled against fists",
        (_blow("fist", RollChange(_HIT, stat="Fstr")),),
    ),
    Art(
        "black-bear",
        "The Black Bear",
        "A maul that first knocks 1 chi out of him, then a kick with two dice a roll.",
        "Monks who save up for their art",
        (_blow("kick", *_dice(2, 2)),),
        before=ChiChange(rival=-1),
    ),
    Art(
        "laughing-mountain",
        "The Laughing Mountain",
        "A charge, two dice a roll: toughness against speed to hit, against toughness to wound.",
        "Slow monks, however skilled",
        (_blow("fist", RollChange(_HIT, dice=2, stat="T", rival_stat="Sp"), RollChange(_WOUND, dice=2, stat="T")),),
    ),
)
ARTS = {art.id: art for art in _ALL}
