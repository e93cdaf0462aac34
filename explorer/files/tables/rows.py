"""What one row looks like: data, a comment, a title, names or units.

`columns` is always the positions at which the table holds numbers or dates.
"""

import re

from explorer.files.tables.dates import is_date
from explorer.files.tables.numbers import UNIT, count_numbers, is_missing

_SPREADSHEET_ERROR = r"#[A-Z/0]+[!?]|#{3,}$"
_TYPO = re.compile(rf"[-+<>~≈]?\s*[.,]?\d|[-+]?[Ii]nf(inity)?$|{_SPREADSHEET_ERROR}")
_NOT_COMMENT = re.compile(rf"# of |{_SPREADSHEET_ERROR}")
_UNIT = re.compile(rf"[(\[].*[)\]]|[-%$€£¥]|{UNIT}")
_RULE = re.compile(r"[:+]?[-=_─+]{3,}:?")


def is_value(cell: str) -> bool:
    return bool(count_numbers([cell])) or is_date(cell)


def cells_at(cells: list[str], columns: list[int]) -> list[str]:
    return [cells[j].strip() if j < len(cells) else "" for j in columns]


def tally(cells: list[str], columns: list[int]) -> tuple[int, int]:
    """How many of the cells that should be values are, and how many are text."""
    present = [cell for cell in cells_at(cells, columns) if not is_missing(cell)]
    values = sum(map(is_value, present))
    return values, len(present) - values


def has_typo(cells: list[str], columns: list[int]) -> bool:
    return any(_TYPO.match(cell) and not is_value(cell) for cell in cells_at(cells, columns))


def is_comment(cells: list[str]) -> bool:
    """Not so a row that starts with #N/A, or with a label such as #3."""
    first = cells[0]
    if not first.startswith("#") or is_missing(first):
        return False
    if _NOT_COMMENT.match(first) and len(cells) > 1:
        return False
    return first.startswith("# ") or not any(map(is_value, cells[1:]))


def is_rule(cells: list[str]) -> bool:
    """A line drawn with dashes."""
    return all(map(_RULE.fullmatch, filled_cells(cells)))


def is_title(cells: list[str], columns: list[int], width: int) -> bool:
    """For a row above the data of a table that has no header."""
    values, texts = tally(cells, columns)
    if is_comment(cells) or is_rule(cells) or (texts and len(cells) != width):
        return True
    return not values and (
        len(filled_cells(cells)) == 1 or (texts > 0 and not has_typo(cells, columns))
    )


def could_be_names(cells: list[str], columns: list[int]) -> bool:
    names = len(filled_cells(cells))
    if names == 1 and cells[0].strip() and columns != [0]:
        return False
    return 2 * names >= len(columns) and tally(cells, columns)[1] > 0 and not is_rule(cells)


def are_units(cells: list[str], names: list[str]) -> bool:
    units = [cell.strip() for cell in cells]
    return len(units) == len(names) and all(
        not unit or (name.strip() and _UNIT.fullmatch(unit))
        for unit, name in zip(units, names, strict=True)
    )


def filled_cells(cells: list[str]) -> list[str]:
    return [cell.strip() for cell in cells if cell.strip()]
