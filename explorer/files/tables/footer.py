"""Notes, totals and averages below the data."""

import re

import numpy as np

from explorer.errors import InputError
from explorer.files.tables.columns import Column, ColumnReader
from explorer.files.tables.layout import Layout
from explorer.files.tables.numbers import is_missing
from explorer.files.tables.rows import filled_cells, has_typo, is_rule, is_value, tally
from explorer.language import tr

_NOTE = re.compile(
    r"(sources?|notes?|quelle|generated|exported|created)\b|(数据)?来源|备?注|[*©]"
    r"|[(\[]?\d+ rows\b",
    re.IGNORECASE,
)
_TOTAL = re.compile(r"((grand )?totals?|sum|summe|gesamt|insgesamt|合计|总计)[:：]?", re.IGNORECASE)
_MEAN = re.compile(r"(mean|average|avg|mittelwert|durchschnitt|平均值?)[:：]?", re.IGNORECASE)
_STATISTIC = re.compile(
    r"(s\.?[de]\.?|st(andar)?d?\.? ?(dev\w*|error)?\.?|var(iance)?|median|min(imum)?|max(imum)?"
    r"|count|n|标准差|方差|中位数|最[大小]值)[:：]?",
    re.IGNORECASE,
)


def footer_length(
    tail: list[list[str]], readers: list[ColumnReader], count: int, layout: Layout
) -> int:
    """How many of `tail`, the last of `count` rows, are not data."""
    length = 0
    for taken, cells in enumerate(reversed(tail), 1):
        if _is_note_or_total(cells, layout.value_columns) or (
            _labelled(cells, _MEAN) and _holds_means(readers, count - taken + 1)
        ):
            length = taken
        # "Max" may be somebody's name, so it goes only along with a total or a mean above it.
        elif not _labelled(cells, _STATISTIC):
            break
    return length


def check_not_a_total(columns: list[Column], row: int) -> None:
    """A row of sums with no label would pull the fit far off, but it could also be a point."""
    filled = [c.values for c in columns if c.kind == "numeric" and np.isfinite(c.values[-1])]
    sums = (v[-1] and abs(np.nansum(v[:-1]) - v[-1]) <= 1e-9 * abs(v[-1]) for v in filled)
    if len(filled) >= 2 and len(filled[0]) > 4 and all(sums):
        message = tr("Row {row} is the sum of the rows above; delete it, or move it up to keep it.")
        raise InputError(message.format(row=row))


def _is_note_or_total(cells: list[str], columns: list[int]) -> bool:
    filled = filled_cells(cells)
    if _TOTAL.fullmatch(filled[0]) or is_rule(cells):
        return True
    values, texts = tally(cells, columns)
    if texts and (_NOTE.match(" ".join(filled)) or _labelled(cells, _MEAN)):
        return True
    if any(map(is_value, filled)) or has_typo(cells, columns):
        return False
    if len(filled) == 1:
        return not is_missing(filled[0])
    return texts > 0 and not values and (" " in filled[0] or len(filled) > len(columns) + 1)


def _labelled(cells: list[str], label: re.Pattern[str]) -> bool:
    return bool(label.fullmatch(filled_cells(cells)[0]))


def _holds_means(readers: list[ColumnReader], count: int) -> bool:
    """Of the last of `count` rows. "Average" may as well be the name of a point."""
    columns = [reader.numbers(count) for reader in readers]
    stated = [(c[-1], c[:-1][np.isfinite(c[:-1])]) for c in columns if np.isfinite(c[-1])]
    return all(len(rest) and abs(mean - rest.mean()) <= rest.std() / 20 for mean, rest in stated)
