"""Workbooks (xlsx, xls, ods) as grids."""

import io
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING

from explorer.errors import InputError
from explorer.files.tables.grid import Block, Grid, Row, filled, listed, shown
from explorer.files.tables.numbers import decimal_mark
from explorer.files.tables.rehearsal import rehearse
from explorer.files.tables.unpacking import check_unpacked_size
from explorer.language import tr
from explorer.model.progress import Cancelled

if TYPE_CHECKING:
    from python_calamine import CalamineSheet, CalamineWorkbook

_ZIP = b"PK\x03\x04"
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_SAMPLE_ROWS = 2000


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _COMPOUND_FILE))


def visible_sheets(data: bytes) -> list[str]:
    with _opened(data) as book:
        return _visible(book)


def workbook_grid(data: bytes, name: str | None) -> Grid:
    """The named sheet or else the first that holds numbers, so a cover sheet is passed over."""
    with _opened(data) as book:
        if name is not None and name not in book.sheet_names:
            message = tr("There is no sheet “{name}”; the workbook has {names}.")
            raise InputError(message.format(name=shown(name), names=listed(_visible(book))))
        chosen = None
        for candidate in _visible(book) if name is None else [name]:
            sheet = book.get_sheet_by_name(candidate, load_merged_cells=False)
            if sheet.start is not None and _holds_numbers(sheet):
                return _grid(sheet)
            chosen = chosen or (sheet if sheet.start else None)
    if chosen is None:
        raise InputError(tr("The table is empty."))
    return _grid(chosen)


@contextmanager
def _opened(data: bytes) -> Iterator["CalamineWorkbook"]:
    from python_calamine import CalamineWorkbook, PasswordError

    try:
        if data.startswith(_ZIP):
            check_unpacked_size(data)
        else:
            rehearse(data)
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            yield book
    except (InputError, Cancelled, KeyboardInterrupt):
        raise
    except PasswordError:
        raise InputError(tr("The workbook has a password; save a copy without one.")) from None
    except BaseException as error:  # A panic in calamine's Rust code is not an Exception.
        raise InputError(tr("The file is damaged, or is not an xlsx, xls or ods file.")) from error


def _visible(book: "CalamineWorkbook") -> list[str]:
    from python_calamine import SheetTypeEnum, SheetVisibleEnum

    return [
        sheet.name
        for sheet in book.sheets_metadata
        if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
    ]


def _holds_numbers(sheet: "CalamineSheet") -> bool:
    rows = islice(sheet.iter_rows(), _SAMPLE_ROWS)
    numeric = (row for row in rows if any(type(cell) in (int, float) for cell in row))
    return len(list(islice(numeric, 2))) == 2


def _grid(sheet: "CalamineSheet") -> Grid:
    from python_calamine import CellError

    # Only numbers stored as text have a decimal mark to decide. True numbers are written to match.
    columns = zip(*islice(sheet.iter_rows(), _SAMPLE_ROWS), strict=True)
    mark = decimal_mark(([c for c in column if isinstance(c, str)] for column in columns), "")
    point = "," if mark == "," else "."

    def spelled(cell: object) -> str:
        if isinstance(cell, float):
            return repr(cell).removesuffix(".0").replace(".", point)
        return cell.value if isinstance(cell, CellError) else str(cell)

    def blocks(size: int) -> Iterator[Block]:
        cells: Iterator[Sequence[object]] = sheet.iter_rows(preserve_errors=True)
        source = enumerate(cells, 1)
        while chunk := list(islice(source, size)):
            yield Block(chunk[0][0], partial(rows, chunk))

    def rows(chunk: Sequence[tuple[int, Sequence[object]]]) -> list[Row]:
        return filled((n, list(map(spelled, row))) for n, row in chunk if row.count("") < len(row))

    return Grid(blocks, sheet.total_height + 1, mark=mark)
