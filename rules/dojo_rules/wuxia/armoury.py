"""The standard gear, kung fu and numbers (W15-W17, W24, W33). A setup carries its own, so these can be retuned."""

from collections.abc import Mapping

from dojo_rules.wuxia.gear import Armour, KungFuStyle, Technique, TechniqueEffect, Weapon
from dojo_rules.wuxia.loadout import Budget
from dojo_rules.wuxia.sets import TaskDifficulty
from dojo_rules.wuxia.setup import Numbers
from dojo_rules.wuxia.traits import Colour

_ARTFUL, _BRUTAL, _RANGED = KungFuStyle.ARTFUL, KungFuStyle.BRUTAL, KungFuStyle.RANGED
_LIGHTFOOT = KungFuStyle.LIGHTFOOT

# Id, name, styles, Speed, Strike, damage, reach, hands.
_WEAPONS = (
    Weapon("hands", "bare hands", (_BRUTAL,), 10, 10, -5, 5, 0, sharp=False, price=None),
    Weapon("feet", "feet", (_BRUTAL,), 10, 0, -5, 5, 0, sharp=False, price=None),
    Weapon("long-sword", "long sword", (_ARTFUL,), 5, 10, 5, 5, 1, sharp=True, price=6),
    Weapon("sabre", "sabre", (_ARTFUL,), 10, 0, 5, 5, 1, sharp=True, price=2),
    Weapon("great-sword", "great sword", (_ARTFUL, _BRUTAL), -5, 5, 15, 5, 2, sharp=True, price=6),
    Weapon("god-weapon", "Heaven's Edge", (_ARTFUL, _BRUTAL), 5, 10, 20, 5, 2, sharp=True, price=None),
    Weapon("staff", "staff", (_BRUTAL,), 0, 10, 0, 5, 2, sharp=False, price=4),
    Weapon("bow", "bow", (_RANGED,), 0, 0, 5, 60, 2, sharp=True, price=6),
    Weapon("iron-balls", "iron balls", (_RANGED,), 5, 0, 0, 20, 1, sharp=False, price=4),
)
_ARMOUR = (
    Armour("light", "light armour", protection=5, hindrance=0, price=3),
    Armour("medium", "medium armour", protection=10, hindrance=5, price=6),
    Armour("heavy", "heavy armour", protection=15, hindrance=10, price=10),
)
# Id, name, style, effect, colour, cost in chi, price, bonus.
_TECHNIQUES = (
    Technique("darting-swallow", "Darting Swallow", _ARTFUL, TechniqueEffect.ATTACK, Colour.CRIMSON, 2, 3, 5),
    Technique("willow-screen", "Willow Screen", _ARTFUL, TechniqueEffect.DEFENCE, Colour.WHITE, 2, 3, 5),
    Technique("falling-petal", "Falling Petal", _ARTFUL, TechniqueEffect.DAMAGE, Colour.GOLD, 2, 2, 5),
    Technique("charging-ox", "Charging Ox", _BRUTAL, TechniqueEffect.ATTACK, Colour.JADE, 2, 3, 5),
    Technique("mountain-gate", "Mountain Gate", _BRUTAL, TechniqueEffect.DEFENCE, Colour.SILVER, 2, 3, 5),
    Technique("rooted-pine", "Rooted Pine", _BRUTAL, TechniqueEffect.DEFENCE, Colour.WHITE, 2, 3, 5),
    Technique("cracking-bell", "Cracking Bell", _BRUTAL, TechniqueEffect.DAMAGE, Colour.GOLD, 2, 2, 5),
    Technique("iron-sleeve", "Iron Sleeve", _BRUTAL, TechniqueEffect.IRON_SKIN, Colour.WHITE, 1, 1),
    Technique("heron-eye", "Heron Eye", _RANGED, TechniqueEffect.ATTACK, Colour.SILVER, 2, 3, 5),
    Technique("reed-fence", "Reed Fence", _RANGED, TechniqueEffect.DEFENCE, Colour.GOLD, 2, 1, 5),
    Technique("piercing-rain", "Piercing Rain", _RANGED, TechniqueEffect.DAMAGE, Colour.WHITE, 2, 2, 5),
    Technique("drifting-mist", "Drifting Mist", _LIGHTFOOT, TechniqueEffect.DEFENCE, Colour.JADE, 2, 3, 5),
    Technique("passing-breeze", "Passing Breeze", _LIGHTFOOT, TechniqueEffect.DEFENCE, Colour.CRIMSON, 2, 3, 5),
    Technique("cloud-step", "Cloud Step", _LIGHTFOOT, TechniqueEffect.FREE_SPRINT, Colour.SILVER, 3, 1),
    Technique("second-wind", "Second Wind", _LIGHTFOOT, TechniqueEffect.EXTRA_ACTION, Colour.CRIMSON, 3, 6),
)

WEAPONS: Mapping[str, Weapon] = {weapon.id: weapon for weapon in _WEAPONS}
ARMOUR: Mapping[str, Armour] = {armour.id: armour for armour in _ARMOUR}
TECHNIQUES: Mapping[str, Technique] = {technique.id: technique for technique in _TECHNIQUES}
BUDGET = Budget(points=24, weapons=2, techniques=5)
NUMBERS = Numbers(
    hands=WEAPONS["hands"],
    feet=WEAPONS["feet"],
    lane=70,
    adjacent=5,
    closing_gap=3,
    round_limit=20,
    shaken_penalty=-5,
    guard_range=10,
    guard_far_penalty=-5,
    guard_two_penalty=-10,
    guard_many_penalty=-15,
    treatment=TaskDifficulty.MODERATE,
    speech=TaskDifficulty.HARD,
)
