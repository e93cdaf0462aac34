"""Lets the window's Undo, Redo and Paste through a box for a number, which would swallow them."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QWidget

_Key = QKeySequence.StandardKey


class BoxKeys(QObject):
    """`typing` says whether the box holds text that has not been entered, which it may undo."""

    def __init__(self, box: QWidget, typing: Callable[[], bool]) -> None:
        super().__init__(box)
        self._typing = typing
        box.installEventFilter(self)

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
            return False
        # The box claims a key by accepting this event, so it is kept from seeing it.
        if event.matches(_Key.Paste):
            return holds_several_cells(QApplication.clipboard().text())
        return (event.matches(_Key.Undo) or event.matches(_Key.Redo)) and not self._typing()


def holds_several_cells(text: str) -> bool:
    return any(separator in text.strip() for separator in "\n\t")
