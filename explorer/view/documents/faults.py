"""Catches exceptions that nothing else did, so that a fault costs a notice and not the lecture."""

import logging
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path
from time import monotonic
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal

from explorer.language import tr
from explorer.view.documents.places import data_folder

LOG_BYTES = 500_000
"""Of the log, and of the one older log that is kept."""
_QUIET_SECONDS = 60
_LONGEST_ENTRY = 20_000


def log_path() -> Path:
    return data_folder() / "faults.log"


class _Faults(QObject):
    _caught = Signal(str)

    def __init__(self, tell: Callable[[str], object]) -> None:
        super().__init__()
        self._tell = tell
        self._reported: dict[object, float] = {}
        self._logging = threading.Lock()
        # Queued, because a fault may come from a thread, or from the middle of painting.
        self._caught.connect(self._announce, Qt.ConnectionType.QueuedConnection)

    def catch(
        self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
    ) -> None:
        if not issubclass(kind, Exception):
            if kind is not SystemExit:
                sys.__excepthook__(kind, error or kind(), trace)
            return
        # By where it was raised: the message may hold a number that changes on every frame.
        lines = [(frame.f_code, line) for frame, line in traceback.walk_tb(trace)]
        fault, now = (kind, *lines[-1:]), monotonic()
        if fault in self._reported and now - self._reported[fault] < _QUIET_SECONDS:
            return
        self._reported[fault] = now
        details = "".join(traceback.format_exception(kind, error, trace))[-_LONGEST_ENTRY:]
        message = tr("Something went wrong ({fault}), but your work is still here.")
        with suppress(OSError), self._logging:
            _log(details)
            message = tr(
                "Something went wrong ({fault}), but your work is still here. "
                "The details are in {path}."
            )
        self._caught.emit(message.format(fault=kind.__name__, path=log_path()))
        with suppress(OSError):
            print(details, end="", file=sys.stderr)

    def _announce(self, message: str) -> None:
        self._tell(message)


@contextmanager
def reporting_faults(tell: Callable[[str], object]) -> Iterator[None]:
    """Inside, a fault in a slot, an event handler or a thread is logged and given to `tell`."""
    faults, before = _Faults(tell), (sys.excepthook, threading.excepthook)
    sys.excepthook = faults.catch
    threading.excepthook = lambda at: faults.catch(at.exc_type, at.exc_value, at.exc_traceback)
    try:
        yield
    finally:
        sys.excepthook, threading.excepthook = before


def _log(details: str) -> None:
    """The file is open only while it is written, since other processes share it."""
    log_path().parent.mkdir(parents=True, exist_ok=True)
    handler = RotatingFileHandler(
        log_path(), maxBytes=LOG_BYTES, backupCount=1, encoding="utf-8", errors="backslashreplace"
    )
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    handler.emit(logging.makeLogRecord({"msg": details}))
    handler.close()
