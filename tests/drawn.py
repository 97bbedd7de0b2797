"""Every piece of text that the game draws."""

from contextlib import contextmanager
from unittest import mock

from dojo_fights.ui import text


@contextmanager
def drawn_texts():
    texts, render = set(), text._render

    def note_and_render(words, style):
        texts.add(words)
        return render(words, style)

    with mock.patch.object(text, "_render", note_and_render):
        yield texts
