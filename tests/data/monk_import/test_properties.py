import json
from contextlib import suppress
from dataclasses import replace
from functools import partial

from hypothesis import given
from hypothesis import strategies as st

from dojo_fights.data.characters import FACES, Character, look_fault
from dojo_fights.data.looks import ALL_FACES, COLOURS
from dojo_fights.data.monk_import.merging import arrivals, taken_names
from dojo_fights.data.monk_import.reader import read_bytes
from dojo_fights.data.monk_import.reading import RosterError
from dojo_fights.data.monk_import.writer import as_csv, as_workbook
from dojo_fights.data.names import name_fault, name_key, text_fault, tidy
from dojo_fights.data.saved_monks import MONKS
from dojo_rules.look import Look
from dojo_rules.unarmed.arts import ARTS
from tests import paths
from tests.strategies import monks

HERE = paths.MONK_LISTS
SAVED = (paths.SAMPLES / "monks.json").read_bytes()
LISTS = [path.read_bytes() for path in sorted(HERE.glob("*/*.[ctj][sx]*"))] + [SAVED]
SPLINTERS = st.binary(max_size=4) | st.sampled_from(
    [*(bytes([c]) for c in b',;\t"\n :/-9#'), b"Sp", b"Name", b"\\ud800"]
)

TRICKY = ["=", "'", '"', "#", ",", ";", "-", "@", "1", " ", "Sp", "Name", "Total", ":", "/", "e", "sep=", "[{"]
TRICKY += ["*", "_", "`", "|", "\\", "<r>", "</r>", "_x0041_", "&"]
texts = (st.text(max_size=20) | st.lists(st.sampled_from(TRICKY), max_size=4).map("".join)).map(tidy)
looks = st.builds(
    Look,
    st.sampled_from(list(FACES)),
    st.sampled_from(ALL_FACES),
    st.fixed_dictionaries({material: st.sampled_from(ramps) for material, ramps in COLOURS.items()}),
)
characters = st.builds(
    lambda monk, art, name, epithet, look: Character(replace(monk, name=name, art=art), epithet, look),
    monks(),
    st.sampled_from(list(ARTS)),
    texts.filter(lambda name: not name_fault(name)),
    texts.filter(lambda epithet: not text_fault(epithet, "epithet", 32)),
    looks,
)
stables = st.lists(characters, min_size=1, max_size=4, unique_by=lambda each: name_key(each.name))


@st.composite
def damaged(draw, originals):
    content = draw(st.sampled_from(originals))
    for _ in range(draw(st.integers(1, 5))):
        at = draw(st.integers(0, len(content)))
        content = content[:at] + draw(SPLINTERS) + content[at + draw(st.sampled_from([0, 1, 2, 9, 999])) :]
    return content


def in_full(characters):
    return [(each.name, each.epithet, each.monk, each.monk.art, each.look) for each in characters]


@given(damaged(LISTS) | st.binary(max_size=60))
def test_a_damaged_list_gives_monks_that_can_be_saved_or_else_faults(content):
    try:
        found = read_bytes(content).characters
    except RosterError as error:
        assert error.faults
        assert not any(char < " " for fault in error.faults for char in fault)
    else:
        assert found
        assert len(MONKS.read(MONKS.write(tuple(found)))) == len(found)


@given(damaged([SAVED]))
def test_damaged_saved_monks_give_monks_that_can_be_drawn_or_else_a_value_error(content):
    with suppress(ValueError):
        for each in MONKS.read(json.loads(content)):
            assert (look_fault(each.look), name_fault(each.name)) == (None, None)


@given(stables, st.sampled_from([as_csv, partial(as_csv, separator=";"), as_workbook]))
def test_an_export_reads_back_the_same(stable, export):
    assert in_full(read_bytes(export(stable)).characters) == in_full(stable)


@given(stables, stables)
def test_an_import_overwrites_nobody_and_a_second_adds_nobody(own, incoming):
    incoming = [*incoming[1:], replace(incoming[0], monk=replace(incoming[0].monk, name=own[0].name))]
    new = [arrival.character for arrival in arrivals(tuple(own), incoming) if arrival.new]
    assert len(taken_names([*own, *new])) == len(taken_names(own)) + len(new)
    assert not any(arrival.new for arrival in arrivals((*own, *new), incoming))
