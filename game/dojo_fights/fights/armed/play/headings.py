"""The large words on a row of cards, chosen together so that no two cards look alike."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from dojo_fights.fights.armed.play.card_text import CardText, Wordings
from dojo_fights.ui import theme
from dojo_fights.ui.text import Style, shorten, text_width

_MARGIN = 8
_NAMESAKE = re.compile(r" \((\d+)\)$")


class Heading(NamedTuple):
    words: str
    bold: bool
    mark: str  # A second large line, for a card that shares its words with another.
    note: str  # Or else a small one.


def headings(faces: Sequence[CardText], width: int) -> list[Heading]:
    """For cards of that width. All are in bold capitals if each one's words fit in full, and otherwise none is."""
    room, signs = width - _MARGIN, [_sign(face) for face in faces]
    bold = all(text_width(sign[0].upper(), theme.LARGE) <= room for sign in signs)
    words = [sign[0].upper() if bold else _longest(sign, room, theme.SPOKEN) for sign in signs]
    return [
        Heading(own, bold, _mark(face, alike, room), _note(face, own, room))
        for face, own in zip(faces, words, strict=True)
        for alike in [[other for other, theirs in zip(faces, words, strict=True) if theirs == own]]
    ]


def _sign(face: CardText) -> Wordings:
    title = face.title[:1].upper() + face.title[1:]
    return face.sign or (title, title.split()[0])


def _mark(face: CardText, alike: Sequence[CardText], room: int) -> str:
    """Those of its marks that not all of the cards `alike` have."""
    telling = [mark for mark in face.marks if not all(mark in other.marks for other in alike)]
    if not telling:
        return ""
    return _longest([", ".join(mark[form] for mark in telling) for form in (0, -1)], room, theme.SPOKEN)


def _note(face: CardText, words: str, room: int) -> str:
    """What is done and what comes of it, less what the large words have said."""
    said = {words.lower(), _sign(face)[0].lower()}
    note = ", ".join(part for part in face.note.split(", ") if part.lower() not in said)
    both = ": ".join(filter(None, (face.deed, note)))
    return both if text_width(both, theme.MUTED) <= room else note


def _longest(forms: Sequence[str], room: int, style: Style) -> str:
    """The first that fits, or the last cut short. A namesake keeps his number."""
    for form in forms:
        if text_width(form, style) <= room:
            return form
    namesake = _NAMESAKE.search(forms[-1])
    name, number = (forms[-1][: namesake.start()], f" {namesake[1]}") if namesake else (forms[-1], "")
    return shorten(name, room - text_width(number, style) - style.size, style) + number
