"""Every way in for a file."""

from collections.abc import Callable
from pathlib import Path

from explorer.errors import InputError
from explorer.view.feature import Feature


class Opening(Feature):
    order = 10

    def install(self) -> None:
        self._claims: dict[str, Callable[[Path], object]] = {}

    def claim(self, suffix: str, open_path: Callable[[Path], object]) -> None:
        """Send files that end in `suffix` to `open_path`, which refuses one with InputError."""
        self._claims[suffix.lower()] = open_path

    def open(self, path: Path) -> None:
        try:
            if open_path := self._claims.get(path.suffix.lower()):
                open_path(path)
        except InputError as error:
            self.controller.noticed.emit(str(error))
