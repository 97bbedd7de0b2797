"""Passing a monk's stat line and art to a friend, and taking them from a friend."""

from collections.abc import Callable

from dojo_fights.app.app import App
from dojo_fights.data.looks import renamed
from dojo_fights.data.names import tidy
from dojo_fights.data.wording import sentence, without_rule_numbers
from dojo_fights.screens.text_entry import TextEntry
from dojo_fights.setup.editor.edited_monk import EditedMonk
from dojo_fights.setup.editor.naming import name_objection
from dojo_fights.system.input import clipboard
from dojo_rules import Monk, RulesError, parse_monk
from dojo_rules.unarmed.notation import share_code

_LONGEST_CODE = 120
_KEYS = ("0123456789/+",)


def copy_code(app: App, monk: Monk) -> None:
    code = share_code(monk)
    if clipboard.copy(code):
        app.notices.add(f"Copied {code}", seconds=2)
    else:
        app.notices.add(f"There is no clipboard here. The code is {code}")


def paste_code(app: App, edited: EditedMonk, taken: Callable[[str], bool], allow_special: bool) -> None:
    """Offers the code on the clipboard, if there is one. A name in front of it comes along unless it is taken."""

    def objection(code: str) -> str | None:
        try:
            special = parse_monk(code).special
        except RulesError as error:
            return sentence(without_rule_numbers(error))
        return "Ev must be 5+ here." if special and not allow_special else None

    def accept(code: str) -> None:
        monk = parse_monk(code)
        edited.take_stats(monk)
        if not name_objection(taken, monk.name):
            edited.character = renamed(edited.character, tidy(monk.name))
        app.audio.play("select")

    copied = clipboard.paste()
    offer = tidy(copied) if len(copied) <= _LONGEST_CODE and not objection(copied) else ""
    app.push(TextEntry(app, "Monk's code", offer, accept, objection=objection, longest=_LONGEST_CODE, keys=_KEYS))
