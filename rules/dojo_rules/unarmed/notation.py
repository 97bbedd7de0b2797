"""Reading a monk as people write one."""

import re
import unicodedata
from dataclasses import replace

from dojo_rules.errors import IllegalMonk, MalformedMonk
from dojo_rules.plain import register_text_form
from dojo_rules.unarmed.arts import ARTS, PLAIN_ART
from dojo_rules.unarmed.habits import parse_habit
from dojo_rules.unarmed.monk import POINTS, STAT_NAMES, Monk

_LABELS = {name.casefold(): name for name in STAT_NAMES}
_REQUIRED = STAT_NAMES[:6]
_ORDER = " ".join(STAT_NAMES)
_NUMBER = re.compile(r"-?[0-9]+(?:\.[0-9]+)?(?: ?\+)?")
_TOKEN = re.compile(_NUMBER.pattern + r"|[^\W\d_]+|[^\s/,;|:=]")
_EMPTY_FIELD = re.compile(r"(?:^|[/,;|]) ?[/,;|] ?[-\w]")
_ART = re.compile(r"(?<=[\d+])\s{0,9}[@＠]([^\d@:/,;|]{1,40})$")
_LONGEST_NUMBER = 9
_LONGEST_TEXT = 10_000


def parse_monk(text: str) -> Monk:
    """Read `4/2/1/5/4/3/1`, `Sp4 Fsk2 ...` or `Li Shan: sp 4, fsk 2, ...`. W and Ev may be left out.

    An art may follow, as in `4/2/1/5/4/3/1 @hornet`.
    Raises `MalformedMonk` if the text is no stat line, and `IllegalMonk` if the stats break a rule.
    """
    line, art = split_art(text)
    name, stats = read_line(line)
    return Monk(**stats, name=name, art=art, habit=None, scrolls=())


def share_code(monk: Monk) -> str:
    """As players pass him on and saved files hold him: his stat line, and his art unless it is the plain one."""
    return str(monk) if monk.art == PLAIN_ART else f"{monk} @{monk.art}"


def split_art(text: str) -> tuple[str, str]:
    """The text without any art at its end, and that art's id. One that is unknown is left for `Monk` to refuse."""
    if found := _ART.search(text.rstrip()):
        return text[: found.start()], art_named(found[1]) or found[1].strip()
    return text, PLAIN_ART


def art_named(text: str) -> str | None:
    """The id of the art with this id or name, in any case and spacing."""

    def letters(name: str) -> str:
        return re.sub(r"\W", "", _plain(name).casefold().removeprefix("the "))

    return next((art.id for art in ARTS.values() if letters(text) in (letters(art.id), letters(art.name))), None)


def read_line(text: str) -> tuple[str, dict[str, int]]:
    """The name and the stats as `Monk` takes them, not yet checked against each other."""
    text = " ".join(text.split())
    if len(text) > _LONGEST_TEXT:
        raise MalformedMonk(f"the text has {len(text):,} characters, but a monk takes at most {_LONGEST_TEXT:,}")
    name, line = _split_name(text)
    return name, {stat.lower(): _number(stat, value) for stat, value in _read_stats(line).items()}


def parse_stat(stat: str, text: str) -> int:
    """Read one stat on its own, as in a cell of a table: `4`, `4.0`, or for Ev `5+`. Raises as `parse_monk` does."""
    value = _plain(text)
    _check_number(stat, value)
    return _number(stat, value)


def _split_name(text: str) -> tuple[str, str]:
    """A colon ends the name, unless it follows a label (`Sp: 4`) or is part of the name."""
    colons = list(re.finditer("[:：]", text))
    del colons[1 : -len(STAT_NAMES) - 1]  # A stat line has a colon for each stat at most, so starts no further back.
    splits = [("", text), *((text[: colon.start()].strip(), text[colon.end() :]) for colon in colons)]
    for name, line in reversed(splits):
        try:
            _read_stats(line)
        except MalformedMonk:
            continue
        # In `W: 2, Sp: 4, ...` or `T: 3, T: 4, ...` the start is a faulty stat, not a name.
        if not re.search(r"[:：] ?-?\d", name):
            return name, line
    # Nothing reads, so pick the split whose fault is worth reporting.
    named = len(splits) > 1 and splits[1][0].casefold() not in _LABELS
    return splits[1] if named else splits[0]


def _plain(line: str) -> str:
    """Full-width digits, typeset minus signs and invisible marks come along when text is pasted."""
    line = unicodedata.normalize("NFKC", line).replace("−", "-")
    return "".join(char for char in line if unicodedata.category(char) != "Cf").strip()


def _tokens(line: str) -> list[str]:
    return _TOKEN.findall(_plain(line))


def _read_stats(line: str) -> dict[str, str]:
    tokens = _tokens(line)
    if not tokens:
        raise MalformedMonk(f"no stats are given; a monk is {_ORDER}, as in 4/2/1/5/4/3/1 (U1)")
    written = _by_label(tokens) if tokens[0].isalpha() else _by_position(tokens, _plain(line))
    for stat, value in written.items():
        _check_number(stat, value)
    if missing := [stat for stat in _REQUIRED if stat not in written]:
        verb = "is" if len(missing) == 1 else "are"
        raise MalformedMonk(f"{', '.join(missing)} {verb} missing; a monk is {_ORDER}, with W and Ev optional (U1)")
    return written


def _check_number(stat: str, value: str) -> None:
    if not value:
        raise MalformedMonk(f"{stat} is empty; write 0 for no points (U1)")
    if not _NUMBER.fullmatch(value):
        raise MalformedMonk(f"{stat} is {value[:40]!r}, but stats are whole numbers from 0 (U2)")
    if value.endswith("+") and stat != "Ev":
        raise MalformedMonk(f"{stat} is {value[:40]!r}, but only Ev is written with a plus (U1)")


def _by_position(tokens: list[str], line: str) -> dict[str, str]:
    if gap := _EMPTY_FIELD.search(line):
        # Skipping the gap would shift every later number on to the wrong stat.
        place = min(len(_tokens(line[: gap.start()])), len(STAT_NAMES) - 1)
        _check_number(STAT_NAMES[place], "")
    if re.search("[0-9]-[0-9]", line):
        raise MalformedMonk(f"dashes read as minus signs; put slashes, commas or spaces between {_ORDER} (U1)")
    if len(tokens) > len(STAT_NAMES) and all(_NUMBER.fullmatch(token) for token in tokens[: len(STAT_NAMES)]):
        raise MalformedMonk(f"{tokens[len(STAT_NAMES)]!r} is one too many; a monk is {_ORDER} (U1)")
    skips_w = len(tokens) == len(_REQUIRED) + 1 and tokens[-1].endswith("+")
    return dict(zip((*_REQUIRED, "Ev") if skips_w else STAT_NAMES, tokens, strict=False))


def _by_label(tokens: list[str]) -> dict[str, str]:
    written: dict[str, str] = {}
    for place in range(0, len(tokens), 2):
        stat = _LABELS.get(tokens[place].casefold())
        if stat is None:
            raise MalformedMonk(f"{tokens[place]!r} is not a stat; they are {_ORDER}, and a name ends in a colon (U1)")
        if stat in written:
            raise MalformedMonk(f"{stat} is given twice (U1)")
        if place + 1 == len(tokens) or tokens[place + 1].casefold() in _LABELS:
            raise MalformedMonk(f"{stat} has no number (U1)")
        written[stat] = tokens[place + 1]
    return written


def _number(stat: str, value: str) -> int:
    whole, _, decimals = value.rstrip(" +").partition(".")
    if decimals.strip("0"):
        raise IllegalMonk(f"{stat} is {value[:40]}, but stats are whole numbers from 0 (U2)")
    if len(whole) > _LONGEST_NUMBER:
        raise IllegalMonk(f"{stat} has {len(whole)} digits, but a monk has only {POINTS} points (U2)")
    return int(whole)


def _stored(monk: Monk) -> str:
    """As saved files hold him: his share code, any habit and any scrolls, as in `~avoid,follow,eager #iron-palm`."""
    return " #".join((f"{share_code(monk)} ~{monk.habit}" if monk.habit else share_code(monk), *monk.scrolls))


def _parse_stored(text: str) -> Monk:
    rest, *scrolls = text.split(" #")
    code, _, habit = rest.partition(" ~")
    monk = replace(parse_monk(code), habit=parse_habit(habit)) if habit else parse_monk(code)
    return replace(monk, scrolls=tuple(scrolls)) if scrolls else monk


register_text_form(Monk, _parse_stored, _stored)
