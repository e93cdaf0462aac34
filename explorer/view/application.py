"""Starts Qt and opens windows, for the command line and for Python."""

import os
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QSize, Qt, QTimer
from PySide6.QtWidgets import QApplication, QDialog
from shiboken6 import isValid

from explorer.errors import InputError
from explorer.files.catalogue import opening_scene
from explorer.language import tr
from explorer.model.display import Display
from explorer.model.scene import Scene
from explorer.view.documents.faults import reporting_faults
from explorer.view.features.opening import Opening
from explorer.view.features.recovery import Recovery
from explorer.view.features.saving import Saving
from explorer.view.window import MainWindow

_windows: list[MainWindow] = []
"""Open windows, so that one stays open even if the caller drops it."""


def application(offscreen: bool = False) -> QApplication:
    """The running QApplication, or a new one."""
    # With these a style sheet no longer cuts a window's children off from its font and palette.
    QCoreApplication.setAttribute(Qt.ApplicationAttribute.AA_UseStyleSheetPropagationInWidgetStyles)
    if isinstance(running := QApplication.instance(), QApplication):
        return running
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if not offscreen and sys.platform == "linux" and not any(map(os.environ.get, screens)):
        # Qt would abort the whole process.
        raise InputError(tr("There is no display to open a window on; `render` needs none."))
    app = QApplication(["regression-explorer", *(("-platform", "offscreen") if offscreen else ())])
    app.setApplicationName("Regression Explorer")
    app.setStyle("Fusion")
    return app


def show(scene: Scene | None = None, display: Display | None = None) -> MainWindow:
    """A window for a script or a notebook, which may close it again without being asked."""
    window = _new_window(scene, display)
    window.feature(Saving).scripted = True
    window.show()
    return window


def run() -> int:
    """The event loop, until the last window closes."""
    app = application()
    with reporting_faults(_tell):
        return app.exec() if any(map(_is_open, _windows)) else 0


def launch(path: Path | None) -> int:
    """The command's window. A file that is refused raises InputError, however late that is."""
    # Qt's loop gives Python no chance to raise KeyboardInterrupt.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window, refusals = _new_window(), []

    def refused(reason: str) -> None:
        if window.feature(Saving).modified:
            window.controller.noticed.emit(reason)
        else:
            refusals.append(reason)
            window.close()

    with reporting_faults(_tell):
        if path:
            window.feature(Opening).start_with(path, refused)
        if not refusals:
            window.show()
            _offer_recovery(window)
            application().exec()
    if refusals:
        window.shut_down()
        raise InputError(refusals[0])
    return 0


def _new_window(scene: Scene | None = None, display: Display | None = None) -> MainWindow:
    app = application()
    window = MainWindow(scene or opening_scene(), display or Display())
    if not window.testAttribute(Qt.WidgetAttribute.WA_Resized):
        window.resize(QSize(1440, 900).boundedTo(app.primaryScreen().availableSize()))
    window.feature(Recovery).start()
    _windows[:] = [other for other in _windows if _is_open(other)] + [window]
    return window


def _offer_recovery(window: MainWindow) -> None:
    """Once the window is up, and any preview of a table is done with."""

    def offer() -> None:
        if isinstance(dialog := QApplication.activeModalWidget(), QDialog):
            dialog.finished.connect(lambda: _offer_recovery(window))
        elif window.isVisible():
            window.feature(Recovery).offer()

    QTimer.singleShot(0, window, offer)


def _tell(message: str) -> None:
    for window in filter(_is_open, _windows):
        window.controller.noticed.emit(message)


def _is_open(window: MainWindow) -> bool:
    return isValid(window) and window.isVisible()
