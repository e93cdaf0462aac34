import threading

import pytest
from PySide6.QtCore import QEvent, QSettings, QTimer
from PySide6.QtWidgets import QApplication

from explorer.files.catalogue import opening_scene
from explorer.model.display import Display
from explorer.view.application import application
from explorer.view.window import MainWindow
from tests.view.driver import Driver, is_a_complaint


@pytest.fixture(scope="session")
def qapp():
    return application()


@pytest.fixture
def open_window(qtbot, qtlog, private_home):
    """Opens windows, closes them, and fails a test that leaks or makes Qt complain."""
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(private_home))
    threads, widgets = set(threading.enumerate()), set(QApplication.topLevelWidgets())
    windows = []

    def open_one(scene=None, panels=None, size=(1280, 800), display=None):
        display = display or (Display(panels=panels) if panels else Display())
        window = MainWindow(scene or opening_scene(), display)
        windows.append(window)
        window.resize(*size)
        window.show()
        window.activateWindow()
        qtbot.waitUntil(window.isActiveWindow)
        return Driver(window).settle()

    yield open_one

    for window in windows:
        window.shut_down()
        window.hide()
        assert not [timer for timer in window.findChildren(QTimer) if _ours(timer)]
        window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert set(threading.enumerate()) <= threads
    assert not [w for w in set(QApplication.topLevelWidgets()) - widgets if w.isVisible()]
    assert not [record.message for record in qtlog.records if is_a_complaint(record.message)]


def _ours(timer):
    return timer.isActive() and type(timer.parent()).__module__.startswith("explorer")
