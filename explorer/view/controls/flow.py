"""A row of widgets that wraps when it runs out of room."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtWidgets import QLayout, QLayoutItem, QWidget


class Flow(QLayout):
    """Spare room goes to the widgets that expand, up to their maximum width."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._items: list[QLayoutItem] = []
        self.setContentsMargins(0, 0, 0, 0)
        self.setSpacing(12)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        margins = self.contentsMargins()
        rows = self._rows(width - margins.left() - margins.right())
        gaps = margins.top() + margins.bottom() + self.spacing() // 3 * (len(rows) - 1)
        return sum(map(_height, rows)) + gaps if rows else 0

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def minimumSize(self) -> QSize:
        return QSize(0, 0)

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        room = rect.marginsRemoved(self.contentsMargins())
        top = room.top()
        for row in self._rows(room.width()):
            spare = room.width() - sum(item.sizeHint().width() + self.spacing() for item in row)
            share = (spare + self.spacing()) // max(sum(map(_expands, row)), 1)
            left, height = room.left(), _height(row)
            for item in row:
                size = item.sizeHint()
                width = size.width() + share * _expands(item)
                width = min(width, item.maximumSize().width(), room.width())
                item.setGeometry(
                    QRect(left, top + (height - size.height()) // 2, width, size.height())
                )
                left += width + self.spacing()
            top += height + self.spacing() // 3

    def _rows(self, width: int) -> list[list[QLayoutItem]]:
        rows: list[list[QLayoutItem]] = []
        used = 0
        for item in self._items:
            if item.isEmpty():
                continue
            if not rows or used + item.sizeHint().width() > width:
                rows.append([])
                used = 0
            rows[-1].append(item)
            used += item.sizeHint().width() + self.spacing()
        return rows


def _height(row: list[QLayoutItem]) -> int:
    return max(item.sizeHint().height() for item in row)


def _expands(item: QLayoutItem) -> bool:
    return bool(item.expandingDirections().value & 1)
