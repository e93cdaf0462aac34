"""How large a zipped workbook will be in memory, found without loading it.

calamine fills in the whole rectangle between a sheet's first and last cells, and ends the process
if that does not fit. One stray cell far from the data is enough.
"""

import io
import re
from collections.abc import Iterator
from operator import itemgetter
from zipfile import ZipFile, ZipInfo

from explorer.errors import InputError
from explorer.language import tr
from explorer.model.limits import MAX_CELLS, check_design_size, check_file_size
from explorer.model.progress import report

_CHUNK = 1 << 20
_SPARE_ROWS = 500
"""For titles and notes, and for rows that are counted in two chunks."""
_XLSX_CELL = re.compile(rb"""[<:]c(?: [^>]*?)? r=["']([A-Za-z]+)(\d{1,12})["'][^>/]*>""")
_ODS_TAG = re.compile(rb"<table:(table|table-row|(?:covered-)?table-cell)(?=[\s/>])([^>]*)>")
_ODS_REPEATS = re.compile(rb"""-repeated=["'](\d{1,18})""")


def check_unpacked_size(data: bytes) -> None:
    with ZipFile(io.BytesIO(data)) as archive:
        check_file_size(sum(member.file_size for member in archive.infolist()))
        for member in archive.infolist():
            if member.filename == "content.xml":
                _check_ods(_chunks(archive, member))
            elif member.filename.endswith(".xml"):
                _check_xlsx(_chunks(archive, member))


def _chunks(archive: ZipFile, member: ZipInfo) -> Iterator[bytes]:
    """The member's XML, cut between tags."""
    with archive.open(member) as file:
        rest = b""
        while chunk := file.read(_CHUNK):
            report(0.0)
            whole, end, rest = (rest + chunk).rpartition(b">")
            yield whole + end


def _check_xlsx(chunks: Iterator[bytes]) -> None:
    height = width = filled = 0
    for chunk in chunks:
        if cells := _XLSX_CELL.findall(chunk):
            columns, rows = (set(map(itemgetter(part), cells)) for part in (0, 1))
            height = max(height, *map(int, rows))
            width = max(width, *map(_column_number, columns))
            _check_rectangle(height, width)
            filled += len(rows)
            check_design_size(filled - _SPARE_ROWS, 0)


def _column_number(letters: bytes) -> int:
    return sum((c - ord("@")) * 26**i for i, c in enumerate(reversed(letters[:8].upper())))


def _check_ods(chunks: Iterator[bytes]) -> None:
    row = column = width = 0
    for chunk in chunks:
        for tag, attributes in _ODS_TAG.findall(chunk):
            repeats = int(found[1]) if (found := _ODS_REPEATS.search(attributes)) else 1
            if tag == b"table":
                row = width = 0
            elif tag == b"table-row":
                row, column = row + repeats, 0
            else:
                column += repeats
                # LibreOffice pads every sheet with empty cells, which cost nothing.
                if b"value" in attributes or b"formula" in attributes:
                    width = max(width, column)
                    _check_rectangle(row, width)


def _check_rectangle(height: int, width: int) -> None:
    if height * width > MAX_CELLS:
        message = tr(
            "A sheet reaches row {row:,} and column {column:,}, past the limit of {limit:,} cells; "
            "delete any stray cells far from the data."
        )
        raise InputError(message.format(row=height, column=width, limit=MAX_CELLS))
