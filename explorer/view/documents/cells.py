"""A value as the table of points shows it, and as the user types it."""

import math
from datetime import datetime, timedelta

from explorer.errors import InputError
from explorer.files.tables.dates import read_date
from explorer.files.tables.grid import shown
from explorer.files.tables.numbers import count_numbers, decimal_mark, read_numbers
from explorer.language import tr
from explorer.model.limits import MAX_VALUE

_SHORT = 10


def exact(value: float, is_date: bool = False) -> str:
    """Every digit of a number. A date is given to the second."""
    if is_date:
        try:
            moment = datetime(1970, 1, 1) + timedelta(seconds=round(86_400 * value))
        except OverflowError:
            return exact(value)
        return moment.isoformat(" ").removesuffix(" 00:00:00")
    return repr(float(value)).removesuffix(".0")


def brief(value: float, is_date: bool = False) -> str:
    """Six figures, or more where large values would otherwise all look alike."""
    text = exact(value, is_date)
    if is_date:
        return text
    if len(text) > _SHORT:
        text = f"{value:.1f}".removesuffix(".0") if 1e5 <= abs(value) < 1e15 else f"{value:.6g}"
    return text.replace("-", "−")


def typed(text: str, is_date: bool = False) -> float:
    """Whatever a file may hold in a cell, with either decimal mark."""
    text = text.strip()
    if is_date:
        readings = {days for days in read_date(text) if not math.isnan(days)}
        if len(readings) != 1:
            message = tr("“{text}” is not clearly a date; write dates as 2024-12-31.")
            raise InputError(message.format(text=shown(text)))
        return readings.pop()
    if not text:
        raise InputError(tr("A cell cannot be empty; press Escape to keep its value."))
    if not count_numbers([text]):
        raise InputError(tr("“{text}” is not a number.").format(text=shown(text)))
    value = float(read_numbers([text], decimal_mark([[text]], ""))[0])
    if math.isnan(value):
        message = tr("The comma in “{text}” is ambiguous; leave it out, or write a decimal dot.")
        raise InputError(message.format(text=shown(text)))
    if abs(value) > MAX_VALUE:
        raise InputError(tr("“{text}” is past the limit of ±1e100.").format(text=shown(text)))
    return value
