"""The list of built-in lessons."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFont
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QLabel,
    QListWidget,
    QVBoxLayout,
    QWidget,
)

from explorer.files.lessons import shelf
from explorer.files.lessons.document import in_language
from explorer.language import tr
from explorer.view.preferences import preferences


def remember_finished(lesson_id: str) -> None:
    if any(entry.id == lesson_id for entry in shelf()):
        preferences().setValue(f"lessons/{lesson_id}", "finished")


class Chooser(QDialog):
    """It opens on the first lesson that has not been seen to its end."""

    picked = Signal(str)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setObjectName("lesson_chooser")
        self.setWindowTitle(tr("Lessons"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAttribute(Qt.WidgetAttribute.WA_WindowPropagation)
        self._entries = shelf()
        self._list = QListWidget()
        self._list.setSpacing(2)
        figures = window.font()
        figures.setFeature(QFont.Tag("tnum"), 1)
        self._list.setFont(figures)
        self._list.setObjectName("lesson_list")
        self._list.setAccessibleName(tr("Lessons"))
        self._list.setToolTip(tr("A tick marks a lesson that you have seen to its end."))
        self._summary = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self._summary.setObjectName("lesson_summary")
        self._summary.setAlignment(Qt.AlignmentFlag.AlignTop)
        line = self.fontMetrics().height()
        self._summary.setMinimumHeight(4 * line)
        buttons = QDialogButtonBox()
        buttons.addButton(tr("Cancel"), QDialogButtonBox.ButtonRole.RejectRole)
        start = buttons.addButton(tr("Start"), QDialogButtonBox.ButtonRole.AcceptRole)
        start.setObjectName("lesson_start")
        start.setToolTip(tr("Your own work comes back when you leave the lesson."))
        start.setDefault(True)
        column = QVBoxLayout(self)
        column.setSpacing(10)
        for widget in (self._list, self._summary, buttons):
            column.addWidget(widget, widget is self._list)

        settings = preferences()
        seen = [settings.contains(f"lessons/{entry.id}") for entry in self._entries]
        for entry, finished in zip(self._entries, seen, strict=True):
            # With digits of one width, a figure space keeps the titles in line.
            number = str(entry.number).rjust(2, "\u2007")
            self._list.addItem(f"{number}   {in_language(entry.title)}{'   ✓' * finished}")
        self._list.currentRowChanged.connect(self._describe)
        self._list.setCurrentRow(seen.index(False) if False in seen else 0)
        self._list.itemDoubleClicked.connect(self.accept)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.accepted.connect(lambda: self.picked.emit(self._entries[self._list.currentRow()].id))
        rows = len(self._entries) * (self._list.sizeHintForRow(0) + 4)
        self.resize(min(32 * line, window.width()), min(rows + 10 * line, window.height() - 40))

    def _describe(self, row: int) -> None:
        entry, text = self._entries[row], tr("{title} ({count} steps)")
        self._summary.setText(text.format(title=in_language(entry.summary), count=entry.steps))
