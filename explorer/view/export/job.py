"""Runs an export a step at a time, with progress and a way to cancel."""

from collections.abc import Callable, Generator

from PySide6.QtCore import QElapsedTimer, Qt, QTimer, Signal
from PySide6.QtWidgets import QProgressDialog, QWidget

from explorer.controller.background import Run
from explorer.errors import InputError
from explorer.language import tr
from explorer.model.progress import Cancelled
from explorer.view.export.picture import Picture

_PATIENCE_MILLISECONDS = 300


class Job(QProgressDialog):
    """`steps` paint, which only this thread may do. What they return runs on another."""

    succeeded = Signal(object)
    failed = Signal(str)

    def __init__(
        self,
        parent: QWidget,
        title: str,
        steps: Generator[float, None, Callable[[], object]],
        picture: Picture | None = None,
    ) -> None:
        super().__init__(title, tr("Cancel"), 0, 0, parent)
        self.setObjectName("export_progress")
        self.setWindowTitle(tr("Export"))
        self.setAccessibleName(title)
        self.setAutoReset(False)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        # It is shown by the clock below, and not by Qt's guess at the time left.
        self.setMinimumDuration(2**30)
        self._steps, self._picture = steps, picture
        self._run: Run | None = None
        self._cancelled = False
        self._clock = QElapsedTimer()
        self._clock.start()
        self._timer = QTimer(self, interval=10)
        self._timer.timeout.connect(self._advance)
        self._timer.start()
        self.canceled.connect(self._cancel)

    @property
    def running(self) -> bool:
        return self._timer.isActive()

    def stop(self) -> None:
        """Cancel, and wait for the thread."""
        self._cancel()
        if self._run:
            self._run.join()
        self._end()

    def _cancel(self) -> None:
        self._cancelled = True
        if self._run:
            self._run.deadline = 0.0

    def _advance(self) -> None:
        if self._clock.hasExpired(_PATIENCE_MILLISECONDS) and not self._cancelled:
            self.show()
        try:
            self._step()
        except Cancelled:
            self._end()
        except InputError as error:
            self._end()
            self.failed.emit(str(error))
        except MemoryError:
            self._end()
            self.failed.emit(tr("There is not enough memory for a picture of this size."))
        except Exception:
            self._end()
            raise

    def _step(self) -> None:
        if self._run is None:
            if self._cancelled:
                raise Cancelled
            if self._picture is None or self._picture.ready():
                self._paint()
        elif self._run.done:
            self._run.join()
            if self._run.error:
                raise self._run.error
            self._end()
            value, self._run = self._run.value, None
            self.succeeded.emit(value)

    def _paint(self) -> None:
        try:
            if done := round(100 * next(self._steps)):
                self.setMaximum(100)
                self.setValue(done)
        except StopIteration as painted:
            self._run = Run(None, painted.value, lambda: None)
            self._run.start()

    def _end(self) -> None:
        self._timer.stop()
        self._steps.close()
        if self._picture:
            self._picture.close()
            self._picture = None
        self.reset()  # This stops Qt's own timer, which would show the dialog again.
        self.hide()
