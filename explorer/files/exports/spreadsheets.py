"""Points, fitted values, weights and the path as CSV."""

from collections.abc import Iterable, Iterator, Sequence

import msgspec
import numpy as np

from explorer.language import tr
from explorer.model.analysis import Analysis
from explorer.model.arrays import Matrix, Vector
from explorer.model.progress import report
from explorer.model.scene import ROLES

_BLOCK_CELLS = 50_000
_DAY = 86_400_000_000
"""In microseconds."""
_DATED_DAYS = (-719_162, 2_932_896)
"""The years 1 to 9999."""


def points_csv(analysis: Analysis) -> str:
    return _point_table(analysis, [], [])


def fitted_csv(analysis: Analysis) -> str:
    fitted = analysis.fit.predict(analysis.points.x)
    residuals = analysis.points.y - fitted
    return _point_table(analysis, [tr("fitted"), tr("residual")], [fitted, residuals])


def weights_csv(analysis: Analysis) -> str:
    """The weights of Z's columns, beside the same model's coefficients in the data's units."""
    fit, design = analysis.fit, analysis.problem.design
    labels, weights = [*design.labels], fit.weights.tolist()
    terms, coefficients = [*design.terms], fit.coefficients.tolist()
    if design.intercept == "free":
        labels, weights = [tr("b (not penalised)"), *labels], [fit.offset, *weights]
    if design.intercept != "none":
        terms, coefficients = [tr("intercept"), *terms], [fit.intercept, *coefficients]
    rows = (
        f"{_text(label)},{float(weight)!r},{_text(term)},{float(value)!r}"
        for label, weight, term, value in zip(labels, weights, terms, coefficients, strict=True)
    )
    return _table([tr("column of Z"), tr("weight"), tr("term"), tr("coefficient")], rows)


def path_csv(analysis: Analysis) -> str:
    lambdas = analysis.path.lambdas()
    values = np.column_stack([lambdas, analysis.path.sample(lambdas) + 0.0])
    return _table(["lambda", *analysis.problem.design.labels], number_lines(values))


def number_lines(values: Matrix) -> Iterator[str]:
    """A line for each row, with every digit needed to read back the same bits."""
    step = max(1, _BLOCK_CELLS // max(1, values.shape[1]))
    for start in range(0, len(values), step):
        report(start / len(values))
        # msgspec spells floats ten times as fast as repr does.
        text = msgspec.json.encode(values[start : start + step].tolist()).decode()
        yield from text[2:-2].split("],[")


def _point_table(analysis: Analysis, more_names: list[str], more_columns: list[Vector]) -> str:
    data, points = analysis.scene.data, analysis.points
    names = [*data.x_names, data.y_name, *more_names]
    values = np.column_stack([points.x, points.y, *more_columns])
    dates = _dates(points.x[:, 0]) if data.x_is_date else None
    parts: list[Iterable[str]] = (
        [dates, number_lines(values[:, 1:])] if dates else [number_lines(values)]
    )
    if analysis.scene.split.active:
        names.append(tr("set"))
        parts.append([ROLES[role] for role in analysis.roles.tolist()])
    return _table(names, map(",".join, zip(*parts, strict=True)))


def _dates(days: Vector) -> list[str] | None:
    """To the day or the second where that loses nothing, and else to the microsecond."""
    if not len(days) or days.min() < _DATED_DAYS[0] or days.max() > _DATED_DAYS[1]:
        return None
    ticks = np.round(days * _DAY).astype(np.int64)
    unit = "D" if not (ticks % _DAY).any() else "s" if not (ticks % 10**6).any() else "us"
    moments = ticks.astype("datetime64[us]").astype(f"datetime64[{unit}]")
    return [moment.replace("T", " ") for moment in moments.astype(str).tolist()]


def _table(names: Sequence[str], rows: Iterable[str]) -> str:
    return "\r\n".join([",".join(map(_text, names)), *rows, ""])


def _text(name: str) -> str:
    """Quotation marks alone do not stop a spreadsheet from running =1+1; an apostrophe does."""
    if name.lstrip().startswith(tuple("=+-@＝＋－＠")):
        name = "'" + name
    return '"' + name.replace('"', '""') + '"'
