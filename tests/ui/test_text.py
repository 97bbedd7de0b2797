import string

import pygame
import pytest

from dojo_fights.ui.text import Style, draw_text, shorten, text_width, wrap

PLAIN = Style(("#ffffff",), edge=False)
LATIN = [chr(code) for code in range(0xC0, 0x180)]
SIGNS = "ǎǐǒǔǖǘǚǜǍǏǑǓǕǗǙǛ←→↑↓·…–—‘’“”★◆✓✗▶◀½°"


def drawn(text, style=PLAIN, align=0):
    surface = pygame.Surface((160, 60), pygame.SRCALPHA)
    draw_text(surface, text, 80, 20, style, align)
    return surface


def pixels(text, style=PLAIN):
    return pygame.image.tobytes(drawn(text, style), "RGBA")


@pytest.mark.parametrize(
    ("bold", "size", "box"),
    [(False, 1, (80, 20, 4, 7)), (True, 1, (80, 20, 6, 7)), (False, 2, (80, 20, 8, 14)), (True, 2, (80, 20, 12, 14))],
)
def test_a_capital_hangs_from_the_given_point(bold, size, box):
    style = Style(("#ffffff",), bold, size, edge=False)
    assert drawn("H", style).get_bounding_rect() == box
    assert text_width("H", style) == box[2]


@pytest.mark.parametrize(("align", "left"), [(0, 80), (0.5, 73), (1, 66)])
def test_alignment(align, left):
    assert drawn("HHH", align=align).get_bounding_rect() == (left, 20, 14, 7)


def test_drawing_returns_the_width():
    surface = pygame.Surface((40, 20))
    assert [draw_text(surface, text, 0, 0, PLAIN) for text in ("", "H", "H H")] == [0, 4, 12]


def test_the_edge_is_an_outline_with_a_shadow_below():
    picture = drawn("H", Style(("#ffffff",)))
    assert picture.get_bounding_rect() == (79, 19, 6, 10)
    assert picture.get_at((80, 28)) == pygame.Color("#120a1c")
    assert picture.get_at((80, 26)) == pygame.Color("#ffffff")


def test_colours_make_bands_from_top_to_bottom():
    picture = drawn("H", Style(("#ff0000", "#0000ff")))
    assert [picture.get_at((80, 20 + row))[:3] for row in range(7)] == [(255, 0, 0)] * 4 + [(0, 0, 255)] * 3


@pytest.mark.parametrize("bold", [False, True])
def test_every_character_has_a_picture_of_its_own(bold):
    style = Style(("#ffffff",), bold, edge=False)
    chars = {*string.ascii_letters, *string.digits, *string.punctuation, *LATIN, *SIGNS} - {
        "Đ",
        "0",
    }  # Drawn like Ð and O.
    by_picture = {}
    for char in sorted(chars):
        by_picture.setdefault(pixels(char, style), []).append(char)
    assert [twins for twins in by_picture.values() if len(twins) > 1] == []


def test_a_combining_accent_joins_its_letter():
    assert pixels("Le\u0301") == pixels("Lé")


def test_another_script_is_borrowed_and_stands_on_the_baseline():
    assert len({pixels("Ж"), pixels("Ш"), pixels("?")}) == 3
    assert drawn("Ш").get_bounding_rect().bottom == 27


@pytest.mark.parametrize("char", ["\0", "\x1b", "\ud800", "\U0010ffff"])
def test_an_unprintable_character_shows_as_a_question_mark(char):
    assert pixels(char) == pixels("?")


def test_borrowing_survives_a_restart_of_the_font_module():
    drawn("Я")
    pygame.font.quit()
    assert pixels("Ю") != pixels("?")


def test_wrap_breaks_at_spaces_and_newlines():
    assert wrap("HH HH HH\n\nH", 22, PLAIN) == ["HH HH", "HH", "", "H"]
    assert wrap("HH HH", 21, PLAIN) == ["HH", "HH"]


def test_wrap_splits_a_word_that_is_wider_than_a_line():
    assert wrap("HHHHHHH E", 14, PLAIN) == ["HHH", "HHH", "H E"]
    assert wrap("AB", 0, PLAIN) == ["A", "B"]


@pytest.mark.parametrize(("width", "short"), [(27, "HH HHH"), (26, "HH H…"), (18, "HH…"), (5, "…"), (4, "")])
def test_shorten(width, short):
    assert shorten("HH HHH", width, PLAIN) == short
