import pygame
import pytest

from dojo_fights.ui import glyphs, system_fonts, theme
from dojo_fights.ui.text import shorten, text_width


def shape(text):
    """What is drawn for each character."""
    return [pygame.image.tobytes(glyph.ink, "RGBA") for glyph in glyphs.Typeface(False, 1).spell(text)]


@pytest.fixture
def no_system_fonts(monkeypatch):
    monkeypatch.setattr(pygame.font, "match_font", lambda names: None)
    pygame.font.quit()
    yield
    pygame.font.quit()


@pytest.mark.parametrize("name", ["李小山", "Иван", "Ζωή", "سلام", "सिंह", "김민준", "🐉🐅"])
def test_with_no_font_every_letter_is_still_its_own(name, no_system_fonts):
    assert len(set(shape(name + "?"))) == len(name) + 1


def test_with_no_font_a_latin_letter_only_loses_an_accent(no_system_fonts):
    assert shape("Nguyễn") == shape("Nguyên")


def test_a_joined_script_is_drawn_in_one_piece_from_the_right():
    if not system_fonts.borrow("ما", 12):
        pytest.skip("this machine has no Arabic font")
    joined = system_fonts.borrow("ما", 24).pixels
    assert len(joined.connected_components()) == 1
    width, height = joined.get_size()
    top = next(x for y in range(height) for x in range(width) if joined.get_at((x, y)))
    assert top < width / 2  # The tall alef comes second, and so stands on the left.


@pytest.mark.parametrize("name", ["عبد الرحمن بن سلام الدين", "अर्जुन सिंह चौहान राठौड़", "李" * 24])
@pytest.mark.parametrize("width", [20, 37, 50, 64])
def test_a_long_name_in_any_script_is_cut_to_fit(name, width):
    short = shorten(name, width, theme.STRONG)
    assert short.endswith("…")
    assert text_width(short, theme.STRONG) <= width


@pytest.mark.parametrize(
    ("script", "file"),
    [
        ("CJK", "PingFang"),
        ("HIRAGANA", "Hiragino Sans GB"),
        ("CJK", "STHeiti Medium"),
        ("HANGUL", "AppleSDGothicNeo"),
        ("TAMIL", "Tamil Sangam MN"),
        ("THAI", "Thonburi"),
        ("ARMENIAN", "Arial Unicode"),
    ],
)
def test_a_mac_font_is_found_by_the_name_of_its_file(script, file, monkeypatch):
    fonts = {}
    pygame.sysfont._parse_font_entry_darwin(file, f"{file}.ttc", fonts)
    monkeypatch.setattr(pygame.sysfont, "Sysfonts", fonts)
    monkeypatch.setattr(pygame.sysfont, "initsysfonts", lambda: None)
    assert f"{file}.ttc" in system_fonts._font_files(script)


def test_a_font_that_lacks_a_letter_gives_way_to_the_next(monkeypatch):
    paths = {"geezapro": pygame.font.match_font("dejavuserif"), "arialunicode": pygame.font.match_font("dejavusans")}
    if not all(paths.values()):
        pytest.skip("this machine lacks the DejaVu fonts")
    monkeypatch.setattr(
        pygame.font, "match_font", lambda names: next(filter(None, map(paths.get, names.split(","))), None)
    )
    assert system_fonts.borrow("سلام", 12)
