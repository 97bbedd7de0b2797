"""Keeping text as text in a spreadsheet, which would run `=1+1` and turn `007` into 7."""

import re

_ACTED_ON = re.compile(r"'*(?:[=+\-@#＝＋－＠]|[\d\s.,/:%eE+-]*\d[\d\s.,/:%]*$|(?i:true|false)$)")


def guard(text: str) -> str:
    return f"'{text}" if _ACTED_ON.match(text) else text


def guard_apostrophe(text: str) -> str:
    """A workbook's cell says that it is text, and needs a guard only where reading would take one off."""
    return guard(text) if text.startswith("'") else text


def unguard(text: str) -> str:
    return text[1:] if text.startswith("'") and _ACTED_ON.match(text[:100]) else text
