"""What a study may be given, and the refusals."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from explorer.errors import InputError
from explorer.language import tr
from explorer.model.arrays import Vector
from explorer.model.limits import MAX_VALUE

MAX_PEOPLE = 5_000
MAX_MARKERS = 1_000_000
MAX_GENOTYPES = 200_000_000

Genotypes = NDArray[Any]
"""People by markers, kept in the caller's number type: int8 takes an eighth of float64's room."""


def check_study_size(people: int, markers: int) -> None:
    if not 3 <= people <= MAX_PEOPLE:
        message = tr("A study takes from 3 to {limit:,} people, not {count:,}.")
        raise InputError(message.format(limit=MAX_PEOPLE, count=people))
    if not 1 <= markers <= MAX_MARKERS:
        message = tr("A study takes from 1 to {limit:,} markers, not {count:,}.")
        raise InputError(message.format(limit=MAX_MARKERS, count=markers))
    if people * markers > MAX_GENOTYPES:
        message = tr("{:,} people by {:,} markers is past the limit of {:,} genotypes.")
        raise InputError(message.format(people, markers, MAX_GENOTYPES))


def checked_study(genotypes: ArrayLike, trait: ArrayLike) -> tuple[Genotypes, Vector]:
    table, y = _numbers(genotypes, "genotypes"), _numbers(trait, "trait")
    if table.ndim != 2 or y.shape != table.shape[:1]:
        message = tr("genotypes must be N × M and trait of length N; their shapes are {} and {}.")
        raise InputError(message.format(table.shape, y.shape))
    check_study_size(*table.shape)
    _check_values(table, "genotypes")
    _check_values(y, "trait")
    if y.min() == y.max():
        raise InputError(tr("The trait is the same for everyone, so there is nothing to explain."))
    return table, y.astype(np.float64)


def _numbers(values: ArrayLike, name: str) -> NDArray[Any]:
    if np.ma.is_masked(values):
        raise InputError(tr("{} has masked values; fill them in or leave them out.").format(name))
    refusal = InputError(tr("{} must be a rectangular array of real numbers.").format(name))
    try:
        array = np.asarray(values)
        if array.dtype == object:
            array = array.astype(np.float64)
    except (TypeError, ValueError, OverflowError) as error:
        raise refusal from error
    if array.dtype.kind not in "biuf":
        raise refusal
    return array


def _check_values(values: NDArray[Any], name: str) -> None:
    if float(values.min()) >= -MAX_VALUE and float(values.max()) <= MAX_VALUE:
        return
    limit = np.float64(MAX_VALUE)
    at = np.unravel_index(np.argmin((values >= -limit) & (values <= limit)), values.shape)
    message = tr("{name}[{index}] is {value}; values must be numbers within ±1e100.")
    raise InputError(message.format(name=name, index=", ".join(map(str, at)), value=values[at]))
