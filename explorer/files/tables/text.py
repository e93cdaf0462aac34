"""Text files as grids: separated by a character, or in aligned columns."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING

from explorer.errors import InputError
from explorer.files.tables.dialect import dialect_of
from explorer.files.tables.grid import Block, Grid, Row, filled, too_wide
from explorer.language import tr
from explorer.model.limits import MAX_ROWS, check_design_size

if TYPE_CHECKING:
    import _csv

Lines = Callable[[], Iterable[str]]
Reading = Callable[..., "_csv.Reader"]

_THREE_DECIMALS = re.compile(r"\.\d{3}\b")
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "mac-roman", "cp1250", "cp1251", "gb18030", "big5hkscs", "cp932", "cp949"),
)
_SAMPLE_LINES = 200
_MOST_LINES = 5 * MAX_ROWS
"""Empty ones included."""
_LONGEST_LINE = 2_000_000
_WORD = re.compile(r'"([^"]*)"|(\S+)')
_GAP = re.compile(r"\s{2,}|\t")


def encoding_of(data: bytes) -> str:
    import chardet

    encoding = chardet.detect(data, include_encodings=_ENCODINGS)["encoding"]
    if encoding is None:
        raise InputError(tr("The file is neither a table in text nor a workbook."))
    return encoding


def text_grid(data: bytes, encoding: str) -> Grid:
    def lines() -> Iterable[str]:
        # Decoding as we go keeps one copy of a large file in memory.
        return io.TextIOWrapper(io.BytesIO(data), encoding, errors="replace")

    _check_line_lengths(data)
    height = data.count(b"\n") + data.count(b"\r") - data.count(b"\r\n") + 1
    if height > _MOST_LINES:
        check_design_size(height, 0)
    sample = list(islice(filter(str.strip, lines()), _SAMPLE_LINES))
    if not sample:
        raise InputError(tr("The table is empty."))
    separator, quote = dialect_of(sample)
    quoted = quote.encode() in data
    if separator == " ":
        blocks = partial(_aligned_blocks, lines, _aligned_width(sample))
    else:
        blocks = partial(_separated_blocks, lines, separator, quote)
    grouped = separator == "\t" and any(map(_THREE_DECIMALS.search, sample))
    may_be_german = separator == ";" or grouped
    only_dots = (separator == "," and not quoted) or not (may_be_german or b"," in data)
    return Grid(blocks, height, separator, quoted, "." if only_dots else None)


def _check_line_lengths(data: bytes) -> None:
    for end in range(_LONGEST_LINE, len(data), _LONGEST_LINE):
        if all(data.find(ending, end - _LONGEST_LINE, end) < 0 for ending in (b"\n", b"\r")):
            raise too_wide()


def _separated_blocks(lines: Lines, separator: str, quote: str, size: int) -> Iterator[Block]:
    read = partial(csv.reader, delimiter=separator, quotechar=quote, skipinitialspace=True)

    def rows(chunk: list[str], start: int) -> list[Row]:
        try:
            return filled(enumerate(read(chunk), start))
        except csv.Error:
            raise _unclosed(start) from None

    source, start = iter(lines()), 1
    while chunk := list(islice(source, size)):
        if quote not in "".join(chunk):
            yield Block(start, partial(rows, chunk, start), chunk)
        else:
            yield Block(start, _quoted_rows(read, chunk, source, start).copy)
        start += len(chunk)


def _quoted_rows(read: Reading, chunk: list[str], source: Iterator[str], start: int) -> list[Row]:
    """A quoted cell may run on past the chunk, which then grows by lines from `source`."""

    def growing() -> Iterator[str]:
        yield from chunk
        for line in source:
            chunk.append(line)
            yield line

    reader, rows, at = read(growing()), [], 0
    try:
        for cells in reader:
            if reader.line_num > at + 1:
                # Strict reading tells a cell of several lines from a stray quotation mark.
                list(read(chunk[at : reader.line_num], strict=True))
            rows.append((start + at, cells))
            if (at := reader.line_num) == len(chunk):
                break
    except csv.Error:
        raise _unclosed(start + at) from None
    return filled(rows)


def _unclosed(row: int) -> InputError:
    message = tr("Row {row} has a quotation mark that is not closed, or a cell that is too long.")
    return InputError(message.format(row=row))


def _words(line: str) -> list[str]:
    if '"' not in line:
        return line.split()
    return [quoted or bare for quoted, bare in _WORD.findall(line)]


def _phrases(line: str) -> list[str]:
    """The cells, if single spaces belong to names such as "New York"."""
    return _GAP.split(line.strip())


def _aligned_width(sample: list[str]) -> int:
    """The number of columns that most lines can be split into."""
    counts = Counter(n for line in sample for n in {len(_words(line)), len(_phrases(line))} - {1})
    return max(counts, key=lambda width: (counts[width], width), default=1)


def _aligned_blocks(lines: Lines, width: int, size: int) -> Iterator[Block]:
    def rows(chunk: list[str], start: int) -> list[Row]:
        return filled(enumerate((_aligned_cells(line, width) for line in chunk), start))

    source, start = iter(lines()), 1
    while chunk := list(islice(source, size)):
        yield Block(start, partial(rows, chunk, start), chunk)
        start += len(chunk)


def _aligned_cells(line: str, width: int) -> list[str]:
    cells = _words(line)
    if len(cells) != width and len(cells) > 1 and cells[0] == "#":
        cells[:2] = ["# " + cells[1]]
    # A header may be one short, over a column of row labels.
    if len(cells) != width and len(_phrases(line)) in (width, max(width - 1, 2)):
        return _phrases(line)
    return cells
