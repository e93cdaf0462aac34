"""What a file or pasted text turns out to hold. These run on a thread, as do the slow imports."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from explorer.errors import InputError
from explorer.model.display import Display
from explorer.model.options import with_options
from explorer.model.progress import report
from explorer.model.scene import Scene

if TYPE_CHECKING:
    from explorer.files.tables import Table


@dataclass(frozen=True)
class Saved:
    scene: Scene
    display: Display


@dataclass(frozen=True)
class Undecided:
    """A table with more than one way to take x and y from it."""

    table: "Table"
    sheets: tuple[str, ...] = ()
    sheet: str | None = None


Loaded = Saved | Undecided | Scene
"""A bare Scene is a straight line through a table that left nothing to choose."""


def load_file(path: Path) -> Loaded:
    from explorer.files.scenes import is_scene, read_scene

    loaded = Saved(*read_scene(path)) if is_scene(path) else _load_table(path)
    report(1.0)
    return loaded


def load_text(text: str) -> Loaded:
    from explorer.files.tables import table_from_text

    loaded = _decided(table_from_text(text))
    report(1.0)
    return loaded


def load_sheet(path: Path, sheet: str) -> "Table":
    from explorer.files.tables import read_table

    return read_table(path, sheet)


def usable_columns(table: "Table") -> list[str]:
    return [column.name for column in table.columns if column.kind in ("numeric", "date")]


def _load_table(path: Path) -> Loaded:
    from explorer.files.tables import read_table, sheet_names

    # Looking into a pipe would use it up.
    sheets = tuple(sheet_names(path)) if path.is_file() else ()
    for sheet in sheets if len(sheets) > 1 else ():
        with suppress(InputError):  # The preview says what is wrong with a sheet that is chosen.
            if (table := read_table(path, sheet)).default_x and table.default_y:
                return Undecided(table, sheets, sheet)
    return _decided(read_table(path))


def _decided(table: "Table") -> Undecided | Scene:
    if table.default_y and len(usable_columns(table)) > 2:
        return Undecided(table)
    return with_options(table.dataset())
