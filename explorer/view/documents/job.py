"""Reading or writing a file on a thread, with progress and a way to cancel."""

from collections.abc import Callable
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from explorer.controller.background import Run
from explorer.errors import InputError
from explorer.language import tr
from explorer.model.progress import Cancelled

Result = TypeVar("Result")

_SECONDS_TO_STOP = 20
"""A pipe or a lost network drive may never answer, and must not keep the window from closing."""


class Job(QObject):
    """One piece of work at a time. A newer one cancels the one before, and waits for it."""

    progressed = Signal()
    """Also given when the work ends."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.title = ""
        self._run: Run | None = None
        self._done: Callable[[Any], object] = print
        self._refused: Callable[[str], object] = print
        self._ticker = QTimer(self, interval=40)
        self._ticker.timeout.connect(self._look)

    @property
    def busy(self) -> bool:
        return self._run is not None

    @property
    def progress(self) -> float | None:
        """None unless work is under way and still wanted."""
        return self._run.progress if self._run and self._run.deadline else None

    def start(
        self,
        title: str,
        work: Callable[[], Result],
        done: Callable[[Result], object],
        refused: Callable[[str], object],
        patience: float = 0.1,
    ) -> None:
        """Work that ends within `patience` seconds is dealt with before this returns."""
        self.cancel()
        earlier = self._run

        def in_turn() -> Result:
            if earlier:
                earlier.join(_SECONDS_TO_STOP)
            return work()

        self.title, self._done, self._refused = title, done, refused
        self._run = Run(title, in_turn, lambda: None)
        self._run.daemon = True
        self._run.start()
        self._ticker.start()
        self.wait(patience)

    def wait(self, seconds: float = _SECONDS_TO_STOP) -> None:
        if self._run:
            self._run.join(seconds)
            self._look()

    def cancel(self) -> None:
        """The work stops when it next reports its progress."""
        if self._run:
            self._run.deadline = 0.0
            self.progressed.emit()

    def close(self) -> None:
        self.cancel()
        self._ticker.stop()
        run, self._run = self._run, None
        if run:
            run.join(_SECONDS_TO_STOP)

    def _look(self) -> None:
        run = self._run
        if run is None or not run.done:
            self.progressed.emit()
            return
        run.join()
        self._run = None
        self._ticker.stop()
        self.progressed.emit()
        if run.error is None:
            self._done(run.value)
        elif isinstance(run.error, InputError):
            self._refused(str(run.error))
        elif isinstance(run.error, MemoryError):
            self._refused(tr("There is not enough memory for a file of this size."))
        elif not isinstance(run.error, Cancelled):
            raise run.error
