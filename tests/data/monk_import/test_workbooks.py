import io
import subprocess
import sys
import zipfile
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from python_calamine import CalamineWorkbook
from xlsxwriter import Workbook

from dojo_fights.data.monk_import.reader import read_bytes
from dojo_fights.data.monk_import.reading import RosterError
from dojo_fights.data.monk_import.writer import as_workbook
from tests.data.monk_import.test_reader import BOTH, CLEAN, HERE, faults, monks

HEADINGS = ["Name", "Sp", "Fsk", "Fstr", "Ksk", "Kstr", "T", "W"]
LI, RENEE = ["Li Shan", 4, 2, 1, 5, 4, 3, 1], ["Renée Müller", 2, 8, 2, 0, 0, 7, 1]
ODS, XLSX = ((HERE / "more-cases" / f"workbook.{kind}").read_bytes() for kind in ("ods", "xlsx"))
SHEET, END = "xl/worksheets/sheet1.xml", b"</table:table>"


def workbook(**sheets):
    content = io.BytesIO()
    with Workbook(content, {"in_memory": True, "default_date_format": "d/m/yy"}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for y, row in enumerate(rows):
                sheet.write_row(y, 0, row)
            if name == "Hidden":
                sheet.hide()
    return content.getvalue()


def edited(content, name, change):
    result = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(result, "w", zipfile.ZIP_DEFLATED) as new:
        for part in old.namelist():
            new.writestr(part, change(old.read(part)) if part == name else old.read(part))
    return result.getvalue()


def with_ods_rows(times, across, cell=b"/>"):
    row = b'<table:table-row table:number-rows-repeated="%d"><table:table-cell table:number-columns-repeated="%d"'
    return edited(
        ODS, "content.xml", lambda xml: xml.replace(END, row % (times, across) + cell + b"</table:table-row>" + END, 1)
    )


SAME_MONKS = {
    "away from the corner": {
        "A": [[], ["", "Club night", date(2026, 3, 12)], [], *(["", *r] for r in (HEADINGS, LI, RENEE))]
    },
    "no headings": {"Notes": [["Bring tea"]], "A": [LI, RENEE]},
    "numbers as text or from formulas": {"A": [HEADINGS, ["Li\nShan", "4", " 2", 1 - 1e-16, *LI[4:]], RENEE]},
    "filled down": {"A": [HEADINGS, LI, RENEE, *[[""] * 7 + [1]] * 9]},
    "a CSV file in one column": {"A": [[line] for line in CLEAN.splitlines()]},
    "typed into one column": {"A": [["", "Li Shan: 4/2/1/5/4/3/1"], ["", "Renée Müller: 2/8/2/0/0/7"]]},
    "over two sheets": {"A": [HEADINGS, LI], "Scores": [["Li", 3, 1, 2]], "B": [HEADINGS[::-1], RENEE[::-1]]},
    "a hidden sheet": {"A": [HEADINGS, LI, RENEE], "Hidden": [HEADINGS, ["Old", *LI[1:]]]},
}


@pytest.mark.parametrize("sheets", SAME_MONKS.values(), ids=SAME_MONKS)
def test_workbooks_that_mean_the_same(sheets):
    assert monks(workbook(**sheets)) == BOTH


def test_the_empty_rows_and_columns_that_libreoffice_pads_with_cost_nothing():
    assert monks(with_ods_rows(1_048_000, 16_384)) == monks(ODS)


def test_a_skipped_sheet_is_a_warning_and_a_fault_names_its_sheet_and_row():
    assert read_bytes(workbook(**SAME_MONKS["a hidden sheet"])).warnings == [
        "sheet 'Hidden': it is hidden, and is skipped"
    ]
    dated = [[], HEADINGS, ["Li", date(2026, 4, 2), *LI[2:]]]
    assert faults(workbook(A=dated))[0].startswith("row 3: Li: Sp is '2026-04-02'")
    assert faults(workbook(A=[["Tea"]], B=dated))[0].startswith("sheet 'B', row 3: Li")


ONE = b' office:value-type="float" office:value="1"/>'
STRAY = b'<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>'
SPACES = b' office:value-type="string"><text:p><text:s text:c="2000000000"/></text:p></table:table-cell>'
REFUSED = {
    "row 1,048,576 and column 16,384": lambda: edited(XLSX, SHEET, lambda xml: xml.replace(b"</sheetData>", STRAY)),
    "at most 1,000,000 cells": lambda: with_ods_rows(1_000_000, 16_384, ONE),
    "too much text": lambda: with_ods_rows(1, 1, SPACES),
    "unpack to at most 10 MB": lambda: edited(XLSX, SHEET, lambda xml: xml + b" " * 11_000_000),
    "500,000 XML tags": lambda: edited(XLSX, SHEET, lambda xml: xml + b"<c/>" * 500_000),
    "at most 5,000 rows": lambda: with_ods_rows(5000, 1, ONE),
    "at most 1,000 monks": lambda: workbook(A=[["Name", "Code"], *([f"M{n}", "4/2/1/5/4/3"] for n in range(1001))]),
    "at most 1 MB": lambda: XLSX + bytes(2**20),
    "damaged or cut off": lambda: XLSX[:3000],
    "is damaged": lambda: edited(ODS, "content.xml", lambda xml: xml[:900]),
    "old .xls workbook, or has a password": lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
    "no .xlsx or .ods workbook": lambda: XLSX.replace(b"xl/workbook.xml", b"word/docume.xml"),
    "there are no monks in it": lambda: workbook(A=[]),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_workbook_is_refused_with_the_cause(cause):
    assert cause in faults(REFUSED[cause]())[0]


@settings(max_examples=40)
@given(
    st.sampled_from([(XLSX, SHEET), (XLSX, "xl/workbook.xml"), (ODS, "content.xml")]),
    st.floats(0, 1),
    st.text("09A-", max_size=9),
)
def test_a_workbook_with_any_value_changed_reads_or_is_refused(part, share, value):
    def change(xml):
        pieces = xml.split(b'"')
        pieces[int(share * (len(pieces) - 2)) | 1] = value.encode()
        return b'"'.join(pieces)

    try:
        assert read_bytes(edited(*part, change)).characters
    except RosterError as error:
        assert error.faults


def test_an_exported_name_is_text_with_nothing_added():
    names = ["=1+1", "007", "TRUE", "http://a.b", "#1", "*Li*", "<r>x</r>"]
    own = read_bytes("\n".join(f'"{name}",4,2,1,5,4,3' for name in names).encode()).characters
    exported = as_workbook(own)
    rows = CalamineWorkbook.from_filelike(io.BytesIO(exported)).get_sheet_by_index(0).to_python()
    assert [row[:3] for row in rows[1:]] == [[name, 4, 2] for name in names]
    assert [name for name, _ in monks(exported)] == names


def test_a_text_list_loads_neither_library():
    script = "import sys, dojo_fights.data.monk_import.reader as r, dojo_fights.data.monk_import.writer as w"
    script += "; w.as_csv(r.read_bytes(b'Li: 4/2/1/5/4/3').characters); print(*sys.modules)"
    assert not {"python_calamine", "xlsxwriter"} & set(
        subprocess.check_output([sys.executable, "-c", script], text=True).split()
    )
