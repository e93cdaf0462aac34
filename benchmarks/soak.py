"""The random user at length: `python -m benchmarks.soak [ACTIONS [SEED]]`. It needs no screen.

It reports each kind of fault once, with the actions that led to it, and the memory as it goes.
"""

import ctypes
import faulthandler
import gc
import os
import sys
import tempfile
import time
import traceback
import warnings
from collections import Counter
from pathlib import Path

from PySide6.QtCore import QObject, QSettings, qInstallMessageHandler

from explorer.view.application import application, show
from tests.view.driver import Driver, is_a_complaint
from tests.view.random_user.user import RandomUser


def resident_megabytes():
    """Linux only."""
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


class _Heap(ctypes.Structure):
    _fields_ = [("counts", ctypes.c_size_t * 10)]


def allocated_megabytes():
    """By glibc's count. The resident size also holds mapped fonts and freed space."""
    mallinfo2 = ctypes.CDLL(None).mallinfo2
    mallinfo2.restype = _Heap
    counts = mallinfo2().counts
    mapped, in_arenas = counts[4], counts[7]
    return (mapped + in_arenas) / 1e6


def soak(actions, seed, home):
    os.environ.update(XDG_CONFIG_HOME=str(home), XDG_DATA_HOME=str(home), LANGUAGE="en")
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(home))
    warnings.simplefilter("error", RuntimeWarning)
    faulthandler.enable()
    application(offscreen=True)
    window = show()
    user, faults, done = RandomUser(Driver(window).settle(), seed, home), Counter(), 0

    def fault(kind, details):
        faults[kind] += 1
        if faults[kind] == 1:
            print(f"\nAction {done}, after {list(user.trail)}:\n{details}", flush=True)

    def caught(kind, error, trace):
        last = traceback.extract_tb(trace)[-1]
        where = f"{kind.__name__} at {Path(last.filename).name}:{last.lineno}"
        fault(f"{where} {str(error)[:30]}", "".join(traceback.format_exception(error)))

    def logged(_, __, message):
        if is_a_complaint(message):
            fault(message[:50], message)

    sys.excepthook = caught
    qInstallMessageHandler(logged)
    began = time.monotonic()
    for done in range(1, actions + 1):
        try:
            user.act()
        except Exception:
            caught(*sys.exc_info())
        if done % max(actions // 20, 1) == 0:
            gc.collect()
            objects = f"{len(window.findChildren(QObject))} Qt objects, "
            objects += f"{sys.getallocatedblocks():,} Python blocks"
            memory = f"{resident_megabytes():.0f} MB resident, {allocated_megabytes():.0f} in use"
            cost = f"{time.monotonic() - began:.0f} s, {memory}, {objects}"
            print(f"{done:,} actions: {cost}, {faults.total()} faults", flush=True)
    window.shut_down()
    return faults


if __name__ == "__main__":
    actions, seed = [*map(int, sys.argv[1:]), *(100_000, 1)[len(sys.argv) - 1 :]]
    with tempfile.TemporaryDirectory() as folder:
        faults = soak(actions, seed, Path(folder))
    for kind, count in faults.most_common():
        print(f"{count:6} {kind}")
    sys.exit(bool(faults))
