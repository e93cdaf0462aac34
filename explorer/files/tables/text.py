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
from explorer.files.tables.grid import MAX_WIDTH, Grid, Row, too_wide
from explorer.language import tr

if TYPE_CHECKING:
    import _csv

Lines = Callable[[], Iterable[str]]

_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "mac-roman", "cp1250", "cp1251", "gb18030", "big5hkscs", "cp932", "cp949"),
)
_SEPARATORS = ",;\t| ，"
_SAMPLE_LINES = 200
_SNIFFED_LINES = 40
_SNIFFED_LINE_LENGTH = 400
_LONGEST_LINE = 2_000_000
_DECLARED_SEPARATOR = re.compile(r'"?sep=([^"\n])"?[,;\s]*', re.IGNORECASE)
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
    height = max(data.count(b"\n"), data.count(b"\r")) + 1
    sample = list(islice(filter(str.strip, lines()), _SAMPLE_LINES))
    if not sample:
        raise InputError(tr("The table is empty."))
    separator, quote = _dialect(sample)
    quoted = quote.encode() in data
    if separator == " ":
        rows = partial(_aligned_rows, lines, _aligned_width(sample))
    else:
        rows = partial(_separated_rows, lines, separator, quote)
    no_cell_has_comma = b"," not in data or (separator == "," and not quoted)
    return Grid(rows, height, separator, quoted, "." if no_cell_has_comma else None)


def _check_line_lengths(data: bytes) -> None:
    for end in range(_LONGEST_LINE, len(data), _LONGEST_LINE):
        if all(data.find(ending, end - _LONGEST_LINE, end) < 0 for ending in (b"\n", b"\r")):
            raise too_wide()


def _dialect(sample: list[str]) -> tuple[str, str]:
    """The separator and the quotation mark."""
    from clevercsv import Sniffer

    if declared := _DECLARED_SEPARATOR.fullmatch(sample[0]):
        return declared[1], '"'
    # Titles and comments are prose, and would mislead the sniffer.
    lines = [line for line in sample if not line.startswith("# ")][-_SNIFFED_LINES:]
    text = "\n".join(line.strip(" \n")[:_SNIFFED_LINE_LENGTH] for line in lines)
    dialect = Sniffer().sniff(text, delimiters=_SEPARATORS)
    if dialect is None:
        raise InputError(tr("It is not clear what separates the columns; use commas or tabs."))
    return dialect.delimiter or " ", "'" if dialect.quotechar == "'" else '"'


def _separated_rows(lines: Lines, separator: str, quote: str) -> Iterator[Row]:
    read = partial(csv.reader, delimiter=separator, quotechar=quote, skipinitialspace=True)
    reader, line, quotes_checked = read(lines()), 1, False
    try:
        for cells in reader:
            if reader.line_num > line and not quotes_checked:
                # A cell that spans lines may be a stray quotation mark swallowing rows.
                _check_quotes(read(lines(), strict=True))
                quotes_checked = True
            if len(cells) > MAX_WIDTH:
                raise too_wide()
            if any(map(str.strip, cells)):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        raise _unclosed(line) from None


def _check_quotes(strict_reader: "_csv.Reader") -> None:
    line = 1
    try:
        for _ in strict_reader:
            line = strict_reader.line_num + 1
    except csv.Error:
        raise _unclosed(line) from None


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


def _aligned_rows(lines: Lines, width: int) -> Iterator[Row]:
    for number, line in enumerate(lines(), 1):
        if not (cells := _words(line)):
            continue
        if len(cells) > MAX_WIDTH:
            raise too_wide()
        if cells[0] == "#" and len(cells) > 1 and len(cells) != width:
            cells[:2] = ["# " + cells[1]]
        # A header may be one short, over a column of row labels.
        if len(cells) != width and len(_phrases(line)) in (width, max(width - 1, 2)):
            cells = _phrases(line)
        if any(map(str.strip, cells)):
            yield number, cells
