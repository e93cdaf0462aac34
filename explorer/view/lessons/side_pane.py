"""A column beside the board, in the window's theme."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from explorer.view.drawing.theme import Ink

if TYPE_CHECKING:
    from explorer.view.window import MainWindow


class SidePane(QWidget):
    def __init__(self, window: "MainWindow", name: str, least_ems: float) -> None:
        super().__init__(window.centralWidget())
        self.setObjectName(name)
        self.main = window
        self._least_ems = least_ems
        self.hide()
        _row_of(window).insertWidget(0, self)
        window.installEventFilter(self)
        self.fit_width()

    def fit_width(self) -> None:
        whole, em = self.main.width(), self.main.theme.em
        wanted = min(max(0.3 * whole, self._least_ems * em), 33 * em, 0.38 * whole)
        self.setFixedWidth(round(max(min(wanted, whole - self.main.board.minimumWidth()), 200)))

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.FontChange):
            self.fit_width()
        return False

    def paintEvent(self, _: QPaintEvent) -> None:
        theme = self.main.theme
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.colour(Ink.CHROME))
            painter.fillRect(self.width() - 1, 0, 1, self.height(), theme.colour(Ink.FAINT, 0.55))


def _row_of(window: "MainWindow") -> QHBoxLayout:
    """The board is put in a row when the first pane is made."""
    row = window.findChild(QHBoxLayout, "board_row")
    if row is None:
        row = QHBoxLayout()
        row.setObjectName("board_row")
        row.setSpacing(0)
        index = window.column.indexOf(window.board)
        window.column.removeWidget(window.board)
        window.column.insertLayout(index, row, 1)
        row.addWidget(window.board, 1)
    return row
