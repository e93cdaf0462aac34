"""A matrix drawn in pixels: shaded cells, with their figures when there is room."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from explorer.model.arrays import Matrix, Vector
from explorer.view.drawing.marks import Area, HeatMap, Label, Line, Mark
from explorer.view.drawing.numbers import number
from explorer.view.drawing.theme import Colour, Ink

FIGURE_WIDTH, FIGURE_HEIGHT = 2.9, 1.1
"""The least cell, in ems, that holds a figure."""
MOST_FIGURES = 72
_LETTER = 0.58


@dataclass(frozen=True)
class Table:
    """Where a matrix stands, in pixels from the bottom left."""

    left: float
    top: float
    rows: int
    columns: int
    cell_width: float
    cell_height: float
    em: float

    @property
    def right(self) -> float:
        return self.left + self.columns * self.cell_width

    @property
    def bottom(self) -> float:
        return self.top - self.rows * self.cell_height

    @property
    def across(self) -> Vector:
        """The middle of each column."""
        return self.left + (np.arange(self.columns) + 0.5) * self.cell_width

    @property
    def down(self) -> Vector:
        """The middle of each row."""
        return self.top - (np.arange(self.rows) + 0.5) * self.cell_height

    @property
    def has_figures(self) -> bool:
        roomy = self.cell_width / FIGURE_WIDTH, self.cell_height / FIGURE_HEIGHT
        return min(roomy) >= 0.999 * self.em and self.rows * self.columns <= MOST_FIGURES

    def cells(
        self, name: str, values: Matrix, shades: Matrix, colour: Colour = Ink.TEXT
    ) -> Iterator[Mark]:
        """`shades` are in [−1, 1]. Behind figures they are faint."""
        extent = (self.left, self.right, self.bottom, self.top)
        yield HeatMap(name, shades * (0.16 if self.has_figures else 0.9), extent, Ink.MUTED)
        if self.has_figures:
            across, down = self.across.tolist(), self.down.tolist()
            for (row, column), value in np.ndenumerate(values):
                text, size = self._figure(float(value))
                at = (across[column], down[row])
                yield centred(f"{name} {row} {column}", text, at, colour, size)

    def brackets(self) -> Line:
        left, right, lip = self.left - 2.5, self.right + 2.5, 0.3 * self.em
        x = [[left + lip, left, left, left + lip], [right - lip, right, right, right - lip]]
        y = [self.top + 2, self.top + 2, self.bottom - 2, self.bottom - 2]
        return Line("brackets", x, y, Ink.TEXT, width=1.2)

    def lit_row(self, row: int) -> Iterator[Mark]:
        top = self.top - row * self.cell_height
        return _lit("lit row", self.left, self.right, top - self.cell_height, top, Ink.HIGHLIGHT)

    def lit_column(self, column: int, colour: Colour) -> Iterator[Mark]:
        left = self.left + column * self.cell_width
        return _lit("lit column", left, left + self.cell_width, self.bottom, self.top, colour)

    def _figure(self, value: float) -> tuple[str, float]:
        """The text and its size. A long number gives up a digit, and then shrinks."""
        size = min(
            max(self.cell_width / self.em / 4.4, 0.8), self.cell_height / self.em / 1.25, 1.3
        )
        room = (self.cell_width - 2) / (_LETTER * self.em)
        # Equal entries that differ by rounding must not round apart.
        value = float(f"{value:.12g}")
        text = number(value)
        if len(text) * size > room:
            text = number(value, 2)
        return text, min(size, room / len(text))


def centred(
    name: str, text: str, at: tuple[float, float], colour: Colour, size: float = 0.92
) -> Label:
    return Label(name, text, at, colour, side="centre", size=size, fixed=True)


def shaded(values: Matrix) -> Matrix:
    """Each column over its largest size."""
    largest = np.abs(values).max(axis=0, initial=0.0)
    return np.asarray(values / np.where(largest > 0, largest, 1.0))


def _lit(
    name: str, left: float, right: float, bottom: float, top: float, colour: Colour
) -> Iterator[Mark]:
    x, y = (left, right, right, left, left), (bottom, bottom, top, top, bottom)
    yield Area(name, x, y, colour, opacity=0.15)
    yield Line(name, x, y, colour, width=2)
