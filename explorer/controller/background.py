"""Work that takes longer than a frame, on threads, with progress and cancellation."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from threading import Thread
from time import perf_counter
from typing import Generic, TypeVar, cast

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from explorer.errors import InputError
from explorer.model.progress import Cancelled, reporting_to

Result = TypeVar("Result")

FRAME = 0.012
"""Seconds worth waiting, so that a quick result is drawn with the frame that asked for it."""
PATIENCE = 0.15
"""An outdated run this young may finish, or a steady drag would never get a picture."""
REST = 0.06
"""Slower work starts once its request has stood this long. In a drag it would only slow frames."""


class Run(Thread):
    """One evaluation. It ends with a value, an error, or cancelled."""

    def __init__(self, key: object, work: Callable[[], object], ended: Callable[[], None]) -> None:
        super().__init__()
        self.key, self._work, self._ended = key, work, ended
        self.began, self.took = perf_counter(), 0.0
        self.progress = 0.0
        self.deadline = float("inf")
        self.value: object = None
        self.error: Exception | None = None
        self.done = False

    def run(self) -> None:
        try:
            with reporting_to(self._report):
                self.value = self._work()
        except Exception as error:
            self.error = error
        # The work holds an Analysis, which a kept result must not keep alive.
        del self._work
        self.took, self.done = perf_counter() - self.began, True
        self._ended()

    def _report(self, fraction: float) -> None:
        self.progress = fraction
        if perf_counter() > self.deadline:
            raise Cancelled


@dataclass(frozen=True)
class Latest(Generic[Result]):
    """The newest result there is, and whether it answers the newest request."""

    value: Result | None
    fresh: bool


@dataclass
class _Channel:
    title: str
    running: Run | None = None
    finished: Run | None = None
    refused: list[object] = field(default_factory=list)
    """The request that the user cancelled, if any."""
    wanted: bool = True
    missed: bool = False
    """Someone in this frame was given an outdated answer."""
    slow: bool = False
    """Its last run outlasted PATIENCE."""
    resting: tuple[object, float] | None = None
    """A slow request that has not been started, and when it was first made."""

    @property
    def keeps_waiting(self) -> bool:
        if self.resting:
            return True
        run = self.running
        return run is not None and (self.slow or perf_counter() - run.began > PATIENCE)


class Background(QObject):
    """One run at a time for each title. Callers ask every frame, and the newest request wins."""

    changed = Signal()
    """A run has ended, so asking again may give another answer."""
    progressed = Signal()
    _ended = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        # By default the window would wait 5 ms for a busy thread, many times in each frame.
        sys.setswitchinterval(min(sys.getswitchinterval(), 0.0005))
        self._channels: dict[str, _Channel] = {}
        self._blocking = self._closed = False
        self._ended.connect(self._collect, Qt.ConnectionType.QueuedConnection)
        self._ticker = QTimer(self, interval=60)
        self._ticker.timeout.connect(self.progressed)
        self._rested = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._rested.timeout.connect(self.changed)

    def request(self, title: str, key: object, work: Callable[[], Result]) -> Latest[Result]:
        """Start `work` unless `key` is already answered. An error in it is raised here."""
        channel = self._channels.setdefault(title, _Channel(title))
        channel.wanted = True
        if self._blocking and channel.running:
            self._retire(channel.running, key)
            channel.running.join()
        if self._harvest(channel) and channel.missed:
            self.changed.emit()
        answered = channel.finished is not None and channel.finished.key == key
        needless = answered or self._closed or (key in channel.refused and not self._blocking)
        if channel.running:
            self._retire(channel.running, key)
        elif needless:
            channel.resting = None
        elif not self._must_rest(channel, key):
            channel.refused.clear()
            channel.running = Run(key, work, self._ended.emit)
            channel.running.start()
            if self._blocking or channel.finished is None or channel.finished.took < FRAME:
                channel.running.join(None if self._blocking else FRAME)
            self._harvest(channel)
            if channel.running and not self._ticker.isActive():
                self._ticker.start()

        run = channel.finished
        channel.missed |= run is None or run.key != key
        if run is None:
            return Latest(None, False)
        if run.error is not None and (run.key == key or not isinstance(run.error, InputError)):
            if not isinstance(run.error, InputError):
                # A fault of ours is reported once, and not retried until the request changes.
                channel.finished, channel.refused = None, [run.key]
            raise run.error.with_traceback(None) if channel.finished else run.error
        return Latest(cast("Result | None", run.value), run.key == key)

    @contextmanager
    def blocking(self) -> Iterator[None]:
        """Inside, every request waits for its answer, as an export must."""
        before, self._blocking = self._blocking, True
        try:
            yield
        finally:
            self._blocking = before

    @contextmanager
    def frame(self) -> Iterator[None]:
        """Work that nobody asks for inside is dropped, so a hidden panel costs nothing."""
        for channel in self._channels.values():
            channel.wanted = channel.missed = False
        yield
        for title, channel in list(self._channels.items()):
            if channel.running and not channel.wanted:
                channel.running.deadline = 0.0
            elif not channel.wanted:
                del self._channels[title]

    @property
    def busy(self) -> bool:
        return any(channel.running or channel.resting for channel in self._channels.values())

    def slow_runs(self) -> list[tuple[str, float]]:
        """The title and progress of each run that has taken long enough to notice."""
        return [
            (title, channel.running.progress if channel.running else 0.0)
            for title, channel in self._channels.items()
            if channel.keeps_waiting
        ]

    def was_cancelled(self, title: str | None = None) -> bool:
        channels = self._channels.values()
        return any(channel.refused for channel in channels if title in (None, channel.title))

    def cancel(self) -> None:
        """Stop every run, and do not start it again until its inputs change or `resume`."""
        for channel in self._channels.values():
            if channel.running:
                channel.running.deadline = 0.0
                channel.refused = [channel.running.key]
            elif channel.resting:
                channel.refused, channel.resting = [channel.resting[0]], None

    def resume(self) -> None:
        for channel in self._channels.values():
            channel.refused.clear()
        self.changed.emit()

    def close(self) -> None:
        self._closed = True
        self.cancel()
        for channel in self._channels.values():
            if channel.running:
                channel.running.join()
        self._channels.clear()
        self._ticker.stop()
        self._rested.stop()

    def _must_rest(self, channel: _Channel, key: object) -> bool:
        now, resting = perf_counter(), channel.resting
        since = resting[1] if resting and resting[0] == key else now
        must = channel.slow and not self._blocking and now - since < REST
        channel.resting = (key, since) if must else None
        if must:
            self._rested.start(round(1000 * REST))
        return must

    @staticmethod
    def _retire(run: Run, key: object) -> None:
        if run.key != key:
            run.deadline = min(run.deadline, run.began + PATIENCE)

    @staticmethod
    def _harvest(channel: _Channel) -> bool:
        run = channel.running
        if run is None or not run.done:
            return False
        run.join()
        channel.running, channel.slow = None, run.took > PATIENCE
        if not isinstance(run.error, Cancelled):
            channel.finished = run
        return True

    def _collect(self) -> None:
        harvested = [self._harvest(channel) for channel in self._channels.values()]
        if not self.busy:
            self._ticker.stop()
        if any(harvested):
            self.changed.emit()
