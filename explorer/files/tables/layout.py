"""Where the header is and where the data begins, judged from the first rows."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from explorer.errors import InputError
from explorer.files.tables.grid import Grid, Row, listed
from explorer.files.tables.numbers import is_missing
from explorer.files.tables.rows import (
    are_units,
    cells_at,
    could_be_names,
    filled_cells,
    has_typo,
    is_comment,
    is_rule,
    is_title,
    is_value,
    tally,
)
from explorer.language import tr

_TEXT_PREFIX = re.compile(r"^'(?= ?[-=+@])")
"""The apostrophe that stops a spreadsheet from taking a name for a formula."""


@dataclass(frozen=True)
class Layout:
    header: list[str] | None
    first_row: int
    """The number of the first row of data."""
    width: int
    value_columns: list[int]
    """The columns that mostly hold numbers or dates."""


def find_layout(head: Sequence[Row], grid: Grid) -> Layout:
    rows = [cells for _, cells in head]
    if not (columns := _value_columns(rows)):
        raise _no_numbers(head)
    solid = _first_plain_data(rows, columns)
    data = [cells for cells in rows[solid:] if not is_comment(cells)]
    width = Counter(map(len, data)).most_common(1)[0][0]
    above = [i for i in reversed(range(solid)) if could_be_names(rows[i], columns)]
    # Names may be numbers, as in "dose,2023,2024", but a row of words has the better claim.
    candidates = [i for i in above if not any(map(is_value, rows[i]))] or [
        i for i in above if not has_typo(rows[i], columns)
    ]
    if not candidates and _is_numeric_header(head[solid:], columns):
        candidates = [solid]
    if not candidates:
        _check_not_one_column(head[:solid], data, grid)
        starts = (i for i in range(solid) if not is_title(rows[i], columns, width))
        return Layout(None, head[next(starts, solid)][0], width, columns)
    last, header = _header(candidates, rows)
    first_row = head[last][0] + 1
    apart = head[min(last + 1, len(head) - 1)][0] > first_row
    if len(header) == width - 1 and not apart and _has_row_labels(header, data, grid):
        header = ["", *header]
    elif grid.separator == " " and (len(header) > width or (apart and len(header) < width)):
        # A title, or names with spaces in them: there is no telling which word goes where.
        return Layout(None, first_row, width, columns)
    return Layout(header, first_row, len(header), columns)


def runs_across(head: Sequence[Row]) -> bool:
    """Whether this is a textbook's table: a named row of x values over a named row of y values."""
    rows = [cells for _, cells in head]
    return (
        len(rows) == 2
        and len(rows[0]) == len(rows[1])
        and all(filled_cells(row[:1]) and not is_value(row[0]) for row in rows)
        and all(is_value(cell) or is_missing(cell) for row in rows for cell in row[1:])
        and all(sum(map(is_value, row)) >= 3 for row in rows)
    )


def _value_columns(rows: list[list[str]]) -> list[int]:
    values, texts = Counter[int](), Counter[int]()
    for cells in rows:
        # Rows without a value are titles, headers and notes, and have no say.
        if not is_comment(cells) and (found := {j for j, c in enumerate(cells) if is_value(c)}):
            values.update(found)
            texts.update({j for j, c in enumerate(cells) if not is_missing(c)} - found)
    most = max(values.values(), default=0)
    return sorted(j for j, count in values.items() if count >= texts[j] and 4 * count > most)


def _no_numbers(head: Sequence[Row]) -> InputError:
    """The row shows how it was cut into cells, which is often the cause."""
    if len(head) < 2:
        return InputError(tr("The table has no rows of data."))
    row, cells = head[len(head) // 2]
    message = tr("The table has no column of numbers; row {row} holds {cells}.")
    return InputError(message.format(row=row, cells=listed(filled_cells(cells))))


def _first_plain_data(rows: list[list[str]], columns: list[int]) -> int:
    """The first row that can only be data or, failing that, the first that holds a value."""
    first_value = None
    for i, cells in enumerate(rows):
        values, texts = (0, 0) if is_comment(cells) else tally(cells, columns)
        if values >= min(2, len(columns)) and not texts:
            return i
        if values and first_value is None:
            first_value = i
    return first_value or 0


def _header(candidates: list[int], rows: list[list[str]]) -> tuple[int, list[str]]:
    """The header's last row, and the names. Candidates come nearest to the data first."""
    # A comment is the header only if nothing else is, as when numpy has written the file.
    last = next((i for i in candidates if not is_comment(rows[i])), candidates[0])
    names = rows[last]
    if last - 1 in candidates and len(upper := rows[last - 1]) == len(names):
        if are_units(names, upper):
            names = upper
        elif not is_comment(upper) and _variety(upper) > _variety(names):
            # The lower row is data with words for numbers, as in "Ann,unknown,unknown".
            names, last = upper, last - 1
    names = [_TEXT_PREFIX.sub("", " ".join(name.split())) for name in names]
    if is_comment(names):
        names[0] = names[0].removeprefix("# ")
    return last + (last + 1 < len(rows) and is_rule(rows[last + 1])), names


def _variety(cells: list[str]) -> int:
    return len({cell.strip() for cell in cells if not is_missing(cell)})


def _is_numeric_header(head: Sequence[Row], columns: list[int]) -> bool:
    """Whether the first row is years, or the 0, 1, 2 that pandas gives to unnamed columns."""
    number, cells = head[0]
    labelled = columns[0] == 0 and not cells[0].strip()
    columns = columns[labelled:]
    names = cells_at(cells, columns)
    below = [cell for _, row in head[1:] for cell in cells_at(row, columns)]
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


def _has_row_labels(header: list[str], data: list[list[str]], grid: Grid) -> bool:
    """Whether rows one longer than the header start with a label, as R writes them."""
    labels = [cells[0].strip() for cells in data]
    if not any(cells[-1].strip() for cells in data) or len(set(labels)) < len(labels):
        return False
    if not any(map(is_value, labels)):
        return True
    if any(" " in name for name in header) and not grid.quoted and labels[0] not in ("0", "1"):
        return False  # This may be a title over a table with no header.
    # Between bare commas, the extra cell may as well be the second half of 2,5.
    return all(map(str.isdecimal, labels)) and (grid.quoted or grid.separator != ",")


def _check_not_one_column(titles: Sequence[Row], data: list[list[str]], grid: Grid) -> None:
    """One name over 1,5 and 2,25 is a column with decimal commas, as likely as a title."""
    named = len(titles) == 1 and len(",".join(titles[0][1]).split()) == len(titles[0][1]) == 1
    pairs = (re.fullmatch(r"-?\d+(,\d+)?", ",".join(cells)) for cells in data)
    if named and grid.separator == "," and all(pairs):
        message = tr("Row {row} names one column, and a fit needs two columns of numbers.")
        raise InputError(message.format(row=titles[0][0]))
