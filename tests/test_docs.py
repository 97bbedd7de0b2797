import doctest
import re
from pathlib import Path

import pytest

import dojo_rules
import dojo_rules.wuxia

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
LIBRARY = ROOT / "docs" / "library.md"


def test_the_library_examples_run():
    result = doctest.testfile(str(LIBRARY), module_relative=False, encoding="utf-8")
    assert result.attempted > 10 and not result.failed


def test_every_public_name_is_documented():
    words = set(re.findall(r"\w+", LIBRARY.read_text(encoding="utf-8")))
    assert {*dojo_rules.__all__, *dojo_rules.wuxia.__all__} - words == set()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\(([^)#:]+)(?:#[^)]*)?\)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []
