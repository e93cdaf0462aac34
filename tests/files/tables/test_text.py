"""Text tables as people save and type them."""

import pytest

from explorer.errors import InputError
from explorer.files.tables import read_dataset, read_table, table_from_text

POINTS = [[1.5, 2], [2, 4.25], [3, -5], [4, 1234.5]]
CLEAN = "x,y\n1.5,2\n2,4.25\n3,-5\n4,1234.5\n"
GERMAN = "x;y\n1,5;2\n2;4,25\n3;-5\n4;1.234,5\n"
BODY = CLEAN.removeprefix("x,y\n")


def rows(data):
    return [list(data.point(i)) for i in range(len(data))]


def read(text, x=None, y=None):
    return table_from_text(text).dataset(x, y)


SAME_POINTS = {
    "clean": CLEAN,
    "tabs": CLEAN.replace(",", "\t"),
    "semicolons": CLEAN.replace(",", ";"),
    "bars": CLEAN.replace(",", "|"),
    "full-width commas": CLEAN.replace(",", "，"),
    "single spaces": CLEAN.replace(",", " "),
    "aligned": "  x       y\n1.5       2\n  2    4.25\n  3      -5\n  4  1234.5\n",
    "aligned under a rule": "x    y\n---  ------\n1.5  2\n2    4.25\n3    -5\n4    1234.5\n",
    "aligned under a title": "Lab 3 results, day 2\n\nx y\n1.5 2\n2 4.25\n3 -5\n4 1234.5\n",
    "aligned with decimal commas": "x    y\n1,5  2\n2    4,25\n3    -5\n4    1234,5\n",
    "aligned names with spaces": "town       x    y\nNew York   1.5  2\nRome       2    4.25\n"
    "Le Mans    3    -5\nSan Diego  4    1234.5\n",
    "markdown": "| x | y |\n|---|---|\n| 1.5 | 2 |\n| 2 | 4.25 |\n| 3 | -5 |\n| 4 | 1234.5 |\n",
    "windows line ends": CLEAN.replace("\n", "\r\n"),
    "old mac line ends": CLEAN.replace("\n", "\r"),
    "stray spaces": CLEAN.replace(",", " , ").replace("\n", " \n "),
    "no-break spaces": CLEAN.replace(",", "\u00a0,\u00a0"),
    "unicode minus": CLEAN.replace("-", "−"),
    "brackets for a loss": CLEAN.replace("-5", "(5)"),
    "currency": 'x,y\n1.5,$2\n2,$4.25\n3,-$5\n4,"$1,234.50"\n',
    "percent": "x,y\n150%,2\n200%,4.25\n300 %,-5\n400%,1234.5\n",
    "thousands": CLEAN.replace("1234.5", '"1,234.5"'),
    "swiss thousands": CLEAN.replace("1234.5", "1’234.5"),
    "german": GERMAN,
    "french": GERMAN.replace(".", "\u202f"),
    "spaced thousands": "x;y\n1,5;2\n2;4,25\n3;-5\n4;1 234,5\n",
    "words with spaces": "a,x,y\n1 a b c,1.5,2\n2 a b c,2,4.25\nd e f g,3,-5\nd e f g,4,1234.5\n",
    "quoted decimal commas": 'x,y\n"1,5",2\n2,"4,25"\n3,-5\n4,"1234,5"\n',
    "declared separator": "sep=;\n" + GERMAN,
    "spaces and a stray tab": "x y\n1.5 2\n2  4.25\n3\t-5\n4 1234.5\n",
    "across": "x,1.5,2,3,4\ny,2,4.25,-5,1234.5\n",
    "across in German": "x;1,5;2;3;4;\ny;2;4,25;-5;1.234,5;\n",
    "workings at the side": "x,y,,,\n1.5,2,,slope,0.6\n2,4.25,,R²,0.2\n3,-5,,,\n4,1234.5,,,\n",
    "named workings set apart": "x,y,,slope\n1.5,2,,0.6\n2,4.25,,\n3,-5,,\n4,1234.5,,\n",
    "title": "My data, 2024\n\n" + CLEAN,
    "padded title": "Results;\n;\n" + GERMAN,
    "settings above": "Rate,100\nOperator,Ann\n\n" + CLEAN,
    "comments": "# made by hand\nx,y\n# first\n1.5,2\n2,4.25\n# 9,9\n3,-5\n4,1234.5\n",
    "numpy header": "# x y\n" + BODY.replace(",", " "),
    "units row": "x,y\n(s),kg\n" + BODY,
    "source line": CLEAN + "\nSource: Office for Statistics, 2024\n",
    "total": CLEAN + "Total,1235.75\n",
    "mean": "who,x,y\na,1.5,2\nb,2,4.25\nc,3,-5\nd,4,1234.5\nAverage,2.63,308.9\n",
    "mean and spread": "who,x,y\na,1.5,2\nb,2,4.25\nc,3,-5\nd,4,1234.5\nMean,2.6,309\nSD,1.1,617\n",
    "a point called max": "who,x,y\na,1.5,2\nb,2,4.25\nc,3,-5\nMax,4,1234.5\n",
    "a point called average": "who,x,y\na,1.5,2\nb,2,4.25\nc,3,-5\nAverage,4,1234.5\n",
    "empty rows and columns": ",,,,\n,x,,y,\n,1.5,,2,\n,,,,\n,2,,4.25,\n,3,,-5,\n,4,,1234.5,\n",
    "trailing separators": CLEAN.replace("\n", ",\n").replace("y,", "y"),
    "pandas": ",x,y\n0,1.5,2\n1,2,4.25\n2,3,-5\n3,4,1234.5\n",
    "pandas sorted": "Unnamed: 0,x,y\n7,1.5,2\n1,2,4.25\n9,3,-5\n3,4,1234.5\n",
    "pandas printed": "     x        y\n0  1.5     2.00\n1  2.0     4.25\n2  3.0    -5.00\n"
    "3  4.0  1234.50\n",
    "write.csv": '"","x","y"\n"1",1.5,2\n"2",2,4.25\n"3",3,-5\n"4",4,1234.5\n',
    "write.table": '"x" "y"\n"1" 1.5 2\n"2" 2 4.25\n"3" 3 -5\n"4" 4 1234.5\n',
    "write.table with tabs": "x\ty\n1\t1.5\t2\n2\t2\t4.25\n3\t3\t-5\n4\t4\t1234.5\n",
    "text columns": 'x,note,y,tag\n1.5,"a, ""b""",2,u\n2,"two\nlines",4.25,v\n3,,-5,w\0\n'
    "4,O'Neil's,1234.5,z\n",
}


@pytest.mark.parametrize("text", SAME_POINTS.values(), ids=SAME_POINTS)
def test_a_table_gives_the_same_points_however_it_is_written(text):
    data = read(text)
    assert (rows(data), data.x_names, data.y_name, data.left_out) == (POINTS, ("x",), "y", 0)


@pytest.mark.parametrize(
    "text",
    [BODY, "My data\n" + BODY, GERMAN[4:], BODY.replace(",", "  "), "Run 3 of 4\n" + GERMAN[4:]],
)
def test_without_a_header_the_first_row_is_a_point(text):
    data = read(text)
    assert (rows(data), data.y_name) == (POINTS, "column 2")


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("utf-8", ("Größe", "体重")),
        ("utf-8-sig", ("Größe", "体重")),
        ("utf-16", ("Größe", "体重")),
        ("cp1252", ("Größe", "Preis in €")),
        ("cp1252", ("Temperatur (°C)", "Länge")),
        ("gbk", ("身高", "体重")),
        ("gbk", ("面积（平方米）", "价格")),
    ],
)
def test_names_survive_the_usual_encodings(tmp_path, encoding, names):
    path = tmp_path / "DATA.CSV"
    path.write_bytes((",".join(names) + "\n" + BODY).encode(encoding))
    data = read_dataset(path)
    assert (rows(data), (*data.x_names, data.y_name), data.title) == (POINTS, names, "DATA.CSV")


@pytest.mark.parametrize(
    ("text", "y"),
    [
        ("x;y\n1;1.234\n2;2.345\n", [1.234, 2.345]),
        ("x;y\n1;1,234\n2;2,345\n", [1.234, 2.345]),
        ("x;y\n1,5;1.234\n2;2.345\n", [1234, 2345]),
        ("x;y\n1;1.234\n2;2.345.000\n", [1234, 2345000]),
        ('x,y\n1,"1,234"\n2,950\n', [1234, 950]),
        ("x\ty\n0.5\t1,234\n2\t950\n", [1234, 950]),
        ("x\ty\n1\t1,234\n2\t0,950\n", [1.234, 0.95]),
        ("part;x;y\nA1;1;1.234\n1,2;2;2.345\nB2;3;3\n", [1.234, 2.345, 3]),
    ],
)
def test_the_decimal_mark_is_decided_once_for_the_file(text, y):
    assert read(text, ["x"]).base_y.tolist() == y


def test_a_decimal_comma_far_down_the_file_still_decides():
    data = read("x\ty\n" + "1\t1.234\n" * 12_000 + "2,5\t7\n")
    assert (data.base_y[0], data.base_x[-1, 0]) == (1234, 2.5)


@pytest.mark.parametrize("gap", ["", " ", "NA", "n/a", "NaN", "null", "-", "?", ".", "#N/A", "—"])
def test_rows_with_a_missing_value_are_left_out_and_counted(gap):
    data = read(f"x,y,unused\n{gap},1,1\n2,{gap},1\n3,3,{gap}\n4,4,1\n5,5,1\n6\n", ["x"], "y")
    assert (rows(data), data.left_out) == ([[3, 3], [4, 4], [5, 5]], 3)


REFUSED = {
    "typo": ("a,b,y\n1,2,3\n2,4o,5\n3,6,7\n", "Row 3, column “b”: “4o” is not a number"),
    "typo in the first row": ("x,y\n1,abc\n2,3\n3,4\n", "Row 2, column “y”"),
    "typo in the last row": ("x,y\n1,2\n2,3\n3,abc\n", "Row 4, column “y”"),
    "words in the last row": ("x,y\n1,2\n2,3\nthree,four\n", "Row 4, column “x”"),
    "words in the first row": ("x,y\n1,2\none,two\n2,3\n3,4\n", "Row 3, column “x”"),
    "typo with no header": ("1,2o\n2,3\n3,4\n", "Row 1, column “column 2”"),
    "words below the header": ("n,x,y\nA,lost,lost\nB,1,2\nC,2,3\n", "Row 2, column “x”"),
    "row numbers count empty rows": ("Title\n\nx,y\n1,2\n\n2,x\n3,4\n", "Row 6"),
    "units in cells": ("a,b,y\n1,2,3 kg\n2,4,5 kg\n", "Row 2, column “y”: “3 kg”"),
    "python's underscores": ("x,y\n1,2\n2,1_0\n3,4\n", "Row 3"),
    "infinity": ("x,y\n1,2\n2,inf\n3,4\n", "Row 3, column “y”: “inf” is not a number"),
    "too large": ("x,y\n1,2\n2,1e101\n3,4\n", "Row 3.*1e100"),
    "overflow": ("x,y\n1,2\n2,1e999\n3,4\n", "Row 3.*1e100"),
    "error cell": ("x,y\n1,2\n#DIV/0!,3\n3,4\n", "Row 3.*#DIV/0!"),
    "error cells": ("x,y\n1,2\n#REF!,#REF!\n3,4\n", "Row 3.*#REF!"),
    "two decimal marks": ("x;y\n1,5;2,5\n2;3.5\n3;4,5\n", "Row 3.*decimal mark"),
    "unclear comma": ("x\ty\n1\t1,234\n2\t2,345\n", "Row 2.*“1,234” is ambiguous"),
    "percent and plain": ("x,y\n1,5%\n2,0.5\n3,7%\n", "Row 3.*unit"),
    "two currencies": ("x,y\n1,$5\n2,€6\n3,$7\n", "Row 3.*unit"),
    "unquoted thousands": ("x,y\n1,950\n2,1,234\n3,990\n", "Row 3 has 3 cells"),
    "unquoted decimal commas": ("x,y\n1,2,5\n2,3,5\n3,4,5\n", "Row 2 has 3 cells"),
    "gap in aligned text": ("a  b  y\n1  2  3\n2     5\n3  6  7\n4  7  8\n", "Row 3 has 2 cells"),
    "open quote": ('x,y,who\n1,2,a\n2,3,"b\n3,4,c\n4,5,d\n', "Row 3 has a quotation mark"),
    "two open quotes": ('x,y,who\n1,2,"a\n2,3,"b\n3,4,c\n', "Row 2 has a quotation mark"),
    "sums with no label": ("x,y\n1,2.5\n2,4\n3,5\n4,4\n10,15.5\n", "Row 6 is the sum"),
    "header or point": ("0,1\n0.5,1.6\n1.5,4.5\n", "Row 1 could be a header"),
    "one column": ("y\n1\n2\n3\n", "two columns"),
    "one column of decimal commas": ("y\n1,5\n2,5\n3,25\n", "Row 1 names one column"),
    "row numbers and one column": (",y\n0,5\n1,7\n2,8\n", "two columns"),
    "empty column": ("x,y\n,1\n,2\n", "“x” has no values"),
    "empty column beside text": ("who,x,y\na,1,\nb,2,\n", "“y” has no values"),
    "no numbers": ("a,b\nc,d\n", "no column of numbers; row 2 holds “c”, “d”"),
    "names alone": ("x,y\n", "no rows of data"),
    "nothing": (" \n\n", "empty"),
    "nothing complete": ("x,y\n1,\n,2\n", "Every row"),
}


@pytest.mark.parametrize(("text", "message"), REFUSED.values(), ids=REFUSED)
def test_what_cannot_be_read_is_named(text, message):
    with pytest.raises(InputError, match=message):
        read(text)


def test_a_named_column_with_many_gaps_is_still_data():
    data = read("a,b,y\n1,2,3\n2,4,\n3,6,\n4,1,5\n5,2,\n")
    assert (data.y_name, data.left_out) == ("y", 3)


def test_a_typo_does_not_matter_in_a_column_that_is_not_used():
    assert rows(read("a,b,y\n1,2,3\n2,4o,5\n3,6,7\n", ["a"])) == [[1, 3], [2, 5], [3, 7]]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("country,2019,2020\nA,1.5,2\nB,3,4\n", ("country", "2019", "2020")),
        ("dose,2020\n1.5,2\n3,4\n", ("dose", "2020")),
        ("2019,2020\n1.5,2\n3,4\n", ("2019", "2020")),
        (",0,1\n0,1.5,2\n1,3,4\n", ("column 1", "0", "1")),
        ("0,1,2\n1.5,2.0,0.1\n3.0,4.5,0.2\n", ("0", "1", "2")),
        ("x,x,x (2)\n1,2,3\n4,5,6\n", ("x", "x (2)", "x (2) (2)")),
        ("1st,2nd\n1,2\n4,5\n", ("1st", "2nd")),
        ("#,x,y\n1,1,2\n2,4,5\n", ("#", "x", "y")),
        ("# of rooms,price\n1,2\n4,5\n", ("# of rooms", "price")),
        ("x,NA\n1,2\n4,5\n", ("x", "NA")),
        ('"mass\n(kg)",<b>y</b>\n1,2\n4,5\n', ("mass (kg)", "<b>y</b>")),
        ("body mass  wing span\n1.5        2\n3          4\n", ("body mass", "wing span")),
    ],
)
def test_headers_are_names_whatever_they_look_like(text, names):
    table = table_from_text(text)
    assert (table.names, len(table)) == (names, 2)


@pytest.mark.parametrize("text", ["0,1\n1,2.7\n2,7.4\n", "1990,2000\n1991,2300\n1992,2900\n"])
def test_a_first_point_that_resembles_a_header_is_kept(text):
    assert len(read(text)) == 3


def test_unnamed_years_beside_one_column_are_x():
    assert rows(read(",y\n1990,5\n1991,7\n")) == [[1990, 5], [1991, 7]]


def test_a_table_describes_its_columns_for_a_preview():
    table = table_from_text(",who,when,a,b,c\n0,Ann,2024-01-31, 1,2,3.50\n1,Bo,2024-02-01,4,5,6\n")
    assert table.kinds == ("label", "text", "date", "numeric", "numeric", "numeric")
    assert (table.default_x, table.default_y) == (("a", "b"), "c")
    assert table.preview[0] == ("0", "Ann", "2024-01-31", "1", "2", "3.50")
    assert table.dataset(None, "A").x_names == ("b", "c")
    assert table.dataset(["c"], None).y_name == "b"
    with pytest.raises(InputError, match=r"no column “d”; the table has .*“who”"):
        table.dataset(["d"], "c")
    with pytest.raises(InputError, match="Row 2, column “who”: “Ann” is not a number"):
        table.dataset(["who"], "c")


@pytest.mark.parametrize(
    "dates",
    [
        ("2024-01-31", "2024-02-03"),
        ("2024/1/31", "2024/2/3"),
        ("31/01/2024", "03/02/2024"),
        ("1/31/24", "2/3/24"),
        ("31.01.2024", "03.02.2024"),
        ("31-Jan-24", "3 February 2024"),
        ('"Jan 31, 2024"', '"Feb 3, 2024"'),
        ("Jan 31 2024", "Feb 3 2024"),
        ("2024年1月31日", "2024年2月3日"),
        ("2024-01-31T05:30:00+05:30", "2024-02-03 12:00 AM"),
    ],
)
def test_dates_count_days_from_1970(dates):
    data = read("day,y\n{},1\n{},2\n,3\n".format(*dates))
    assert (rows(data), data.x_is_date, data.left_out) == ([[19753, 1], [19756, 2]], True, 1)


def test_a_time_is_a_share_of_a_day():
    assert read("t,y\n1970-01-02 06:00,1\n1970-01-02 6:00:00 PM,2\n").domain == (1.25, 1.75)


@pytest.mark.parametrize(
    ("dates", "message"),
    [
        (("01/01/2024", "01/02/2024", "01/03/2024"), "Row 3.*“01/02/2024” is ambiguous"),
        (("2024-01-01", "2024-02-30", "2024-03-01"), "Row 3.*not a date"),
        (("13/01/2024", "14/01/2024", "01/15/2024"), "Row 4.*not a date"),
        (("2024-01-01", "45300", "2024-03-01"), "Row 3.*not a date"),
    ],
)
def test_doubtful_dates_are_refused(dates, message):
    with pytest.raises(InputError, match=message):
        read("day,y\n{},1\n{},2\n{},3\n".format(*dates))


def test_a_file_that_is_no_table_is_refused(tmp_path):
    with pytest.raises(InputError, match="does not exist"):
        read_table(tmp_path / "absent.csv")
    with pytest.raises(InputError, match="cannot be read"):
        read_table(tmp_path)
    (tmp_path / "picture.csv").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(range(256)) * 4)
    with pytest.raises(InputError, match="neither a table"):
        read_table(tmp_path / "picture.csv")


@pytest.mark.parametrize("cells", [("1.200 €", "1.350 €", "2.980 €"), ("1.200", "1.350", "980")])
@pytest.mark.parametrize("separator", [";", "\t"])
def test_dots_that_look_like_german_thousands_are_not_read_as_decimals(cells, separator):
    text = "Jahr;Umsatz\n" + "".join(f"{2019 + k};{cell}\n" for k, cell in enumerate(cells))
    with pytest.raises(InputError, match=r"Row 2, column “Umsatz”: the dot in “1\.200"):
        read(text.replace(";", separator))


def test_decimals_beside_whole_numbers_of_their_own_size_are_decimals():
    assert read("x;y\n1;123.456\n2;200\n3;311.125\n").base_y.tolist() == [123.456, 200, 311.125]
