"""Large tables, tables past a limit, and damaged ones."""

from pathlib import Path

import numpy as np
import pytest

from explorer.errors import InputError
from explorer.files.tables import read_dataset, table_from_text
from explorer.model.progress import Cancelled, reporting_to
from tests.files.mutations import mutations


@pytest.mark.parametrize(("separator", "mark"), [(",", "."), (";", ","), ("\t", ","), ("  ", ".")])
def test_a_long_table_is_read_to_the_last_bit(separator, mark):
    rng = np.random.default_rng(0)
    values = rng.normal(size=(9000, 3)) * 10.0 ** rng.integers(-30, 30, size=(9000, 3))
    lines = [separator.join(repr(v).replace(".", mark) for v in row) for row in values.tolist()]
    lines[4500] = separator.join(["NA"] * 3)
    data = table_from_text("\n".join([separator.join("aby"), *lines, "Total"])).dataset()
    assert np.array_equal(np.column_stack([data.base_x, data.base_y]), np.delete(values, 4500, 0))
    assert data.left_out == 1


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("7,8o", "Row 7002, column “y”: “8o”"),
        ("7,1e200", "Row 7002, column “y”.*1e100"),
        ("7,true", "Row 7002, column “y”"),
        ("7,8%", "Row 2, column “y”.*unit"),
        ("7,8,9\n7", "Row 7002 has 3 cells"),
        ('7,"8', "Row 7002 has a quotation mark"),
    ],
)
def test_a_fault_deep_in_a_long_table_is_named_by_its_row(line, message):
    with pytest.raises(InputError, match=message):
        table_from_text("x,y\n" + "1,2\n" * 7000 + line + "\n" + "3,4\n" * 3000).dataset()


def test_cells_of_several_lines_may_cross_from_one_block_to_the_next():
    data = table_from_text("x,note,y\n" + '1,"a\nb\nc",2\n' * 3000).dataset()
    assert (len(data), data.left_out) == (3000, 0)


def test_a_column_that_starts_late_is_not_passed_over():
    data = table_from_text("a,b,y\n" + "1,,2\n" * 5000 + "3,4,5\n").dataset()
    assert (data.x_names, data.left_out) == (("a", "b"), 5000)


def test_a_million_rows_are_read_and_one_more_is_refused():
    text = "x,y\n" + "1,2\n" * 1_000_000
    assert len(table_from_text(text)) == 1_000_000
    with pytest.raises(InputError, match="1,000,000"):
        table_from_text(text + "1,2\n")


def test_too_many_rows_are_refused_before_any_is_read():
    done = []
    with reporting_to(done.append), pytest.raises(InputError, match="1,000,000"):
        table_from_text("x,y\n" + "1,2\n" * 1_100_000)
    assert max(done) == 0


def test_a_wide_table_needs_a_choice_of_columns(tmp_path):
    (path := tmp_path / "wide.csv").write_text(("1," * 600 + "2\n") * 3)
    assert len(read_dataset(path, ["column 7"])) == 3
    with pytest.raises(InputError, match="600 columns, past the limit of 500"):
        read_dataset(path)
    with pytest.raises(InputError, match="16,384"):
        table_from_text("1," * 20_000)


def test_a_large_file_is_refused_unread(tmp_path):
    with (path := tmp_path / "large.csv").open("wb") as file:
        file.truncate(200_000_001)
    with pytest.raises(InputError, match="200 MB"):
        read_dataset(path)


def test_reading_reports_progress_and_can_be_cancelled():
    text, done = "x,y\n" + "1,2\n" * 50_000, []
    with reporting_to(done.append):
        table_from_text(text)
    assert done == sorted(done) and len(set(done)) > 10 and 0.9 < done[-1] <= 1

    def cancel(_):
        raise Cancelled

    with reporting_to(cancel), pytest.raises(Cancelled):
        table_from_text(text)


PIECES = [*(c.encode() for c in ",;\t \"'\n\r#.-%$(e\0−٣²"), b"NA", b"1e999", b"1/2/24", b"Total"]


@pytest.mark.parametrize(
    "content",
    [
        b'Title\n,who,day,x,y\n0,"A, b",2024-01-31,1.5,2\n1,c,2024-02-01,2,$4\nAverage,,,1.75,3\n',
        "sep=;\nGröße;y\n1,5;1.234,5\n2;3%\n".encode("cp1252"),
        b"# x y\n1  2\n3  4\n5  6\n",
        "day\ty\n31.1.24 6:00\t1\n1 Feb 2024\t2\n".encode("utf-16"),
        (Path(__file__).parent / "bean.xls").read_bytes(),
        (Path(__file__).parent / "bean.ods").read_bytes(),
    ],
    ids=["csv", "german", "aligned", "utf-16", "xls", "ods"],
)
def test_a_damaged_table_gives_finite_points_or_a_message(tmp_path, content):
    count = 40 if content.startswith(b"\xd0\xcf") else 200  # Each xls file starts a process.
    for damaged in mutations(content, PIECES, count):
        (tmp_path / "table").write_bytes(damaged)
        try:
            data = read_dataset(tmp_path / "table")
        except InputError as error:
            assert str(error).endswith(".") and "\n" not in str(error)
        else:
            assert len(data) and np.isfinite(data.base_x).all() and np.isfinite(data.base_y).all()
