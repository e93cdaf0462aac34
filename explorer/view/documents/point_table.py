"""The table of points, which shares its hover and its selection with the panels."""

from PySide6.QtCore import QEvent, QModelIndex, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QApplication,
    QHeaderView,
    QLineEdit,
    QStyledItemDelegate,
    QTableView,
    QWidget,
)

from explorer.controller import edits
from explorer.controller.controller import Controller, Hover
from explorer.language import tr
from explorer.view.controls.box_keys import holds_several_cells
from explorer.view.documents.point_rows import Index, PointRows
from explorer.view.drawing.theme import Ink, Theme

_Hint = QAbstractItemDelegate.EndEditHint
_DELETING = (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)
_MOST_STRETCHED = 3


class _Typing(QStyledItemDelegate):
    def setEditorData(self, editor: QWidget, index: Index) -> None:
        """Qt calls this whenever the row is repainted, as on a hover, and would wipe the typing."""
        if not (isinstance(editor, QLineEdit) and editor.isModified()):
            super().setEditorData(editor, index)


class PointTable(QTableView):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.setObjectName("points_table")
        self._controller = controller
        self._look: object = None
        self._selected: int | None = None
        self._following = False
        self.rows = PointRows(controller, self)
        self.setModel(self.rows)
        self.setItemDelegate(_Typing(self))
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.setFrameShape(self.Shape.NoFrame)
        self.setMouseTracking(True)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.setCornerButtonEnabled(False)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideRight)
        for header in (self.verticalHeader(), self.horizontalHeader()):
            header.setHighlightSections(False)
            header.setSectionsClickable(header is self.verticalHeader())

    def follow(self, theme: Theme) -> None:
        self._following = True
        try:
            self.rows.follow()
            self._dress(theme)
            self._show_selection()
        finally:
            self._following = False

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if not self._following:
            self._selected = self.rows.point_at(current.row())
            self._controller.select(self._selected)

    def closeEditor(self, editor: QWidget, hint: _Hint) -> None:
        """What was turned down stays in its cell to be mended, unless the user walks away."""
        refused, self.rows.refused = self.rows.refused, False
        if refused and hint not in (_Hint.NoHint, _Hint.RevertModelCache):
            return
        super().closeEditor(editor, hint)
        if hint == _Hint.SubmitModelCache:
            self._step_on()

    def event(self, event: QEvent) -> bool:
        # The menus would delete the point under the pointer, or copy a picture.
        overriding = event.type() == QEvent.Type.ShortcutOverride
        if overriding and isinstance(event, QKeyEvent) and self._takes(event):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index, editing = self.currentIndex(), self.state() == self.State.EditingState
        if event.key() in _DELETING:
            if (point := self.rows.point_at(index.row())) is not None:
                self._controller.apply(edits.delete_point(point))
                self.rows.follow()
                self.currentChanged(self.currentIndex(), QModelIndex())
        elif event.matches(QKeySequence.StandardKey.Copy):
            QApplication.clipboard().setText(index.data(Qt.ItemDataRole.EditRole) or "")
        elif event.matches(QKeySequence.StandardKey.Paste) and self._is_editable(index):
            self.rows.setData(index, QApplication.clipboard().text())
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not editing and self._is_editable(index):
                self.edit(index)
        else:
            super().keyPressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        self._controller.set_hover(
            Hover(self.rows.point_at(self.rowAt(event.position().toPoint().y())))
        )

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self._controller.set_hover(Hover())
        return super().viewportEvent(event)

    def _takes(self, event: QKeyEvent) -> bool:
        """Here letters start an edit. Several cells are left to the menu, to paste as a table."""
        if event.matches(QKeySequence.StandardKey.Paste):
            text = QApplication.clipboard().text().strip()
            return bool(text) and not holds_several_cells(text)
        commands = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
        typing = bool(event.text().strip()) and event.text().isprintable()
        return (
            event.key() in _DELETING
            or event.matches(QKeySequence.StandardKey.Copy)
            or (typing and not event.modifiers() & commands)
        )

    def _is_editable(self, index: QModelIndex) -> bool:
        return index.isValid() and bool(index.flags() & Qt.ItemFlag.ItemIsEditable)

    def _step_on(self) -> None:
        """Down the column, but along a new row, so that points can be typed one after another."""
        row, column = self.currentIndex().row(), self.currentIndex().column()
        last_row, y = self.rows.rowCount() - 1, self._controller.scene.data.predictors
        if row == last_row:
            place = (row, (column + 1) % (y + 1))
        else:
            place = (row + 1, 0 if row + 1 == last_row else column)
        self.setCurrentIndex(self.rows.index(*place))

    def _show_selection(self) -> None:
        selected = self._controller.selected
        row = self.rows.row_of(selected)
        if row is not None and (selected != self._selected or row != self.currentIndex().row()):
            self.setCurrentIndex(self.rows.index(row, max(self.currentIndex().column(), 0)))
        elif row is None and self._selected is not None:
            self.selectionModel().clear()
        self._selected = selected

    def _dress(self, theme: Theme) -> None:
        columns, digits = self.rows.columnCount(), len(str(self.rows.rowCount()))
        look = (theme, columns, digits, name := tr("Table of points"))
        if look == self._look:
            return
        self._look = look
        self.rows.wash = theme.wash(Ink.HIGHLIGHT, 0.35)
        self.setAccessibleName(name)
        tip = tr("Type to change a value. The last row adds a point, and Delete removes one.")
        self.setToolTip(tip)
        self.verticalHeader().setDefaultSectionSize(round(1.8 * theme.em))
        self.verticalHeader().setFixedWidth(round((0.7 * digits + 1.2) * theme.em))
        across, modes = self.horizontalHeader(), QHeaderView.ResizeMode
        across.setDefaultSectionSize(round(7.5 * theme.em))
        across.setSectionResizeMode(
            modes.Stretch if columns <= _MOST_STRETCHED else modes.Interactive
        )
