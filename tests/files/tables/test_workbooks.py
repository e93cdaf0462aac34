"""Workbooks. bean.xls and bean.ods each hold a cover sheet and the rows of BEAN, from cell B2."""

import datetime as dt
import struct
import zipfile
from pathlib import Path

import openpyxl
import pytest

from explorer.errors import InputError
from explorer.files.tables import read_dataset, read_table, sheet_names

HERE = Path(__file__).parent
BEAN = [
    [],
    [None, "day", "高度"],
    [None, dt.date(2024, 1, 31), 1.125],
    [None, dt.date(2024, 2, 3), 2.25],
    [None, dt.date(2024, 2, 4), None],
    [None, dt.date(2024, 2, 5), 4.5],
]


def xlsx(folder, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "Hidden" else "visible"
        for row in rows:
            sheet.append(row)
    book.save(folder / "BOOK.XLSX")
    return folder / "BOOK.XLSX"


def rewritten(source, target, name, change):
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(target, "w") as new:
        for member in old.namelist():
            new.writestr(member, change(old.read(member)) if member == name else old.read(member))
    return target


@pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])
def test_every_kind_of_workbook_gives_the_first_sheet_with_numbers(tmp_path, kind):
    path = HERE / f"bean.{kind}"
    if kind == "xlsx":
        path = xlsx(tmp_path, Cover=[["Growth of a bean"]], Hidden=[[1, 2], [3, 4]], Data=BEAN)
    data = read_dataset(path)
    assert sheet_names(path) == ["Cover", "Data"]
    assert data.base_x[:, 0].tolist() == [19753, 19756, 19758]
    assert data.base_y.tolist() == [1.125, 2.25, 4.5]
    assert (data.y_name, data.x_is_date, data.left_out) == ("高度", True, 1)


def test_a_sheet_is_chosen_by_name(tmp_path):
    path = xlsx(tmp_path, A=[[1, 2], [3, 4]], B=[[5, 6], [7, 8]], C=[])
    assert read_dataset(path, sheet="B").base_y.tolist() == [6, 8]
    with pytest.raises(InputError, match="no sheet “D”; the workbook has “A”, “B”, “C”"):
        read_table(path, "D")
    with pytest.raises(InputError, match="empty"):
        read_table(path, "C")


def test_a_text_file_has_no_sheets(tmp_path):
    (path := tmp_path / "really text.xls").write_text("x\ty\n1\t2\n3\t4\n")
    assert (sheet_names(path), len(read_table(path))) == ([], 2)
    with pytest.raises(InputError, match="not a workbook"):
        read_table(path, "A")


def test_numbers_stored_as_text_do_not_change_true_numbers(tmp_path):
    path = xlsx(tmp_path, A=[["x", "y"], [1.234, "2,5"], [1 / 3, "1.000,5"], [1e-20, 7]])
    data = read_dataset(path)
    assert data.base_x[:, 0].tolist() == [1.234, 1 / 3, 1e-20]
    assert data.base_y.tolist() == [2.5, 1000.5, 7]


def test_an_error_cell_is_named_by_its_row_on_the_sheet(tmp_path):
    rows = [[], [], ["x", "y"], [1, 2], [2, "#N/A"], [3, "#DIV/0!"], [4, 5]]
    with pytest.raises(InputError, match="Row 6, column “y”: “#DIV/0!”"):
        read_dataset(xlsx(tmp_path, A=rows))


def test_a_stray_cell_far_from_the_data_is_refused_before_loading(tmp_path):
    book = openpyxl.load_workbook(path := xlsx(tmp_path, A=[[1, 2], [3, 4]]))
    book.active["XFD1048576"].number_format = "0.0"
    book.save(path)
    assert len(read_table(path)) == 2
    book.active["XFD1048576"] = 1
    book.save(path)
    with pytest.raises(InputError, match=r"row 1,048,576 and column 16,384.*50,000,000"):
        read_table(path)


def test_too_many_rows_are_refused_before_the_sheet_is_loaded(tmp_path, monkeypatch):
    path = xlsx(tmp_path, A=[[k, 2] for k in range(700)])
    monkeypatch.setattr("explorer.model.limits.MAX_ROWS", 100)
    monkeypatch.setattr("python_calamine.CalamineWorkbook", None)
    with pytest.raises(InputError, match="more rows than the limit of 100"):
        read_table(path)


def test_repeats_in_an_ods_file_count_only_where_they_hold_values(tmp_path):
    def repeated(attributes):
        block = (
            b'<table:table-row table:number-rows-repeated="1000000"><table:table-cell '
            b'table:number-columns-repeated="1000" %s/></table:table-row></table:table>'
        ) % attributes
        return rewritten(
            HERE / "bean.ods",
            tmp_path / "a.ods",
            "content.xml",
            lambda xml: xml.replace(b"</table:table>", block),
        )

    assert len(read_table(repeated(b""))) == 4
    with pytest.raises(InputError, match="50,000,000"):
        read_table(repeated(b'office:value-type="float" office:value="1"'))


def test_the_unpacked_size_is_limited(tmp_path):
    path = xlsx(tmp_path, A=[[1, 2], [3, 4]])
    with (
        zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("xl/large.xml", "w") as member,
    ):
        for _ in range(201):
            member.write(bytes(1_000_000))
    with pytest.raises(InputError, match="200 MB"):
        read_table(path)


@pytest.mark.parametrize("name", ["bean.xls", "bean.ods"])
def test_a_cut_workbook_is_called_damaged(tmp_path, name):
    (tmp_path / name).write_bytes((HERE / name).read_bytes()[:700])
    with pytest.raises(InputError, match="damaged"):
        read_table(tmp_path / name)


@pytest.mark.parametrize("place", [(2, 300), (65_535, 65_535)], ids=["wide", "137 GB"])
def test_an_xls_cell_that_damage_has_moved_far_away_does_not_end_the_process(tmp_path, place):
    number_record = b"\x03\x02\x0e\x00"
    moved = number_record + struct.pack("<HH", *place)
    content = (HERE / "bean.xls").read_bytes().replace(number_record + b"\2\0\2\0", moved)
    (tmp_path / "a.xls").write_bytes(content)
    with pytest.raises(InputError, match="damaged"):
        read_table(tmp_path / "a.xls")
