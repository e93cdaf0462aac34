"""From a caller's lists, arrays and pandas objects to checked numbers. pandas is never imported."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from numbers import Real
from typing import cast

import numpy as np
from numpy.typing import ArrayLike

from explorer.errors import InputError
from explorer.language import tr
from explorer.model.arrays import Matrix
from explorer.model.dataset import Dataset, check_values
from explorer.model.limits import check_design_size

Values = ArrayLike


def dataset_from(x: Values, y: Values) -> Dataset:
    """Rows are matched by position. Names come from pandas columns where there are any."""
    x_values, y_values = _numbers(x, "x"), _numbers(y, "y")
    if x_values.ndim not in (1, 2):
        message = tr("x must have the shape (N,) or (N, P), not {shape}.")
        raise InputError(message.format(shape=x_values.shape))
    if not y_values.ndim or y_values.shape[1:] not in ((), (1,)):
        raise InputError(
            tr("y must have the shape (N,), not {shape}.").format(shape=y_values.shape)
        )
    (y_name,) = _names(y) or ["y"]
    return Dataset.of(x_values, y_values.ravel(), _names(x), y_name)


def predictors_from(x: Values, names: Sequence[str]) -> Matrix:
    """New rows for a fitted model. A frame's columns, or a row's labels, are matched by name."""
    given = _names(x) if hasattr(x, "columns") else _row_labels(x) if len(names) > 1 else None
    if given and given != list(names):
        if set(names) <= set(given):
            x = cast(Mapping[object, Values], x)[list(names)]
        elif len(names) > 1 and list(names) != [f"x{j + 1}" for j in range(len(names))]:
            missing = next(name for name in names if name not in given)
            raise InputError(tr("x has no “{}”, which the model was fitted on.").format(missing))
    values = _numbers(x, "x")
    if values.ndim < 2 and (len(names) == 1 or values.size == len(names)):
        values = values.reshape(-1, len(names))
    if values.shape[1:] != (len(names),):
        message = tr("x must have the shape (M, {count}), as the model has, not {shape}.")
        raise InputError(message.format(count=len(names), shape=values.shape))
    check_values(values, names)
    return values


def _row_labels(values: Values) -> list[str] | None:
    """Of a pandas Series, such as one row of a frame. A list's `index` is a method."""
    index = getattr(values, "index", None)
    labels = [] if index is None or callable(index) else list(index)
    return labels if all(isinstance(label, str) for label in labels) else None


def _names(values: Values) -> list[str] | None:
    labels = list(values.columns) if hasattr(values, "columns") else [getattr(values, "name", None)]
    names = [label for label in labels if isinstance(label, str) and label]
    return names if len(names) == len(labels) else None


def _numbers(values: Values, name: str) -> Matrix:
    if isinstance(values, Sequence):
        first = values[0] if values else None
        rows_given = isinstance(first, list | tuple | np.ndarray)
        check_design_size(len(values), np.size(np.asarray(first, object)) if rows_given else 0)
    if np.ma.is_masked(values):
        raise _not_a_number(
            name, int(np.argwhere(np.atleast_1d(np.ma.getmask(values)))[0, 0]), None
        )
    try:
        array = np.asarray(values)
    except ValueError as error:
        raise InputError(tr("The rows of {name} differ in length.").format(name=name)) from error
    if array.ndim > 2:
        message = tr("{name} must have one or two dimensions, not the shape {shape}.")
        raise InputError(message.format(name=name, shape=array.shape))
    if array.ndim:
        check_design_size(len(array), array.shape[1] if array.ndim == 2 else 1)
    if array.dtype.kind in "mM":
        message = tr("{name} holds dates or times; turn them into numbers first, such as days.")
        raise InputError(message.format(name=name))
    if array.dtype.kind not in "biuf":
        # One string in a list makes numpy turn all of it into text, so look at what was given.
        array = np.asarray(values, dtype=object)
        for index, value in enumerate(array.flat):
            if not isinstance(value, Real | Decimal | np.bool_):
                raise _not_a_number(name, index // (array[0].size if array.ndim > 1 else 1), value)
    try:
        return np.asarray(array, dtype=np.float64)
    except OverflowError as error:
        raise InputError(tr("{name} has a value past ±1e100.").format(name=name)) from error


def _not_a_number(name: str, row: int, value: object) -> InputError:
    message = tr("{name} is {value!r:.40} in row {row}, which is not a real number.")
    return InputError(message.format(name=name, value=value, row=row + 1))
