"""Asking for a monk's name, then for his epithet."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from dojo_fights.app.app import App
from dojo_fights.data.characters import Character
from dojo_fights.data.looks import renamed
from dojo_fights.data.names import LONGEST_EPITHET, LONGEST_NAME, name_fault, tidy
from dojo_fights.data.wording import sentence
from dojo_fights.screens.text_entry import TextEntry


def name_objection(taken: Callable[[str], bool], name: str) -> str | None:
    if fault := name_fault(tidy(name)):
        return sentence(fault)
    return "Another monk has that name." if taken(name) else None


def ask_name(
    app: App, character: Character, taken: Callable[[str], bool], accept: Callable[[Character], object]
) -> None:
    """`accept` gets him once with his new name, so that it holds if the epithet is cancelled, and again with that."""

    def ask_epithet(name: str) -> None:
        def finish(epithet: str) -> None:
            accept(replace(named, epithet=tidy(epithet)))

        named = renamed(character, tidy(name))
        accept(named)
        app.push(TextEntry(app, "Known as (optional)", character.epithet, finish, longest=LONGEST_EPITHET))

    objection = partial(name_objection, taken)
    app.push(TextEntry(app, "Name", character.name, ask_epithet, objection=objection, longest=LONGEST_NAME))
