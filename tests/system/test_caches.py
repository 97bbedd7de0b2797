import ast
import gc
import weakref
from pathlib import Path

import pygame
import pytest

import dojo_fights
import dojo_rules
from dojo_fights.arena import catalogue
from dojo_fights.system import decoding
from dojo_fights.system.caches import BUDGET, CacheBudget
from dojo_rules.wuxia import odds

# Caches with no limit that take arguments, and why those can have only a few values. Nothing that a player types,
# saves or drops on the window may be among them.
FEW_KEYS = {
    "ui/pictures.py:_index": "our folders of pictures",
    "ui/glyphs.py:load_face": "two weights in two sizes",
    "data/mixes.py:_load": "the keys of mixes.json; any other raises",
    "widgets/swatches.py:_swatch": "the palette's ramps; any other raises",
    "modes/campaign/trophies.py:thumbnail": "our files; any other raises",
    "modes/court/academy/staging.py:opening": "our situations",
    "modes/court/academy/staging.py:staged": "our lessons' steps",
    "fights/unarmed/reference/exhibits.py:face_picture": "six faces, lit or not",
    "plain.py:_fields": "our classes",
    "plain.py:_members": "our enums",
    "plain.py:_parts": "our annotations",
}
# Likewise for collections at the top of a module that start empty.
FEW_ENTRIES = {
    "arena/catalogue.py:_named": "a path for each map that has been opened",
    "arena/catalogue.py:_unsaved": "a few numbers for each map that has been adjusted",
    "launch/entry_points.py:IMPORTS_UNDER_WAY": "our modules",
    "plain.py:_TEXT_FORMS": "our classes",
    "solutions.py:_clearers": "our solvers",
}


def _name(node):
    return ast.unparse(node).removeprefix("functools.")


def _has_no_limit(decorator):
    if isinstance(decorator, ast.Call) and _name(decorator.func) == "lru_cache":
        return any(_name(each) == "None" for each in [*decorator.args, *(each.value for each in decorator.keywords)])
    return _name(decorator) == "cache"


def _starts_empty(value):
    if isinstance(value, ast.Call):
        return _name(value.func) == "defaultdict" or _name(value) in ("dict()", "set()", "list()", "OrderedDict()")
    return _name(value) in ("{}", "[]")


def unbounded(body):
    """The names of what can grow for as long as the game runs. A cache inside a function ends with the call."""
    for node in body:
        match node:
            case ast.ClassDef():
                yield from unbounded(node.body)
            case ast.FunctionDef(args=arguments) if ast.unparse(arguments):
                if any(map(_has_no_limit, node.decorator_list)):
                    yield node.name
            case ast.Assign(targets=[target], value=value) | ast.AnnAssign(target=target, value=value) if value:
                if _starts_empty(value) or (isinstance(value, ast.Call) and _has_no_limit(value.func)):
                    yield _name(target)


def test_no_cache_can_grow_with_what_players_do():
    """To pass, use `budgeted` for pictures and `lru_cache(maxsize=...)` for small things."""
    roots = [Path(package.__file__).parent for package in (dojo_fights, dojo_rules)]
    found = {
        f"{path.relative_to(root).as_posix()}:{name}"
        for root in roots
        for path in root.rglob("*.py")
        for name in unbounded(ast.parse(path.read_bytes()).body)
    }
    assert found - {*FEW_KEYS, *FEW_ENTRIES} == set()


@pytest.mark.parametrize(
    ("source", "found"),
    [
        ("@cache\ndef plate(name): ...", ["plate"]),
        ("class Card:\n  @functools.lru_cache(maxsize=None)\n  def plate(self): ...", ["plate"]),
        ("plate = lru_cache(None)(draw)", ["plate"]),
        ("plate = cache(draw)", ["plate"]),
        ("plates: dict[str, Surface] = {}", ["plates"]),
        ("@cache\ndef logo(): ...\n@lru_cache(maxsize=8)\ndef plate(name): ...", []),
    ],
)
def test_each_way_to_write_an_unbounded_cache_is_noticed(source, found):
    assert list(unbounded(ast.parse(source).body)) == found


def pictures(budget, most=10):
    """A cache of pictures of 400 bytes."""
    return budget.cache(most)(lambda name: pygame.Surface((10, 10), depth=32))


def next_screen(budget):
    budget.end_frame()
    budget.open_screen()


def test_what_was_used_longest_ago_goes_first_whichever_cache_has_it():
    budget = CacheBudget(1200)
    faces, cards = pictures(budget), pictures(budget)
    faces("a"), cards("b"), faces("c"), faces("a")
    next_screen(budget)
    faces("d")
    assert (len(faces), len(cards), budget.spent) == (3, 0, 1200)


def test_what_the_screen_in_view_has_used_outlasts_the_budget_but_not_the_screen():
    budget = CacheBudget(400)
    faces = pictures(budget)
    for name in "abcabc":
        faces(name)
    assert faces.loads == 3
    next_screen(budget)
    faces("a")
    budget.trim(budget.limit)
    assert (faces.loads, budget.spent) == (3, 400)


def test_what_a_screen_loads_before_it_opens_is_its_own():
    budget = CacheBudget(0)
    faces = pictures(budget)
    faces("the last screen's")
    budget.end_frame()
    faces("its own")
    budget.open_screen()
    budget.trim(0)
    faces("its own")
    assert (faces.loads, len(faces)) == (2, 1)


def test_one_screen_cannot_fill_a_cache_without_end():
    budget = CacheBudget(400)
    faces = pictures(budget, most=5)
    for number in range(50):
        faces(number)
    assert budget.spent == 5 * 400


def test_what_is_dropped_but_still_in_use_is_not_loaded_twice():
    budget = CacheBudget(0)
    faces = pictures(budget)
    held = faces("a")
    next_screen(budget)
    budget.trim(0)
    assert budget.spent == 0 and faces("a") is held
    faces.cache_clear()
    assert faces("a") is not held


@pytest.mark.sweeps
def test_leaving_a_mode_frees_its_arena_and_odds_and_keeps_the_titles(player):
    player.step()
    player.choose("Quick fight")
    arena = weakref.ref(catalogue.open_arena("orchard"))
    odds.spread(3, ())
    player.step()
    gc.disable()
    try:
        player.app.home()
        player.step()
    finally:
        gc.enable()
    assert arena() is None and odds.spread.cache_info().currsize == 0
    assert 0 < BUDGET.spent < BUDGET.limit / 4


def test_the_models_of_languages_do_not_outlast_the_screen_that_needed_them():
    from chardet import models

    assert decoding.detect_encoding("Мастер Иван, ученик Пётр".encode("cp1251")) == "cp1251"
    assert models.get_enc_index.cache_info().currsize
    decoding.forget_languages()
    assert decoding.detect_encoding("Мастер Иван".encode()) == "utf-8"
    assert not models.get_enc_index.cache_info().currsize


def test_a_fight_loads_no_picture_twice_however_small_the_budget(player, monkeypatch):
    loaded, load = [], pygame.image.load
    monkeypatch.setattr(BUDGET, "limit", 0)
    player.choose("Quick fight")
    player.until(lambda: player.scene.is_fight or player.tap("return"), limit=20)
    monkeypatch.setattr(pygame.image, "load", lambda file, *hint: loaded.append(str(file)) or load(file, *hint))
    for _ in range(4):
        assert player.await_turn()
        player.tap("f")
    strips = [name for name in loaded if "portraits" not in name]  # A portrait's file is read for each mood.
    assert strips and len(strips) == len(set(strips))
