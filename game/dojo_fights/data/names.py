"""What a monk may be called. A name is how the command line finds him, so no two may look alike."""

import unicodedata
from collections.abc import Container, Iterator
from itertools import count

from dojo_rules import RulesError, parse_monk

LONGEST_NAME = 24
LONGEST_EPITHET = 32
_JOINERS = "\u200c\u200d"  # Invisible, but part of the spelling in Persian and in Indian scripts.


def tidy(text: str) -> str:
    """Single spaces, composed accents, and none of the invisible marks that pasted text brings along."""
    visible = "".join(char for char in text if char in _JOINERS or unicodedata.category(char) != "Cf")
    return unicodedata.normalize("NFC", " ".join(visible.split())).strip(_JOINERS + " ")


def name_key(name: str) -> str:
    """The same for names that differ only in case, spacing or the way that an accent is stored."""
    return "".join(unicodedata.normalize("NFKC", tidy(name)).split()).casefold()


def text_fault(text: str, what: str, longest: int) -> str | None:
    if len(text) > longest:
        return f"the {what} has {len(text)} letters, but may have at most {longest}"
    if odd := [char for char in text if unicodedata.category(char) in ("Cc", "Cs")]:
        return f"the {what} holds U+{ord(odd[0]):04X}, which is not a letter"
    return None


def name_fault(name: str) -> str | None:
    if not name_key(name):
        return "a monk needs a name"
    if fault := text_fault(name, "name", LONGEST_NAME):
        return fault
    try:
        parse_monk(name)
    except RulesError:
        return None
    return "the name would be taken for a stat line"


def namesakes(name: str) -> Iterator[str]:
    """`Li Shan`, `Li Shan 2`, `Li Shan 3` and so on, none of them too long."""
    yield name
    for number in count(2):
        numbered = f"{name[: LONGEST_NAME - len(str(number)) - 1].rstrip()} {number}"
        if not name_fault(numbered):
            yield numbered


def free_name(name: str, taken: Container[str]) -> str:
    """`taken` holds keys."""
    return next(each for each in namesakes(name) if name_key(each) not in taken)
