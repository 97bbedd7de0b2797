"""Asking for a monk's name, then for his epithet."""

from collections.abc import Callable
from functools import partial

from dojo_fights.app import App
from dojo_fights.roster import Character
from dojo_fights.rosters.names import LONGEST_EPITHET, LONGEST_NAME, name_fault, tidy
from dojo_fights.scenes.text_entry import TextEntry


def sentence(clause: str) -> str:
    return f"{clause[:1].upper()}{clause[1:]}."


def name_objection(taken: Callable[[str], bool], name: str) -> str | None:
    if fault := name_fault(tidy(name)):
        return sentence(fault)
    return "Another monk has that name." if taken(name) else None


def ask_name(
    app: App, character: Character, taken: Callable[[str], bool], accept: Callable[[str, str], object]
) -> None:
    """`accept` gets the name and the epithet."""

    def ask_epithet(name: str) -> None:
        accept(tidy(name), character.epithet)  # So that the name holds, even if he backs out of the epithet.
        finish = partial(accept, tidy(name))
        app.push(TextEntry(app, "Known as (optional)", character.epithet, finish, longest=LONGEST_EPITHET))

    objection = partial(name_objection, taken)
    app.push(TextEntry(app, "Name", character.name, ask_epithet, objection=objection, longest=LONGEST_NAME))
