"""What separates and what quotes the cells of a text file."""

import re

from explorer.errors import InputError
from explorer.files.tables.dates import is_date
from explorer.language import tr

_LINES = 40
_LINE_LENGTH = 400
_TWO_NUMBERS = re.compile(r"\d[^\d.]+\d")
_OTHER_SEPARATOR = re.compile(r"[;\t|]|\d +[-+−]?\d")
_WORD_WITH_COMMA = re.compile(r"[^\s;|,]*,[^\s;|]*")
_NUMBER_WITH_COMMA = re.compile(r"[-+−]?(\d[\d.]*,\d+|\d{1,3}(,\d{3})+(\.\d+)?)([eE][-+]?\d+|%)?")


def dialect_of(sample: list[str]) -> tuple[str, str]:
    """The separator, which is a space for aligned columns, and the quotation mark."""
    from clevercsv import Sniffer

    lines = [_start_of(line) for line in sample if not line.startswith("# ")]
    # Titles are prose, and their punctuation would mislead the sniffer.
    lines = ([line for line in lines if _TWO_NUMBERS.search(line)] or lines)[-_LINES:]
    # The sniffer does not know decimal commas: it would cut 1,5 2,5 into 1, "5 2" and 5.
    decimal_commas = 2 * sum(map(_commas_are_in_numbers, lines)) > len(lines)
    candidates = ";\t|，" if decimal_commas else ",;\t|，"
    # Nor does it know aligned columns, and one stray tab among them would win.
    separators = [c for c in candidates if 3 * sum(c in line for line in lines) >= len(lines)]
    dialect = Sniffer().sniff("\n".join(lines), delimiters=separators)
    if dialect is None:
        raise InputError(tr("It is not clear what separates the columns; use commas or tabs."))
    return dialect.delimiter or " ", "'" if dialect.quotechar == "'" else '"'


def _start_of(line: str) -> str:
    line = line.strip(" \n")
    if len(line) > _LINE_LENGTH:
        line = line[:_LINE_LENGTH].rstrip(",")
    return line.replace("\0", "")


def _commas_are_in_numbers(line: str) -> bool:
    return (
        _OTHER_SEPARATOR.search(line) is not None
        and all(map(_NUMBER_WITH_COMMA.fullmatch, _WORD_WITH_COMMA.findall(line)))
        and not any(map(is_date, line.split(",")))
    )
