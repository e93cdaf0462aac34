"""Starts Qt and opens windows, for the command line and for Python."""

import os
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QSize, Qt
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid

from explorer.errors import InputError
from explorer.files.catalogue import opening_scene
from explorer.language import tr
from explorer.model.display import Display
from explorer.model.scene import Scene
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
    app = application()
    window = MainWindow(scene or opening_scene(), display or Display())
    if not window.testAttribute(Qt.WidgetAttribute.WA_Resized):
        window.resize(QSize(1440, 900).boundedTo(app.primaryScreen().availableSize()))
    window.show()
    _windows[:] = [other for other in _windows if _is_open(other)] + [window]
    return window


def run() -> int:
    """The event loop, until the last window closes."""
    app = application()
    return app.exec() if any(map(_is_open, _windows)) else 0


def launch(path: Path | None) -> int:
    # Qt's loop gives Python no chance to raise KeyboardInterrupt.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    show()
    return run()


def _is_open(window: MainWindow) -> bool:
    return isValid(window) and window.isVisible()
