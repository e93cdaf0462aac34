"""Dates as people write them, as days from 1970-01-01."""

import math
import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from functools import lru_cache

import numpy as np

from explorer.model.arrays import Matrix

_EPOCH = date(1970, 1, 1).toordinal()
_MONTH_NAMES = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
_MONTHS = {
    name[:length]: number for number, name in enumerate(_MONTH_NAMES, 1) for length in (3, 4, 9)
}
_YEAR = r"(?P<year>\d{4}|\d\d)"
_TIME_START = re.compile(r"(?:[Tt]|,? +)\d\d?:")
_TIME = re.compile(
    r"(?:T|,? +)(?P<hour>[01]?\d|2[0-3]):(?P<minute>[0-5]\d)(?::(?P<second>[0-5]\d(?:\.\d+)?))?"
    r" ?(?P<half>[AP]M)? ?(?:Z|UTC|GMT|(?P<zone>[-+]\d\d):?(?P<zone_minutes>\d\d)?)?",
    re.ASCII | re.IGNORECASE,
)
_FORMS = [
    re.compile(form, re.ASCII | re.IGNORECASE)
    for form in (
        r"(?P<year>\d{4})[-/.年](?P<month>\d\d?)[-/.月](?P<day>\d\d?)日?",
        rf"(?P<day>\d\d?)(?P<either>[-/])(?P<month>\d\d?)[-/]{_YEAR}",
        rf"(?P<day>\d\d?)\. ?(?P<month>\d\d?)\. ?{_YEAR}",
        r"(?P<year>[12]\d{3})[-/年](?P<month>\d\d?)月?",
        rf"(?P<day>\d\d?)\.?[- /]?(?P<month>[a-z]{{3,9}})\.?,?[- /]?{_YEAR}",
        r"(?P<month>[a-z]{3,9})\.?[- ](?:(?P<day>\d\d?),? )?(?P<year>\d{4})",
    )
]
_ALL_ISO = re.compile(
    r"(?:[12]\d{3}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d{1,6})?)?)?\n)++", re.ASCII
)
"""What numpy reads in bulk, ten times as fast."""
_DAY = 86_400_000_000
_LONGEST = 80
_NO_DATE = (math.nan, math.nan)


def read_dates(cells: Sequence[str]) -> Matrix:
    """Two readings of each cell, day first and month first, with NaN for one that is no date."""
    if _ALL_ISO.fullmatch("\n".join(cells) + "\n"):
        with suppress(ValueError):
            days, micros = np.divmod(np.array(cells, "datetime64[us]").astype(np.int64), _DAY)
            return np.repeat((days + micros / _DAY)[:, None], 2, axis=1)
    readings = {cell: read_date(cell) for cell in set(cells)}
    return np.array([readings[cell] for cell in cells], dtype=np.float64)


def read_date(cell: str) -> tuple[float, float]:
    """A long column repeats its days and its times, so each is read once."""
    cell = cell.strip()
    if len(cell) > _LONGEST:
        return _NO_DATE
    at = found.start() if (found := _TIME_START.search(cell)) else len(cell)
    (day_first, month_first), time = _read_day(cell[:at]), _time_of_day(cell[at:])
    return day_first + time, month_first + time


@lru_cache(maxsize=4096)
def _read_day(text: str) -> tuple[float, float]:
    for form in _FORMS:
        if match := form.fullmatch(text):
            break
    else:
        return _NO_DATE
    parts = match.groupdict()
    year, day = int(parts["year"]), int(parts.get("day") or 1)
    if len(parts["year"]) == 2:
        year += 2000 if year < 69 else 1900
    name = parts["month"]
    month = int(name) if name.isdigit() else _MONTHS.get(name.lower(), 0)
    days = _days(year, month, day)
    return days, _days(year, day, month) if "either" in parts else days


def is_date(cell: str) -> bool:
    return not all(map(math.isnan, read_date(cell)))


def _days(year: int, month: int, day: int) -> float:
    try:
        return date(year, month, day).toordinal() - _EPOCH
    except ValueError:
        return math.nan


@lru_cache(maxsize=86_400)
def _time_of_day(text: str) -> float:
    """As a share of a day, in UTC where the cell gives a zone."""
    if not (parts := _TIME.fullmatch(text)):
        return math.nan if text else 0.0
    hour, minute = int(parts["hour"]), int(parts["minute"])
    if parts["half"]:
        hour = hour % 12 + 12 * (parts["half"].upper() == "PM")
    if zone := parts["zone"]:
        hour -= int(zone)
        minute -= int(zone[0] + (parts["zone_minutes"] or "0"))
    return (3600 * hour + 60 * minute + float(parts["second"] or 0)) / 86_400
