"""From a grid of text to a Table, a block of rows at a time."""

import re
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import dropwhile, islice

import numpy as np

from explorer.errors import InputError
from explorer.files.tables.columns import Column, ColumnReader
from explorer.files.tables.grid import Grid, Row
from explorer.files.tables.layout import Layout, find_layout, is_comment, is_footer, is_mean
from explorer.files.tables.numbers import decimal_mark
from explorer.files.tables.table import Table
from explorer.language import tr
from explorer.model.limits import MAX_CELLS, MAX_ROWS, check_design_size
from explorer.model.progress import report

_HEAD_ROWS = 200
_HEAD_CELLS = 20_000
_BLOCK_CELLS = 20_000
_FOOTER_ROWS = 30
_PREVIEW_ROWS = 8
_NO_NAME = re.compile(r"|Unnamed: \d+|\.\.\.1")


def tabulate(grid: Grid, title: str) -> Table:
    layout = find_layout(_head(grid), grid)
    _check_size(grid, layout)
    cells = (column for block in _blocks(grid, layout) for column in _columns(block, layout.width))
    mark = grid.mark or decimal_mark(cells, grid.separator)
    readers = [ColumnReader(mark) for _ in range(layout.width)]
    numbers: list[int] = []
    preview: list[Row] = []
    tail: deque[Row] = deque(maxlen=_FOOTER_ROWS)
    ragged = None
    for block in _blocks(grid, layout):
        ragged = ragged or _first_ragged(block, layout.width, grid.separator)
        for reader, column in zip(readers, _columns(block, layout.width), strict=True):
            reader.add(column)
        numbers += [number for number, _ in block]
        preview += block[: _PREVIEW_ROWS - len(preview)]
        tail += block[-_FOOTER_ROWS:]
    while tail and (
        is_footer(tail[-1][1], layout.value_columns) or _is_mean_row(tail[-1], readers, numbers)
    ):
        tail.pop()
        numbers.pop()
    if not numbers:
        raise InputError(tr("The table has no rows of data."))
    if ragged and ragged[0] <= numbers[-1]:
        message = tr("Row {row} has {count} cells, but the table has {width} columns.")
        raise InputError(message.format(row=ragged[0], count=len(ragged[1]), width=layout.width))
    check_design_size(len(numbers), 0)
    rows = np.array(numbers)
    names = _names(layout)
    columns = [reader.finish(name, rows) for reader, name in zip(readers, names, strict=True)]
    header = layout.header or [""] * layout.width
    kept = [j for j, c in enumerate(columns) if header[j] or not np.isnan(c.values).all()]
    if not kept:
        raise InputError(tr("The table has no rows of data."))
    if layout.header and _NO_NAME.fullmatch(header[kept[0]]) and _counts_rows(columns, kept[0]):
        columns[kept[0]] = replace(columns[kept[0]], kind="label")
    shown = _columns(preview[: len(rows)], layout.width)
    return Table(
        title,
        tuple(columns[j] for j in kept),
        tuple(zip(*([cell.strip() for cell in shown[j]] for j in kept), strict=True)),
    )


def _head(grid: Grid) -> list[Row]:
    head, cells = [], 0
    for row in islice(grid.rows(), _HEAD_ROWS):
        head.append(row)
        cells += len(row[1])
        if cells > _HEAD_CELLS and len(head) >= 10:
            break
    return head


def _check_size(grid: Grid, layout: Layout) -> None:
    """Count the rows of a table that may be too large, before any memory goes on its values."""
    most = min(MAX_ROWS, MAX_CELLS // max(layout.width - 1, 1)) + _FOOTER_ROWS
    if grid.height - layout.first_row > most:
        rows = 0
        for block in _blocks(grid, layout):
            rows += len(block)
            if rows > most:
                check_design_size(rows, 0)
                message = tr("The table has more cells than the limit of {:,}.")
                raise InputError(message.format(MAX_CELLS))


def _blocks(grid: Grid, layout: Layout) -> Iterator[list[Row]]:
    """The rows of data. Small blocks stay in the processor's cache, and keep progress moving."""
    rows = dropwhile(lambda row: row[0] < layout.first_row, grid.rows())
    while block := list(islice(rows, max(_BLOCK_CELLS // layout.width, 400))):
        report(min(1.0, block[0][0] / grid.height))
        if block := [row for row in block if "#" not in row[1][0] or not is_comment(row[1])]:
            yield block


def _columns(block: list[Row], width: int) -> list[Sequence[str]]:
    rows = [c if len(c) == width else (c + [""] * width)[:width] for _, c in block]
    return list(zip(*rows, strict=True))


def _first_ragged(block: list[Row], width: int, separator: str) -> Row | None:
    """A short row only lacks its last cells, except where spaces do not show which are absent."""
    for row in block:
        if len(row[1]) != width and (separator == " " or "".join(row[1][width:]).strip()):
            return row
    return None


def _is_mean_row(row: Row, readers: list[ColumnReader], numbers: list[int]) -> bool:
    """The numbers must agree, because "Average" may as well be the name of a point."""
    if not is_mean(row[1]):
        return False
    columns = [reader.numbers()[: len(numbers)] for reader in readers]
    stated = [(c[-1], c[:-1][np.isfinite(c[:-1])]) for c in columns if np.isfinite(c[-1])]
    return all(
        len(above) and abs(mean - above.mean()) <= above.std() / 20 for mean, above in stated
    )


def _names(layout: Layout) -> list[str]:
    """Every column gets a name of its own."""
    names: dict[str, None] = {}
    copies: dict[str, int] = {}
    for j, given in enumerate(layout.header or [""] * layout.width):
        name = stem = given or tr("column {}").format(j + 1)
        while name in names:
            copies[stem] = copies.get(stem, 1) + 1
            name = f"{stem} ({copies[stem]})"
        names[name] = None
    return list(names)


def _counts_rows(columns: list[Column], first: int) -> bool:
    """Whether an unnamed first column is row numbers, rather than an x that lacks its name."""
    values = columns[first].values
    if columns[first].kind != "numeric" or not ((values >= 0) & (values == np.floor(values))).all():
        return False
    # Sorting and filtering leave row numbers in any order. Years with only a y beside them are x.
    others = sum(column.kind in ("numeric", "date") for column in columns) - 1
    return others > 1 or bool(values[0] <= 1 and (np.diff(values) == 1).all())
