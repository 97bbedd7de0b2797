"""Each spectator's clothes, build and habits."""

from typing import NamedTuple

# The near and the far arm in each frame.
Arms = tuple[str, str]
_SCRATCH = (("scratch", "lap"), ("rub", "lap"))
_PONDER = (("cross", "chin"), ("cross", "stroke"))
_PRAY = (("pray", "pray"), ("pray", "pray"))
_HOORAY = (("pump", "pump"), ("half", "half"), ("up", "up"), ("half", "half"))
_FIST = (("pump", "hip"), ("half", "hip"), ("up", "hip"), ("up", "hip"))
_WAVE = (("up", "pump"), ("half", "half"), ("pump", "up"), ("half", "half"))
_CLAP = (("open", "open"), ("pray", "pray"), ("open", "open"), ("pray", "pray"))
_SALUTE = (("pump", "hold"), ("half", "hold"), ("up", "hold"), ("half", "hold"))


class Spectator(NamedTuple):
    robe: str
    sash: str
    skin: str
    trimmings: tuple[tuple[str, str], ...]
    rest: Arms
    fidget: tuple[Arms, Arms]
    cheer: tuple[Arms, ...]
    legs: int = 0  # Their length; 0 sits cross-legged.
    girth: float = 1
    torso: int = 20
    sleeves: bool = False
    gown: bool = False


_LAP, _KNEES, _CROSSED = ("lap", "lap"), ("knee", "knee"), ("cross", "cross")
_BEARD, _WHITE_BEARD = ("beard", "ink"), ("long beard", "linen")
_STAFF = (("hip", "hold"), ("hip", "hold"))
CROWD = {
    "wang monk": Spectator("saffron", "crimson", "skin", (), _LAP, _PRAY, _HOORAY),
    "wang cook": Spectator("saffron", "crimson", "tan", (), _KNEES, _SCRATCH, _CLAP, girth=1.35),
    "wang novice": Spectator("saffron", "crimson", "pale", (), _LAP, _SCRATCH, _WAVE, girth=0.75, torso=14),
    "wang guard": Spectator("saffron", "crimson", "umber", (), ("hang", "hold"), _STAFF, _SALUTE, legs=27),
    "taj monk": Spectator(
        "linen", "indigo", "tan", (("turban", "indigo"), _BEARD), _KNEES, _PONDER, _FIST, sleeves=True
    ),
    "taj scholar": Spectator(
        "indigo", "linen", "umber", (("turban", "linen"),), _LAP, _PRAY, _CLAP, girth=0.9, sleeves=True
    ),
    "taj guard": Spectator(
        "linen", "indigo", "skin", (("topknot", "ink"),), _CROSSED, _PONDER, _HOORAY, 28, sleeves=True
    ),
    "kung monk": Spectator("jade", "gold", "skin", (("queue", "ink"),), _CROSSED, _SCRATCH, _WAVE),
    "kung wrestler": Spectator("jade", "gold", "tan", (_BEARD,), _KNEES, _PONDER, _HOORAY, girth=1.4, torso=22),
    "kung novice": Spectator(
        "jade", "gold", "pale", (("topknot", "ink"),), ("hang", "hang"), _SCRATCH, _WAVE, 15, 0.75, 15
    ),
    "kung guard": Spectator("jade", "gold", "umber", (("band", "gold"),), ("hip", "hip"), _PONDER, _FIST, 26, 1.2),
    "master": Spectator("slate", "gold", "pale", (_WHITE_BEARD,), _LAP, _PONDER, _CLAP, girth=1.1, sleeves=True),
}
_HIPS, _HANGING, _HOLDING = ("hip", "hip"), ("hang", "hang"), ("hang", "hold")
_BUN, _HAT, _TOPKNOT = ("bun", "ink"), ("straw hat", "gold"), ("topknot", "ink")
PUPILS = {
    "wang elder": Spectator("saffron", "gold", "tan", (_WHITE_BEARD,), _LAP, _PONDER, _CLAP, sleeves=True),
    "wang sweeper": Spectator("saffron", "crimson", "skin", (), _PRAY[0], _SCRATCH, _WAVE, 26, 0.9, gown=True),
    "wang sitter": Spectator("crimson", "saffron", "umber", (), _KNEES, _PRAY, _HOORAY, girth=0.9),
    "taj fencer": Spectator("indigo", "linen", "pale", (_BUN,), _HIPS, _PONDER, _FIST, 27, 0.85, sleeves=True),
    "taj child": Spectator("linen", "indigo", "tan", (_TOPKNOT,), _CROSSED, _SCRATCH, _WAVE, 15, 0.75, 15, True),
    "taj elder": Spectator(
        "linen",
        "indigo",
        "umber",
        (("turban", "indigo"), _WHITE_BEARD),
        _CROSSED,
        _PONDER,
        _CLAP,
        25,
        1,
        20,
        True,
        True,
    ),
    "kung smith": Spectator(
        "wood", "jade", "tan", (("band", "crimson"), _BEARD), _CROSSED, _SCRATCH, _HOORAY, 26, 1.4, 22
    ),
    "kung staff": Spectator("jade", "gold", "skin", (_HAT,), _HOLDING, _STAFF, _SALUTE, 26),
}
TOWNSFOLK = {
    "cook": Spectator("linen", "crimson", "skin", (("band", "linen"),), _HIPS, _SCRATCH, _HOORAY, 24, 1.35),
    "merchant": Spectator(
        "crimson", "gold", "pale", (("cap", "ink"), _BEARD), _CROSSED, _PONDER, _CLAP, 24, 1.3, 20, True, True
    ),
    "lady": Spectator("rose", "linen", "pale", (_BUN,), _PRAY[0], _PONDER, _CLAP, 27, 0.8, 18, True, True),
    "scholar": Spectator("sky", "ink", "skin", (("cap", "ink"),), _CROSSED, _PONDER, _FIST, 28, 0.85, 20, True, True),
    "porter": Spectator("wood", "linen", "tan", (_HAT,), _HIPS, _SCRATCH, _WAVE, 26),
    "farmer": Spectator("indigo", "wood", "tan", (_HAT,), _HOLDING, _STAFF, _SALUTE, 25, sleeves=True),
    "granny": Spectator(
        "slate", "crimson", "tan", (("bun", "linen"),), _PRAY[0], _PONDER, _CLAP, 20, 1, 17, True, True
    ),
    "urchin": Spectator("crimson", "gold", "skin", (_TOPKNOT,), _HANGING, _SCRATCH, _WAVE, 13, 0.7, 13, True),
    "pedlar": Spectator("moss", "wood", "umber", (_HAT,), _KNEES, _SCRATCH, _HOORAY, sleeves=True),
}
_SCARF, _CAP, _RED_BAND = ("band", "sky"), ("cap", "ink"), ("band", "crimson")
BARGEMEN = {
    "poleman": Spectator("moss", "sky", "tan", (_HAT,), _HOLDING, _STAFF, _SALUTE, 26, 1.25),
    "hauler": Spectator("slate", "moss", "umber", (_SCARF, _BEARD), _CROSSED, _SCRATCH, _HOORAY, 25, 1.45, 22),
    "cook": Spectator("moss", "linen", "skin", (_BUN,), _KNEES, _PONDER, _CLAP, girth=1.2, sleeves=True),
    "passenger": Spectator("indigo", "linen", "pale", (_HAT, _WHITE_BEARD), _LAP, _PONDER, _CLAP, sleeves=True),
    "boy": Spectator("sky", "linen", "tan", (_TOPKNOT,), _KNEES, _SCRATCH, _WAVE, girth=0.7, torso=13),
}
COURIERS = {
    "groom": Spectator("wood", "sky", "tan", (_HAT,), _HOLDING, _STAFF, _SALUTE, 24),
    "runner": Spectator("sky", "crimson", "skin", (_TOPKNOT, _RED_BAND), _HIPS, _SCRATCH, _FIST, 29, 0.8),
    "postmaster": Spectator(
        "indigo", "gold", "pale", (_CAP, _BEARD), _CROSSED, _PONDER, _CLAP, 24, 1.2, 20, True, True
    ),
    "boy": Spectator("sky", "crimson", "umber", (_RED_BAND,), _HANGING, _SCRATCH, _WAVE, 15, 0.7, 14, True),
}
OFFICERS = {
    "bailiff": Spectator("ink", "crimson", "tan", (_CAP,), _HOLDING, _STAFF, _SALUTE, 28, 1.1, 21, True),
    "sergeant": Spectator("ink", "crimson", "umber", (_CAP, _BEARD), _HOLDING, _STAFF, _SALUTE, 27, 1.35, 22, True),
    "clerk": Spectator("sky", "ink", "pale", (_CAP,), _LAP, _PONDER, _CLAP, girth=0.85, sleeves=True),
    "archivist": Spectator(
        "jade", "gold", "skin", (_CAP, _WHITE_BEARD), _CROSSED, _PONDER, _CLAP, 24, 0.9, 19, True, True
    ),
}
REVELLERS = {
    "vintner": Spectator("wood", "linen", "skin", (("band", "rose"),), _HIPS, _SCRATCH, _HOORAY, 23, 1.5),
    "poet": Spectator("linen", "rose", "pale", (_CAP, _BEARD), _KNEES, _PONDER, _FIST, sleeves=True),
    "singer": Spectator("rose", "gold", "pale", (_BUN,), _PRAY[0], _PONDER, _WAVE, 27, 0.8, 18, True, True),
    "toper": Spectator("rose", "gold", "tan", (), _KNEES, _SCRATCH, _HOORAY, girth=1.4),
}
PILGRIMS = {
    "porter": Spectator("slate", "saffron", "tan", (_HAT,), _HOLDING, _STAFF, _SALUTE, 26, 1.2, sleeves=True),
    "keeper": Spectator("crimson", "gold", "umber", (_WHITE_BEARD,), _PRAY[0], _PONDER, _CLAP, 24, 1, 20, True, True),
    "thief": Spectator("saffron", "linen", "pale", (("topknot", "wood"),), _CROSSED, _PONDER, _FIST, 26, 0.8, 19, True),
    "cub": Spectator("saffron", "slate", "skin", (_BUN,), _KNEES, _SCRATCH, _WAVE, girth=0.75, torso=14, sleeves=True),
}
