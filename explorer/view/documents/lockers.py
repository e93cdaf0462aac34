"""Where unsaved work is kept: a folder for each window, locked for as long as the window lives."""

import secrets
import shutil
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile

from explorer.errors import InputError
from explorer.language import tr
from explorer.view.documents.places import data_folder

INDEX = "work.json"
"""A folder holds work once it has this file."""


class Locker:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._lock = QLockFile(f"{folder}.lock")
        # However old a lock is, it is free only when its process has gone.
        self._lock.setStaleLockTime(0)

    @property
    def written(self) -> float:
        """When, in seconds from the epoch; 0 if it holds no work."""
        try:
            return (self.folder / INDEX).stat().st_mtime
        except OSError:
            return 0.0

    def take(self) -> bool:
        return self._lock.tryLock(0)

    def leave(self) -> None:
        """Let go, so that another window may offer what is in it."""
        self._lock.unlock()

    def empty(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)
        self.leave()


def new_locker() -> Locker:
    locker = Locker(_root() / secrets.token_hex(8))
    with suppress(OSError):  # Then the lock cannot be taken either.
        _root().mkdir(parents=True, exist_ok=True)
    if not locker.take():
        raise InputError(tr("Nothing can be written in {path}.").format(path=_root()))
    return locker


def abandoned_lockers() -> list[Locker]:
    """Those with work and no window, newest first. The caller holds them, and must leave them."""
    names = {path.name.partition(".")[0] for path in _root().glob("[0-9a-f]" * 16 + "*")}
    taken = [locker for name in names if (locker := Locker(_root() / name)).take()]
    for locker in taken:
        if not locker.written:
            locker.empty()
    return sorted((each for each in taken if each.written), key=lambda each: -each.written)


def _root() -> Path:
    return data_folder() / "recovery"
