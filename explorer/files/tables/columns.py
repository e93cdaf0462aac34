"""One column: its cells gathered block by block, and what they turn out to be."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from explorer.files.tables.dates import is_date, read_dates
from explorer.files.tables.grid import Mark, shown
from explorer.files.tables.numbers import UNIT, count_numbers, is_missing, read_bare, read_numbers
from explorer.language import phrase, tr
from explorer.model.arrays import Indices, Matrix, Vector
from explorer.model.limits import MAX_VALUE

Kind = Literal["numeric", "date", "text", "label"]

_UNREADABLE = np.inf
"""Stands for a cell that is neither a value nor missing, which is NaN."""
_NOT_NUMBER = phrase("Row {row}, column “{name}”: “{cell}” is not a number.")
_NOT_DATE = phrase("Row {row}, column “{name}”: “{cell}” is not a date like the others.")
_TOO_LARGE = phrase("Row {row}, column “{name}”: “{cell}” is past the limit of ±1e100.")
_OTHER_MARK = phrase(
    "Row {row}, column “{name}”: “{cell}” does not use the decimal mark of the rest of the table."
)
_UNCLEAR_COMMA = phrase(
    "Row {row}, column “{name}”: the comma in “{cell}” is ambiguous; "
    "remove the thousands separators, or write decimals with a dot."
)
_UNCLEAR_DOT = phrase(
    "Row {row}, column “{name}”: the dot in “{cell}” is ambiguous; "
    "remove the thousands separators, or give decimals a fourth digit."
)
_UNCLEAR_DATE = phrase(
    "Row {row}, column “{name}”: “{cell}” is ambiguous, as either the day or the month "
    "could come first; write dates as 2024-12-31."
)
_MIXED_UNITS = phrase("Row {row}, column “{name}”: “{cell}” is not in the unit of the other rows.")
_UNITS = "%$€£¥₹₩"
_LIKE_A_NUMBER = re.compile(
    rf"^ *(?:[-+]?[Ii]nf(?:inity)?|#[A-Z/0]+[!?]"
    rf"|[-+<>~≈]? ?\d[\d.,]*+ ?(?:{UNIT}|-)|[<>~≈] ?\d.*) *$",
    re.MULTILINE,
)
"""Meant as a number, though it cannot be read as one: inf, #DIV/0!, 5 kg, <0.1."""


@dataclass(frozen=True, eq=False)
class Column:
    name: str
    kind: Kind
    values: Vector
    """NaN where missing. Dates count days from 1970-01-01."""
    problem: str | None
    """Why the column cannot be used, naming the row."""


class ColumnReader:
    """Keeps a column's values, and of its text only the cells that a message may quote."""

    def __init__(self, mark: Mark, capacity: int) -> None:
        self._mark = mark
        self._numbers = np.empty(capacity)
        self._dates: dict[int, Matrix] = {}
        self._near_numbers = 0
        self._count = 0
        self._first: dict[str, tuple[int, str]] = {}

    def add(self, cells: Sequence[str]) -> None:
        if (numbers := read_bare("\n".join(cells), len(cells), self._mark)) is not None:
            self.add_bare(numbers)
            return
        numbers = read_numbers(cells, self._mark)
        if not (np.abs(numbers) <= MAX_VALUE).all():
            self._mark_unreadable(cells, numbers)
        self._note_units(cells, numbers)
        self._append(numbers)

    def add_bare(self, numbers: Vector) -> None:
        """For cells that are known to be plain numbers."""
        if "no percent" not in self._first and numbers.any():
            self._note_units([f"{number:g}" for number in numbers.tolist()], numbers)
        self._append(numbers)

    def numbers(self, count: int) -> Vector:
        return self._numbers[:count]

    def finish(self, name: str, rows: Indices) -> Column:
        """The column over `rows`, the numbers of the rows that are left without the footer."""

        def problem(message: str, key: str) -> str | None:
            at, cell = self._first.get(key, (len(rows), ""))
            if at >= len(rows):
                return None
            return tr(message).format(row=rows[at], name=name, cell=shown(cell))

        values = self.numbers(len(rows))
        numbers, unreadable = int(np.isfinite(values).sum()), int(np.isinf(values).sum())
        if self._dates:
            readings = np.repeat(np.where(np.isnan(values), np.nan, _UNREADABLE)[:, None], 2, 1)
            for start, block in self._dates.items():
                readings[start : start + len(block)] = block[: max(0, len(rows) - start)]
            day_first, month_first = np.isfinite(readings).sum(axis=0)
            if 2 * max(day_first, month_first) > numbers + unreadable:
                order = int(month_first > day_first)
                trouble = problem(_NOT_DATE, f"date {order}")
                if day_first == month_first:
                    trouble = trouble or problem(_UNCLEAR_DATE, "either date")
                return Column(name, "date", readings[:, order].copy(), trouble)
        # A few typos must not turn numbers into text, which would be passed over in silence.
        numeric = 3 * (numbers + self._near_numbers) >= numbers + unreadable > 0
        trouble = problem(self._complaint(), "number")
        units = sorted((at, key) for key, (at, _) in self._first.items() if key in _UNITS)
        if len(units) > 1:
            trouble = trouble or problem(_MIXED_UNITS, units[1][1])
        elif "%" in self._first:
            trouble = trouble or problem(_MIXED_UNITS, "no percent")
        return Column(name, "numeric" if numeric else "text", values, trouble)

    def _append(self, numbers: Vector) -> None:
        start, self._count = self._count, self._count + len(numbers)
        self._numbers[start : self._count] = numbers

    def _complaint(self) -> str:
        _, cell = self._first.get("number", (0, ""))
        if count_numbers([cell]) and abs(read_numbers([cell], self._mark)[0]) > MAX_VALUE:
            return _TOO_LARGE
        if count_numbers([cell]):
            return {"?": _UNCLEAR_COMMA, "!": _UNCLEAR_DOT}.get(self._mark, _OTHER_MARK)
        return _NOT_NUMBER

    def _note(self, key: str, cells: Sequence[str], where: Indices) -> None:
        if len(where):
            self._first.setdefault(key, (self._count + int(where[0]), cells[where[0]]))

    def _mark_unreadable(self, cells: Sequence[str], numbers: Vector) -> None:
        doubtful = np.flatnonzero(~(np.abs(numbers) <= MAX_VALUE)).tolist()
        unreadable = [i for i in doubtful if not is_missing(cells[i])]
        if not unreadable:
            return
        numbers[unreadable] = _UNREADABLE
        self._note("number", cells, np.array(unreadable[:1]))
        # An even sample is enough to tell numbers in a strange form from words.
        step = 1 + len(unreadable) // 100
        sample = [cells[i] for i in unreadable[::step]]
        near = count_numbers(sample) + len(_LIKE_A_NUMBER.findall("\n".join(sample)))
        self._near_numbers += near * step
        if self._dates or any(map(is_date, sample)):
            self._add_dates(cells, numbers)

    def _add_dates(self, cells: Sequence[str], numbers: Vector) -> None:
        readings = read_dates(cells)
        readings[np.isnan(readings) & ~np.isnan(numbers)[:, None]] = _UNREADABLE
        self._dates[self._count] = readings
        day_first, month_first = readings.T
        self._note("date 0", cells, np.flatnonzero(np.isinf(day_first)))
        self._note("date 1", cells, np.flatnonzero(np.isinf(month_first)))
        differ = (day_first < month_first) | (day_first > month_first)
        self._note("either date", cells, np.flatnonzero(differ))

    def _note_units(self, cells: Sequence[str], numbers: Vector) -> None:
        """Among percentages 0.5 could be a half or half a per cent; dollars are not euros."""
        text = "".join(cells)
        counted = np.isfinite(numbers) & (numbers != 0)
        for unit in _UNITS:
            if unit in text:
                has_unit = np.array([unit in cell for cell in cells])
                self._note(unit, cells, np.flatnonzero(has_unit & counted))
        if "%" in text:
            counted &= np.array(["%" not in cell for cell in cells])
        self._note("no percent", cells, np.flatnonzero(counted))
