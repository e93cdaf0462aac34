"""One reader for every table: text files, workbooks and pasted cells.

A file becomes a `Grid` of text (`text`, `workbook`). `layout` finds the data in it, `columns`
reads the `numbers` and `dates`, and `tabulate` puts these steps together to make a `Table`.
"""

from collections.abc import Sequence
from pathlib import Path

from explorer.errors import InputError
from explorer.files.reading import read_bytes
from explorer.files.tables.grid import Grid
from explorer.files.tables.table import Table
from explorer.files.tables.tabulate import tabulate
from explorer.files.tables.text import encoding_of, text_grid
from explorer.files.tables.workbook import is_workbook, visible_sheets, workbook_grid
from explorer.language import tr
from explorer.model.dataset import Dataset
from explorer.model.limits import check_file_size

__all__ = ["Table", "read_dataset", "read_table", "sheet_names", "table_from_text"]


def read_table(path: str | Path, sheet: str | None = None) -> Table:
    """The content decides the format, whatever the extension says."""
    return tabulate(_grid(Path(path), sheet), Path(path).name)


def table_from_text(text: str) -> Table:
    check_file_size(len(text))
    return tabulate(text_grid(text.encode(errors="replace"), "utf-8-sig"), tr("Pasted data"))


def sheet_names(path: str | Path) -> list[str]:
    """The sheets to choose from: none for a text file."""
    data = read_bytes(Path(path))
    return visible_sheets(data) if is_workbook(data) else []


def read_dataset(
    path: str | Path,
    x: Sequence[str] | None = None,
    y: str | None = None,
    sheet: str | None = None,
) -> Dataset:
    return tabulate(_grid(Path(path), sheet), Path(path).name, every_column=not x).dataset(x, y)


def _grid(path: Path, sheet: str | None) -> Grid:
    data = read_bytes(path)
    if is_workbook(data):
        return workbook_grid(data, sheet)
    if sheet is not None:
        raise InputError(tr("{} is not a workbook, so it has no sheets.").format(path.name))
    return text_grid(data, encoding_of(data))
