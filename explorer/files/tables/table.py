"""A table that has been read, and the choice of x and y from it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from explorer.errors import InputError
from explorer.files.tables.columns import Column, Kind
from explorer.files.tables.grid import listed, shown
from explorer.language import tr
from explorer.model.dataset import Dataset
from explorer.model.limits import check_design_size


@dataclass(frozen=True, eq=False)
class Table:
    title: str
    columns: tuple[Column, ...]
    preview: tuple[tuple[str, ...], ...]
    """The first few rows, as the file spells them."""

    def __len__(self) -> int:
        return len(self.columns[0].values)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(column.name for column in self.columns)

    @property
    def kinds(self) -> tuple[Kind, ...]:
        return tuple(column.kind for column in self.columns)

    @property
    def default_y(self) -> str | None:
        """The last numeric column."""
        return next(reversed(self._named("numeric")), None)

    @property
    def default_x(self) -> tuple[str, ...]:
        return self.x_for(self.default_y)

    def x_for(self, y: str | None) -> tuple[str, ...]:
        """Every other numeric column or, where there is none, the first column of dates."""
        return tuple([n for n in self._named("numeric") if n != y] or self._named("date")[:1])

    def dataset(self, x: Sequence[str] | None = None, y: str | None = None) -> Dataset:
        """The rows that have a value in every chosen column. None stands for the default."""
        chosen = [self._column(name) for name in x or ()]
        if y is None:
            free = [n for n in self._named("numeric") if all(n != c.name for c in chosen)]
            y = free[-1] if free else None
        if y is None:
            raise self._too_few_columns()
        response = self._column(y)
        predictors = chosen or [self._column(name) for name in self.x_for(response.name)]
        if not predictors:
            raise self._too_few_columns()
        check_design_size(len(self), len(predictors))
        complete = np.ones(len(self), dtype=bool)
        for column in (*predictors, response):
            _check_usable(column)
            complete &= ~np.isnan(column.values)
        if response.kind == "date":
            raise InputError(tr("Column “{}” holds dates, which can only be x.").format(y))
        if not complete.any():
            raise InputError(tr("Every row has a missing value in one of the columns used."))
        rows = slice(None) if complete.all() else complete  # A slice copies nothing.
        data = Dataset.of(
            np.column_stack([column.values[rows] for column in predictors]),
            response.values[rows],
            [column.name for column in predictors],
            response.name,
        )
        dated = [column.kind for column in predictors] == ["date"]
        return replace(data, title=self.title, left_out=len(self) - len(data), x_is_date=dated)

    def _named(self, kind: Kind) -> list[str]:
        return [column.name for column in self.columns if column.kind == kind]

    def _column(self, name: str) -> Column:
        wanted = " ".join(name.split())
        found = [c for c in self.columns if c.name == wanted] or [
            c for c in self.columns if c.name.casefold() == wanted.casefold()
        ]
        if len(found) != 1:
            message = tr("There is no column “{name}”; the table has {names}.")
            raise InputError(message.format(name=shown(name), names=listed(self.names)))
        return found[0]

    def _too_few_columns(self) -> InputError:
        if empty := [c.name for c in self.columns if np.isnan(c.values).all()]:
            message = tr("A fit needs two columns of numbers, and “{}” has no values.")
            return InputError(message.format(empty[-1]))
        problems = [c.problem for c in reversed(self.columns) if c.kind == "text" and c.problem]
        if problems:
            message = tr("A fit needs two columns of numbers. {problem}")
            return InputError(message.format(problem=problems[0]))
        message = tr("A fit needs two columns of numbers, for x and y, and the table has {names}.")
        return InputError(message.format(names=listed(self.names)))


def _check_usable(column: Column) -> None:
    if column.problem:
        raise InputError(column.problem)
    if np.isnan(column.values).all():
        raise InputError(tr("Column “{}” has no values.").format(column.name))
