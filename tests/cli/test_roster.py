import csv
import json
import shutil

import pytest

from dojo_fights.data import saved_monks
from dojo_fights.system.storage.store import Store
from tests import paths

HERE = paths.MONK_LISTS
CLEAN = HERE / "cases" / "clean.csv"
SAMPLE = paths.SAMPLES / "monks.json"
RENEE = {"name": "Renée Müller", "monk": "2/8/2/0/0/7/1"}


@pytest.fixture
def listing(tmp_path):
    def write(text):
        (tmp_path / "list.txt").write_text(text, encoding="utf-8")
        return tmp_path / "list.txt"

    return write


def test_a_bad_list_imports_nothing(dojo, home):
    result = dojo("roster", HERE / "cases" / "bad-overspent.csv", "--import", "--json")
    assert (result.code, result.out, home.exists()) == (2, "", False)
    assert all(part in result.err for part in ("bad-overspent.csv: line 3", "Bo Tan", "23 points"))


def test_each_fault_has_a_line_that_names_the_file(dojo):
    lines = dojo("roster", HERE / "samples" / "many-faults.csv").err.splitlines()
    assert [line.startswith("dojo: ") and "many-faults.csv: line " in line for line in lines] == [True] * 7


def test_imported_names_work_wherever_a_monk_is_asked_for(dojo):
    assert dojo("odds", "Renée Müller", "Li Shan").code == 2
    assert "already here" in dojo("roster", CLEAN, "--import").out
    assert dojo("roster", "--json").json == [RENEE]
    for command in (["odds", "@", "Bo Tan"], ["counter", "@"], ["meet", "-a", "@", "-b", "Bo Tan"]):
        by_name, by_code = (
            dojo(*(monk if word == "@" else word for word in command), "--json").json
            for monk in ("RENE\u0301E  müller", RENEE["monk"])
        )
        assert by_name == by_code is not None
    assert "did you mean Renée Müller?" in dojo("odds", "Renee Muller", "Li Shan").err


def test_a_taken_name_overwrites_nothing(dojo, listing):
    dojo("roster", CLEAN, "--import")
    path = listing("renée müller: 9/1/1/4/3/1\nLi Shan: 9/1/1/4/3/1\nLi Shan 2: 1/1/1/4/3/9")
    assert "joins as Li Shan 3" in dojo("roster", path, "--import").err
    dojo("roster", path, "--import")
    assert [(each["name"], each["monk"][0]) for each in dojo("roster", "--json").json] == [
        ("Renée Müller", "2"),
        ("renée müller 2", "9"),
        ("Li Shan 3", "9"),
        ("Li Shan 2", "1"),
    ]
    assert dojo("odds", "Li Shan 2", "1/1/1/4/3/9", "--json").json["a"]["win"] == "1/2"


def test_a_name_stays_text(dojo, listing, tmp_path):
    names = ["=1+1", "@SUM(A1)", "-2", "007", "[bold]Li[/] :smile:", "../../x"]
    shown = dojo("roster", listing("\n".join(f"{name}: 4/2/1/5/4/3" for name in names)), "--import").out
    assert all(name in shown for name in names)
    out = tmp_path / "out.csv"
    assert dojo("roster", "--export", out).code == 0
    cells = [row[0] for row in csv.reader(out.read_text(encoding="utf-8-sig").splitlines())]
    assert cells == ["Name", "'=1+1", "'@SUM(A1)", "'-2", "'007", *names[4:]]
    assert [each["name"] for each in dojo("roster", out, "--json").json] == names


@pytest.mark.parametrize(("out", "start"), [(["a.XLSX"], b"PK"), (["a.csv", "--semicolons"], b'\xef\xbb\xbf"Name";')])
def test_an_export_for_a_european_excel(dojo, listing, tmp_path, out, start):
    dojo("roster", listing("=1+1: 4/2/1/5/4/3 @hornet"), "--export", tmp_path / out[0], *out[1:])
    assert (tmp_path / out[0]).read_bytes().startswith(start)
    assert dojo("roster", tmp_path / out[0], "--json").json == [
        {"name": "=1+1", "monk": "4/2/1/5/4/3/1", "art": "hornet"}
    ]


def test_an_export_overwrites_nothing(dojo, listing):
    path = listing("precious")
    assert "exists already" in dojo("roster", CLEAN, "--export", path).err
    assert path.read_text() == "precious"


def test_what_the_command_prints_reads_back(dojo, listing):
    assert dojo("roster", listing(dojo("roster", CLEAN).out), "--json").json == dojo("roster", CLEAN, "--json").json


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["no-such.csv"], "no-such.csv: it cannot be read"),
        ([HERE], "it cannot be read"),
        (["--import"], "--import needs a FILE"),
        (["--export", "x.csv"], "no monks to export"),
        ([CLEAN, "--export", "x.ods"], "ends in .xlsx or .csv"),
        ([CLEAN, "--export", "x.xlsx", "--semicolons"], "--semicolons needs --export with a CSV file"),
        ([CLEAN, "--encoding", "runes"], "cannot be read as 'runes'"),
        ([CLEAN, "--export", CLEAN / "x.csv"], "cannot be written"),
    ],
)
def test_bad_arguments(dojo, args, cause):
    result = dojo("roster", *args)
    assert result.code == 2
    assert cause in result.err


def test_an_import_that_cannot_be_saved_fails(dojo, home):
    home.mkdir()
    (home / "monks.json").write_text('{"version": 99}')
    result = dojo("roster", CLEAN, "--import")
    assert (result.code, (home / "monks.json").read_text()) == (2, '{"version": 99}')
    assert "nothing was imported: monks.json is from a newer version" in result.err


def test_there_is_a_most_that_can_be_kept(dojo, listing, monkeypatch):
    monkeypatch.setattr(saved_monks, "MOST_SAVED", 2)
    dojo("roster", CLEAN, "--import")
    assert (
        "would add 2, but 2 is the most" in dojo("roster", listing("A: 1/1/1/1/1/14\nB: 1/1/1/1/1/14"), "--import").err
    )
    assert dojo("roster", "--json").json == [RENEE]


def test_the_sample_of_saved_monks_opens_whole(home):
    home.mkdir()
    shutil.copy(SAMPLE, home)
    own = Store(pytest.fail)[saved_monks.MONKS].value
    assert [(each.name, str(each.monk), each.look.face) for each in own] == [
        ("Renée Müller", "2/8/2/0/0/7/1", "ponytail"),
        ("李小山", "4/2/1/5/4/2/1/3+", "elder"),
    ]
    as_released = json.loads(SAMPLE.read_bytes())["monks"]
    assert saved_monks.MONKS.write(own) == {"version": 2, "monks": [{**each, "body": None} for each in as_released]}


def test_saved_namesakes_are_numbered_not_lost():
    data = json.loads(SAMPLE.read_bytes())
    data["monks"] = [{**data["monks"][0], "name": name} for name in ("Ann", "ann", "Ann\xa02", "Li Shan")]
    assert [each.name for each in saved_monks.MONKS.read(data)] == ["Ann", "ann 3", "Ann 2", "Li Shan 2"]


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [
        ("name", " ", "needs a name"),
        ("name", "\x1b[2J", "U\\+001B"),
        ("epithet", "\ud800", "U\\+D800"),
        ("face", "x", "no face"),
    ],
)
def test_nonsense_in_saved_monks_is_named(field, value, cause):
    data = json.loads(SAMPLE.read_bytes())
    data["monks"][1][field] = value
    with pytest.raises(ValueError, match=rf"monks\[1\].*{cause}"):
        saved_monks.MONKS.read(data)
