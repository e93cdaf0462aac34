"""A look at a table before it is loaded, to choose the sheet, x and y."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QLabel,
    QListWidget,
    QListWidgetItem,
    QPushButton,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from explorer.errors import InputError
from explorer.language import tr
from explorer.model.options import with_options
from explorer.view.documents.job import Job
from explorer.view.documents.loading import Undecided, load_sheet, usable_columns

if TYPE_CHECKING:
    from explorer.files.tables import Table
    from explorer.files.tables.columns import Column

_MOST_COLUMNS_SHOWN = 520
_TICKED, _CLEAR = Qt.CheckState.Checked, Qt.CheckState.Unchecked


class Preview(QDialog):
    chosen = Signal(object)
    """The Scene."""

    def __init__(self, window: QWidget, found: Undecided, path: Path | None) -> None:
        super().__init__(window)
        self.setObjectName("preview_dialog")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Choose x and y from {name}").format(name=found.table.title))
        self._table: Table | None = None
        self._y_before = ""
        self._job = Job(self)
        self.finished.connect(self._job.close)
        self._sheet, self._y, self._x = QComboBox(), QComboBox(), QListWidget()
        self._cells = QTableWidget()
        self._status = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self._status.setObjectName("preview_status_label")
        self._load = QPushButton(tr("Load"))
        self._lay_out(has_sheets=bool(found.sheets))

        self._sheet.addItems(found.sheets)
        self._sheet.setCurrentText(found.sheet or "")
        if path:
            self._sheet.textActivated.connect(partial(self._read_sheet, path))
        self._y.activated.connect(self._change_y)
        self._x.itemChanged.connect(self._review)
        self._show(found.table)
        self._x.setFocus()

    def accept(self) -> None:
        if self._table is None:
            return
        try:
            scene = with_options(self._table.dataset(self._ticked(), self._y.currentText()))
        except InputError as error:
            self._say(str(error))
            return
        super().accept()
        self.chosen.emit(scene)

    def _lay_out(self, has_sheets: bool) -> None:
        grid, em = QGridLayout(self), self.fontMetrics().height()
        fields = [
            ("sheet_combo", self._sheet, tr("Sheet"), tr("The sheet of the workbook to read.")),
            ("y_combo", self._y, tr("Response, y"), tr("The column to predict.")),
            ("x_list", self._x, tr("Predictors, x"), tr("Tick one for a curve, or several.")),
            ("cells", self._cells, tr("First rows"), tr("The first rows, as the file has them.")),
        ]
        for k, (name, field, text, tip) in enumerate(fields):
            label = QLabel(text, self)
            label.setBuddy(field)
            field.setObjectName(f"preview_{name}")
            field.setAccessibleName(text)
            field.setToolTip(tip)
            row, column, rows = (0, 1, 5) if field is self._cells else (2 * k, 0, 1)
            grid.addWidget(label, row, column)
            grid.addWidget(field, row + 1, column, rows, 1)
            if column == 0:
                field.setFixedWidth(14 * em)
            if field is self._sheet and not has_sheets:
                label.hide()
                field.hide()
        self._cells.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self._cells.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        self._cells.setTabKeyNavigation(False)
        self._cells.setWordWrap(False)
        self._cells.verticalHeader().hide()
        self._cells.horizontalHeader().setMaximumSectionSize(14 * em)

        buttons = QDialogButtonBox()
        cancel = buttons.addButton(tr("Cancel"), QDialogButtonBox.ButtonRole.RejectRole)
        cancel.setObjectName("preview_cancel_button")
        cancel.setToolTip(tr("Keep the points that you have."))
        buttons.addButton(self._load, QDialogButtonBox.ButtonRole.AcceptRole)
        self._load.setObjectName("preview_load_button")
        self._load.setToolTip(tr("Fit these columns. Undo brings back the points that you had."))
        self._load.setDefault(True)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self._status.setMinimumHeight(2 * em)
        grid.addWidget(self._status, 6, 0, 1, 2)
        grid.addWidget(buttons, 7, 0, 1, 2)
        grid.setRowStretch(5, 1)
        self.resize(50 * em, 28 * em)

    def _read_sheet(self, path: Path, sheet: str) -> None:
        reading = tr("Reading {name}…").format(name=sheet)
        self._clear()
        self._say(reading)
        self._job.start(reading, partial(load_sheet, path, sheet), self._show, self._say)

    def _clear(self) -> None:
        self._table = None
        self._x.clear()
        self._y.clear()
        self._cells.setColumnCount(0)

    def _show(self, table: "Table") -> None:
        self._clear()
        self._cells.setColumnCount(min(len(table.columns), _MOST_COLUMNS_SHOWN))
        self._cells.setRowCount(len(table.preview))
        for i, row in enumerate(table.preview):
            for j, cell in enumerate(row[:_MOST_COLUMNS_SHOWN]):
                self._cells.setItem(i, j, _item(cell, table.columns[j]))
        self._y.addItems([column.name for column in table.columns if column.kind == "numeric"])
        self._y_before = table.default_y or ""
        self._y.setCurrentText(self._y_before)
        sound = {column.name for column in table.columns if not column.problem}
        ticked = set(table.default_x) & sound or set(table.default_x)
        for name in usable_columns(table):
            item = QListWidgetItem(name)
            item.setCheckState(_TICKED if name in ticked else _CLEAR)
            self._x.addItem(item)
            item.setHidden(name == self._y_before)
        self._table = table
        self._review()

    def _change_y(self) -> None:
        """Where the new y was a predictor, the old y takes its place."""
        items, y = {item.text(): item for item in self._items()}, self._y.currentText()
        old, new, self._y_before = items[self._y_before], items[y], y
        state = new.checkState()
        new.setCheckState(_CLEAR)
        old.setCheckState(state)
        old.setHidden(False)
        new.setHidden(True)
        self._review()

    def _items(self) -> list[QListWidgetItem]:
        return [self._x.item(row) for row in range(self._x.count())]

    def _ticked(self) -> list[str]:
        return [item.text() for item in self._items() if item.checkState() == _TICKED]

    def _review(self) -> None:
        if (table := self._table) is None:
            return
        x, y = self._ticked(), self._y.currentText()
        self._mark_columns(table, dict.fromkeys(x, "x") | {y: "y"})
        if y and not x and self._x.count() > 1:
            self._say(tr("Tick at least one predictor."))
            return
        try:
            data = table.dataset(x, y or None)
        except InputError as error:
            self._say(str(error))
            return
        text = tr("Rows to fit: {rows:,}.")
        if data.left_out:
            text = tr("Rows to fit: {rows:,}. Left out for a missing value: {left_out:,}.")
        self._say(text.format(rows=len(data), left_out=data.left_out), ready=True)

    def _mark_columns(self, table: "Table", roles: dict[str, str]) -> None:
        names = table.names[:_MOST_COLUMNS_SHOWN]
        labels = [f"{roles[name]}: {name}" if name in roles else name for name in names]
        self._cells.setHorizontalHeaderLabels(labels)
        for j, name in enumerate(names):
            ink = QPalette.ColorRole.Text if name in roles else QPalette.ColorRole.PlaceholderText
            for i in range(len(table.preview)):
                if item := self._cells.item(i, j):
                    item.setForeground(self.palette().brush(ink))
        self._cells.resizeColumnsToContents()

    def _say(self, text: str, ready: bool = False) -> None:
        self._status.setText(text)
        self._load.setEnabled(ready)


def _item(cell: str, column: "Column") -> QTableWidgetItem:
    item = QTableWidgetItem(cell[:200])
    if column.kind == "numeric":
        item.setTextAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    return item
