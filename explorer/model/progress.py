"""How long computations report progress and learn that they are no longer wanted."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

Listener = Callable[[float], None]

_listener: ContextVar[Listener | None] = ContextVar("listener", default=None)


class Cancelled(Exception):
    """Raised by a listener, through `report`, to stop the computation."""


def report(fraction: float) -> None:
    """Say how much is done, from 0 to 1. Call it often: it is also where a job is cancelled."""
    listener = _listener.get()
    if listener is not None:
        listener(fraction)


@contextmanager
def reporting_to(listener: Listener | None) -> Iterator[None]:
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


@contextmanager
def part(index: int, count: int) -> Iterator[None]:
    """Count what is reported inside as one of `count` equal parts of the whole."""
    whole = _listener.get()
    report(index / count)
    with reporting_to(None if whole is None else lambda done: whole((index + done) / count)):
        yield
