"""Page Up and Page Down in popups and side windows, where the menu's shortcuts do not reach."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QMenu, QWidget
from shiboken6 import isValid


class Clicker(QObject):
    """It watches only menus and the focus; a filter on the application would slow drags."""

    def __init__(self, window: QWidget, back: Callable[[], None], on: Callable[[], None]) -> None:
        super().__init__(window)
        self.listening = False
        self._window = window
        self._keys = {Qt.Key.Key_PageUp: back, Qt.Key.Key_PageDown: on}
        self._watched: QWidget | None = None
        for menu in window.findChildren(QMenu):  # An open menu gets keys without having the focus.
            menu.installEventFilter(self)
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusChanged.connect(self._follow_focus)
        self._follow_focus(None, QApplication.focusWidget())

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        if not (self.listening and isinstance(event, QKeyEvent)):
            return False
        step = self._keys.get(Qt.Key(event.key()))
        modified = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        if step is None or modified or QApplication.activeModalWidget():
            return False
        if event.type() == QEvent.Type.KeyPress and not event.isAutoRepeat():
            while (popup := QApplication.activePopupWidget()) and popup.close():
                pass
            step()
        return True

    def _follow_focus(self, _: QWidget | None, now: QWidget | None) -> None:
        if self._watched is not None and isValid(self._watched):
            self._watched.removeEventFilter(self)
        root = now
        while root is not None and root is not self._window:
            root = root.parentWidget()
        self._watched = now if root is not None and not isinstance(now, QMenu) else None
        if self._watched is not None:
            self._watched.installEventFilter(self)
