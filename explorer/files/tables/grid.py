"""Rows of text cells: what every kind of file is turned into before it is understood."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from explorer.errors import InputError
from explorer.language import tr

MAX_WIDTH = 16_384
"""Columns in a table, used or not: as many as a spreadsheet has."""

Row = tuple[int, list[str]]
"""The row's number as the user's editor shows it, and its cells."""

Mark = Literal[".", ",", "?", "!"]
"""The decimal mark. Under "?" nothing tells what 1,234 means, so it is not read.
Under "!" the same goes for 1.234."""


class Block(NamedTuple):
    """Consecutive rows, which are split into cells only on demand."""

    start: int
    """The number of the first."""
    rows: Callable[[], list[Row]]
    """Those that are not empty."""
    lines: Sequence[str] = ()
    """A line for each row, where the text is simple enough to be read in bulk."""


@dataclass(frozen=True)
class Grid:
    blocks: Callable[[int], Iterator[Block]]
    """Starts a pass over the table, about this many rows at a time."""
    height: int
    """The last row's number, or more."""
    separator: str = ""
    """A space for aligned columns, and empty for a workbook."""
    quoted: bool = False
    mark: Mark | None = None
    """The decimal mark, where it is known without looking at every cell."""


def filled(rows: Iterable[Row]) -> list[Row]:
    kept = []
    for row in rows:
        if len(row[1]) > MAX_WIDTH:
            raise too_wide()
        if "".join(row[1]).strip():
            kept.append(row)
    return kept


def too_wide() -> InputError:
    return InputError(tr("The table has more columns than the limit of {:,}.").format(MAX_WIDTH))


def shown(cell: str) -> str:
    """A cell as a message quotes it: on one line, and short."""
    text = " ".join(cell[:200].split())
    return text if len(text) <= 40 else text[:39] + "…"


def listed(names: Sequence[str]) -> str:
    return ", ".join([f"“{shown(name)}”" for name in names[:12]] + ["…"] * (len(names) > 12))
