"""Where X, y and the parts of the normal equations stand in a panel."""

from dataclasses import dataclass

from explorer.view.drawing.axes import View
from explorer.view.tables import FIGURE_HEIGHT, FIGURE_WIDTH, MOST_FIGURES, Table

_WIDEST_CELL = 5.6


@dataclass(frozen=True)
class Places:
    design: Table
    y: Table
    matrix: Table
    vectors: tuple[Table, ...]
    """The solution, Xᵀy, and the threshold if there is one."""


def places_for(view: View, rows: int, columns: int, vectors: int) -> Places:
    """X and y on the left, the equation on the right. Figures go to the smallest parts first."""
    em, least = view.em, FIGURE_WIDTH * view.em
    height = max(view.height - 4.6 * em, em)
    gaps = (1.7, 0.9, 1.9, 1.6, 1.6, 1.6)[: vectors + 3]
    room = max(view.width - (sum(gaps) + 0.4) * em, 4 * em)
    widest, tallest = _WIDEST_CELL * em, 2.2 * em
    row_height, line_height = min(height / rows, tallest), min(height / columns, tallest)
    even = min(room / (2 * columns + 1 + vectors), widest)
    lines_fit = line_height >= FIGURE_HEIGHT * em
    few_rows = row_height >= FIGURE_HEIGHT * em and rows * columns <= MOST_FIGURES
    equation_cell = min(0.84 * room / (columns + vectors), widest)
    if even >= least and few_rows and columns**2 <= MOST_FIGURES:
        design = cell = vector = even
    elif equation_cell >= least and lines_fit and columns**2 <= MOST_FIGURES:
        cell = vector = max(min(equation_cell, even), least, min(equation_cell, 4 * em))
        design = min((room - cell * (columns + vectors)) / (columns + 1), cell)
    else:
        vector = min(room / (4 + vectors) / 1.1, 4.4 * em) if lines_fit else 1.4 * em
        cell = min(0.55 * max(room - vectors * vector, em) / columns, line_height)
        design = min(max(room - vectors * vector - columns * cell, em) / (columns + 1), 2.5 * em)
    y = max(design, 0.6 * em)
    design -= (y - design) / columns
    shapes = [(rows, columns, design, row_height), (rows, 1, y, row_height)]
    shapes += [
        (columns, columns, cell, line_height),
        *[(columns, 1, vector, line_height)] * vectors,
    ]
    left = max(room - sum(count * width for _, count, width, _ in shapes), 0.0) / 2
    top = view.height - 3 * em - (height - max(rows * row_height, columns * line_height)) / 3
    tables = []
    for gap, shape in zip(gaps, shapes, strict=True):
        tables.append(Table(left + gap * em, top, *shape, em))
        left = tables[-1].right
    return Places(tables[0], tables[1], tables[2], tuple(tables[3:]))
