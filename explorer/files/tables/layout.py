"""Where the data begins and ends among titles, headers, comments and footers."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from explorer.errors import InputError
from explorer.files.tables.dates import is_date
from explorer.files.tables.grid import Grid, Row
from explorer.files.tables.numbers import count_numbers, is_missing
from explorer.language import tr

_TYPO = re.compile(r"\s*[-+<>~≈]?\s*[.,]?\d|\s*[-+]?inf(inity)?\s*$|#[A-Z]{3}", re.IGNORECASE)
_UNIT = re.compile(r"[(\[].*[)\]]|[-%]?|°\w?|[kcmµμn]?[gmsAVNJWKlL](/\w+)?[²³]?|k?Hz|k?Pa|h|min")
_NOTE = re.compile(
    r"(sources?|notes?|quelle|generated|exported|created)\b|(数据)?来源|备?注|[*©]|\(?\d+ rows\b",
    re.IGNORECASE,
)
_TOTAL = re.compile(r"((grand )?totals?|sum|summe|gesamt|insgesamt|合计|总计)[:：]?", re.IGNORECASE)
_MEAN = re.compile(r"(mean|average|avg|mittelwert|durchschnitt|平均值?)[:：]?", re.IGNORECASE)


@dataclass(frozen=True)
class Layout:
    header: list[str] | None
    first_row: int
    """The number of the first row of data."""
    width: int
    value_columns: list[int]
    """The columns that mostly hold numbers or dates, as far as the first rows show."""


def is_value(cell: str) -> bool:
    return bool(count_numbers([cell])) or is_date(cell)


def is_comment(cells: list[str]) -> bool:
    """Not so a row that starts with #N/A, or with a label such as #3."""
    first = cells[0]
    if not first.startswith("#") or is_missing(first):
        return False
    return first.startswith("# ") or not any(map(is_value, cells[1:]))


def find_layout(head: Sequence[Row], grid: Grid) -> Layout:
    rows = [cells for _, cells in head]
    columns = _value_columns(rows)
    if not columns:
        raise InputError(tr("The table has no column of numbers."))
    tallies = [(0, 0) if is_comment(cells) else _tally(cells, columns) for cells in rows]
    # The first row that is plainly data; failing that, the first that holds a value.
    solid = min(
        range(len(rows)),
        key=lambda i: (
            tallies[i][1] > 0 or tallies[i][0] < min(2, len(columns)),
            not tallies[i][0],
        ),
    )
    above = [i for i in reversed(range(solid)) if _could_be_header(rows[i], columns)]
    # Names may be numbers, as in "dose,2023,2024", but a row of words has the better claim.
    headers = [i for i in above if not any(map(is_value, rows[i]))] or [
        i for i in above if not _has_typo(rows[i], columns)
    ]
    if not headers and _is_numeric_header(head[solid:], columns):
        headers = [solid]
    data = [cells for cells in rows[solid:] if not is_comment(cells)]
    width = Counter(map(len, data)).most_common(1)[0][0]
    if not headers:
        starts = (i for i in range(solid) if not _is_title(rows[i], columns, width))
        return Layout(None, head[next(starts, solid)][0], width, columns)
    at, header = _choose_header(headers, rows)
    if len(header) == width - 1 and _has_row_labels(data, grid):
        header = ["", *header]
    elif grid.separator == " " and len(header) > width:
        # Names with spaces in them, or a title: there is no telling which word goes where.
        return Layout(None, head[at][0] + 1, width, columns)
    return Layout(header, head[at][0] + 1, len(header), columns)


def is_footer(cells: list[str], columns: list[int]) -> bool:
    """Whether a row at the foot of the table is a note or a total."""
    filled = [cell.strip() for cell in cells if cell.strip()]
    if _TOTAL.fullmatch(filled[0]):
        return True
    values, texts = _tally(cells, columns)
    if texts and (_NOTE.match(filled[0]) or is_mean(cells)):
        return True
    if any(map(is_value, filled)) or all(map(is_missing, filled)) or _has_typo(cells, columns):
        return False
    return len(filled) == 1 or " " in filled[0] or (not values and len(filled) > len(columns) + 1)


def is_mean(cells: list[str]) -> bool:
    return any(_MEAN.fullmatch(cell.strip()) for cell in cells[:2])


def _value_columns(rows: list[list[str]]) -> list[int]:
    # Rows without a value are titles, headers and notes, and have no say.
    values, texts = Counter[int](), Counter[int]()
    for cells in rows:
        found = [] if is_comment(cells) else [j for j, c in enumerate(cells) if is_value(c)]
        values.update(found)
        if found:
            texts.update({j for j, c in enumerate(cells) if not is_missing(c)} - set(found))
    most = max(values.values(), default=0)
    return sorted(j for j, count in values.items() if count >= texts[j] and 4 * count > most)


def _at(cells: list[str], columns: list[int]) -> list[str]:
    return [cells[j].strip() if j < len(cells) else "" for j in columns]


def _tally(cells: list[str], columns: list[int]) -> tuple[int, int]:
    """How many of the cells that should be values are, and how many are text."""
    present = [cell for cell in _at(cells, columns) if not is_missing(cell)]
    values = sum(map(is_value, present))
    return values, len(present) - values


def _has_typo(cells: list[str], columns: list[int]) -> bool:
    return any(_TYPO.match(cell) and not is_value(cell) for cell in _at(cells, columns))


def _could_be_header(cells: list[str], columns: list[int]) -> bool:
    # One name may be absent: that of the row labels, which R leaves out and pandas leaves empty.
    names = sum(bool(cell.strip()) for cell in cells)
    alone = names == 1 and bool(cells[0].strip()) and columns != [0]
    return not alone and 2 * names >= len(columns) and _tally(cells, columns)[1] > 0


def _is_title(cells: list[str], columns: list[int], width: int) -> bool:
    if is_comment(cells):
        return True
    values, texts = _tally(cells, columns)
    if len(cells) != width and texts:
        return True
    lone = sum(bool(cell.strip()) for cell in cells) == 1
    return not values and (lone or texts > 0) and not (_has_typo(cells, columns) and not lone)


def _choose_header(candidates: list[int], rows: list[list[str]]) -> tuple[int, list[str]]:
    """The last row of the header, and the names. Candidates come nearest to the data first."""
    # A comment is the header only if nothing else is, as when numpy has written the file.
    at = next((i for i in candidates if not is_comment(rows[i])), candidates[0])
    names = [" ".join(cell.split()) for cell in rows[at]]
    if at - 1 in candidates and len(rows[at - 1]) == len(names) and _are_units(names):
        if all(name.strip() or not unit for name, unit in zip(rows[at - 1], names, strict=True)):
            names = [" ".join(cell.split()) for cell in rows[at - 1]]
    names[0] = names[0].removeprefix("# ")
    return at, names


def _are_units(cells: list[str]) -> bool:
    return all(map(_UNIT.fullmatch, cells))


def _is_numeric_header(head: Sequence[Row], columns: list[int]) -> bool:
    """Whether the first row is years, or the 0, 1, 2 that pandas gives to unnamed columns."""
    number, cells = head[0]
    labelled = columns[0] == 0 and not cells[0].strip()
    columns = columns[labelled:]
    names = _at(cells, columns)
    below = [cell for _, row in head[1:] for cell in _at(row, columns)]
    if len(names) < 2 or not below:
        return False
    if all(map(_is_year, names)) and len(set(names)) == len(names):
        return 4 * sum(map(_is_year, below)) < len(below)
    if names != [str(j) for j in range(len(names))]:
        return False
    if labelled or any(cell.lstrip("-").isdigit() for cell in below):
        return labelled
    if len(names) == 2:
        message = tr("Row {row} could be a header or the point (0, 1); put names above the data.")
        raise InputError(message.format(row=number))
    return True


def _is_year(cell: str) -> bool:
    return len(cell) == 4 and cell.isdecimal() and "1800" <= cell <= "2100"


def _has_row_labels(data: list[list[str]], grid: Grid) -> bool:
    """Whether rows one longer than the header start with a label, as R writes them."""
    labels = [cells[0].strip() for cells in data]
    if not any(cells[-1].strip() for cells in data) or len(set(labels)) < len(labels):
        return False
    if not any(map(is_value, labels)):
        return True
    # Between bare commas, the extra cell may as well be the second half of 2,5.
    return all(map(str.isdecimal, labels)) and (grid.quoted or grid.separator != ",")
