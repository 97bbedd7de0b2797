import json

import pytest

from dojo_fights.data.monk_import import reader
from dojo_fights.data.monk_import.reader import read_bytes, read_file
from dojo_fights.data.monk_import.reading import MOST_MONKS, RosterError
from tests import paths

HERE = paths.MONK_LISTS
EXPECTED = json.loads((HERE / "cases" / "expected.json").read_text(encoding="utf-8"))
CASES = sorted(path for path in HERE.glob("*cases/*") if not path.name.startswith(("bad-", ".")))
HEADINGS = "Name,Sp,Fsk,Fstr,Ksk,Kstr,T,W\n"
CLEAN = f"{HEADINGS}Li Shan,4,2,1,5,4,3,1\nRenée Müller,2,8,2,0,0,7,1\n"
BOTH = [("Li Shan", "4/2/1/5/4/3/1"), ("Renée Müller", "2/8/2/0/0/7/1")]


def monks(content, encoding=None):
    reading = read_bytes(content.encode() if isinstance(content, str) else content, encoding)
    return [(each.name, str(each.monk)) for each in reading.characters]


def faults(content):
    with pytest.raises(RosterError) as refusal:
        monks(content)
    return refusal.value.faults


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.name)
def test_every_case_reads_the_same(path, dojo):
    assert dojo("roster", path, "--json").json == EXPECTED


@pytest.mark.parametrize("separator", [",", ";", "\t", "|", " | ", ", ", " ", "   ", "\xa0 ", "，", "\t\t", "/"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n", "\n\n"])
@pytest.mark.parametrize("headings", [True, False])
def test_separators_and_line_ends(separator, ending, headings):
    text = CLEAN if headings else CLEAN.removeprefix(HEADINGS)
    assert monks(text.replace(",", separator).replace("\n", ending)) == BOTH


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "latin-1", "mac_roman"]
)
def test_encodings(encoding):
    assert monks(CLEAN.encode(encoding)) == BOTH


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Иван Ли", "cp1251"), ("李小山", "gb18030"), ("Łukasz", "cp1250"), ("さくら", "cp932"), ("Νίκος", "cp1253")],
)
def test_a_code_page_is_named_with_the_names_as_read(name, encoding):
    content = f"{HEADINGS}{name},4,2,1,5,4,3,1\n".encode(encoding)
    reading = read_bytes(content)
    assert reading.characters[0].name == name
    assert f"read as {encoding} (" in reading.warnings[0]
    assert f"): {name};" in reading.warnings[0]


def test_the_encoding_can_be_named_and_unicode_needs_no_warning():
    assert monks(CLEAN.encode("cp850"), "cp850") == BOTH  # So short a list is taken for a Mac's.
    assert monks(CLEAN.encode("cp1252"), "windows-1251")[1][0] == "Renйe Mьller"
    assert read_bytes(CLEAN.encode("utf-16")).warnings == read_bytes(CLEAN.encode(), "UTF8").warnings == []


def test_a_refusal_names_the_code_page_too():
    assert "Renée Müller; if that is wrong" in faults(CLEAN.replace("2,8", "9,9").encode("cp1252"))[-1]


@pytest.mark.parametrize("end", ["\x1a", "\0" * 40])
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16", "utf-16-le"])
def test_padding_at_the_end(end, encoding):
    assert monks((CLEAN + end).encode(encoding)) == BOTH


@pytest.mark.parametrize(("separator", "other"), [";,", ",;", "\t,", ",|"])
def test_another_separator_inside_a_heading(separator, other):
    assert monks(CLEAN.replace(",", separator).replace("W\n", f"W{separator}Club{other} town\n")) == BOTH


SAME_MONKS = {
    "any order": "t;KSTR;ksk;name;fstr;fsk;sp\n3;4;5;Li Shan;1;2;4\n7;0;0;Renée Müller;2;8;2",
    "both spellings": "Monk,Speed (Sp),Fist_Skill,fist-str,Skill (kick),K Str,Toughness:\n"
    "Li Shan,4,2,1,5,4,3\nRenée Müller,2,8,2,0,0,7",
    "extra columns": '#,Club,Name,Sp,Fsk,Fstr,Ksk,Kstr,T,Total,Notes\n1,Oslo,Li Shan,4,2,1,5,4,3,20,"1 2\n3, 4"\n'
    "2,,Renée Müller,2,8,2,0,0,7,20,fast, and sly",
    "a formula filled down": CLEAN.replace("W\n", "W,Spent\n").replace("1\n", "1,20\n") + ",,,,,,,,0\n" * 3,
    "W filled down": "No,W,Name,Sp,Fsk,Fstr,Ksk,Kstr,T,Ev,Left\n1,1,Li Shan,4,2,1,5,4,3,5,0\n2,1,,,,,,,,5+,19\n"
    "3,1,Renée Müller,2,8,2,0,0,7,5,0\n4,1,,,,,,,,5,#DIV/0!",
    "filled down without headings": CLEAN.removeprefix(HEADINGS) + ",,,,,,,1\n,,,,,,,1,1\n",
    "filled down past the limit of lines": CLEAN + ",,,,,,,1\n" * 6000,
    "emphasis in a table": "| **Name** | *Code* |\n|:--|--:|\n| **_Li_ Shan** | `4/2/1/5/4/3/1` |\n"
    "| ***Renée Müller*** | **2/8/2/0/0/7** |",
    "emphasis in a list": "# Monks\n* **Li Shan:** 4/2/1/5/4/3/1\n* _Renée_ *Müller*: 2/8/2/0/0/7\n*More to come*",
    "one column with quotes": '"Name,""Sp"",Fsk,Fstr,Ksk,Kstr,T,Ev";;\n"Li Shan,4,2,1,5,4,3,""5+""";;\n'
    'Renée Müller,2,8,2,0,0,7,\n",,,,,,,5";;',
    "one column of semicolons": "".join(f'"{line}",\n' for line in CLEAN.replace(",", ";").splitlines()),
    "one column without headings": '"Li Shan,4,2,1,5,4,3,1"\n"Renée Müller: 2/8/2/0/0/7"',
    "an unclosed quote": 'Name,Sp,Fsk,Fstr,Ksk,Kstr,T,Notes\nLi Shan,4,2,1,5,4,3,"tall\nRenée Müller,2,8,2,0,0,7,',
    "spreadsheet numbers": 'Name;Sp;Fsk;Fstr;Ksk;Kstr;T;Ev\nLi Shan;4.0;2,0;01;\'5;="4";3.00E+00;5\n'
    "Renée Müller;+2;８;2E+00;0;0;7; 5+ ",
    "excel's hint": "sep=;\n" + CLEAN.replace(",", ";"),
    "titles and totals": f"Club night 12/03/2026 19:30\nName:,Ann\n\n{CLEAN}Total,6,10,3,5,4,10,2\n\nSee you next week",
    "repeated headings": CLEAN.replace("Renée", f"\nJuniors\n{HEADINGS}Renée"),
    "comments": f"# our monks\n{CLEAN}#Bo Tan,3,4,4,3,2,3,1\n",
    "an empty first column": "".join(f",{line}\n" for line in CLEAN.splitlines()),
    "no heading for names": CLEAN.removeprefix("Name"),
    "markdown": "| Name | Code |\n|---|---|\n| Li Shan | 4/2/1/5/4/3/1 |\n| Renée Müller | 2/8/2/0/0/7 |",
    "long headings and spaces": "Name Speed Fist skill Fist strength Kick skill Kick strength Toughness Wounds\n"
    "Li Shan 4 2 1 5 4 3 1\nRenée Müller 2 8 2 0 0 7",
    "name last": "Sp Fsk Fstr Ksk Kstr T Name\n4 2 1 5 4 3 Li Shan\n2 8 2 0 0 7 Renée Müller",
    "typed with notes": "Name  Sp Fsk Fstr Ksk Kstr T  Notes\nLi Shan  4 2 1 5 4 3  so fast\nRenée Müller 2 8 2 0 0 7",
    "lined up with tabs": "Name\t\tSp\tFsk\tFstr\tKsk\tKstr\tT\n"
    "Li Shan\t\t4\t2\t1\t5\t4\t3\nRenée Müller\t2\t8\t2\t0\t0\t7",
    "a key to the code": "Name: Sp/Fsk/Fstr/Ksk/Kstr/T/W\nLi Shan: 4/2/1/5/4/3/1\nRenée Müller: 2/8/2/0/0/7",
    "a key with spaces": "Name: Sp Fsk Fstr Ksk Kstr T\nLi Shan: 4 2 1 5 4 3\nRenée Müller: 2 8 2 0 0 7",
    "bullets": "My monks\n- Li Shan – 4/2/1/5/4/3/1 (the best)\n2. Renée Müller (2/8/2/0/0/7)",
    "labels": "Li Shan Sp4 Fsk2 Fstr1 Ksk5 Kstr4 T3\nRenée Müller: t 7, sp 2, fsk 8, fstr 2, ksk 0, kstr 0",
    "labels with colons": "Li Shan: Sp: 4, Fsk: 2, Fstr: 1, Ksk: 5, Kstr: 4, T: 3\n"
    "Renée Müller, Sp=2, Fsk=8, Fstr=2, Ksk=0, Kstr=0, T=7",
    "code first": "4/2/1/5/4/3/1 Li Shan\n2/8/2/0/0/7/1 - Renée Müller",
    "quoted, no headings": '"Li Shan","4","2","1","5","4","3"\n2,"Renée Müller",2,8,2,0,0,7,1,',
    "pasted text": CLEAN.replace("é", "e\u0301").replace("Li Shan", "\u200b Li\xa0 Shan\u200e"),
    "a repeated row": CLEAN + "li shan,4,2,1,5,4,3,1",
}


@pytest.mark.parametrize("text", SAME_MONKS.values(), ids=SAME_MONKS)
def test_forms_that_mean_the_same(text):
    assert monks(text) == BOTH


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Agent 47: 4/2/1/5/4/3/1", "Agent 47"),
        ("Agent 47 4/2/1/5/4/3/1", "Agent 47"),
        ("Agent 47,4,2,1,5,4,3", "Agent 47"),
        ("Mr T: 4 2 1 5 4 3", "Mr T"),
        ("Shan, Li: 4,2,1,5,4,3", "Shan, Li"),
        ("Name  Sp  Fsk  Fstr  Ksk  Kstr  T\nAgent 47  4  2  1  5  4  3", "Agent 47"),
        (HEADINGS + '"Shan, ""Iron"" Li",4,2,1,5,4,3,1', 'Shan, "Iron" Li'),
        (HEADINGS + '"Iron" Li,4,2,1,5,4,3,1', '"Iron" Li'),
        (HEADINGS + '"*Li*",4,2,1,5,4,3,1', "*Li*"),
        ("li_shan_2*: 4/2/1/5/4/3/1", "li_shan_2*"),
        ("| \\*Li\\* | 4 | 2 | 1 | 5 | 4 | 3 |", "*Li*"),
        (HEADINGS + "Total,4,2,1,5,4,3,1", "Total"),
    ],
)
def test_awkward_names(text, name):
    assert monks(text) == [(name, "4/2/1/5/4/3/1")]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (HEADINGS + "Li,4,2,1,5,4,1", "line 2: Li: the row is a number short"),
        (HEADINGS + "Li,4,0,2,1,5,4,1,1", "line 2: Li: there are more numbers than headings"),
        (HEADINGS + "Shan, Li,4,2,1,5,4,3,1", "line 2: Shan: Sp is 'Li'"),
        (CLEAN + "Bo Tan,,,,,,,", "line 4: Bo Tan: no stats are given"),
        (CLEAN + "Bo Tan,x,y", "line 4: Bo Tan: Sp is 'x'"),
        (HEADINGS + "x" * 25 + ",4,2,1,5,4,3,1", "the name has 25 letters"),
        (CLEAN + "\x1b[2JLi,4,2,1,5,4,3,1", "line 4: '\\x1b[2JLi': the name holds U+001B"),
        (HEADINGS + "1 1 1 1 1 1,4,2,1,5,4,3,1", "would be taken for a stat line"),
        ("Name,Sp,Fsk,Fstr,Ksk,Kstr,Grit\n", "line 1: no column is headed T; not understood: 'Grit'"),
        ("Name,Sp,Fsk,Fstr,Ksk,Kstr,T,Speed\n", "line 1: more than one column is headed Sp"),
        ("Sp,Fsk,Fstr,Ksk,Kstr,T\n4,2,1,5,4,3", "line 2: a monk needs a name, but no column is headed Name"),
        ("Name,T,Sp,Fsk,Fstr,Ksk,Kstr\nLi;3;4;2;1;5;4", "line 2: it is not divided into columns"),
        ("Nom,Force,Vitesse,Poing,Pied,Ruse,Cuir\nLi,4,2,1,5,4,3", "line 1: these headings are not understood"),
        ("Name,Li,Bo\nSp,4,3\nFsk,2,4\nFstr,1,4\nKsk,5,3\nKstr,4,2\nT,3,3", "line 2: the stats run down the page"),
        ("Li Shan: 4/2/1", "line 1: Li Shan: Ksk, Kstr, T are missing"),
        ("Li: 4/2/1/5/4/3\nBo: 4/2", "line 2: Bo"),
        ("Li: 4/2/1/5/4/3\nBo: 4/x/1/y/4/z", "line 2: Bo"),
        ("Li Shan: 4,2,,5,4,3,1", "line 1: Li Shan: Fstr is empty"),
        ("Li Shan,4,2,,5,4,3,1", "line 1: Li Shan: Fstr is empty"),
        ("Li Shan,,2,1,5,4,3,1", "line 1: Li Shan: Sp is empty"),
        ("Li Shan,x,2,1,5,4,3,1", "line 1: Li Shan: 'x' is not a stat"),
        ("Li Shan\t4\t\t1\t5\t4\t3\t1", "line 1: Li Shan: Fsk is empty"),
        ("Li Shan -4 2 1 5 4 3", "line 1: Li Shan: Sp is -4"),
        ("4/2/1/5/4/3/1", "line 1: a monk needs a name"),
        ('[{"name": "Li", "monk": "4/2"}, 7]', "entry 1: Li: Fstr"),
        ('[{"name": "Li",\n', "line 2: the JSON is cut off"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 'a picture, a document or a damaged file; save it as "CSV UTF-8"'),
        (CLEAN + ",4,2,1,5,4,3,1", "line 4: a monk needs a name"),
        (CLEAN + ",,,,,,3,1", "line 4: a monk needs a name"),
        (CLEAN + "Bo Tan,,,,,,,1", "line 4: Bo Tan: Sp is empty"),
        (b"{\\rtf1 Li: 4/2/1/5/4/3/1}", "this is rich text"),
        (CLEAN.encode("utf-16")[:-1], "line 3: the text is cut off"),
        ("", "there are no monks in it"),
    ],
)
def test_what_is_ambiguous_or_wrong_is_named(text, fault):
    assert fault in faults(text)[0]


def test_all_faults_are_listed():
    with pytest.raises(RosterError) as refusal:
        read_file(HERE / "samples" / "many-faults.csv")
    assert [fault.split(":")[0] for fault in refusal.value.faults] == [f"line {n}" for n in (2, 3, 3, 5, 6, 7, 8)]


def test_whatever_is_skipped_or_odd_is_a_warning():
    text = "Name,Sp,Fsk,Fstr,Ksk,Kstr,T,Ev,Top\nLi,4,2,1,5,4,1,,yes\nBo,4,2,1,5,4,3,3+,no\n\nCai\n"
    assert [warning[:33] for warning in read_bytes(text.encode()).warnings] == [
        "line 2: Li leaves 2 of his points",
        "line 2: top 'yes' is ignored, as ",
        "line 3: Bo has Ev 3+, so he is sp",
        "line 5: 'Cai' has no stats, and i",
    ]


def test_limits():
    rows = [f"Monk {number},4,2,1,5,4,3,1\n" for number in range(MOST_MONKS + 1)]
    assert len(monks(HEADINGS + "".join(rows[:-1]))) == 1000
    assert faults(HEADINGS + "".join(rows)) == ("line 1002: a list may hold at most 1,000 monks",)
    assert faults(b"\n" * (reader.MOST_BYTES + 1)) == ("a list may be at most 1 MB",)
    assert faults("x" * 5001) == ("line 1: a line may have at most 5,000 characters",)
    assert faults("# x\n" * 5001) == ("line 5001: a list may have at most 5,000 lines of text",)
    assert "nested too deeply" in faults('[{"a":' * 50_000)[0]
    assert monks(CLEAN + ",,,,,,,\r\n" * 60_000) == BOTH
