"""Keeps a copy of an unsaved draft, and offers one that a crash left behind."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from explorer.errors import InputError
from explorer.files.atomic import write_atomically
from explorer.files.lessons.draft import Draft
from explorer.files.lessons.draft_file import decode_draft, encode_draft, snapshot
from explorer.files.reading import read_bytes
from explorer.language import tr
from explorer.view.documents.dialogs import Answer, Role, ask
from explorer.view.documents.job import Job
from explorer.view.documents.lockers import INDEX, Locker
from explorer.view.documents.places import data_folder

if TYPE_CHECKING:
    from explorer.view.window import MainWindow

_DELAY_MS = 1000
_MOST_WINDOWS = 8


class SpareCopy(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window, self._job = window, Job(self)
        self._locker: Locker | None = None
        self._draft: Draft | None = None
        """The draft whose copy is in the locker, or soon will be."""
        self._warned = False
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self._write)

    def offer(self, restore: Callable[[Draft], object], otherwise: Callable[[], object]) -> None:
        """Call it before any draft is kept, which would take the place of the one left behind."""
        locker = self._locker = self._locker or _free_locker()
        if self._draft or not (locker and locker.written):
            otherwise()
            return

        def read() -> None:
            try:
                draft = decode_draft(read_bytes(locker.folder / INDEX))
            except InputError as error:
                self._window.controller.noticed.emit(str(error))
            else:
                restore(draft)

        def discard() -> None:
            self._delete()
            otherwise()

        ask(
            self._window,
            "draft",
            tr("A window closed with a lesson that was not saved. Restore it?"),
            "",
            Answer("restore", tr("Restore"), tr("Open it here."), Role.AcceptRole, read),
            Answer(
                "discard", tr("Discard"), tr("Delete it for good."), Role.DestructiveRole, discard
            ),
            Answer("cancel", tr("Cancel"), tr("Go back to your work."), Role.RejectRole),
        )

    def keep(self, draft: Draft) -> None:
        self._draft = draft
        if not self._timer.isActive():
            self._timer.start()

    def drop(self) -> None:
        """The draft was saved, or knowingly given up."""
        self._timer.stop()
        self._job.close()
        if self._draft:
            self._draft = None
            self._delete()

    def close(self) -> None:
        """What is still unsaved stays for the next window."""
        self._job.wait()
        if self._timer.isActive():
            self._write()
            self._job.wait()
        self._timer.stop()
        self._job.close()
        if self._locker:
            self._locker.leave()
        self._locker = self._draft = None

    def _delete(self) -> None:
        if self._locker:
            with suppress(OSError):
                (self._locker.folder / INDEX).unlink()

    def _write(self) -> None:
        if self._job.busy:
            self._timer.start()
        elif self._locker is None:
            self._failed(tr("Nothing can be written in {path}.").format(path=_root()))
        elif self._draft:
            path, draft = self._locker.folder / INDEX, snapshot(self._draft)
            self._job.start(
                "",
                lambda: write_atomically(path, encode_draft(draft)),
                lambda _: None,
                self._failed,
                patience=0,
            )

    def _failed(self, reason: str) -> None:
        if not self._warned:
            self._warned = True
            text = tr("Unsaved work would not survive a crash, so save it soon. {reason}")
            self._window.controller.noticed.emit(text.format(reason=reason))


def _free_locker() -> Locker | None:
    """The one with the newest draft, of those that no window holds."""
    lockers = [Locker(_root() / str(number)) for number in range(_MOST_WINDOWS)]
    for locker in sorted(lockers, key=lambda each: -each.written):
        with suppress(OSError):
            locker.folder.mkdir(parents=True, exist_ok=True)
            if locker.take():
                return locker
    return None


def _root() -> Path:
    return data_folder() / "drafts"
