"""Loads an xls file in a process of its own, to learn whether it is safe to load in ours.

One damaged byte can place a cell thousands of columns away. calamine then fills in the rectangle,
and aborts the process if memory runs out. Unlike a zipped workbook's, the size cannot be read
cheaply beforehand. This file is also the script for that process, so it imports none of ours.
"""

import io
import subprocess
import sys
from contextlib import suppress

_MOST_COLUMNS = 256
"""The format has no more."""
_MOST_BYTES = 2_000_000_000
_MOST_SECONDS = 60


def rehearse(data: bytes) -> None:
    """Raises SubprocessError if the file must not be loaded."""
    command = [sys.executable, "-P", __file__]
    subprocess.run(command, input=data, capture_output=True, timeout=_MOST_SECONDS, check=True)


def _load(data: bytes) -> None:
    from python_calamine import CalamineWorkbook

    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    for name in book.sheet_names:
        if book.get_sheet_by_name(name, load_merged_cells=False).width > _MOST_COLUMNS:
            sys.exit(1)


def _limit_memory() -> None:
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError, OSError):  # A lower limit is in force, or none can be set.
            resource.setrlimit(resource.RLIMIT_AS, (_MOST_BYTES, _MOST_BYTES))


if __name__ == "__main__":
    _limit_memory()
    with suppress(Exception):  # An ordinary error, such as a password, is harmless to meet again.
        _load(sys.stdin.buffer.read())
