"""From a grid of text to a Table, a block of rows at a time."""

import re
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import dropwhile, repeat

import numpy as np

from explorer.errors import InputError
from explorer.files.tables.columns import Column, ColumnReader
from explorer.files.tables.footer import check_not_a_total, footer_length
from explorer.files.tables.grid import Block, Grid, Row, filled
from explorer.files.tables.layout import Layout, find_layout, runs_across
from explorer.files.tables.numbers import count_numbers, decimal_mark, read_bare_lines
from explorer.files.tables.rows import is_comment
from explorer.files.tables.table import Table
from explorer.language import tr
from explorer.model.arrays import Indices
from explorer.model.limits import MAX_CELLS, MAX_ROWS, check_design_size
from explorer.model.progress import report

_HEAD_ROWS = 200
_HEAD_CELLS = 20_000
_BLOCK_CELLS = 12_000
_FOOTER_ROWS = 30
_PREVIEW_ROWS = 8
_NO_NAME = re.compile(r"|Unnamed: \d+|\.\.\.1")


def tabulate(grid: Grid, title: str, every_column: bool = False) -> Table:
    """With `every_column`, all will be predictors, so too many are refused before they are read."""
    head = _head(grid)
    if runs_across(head):
        head = filled(enumerate(map(list, zip(head[0][1], head[1][1], strict=True)), 1))
        grid = replace(grid, blocks=lambda _: iter([Block(1, head.copy)]), height=head[-1][0])
    layout = find_layout(head, grid)
    if every_column:
        labels = bool(layout.header and _NO_NAME.fullmatch(layout.header[0]))
        check_design_size(0, count_numbers(head[-1][1][labels:]) - 1)
    readers, rows = _read_body(grid, layout, _checked_height(grid, layout))
    columns = [r.finish(name, rows) for r, name in zip(readers, _names(layout), strict=True)]
    check_not_a_total(columns, int(rows[-1]))
    header = layout.header or [""] * layout.width
    kept = [j for j, c in enumerate(columns) if header[j] or not np.isnan(c.values).all()]
    if not kept:
        raise InputError(tr("The table has no rows of data."))
    if layout.header and _NO_NAME.fullmatch(header[kept[0]]) and _counts_rows(columns, kept[0]):
        columns[kept[0]] = replace(columns[kept[0]], kind="label")
    for j in _side_notes(columns, header) if layout.header else ():
        columns[j] = replace(columns[j], kind="label")
    preview = _padded(_data(head, layout)[: min(len(rows), _PREVIEW_ROWS)], layout.width)
    return Table(
        title,
        tuple(columns[j] for j in kept),
        tuple(tuple(cells[j].strip() for j in kept) for cells in preview),
    )


def _head(grid: Grid) -> list[Row]:
    head: list[Row] = []
    cells = 0
    for block in grid.blocks(10):
        head += (rows := block.rows())
        cells += sum(len(row[1]) for row in rows)
        if len(head) >= _HEAD_ROWS or cells > _HEAD_CELLS:
            break
    return head


def _checked_height(grid: Grid, layout: Layout) -> int:
    """At least the number of rows. Too many are refused before any memory goes on values."""
    most = min(MAX_ROWS, MAX_CELLS // max(layout.width - 1, 1)) + _FOOTER_ROWS
    if grid.height - layout.first_row < most:
        return max(grid.height - layout.first_row + 1, 0)
    rows = 0
    for block in _blocks(grid, layout):
        rows += _count_rows(block, layout, grid.separator)
        if rows > most:
            check_design_size(rows, 0)
            message = tr("The table has more cells than the limit of {:,}.")
            raise InputError(message.format(MAX_CELLS))
    return rows


def _count_rows(block: Block, layout: Layout, separator: str) -> int:
    if block.lines and block.start >= layout.first_row and "#" not in "".join(block.lines):
        return sum(map(bool, map(str.strip, block.lines, repeat(separator.strip() + " \n"))))
    return len(_data(block.rows(), layout))


def _read_body(grid: Grid, layout: Layout, height: int) -> tuple[list[ColumnReader], Indices]:
    """Every column, and the numbers of the rows of data."""
    width = layout.width
    cells = (c for b in _blocks(grid, layout) for c in _columns(_data(b.rows(), layout), width))
    mark = grid.mark or decimal_mark(cells, grid.separator)
    readers = [ColumnReader(mark, height) for _ in range(width)]
    numbers = [np.arange(0)]
    tail: deque[Row] = deque(maxlen=_FOOTER_ROWS)
    ragged = None
    for block in _blocks(grid, layout, reporting=True):
        lines = block.lines if block.start >= layout.first_row else ()
        if (bare := read_bare_lines(lines, grid.separator, width, mark)) is not None:
            for reader, values in zip(readers, bare.T.copy(), strict=True):
                reader.add_bare(values)
            numbers.append(block.start + np.arange(len(bare)))
            tail.clear()
        elif rows := _data(block.rows(), layout):
            ragged = ragged or _first_ragged(rows, width, grid.separator)
            for reader, column in zip(readers, _columns(rows, width), strict=True):
                reader.add(column)
            numbers.append(np.array([number for number, _ in rows]))
            tail += rows[-_FOOTER_ROWS:]
    kept = np.concatenate(numbers)
    kept = kept[: len(kept) - footer_length([row[1] for row in tail], readers, len(kept), layout)]
    if not len(kept):
        raise InputError(tr("The table has no rows of data."))
    if ragged and ragged[0] <= kept[-1]:
        message = tr("Row {row} has {count} cells, but the table has {width} columns.")
        raise InputError(message.format(row=ragged[0], count=len(ragged[1]), width=width))
    check_design_size(len(kept), 0)
    return readers, kept


def _blocks(grid: Grid, layout: Layout, reporting: bool = False) -> Iterator[Block]:
    """Small blocks stay in the processor's cache. Passes that only look ahead can be cancelled."""
    for block in grid.blocks(min(max(_BLOCK_CELLS // layout.width, 200), 2000)):
        report(min(1.0, block.start / grid.height) if reporting else 0.0)
        yield block


def _data(rows: list[Row], layout: Layout) -> list[Row]:
    first = layout.first_row
    return [r for r in rows if r[0] >= first and not ("#" in r[1][0] and is_comment(r[1]))]


def _padded(rows: list[Row], width: int) -> list[list[str]]:
    return [c if len(c) == width else (c + [""] * width)[:width] for _, c in rows]


def _columns(rows: list[Row], width: int) -> list[Sequence[str]]:
    return list(zip(*_padded(rows, width), strict=True))


def _first_ragged(block: list[Row], width: int, separator: str) -> Row | None:
    """A short row only lacks its last cells, except where spaces do not show which are absent."""
    for row in block:
        if len(row[1]) != width and (separator == " " or "".join(row[1][width:]).strip()):
            return row
    return None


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


def _side_notes(columns: list[Column], header: list[str]) -> list[int]:
    """Workings beside the data, such as a slope: unnamed or set apart, and mostly empty."""
    counts = [np.count_nonzero(~np.isnan(column.values)) for column in columns]
    most = max(counts)
    full = [j for j, c in enumerate(columns) if 2 * counts[j] > most and c.kind != "text"]
    if len(full) < 2:
        return []
    beyond = range(full[-1] + 1, len(columns))
    return list(dropwhile(header.__getitem__, beyond))


def _counts_rows(columns: list[Column], first: int) -> bool:
    """Whether an unnamed first column is row numbers, rather than an x that lacks its name."""
    values = columns[first].values
    if columns[first].kind != "numeric" or not ((values >= 0) & (values == np.floor(values))).all():
        return False
    # Sorting and filtering leave row numbers in any order. Years with only a y beside them are x.
    others = sum(column.kind in ("numeric", "date") for column in columns) - 1
    return others > 1 or bool(values[0] <= 1 and (np.diff(values) == 1).all())
