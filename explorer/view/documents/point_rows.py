"""The points as a Qt table model. Only rows in sight are ever read, so size costs nothing."""

from html import escape

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor

from explorer.controller import edits
from explorer.controller.controller import Controller, Edit
from explorer.errors import InputError
from explorer.language import phrase, tr
from explorer.model.dataset import Dataset
from explorer.model.split import role_of
from explorer.view.documents.cells import brief, exact, typed

Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_ROOT = QModelIndex()
_DISPLAY, _EDIT, _TIP = int(_Role.DisplayRole), int(_Role.EditRole), int(_Role.ToolTipRole)
_ALIGNMENT, _BACKGROUND = int(_Role.TextAlignmentRole), int(_Role.BackgroundRole)
_RIGHT = int(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
_FIXED = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_EDITABLE = _FIXED | Qt.ItemFlag.ItemIsEditable
_SETS = {"train": phrase("training"), "validation": phrase("validation"), "test": phrase("test")}


class PointRows(QAbstractTableModel):
    """Every x, then y, then the set if there is a split. The blank last row takes a new point."""

    def __init__(self, controller: Controller, parent: QObject) -> None:
        super().__init__(parent)
        self.wash = QColor()
        self.refused = False
        """Whether the last thing typed was turned down."""
        self._controller = controller
        self._data, self._split = controller.scene.data, controller.scene.split
        self._hovered: int | None = None
        self._draft: dict[int, float] = {}

    def point_at(self, row: int) -> int | None:
        return self._data.id_of(row) if 0 <= row < len(self._data) else None

    def row_of(self, point: int | None) -> int | None:
        return self._data.row_of(point) if point is not None and point in self._data else None

    def follow(self) -> None:
        """Catch up with the controller, and repaint only the rows that changed."""
        scene, before = self._controller.scene, self._data
        data, split = scene.data, scene.split
        if _columns(data) != _columns(before) or split.active != self._split.active:
            self.beginResetModel()
            self._data, self._split, self._draft = data, split, {}
            self.endResetModel()
        elif data is not before or split is not self._split:
            gesture, self._split = self._controller.gesture, split
            self._resize(data)
            if gesture and gesture.moving and _only_moved(before, data, gesture.moving):
                self._repaint(*map(self.row_of, gesture.moving))
            else:
                self.dataChanged.emit(self.index(0, 0), self.index(len(data), self._last_column))
        if (hovered := self.row_of(self._controller.hover.point)) != self._hovered:
            rows, self._hovered = (self._hovered, hovered), hovered
            self._repaint(*rows)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._data) + 1

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self._last_column + 1

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _EDITABLE if index.column() <= self._data.predictors else _FIXED

    def headerData(self, at: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> object:
        if role not in (_DISPLAY, _TIP):
            return None
        if orientation == Qt.Orientation.Vertical:
            if at < len(self._data):
                return str(at + 1) if role == _DISPLAY else None
            return "+" if role == _DISPLAY else tr("Fill in this row to add a point.")
        name = (*self._data.x_names, self._data.y_name, tr("set"))[at]
        return name if role == _DISPLAY else f"<p>{escape(name)}</p>"

    def data(self, index: Index, role: int = _DISPLAY) -> object:
        if role == _ALIGNMENT:
            return _RIGHT
        if role == _BACKGROUND:
            return self.wash if index.row() == self._hovered else None
        if role not in (_DISPLAY, _EDIT, _TIP):
            return None
        point, column = self.point_at(index.row()), index.column()
        if column > self._data.predictors:
            return "" if point is None else tr(_SETS[role_of(self._data, self._split, point)])
        value = self._draft.get(column) if point is None else self._data.point(point)[column]
        spelled = brief if role == _DISPLAY else exact
        return "" if value is None else spelled(value, self._is_date(column))

    def setData(self, index: Index, text: object, role: int = _EDIT) -> bool:
        self.refused = False
        if text == self.data(index, _EDIT):
            return True
        try:
            value = typed(str(text), self._is_date(index.column()))
        except InputError as error:
            self._controller.noticed.emit(str(error))
            self.refused = True
            return False
        self.refused = not self._enter(index.row(), index.column(), value)
        self.follow()
        return not self.refused

    @property
    def _last_column(self) -> int:
        return self._data.predictors + self._split.active

    def _is_date(self, column: int) -> bool:
        return self._data.x_is_date and column == 0

    def _enter(self, row: int, column: int, value: float) -> bool:
        if (point := self.point_at(row)) is not None:
            values = list(self._data.point(point))
            values[column] = value
            move = edits.move_points({point: tuple(values)})
            return self._controller.apply(Edit(phrase("Type a value"), move.change))
        draft = self._draft | {column: value}
        if len(draft) > self._data.predictors:
            if not self._controller.apply(edits.add_point(tuple(draft[j] for j in sorted(draft)))):
                return False
            draft = {}
        self._draft = draft
        self._repaint(row)
        return True

    def _resize(self, data: Dataset) -> None:
        """Rows come and go at the foot, so that the view keeps its place."""
        old, new = len(self._data), len(data)
        if new > old:
            self.beginInsertRows(_ROOT, old + 1, new)
            self._data = data
            self.endInsertRows()
        elif new < old:
            self.beginRemoveRows(_ROOT, new + 1, old)
            self._data = data
            self.endRemoveRows()
        self._data = data

    def _repaint(self, *rows: int | None) -> None:
        for row in rows:
            if row is not None and row <= len(self._data):
                self.dataChanged.emit(self.index(row, 0), self.index(row, self._last_column))


def _columns(data: Dataset) -> object:
    return data.x_names, data.y_name, data.x_is_date


def _only_moved(before: Dataset, after: Dataset, moving: tuple[int, ...]) -> bool:
    changed = {point for point, _ in before.placed.items() ^ after.placed.items()}
    same_rows = before.base_x is after.base_x and before.removed == after.removed
    return same_rows and changed <= set(moving)
